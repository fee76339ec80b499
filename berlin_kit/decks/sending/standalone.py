"""A deck as files that need nothing else, and whose names work on any system. Its text changes only where it must."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from berlin_kit.artwork import PICTURE_ENDINGS, Picture
from berlin_kit.decks.deck import Deck, numbered, slug, with_bases
from berlin_kit.decks.reader import (
    ANKI_ENDINGS,
    WORKBOOK_ENDINGS,
    content_of,
    file_name,
    is_yaml,
    read,
    without_fence,
)
from berlin_kit.decks.source.archives import zip_of
from berlin_kit.decks.source.encoding import decode
from berlin_kit.decks.writing.deck_file import DeckFile, Version, sound_deck
from berlin_kit.decks.writing.edit import Edit
from berlin_kit.decks.writing.gestures import changed, set_key
from berlin_kit.decks.writing.outline import DECK, Item, Outline
from berlin_kit.decks.writing.photos import FOLDER, safe_name
from berlin_kit.decks.writing.values import IMAGE, PICTURE, VALUE
from berlin_kit.decks.writing.whole_file import SCHEMA_FILE, as_yaml
from berlin_kit.files import path_from
from berlin_kit.files.names import with_numbers
from berlin_kit.texts import ENGLISH, Words, languages

DECK_NAME, _BASES = "deck.yaml", "bases"
_LONGEST_PATH = 150
_SCHEMA_PATH = re.compile(r"(?<=yaml-language-server: \$schema=)(?!https?:)[^\r\n]*")


@dataclass
class Standalone:
    """Each file by its path from the main deck's folder."""

    texts: dict[str, bytes] = field(default_factory=dict)
    pictures: dict[str, Picture] = field(default_factory=dict)
    used: dict[str, Picture] = field(
        default_factory=dict
    )  # by the main deck, under the value that names each


def as_version(path: Path, allow_paths: Sequence[Path] = (), language: str | None = None) -> Version:
    """A sound deck as YAML: its own text, or one that is made for a spreadsheet or a list. Else raises `Refused`."""
    file, name, ending = DeckFile(path, allow_paths), file_name(path), path.suffix.lower()
    text = decode(content_of(path, name), name).text if ending == ".txt" else ""
    if ending not in (*WORKBOOK_ENDINGS, *ANKI_ENDINGS) and is_yaml(without_fence(text), ending):
        sound_deck((version := file.version()).reading)
        return version
    deck = sound_deck(read(path, language, allow_paths))
    images = {
        each.picture.path: path_from(path.parent, each.picture.path) for each in deck.tiles if each.picture
    }
    return file.version(
        as_yaml(deck, images, Words(deck.language if deck.language in languages() else ENGLISH)).encode()
    )


def own_pictures(outline: Outline) -> list[tuple[Item, Picture]]:
    """Of its tiles and its look, as far as they are not built in."""
    items = (*outline.items["tiles"].values(), *outline.items[DECK].values())
    return [(each, each.picture) for each in items if each.picture and each.picture.kind != "emoji"]


def standalone(
    version: Version,
    allow_paths: Sequence[Path] = (),
    *,
    keeps_name: bool = False,
    endings: Mapping[str, str] | None = None,
    bases_from: Path | None = None,
) -> Standalone:
    """With `keeps_name`, a deck that goes by its file's name states that name. `endings` are new ones, by digest.

    Bases come along, unless they are to be named from the folder `bases_from`.
    """
    deck, result = version.outline.deck, Standalone()
    folders = {deck.path: ""}
    bases = [] if bases_from else [each for each in with_bases(deck.bases) if not each.is_built_in]
    for base in bases:
        name = slug(base.path.parent.name if base.path.stem == "deck" else base.path.stem, "base")[:40]
        folders[base.path] = numbered(f"{_BASES}/{safe_name(name)[0]}", folders.values())
    # By the names that they were read by, since those decide which folders they may use.
    paths = (base.path if zip_of(base.path) else Path(base.about.file) for base in bases)
    for each in version, *(as_version(path, allow_paths) for path in paths):
        outline = each.outline
        edit = _with_portable_pictures(outline, folders[outline.deck.path], result, endings or {})
        edit += _with_portable_bases(outline, folders, bases_from)
        if (keeps_name or each is not version) and not outline.deck.about.states_name:
            name = outline.deck.about.name.shown()
            if name == "deck" and outline.deck.bases:  # its folder gives it the initials on its cards
                name = outline.deck.path.parent.name
            edit += set_key(outline, "name", name if name != "deck" else "")
        is_changed = any(change.differences for change in edit.changes)
        final = DeckFile(each.reading.path, allow_paths).changed(each, edit) if is_changed else each
        text = _SCHEMA_PATH.sub(f"./{SCHEMA_FILE}", final.content.decode(final.encoding))
        result.texts[posixpath.join(folders[outline.deck.path], DECK_NAME)] = text.encode()
    return result


def _with_portable_pictures(
    outline: Outline, folder: str, result: Standalone, endings: Mapping[str, str]
) -> Edit:
    names: dict[str, tuple[str, Picture]] = {}  # by their lower case, as Windows and a Mac compare them
    renamed: dict[Path, str] = {}
    unnamed, changes = [], []
    for item, picture in own_pictures(outline):
        name = posixpath.normpath(item.values[PICTURE].removeprefix(IMAGE))
        is_fit = (
            _is_portable(name)
            and ".." not in item.values[PICTURE].split("/")
            and picture.digest not in endings
        )
        if is_fit and names.setdefault(name.casefold(), (name, picture)) == (name, picture):
            result.used |= {} if folder else {item.values[PICTURE]: picture}
        else:
            unnamed.append((item, picture))
    for item, picture in unnamed:
        stem, ending = safe_name(picture.path.name)
        free = (f"{FOLDER}/{each}{endings.get(picture.digest, ending)}" for each in with_numbers(stem))
        name = renamed.get(picture.path) or next(each for each in free if each.casefold() not in names)
        renamed[picture.path], names[name.casefold()] = name, (name, picture)
        result.used |= {} if folder else {IMAGE + name: picture}
        changes.append(changed(item, {PICTURE: IMAGE + name}))
    result.pictures |= {posixpath.join(folder, name): picture for name, picture in names.values()}
    return Edit(tuple(changes))


def _is_portable(name: str) -> bool:
    parts = name.split("/")
    return (
        len(name) <= _LONGEST_PATH
        and parts[0].lower() not in (_BASES, "__macosx", "~", "templates")
        and PurePosixPath(name).suffix.lower() in PICTURE_ENDINGS
        and all(safe_name(f"{each}.jpg")[0] == each for each in (*parts[:-1], PurePosixPath(name).stem))
    )


def _with_portable_bases(outline: Outline, folders: Mapping[Path, str], bases_from: Path | None) -> Edit:
    def name(base: Deck) -> str:
        if base.is_built_in:
            return base.path.stem
        if bases_from:
            return path_from(bases_from, base.path)
        return posixpath.relpath(f"/{folders[base.path]}/{DECK_NAME}", f"/{folders[outline.deck.path]}")

    if all(base.is_built_in for base in outline.deck.bases):
        return Edit()
    return Edit((changed(outline.items[DECK]["extends"], {VALUE: "\n".join(map(name, outline.deck.bases))}),))
