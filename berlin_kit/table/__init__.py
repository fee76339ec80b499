"""A game in progress, with no screen of its own. The prompt and the browser are both its clients.

A `Table` takes an action, turns it into entries, folds them into the immutable `History`, and appends them to the
`SavedGame`. Only then does the action count. Resuming folds the same entries again.
"""

from berlin_kit.table.actions import Action, GuessAt, PassStones, PickTile, RevealNow
from berlin_kit.table.entries import (
    Deal,
    Fix,
    GameEntry,
    Insert,
    Note,
    Pick,
    Play,
    Rate,
    Ready,
    Seat,
    ShowTheme,
    Swap,
    Together,
    Undo,
    move_from_json,
)
from berlin_kit.table.game_folder import GameFolder
from berlin_kit.table.header import FORMAT, GameKind, Header, Named, bot_names
from berlin_kit.table.history import STARS, History
from berlin_kit.table.opening import new_session, next_plan, resumed_session
from berlin_kit.table.plan import GamePlan
from berlin_kit.table.results import write_results
from berlin_kit.table.saved_game import SavedGame, read_game
from berlin_kit.table.session import Session, Sitter, new_secret
from berlin_kit.table.table import Change, Table
from berlin_kit.table.thumbnails import picture_of, tile_of
from berlin_kit.table.views import View, summary, view

__all__ = [
    "FORMAT",
    "STARS",
    "Action",
    "Change",
    "Deal",
    "Fix",
    "GameEntry",
    "GameFolder",
    "GameKind",
    "GamePlan",
    "GuessAt",
    "Header",
    "History",
    "Insert",
    "Named",
    "Note",
    "PassStones",
    "Pick",
    "PickTile",
    "Play",
    "Rate",
    "Ready",
    "RevealNow",
    "SavedGame",
    "Seat",
    "Session",
    "ShowTheme",
    "Sitter",
    "Swap",
    "Table",
    "Together",
    "Undo",
    "View",
    "bot_names",
    "move_from_json",
    "new_secret",
    "new_session",
    "next_plan",
    "picture_of",
    "read_game",
    "resumed_session",
    "summary",
    "tile_of",
    "view",
    "write_results",
]
