"""Home: the list of a user's decks, and all that can be done with one short of opening it."""

from berlin_kit.web.home.deck_list import DeckList, home_folder
from berlin_kit.web.home.routes import HomeRoutes
from berlin_kit.web.home.running import only_home

__all__ = ["DeckList", "HomeRoutes", "home_folder", "only_home"]
