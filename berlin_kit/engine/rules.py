"""The rule options, their ranges, and the check that a round played with them can end."""

from dataclasses import asdict, dataclass, fields, replace
from enum import StrEnum
from functools import cache, lru_cache

from berlin_kit.engine.errors import InvalidRules
from berlin_kit.texts import AnyOf

MOST_TILES = 30


class RoundEnd(StrEnum):
    BOTH_ENDS = "both_ends"
    EITHER_END = "either_end"
    SETTLED = "settled"


class Ties(StrEnum):
    SHARED = "shared"
    PLAY_ON = "play_on"


@dataclass(frozen=True, eq=False)
class Rules:
    """Every option, as asked for. `start_slot` and `tiles_in_play`, left at None, follow the board and the players."""

    target_score: int = 15
    slots: int = 7
    start_slot: int | None = None
    tiles_in_play: int | None = None
    hand_size: int = 6
    stones: int = 1
    guess_penalty: int = 1
    guess_reward: int = 0
    allow_negative: bool = True
    round_end: RoundEnd | str = RoundEnd.BOTH_ENDS
    ties: Ties | str = Ties.SHARED
    max_rounds: int | None = None

    def __post_init__(self) -> None:
        for option in OPTIONS.values():
            object.__setattr__(self, option.name, option.checked(getattr(self, option.name)))
        if self.start > self.slots - 2:
            raise InvalidRules(
                "start-at-end", option="start_slot", value=self.start, slots=self.slots, high=self.slots - 2
            )

    @property
    def start(self) -> int:
        """The slot where tiles are laid."""
        return self.slots // 2 if self.start_slot is None else self.start_slot

    def for_players(self, players: int) -> "ResolvedRules":
        """These rules with every default filled in. Raises `InvalidRules` if a round could get stuck."""
        return _resolved(self, players)

    def to_json(self) -> dict[str, int | str | None]:
        return {name: str(value) if isinstance(value, str) else value for name, value in asdict(self).items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))


class ResolvedRules(Rules):
    """The rules for one table, with nothing left to follow the board or the players."""

    start_slot: int
    tiles_in_play: int


@dataclass(frozen=True)
class RuleOption:
    """What one rule option may be: a number in a range, true or false, or one of some words."""

    name: str
    default: object
    allowed: range | type[bool] | type[StrEnum]

    def checked(self, value: object) -> object:
        facts = {"option": self.name, "value": value}
        if value is None and self.default is None:
            return None
        if isinstance(self.allowed, range):
            if type(value) is not int or value not in self.allowed:
                raise InvalidRules("out-of-range", low=self.allowed[0], high=self.allowed[-1], **facts)
            return value
        if issubclass(self.allowed, bool):
            if type(value) is not bool:
                raise InvalidRules("unknown-value", choices=AnyOf(("true", "false")), **facts)
            return value
        if value not in tuple(self.allowed):
            raise InvalidRules("unknown-value", choices=AnyOf(self.allowed), **facts)
        return self.allowed(str(value))


_ALLOWED: dict[str, range | type[bool] | type[StrEnum]] = {
    "target_score": range(1, 1000),
    "slots": range(3, 16),
    "start_slot": range(1, 14),
    "tiles_in_play": range(2, MOST_TILES + 1),
    "hand_size": range(1, 21),
    "stones": range(4),
    "guess_penalty": range(11),
    "guess_reward": range(11),
    "allow_negative": bool,
    "round_end": RoundEnd,
    "ties": Ties,
    "max_rounds": range(1, 100),
}
OPTIONS = {field.name: RuleOption(field.name, field.default, _ALLOWED[field.name]) for field in fields(Rules)}


@lru_cache(maxsize=256)
def _resolved(rules: Rules, players: int) -> ResolvedRules:
    fewest = fewest_tiles(rules.slots, rules.start, rules.round_end)
    if fewest is None:
        workable = [
            slot for slot in range(1, rules.slots - 1) if fewest_tiles(rules.slots, slot, rules.round_end)
        ]
        nearest = min(workable, key=lambda slot: abs(slot - rules.start))
        raise InvalidRules(
            "stuck-start", option="start_slot", slots=rules.slots, value=rules.start, nearest=nearest
        )
    tiles = rules.tiles_in_play or max(rules.slots, players + 2, fewest)
    facts = {"option": "tiles_in_play", "value": tiles, "needed": max(fewest, players)}
    if tiles < fewest:
        raise InvalidRules("stuck-round", slots=rules.slots, start=rules.start, **facts)
    if tiles < players:
        raise InvalidRules("fewer-tiles-than-players", players=players, **facts)
    return ResolvedRules(**vars(replace(rules, start_slot=rules.start, tiles_in_play=tiles)))


@cache
def fewest_tiles(slots: int, start: int, round_end: str) -> int | None:
    """The fewest tiles with which a round ends, or None if even the most allowed get stuck."""
    return next((tiles for tiles in range(2, MOST_TILES + 1) if _ends(slots, start, tiles, round_end)), None)


def _ends(slots: int, start: int, tiles: int, round_end: str) -> bool:
    # The board is a chip-firing game: every order of comparisons settles in the same position.
    counts = [tiles if slot == start else 0 for slot in range(slots)]
    while slot := next((slot for slot in range(1, slots - 1) if counts[slot] > 1), 0):
        counts[slot] -= 2
        counts[slot - 1] += 1
        counts[slot + 1] += 1
    reached = counts[0], counts[-1]
    return round_end == RoundEnd.SETTLED or (all if round_end == RoundEnd.BOTH_ENDS else any)(reached)
