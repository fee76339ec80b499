"""Reads the decks that are asked for, and combines them into a `Kit`."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from berlin_kit.decks.built_in import built_in
from berlin_kit.decks.checks.warnings import missing_translations
from berlin_kit.decks.combining import combined, combined_rules, in_top_up_order
from berlin_kit.decks.deck import Deck, DeckEntry, with_bases
from berlin_kit.decks.folders import edited_copy
from berlin_kit.decks.kit import DeckChoices, Kit
from berlin_kit.decks.lookup import find
from berlin_kit.decks.reader import Reading, check_language, read
from berlin_kit.decks.tags import TagFilter
from berlin_kit.problems import Place, Problem, Refused, error, has_errors
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import Phrase, base_language, spoken


def load_decks(
    *decks: str | Path,
    themes: str | Path | None = None,
    language: str | None = None,
    card_language: str | None = None,
    tags: str | Iterable[str] = (),
    without: str | Iterable[str] = (),
    allow_paths: Iterable[str | Path] = (),
    progress: Progress = no_progress,
) -> Kit:
    """Reads and combines decks, given as files, folders or built-in names. With none, it is `classic`.

    Raises `Refused`, with every problem of every file, if any has an error.
    """
    choices = DeckChoices(
        decks=tuple(map(str, decks)),
        themes=str(themes) if themes else None,
        tags=_listed(tags),
        without=_listed(without),
        language=language and base_language(language),
        allow_paths=tuple(map(Path, allow_paths)),
        card_language=card_language and base_language(card_language),
    )
    return KitReader(choices, progress).kit()


def _listed(tags: str | Iterable[str]) -> tuple[str, ...]:
    return (tags,) if isinstance(tags, str) else tuple(tags)


class KitReader:
    """Reads one kit. Afterwards, even if it was refused, `files` has all that the result depends on."""

    def __init__(self, choices: DeckChoices, progress: Progress = no_progress) -> None:
        self._choices = choices
        self._progress = progress
        self._problems: list[Problem] = []
        self._notes: list[Phrase] = []
        self._readings: dict[str, Reading] = {}

    @property
    def files(self) -> set[Path]:
        return {path for each in self._readings.values() for path in (each.path, *each.looked_for)}

    def decks(self) -> list[Deck]:
        """Just those that are named, with their bases, and with nothing added to make up a game."""
        decks = self._decks(self._choices.decks)
        if has_errors(self._problems):
            raise Refused(*self._problems)
        return with_bases(decks)

    def kit(self, parts: Collection[str] = ()) -> Kit:
        """If "tiles" is the only one of the `parts` to print, the tags may leave no theme, and vice versa."""
        choices, notes = self._choices, self._notes
        named = self._decks(choices.decks or ["classic"])
        for_themes, for_top_up = (
            self._decks(filter(None, [name])) for name in (choices.themes, choices.top_up)
        )
        if has_errors(self._problems):
            raise Refused(*self._problems)
        # A deck that is named and is a base too has been read twice. The named one has the user's name for it.
        by_path = {deck.path: deck for deck in named}
        for base in (each for each in with_bases(named) if each.path not in by_path):
            if (copy := edited_copy(base.path)) in by_path:  # or the old cards would stand beside the edited
                by_path[base.path] = by_path[copy]
        found = (by_path.get(deck.path, deck) for deck in with_bases(named))
        played = list({deck.path: deck for deck in found}.values())
        box_language = self._language([*named, *played, *for_themes])
        language = choices.card_language or box_language
        if choices.themes and not any(deck.themes for deck in with_bases(for_themes)):
            raise Refused(error("no-themes", Place(choices.themes)))

        tile_decks = self._having("tiles", played, for_top_up)
        theme_decks = self._having("themes", with_bases(for_themes) or played, for_top_up)
        tiles = combined([(deck, deck.tiles) for deck in tile_decks], language, notes, "note.shared-tiles")
        themes = combined(
            [(deck, deck.themes) for deck in theme_decks], language, notes, "note.shared-themes"
        )
        spare_tiles = [tile for deck in with_bases(for_top_up) for tile in deck.tiles]
        spare_themes = [theme for deck in with_bases(for_top_up) for theme in deck.themes]
        everything: list[DeckEntry] = [*tiles, *themes, *spare_tiles, *spare_themes]
        by_tag = TagFilter.of(everything, choices.tags, choices.without, self._problems, notes)
        reserve = None
        if for_top_up:
            reserve = replace(
                for_top_up[0],
                tiles=in_top_up_order(by_tag.applied(spare_tiles), tiles, language),
                themes=in_top_up_order(by_tag.applied(spare_themes), themes, language),
            )

        warnings = [problem for problem in self._problems if problem.code != "missing-translation"]
        for deck in {deck.about.file: deck for deck in tile_decks + theme_decks}.values():
            warnings += missing_translations(deck, language)
        rules = combined_rules(named + for_themes, notes)
        expansions = named if all(deck.bases and deck.entries for deck in named) else []
        kit = Kit(
            by_tag.applied(tiles),
            by_tag.applied(themes),
            language,
            tuple(tile_decks),
            tuple(theme_decks),
            tuple(warnings),
            tuple(notes),
            rules,
            tuple([deck for deck in named if deck.tiles or deck.bases] or theme_decks),
            reserve,
            tuple(expansions),
            choices,
            (*named, *for_themes),
            box_language if choices.card_language else None,
        )
        for section, kept in kit.sections.items():
            is_needed = set(parts) != kit.sections.keys() - {section}
            if is_needed and not kept and not (reserve and reserve.sections[section]):
                raise Refused(error("nothing-left", section=Phrase(f"section.{section}")))
        return kit

    def _language(self, decks: Sequence[Deck]) -> str:
        for asked in self._choices.language, self._choices.card_language:
            check_language(asked, decks)
        stated = next((deck.language for deck in decks if deck.states_language), None)
        return self._choices.language or stated or spoken()

    def _having(self, section: str, decks: Sequence[Deck], for_top_up: Sequence[Deck]) -> list[Deck]:
        """The decks that have "tiles", or "themes". If none has, `classic` supplies those that suit children too."""
        found = [deck for deck in decks if deck.sections[section]]
        if found or any(deck.sections[section] for deck in with_bases(for_top_up)):
            return found
        self._notes.append(Phrase(f"note.classic-{section}"))
        (classic,) = self._decks([built_in("decks")["classic"]])
        if "adult" in self._choices.tags:
            return [classic]
        tiles = tuple(each for each in classic.tiles if "adult" not in each.tags)
        themes = tuple(each for each in classic.themes if "adult" not in each.tags)
        return [replace(classic, tiles=tiles, themes=themes)]

    def _decks(self, names: Iterable[str | Path]) -> list[Deck]:
        decks: dict[Path, Deck] = {}
        for name in names:
            try:
                readings = [self._read(path) for path in find(name, "decks", notes=self._notes)]
            except Refused as refusal:
                self._problems += refusal.problems
                continue
            decks |= {reading.deck.path: reading.deck for reading in readings if reading.deck}
            if all(reading.variant for reading in readings):
                self._problems.append(error("variant-as-deck", Place(str(name)), name=name))
            else:
                self._notes += [
                    Phrase("note.variant-unused", file=each.path) for each in readings if each.variant
                ]
        return list(decks.values())

    def _read(self, path: Path) -> Reading:
        if (real := os.path.realpath(path)) not in self._readings:
            language = self._choices.card_language or self._choices.language
            reading = read(path, language, self._choices.allow_paths, self._progress)
            self._readings[real] = reading
            self._problems += reading.problems
            self._notes += reading.notes
        return self._readings[real]
