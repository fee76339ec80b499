"""What a seat, or the host, can ask of a table. A referee hands it entries directly."""

from dataclasses import dataclass

from berlin_kit.engine import Compare
from berlin_kit.table.entries import GameEntry


@dataclass(frozen=True)
class PickTile:
    tile: str


@dataclass(frozen=True)
class GuessAt:
    """It names its suspect, so that a late stone is never charged to the next player."""

    tile: str
    suspect: str


@dataclass(frozen=True)
class PassStones:
    """No more stones until the next comparison."""


@dataclass(frozen=True)
class RevealNow:
    """The host reveals the owners without waiting for the last stones."""


Action = PickTile | Compare | GuessAt | PassStones | RevealNow | GameEntry
