"""Starts a deck in a folder: from a small example, as a copy of another deck, or from what the importer brings."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from berlin_kit.artwork import find_emoji
from berlin_kit.decks.deck import About, Deck, Text, Theme, Tile, slug
from berlin_kit.decks.importing.additions import Doubt, Import
from berlin_kit.decks.importing.importer import ImportOptions, Source, as_file, decks_in, imported
from berlin_kit.decks.importing.photo_folders import Photo
from berlin_kit.decks.reader import YAML_ENDINGS, read
from berlin_kit.decks.schema_text import schema_text
from berlin_kit.decks.sending.opening import stage_copy
from berlin_kit.decks.writing.deck_file import DeckFile, Version, sound_deck
from berlin_kit.decks.writing.outline import DECK
from berlin_kit.decks.writing.photos import PhotoCopies
from berlin_kit.decks.writing.values import VALUE
from berlin_kit.decks.writing.whole_file import SCHEMA_FILE, as_workbook, as_yaml
from berlin_kit.files import Batch, shell_word
from berlin_kit.problems import Place, Problem, Refused, error, warning
from berlin_kit.progress import Progress, no_progress
from berlin_kit.resources import CONTENT, TEMPLATES
from berlin_kit.texts import UNPRINTABLE, Phrase, Words, printable, spoken, tidied

_EXAMPLE_EMOJI = ("🎂", "🐙", "🎻", "🚲", "🌵", "🧦")
_SCHEMA_LINE = f"# yaml-language-server: $schema=./{SCHEMA_FILE}\n"


@dataclass
class NewDeck:
    written: list[Path] = field(default_factory=list)  # what there is to edit
    warnings: list[Problem] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)


def empty_text(path: Path, language: str, name: str | None = None) -> bytes:
    """A deck with no cards. Without a `name`, it is named after its folder."""
    text = as_yaml(_empty_deck(path.parent, language, name), {}, Words(spoken(language)))
    head, _, rest = text.partition("\nformat:")
    own_name = shell_word(printable(path.with_suffix(".yaml").name))
    return f"{head.replace('deck.yaml', own_name)}\nformat:{rest}".encode()


def new_deck(
    path: Path,
    source: str | Path | Photo | None,
    options: ImportOptions,
    *,
    templates: bool = False,
    progress: Progress = no_progress,
) -> NewDeck:
    """`path` is the YAML file or the workbook to write. All is written or nothing, and nothing is overwritten."""
    folder, made = path.parent, NewDeck()
    has_deck = any((folder / each).exists() for each in ("deck.yaml", "deck.xlsx"))
    with DeckFile(path).held(), Batch(folder) as batch:
        if templates:
            for each in sorted(filter(Path.is_file, TEMPLATES.iterdir())):
                _write_new(batch, f"templates/{each.name}", each.read_bytes())
        if source or not (templates and has_deck):
            if os.path.lexists(path):
                raise Refused(error("already-exists", Place(str(path))))
            start = _start_workbook if path.suffix == ".xlsx" else _start_yaml
            start(batch, path, as_file(source) if source else None, options, made, progress)
            made.written.append(path)
    made.written += [folder / "templates"] if templates else []
    return made


def _start_yaml(
    batch: Batch, path: Path, source: Photo | None, options: ImportOptions, made: NewDeck, progress: Progress
) -> None:
    language = options.language or options.user_language or spoken()
    words, sources = Words(spoken(options.user_language)), [source] if source else []
    documents = _documents(source) if source else []
    if documents and (first := documents[0]).suffix.lower() in YAML_ENDINGS:
        text = stage_copy(batch, path, first, options.allow_paths, made.warnings, made.notes)
        if first.is_relative_to(CONTENT):  # its cover must not be signed by us, nor bear our number
            text = _SCHEMA_LINE.encode() + re.sub(rb"(?m)^(author|version): .*\n", b"", text)
        sources = [Photo(each, each.name) for each in documents[1:]]
    elif source:
        name = Path(source.name).stem if not source.path.is_dir() else None
        text = _SCHEMA_LINE.encode() + empty_text(path, language, name)
    else:
        text = (_SCHEMA_LINE + as_yaml(_example(path.parent, words), {}, words)).encode()
    if SCHEMA_FILE.encode() in text[:200] and not os.path.lexists(path.with_name(SCHEMA_FILE)):
        batch.write(SCHEMA_FILE, schema_text("deck", words.language).encode())
    if not sources:
        _write_new(batch, path.name, text)
        return
    batch.apply()  # the deck's checks look at its pictures
    file = DeckFile(path, options.allow_paths, if_missing=text)
    before = file.version()
    result = _imported(before, sources, options, made, progress)
    if (saved := file.save(before, result.edit)).version is before:
        _write_new(batch, path.name, text)
    made.warnings += [
        each for each in saved.version.reading.problems if not each.code.startswith("no-picture")
    ]


def _start_workbook(
    batch: Batch, path: Path, source: Photo | None, options: ImportOptions, made: NewDeck, progress: Progress
) -> None:
    deck = _example(path.parent, Words(spoken(options.user_language)))
    copies, images = PhotoCopies(path.parent), {}
    if source:
        language = options.language or options.user_language or spoken()
        empty = DeckFile(path, options.allow_paths).version(empty_text(path, language))
        edit = _imported(empty, [source], options, made, progress).edit
        items = edit.items("added")
        deck = replace(
            deck,
            language=next((each.values[VALUE] for each in edit.items("changed", DECK)), language),
            tiles=tuple(each.entry for each in items if isinstance(each.entry, Tile)),
            themes=tuple(each.entry for each in items if isinstance(each.entry, Theme)),
        )
        images = {each.photo.path: copies.name_for(each.photo) for each in items if each.photo}
        for original in _documents(source):
            if original.suffix.lower() in YAML_ENDINGS and _says_more_than_cards(original, options):
                made.warnings.append(warning("credits-dropped", Place(str(path))))
    copies.stage(batch)
    _write_new(batch, path.name, as_workbook(deck, images))


def _documents(source: Photo) -> list[Path]:
    return decks_in(source.path) if source.path.is_dir() else [source.path]


def _says_more_than_cards(path: Path, options: ImportOptions) -> bool:
    deck = sound_deck(read(path, None, options.allow_paths))
    return bool(deck.about.author or deck.about.license or deck.rules or deck.bases or deck.look)


def _imported(
    before: Version, sources: Sequence[Source], options: ImportOptions, made: NewDeck, progress: Progress
) -> Import:
    result = imported(before, sources, options, progress)
    if not result.edit.changes and not before.outline.deck.entries:
        place = sources[0].place if isinstance(sources[0], Photo) else None
        raise Refused(*result.warnings, error("no-photos", place))
    made.warnings += result.warnings
    made.notes += result.notes
    made.doubts += result.doubts
    return result


def _write_new(batch: Batch, name: str, content: bytes) -> None:
    if os.path.lexists(batch.folder / name):
        raise Refused(error("already-exists", Place(str(batch.folder / name))))
    batch.write(name, content)


def _empty_deck(folder: Path, language: str, name: str | None = None) -> Deck:
    title = tidied(UNPRINTABLE.sub("", name if name and name != "deck" else folder.resolve().name)) or "deck"
    return Deck(About("deck.yaml", Text({language: title}), states_name=True), language, True, (), ())


def _example(folder: Path, words: Words) -> Deck:
    labels, prompts = (words(f"starter.{each}").split(" | ") for each in ("labels", "themes"))
    tiles = (
        Tile(slug(label), Text({words.language: label}), find_emoji(emoji, words.language))
        for label, emoji in zip(labels, _EXAMPLE_EMOJI, strict=True)
    )
    themes = (Theme(slug(prompt), Text({words.language: prompt})) for prompt in prompts)
    return replace(_empty_deck(folder, words.language), tiles=tuple(tiles), themes=tuple(themes))
