"""Vocabulary lists as teachers have them."""

from pathlib import Path

import pytest

from berlin_kit.decks import read
from berlin_kit.decks.importing import ImportOptions, Pasted, imported
from berlin_kit.decks.picture_search import agreed_pictures, search_pictures
from berlin_kit.decks.writing.deck_file import DeckFile
from tests.command import kit, save

DECK = "language: es\ntiles:\n- label: {es: el queso, de: der Käse}\n- label: {es: cuenta, de: Rechnung}\n"
PAIRS = [("el perro", "der Hund"), ("el gato", "die Katze"), ("la vaca", "die Kuh")]
CARDS = [{"es": es, "de": de} for es, de in PAIRS]


def lines(shape):
    return "".join(shape.format(es=es, de=de) + "\n" for es, de in PAIRS)


def pasted(text, deck=DECK, as_tiles=True, **options):
    options = ImportOptions(as_tiles, user_language="de", guesses_second=True, **options)
    result = imported(DeckFile(save("deck.yaml", deck)).version(), [Pasted(text)], options)
    return [each.entry for each in result.edit.items("added") if each.entry]


def cards(*args, **options):
    return [each.text.by_language for each in pasted(*args, **options)]


@pytest.mark.parametrize("options", [{}, {"second_language": "de"}, {"language": "es"}, {"language": "de"}])
@pytest.mark.parametrize("shape", ["{es}\t{de}", "{de}\t{es}"])
def test_columns_go_to_the_language_that_they_are_in(shape, options):
    assert cards(lines(shape) + shape.format(es="el queso", de="der Käse"), **options) == CARDS


def test_the_decks_own_cards_show_which_column_is_which():
    assert cards("Rechnung\tcuenta\nTrinkgeld\tpropina") == [{"es": "propina", "de": "Trinkgeld"}]


def test_words_with_no_article_and_no_picture_show_their_language_too():
    assert cards("rot\trojo\nblau\tazul") == [{"es": "rojo", "de": "rot"}, {"es": "azul", "de": "blau"}]


@pytest.mark.parametrize(
    "text",
    [
        "la casa de la abuela\nel día de la madre",
        "guapo, guapa\nalto, alta",
        "el gato (m.)\nla vaca (f.)",
        "Grandma la vaca",
    ],
)
def test_words_in_one_language_are_not_split(text):
    assert [each.shown() for each in pasted(text)] == text.split("\n")


def test_the_commands_take_translations_that_come_first():
    words = save("words.txt", lines("{de}\t{es}"))
    kit("new", "made", "--from", words, "--as", "tiles", "--second-lang", "de")
    deck = read(Path("made/deck.yaml")).deck
    assert deck.language == "es" and [each.label.by_language for each in deck.tiles] == CARDS
    said = kit("add", save("deck.yaml", DECK), words, "--as", "tiles").stderr
    assert read(Path("deck.yaml")).deck.tiles[2].label.by_language == {"es": "el perro"}
    assert "--second-lang de" in " ".join(said.split())


def test_what_the_user_says_of_the_columns_holds():
    assert cards("der Hund\tel perro", columns=("es", "de")) == [{"es": "der Hund", "de": "el perro"}]
    assert cards("der Hund\tel perro", columns=("", "es")) == [{"es": "el perro"}]


def test_one_column_goes_to_another_language_only_if_the_deck_has_it():
    assert cards(lines("{de}") + "der Käse") == [{"de": de} for _, de in PAIRS]
    assert cards(lines("{de}"), "language: es\nthemes: [Uno]") == [{"es": de} for _, de in PAIRS]


@pytest.mark.parametrize("deck", [DECK, "language: de"])
@pytest.mark.parametrize(
    "text",
    [
        "Wortschatz Unidad 3\n" + lines("•\t{es} – {de}"),
        "Vocabulario – En el mercado\n" + lines("•\t{es} – {de}"),
        "Vocabulario Unidad 3 – En el mercado\n" + lines("{es} – {de}"),
        "Vocabulario – En el mercado\n\n" + lines("{es} = {de}"),
        "Vocabulario – En el mercado\n" + lines("{es}\t{de}"),
        "Klasse 7b\nVokabeln zum Test\n" + lines("{es} - {de}"),
        "Spanisch\tDeutsch\n" + lines("{es}\t{de}"),
        "Unidad 3\nEspañol – Alemán\n" + lines("- {es} – {de}"),
        "Unidad 3\nSpanisch\tDeutsch\n" + lines("{es}\t{de}"),
        lines("{es}: {de}"),
        lines("{es}–{de}"),
        lines("{es} ({de})"),
        lines("{es} {de}"),
        lines("{es} ...... {de}"),
        "el perro\tder Hund\ndie Katze\tel gato\nla vaca\tdie Kuh",
        "el perro – der Hund\n•\tel gato – die Katze\n•\tla vaca – die Kuh",
        "el perro\tder Hund\nel gato = die Katze\nla vaca\tdie Kuh",
        "el perro - der Hund\nel gato -die Katze\nla vaca = die Kuh",
    ],
)
def test_titles_headers_and_signs_leave_just_the_pairs(text, deck):
    assert cards(text, deck) == CARDS


def test_a_word_with_no_translation_does_not_keep_the_others_from_splitting():
    text = "Unidad 3\n" + lines("•\t{es} – {de}") + "•\tla tapa"
    assert cards(text) == [*CARDS, {"es": "la tapa"}]


def test_a_short_list_is_split_only_between_two_languages():
    assert cards("el perro – der Hund") == CARDS[:1]
    assert cards("el coche – das Auto, der Wagen") == [{"es": "el coche", "de": "das Auto, der Wagen"}]
    assert cards("Tom – Jerry") == [{"es": "Tom – Jerry"}]


def test_the_lines_above_groups_of_bullets_are_their_tags():
    tiles = pasted("Tiere\n• el perro\n• el gato\nObst\n• la pera\n• la uva")
    assert [each.tags for each in tiles] == [("Tiere",)] * 2 + [("Obst",)] * 2


def test_themes_under_two_languages_are_themes():
    (theme,) = pasted("Deutsch\tSpanisch\nWas schwimmt?\t¿Qué flota?", as_tiles=False)
    assert type(theme).__name__ == "Theme" and theme.shown("es") == "¿Qué flota?"


@pytest.mark.parametrize(("es", "de"), [("la carta", "die Speisekarte"), ("el banco", "die Sitzbank")])
def test_a_part_of_the_translation_does_not_make_a_picture_fit(es, de):
    assert not list(agreed_pictures([(es, "es"), (de, "de")]))


def test_every_german_name_keeps_its_capitals():
    names = {each.name for each in search_pictures("", "de")}
    assert {"Taube", "Bäuerin", "Flagge Spanien", "Frau in manuellem Rollstuhl nach rechts"} <= names
