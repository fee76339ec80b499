"""A deck's page: the editor, which `preview` opens read-only.

`open_deck` keeps a deck as its files stand, and `watching` notices a save. `routes` answers the page with a `scene`
and with the cards in sight. `changes` turns a request into an edit; the other modules each serve one panel.
"""

from berlin_kit.web.deck.open_deck import OpenDeck
from berlin_kit.web.deck.routes import deck_app

__all__ = ["OpenDeck", "deck_app"]
