import pytest

from berlin_kit.decks import load_decks
from berlin_kit.decks.picture_search import search_pictures
from berlin_kit.printing import Assets
from berlin_kit.texts import Words
from berlin_kit.web.deck.picture_search import pictures_for
from tests.command import save


@pytest.mark.parametrize("deck_language", ["en", "es"])
@pytest.mark.parametrize(
    ("word", "language"), [("pie", "en"), ("pie", "es"), ("keycap", "en"), ("hund", "de")]
)
def test_a_copied_line_gives_the_picture_that_was_chosen(word, language, deck_language):
    found = pictures_for(word, Words(language), False, Assets())["pictures"]
    tiles = "".join(f"  - label: Tile {n}\n    {each['line']}\n" for n, each in enumerate(found))
    deck = save("deck.yaml", f"language: {deck_language}\nthemes: [Heavy]\ntiles:\n{tiles}")
    chosen = [each.picture for each in search_pictures(word, language)]
    assert [tile.picture for tile in load_decks(deck).tiles] == chosen


def test_a_slip_gets_a_suggestion():
    found = pictures_for("lipstik", Words(), False, Assets())
    assert found["pictures"] == [] and 'Did you mean "lipstick"' in found["note"]
