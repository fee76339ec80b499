"""What all the games add up to, for each theme and each tile."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import fmean

from berlin_kit.decks import Deck, Text, Tile
from berlin_kit.review.playtest import Cards, PlayedRound, Playtest
from berlin_kit.table import Named, tile_of
from berlin_kit.texts import bare_words


@dataclass(eq=False)
class ThemeFigures:
    id: str | None
    text: Text
    decks: frozenset[str] = frozenset()
    is_named: bool = False  # it is in a deck that the user named, with this wording
    earlier_wording_of: "ThemeFigures | None" = None
    played: int = 0
    passed: int = 0
    round_votes: list[tuple[int, ...]] = field(default_factory=list)  # of each round that had some
    notes: list[str] = field(default_factory=list)

    @property
    def votes(self) -> list[int]:
        return [vote for each in self.round_votes for vote in each]

    @property
    def rating(self) -> float | None:
        return fmean(self.votes) if self.round_votes else None

    @property
    def shown(self) -> int:
        return self.played + self.passed

    @property
    def is_tried(self) -> bool:
        """A round that was abandoned has left its votes and notes."""
        return bool(self.shown or self.round_votes or self.notes)


@dataclass(eq=False)
class TileFigures:
    id: str
    text: Text
    source: Tile | tuple[Named, Path]  # a named deck's, or else a game's with that game's folder
    traits: frozenset[str]  # what tells it from another deck's tile of the same id
    laid: int = 0
    picked: int = 0
    held: int = 0
    slot_sum: int = 0
    revealed: int = 0  # rounds in which its last slot is known
    offered: int = 0  # rounds in which it is known whether a person who could have had it did
    taken: int = 0  # those in which one did
    expected: float = 0  # how many of those chance would give
    notes: list[str] = field(default_factory=list)

    @property
    def is_tried(self) -> bool:
        return bool(self.laid or self.held or self.notes)

    @property
    def is_named(self) -> bool:
        return isinstance(self.source, Tile)

    @property
    def mean_slot(self) -> float | None:
        return self.slot_sum / self.revealed if self.revealed else None

    def tile(self, language: str) -> Tile:
        return (
            self.source
            if isinstance(self.source, Tile)
            else tile_of(self.source[0], language, self.source[1])
        )


class ThemeTally:
    """A theme is one row in every language. A named deck's theme has only the games of its present wording."""

    def __init__(self, decks: Sequence[Deck]) -> None:
        self.rows: list[ThemeFigures] = []
        self._by_id: dict[str, list[ThemeFigures]] = defaultdict(list)
        self._by_text: dict[str, ThemeFigures] = {}
        for deck in decks:
            for theme in deck.themes:
                if theme.shown() not in self._by_text or self._by_text[theme.shown()].id != theme.id:
                    self._add(ThemeFigures(theme.id, theme.text, _name_of(deck), is_named=True))

    def count(self, games: Sequence[Playtest]) -> None:
        rows: dict[int, dict[str, ThemeFigures]] = {}  # for each game's cards, by any of a theme's texts
        for game in sorted(games, key=lambda game: not game.id):  # format 1 can only be matched by text
            if id(game.cards) not in rows:
                rows[id(game.cards)] = self._rows_of(game.cards, game.language)
            row_of = partial(self._row_of_text, rows[id(game.cards)], game)
            for text in game.passed:
                row_of(text).passed += 1
            for played in game.rounds:
                row_of(played.theme).played += 1
            for text, votes in game.votes:
                row_of(text).round_votes.append(votes)
            for text, note in game.notes:
                row_of(text).notes.append(note)

    def _row_of_text(self, known: dict[str, ThemeFigures], game: Playtest, text: str) -> ThemeFigures:
        """Formats 1 and 2 have a theme as it was typed from its card, perhaps without its punctuation."""
        row = known.get(text) or known.get(bare_words(text))
        return row or self._row(Named("", text), game.cards, game.language)

    def _rows_of(self, cards: Cards, language: str) -> dict[str, ThemeFigures]:
        rows = [(theme, self._row(theme, cards, language)) for theme in cards.themes]
        by_alias = {text: row for theme, row in rows for text in theme.aliases}
        by_words = {bare_words(theme.label): row for theme, row in rows}
        return by_words | by_alias | {theme.label: row for theme, row in rows}

    def _row(self, theme: Named, cards: Cards, language: str) -> ThemeFigures:
        namesakes, text = self._by_id[theme.id], Text(theme.texts or {language: theme.label})
        if same := next((row for row in namesakes if theme.label in row.text.by_language.values()), None):
            return same
        if same := self._by_text.get(theme.label):
            return same
        if theme.id.isdecimal():  # any spreadsheet may number its rows
            namesakes = [row for row in namesakes if row.decks & cards.decks]
        if present := next((row for row in namesakes if row.is_named), None):
            return self._add(ThemeFigures(None, text, earlier_wording_of=present))
        for row in namesakes:  # another deck may use the same id for another theme
            if row.decks & cards.decks or set(text.by_language.values()) & set(row.text.by_language.values()):
                return row
        return self._add(ThemeFigures(theme.id or None, text, cards.decks))

    def _add(self, row: ThemeFigures) -> ThemeFigures:
        self.rows.append(row)
        if row.id:
            self._by_id[row.id].append(row)
        for text in row.text.by_language.values():
            self._by_text.setdefault(text, row)
        return row


class TileTally:
    """Tiles of one id are one row if they share a label or a picture; or else a deck, in which one was reworked."""

    def __init__(self, decks: Sequence[Deck]) -> None:
        self.rows: list[TileFigures] = []
        self._by_id: dict[str, list[TileFigures]] = defaultdict(list)
        for deck in decks:
            for tile in deck.tiles:
                text = tile.label or Text({deck.language: tile.id})
                traits = _traits(tile.id, text, tile.picture.digest if tile.picture else "", _name_of(deck))
                self._row(TileFigures(tile.id, text, tile, traits), may_be_reworked=False)

    def count(self, games: Sequence[Playtest]) -> None:
        rows: dict[int, dict[str, TileFigures]] = {}
        for game in games:
            if id(game.cards) not in rows:
                rows[id(game.cards)] = self._rows_of(game.cards.tiles, game)
            known = rows[id(game.cards)] | self._rows_of(game.new_tiles, game)
            for tile, note in game.tile_notes:
                (known.get(tile) or self._rows_of([Named(tile, tile)], game)[tile]).notes.append(note)
            for played in game.rounds:
                unknown = [Named(tile, tile) for tile in sorted(played.laid - known.keys())]
                _count_round(played, known | self._rows_of(unknown, game) if unknown else known)

    def _rows_of(self, tiles: Sequence[Named], game: Playtest) -> dict[str, TileFigures]:
        rows = {}
        for tile in tiles:
            text = Text(tile.texts or {game.language: tile.label})
            traits = _traits(tile.id, text, tile.picture.get("digest", ""), game.cards.decks)
            rows[tile.id] = self._row(TileFigures(tile.id, text, (tile, game.path.parent), traits))
        return rows

    def _row(self, new: TileFigures, *, may_be_reworked: bool = True) -> TileFigures:
        # A tile whose id another deck had too was given a number, as in `1-2`.
        namesakes = self._by_id[stem := re.sub(r"(?<=.)-\d+$", "", new.id)]
        for row in namesakes:
            shared = {trait.partition(" ")[0] for trait in row.traits & new.traits}
            if "label" in shared or ("picture" in shared and row.id == new.id):
                return row
        for row in namesakes if may_be_reworked else ():
            # Format 1 kept neither decks nor pictures, and there the id must do.
            if row.id == new.id and (
                row.traits & new.traits or not _has_deck(row.traits) or not _has_deck(new.traits)
            ):
                return row
        self.rows.append(new)
        self._by_id[stem].append(new)
        return new


def _count_round(played: PlayedRound, rows: dict[str, TileFigures]) -> None:
    for tile in played.laid:
        rows[tile].laid += 1
    for tile in played.picked:
        rows[tile].picked += 1
    for tile in played.held or ():
        rows[tile].held += 1
    for tile, slot in played.slots.items():
        rows[tile].slot_sum += slot
        rows[tile].revealed += 1
    for tile, chance in played.chances.items():
        rows[tile].offered += 1
        rows[tile].expected += chance
        if tile in played.picked:
            rows[tile].taken += 1


def _traits(id: str, text: Text, digest: str, decks: frozenset[str]) -> frozenset[str]:
    labels = [f"label {each}" for each in text.by_language.values() if each != id or not digest]
    return frozenset(
        [*labels, *([f"picture {digest}"] if digest else []), *(f"deck {name}" for name in decks)]
    )


def _has_deck(traits: frozenset[str]) -> bool:
    return any(trait.startswith("deck ") for trait in traits)


def _name_of(deck: Deck) -> frozenset[str]:
    return frozenset([deck.about.name.shown()])
