"""A game in progress, with no screen of its own. The prompt and the browser are both its clients.

A `Table` takes an action, turns it into entries, folds them into the immutable `History`, and appends them to the
`SavedGame`. Only then does the action count. Resuming folds the same entries again.
"""

from berlin_kit.table.actions import Action, GuessAt, PassStones, PickTile, RevealNow
from berlin_kit.table.classes import TABLES, TableClass
from berlin_kit.table.entries import (
    Amend,
    Deal,
    Fix,
    GameEntry,
    Insert,
    Note,
    Pick,
    Play,
    Rate,
    Ready,
    Redo,
    Rename,
    Reword,
    Seat,
    ShowTheme,
    Swap,
    Together,
    Undo,
    is_remark,
    move_from_json,
)
from berlin_kit.table.game_folder import GameFolder, unfinished_game
from berlin_kit.table.game_list import games_of
from berlin_kit.table.header import FORMAT, GameKind, Header, Named, bot_names
from berlin_kit.table.history import STARS, History
from berlin_kit.table.opening import USUAL_BOT, NewGame, new_session, next_plan, resumed_session, start_game
from berlin_kit.table.permissions import may_in_lobby
from berlin_kit.table.plan import GamePlan
from berlin_kit.table.results import write_results
from berlin_kit.table.saved_game import SavedGame, read_game
from berlin_kit.table.session import USUAL_PAUSE_S, Occupant, Session, new_code, new_secret
from berlin_kit.table.table import Change, Table
from berlin_kit.table.thumbnails import look_of, picture_of, tile_of
from berlin_kit.table.views import View, summary, view

__all__ = [
    "FORMAT",
    "STARS",
    "TABLES",
    "USUAL_BOT",
    "USUAL_PAUSE_S",
    "Action",
    "Amend",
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
    "NewGame",
    "Note",
    "Occupant",
    "PassStones",
    "Pick",
    "PickTile",
    "Play",
    "Rate",
    "Ready",
    "Redo",
    "Rename",
    "RevealNow",
    "Reword",
    "SavedGame",
    "Seat",
    "Session",
    "ShowTheme",
    "Swap",
    "Table",
    "TableClass",
    "Together",
    "Undo",
    "View",
    "bot_names",
    "games_of",
    "is_remark",
    "look_of",
    "may_in_lobby",
    "move_from_json",
    "new_code",
    "new_secret",
    "new_session",
    "next_plan",
    "picture_of",
    "read_game",
    "resumed_session",
    "start_game",
    "summary",
    "tile_of",
    "unfinished_game",
    "view",
    "write_results",
]
