"""Whether a deck has enough tiles and themes for the games of a study."""

from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import Any

from berlin_kit.decks import Kit
from berlin_kit.engine import Rules, tiles_needed
from berlin_kit.simulation.results import Results, Run
from berlin_kit.texts import Phrase

_SHARE_OF_GAMES = 0.95  # a theme that comes twice in a rare long game does no harm


@dataclass(frozen=True)
class Supplies:
    """What is needed is the most that any row of the study needs."""

    tiles: int
    tiles_needed: int
    themes: int
    themes_needed: int

    @staticmethod
    def of(kit: Kit, results: Results) -> "Supplies | None":
        if not (runs := [run for run in results.runs if run.lengths]):
            return None
        return Supplies(len(kit.tiles), max(map(_tiles, runs)), len(kit.themes), max(map(_themes, runs)))

    def to_json(self) -> dict[str, int]:
        return asdict(self)

    def verdicts(self) -> list[Phrase]:
        return [
            Phrase(
                f"supplies.{section}-{'enough' if have >= needed else 'lacking'}",
                have=have,
                needed=needed,
                lacking=needed - have,
            )
            for section, have, needed in (
                ("tiles", self.tiles, self.tiles_needed),
                ("themes", self.themes, self.themes_needed),
            )
        ]


def _tiles(run: Run) -> int:
    options: dict[str, Any] = dict(run.rules)
    return tiles_needed(Rules(**options), run.players)


def _themes(run: Run) -> int:
    rounds, games = zip(*sorted(run.lengths.items()), strict=True)
    return int(
        next(
            each
            for each, upto in zip(rounds, accumulate(games), strict=True)
            if upto >= _SHARE_OF_GAMES * sum(games)
        )
    )
