"""The one Play, for Home and the editor: it asks how, and opens a table or goes on with a game."""

from berlin_kit.web.play.games import Playable, unfinished_games
from berlin_kit.web.play.routes import play_routes

__all__ = ["Playable", "play_routes", "unfinished_games"]
