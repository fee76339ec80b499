"""The line language, and Tab."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from berlin_kit import Compare, End, Guess, Lay, Leave, Refused, Tally
from berlin_kit.referee.completion import offer
from berlin_kit.referee.lines import COMMANDS, LineReader
from berlin_kit.referee.names import closest
from berlin_kit.table import Fix, Named, Note, Play, Rate, ShowTheme, Swap, Together, Undo
from berlin_kit.texts import Words, folded, languages
from tests.referee.tables import LABELS, LAY, ROUND, WIN, table_after

ODD = 'lay theme park, end, "salt, pepper", abuela, car, carrot, +Dragón\n'
MID = ODD + "car > carrot\n"


def read(before, line, language="en"):
    return LineReader(table_after(before), Words(language)).read(line)


@pytest.mark.parametrize(
    ("typed", "names", "meant"),
    [
        ("ana", ["Ana María", "Ana"], ["Ana"]),
        ("mar", ["Ana María", "Marta"], ["Marta"]),
        ("maria", ["Ana María", "Marta"], ["Ana María"]),
        ("papá", ["Papa", "Papá"], ["Papá"]),
        ("PAPA", ["Papá", "Papa"], ["Papa"]),
        ("essen", ["Essen", "essen"], ["essen"]),
        ("pen", ["Pencil", "Penguin", "Open door"], ["Pencil", "Penguin"]),
        ("uela", ["La abuela"], []),
    ],
)
def test_the_closer_match_wins(typed, names, meant):
    assert [each.label for each in closest(typed, [Named(name, name) for name in names])] == meant


def test_the_shown_label_comes_before_an_id_or_another_language():
    tiles = [Named("cat", "Gato", ["Katze"]), Named("bed", "Cama")]
    assert [closest(typed, tiles)[0].id for typed in ("ca", "cat", "katz")] == ["bed", "cat", "cat"]


@pytest.mark.parametrize(
    ("before", "line", "meant"),
    [
        ("", "theme Cats > dogs?", ShowTheme("Cats > dogs?", "chosen")),
        ("", "THEME who BITES?", ShowTheme("Who bites?", "chosen")),
        ("", "theme who, bítes", ShowTheme("Who bites?", "chosen")),
        ("", "theme", ShowTheme("Who bites?", "another")),
        ("", "rate 5 4, 4", Together((Rate(5), Rate(4), Rate(4)))),
        (
            "",
            "lay li car pi gu el ro ke",
            Play(Lay("What floats?", ("lipstick", "car", "pizza", "guitar", "elephant", "rose", "key"))),
        ),
        ("", "points a=2,b = +3, c=−1,", Play(Tally("What floats?", {"Ana": 2, "Ben": 3, "Cleo": -1}))),
        (MID, "theme park > end", Play(Compare("theme park", "end"))),
        (MID, "end>drag", Play(Compare("end", "dragon"))),
        (MID, "end", Play(End())),
        (MID, 'b?"Salt, pepper"', Play(Guess("Ben", "salt, pepper"))),
        (MID, "fix 2 carrot > car", Fix(2, Compare("carrot", "car"))),
        (MID, "swap carrot=+Rocket", Swap("carrot", "rocket", {"rocket": "Rocket"})),
        (MID, "leave cl", Play(Leave("Cleo"))),
        (MID, " Undo ", Undo()),
        (MID, "?", "help"),
    ],
)
def test_what_a_line_means(before, line, meant):
    assert read(before, line) == meant


@pytest.mark.parametrize(
    ("before", "line", "code", "said"),
    [
        ("", "lay ca, key", "ambiguous-name", "Car or Carrot"),
        ("", "lay gitar", "unknown-name", 'mean "Guitar"'),
        ("", "lay zzz", "unknown-name", "+zzz"),
        ("", "scroes", "unreadable-line", 'mean "scores"'),
        ("", "car > key", "illegal-move", "Lay them first"),
        ("", "undo", "nothing-to-undo", "nothing"),
        ("", "points Ana=1, a=2", "named-twice", "Ana"),
        ("", "points Ana=two", "misshapen-line", "points Ana=2"),
        (LAY, "carrot > key", "illegal-move", "Carrot is not on the board"),
        (LAY, "car > key > rose", "misshapen-line", "car > key"),
        (LAY, "theme Too late?", "illegal-move", "before the tiles"),
        (LAY, "fix 2 car > key", "no-such-move", "has 1"),
        (LAY, "fix 1 end", "cannot-fix-with", "The first move"),
        (LAY, "swap car=key", "illegal-move", "twice"),
        (ROUND, "fix 5 guitar > pizza", "fix-breaks-later-move", "move 7 (Pizza > Elephant)"),
        (WIN, "theme", "illegal-move", "over"),
    ],
)
def test_a_refused_line_says_why(before, line, code, said):
    with pytest.raises(Refused) as refusal:
        table_after(before + line)
    assert refusal.value.problems[0].code == code and said in str(refusal.value)


@pytest.mark.parametrize("language", languages())
def test_each_language_has_its_own_word_for_each_command(language):
    words = Words(language)
    owners = {}
    for command in COMMANDS:
        for word in (command, *words.synonyms(f"word.{command}")):
            assert owners.setdefault(folded(word), command) == command and " " not in word
    assert read(LAY, words.synonyms("word.undo")[0], language) == read(LAY, "undo", language) == Undo()


@pytest.mark.parametrize(
    ("before", "typed", "offered"),
    [
        ("", "l", ["lay ", "leave "]),
        (LAY, "insert 2 lip", ["Lipstick > "]),
        ("", "amend 1 Ana=2, c", ["Cleo="]),
        ("", "lay car, ca", ["Carrot, "]),
        ("", "lay sal", ['"Salt, pepper", ']),
        ("", "theme bit", ["Who bites?"]),
        ("", "points Ana=1, ", ["Ben=", "Cleo="]),
        (LAY + "lipstick > car\nkey > rose", "car > ", ["Rose"]),
        (LAY + "lipstick > car", "l", ["log", "leave "]),
        (LAY + "lipstick > car", "b", ["Ben ? ", "board"]),
        (LAY + "lipstick > car", "Ben ? l", ["Lipstick"]),
        (LAY + "lipstick > car", "fix 2 l", ["Lipstick > ", "log", "leave "]),
        (LAY, "swap car=ca", ["Carrot"]),
        (ROUND, "reveal Ana=key, Ben=pizza, Cleo=", ["Lipstick", "Guitar", "Elephant", "Rose", "Car"]),
    ],
)
def test_tab_offers_only_what_could_come_next(before, typed, offered):
    fragment, offers = offer(table_after(before), Words(), typed)
    assert sorted(offers) == sorted(offered) and typed.endswith(fragment)


TABLES = [table_after(each) for each in ("", MID, ROUND, WIN)]


@settings(max_examples=500)
@given(
    st.sampled_from(TABLES),
    st.lists(
        st.sampled_from([*COMMANDS, "car", "Ana", "b", "1", "2", " ", " ", " ", *">?=,\"+'#\x1b"]), max_size=8
    ),
)
def test_any_line_is_taken_or_refused_and_can_be_completed(table, pieces):
    line = "".join(pieces)
    assert line.endswith(offer(table, Words(), line)[0])
    try:
        if not isinstance(meant := LineReader(table, Words()).read(line), str):
            table.after(meant)
    except Refused as refusal:
        assert str(refusal)


def test_a_note_that_is_a_legal_move_stays_that_move():
    table = table_after("lay note, car, pizza, guitar, elephant, rose, key", labels=["Note", *LABELS])
    assert LineReader(table, Words()).read("note > key") == Play(Compare("note", "key"))
    assert LineReader(table, Words()).read("note car > key was odd") == Note("car > key was odd")


def test_only_a_theme_that_gives_way_to_another_counts_as_passed_over():
    table = table_after().after(ShowTheme("What floats?", "chosen"))
    assert table.after(ShowTheme("Who bites?", "chosen")).passed == ()
    assert table.after(ShowTheme("Who bites?", "another")).passed == ((1, "What floats?"),)
