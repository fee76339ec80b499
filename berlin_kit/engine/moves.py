"""What can happen at the table. Moves are data: tiles by id, players by name."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Lay:
    """Opens a round: the picks and the decoys, shuffled, go beside the start slot."""

    theme: str
    tiles: tuple[str, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", tuple(self.tiles))  # a list could be changed behind the game's back


@dataclass(frozen=True, slots=True)
class Compare:
    """The player on turn moves `up` one slot up and `down` one slot down."""

    up: str
    down: str


@dataclass(frozen=True, slots=True)
class Guess:
    """`by` puts a stone on `tile`, in the colour of the player who just compared."""

    by: str
    tile: str


@dataclass(frozen=True, slots=True)
class Reveal:
    """Ends a round by naming each player's tile."""

    owners: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Tally:
    """Ends a round, in any phase, with points that the table worked out itself."""

    theme: str
    points: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Outcome:
    """Where one player's tile ended, and who found it: a name for each right stone."""

    slot: int
    found_by: tuple[str, ...] = ()
    tile: str | None = None


@dataclass(frozen=True, slots=True)
class Count:
    """Ends a round, in any phase, with what lies on the real table. The rules work out the points."""

    theme: str
    outcomes: Mapping[str, Outcome]


@dataclass(frozen=True, slots=True)
class Leave:
    """The player goes home: their tile is a decoy, and their total stays but cannot win."""

    player: str


@dataclass(frozen=True, slots=True)
class End:
    """Finishes the game now. The round in play is dropped."""


Move = Lay | Compare | Guess | Reveal | Tally | Count | Leave | End
