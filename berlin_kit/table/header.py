"""The first line of a saved game: all that the game needs of its decks, so that it opens after they have gone."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Literal

from berlin_kit.decks import GAME, DeckEntry, Kit
from berlin_kit.engine import Rules
from berlin_kit.texts import Words, bare_words, spoken

FORMAT = 3
# Refereed at a real table; played by bots alone; or dealt by the program.
GameKind = Literal["table", "demo", "play"]
_BOT_NAMES = ("Fritz", "Greta", "Otto", "Lotte", "Emil", "Marlene", "Kurt", "Nina", "Paul", "Rosa")


@dataclass(frozen=True)
class Named:
    """A tile, a theme or a player, with all that it may be called."""

    id: str  # empty for a theme of format 1
    label: str  # as this table shows it
    aliases: Sequence[str] = ()
    texts: Mapping[str, str] = field(default_factory=dict)  # by language
    picture: Mapping[str, str] = field(default_factory=dict)  # see `thumbnails`

    @staticmethod
    def of(entry: DeckEntry, language: str) -> "Named":
        texts = entry.text.by_language if entry.text else {}
        return Named.from_json({"id": entry.id, "label": entry.shown(language), "texts": texts})

    @staticmethod
    def from_json(data: Mapping[str, Any] | str) -> "Named":
        if isinstance(data, str):
            return Named("", data)
        texts = data.get("texts", {})
        aliases = data.get("aliases") or [
            text for text in dict.fromkeys(texts.values()) if text != data["label"]
        ]
        return Named(data["id"], data["label"], tuple(aliases), texts, data.get("picture", {}))

    def shown(self, language: str | None) -> str:
        return self.texts.get(language or "", self.label)

    def to_json(self) -> dict[str, object]:
        optional = {"texts": dict(self.texts), "picture": dict(self.picture)}
        return {"id": self.id, "label": self.label} | {key: each for key, each in optional.items() if each}


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


@dataclass(frozen=True)
class Header:
    kind: GameKind
    players: tuple[str, ...]
    rules: Rules
    language: str
    seed: int
    tiles: tuple[Named, ...]
    themes: tuple[Named, ...]
    paper_mm: tuple[float, float] = (210, 297)  # for the results, which may be printed on another day
    bots: Mapping[str, str] = field(default_factory=dict)  # each bot's kind, by its name
    decks: Sequence[Mapping[str, str | None]] = ()  # each one's name and version
    played_before: Mapping[str, int] = field(default_factory=dict)  # rounds of earlier games, by theme
    second_language: str | None = None
    box_language: str | None = None  # of all but the cards, where theirs was chosen apart and so is fixed
    title: str = GAME
    variant: str = ""  # its name
    colour: str | None = None
    emblem: Mapping[str, str] = field(default_factory=dict)  # kept like a tile's picture
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    at: str = field(default_factory=now)
    format: int = FORMAT

    @staticmethod
    def of(
        kind: GameKind, kit: Kit, players: Sequence[str], rules: Rules, seed: int, **more: Any
    ) -> "Header":
        tiles, themes = (
            tuple(Named.of(each, kit.language) for each in part) for part in (kit.tiles, kit.themes)
        )
        abouts = {deck.about.file: deck.about for deck in (*kit.tile_decks, *kit.theme_decks)}.values()
        decks = [{"name": about.name.shown(), "version": about.version} for about in abouts]
        resolved = rules.for_players(len(players))
        more |= {
            "decks": decks,
            "box_language": kit.box_language,
            "title": kit.title,
            "colour": kit.look.colour,
        }
        return Header(kind, tuple(players), resolved, kit.language, seed, tiles, themes, **more)

    @property
    def words(self) -> Words:
        return Words(spoken(self.box_language or self.language))

    @cached_property
    def theme_texts(self) -> tuple[str, ...]:
        return tuple(theme.label for theme in self.themes)

    @cached_property
    def _themes_by_text(self) -> dict[str, Named]:
        return {theme.label: theme for theme in reversed(self.themes)}

    def theme_named(self, text: str) -> Named:
        return self._themes_by_text.get(text) or Named("", text)

    def theme_meant(self, typed: str) -> str:
        """The deck's theme, if `typed` differs from it only in capitals, accents or punctuation, or is its text in
        another language. Else it is a theme of the table's own."""
        for fold in str, str.casefold, bare_words:
            for theme in self.themes:
                if fold(typed) in map(fold, (theme.label, *theme.aliases)):
                    return theme.label
        return typed

    @cached_property
    def distinct_labels(self) -> dict[str, str]:
        """For the tiles that share their label: that label with what another language calls each."""
        counts = Counter(tile.label for tile in self.tiles)
        shared = (tile for tile in self.tiles if counts[tile.label] > 1)
        return {tile.id: f"{tile.label} ({', '.join(tile.aliases) or tile.id})" for tile in shared}

    @property
    def has_dealer(self) -> bool:
        """Format 1 kept no deals."""
        return self.kind != "table" and self.format > 1

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Header":
        """`data` has matched the schema."""
        values: dict[str, Any] = {"id": "", "at": "", **data, "rules": Rules(**data["rules"])}
        values |= {key: tuple(map(Named.from_json, data[key])) for key in ("tiles", "themes")}
        values |= {key: tuple(data[key]) for key in ("players", "paper_mm")}
        return Header(**values)

    def to_json(self) -> dict[str, object]:
        return {
            "format": self.format,
            "id": self.id,
            "at": self.at,
            "kind": self.kind,
            "players": self.players,
            "bots": dict(self.bots),
            "rules": self.rules.to_json(),
            "language": self.language,
            "second_language": self.second_language,
            "box_language": self.box_language,
            "title": self.title,
            "variant": self.variant,
            "colour": self.colour,
            "emblem": dict(self.emblem),
            "seed": self.seed,
            "paper_mm": self.paper_mm,
            "decks": self.decks,
            "tiles": [tile.to_json() for tile in self.tiles],
            "themes": [theme.to_json() for theme in self.themes],
            "played_before": dict(self.played_before),
        }


def bot_names(count: int, taken: Sequence[str] = ()) -> list[str]:
    return [name for name in _BOT_NAMES if name.casefold() not in map(str.casefold, taken)][:count]
