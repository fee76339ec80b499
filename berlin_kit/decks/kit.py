"""The tiles and the themes of one game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from berlin_kit.artwork import DEFAULT_THEME_MM, Look, TileFace
from berlin_kit.decks.checks.warnings import SIZE_CODES, legibility, missing_translations
from berlin_kit.decks.deck import Deck, DeckEntry, Theme, Tile, first_look
from berlin_kit.engine import Rules, tiles_needed
from berlin_kit.problems import Problem, Refused, error
from berlin_kit.texts import AnyOf, Phrase, Words, spoken, tiles_and_themes

GAME = "Conexión Berlin"
_MOST_NAMES = 3  # in a title


@dataclass(frozen=True)
class DeckChoices:
    """Which cards are asked for. Each field is the command-line option of that name."""

    decks: tuple[str, ...] = ()
    themes: str | None = None
    tags: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    top_up: str | None = None
    language: str | None = None
    allow_paths: tuple[Path, ...] = ()
    card_language: str | None = None  # None: `language`


@dataclass(frozen=True)
class Kit:
    """What a game is played with. Show a tile or a theme with `entry.shown(kit.language)`."""

    tiles: tuple[Tile, ...]
    themes: tuple[Theme, ...]
    language: str
    tile_decks: tuple[Deck, ...]
    theme_decks: tuple[Deck, ...]
    warnings: tuple[Problem, ...] = ()
    notes: tuple[Phrase, ...] = ()
    rules: Mapping[str, object] = field(default_factory=dict)  # only the options that its decks set
    own_decks: tuple[Deck, ...] = ()  # those that it is named after: not one that only lends its tiles
    reserve: Deck | None = None  # what `topped_up` may take, in the order in which it would
    expansions: tuple[Deck, ...] = ()  # the decks that were named, if none of their bases was
    choices: DeckChoices = DeckChoices()
    named_decks: tuple[Deck, ...] = ()  # in the order in which they were asked for. Empty: `own_decks`
    box_language: str | None = None  # of all but the cards, where theirs was chosen apart

    @property
    def words(self) -> Words:
        """The product's own words to go with it."""
        return Words(spoken(self.box_language or self.language))

    @property
    def look(self) -> Look:
        """One for the whole box, so that all tiles keep one back."""
        return first_look(self.named_decks or self.own_decks)

    @property
    def title_decks(self) -> list[Deck]:
        """Those whose names and descriptions the box bears: the user's own, if there are any."""
        decks = self.named_decks or self.own_decks
        return [deck for deck in decks if not deck.is_built_in] or list(decks)

    @property
    def title(self) -> str:
        """What the box is called: by the names that its decks state, and else by the game's."""
        decks, language = self.title_decks, self.box_language or self.language
        names = list({deck.about.name.shown(language): None for deck in decks if deck.about.states_name})
        title = " + ".join(names if len(names) <= _MOST_NAMES else names[:1])
        return f"{GAME} · {title}" if title and decks[0].is_built_in else title or GAME

    @property
    def name(self) -> str:
        return " + ".join(
            deck.about.name.shown(self.language) for deck in self.tile_decks or self.theme_decks
        )

    @property
    def own_name(self) -> str:
        return " + ".join(deck.about.name.shown(self.language) for deck in self.own_decks)

    @property
    def sections(self) -> dict[str, tuple[DeckEntry, ...]]:
        return {"tiles": self.tiles, "themes": self.themes}

    def without_bases(self) -> "Kit":
        """Only the cards of its `expansions`, if it has some."""
        if not self.expansions:
            return self
        files = {deck.about.file for deck in self.expansions}
        return replace(
            self,
            tiles=tuple(each for each in self.tiles if each.place and each.place.file in files),
            themes=tuple(each for each in self.themes if each.place and each.place.file in files),
            tile_decks=tuple(deck for deck in self.tile_decks if deck.about.file in files),
            theme_decks=tuple(deck for deck in self.theme_decks if deck.about.file in files),
        )

    def topped_up(self, tiles: int, themes: int) -> "Kit":
        """With entries of the reserve, as far as it goes, until there are that many."""
        if self.reserve is None:
            return self
        more_tiles = self.reserve.tiles[: max(0, tiles - len(self.tiles))]
        more_themes = self.reserve.themes[: max(0, themes - len(self.themes))]
        cards = tiles_and_themes(len(more_tiles), len(more_themes))
        return replace(
            self,
            tiles=self.tiles + more_tiles,
            themes=self.themes + more_themes,
            tile_decks=(*self.tile_decks, self.reserve) if more_tiles else self.tile_decks,
            theme_decks=(*self.theme_decks, self.reserve) if more_themes else self.theme_decks,
            notes=(
                *self.notes,
                Phrase("note.topped-up", deck=self.reserve.about.name.shown(self.language), cards=cards),
            ),
            reserve=None,
        )

    def second_language_warnings(self, second: str | None) -> list[Problem]:
        """Refuses one that is the first language too, or that no text has."""
        decks = {deck.about.file: deck for deck in (*self.tile_decks, *self.theme_decks)}.values()
        if second is None:
            return []
        known = {language for deck in decks for text, _ in deck.texts() for language in text.by_language} - {
            self.language
        }
        if second not in known:
            hint = Phrase("hint.choose", names=AnyOf(sorted(known))) if known else None
            raise Refused(error("no-second-language", None, hint, language=second))
        return [problem for deck in decks for problem in missing_translations(deck, second, is_second=True)]

    def at_sizes(
        self, face: TileFace, theme_mm: tuple[float, float] | None, second: str | None = None
    ) -> "Kit":
        """With the warnings that hold at these sizes, in place of those for the usual ones."""
        if face == TileFace() and theme_mm is None:
            return self
        others = [problem for problem in self.warnings if problem.code not in SIZE_CODES]
        found = legibility(self.tiles, self.themes, face, theme_mm or DEFAULT_THEME_MM, self.language, second)
        return replace(self, warnings=(*others, *found, *self.second_language_warnings(second)))

    def check_enough(self, rules: Rules, players: int) -> None:
        """Refuses a table that could not play, for its rules or for too few tiles."""
        if shortage := self.shortage(rules, players):
            raise Refused(shortage)

    def shortage(self, rules: Rules, players: int) -> Problem | None:
        """The error of having too few tiles for this table, if it has."""
        needed, have = tiles_needed(rules, players), len(self.tiles)
        if have >= needed:
            return None
        has_classic = any(deck.about.file == "classic" for deck in self.tile_decks)
        hint = Phrase("hint.more-tiles") if has_classic else None
        return error(
            "too-few-tiles", None, hint, players=players, needed=needed, have=have, count=needed - have
        )
