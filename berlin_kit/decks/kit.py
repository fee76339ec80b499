"""Several decks combined into the tiles and themes of one game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from berlin_kit.artwork import DEFAULT_THEME_MM, TileFace
from berlin_kit.decks.checks.warnings import SIZE_CODES, legibility, missing_translations
from berlin_kit.decks.combining import check_tags, combined, in_top_up_order, tagged
from berlin_kit.decks.deck import Deck, Theme, Tile
from berlin_kit.decks.lookup import built_in, find
from berlin_kit.decks.reader import Reading, check_language, read
from berlin_kit.engine import Rules, tiles_needed
from berlin_kit.problems import Place, Problem, Refused, error, has_errors
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import AnyOf, Phrase, Words, base_language, spoken, tiles_and_themes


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
    rules: Mapping[str, object] = field(default_factory=dict)  # the options of the first deck that has some
    own_decks: tuple[Deck, ...] = ()  # those that it is named after: not one that only lends its tiles
    reserve: Deck | None = None  # what `topped_up` may take, in the order in which it would

    @property
    def words(self) -> Words:
        """The product's own words to go with it."""
        return Words(spoken(self.language))

    @property
    def name(self) -> str:
        return " + ".join(deck.about.name.shown(self.language) for deck in self.tile_decks)

    @property
    def own_name(self) -> str:
        return " + ".join(deck.about.name.shown(self.language) for deck in self.own_decks)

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


def load_decks(
    *decks: str | Path,
    themes: str | Path | None = None,
    language: str | None = None,
    tags: str | Iterable[str] = (),
    without: str | Iterable[str] = (),
    allow_paths: Iterable[str | Path] = (),
    progress: Progress = no_progress,
) -> Kit:
    """Reads and combines decks, given as files, folders or built-in names. With none, it is `classic`.

    Raises `Refused`, with every problem of every file, if any has an error.
    """
    reader = KitReader(language, allow_paths, progress)
    return reader.kit(decks, themes, _listed(tags), _listed(without))


def _listed(tags: str | Iterable[str]) -> list[str]:
    return [tags] if isinstance(tags, str) else list(tags)


class KitReader:
    """Reads one kit. Afterwards, even if it was refused, `files` has all that the result depends on."""

    def __init__(
        self,
        language: str | None = None,
        allow_paths: Iterable[str | Path] = (),
        progress: Progress = no_progress,
    ) -> None:
        self._language = language and base_language(language)
        self._allowed = [Path(path) for path in allow_paths]
        self._progress = progress
        self._problems: list[Problem] = []
        self._notes: list[Phrase] = []
        self._readings: dict[Path, Reading] = {}

    @property
    def files(self) -> set[Path]:
        return {path for each in self._readings.values() for path in (each.path, *each.looked_for)}

    def kit(
        self,
        decks: Sequence[str | Path],
        themes: str | Path | None,
        tags: Sequence[str],
        without: Sequence[str],
        top_up: str | Path | None = None,
    ) -> Kit:
        named, for_themes = self._decks(decks or ["classic"]), self._decks([themes] if themes else [])
        for_top_up = self._decks([top_up] if top_up else [])
        if has_errors(self._problems):
            raise Refused(*self._problems)
        check_language(self._language, named + for_themes)
        stated = next((deck.language for deck in named + for_themes if deck.states_language), None)
        language = self._language or stated or spoken()
        if themes and not any(deck.themes for deck in for_themes):
            raise Refused(error("no-themes", Place(str(themes))))
        own_tile_decks = [deck for deck in named if deck.tiles]
        tile_decks = own_tile_decks
        if not tile_decks and not any(deck.tiles for deck in for_top_up):
            tile_decks = self._classic("note.classic-tiles")
        theme_decks = [deck for deck in for_themes or named if deck.themes]
        if not theme_decks and not any(deck.themes for deck in for_top_up):
            theme_decks = self._classic("note.classic-themes")
        all_tiles = combined(
            [(deck, deck.tiles) for deck in tile_decks], language, self._notes, "note.shared-tiles"
        )
        all_themes = combined(
            [(deck, deck.themes) for deck in theme_decks], language, self._notes, "note.shared-themes"
        )
        check_tags(
            [*all_tiles, *all_themes, *(each for deck in for_top_up for each in deck.entries)],
            tags,
            without,
            self._problems,
        )
        tiles, kept_themes = tagged(all_tiles, tags, without), tagged(all_themes, tags, without)
        reserve = None
        if for_top_up:
            spare_tiles = tagged([tile for deck in for_top_up for tile in deck.tiles], tags, without)
            spare_themes = tagged([theme for deck in for_top_up for theme in deck.themes], tags, without)
            reserve = replace(
                for_top_up[0],
                tiles=in_top_up_order(spare_tiles, all_tiles, language),
                themes=in_top_up_order(spare_themes, all_themes, language),
            )
        for section, kept in ("tiles", tiles), ("themes", kept_themes):
            if not kept and not (reserve and reserve.sections[section]):
                raise Refused(error("nothing-left", section=Phrase(f"section.{section}")))
        warnings = [problem for problem in self._problems if problem.code != "missing-translation"]
        for deck in {deck.about.file: deck for deck in tile_decks + theme_decks}.values():
            warnings += missing_translations(deck, language)
        return Kit(
            tiles,
            kept_themes,
            language,
            tuple(tile_decks),
            tuple(theme_decks),
            tuple(warnings),
            tuple(self._notes),
            next((deck.rules for deck in named + for_themes if deck.rules), {}),
            tuple(own_tile_decks or theme_decks),
            reserve,
        )

    def only(self, names: Iterable[str | Path]) -> list[Deck]:
        """Just these decks, with nothing added to make up a game."""
        decks = self._decks(names)
        if has_errors(self._problems):
            raise Refused(*self._problems)
        return decks

    def _decks(self, names: Iterable[str | Path]) -> list[Deck]:
        decks: dict[Path, Deck] = {}
        for name in names:
            try:
                readings = [self._read(path) for path in find(name, "decks")]
            except Refused as refusal:
                self._problems += refusal.problems
                continue
            decks |= {reading.path: reading.deck for reading in readings if reading.deck}
            if all(reading.variant for reading in readings):
                self._problems.append(error("variant-as-deck", Place(str(name)), name=name))
            else:
                self._notes += [
                    Phrase("note.variant-unused", file=each.path) for each in readings if each.variant
                ]
        return list(decks.values())

    def _classic(self, note: str) -> list[Deck]:
        self._notes.append(Phrase(note))
        return self._decks([built_in("decks")["classic"]])

    def _read(self, path: Path) -> Reading:
        if path not in self._readings:
            reading = self._readings[path] = read(path, self._language, self._allowed, self._progress)
            self._problems += reading.problems
            self._notes += reading.notes
        return self._readings[path]
