"""Starts a deck in a folder: from a small example, another deck, or a folder of photos."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from berlin_kit.artwork import find_emoji
from berlin_kit.decks.deck import About, Deck, Text, Theme, Tile, slug
from berlin_kit.decks.lookup import find
from berlin_kit.decks.reader import read
from berlin_kit.decks.schema_text import schema_text
from berlin_kit.decks.writing.additions import Additions
from berlin_kit.decks.writing.photos import PhotoCopies, not_photos, photos_in
from berlin_kit.decks.writing.whole_file import SCHEMA_FILE, as_workbook, as_yaml
from berlin_kit.files import Batch
from berlin_kit.problems import Place, Problem, Refused, error, warning
from berlin_kit.resources import TEMPLATES
from berlin_kit.texts import UNPRINTABLE, Phrase, Words, spoken, tidied

_EXAMPLE_EMOJI = ("🎂", "🐙", "🎻", "🚲", "🌵", "🧦")


@dataclass
class NewDeck:
    written: list[Path] = field(default_factory=list)  # what there is to edit
    warnings: list[Problem] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)


def empty_deck(folder: Path, language: str) -> Deck:
    """Named after its folder."""
    title = Text({language: tidied(UNPRINTABLE.sub("", folder.resolve().name)) or "deck"})
    return Deck(About("deck.yaml", title), language, True, (), ())


def new_deck(
    folder: Path,
    source: str | None,
    language: str | None,
    allow_paths: list[Path],
    *,
    sheet: bool,
    templates: bool,
) -> NewDeck:
    """Nothing that exists is overwritten."""
    words, made, copies = Words(spoken(language)), NewDeck(), PhotoCopies(folder)
    name = "deck.xlsx" if sheet else "deck.yaml"
    files: dict[str, bytes] = {}
    has_deck = any((folder / each).exists() for each in ("deck.yaml", "deck.xlsx"))
    if source or not (templates and has_deck):
        empty = empty_deck(folder, language or words.language)
        deck = _from(source, empty, language, allow_paths, made) if source else _example(empty, words)
        if sheet and (deck.about.author or deck.about.license or deck.rules or deck.bases):
            made.warnings.append(warning("credits-dropped", Place(str(folder / name))))
        own = {
            tile.picture.path: tile.picture
            for tile in deck.tiles
            if tile.picture and tile.picture.kind != "emoji"
        }
        images = {path: copies.name_for(picture) for path, picture in own.items()}
        if sheet:
            files[name] = as_workbook(deck, images)
        else:
            files[name] = (
                f"# yaml-language-server: $schema=./{SCHEMA_FILE}\n{as_yaml(deck, images, words, folder)}".encode()
            )
            if not (folder / SCHEMA_FILE).exists():
                files[SCHEMA_FILE] = schema_text("deck", words.language).encode()
        made.written.append(folder / name)
    if templates:
        files |= {
            f"templates/{path.name}": path.read_bytes()
            for path in sorted(TEMPLATES.iterdir())
            if path.is_file()
        }
        made.written.append(folder / "templates")
    if taken := [folder / each for each in files if os.path.lexists(folder / each)]:
        raise Refused(error("already-exists", Place(str(taken[0]))))
    with Batch(folder) as batch:
        copies.stage(batch)
        for each, content in files.items():
            batch.write(each, content)
    return made


def _example(empty: Deck, words: Words) -> Deck:
    labels, prompts = (words(f"starter.{each}").split(" | ") for each in ("labels", "themes"))
    tiles = (
        Tile(slug(label), Text({words.language: label}), find_emoji(emoji, words.language))
        for label, emoji in zip(labels, _EXAMPLE_EMOJI, strict=True)
    )
    themes = (Theme(slug(prompt), Text({words.language: prompt})) for prompt in prompts)
    return replace(empty, tiles=tuple(tiles), themes=tuple(themes))


def _from(source: str, empty: Deck, language: str | None, allow_paths: list[Path], made: NewDeck) -> Deck:
    if os.path.isdir(source):
        (photos, others), additions = photos_in(Path(source)), Additions(empty)
        additions.add_photos(photos, copies_too=True)  # one picture may stand for two words
        if not additions.tiles:
            raise Refused(*additions.warnings, error("no-photos", Place(source)))
        made.warnings += additions.warnings
        made.notes += not_photos(others)
        return replace(empty, tiles=tuple(additions.tiles))
    reading = read(find(source, "decks")[0], language, allow_paths)
    if not reading.deck:
        raise Refused(
            *[error("variant-as-deck", Place(source), name=source)] if reading.variant else reading.problems
        )
    made.warnings += reading.problems
    made.notes += reading.notes
    return reading.deck
