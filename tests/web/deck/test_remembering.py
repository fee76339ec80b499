"""What a deck's page keeps between two requests."""

from berlin_kit import load_decks
from tests.command import save


def test_a_borrowed_tile_is_swapped_for_one_of_the_deck_that_lent_it(opened):
    editor = opened(save("deck.yaml", "language: en\ntiles: [One, Two]\nthemes: [What floats]\n"))
    editor.change("top_up", lender="berlin", smaller_hand=False)
    editor.change("swap", section="tiles", id=editor.cards()[-1]["id"])
    lent = {tile.shown("en") for tile in load_decks("berlin").tiles}
    assert {tile.shown("en") for tile in load_decks("deck.yaml").tiles} - lent == {"One", "Two"}


def test_fewer_players_keep_only_so_many_names(opened):
    editor = opened(save("deck.yaml", "extends: kids\nthemes: [What floats]\n"))
    choices = editor.ask("print_form")["choices"] | {"players": {"count": 3, "names": ["Ana", "Ben", "Cleo"]}}
    editor.ask("plan", choices=choices), editor.change("players", count=2)
    assert editor.ask("print_form")["choices"]["players"] == {"count": 2, "names": ["Ana", "Ben"]}
