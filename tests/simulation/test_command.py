import csv
import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest

from berlin_kit import Rules, simulate
from berlin_kit.printing.pdf import weasy
from berlin_kit.texts import catalogue
from tests import ruler
from tests.command import COMMAND, hear_ctrl_c, installed, kit, save

FEW = ["--games", "10", "--seed", "1", "--jobs", "1"]


def test_a_seed_gives_one_output_in_any_process_with_any_jobs():
    args = [
        "simulate",
        "--json",
        "--seed",
        "1",
        "--games",
        "51",
        "--bots",
        "greedy,bluffer,random",
        "--variant",
        "quick",
    ]
    one, three = (installed(*args, "--jobs", n, env={"PYTHONHASHSEED": n}) for n in "13")
    assert one.stdout == three.stdout
    (run,) = one.json["runs"]
    assert (run["players"], run["games"], run["rules"]["slots"]) == (3, 51, 5)
    for shares in run["seat_wins"], run["bot_wins"].values():
        assert sum(each["mean"] for each in shares) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize(
    ("args", "code"),
    [
        ("--games 0", "out-of-range"),
        ("--jobs -1", "out-of-range"),
        ("--players 9", "out-of-range"),
        ("--players Ana,ana", "player-twice"),
        ("--round-seconds nan", "bad-seconds"),
        ("--bots blufer", "unknown-value"),
        ("--bots ,", "unknown-value"),
        ("--bots greedy,random --players 3", "bots-for-seats"),
        ("--sweep slots", "bad-sweep"),
        ("--sweep slots=9..5", "bad-sweep"),
        ("--sweep slots=5..9:0", "bad-sweep"),
        ("--sweep slot=5", "unknown-key"),
        ("--sweep slots=2,5", "out-of-range"),
        ("--sweep players=few", "out-of-range"),
        ("--sweep slots=5 --sweep slots=7", "swept-twice"),
        ("--sweep target_score=1..999999999", "too-many-combinations"),
        ("--sweep target_score=1..999 --sweep slots=5,7", "too-many-combinations"),
        ("--set tiles_in_play=5", "stuck-round"),
        ("--variant nowhere", "not-found"),
    ],
)
def test_bad_input_is_refused_with_its_cure(args, code):
    (problem,) = kit("simulate", "--json", *args.split(), status=1).json["problems"]
    assert problem["code"] == code
    assert problem["hint"]


@pytest.mark.parametrize("language", ["en", "es", "de"])
@pytest.mark.parametrize(
    "args",
    [
        "--bots greedy,bluffer,random,random --set max_rounds=2",
        "--variant quick --variant family --sweep round_end=either_end,both_ends --sweep tiles_in_play=3,6"
        " --sweep players=3 --bots greedy,random",
        "--bots greedy --players 7 --slots 3 --games 1",
    ],
)
def test_the_terminal_fits_80_columns(args, language):
    shown = kit("simulate", *FEW, *args.split(), "--lang", language).stdout
    assert max(map(len, shown.splitlines())) < 80
    assert catalogue(language)["lab.no-opinion"] in " ".join(shown.split())


def test_the_files_hold_the_figures_and_names_stay_text():
    save("=&lt;x.yaml", "rules: {slots: 5, tiles_in_play: 5}")
    args = [
        "--variant",
        "=&lt;x.yaml",
        "--variant",
        "quick",
        "--sweep",
        "slots=5,7",
        "--bots",
        "greedy,random",
        "--out",
        "study",
    ]
    runs = kit("simulate", *FEW, *args, "--json").json["runs"]
    rows = list(csv.DictReader(Path("study/results.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["variant"], row["games"]) for row in rows[:3]] == [
        ("'=&lt;x", "10"),
        ("'=&lt;x", "0"),
        ("quick", "10"),
    ]
    assert float(rows[0]["bot_wins_greedy_low"]) == runs[0]["bot_wins"]["greedy"]["low"]
    assert rows[1]["refused"] == runs[1]["refused"]
    wanted = [
        "=&lt;x",
        "not the jokes",
        "A round would get stuck",
        f"{runs[0]['minutes']['mean']:.2f}",
        "Is it fair?",
    ]
    assert not ruler.absent("study/report.pdf", wanted)
    assert ruler.clear_margin(ruler.picture("study/report.pdf")) > 9


def test_a_bad_folder_or_no_pango_is_refused_before_the_games(monkeypatch):
    endless = ["simulate", "--games", "1000000000", "--jobs", "1", "--out"]
    assert "not-a-folder" in kit(*endless, save("taken", "") / "study", status=1).stderr

    def load():
        raise weasy.NoPango("no such library")

    monkeypatch.setenv("BERLIN_KIT_BROWSER", "none")
    monkeypatch.setattr(weasy, "load", load)
    assert "--json" in kit(*endless, "study", status=1).stderr
    assert os.listdir() == ["taken"]


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_ctrl_c_reports_what_has_finished_and_leaves_no_worker():
    import pexpect

    line = f"exec {COMMAND[0]} simulate --bots random --games 1000000000 --jobs 2 --json > study.json"
    child = pexpect.spawn(
        "sh", ["-c", line], timeout=60, preexec_fn=hear_ctrl_c, env=os.environ | {"TERM": "xterm"}
    )
    try:
        child.expect("Playing games")
        workers = Path(f"/proc/{child.pid}/task/{child.pid}/children").read_text("utf-8").split()
        os.killpg(child.pid, signal.SIGINT)
        child.expect(pexpect.EOF)
    finally:
        child.close(force=True)
    study = json.loads(Path("study.json").read_text("utf-8"))
    assert (child.exitstatus, study["interrupted"], len(workers)) == (130, True, 2)
    assert study["runs"][0]["games"] > 0
    assert b"Traceback" not in child.before
    assert not any(Path("/proc", pid).exists() for pid in workers)


def test_the_report_plays_the_games_that_answer_skill_and_bluffing_and_the_rows_stay():
    runs = kit("simulate", "--games", "60", "--seed", "1", "--out", "study", "--json").json["runs"]
    assert len(runs) == len(Path("study/results.csv").read_text("utf-8-sig").splitlines()) - 1 == 1
    printed = ruler.words("study/report.pdf")
    assert "the better bot clearly wins more" in printed and "bluffer beats honest" in printed
    assert "--" not in printed


def test_variants_are_compared_by_their_comparisons_a_round():
    args = "simulate", "--variant", "classic", "--variant", "quick", "--games", "20", "--seed", "1"
    for run in kit(*args, "--json").json["runs"]:
        assert f"{run['comparisons_per_round']['mean']:.1f} ±" in kit(*args).stdout


def test_nine_games_in_ten_are_as_long_as_is_said():
    options = "--bots", "random", "--games", "100", "--seed", "1", "--target-score", "60"
    said = " ".join(kit("simulate", *options).stdout.split())
    low, high = map(int, re.search(r"take (\d+) to (\d+) rounds", said).groups())
    lengths = simulate(Rules(target_score=60), bots="random", games=100, seed=1).runs[0].lengths
    assert sum(count for rounds, count in lengths.items() if low <= rounds <= high) >= 90


def test_a_deck_gives_the_rules_that_nothing_else_sets_and_is_told_what_it_lacks():
    deck = save(
        "deck.yaml", "rules: {target_score: 30, slots: 5, hand_size: 2}\ntiles: [A, B, C]\nthemes: [One]\n"
    )
    flags = (
        "--games",
        "20",
        "--bots",
        "random",
        "--variant",
        save("v.yaml", "rules: {hand_size: 3}"),
        "--slots",
        "7",
    )
    report = kit("simulate", deck, *flags, "--json").json
    assert [report["runs"][0]["rules"][each] for each in ("target_score", "hand_size", "slots")] == [30, 3, 7]
    assert (report["deck"]["tiles"], report["deck"]["tiles_needed"]) == (3, 15) and report["deck"][
        "themes_needed"
    ] > 5
    said = kit("simulate", deck, *flags).stdout
    assert "too few tiles" in said and "Add 12" in said and "too few themes" in said
