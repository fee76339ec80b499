"""A game at a table or on screen: the line language, the saved game, and what is shown.

A typed line becomes an `Entry`; the entry is tried on the immutable `Table`, appended to `game.jsonl`, and only
then confirmed. Resuming folds the same entries over the same table.
"""

from berlin_kit.referee.asking import Asker
from berlin_kit.referee.display import Display
from berlin_kit.referee.entries import Header
from berlin_kit.referee.on_screen import play_on_screen
from berlin_kit.referee.saved import GameFolder
from berlin_kit.referee.sitting import Sitting
from berlin_kit.referee.table import Table

__all__ = ["Asker", "Display", "GameFolder", "Header", "Sitting", "Table", "play_on_screen"]
