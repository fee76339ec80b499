"""The entries of a saved game, one for each change, as values and as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, get_args

from berlin_kit.engine import Compare, Count, End, Guess, Lay, Leave, Move, Outcome, Reveal, Tally

ThemeSource = Literal["drawn", "another", "chosen", "theme"]
_MOVES: dict[str, type[Move]] = {
    kind.__name__.lower(): kind for kind in (Lay, Compare, Guess, Reveal, Tally, Count, Leave, End)
}


@dataclass(frozen=True)
class ShowTheme:
    """`drawn` came unasked, and is no change for `undo` to take back. `another` was asked for in place of the one
    before, and `chosen` was named. Formats 1 and 2 call both of those `theme`."""

    text: str
    how: ThemeSource


@dataclass(frozen=True)
class Play:
    move: Move
    new_tiles: Mapping[str, str] = field(default_factory=dict)  # from no deck: id to label


@dataclass(frozen=True)
class Fix:
    """This round's move `number`, from 1, should have been `move`."""

    number: int
    move: Move
    new_tiles: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Insert:
    """A move was missed, and goes in as `number`."""

    number: int
    move: Move


@dataclass(frozen=True)
class Swap:
    old: str
    new: str
    new_tiles: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Amend:
    """Some players' points, or the theme, of a finished round."""

    round: int
    points: Mapping[str, int]
    theme: str | None = None


@dataclass(frozen=True)
class Rename:
    seat: int  # from 0, in the order of the header's players
    name: str


@dataclass(frozen=True)
class Undo:
    keeps_remarks: bool = False  # it then takes back the last change that was no vote and no note


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class Rate:
    """A vote on a round's theme. A player's later vote replaces their earlier one."""

    stars: int
    by: str | None = None
    round: int | None = None  # from 1; without it, the round on the board or else the last


@dataclass(frozen=True)
class Note:
    """On a round's theme, or on a tile."""

    text: str
    round: int | None = None  # as for a vote
    tile: str | None = None


@dataclass(frozen=True)
class Reword:
    """A note gets another text. With an empty one it is deleted, and so is a vote."""

    note: int  # its id
    text: str


@dataclass(frozen=True)
class Deal:
    """The hands with which a round begins."""

    hands: Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Pick:
    by: str
    tile: str


@dataclass(frozen=True)
class Ready:
    """The player places no more stones until the next comparison."""

    by: str


@dataclass(frozen=True)
class Seat:
    """From here on this kind of bot plays the seat; or, with None, a person."""

    player: str
    bot: str | None


@dataclass(frozen=True)
class Together:
    """What one line has said, such as three votes. It counts, and is taken back, as a whole."""

    entries: tuple["GameEntry", ...]


RemarkEntry = Rate | Note | Reword
Correction = Fix | Insert | Swap | Amend | Rename | Undo | Redo
GameEntry = ShowTheme | Play | Correction | RemarkEntry | Deal | Pick | Ready | Seat | Together
# Unless the functions below say otherwise, an entry is saved as its name and its fields.
_KINDS: dict[str, Any] = {kind.__name__.lower(): kind for kind in get_args(GameEntry)}


def is_remark(entry: GameEntry | None) -> bool:
    return isinstance(entry.entries[0] if isinstance(entry, Together) else entry, RemarkEntry)


def entry_to_json(entry: GameEntry) -> dict[str, object]:
    data: dict[str, object]
    match entry:
        case ShowTheme():
            return {entry.how: entry.text}
        case Together():
            return {"together": list(map(entry_to_json, entry.entries))}
        case Undo():
            return {"undo": "move" if entry.keeps_remarks else True}
        case Insert():
            return {"insert": {"number": entry.number, "move": _move_to_json(entry.move)}}
        case Play():
            data = {"move": _move_to_json(entry.move)}
        case Fix():
            data = {"fix": {"number": entry.number, "move": _move_to_json(entry.move)}}
        case Swap():
            data = {"swap": {"old": entry.old, "new": entry.new}}
        case _:
            return {type(entry).__name__.lower(): asdict(entry)}
    return data | ({"new_tiles": dict(entry.new_tiles)} if entry.new_tiles else {})


def entry_from_json(data: Mapping[str, Any]) -> GameEntry:
    """`data` has matched the schema."""
    new_tiles = data.get("new_tiles", {})
    match data:
        case {"move": move}:
            return Play(move_from_json(move), new_tiles)
        case {"together": entries}:
            return Together(tuple(map(entry_from_json, entries)))
        case {"fix": fix}:
            return Fix(int(fix["number"]), move_from_json(fix["move"]), new_tiles)
        case {"insert": insert}:
            return Insert(int(insert["number"]), move_from_json(insert["move"]))
        case {"swap": swap}:
            return Swap(swap["old"], swap["new"], new_tiles)
        case {"undo": what}:
            return Undo(keeps_remarks=what == "move")
    for how in get_args(ThemeSource):
        if how in data:
            return ShowTheme(data[how], how)
    (kind,) = data.keys() & _KINDS.keys()
    entry: GameEntry = _KINDS[kind](**data[kind])
    return entry


def _move_to_json(move: Move) -> dict[str, object]:
    return {type(move).__name__.lower(): asdict(move)}


def move_from_json(data: Mapping[str, Any]) -> Move:
    ((kind, facts),) = data.items()
    if kind == "count":
        outcomes = {
            player: Outcome(int(each["slot"]), tuple(each["found_by"]), each.get("tile"))
            for player, each in facts["outcomes"].items()
        }
        return Count(facts["theme"], outcomes)
    return _MOVES[kind](**facts)
