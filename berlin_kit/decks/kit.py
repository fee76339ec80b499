"""Several decks combined into the tiles and themes of one game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from berlin_kit.artwork import DEFAULT_THEME_MM, TileFace
from berlin_kit.decks.checks.warnings import SIZE_CODES, legibility, missing_translations
from berlin_kit.decks.deck import Deck, Theme, Tile, numbered
from berlin_kit.decks.lookup import built_in, find
from berlin_kit.decks.reader import Reading, check_language, read
from berlin_kit.engine import Rules, tiles_needed
from berlin_kit.problems import Place, Problem, Refused, Severity, did_you_mean, error, has_errors, near
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import AllOf, Phrase, Words, base_language, first_few, folded, spoken

TileOrTheme = TypeVar("TileOrTheme", Tile, Theme)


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

    def at_sizes(self, face: TileFace, theme_mm: tuple[float, float] | None) -> "Kit":
        """With the warnings that hold at these sizes, in place of those for the usual ones."""
        if face == TileFace() and theme_mm is None:
            return self
        others = [problem for problem in self.warnings if problem.code not in SIZE_CODES]
        found = legibility(self.tiles, self.themes, face, theme_mm or DEFAULT_THEME_MM, self.language)
        return replace(self, warnings=(*others, *found))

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
    ) -> Kit:
        named, for_themes = self._decks(decks or ["classic"]), self._decks([themes] if themes else [])
        if has_errors(self._problems):
            raise Refused(*self._problems)
        check_language(self._language, named + for_themes)
        stated = next((deck.language for deck in named + for_themes if deck.states_language), None)
        language = self._language or stated or spoken()
        if themes and not any(deck.themes for deck in for_themes):
            raise Refused(error("no-themes", Place(str(themes))))
        own_tile_decks = [deck for deck in named if deck.tiles]
        tile_decks = own_tile_decks or self._classic("note.classic-tiles")
        theme_decks = [deck for deck in for_themes or named if deck.themes] or self._classic(
            "note.classic-themes"
        )
        all_tiles = _combined(
            [(deck, deck.tiles) for deck in tile_decks], language, self._notes, "note.shared-tiles"
        )
        all_themes = _combined(
            [(deck, deck.themes) for deck in theme_decks], language, self._notes, "note.shared-themes"
        )
        tiles, kept_themes = _by_tags(all_tiles, all_themes, list(tags), list(without), self._problems)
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
        )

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


def _combined(
    sources: list[tuple[Deck, tuple[TileOrTheme, ...]]], language: str, notes: list[Phrase], note: str
) -> list[TileOrTheme]:
    """Where decks share an id or a shown text, the one named first wins. Different photos are different tiles."""
    kept: list[TileOrTheme] = []
    for deck, entries in sources:
        ids, texts = {entry.id for entry in kept}, {entry.shown(language) for entry in kept}
        unlabelled = {digest for entry in kept if (digest := _unlabelled_picture(entry))}
        in_use, shared = ids | texts | {entry.id for entry in entries}, []
        for entry in entries:
            is_taken = entry.id in ids or entry.shown(language) in texts
            digest = _unlabelled_picture(entry)
            if is_taken and digest and digest not in unlabelled:  # its id is only a number or a camera's name
                kept.append(replace(entry, id=numbered(entry.id, in_use)))
                in_use.add(kept[-1].id)
            elif is_taken:
                shared.append(entry.shown(language))
            else:
                kept.append(entry)
        if shared:
            examples = first_few(shared)
            notes.append(Phrase(note, file=deck.about.file, count=len(shared), examples=examples))
    return kept


def _unlabelled_picture(entry: Tile | Theme) -> str | None:
    return entry.picture.digest if isinstance(entry, Tile) and entry.picture and not entry.label else None


def _by_tags(
    tiles: list[Tile], themes: list[Theme], tags: list[str], without: list[str], warnings: list[Problem]
) -> tuple[tuple[Tile, ...], tuple[Theme, ...]]:
    entries: list[Tile | Theme] = [*tiles, *themes]
    known = {folded(tag): tag for entry in entries for tag in entry.tags}
    for tag in tags + without:
        if folded(tag) not in known:
            meant = did_you_mean(near(tag, known.values()))
            hint = meant or (None if known else Phrase("hint.no-tags"))
            problem = error("unknown-tag", None, hint, tag=tag, known=AllOf(sorted(known.values())[:30]))
            # Leaving out what is not there does no harm, but a slip would let through what it should keep out.
            if meant or tag in tags:
                raise Refused(problem)
            warnings.append(replace(problem, severity=Severity.WARNING))
    kept_tiles, kept_themes = _tagged(tiles, tags, without), _tagged(themes, tags, without)
    if not kept_tiles or not kept_themes:
        raise Refused(
            error("nothing-left", section=Phrase("section.themes" if kept_tiles else "section.tiles"))
        )
    return kept_tiles, kept_themes


def _tagged(
    entries: list[TileOrTheme], tags: Sequence[str], without: Sequence[str]
) -> tuple[TileOrTheme, ...]:
    def carries(entry: TileOrTheme, wanted: Sequence[str]) -> bool:
        return any(folded(tag) == folded(each) for each in wanted for tag in entry.tags)

    chosen = [entry for entry in entries if carries(entry, tags)] or entries
    return tuple(entry for entry in chosen if not carries(entry, without))
