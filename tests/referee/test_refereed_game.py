"""Games piped into the referee, and never lost."""

import json
import os
import random
import subprocess
import time
from pathlib import Path

import pytest
from jsonschema import validate

from berlin_kit.resources import SCHEMAS
from tests import ruler
from tests.command import COMMAND, copy_sample, installed, kit, needs_posix, save
from tests.referee.tables import LAY, REVEAL, ROUND, TRIO, WIN, refereed, resumed

SAVED = Path("night/game.jsonl")
NOTHING = "points Ana=0, Ben=0, Cleo=0\n"


def test_a_round_is_said_back_drawn_and_scored():
    ran = refereed("theme What floats?\n" + ROUND + REVEAL)
    assert ran.json == {
        "players": ["Ana", "Ben", "Cleo"],
        "phase": "lay",
        "round": 2,
        "active": None,
        "board": [[]] * 7,
        "rounds": [{"theme": "What floats?", "points": {"Ana": 2, "Ben": 6, "Cleo": 0}}],
        "scores": {"Ana": 2, "Ben": 6, "Cleo": 0},
        "winners": [],
    }
    for shown in "Ben thinks Lipstick is Ana's.", "[Lipstick ●●]", "4 − 2 = 2":
        assert shown in ran.stderr


def test_a_refused_line_ends_a_piped_game_with_its_place_and_the_rest_is_kept():
    ran = refereed(f"# a comment\n\n{LAY}car > key\ncar > key\nrose > pizza\n", status=1)
    assert "line 5" in ran.stderr and ran.json["problems"][0]["code"] == "illegal-move"
    assert resumed().json["board"][4] == ["car"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_lines_may_be_piped_from_windows(encoding):
    typed = "tema ¿Qué flota?\r\npuntos Ana=1, Ben=2, Cleo=3\r\n".encode(encoding)
    assert (
        installed("referee", *TRIO, "--json", "--lang", "es", typed=typed).json["rounds"][0]["theme"]
        == "¿Qué flota?"
    )


@pytest.mark.parametrize("line", ["fix 4 cleo ? car", "swap rose=+Dragon", "leave Ben", "end", REVEAL, WIN])
def test_each_correction_survives_a_resume_and_undo_takes_it_back(line):
    before = refereed(ROUND).json
    log = resumed("log").stderr
    changed = resumed(f"{line}\nlog")
    assert (changed.json, changed.stderr[-600:]) != (before, log[-600:]) and resumed().json == changed.json
    assert resumed("undo").json == before and resumed("log").stderr == log


def test_a_fix_replays_the_rest_of_the_round():
    assert refereed(ROUND + "fix 4 cleo ? car\n" + REVEAL).json["scores"]["Ana"] == 3


def test_a_swap_carries_the_stones_along():
    assert (
        refereed(ROUND + "swap lipstick=piano\n" + REVEAL.replace("lipstick", "piano")).json["scores"]["Ana"]
        == 2
    )


def test_no_theme_repeats_across_resumes_and_undo_brings_one_back():
    deck = save("themes.yaml", "themes: [A, B, C, D, E]")
    first = refereed("theme c\n" + NOTHING * 2, deck).json["rounds"]
    deck.unlink()
    assert resumed("undo\n" + NOTHING).json["rounds"] == first
    assert sorted(each["theme"] for each in resumed("theme\n" + NOTHING * 3).json["rounds"]) == list("ABCDE")


def test_every_saved_line_matches_the_schema_and_none_is_ever_changed():
    refereed(ROUND)
    before = SAVED.read_bytes()
    resumed("fix 4 cleo ? car\nswap rose=+Dragon\n" + REVEAL + "theme\nleave Ben\npoints a=1, c=2\nundo\nend")
    assert SAVED.read_bytes().startswith(before)
    for line in SAVED.read_text("utf-8").splitlines():
        validate(json.loads(line), json.loads((SCHEMAS / "game.schema.json").read_text("utf-8")))


@pytest.mark.parametrize("attempt", range(3))
def test_after_a_kill_at_any_moment_every_confirmed_move_is_there(attempt):
    chance = random.Random(attempt)
    with subprocess.Popen(
        [*COMMAND, "referee", *TRIO], stdin=subprocess.PIPE, stdout=subprocess.PIPE, errors="replace"
    ) as child:
        child.stdin.write("points Ana=0, Ben=0, Cleo=-1\n" * 300)
        child.stdin.flush()
        confirmed, wanted = 0, chance.randrange(1, 40)
        while confirmed < wanted:
            line = child.stdout.readline()
            assert line
            confirmed += "written down" in line
        time.sleep(chance.random() / 100)
        child.kill()
        confirmed += child.stdout.read().count("written down")
    assert -resumed().json["scores"]["Cleo"] in (confirmed, confirmed + 1)


@needs_posix("limit on a file's size")
def test_a_move_that_a_full_disk_cannot_take_is_not_confirmed():
    import resource

    before = refereed(LAY).json
    size = SAVED.stat().st_size + 10
    ran = installed(
        "referee",
        "--resume",
        "night",
        typed="car > key\n",
        status=1,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
    )
    assert "disk-full" in ran.stderr and "fits better" not in ran.stdout
    assert resumed().json == before


def test_a_torn_last_line_is_dropped_with_a_note():
    before = refereed(LAY).json
    save(SAVED, SAVED.read_bytes() + '{"theme": "é'.encode()[:-1])
    ran = resumed()
    assert ran.json == before and "cut short" in ran.stderr
    assert resumed("car > key").json == resumed().json != before


def test_a_file_saved_again_by_notepad_opens_and_goes_on():
    refereed(LAY)
    save(SAVED, SAVED.read_text("utf-8").rstrip().replace("\n", "\r\n").encode("utf-8-sig"))
    assert resumed("car > key").json == resumed().json


@pytest.mark.parametrize(
    ("number", "line", "code"),
    [
        (2, b"\xff\0", "game-damaged"),
        (2, b"[]", "game-damaged"),
        (3, b'{"move": {"lay": {"theme": "T", "tiles": 7}}}', "game-damaged"),
        (4, b'{"move": {"compare": {"up": "car", "down": "whale"}}}', "game-damaged"),
        (1, b'{"undo": true}', "game-damaged"),
        (1, b'{"format": 4}', "later-format"),
    ],
)
def test_damage_is_refused_with_its_line_and_left_alone(number, line, code):
    refereed(ROUND)
    lines = SAVED.read_bytes().split(b"\n")
    lines[number - 1] = line
    save(SAVED, damaged := b"\n".join(lines))
    for ran in resumed(status=1), refereed("", status=1):
        assert [(each["code"], each["line"]) for each in ran.json["problems"]] == [(code, number)]
    assert SAVED.read_bytes() == damaged


def test_a_new_game_never_overwrites_a_saved_one():
    refereed("theme Not yet begun")
    refereed(LAY)
    for other in [], ["--demo"]:
        assert "--resume night" in refereed("", *other, status=1).stderr
    kit("play", "--out", "night", status=1)
    resumed("end")
    first = SAVED.read_bytes()
    refereed(WIN)
    refereed("")
    assert sorted(path.name for path in Path("night").glob("*.jsonl")) == [
        "game-1.jsonl",
        "game-2.jsonl",
        "game.jsonl",
    ]
    assert Path("night/game-1.jsonl").read_bytes() == first


def test_a_second_referee_is_refused():
    with subprocess.Popen(
        [*COMMAND, "referee", *TRIO], stdin=subprocess.PIPE, stdout=subprocess.PIPE, errors="replace"
    ) as first:
        assert any("Round 1" in line for line in first.stdout)
        assert "second-referee" in resumed(status=1).stderr
        first.communicate("quit\n")
    resumed()


def test_the_results_are_written_at_the_end_and_withdrawn_by_undo():
    typed = "theme <b>Tom & Jerry\n" + ROUND + REVEAL + "leave Cleo\npoints Ana=13, Ben=0\n"
    kit("referee", "--players", "Ana,Ben,Cleo", "--only", "score-pad", "--out", "night", typed=typed)
    wanted = ["Ana wins with a total of 15", "<b>Tom & Jerry", "6 Pizza", "4 − 2 = 2", "has left"]
    assert ruler.absent("night/results.pdf", wanted) == []
    assert "Ana wins" in resumed().stderr
    assert resumed("undo").json["phase"] == "lay" and not os.path.exists("night/results.pdf")


def test_long_results_keep_their_badges_paper_and_variant_across_a_resume():
    refereed(
        NOTHING * 14,
        "--paper",
        "letter",
        "--variant",
        save("own.yaml", "name: Slow night\nrules: {stones: 1}\n"),
    )
    kit("referee", "--resume", "night", typed=WIN)
    assert not ruler.absent("night/results.pdf", ["Slow night"])
    assert ruler.page_sizes("night/results.pdf") == [(215.9, 279.4)] * 2
    blue = ruler.mask(ruler.picture("night/results.pdf"), (0x00, 0x72, 0xB2), 10)
    assert ruler.extent(blue)[1] > 40, "a badge lies on the title"


def test_files_of_format_1_still_open_whole():
    copy_sample("1", "night")
    game = resumed().json
    assert (game["scores"], game["winners"]) == ({"Ana": 6, "Ben": 9, "Cleo": 0}, ["Ben"])
    assert [each["theme"] for each in game["rounds"]] == ["¿Qué flota?", "Lo más raro"]
    report = kit("validate", "night", "--json", "--strict").json
    assert [tile["id"] for tile in report["decks"][0]["tiles"]] == ["lapiz-labial", "car", "punto"]
    assert len(report["variants"][0]["rules"]) == 12
