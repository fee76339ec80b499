"""The lines of a saved game, as values and as JSON: a header, then one entry for each change."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from berlin_kit.decks import Kit
from berlin_kit.engine import Compare, End, Guess, Lay, Leave, Move, Reveal, Rules, Tally

FORMAT = 1
Kind = Literal["table", "demo", "play"]
_MOVES: dict[str, type[Move]] = {
    kind.__name__.lower(): kind for kind in (Lay, Compare, Guess, Reveal, Tally, Leave, End)
}


@dataclass(frozen=True)
class Named:
    """A tile or a player, with all that it may be called."""

    id: str
    label: str
    aliases: Sequence[str] = ()


@dataclass(frozen=True)
class Header:
    """All that a game needs of its decks, so that it opens after they have changed or gone."""

    kind: Kind
    players: tuple[str, ...]
    rules: Rules
    language: str
    seed: int
    tiles: tuple[Named, ...]
    themes: tuple[str, ...]
    paper_mm: tuple[float, float] = (210, 297)  # for the results, which may be printed in a later sitting

    @staticmethod
    def of(kind: Kind, kit: Kit, players: Sequence[str], rules: Rules, seed: int) -> "Header":
        tiles = []
        for tile in kit.tiles:
            shown = tile.shown(kit.language)
            others = dict.fromkeys(tile.label.by_language.values() if tile.label else ())
            tiles.append(Named(tile.id, shown, tuple(label for label in others if label != shown)))
        themes = tuple(theme.shown(kit.language) for theme in kit.themes)
        return Header(
            kind, tuple(players), rules.for_players(len(players)), kit.language, seed, tuple(tiles), themes
        )

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Header":
        tiles = tuple(Named(**tile) for tile in data["tiles"])
        rules = Rules(**data["rules"])
        return Header(
            data["kind"],
            tuple(data["players"]),
            rules,
            data["language"],
            data["seed"],
            tiles,
            tuple(data["themes"]),
            tuple(data["paper_mm"]),
        )

    def to_json(self) -> dict[str, object]:
        return {"format": FORMAT, **asdict(self), "rules": self.rules.to_json()}


@dataclass(frozen=True)
class Theme:
    text: str
    drawn: bool = False  # by the referee, unasked: it is no change for `undo` to take back


@dataclass(frozen=True)
class Play:
    move: Move
    new_tiles: Mapping[str, str] = field(default_factory=dict)  # from no deck: id to label


@dataclass(frozen=True)
class Fix:
    number: int
    move: Move
    new_tiles: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Swap:
    old: str
    new: str
    new_tiles: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Undo:
    pass


Entry = Theme | Play | Fix | Swap | Undo


def entry_to_json(entry: Entry) -> dict[str, object]:
    data: dict[str, object]
    match entry:
        case Theme():
            return {"drawn" if entry.drawn else "theme": entry.text}
        case Undo():
            return {"undo": True}
        case Play():
            data = {"move": _move_to_json(entry.move)}
        case Fix():
            data = {"fix": {"number": entry.number, "move": _move_to_json(entry.move)}}
        case Swap():
            data = {"swap": {"old": entry.old, "new": entry.new}}
    return data | ({"new_tiles": dict(entry.new_tiles)} if entry.new_tiles else {})


def entry_from_json(data: Mapping[str, Any]) -> Entry:
    """`data` has matched the schema."""
    new_tiles = data.get("new_tiles", {})
    match data:
        case {"drawn": text} | {"theme": text}:
            return Theme(text, "drawn" in data)
        case {"move": move}:
            return Play(_move_from_json(move), new_tiles)
        case {"fix": fix}:
            return Fix(int(fix["number"]), _move_from_json(fix["move"]), new_tiles)
        case {"swap": swap}:
            return Swap(swap["old"], swap["new"], new_tiles)
    return Undo()


def _move_to_json(move: Move) -> dict[str, object]:
    return {type(move).__name__.lower(): asdict(move)}


def _move_from_json(data: Mapping[str, Any]) -> Move:
    ((kind, facts),) = data.items()
    return _MOVES[kind](**facts)
