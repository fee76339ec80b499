"""Dealt tables with a clock that the test moves."""

from pathlib import Path

from berlin_kit import Rules
from berlin_kit.table import GameFolder, Header, Named, PickTile, Table

TILES = tuple(Named(f"zq{number:02}x", f"Zq{number:02}x") for number in range(60))
THEMES = (Named("floats", "What floats?"), Named("bites", "Who bites?"))


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def dealt(players=("Ana", "Ben", "Cleo"), bots=(), pause=0, clock=None, seed=1, **options):
    rules = Rules(**options).for_players(len(players))
    header = Header("play", players, rules, "en", seed, TILES, THEMES, bots=dict.fromkeys(bots, "bluffer"))
    folder = GameFolder(Path("night"))
    table = Table(folder.start(header), folder, pause, clock or Clock())
    table.open()
    return table


def reopened(pause=0):
    folder = GameFolder(Path("night"))
    table = Table(folder.resume("play"), folder, pause, Clock())
    table.open()
    return table


def laid(table):
    """Everyone picks, the last seat first. Returns the tiles on the board."""
    table.move_bots()
    for name in reversed(table.waiting()):
        table.act(name, PickTile(table.history.hands()[name][0]))
    return table.history.game.board[table.history.game.rules.start]
