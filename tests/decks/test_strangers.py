"""A deck from a stranger is safe to open."""

import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from berlin_kit.decks import read
from berlin_kit.decks.source import limits
from berlin_kit.texts import Words, languages
from tests.command import WINDOWS, installed, link, needs_posix, save
from tests.decks.reading import found_in
from tests.decks.test_sheets import ROWS, ods, xlsx
from tests.decks.test_yaml import NEAT

DOUBLING = "".join(f"k{n + 1}: &k{n + 1} [*k{n}, *k{n}, *k{n}, *k{n}]\n" for n in range(15))


@pytest.mark.parametrize(
    ("name", "make", "code"),
    [
        ("a.yaml", lambda: b"#" * (limits.FILE_BYTES + 1), "file-too-large"),
        ("a.yaml", lambda: "themes:\n" + "- a\n" * (limits.ENTRIES + 1), "too-many-entries"),
        ("a.csv", lambda: "label,theme\n" + "a,b\n" * (limits.ENTRIES // 2 + 1), "too-many-entries"),
        ("a.yaml", lambda: "themes: [" + "a," * (limits.ENTRIES + 1) + "]", "too-many-entries"),
        ("a.yaml", lambda: "tiles: " + "[" * 21 + "]" * 21, "too-deep"),
        ("a.yaml", lambda: "tiles: " + "{a: [" * 50_000, "too-deep"),
        ("a.yaml", lambda: f"k0: &k0 x\n{DOUBLING}", "too-many-aliases"),
        ("a.yaml", lambda: "tiles: &a {label: *a}", "too-many-aliases"),
        ("a.yaml", lambda: "themes: [!!python/object/apply:os.system [ls]]", "yaml-tag"),
    ],
)
def test_too_much_is_refused(name, make, code):
    assert [each for each, *_ in found_in(make(), name)[0]] == [code]


def test_the_most_entries_allowed_are_read_and_their_tags_are_not_counted(monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 9)
    themes = "themes:\n" + "".join(f"  - text: T{n}\n    tags:\n      - a\n      - b\n" for n in range(9))
    assert found_in(themes)[0] == []
    assert found_in(themes + "  - One more\n")[0] == [("too-many-entries", 38, 1)]


def test_a_workbook_is_measured_before_it_is_unpacked(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    assert found_in(xlsx(One=ROWS), "a.xlsx")[0] == [("workbook-too-large", None, None)]


def test_a_picture_of_too_many_pixels_is_not_decoded():
    Image.new("1", (8100, 8000)).save("a.png")
    assert found_in("tiles: [{image: a.png}]")[0] == [("picture-too-large", 1, 17)]


@pytest.mark.parametrize(
    "typed", ["../secret.png", "link.png", "up/secret.png", "../SECRET.png", "../absent.png"]
)
def test_a_picture_outside_is_not_read_without_leave(typed):
    Image.new("RGB", (600, 600)).save("../secret.png")
    link("link.png", "../secret.png")
    link("up", "..")
    assert found_in(f"tiles: [{{image: {typed}}}]")[0] == [("picture-outside", 1, 17)]
    assert bool(read(Path("deck.yaml"), allow_paths=[Path("..")]).deck) == ("absent" not in typed)


@needs_posix("named pipes among its files")
def test_a_named_pipe_is_not_waited_on():
    os.mkfifo("a.png")
    assert found_in("tiles: [{image: a.png}]")[0] == [("picture-missing", 1, 17)]
    assert read(Path("a.png")).problems[0].code == "not-text"


@pytest.mark.parametrize("form", [[], ["--json"], ["--format", "github"]])
@pytest.mark.slow
def test_control_characters_never_reach_the_terminal(form):
    deck = save(
        "a\x9b2J.yaml" if WINDOWS else "a\x1b[2J.yaml",
        'tiles:\n  - {"\\e[2J": 1, label: "\\x9b2J", emoji: "\\a\\u202e", image: }\n',
    )
    ran = installed("validate", deck, *form, status=1)
    assert ran.stdout and not set(ran.stdout + ran.stderr) & set("\x1b\x9b\a\u202e")


def holds_a_deck_or_problems(name, content):
    reading = read(save(name, content))
    assert reading.deck or reading.variant or any(each.severity == "error" for each in reading.problems)
    for language in languages():
        assert all(each.worded(Words(language)) for each in reading.problems)


@given(st.sampled_from(["a.yaml", "a.csv", "a.xlsx", "a.ods"]), st.binary(max_size=200))
def test_any_bytes_give_a_deck_or_problems(name, content):
    holds_a_deck_or_problems(name, content)


PIECES = [
    *(
        "tiles",
        "themes",
        "rules",
        "label",
        "text",
        "image",
        "emoji",
        "id",
        "tags",
        "fit",
        "es",
        "slots",
        "format",
        "language",
        "<<",
    ),
    *(
        ": ",
        ":",
        "\n",
        "\n  ",
        "\n  - ",
        "\n    ",
        "- ",
        ", ",
        ",",
        ";",
        "? ",
        " #",
        "&a ",
        "*a",
        "---",
        "\\",
        "\0",
        "9",
        "é",
    ),
    *"[]{}\"'|>!%\t",
]
SAMPLES = {
    "a.yaml": NEAT.encode(),
    "b.yaml": b"rules:\n  slots: 5\n  ties: shared\n",
    "c.yaml": b"tiles: [&a {label: {es: A, en: B}, tags: [x]}, {<<: *a, id: b}]\nthemes: [{text: T}]\n",
    "a.csv": b'label,emoji,id,theme,tags\nOwl,owl,1,"A, b",x\n',
    "a.ods": ods(ROWS),
    "a.xlsx": xlsx(One=ROWS),
}


@settings(max_examples=600)
@given(
    st.sampled_from(list(SAMPLES)),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), st.sampled_from(PIECES)), max_size=4),
)
@pytest.mark.slow
def test_a_good_file_with_any_slips_gives_a_deck_or_problems(name, slips):
    content = SAMPLES[name]
    for share, length, piece in slips:
        at = int(share * len(content))
        content = content[:at] + piece.encode() + content[at + length :]
    holds_a_deck_or_problems(name, content)
