"""A deck's games that can be gone on with."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from berlin_kit.printing import PrintChoices
from berlin_kit.table import GameFolder, History, TableClass, unfinished_game
from berlin_kit.web.play.page_json import UnfinishedJson

_LOOKED_AT = 15  # of the latest games: replaying them all would take long


@dataclass(frozen=True)
class Playable:
    file: Path
    choices: PrintChoices  # that it was opened with
    out: Path


@dataclass(frozen=True)
class UnfinishedGame:
    place: Path  # its file, or its class's folder
    history: History
    tables: int
    at: float

    def to_json(self) -> UnfinishedJson:
        header, game = self.history.header, self.history.game
        id = f"{header.id}/{self.place.name}"
        return UnfinishedJson(
            id=id,
            kind="bots" if self.is_try_out else header.kind,
            round=game.round,
            players=game.players,
            tables=self.tables,
            isBegun=not self.history.is_untouched,
            at=self.at,
        )

    @property
    def is_try_out(self) -> bool:
        """One person against bots."""
        return self.tables == 1 and len(self.history.game.players) - len(self.history.header.bots) < 2

    @property
    def out(self) -> Path:
        return self.place if self.tables > 1 else self.place.parent


def unfinished_games(paths: Iterable[Path]) -> Iterator[UnfinishedGame]:
    """Of those saved games. The tables of a class are one."""
    classes: set[Path] = set()
    for path in islice(paths, _LOOKED_AT):
        above, is_latest = path.parent.parent, GameFolder(path.parent, path.name).is_latest
        if (is_latest and above in classes) or not (history := unfinished_game(path)):
            continue
        group = TableClass.saved_in(above, only_if_latest=False) if is_latest else None
        if group and path.parent in group.folders.values() and len(group.folders) > 1:
            classes.add(above)
            yield UnfinishedGame(above, history, len(group.folders), path.stat().st_mtime)
        elif is_latest or not history.is_untouched:
            yield UnfinishedGame(path, history, 1, path.stat().st_mtime)
