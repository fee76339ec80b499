"""A whole evening at the prompt, with every kind of line, and all that is said back."""

import pytest

from berlin_kit import Refused
from berlin_kit.referee.completion import offer
from berlin_kit.referee.lines import LineReader
from berlin_kit.referee.narration import Narration, question
from berlin_kit.table import Amend, Note, Reword, Seat
from berlin_kit.texts import Words
from tests.command import WINDOWS, kit, save
from tests.referee.tables import LAY, ROUND, WIN, table_after
from tests.stored import assert_as_stored

EVENING = """\
# a comment
log
theme Who flotes?
lay ant, bee, cat, dog, eel, +Gnu
bee > ant
fix 2 ant > bee
Ben, Cleo ? ant
Ben ? ant
Dev ? ant
insert 3 Dev ? cat
swap eel=fox
leave Dev
cat > dog
ant > cat
Ana ? ant
log
reveal Ana=ant, Ben=bee, Cleo=cat
rate 4
rate 5 3
note Too easy
points Ana=-2, Ben=10, Cleo=3
amend 1 Ben=2
rename Cleo=Maximiliane von Übermorgen
undo
redo
points Ana=0, Ben=3, Max=8
scores
help
"""


@pytest.mark.skipif(WINDOWS, reason="its console is one column narrower")
def test_all_that_the_referee_says(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    deck = save("deck.yaml", "language: en\ntiles: [Ant, Bee, Cat, Dog, Eel, Fox]\nthemes: [Who floats?]")
    rules = "slots=5", "round_end=either_end", "hand_size=1", "stones=2", "guess_reward=1"
    options = "--players", "Ana,Ben,Cleo,Dev", "--no-print", *(f"--set={each}" for each in rules)
    assert_as_stored("referee", kit("referee", deck, *options, typed=EVENING).stdout)


def test_all_that_tab_offers_and_the_prompt_asks_in_each_phase():
    lines = []
    for before in "", LAY + "lipstick > car\nBen ? car", ROUND, WIN:
        history = table_after(before)
        lines += ["", *map(Words().say, question(history.game))]
        for typed in (
            "",
            "Ben, c",
            "leave ",
            "rename b",
            "rename Ben=",
            "amend ",
            "amend 1 ",
            "note a",
            "points Ana=",
            "theme who",
            "reveal Ana=lip, Ben=k",
            "reveal Ana=lip, Ben=key, Cleo=r",
            "swap r",
            "fix 9 ",
            "lay li, car, pi, gu, el, ro, k",
        ):
            lines.append(f"  {typed!r}: {offer(history, Words(), typed)}")
    assert_as_stored("completions", "\n".join(lines))


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("lay +", "name-missing"),
        ('leave ""', "name-missing"),
        ("leave", "misshapen-line"),
        ("note", "misshapen-line"),
        ("rate 4,5", "misshapen-line"),
        ("points Ana=12345, Ben=0, Cleo=0", "misshapen-line"),
        ("amend Ana=1", "misshapen-line"),
        ("car >", "misshapen-line"),
        ("undo that", "unreadable-line"),
        ("rename Ana=" + "x" * 41, "name-length"),
        (f"{LAY}car > key\ninsert 3 Ben, Cleo ? car", "one-stone-a-line"),
    ],
)
def test_a_line_that_is_not_read(line, code):
    with pytest.raises(Refused) as refused:
        table_after(line)
    assert refused.value.problems[0].code == code


def test_several_stones_in_a_fix_are_offered_as_a_fix_and_an_insert():
    with pytest.raises(Refused, match=r"fix 3 Ben \? Car; insert 4 Cleo \? Car"):
        table_after(f"{LAY}car > key\nBen ? key\nfix 3 Ben, Cleo ? car")


def test_a_new_tile_gets_an_id_of_its_own_unless_the_deck_has_its_label():
    entry = LineReader(table_after(), Words()).read("lay +CAR, +Car!, +car?, +Yak, +yak")
    assert entry.move.tiles == ("car", "car-2", "car-3", "yak", "yak")
    assert entry.new_tiles == {"car-2": "Car!", "car-3": "car?", "yak": "Yak"}


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        (Amend(1, {}, "Who bites?"), "Who bites?"),
        (Note("Dark", tile="car"), "Car"),
        (Reword(1, "Better"), "Better"),
        (Reword(1, ""), "deleted"),
        (Seat("Ana", "greedy"), "bot"),
    ],
)
def test_what_only_a_page_can_enter_is_said_too(entry, said):
    history = table_after(WIN)
    assert said in Words().say(Narration(history, history).of(entry))


def test_a_dealt_game_answers_questions_at_any_time_and_takes_only_what_it_asked_for():
    options = "play", "kids", "--players", "Ana,Ben", "--json"
    said = kit(*options, typed="help\nundo\nscores\n# why\n\n1\nboard\n2\n")
    assert (
        "Total" in said.stderr
        and "quit" in said.stderr
        and "amend" not in said.stderr
        and "(yours)" not in said.stderr
    )
    up, down, *_ = said.json["board"][3]
    resuming = "play", "--resume", "berlin-kit-out", "--json"
    for typed, code in (
        (f"Ben ? {up}", "misshapen-line"),
        (f"{up} > {down}\n{down} > {up}", "unreadable-line"),
    ):
        assert kit(*resuming, typed=typed, status=1).json["problems"][0]["code"] == code
    assert "Ben's turn" in kit(*resuming, typed="pass\n").stderr
    assert "(yours)" in kit("play", "kids", "--players", "Ana", typed="1\n").stdout
