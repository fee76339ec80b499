"""A deck's look, its title and the cards' language, as a kit has them."""

from pathlib import Path

import pytest
from coloraide import Color
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image

from berlin_kit import load_decks
from berlin_kit.artwork import COLOURS, Look
from berlin_kit.decks import read


def deck(text, name="deck.yaml", cards="tiles: [{label: Cat, emoji: cat}]"):
    Path(name).write_text(f"{text}\n{cards}\n", "utf-8")
    return Path(name)


@pytest.mark.parametrize("typed", ['"#008080"', "teal", "Teal", "008080", "rgb(0, 128, 128)", "#008080"])
def test_a_colour_is_read_as_people_type_it(typed):
    assert load_decks(deck(f"look:\n  colour: {typed}")).look.colour == "#008080"


@pytest.mark.parametrize(
    ("look", "code", "cure"),
    [
        ("{colour: tael}", "bad-colour", '"teal"'),
        ("{colour: grün}", "bad-colour", '"green"'),
        ("{colour: transparent}", "bad-colour", "#1b7f5c"),
        ("{color: teal}", "unknown-key", '"colour"'),
        ("{cover: joe.jpeg}", "picture-missing", "joe.jpg"),
        ("{cover: Joe}", "picture-missing", "joe.jpg"),
        ("{emblem: anchr}", "unknown-emoji", "anchor"),
        ("teal", "bad-look", "{colour: teal"),
    ],
)
def test_a_mistake_in_the_look_has_its_place_and_its_cure(look, code, cure):
    Image.new("RGB", (9, 9)).save("joe.jpg")
    (problem,) = read(deck(f"name: Joe\nlook: {look}")).problems
    assert (problem.code, problem.place.line) == (code, 2) and cure in str(problem)


def test_a_colour_without_quotes_gets_one_warning():
    assert [each.code for each in read(deck("look:\n  colour: #1b7f5c")).problems] == ["colour-unquoted"]


@pytest.mark.parametrize("values", ["{fit: contain}", "{colour: darkish}", "[sepia]"])
def test_an_anchored_look_of_other_values_stays_the_users_own(values):
    reading = read(deck(f"look: &mine {values}"))
    assert not reading.problems and not reading.deck.look
    assert [note.key for note in reading.notes] == ["note.own-key"]


def test_the_first_deck_with_a_look_gives_it_and_an_expansion_takes_its_bases():
    red, blue = deck("look: {colour: red}", "red.yaml"), deck("look: {colour: blue}", "blue.yaml")
    more = deck("extends: blue.yaml", "more.yaml", "tiles: [Dog]")
    kits = load_decks("kids", red, blue), load_decks(more, red), load_decks("kids")
    assert [kit.look.colour for kit in kits] == ["#ff0000", "#0000ff", None]


def test_a_box_is_called_by_a_stated_name_and_never_by_a_files():
    named, unnamed = deck("name: Joe's 70th", "joe.yaml"), deck("")
    kits = load_decks(named, "kids"), load_decks(unnamed), load_decks("kids")
    assert [kit.title for kit in kits] == ["Joe's 70th", "Conexión Berlin", "Conexión Berlin · Kids"]


def test_the_cards_have_a_language_of_their_own():
    kit = load_decks("kids", card_language="es", language="de")
    assert (kit.tiles[1].shown(kit.language), kit.words.language) == ("Gato", "de")
    assert load_decks("kids", card_language="es").words.language == "en"


@given(st.binary(min_size=3, max_size=3).map(bytes.hex))
@example("ffff00")
@example("ffffff")
@example("000000")
@example("777777")
@example("0072b2")
def test_any_colour_gives_readable_text_that_is_no_players_colour(code):
    shades = Look(f"#{code}").shades
    for text in shades.night, shades.signal, shades.faint:
        grounds = shades.white, shades.cream, shades.sky, shades.table
        assert min(Color(text).contrast(ground) for ground in grounds) >= 4.5
    assert Color(shades.on_colour).contrast(shades.colour) >= 4.5
    assert min(Color(shades.signal).delta_e(each.fill, method="ok") for each in COLOURS) >= 0.09
