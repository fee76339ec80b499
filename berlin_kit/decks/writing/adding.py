"""Adds photos, lists, spreadsheets and other decks to a YAML deck."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from berlin_kit.decks.deck import Deck, DeckEntry, Text, Theme
from berlin_kit.decks.lookup import decks_at_top, find
from berlin_kit.decks.reader import DECK_ENDINGS, YAML_ENDINGS, read
from berlin_kit.decks.writing.additions import Additions
from berlin_kit.decks.writing.deck_file import DeckFile
from berlin_kit.decks.writing.photos import Photo, not_photos, photos_in
from berlin_kit.problems import Place, Refused, error
from berlin_kit.progress import Progress, no_progress
from berlin_kit.resources import CONTENT
from berlin_kit.texts import Phrase, spoken

# What the copy of a card no longer shows, so that this is the last chance to say it.
DOUBTS_OF_READING = (
    *("unsure-encoding", "garbled-text", "cut-at-hash", "hash-in-text"),
    *("lines-joined", "hidden-rows", "unknown-column"),
)


def add_to_deck(
    name: str,
    sources: Sequence[str],
    *,
    as_tiles: bool = False,
    language: str | None = None,
    allow_paths: Sequence[Path] = (),
    progress: Progress = no_progress,
) -> tuple[Path, Additions, list[Phrase]]:
    """All of it, or nothing. `language` is that of the words in a deck that states none."""
    path = (decks_at_top(Path(name)) if os.path.isdir(name) else []) or find(name, "decks")
    file = DeckFile(path[0], allow_paths)
    if file.path.suffix.lower() not in YAML_ENDINGS or file.path.is_relative_to(CONTENT):
        raise Refused(error("not-editable", Place(name), name=name))
    with file.held():
        return _add(file, sources, as_tiles, language, allow_paths, progress)


def _add(
    file: DeckFile,
    sources: Sequence[str],
    as_tiles: bool,
    language: str | None,
    allow_paths: Sequence[Path],
    progress: Progress,
) -> tuple[Path, Additions, list[Phrase]]:
    version = file.version()
    if version.errors:
        raise Refused(*version.errors)
    revision, notes = file.revision(version), []
    additions = Additions(deck := revision.deck)
    for source in sources:
        if os.path.isdir(source):
            photos, others = photos_in(Path(source))
            if not photos:
                raise Refused(error("no-photos", Place(source)))
            additions.add_photos(photos, progress)
            notes += not_photos(others)
        elif os.path.isfile(source) and Path(source).suffix.lower() not in (*DECK_ENDINGS, ".txt", ".json"):
            additions.add_photos([Photo(Path(source), Path(source).name)])
        else:
            reading = read(find(source, "decks")[0], deck.language, allow_paths, progress)
            if not reading.deck:
                raise Refused(
                    *[error("variant-as-deck", Place(source), name=source)]
                    if reading.variant
                    else reading.problems
                )
            notes += reading.notes
            additions.warnings += [each for each in reading.problems if each.code in DOUBTS_OF_READING]
            if as_tiles and source.lower().endswith(".txt") and not reading.deck.tiles:
                search_in = deck.language if deck.states_language else spoken(language)
                additions.add_words([theme.shown() for theme in reading.deck.themes], search_in)
            else:
                additions.add_entries(in_language_of(deck, reading.deck))
    if additions.warnings and not (additions.tiles or additions.themes or additions.skipped):
        raise Refused(*additions.warnings, error("nothing-to-add", Place(str(file.path))))
    revision.add(additions)
    return file.path, additions, [*notes, *additions.skipped, *file.save(version, revision).notes]


def in_language_of(deck: Deck, source: Deck) -> list[DeckEntry]:
    """Where either deck states no language, the source's plain texts are taken to be in the deck's."""
    entries = list(source.entries)
    if deck.states_language and source.states_language:
        return entries
    for index, entry in enumerate(entries):
        if entry.text and list(entry.text.by_language) == [source.language]:
            text = Text({deck.language: entry.text.shown()}, {deck.language: entry.text.printed()})
            entries[index] = (
                replace(entry, text=text) if isinstance(entry, Theme) else replace(entry, label=text)
            )
    return entries
