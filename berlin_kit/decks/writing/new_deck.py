"""Starts a deck in a folder: from a small example, another deck, or a folder of photos."""

import os
import re
from dataclasses import replace
from pathlib import Path

from berlin_kit.artwork import PICTURE_ENDINGS, BadPicture, find_emoji, inspect_pictures
from berlin_kit.decks.deck import About, Deck, Text, Theme, Tile, slug
from berlin_kit.decks.lookup import find
from berlin_kit.decks.reader import read
from berlin_kit.decks.writing.whole_file import SCHEMA_FILE, as_workbook, as_yaml
from berlin_kit.files import Batch
from berlin_kit.problems import Place, Problem, Refused, error, warning
from berlin_kit.resources import SCHEMAS, TEMPLATES
from berlin_kit.texts import UNPRINTABLE, Words, folded, printable, spoken, tidied

_CAMERA_NAME = re.compile(
    r"(img|dsc[nf]?|pxl|mvimg|dji|gopr|pict|p|sam|cimg|imag|image|photo|foto|bild|scan|signal|fb img|received"
    r"|whatsapp (image|bild)|imagen de whatsapp|screen ?shot|captura de pantalla|bildschirmfoto)[ -]?e?\d.*\d.*"
    r"|[\d .()-]{8,}|[0-9a-f-]{32,}( \w{1,4})*"
)
_LONGEST_ID = 16
_EXAMPLE_EMOJI = ("🎂", "🐙", "🎻", "🚲", "🌵", "🧦")


def new_deck(
    folder: Path,
    source: str | None,
    language: str | None,
    allow_paths: list[Path],
    *,
    sheet: bool,
    templates: bool,
) -> tuple[list[Path], list[Problem]]:
    """Returns the files to edit, and any warnings. Nothing that exists is overwritten."""
    words = Words(spoken(language))
    name = "deck.xlsx" if sheet else "deck.yaml"
    files: dict[str, bytes | Path] = {}
    warnings: list[Problem] = []
    has_deck = any((folder / each).exists() for each in ("deck.yaml", "deck.xlsx"))
    if source or not (templates and has_deck):
        title = Text({words.language: tidied(UNPRINTABLE.sub("", folder.resolve().name)) or "deck"})
        empty = Deck(About(name, title), language or words.language, True, (), ())
        deck, warnings = (
            _from(source, empty, language, allow_paths) if source else (_example(empty, words), [])
        )
        if sheet and (deck.about.author or deck.about.license):
            warnings.append(warning("credits-dropped", Place(str(folder / name))))
        images = _images(deck, folder, files)
        files[name] = as_workbook(deck, images) if sheet else as_yaml(deck, images, words).encode()
        if not sheet and not (folder / SCHEMA_FILE).exists():
            files[SCHEMA_FILE] = SCHEMAS / "deck.schema.json"
    if templates:
        files |= {f"templates/{path.name}": path for path in sorted(TEMPLATES.iterdir()) if path.is_file()}
    if taken := [folder / each for each in files if os.path.lexists(folder / each)]:
        raise Refused(error("already-exists", Place(str(taken[0]))))
    with Batch(folder) as batch:
        for each, content in files.items():
            batch.write(each, content if isinstance(content, bytes) else content.read_bytes())
    written = [folder / name] if name in files else []
    return [*written, folder / "templates"] if templates else written, warnings


def _example(empty: Deck, words: Words) -> Deck:
    labels, prompts = (words(f"starter.{each}").split(" | ") for each in ("labels", "themes"))
    tiles = (
        Tile(slug(label), Text({words.language: label}), find_emoji(emoji, words.language))
        for label, emoji in zip(labels, _EXAMPLE_EMOJI, strict=True)
    )
    themes = (Theme(slug(prompt), Text({words.language: prompt})) for prompt in prompts)
    return replace(empty, tiles=tuple(tiles), themes=tuple(themes))


def _from(
    source: str, empty: Deck, language: str | None, allow_paths: list[Path]
) -> tuple[Deck, list[Problem]]:
    if os.path.isdir(source):
        return _from_photos(Path(source), empty)
    reading = read(find(source, "decks")[0], language, allow_paths)
    if not reading.deck:
        raise Refused(
            *[error("variant-as-deck", Place(source), name=source)] if reading.variant else reading.problems
        )
    return reading.deck, list(reading.problems)


def _from_photos(folder: Path, empty: Deck) -> tuple[Deck, list[Problem]]:
    paths = [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in PICTURE_ENDINGS
        and not any(part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts)
        and path.is_file()
    ]
    tiles: list[Tile] = []
    warnings = []
    labels: set[str] = set()
    for path, picture in inspect_pictures(paths).items():
        if isinstance(picture, BadPicture):
            reason = error(picture.code, name=path.name, **picture.facts).message
            warnings.append(warning("photo-left-out", Place(str(path)), reason=reason))
            continue
        label = stem = tidied(UNPRINTABLE.sub("", path.stem).replace("_", " "))
        while label in labels:
            label = f"{stem} {int(label.removeprefix(stem) or 1) + 1}"
        labels.add(label)
        text = Text({empty.language: label}) if label and not _CAMERA_NAME.fullmatch(folded(stem)) else None
        # Without a label the id is printed, and the table must read it out.
        id = f"photo-{len(tiles) + 1}" if not text and len(stem) > _LONGEST_ID else ""
        tiles.append(
            Tile(
                id,
                text,
                picture,
                picture.natural_fit,
                tuple(map(printable, path.relative_to(folder).parts[:-1])),
            )
        )
    if not tiles:
        raise Refused(*warnings, error("no-photos", Place(str(folder))))
    return replace(empty, tiles=tuple(tiles)), warnings


def _images(deck: Deck, folder: Path, files: dict[str, bytes | Path]) -> dict[Path, str]:
    """Each picture's name in the new deck. Those that are not in its folder yet are added to `files`."""
    images: dict[Path, str] = {}
    taken: set[str] = set()
    for path in dict.fromkeys(
        tile.picture.path for tile in deck.tiles if tile.picture and tile.picture.kind != "emoji"
    ):
        if path.resolve().is_relative_to(folder.resolve()):
            images[path] = path.resolve().relative_to(folder.resolve()).as_posix()
            if not UNPRINTABLE.search(images[path]):  # or no deck could name it
                continue
        stem = tidied(re.sub(r'[<>:"\\|?*]', "", UNPRINTABLE.sub("", path.stem))).lstrip(".") or "photo"
        name, number = f"photos/{stem}{path.suffix}", 1
        while name.casefold() in taken or os.path.lexists(folder / name):
            name = f"photos/{stem}-{(number := number + 1)}{path.suffix}"
        taken.add(name.casefold())
        images[path], files[name] = name, path
    return images
