"""From data that matches the schema to a `Deck`, with every check that a schema cannot make."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any

from berlin_kit.artwork import FOCUS_WORDS, BadPicture, Crop, Picture, TileFace, emoji_name, inspect_pictures
from berlin_kit.decks.checks.look import checked_look
from berlin_kit.decks.checks.picture_names import PictureNames
from berlin_kit.decks.checks.rule_options import checked_options
from berlin_kit.decks.checks.schema import Checked
from berlin_kit.decks.checks.texts import about, note_unknown_languages, own_language, single, text
from berlin_kit.decks.checks.warnings import legibility
from berlin_kit.decks.deck import About, Deck, Text, Theme, Tile, slug
from berlin_kit.decks.source.nodes import Tree
from berlin_kit.problems import Place, error, warning
from berlin_kit.progress import Progress
from berlin_kit.texts import Phrase

_NAZI_INITIALS = ("SS", "SA", "NS", "KZ", "HJ", "HH", "AH")  # nobody wants these on a game about Berlin
_WORD_LIST = 3  # tiles
_MOST_ALIKE = 50  # compared with each other, so that a hostile deck costs no more than its length


@dataclass
class _Draft:
    """A tile or a theme on its way."""

    path: tuple[str, int]
    fields: dict[str, Any]
    text: Text | None
    place: Place
    id: str = ""
    repeated: bool = False  # already reported as a copy of another


def build_deck(
    checked: Checked,
    file: str,
    path: Path,
    bases: tuple[Deck, ...],
    allowed: Iterable[Path],
    progress: Progress,
) -> Deck:
    """Adds what is wrong to the tree's problems. With errors among them, the deck is not to be used."""
    tree, language = checked.tree, own_language(checked)
    tiles, themes = list(_entries(checked, "tiles", "label")), list(_entries(checked, "themes", "text"))
    if not (tiles or themes or bases or checked.flawed or tree.problems):
        tree.problems.append(error("empty-deck", tree.at()))
    for entries, kind in (tiles, "tile"), (themes, "theme"):
        _give_ids(tree, entries, kind, language)
        _check_repeats(tree, entries)
    names = PictureNames(path.parent, allowed, tree)
    pictures = _pictures(tree, tiles, language, names, progress)
    described = about(checked, file)
    initials = _initials(described, path) if bases else ""
    built = tuple(
        _tile(checked, entry, picture, initials) for entry, picture in zip(tiles, pictures, strict=True)
    )
    deck = Deck(
        described,
        language,
        bool(checked.data.get("language")),
        built,
        tuple(Theme(each.id, each.text, _tags(each), each.place, initials) for each in themes if each.text),
        checked_options(
            checked, {name: value for base in bases[::-1] for name, value in base.rules_with_bases.items()}
        ),
        checked.data.get("fit"),
        bases,
        Path(os.path.realpath(path)),
        checked_look(checked, names, language, built),
    )
    for entry in themes:
        if not entry.text and entry.path not in checked.flawed:
            tree.problems.append(error("theme-without-text", entry.place))
    _sum_up_word_list(tree, deck)
    note_unknown_languages(checked, deck.texts())
    tree.problems += legibility(deck.tiles, deck.themes, TileFace())
    return deck


def _initials(described: About, path: Path) -> str:
    """Two letters of an expansion's name, or of its folder's if it has none but "deck"."""
    name = described.name.shown()
    words: list[str] = re.findall(r"[^\W_]+", path.resolve().parent.name if name == "deck" else name) or ["+"]
    initials = (words[0][0] + words[-1][0]).upper()
    return words[0][:2].capitalize() if len(words) == 1 or initials in _NAZI_INITIALS else initials


def _sum_up_word_list(tree: Tree, deck: Deck) -> None:
    """A list with no picture at all gets one warning, and not one for each row."""
    bare = [problem for problem in tree.problems if problem.code == "no-picture"]
    if len(bare) == len(deck.tiles) >= _WORD_LIST:
        summed = warning("no-pictures", bare[0].place, count=len(bare))
        tree.problems[:] = [problem for problem in tree.problems if problem.code != "no-picture"]
        tree.problems.append(replace(summed, entries=()))


def _entries(checked: Checked, section: str, key: str) -> Iterator[_Draft]:
    tree, language = checked.tree, own_language(checked)
    for index, item in enumerate(checked.data.get(section, ())):
        if item:
            path = (section, index)
            fields, where = (item, (*path, key)) if isinstance(item, dict) else ({key: item}, path)
            yield _Draft(path, fields, text(tree, where, fields.get(key), language), tree.at(*where))


def _give_ids(tree: Tree, entries: list[_Draft], kind: str, language: str) -> None:
    taken: dict[str, _Draft] = {}
    for entry in entries:
        if given := single(tree, (*entry.path, "id"), entry.fields.get("id")):
            entry.id = given
            if (earlier := taken.setdefault(given, entry)) is not entry:
                place, first = tree.at(*entry.path, "id"), tree.at(*earlier.path, "id")
                tree.problems.append(error("duplicate-id", place, id=given, first=_line(first, place)))
                entry.repeated = True
    counts: Counter[str] = Counter()
    for entry in entries:
        stem = entry.id or slug(entry.text.shown() if entry.text else _picture_name(entry, language), kind)
        while not entry.id:
            counts[stem] += 1
            if (numbered := stem if counts[stem] == 1 else f"{stem}-{counts[stem]}") not in taken:
                entry.id, taken[numbered] = numbered, entry


def _picture_name(entry: _Draft, language: str) -> str:
    if image := entry.fields.get("image"):
        return PureWindowsPath(image).stem
    return emoji_name(entry.fields.get("emoji", ""), language)


def _check_repeats(tree: Tree, entries: list[_Draft]) -> None:
    """One text may stand twice where another language tells the two apart."""
    seen: dict[tuple[str, str], list[_Draft]] = {}
    for entry in entries:
        for language, words in entry.text.by_language.items() if entry.text else ():
            alike = seen.setdefault((language, words), [])
            first = next(
                (
                    each
                    for each in alike[:_MOST_ALIKE]
                    if each.text and entry.text and not each.text.differs_from(entry.text)
                ),
                None,
            )
            alike.append(entry)
            if first and not entry.repeated:
                entry.repeated = True
                code = "duplicate-label" if entry.path[0] == "tiles" else "duplicate-theme"
                tree.problems.append(
                    error(code, entry.place, text=words, first=_line(first.place, entry.place))
                )


def _pictures(
    tree: Tree, tiles: list[_Draft], language: str, names: PictureNames, progress: Progress
) -> Iterator[Picture | None]:
    files = {
        entry.path: names.file(entry.fields["image"], _picture_place(tree, entry))
        for entry in tiles
        if "image" in entry.fields and "emoji" not in entry.fields
    }
    inspected = inspect_pictures(filter(None, files.values()), progress)
    seen: dict[str, _Draft] = {}
    for entry in tiles:
        picture, fields = None, entry.fields
        if "image" in fields and "emoji" in fields:
            tree.problems.append(error("two-pictures", tree.at(*entry.path, "emoji")))
        elif "emoji" in fields:
            picture = names.emoji(fields["emoji"], language, partial(_picture_place, tree, entry))
        elif file := files.get(entry.path):
            if isinstance(found := inspected[file], BadPicture):
                tree.problems.append(
                    error(found.code, _picture_place(tree, entry), name=fields["image"], **found.facts)
                )
            else:
                picture = found
                if found.left_out:
                    facts = {"name": fields["image"], "feature": found.left_out}
                    tree.problems.append(warning("drawing-incomplete", _picture_place(tree, entry), **facts))
        if picture and (first := seen.setdefault(picture.digest, entry)) is not entry and not entry.repeated:
            tree.problems.append(
                warning("picture-twice", _picture_place(tree, entry), first=_line(first.place, entry.place))
            )
        yield picture


def _line(earlier: Place, later: Place) -> object:
    return earlier.line if earlier.worksheet == later.worksheet else f"{earlier.line} ({earlier.cell})"


def _picture_place(tree: Tree, entry: _Draft) -> Place:
    return tree.at(*entry.path, "image" if "image" in entry.fields else "emoji")


def _tile(checked: Checked, entry: _Draft, picture: Picture | None, initials: str) -> Tile:
    tree = checked.tree
    if (
        not entry.fields.keys() & {"emoji", "image"}
        and entry.path not in checked.flawed
        and not entry.repeated
    ):
        if entry.text:
            tree.problems.append(warning("no-picture", entry.place, label=entry.text.shown()))
        else:
            tree.problems.append(error("empty-tile", entry.place))
    fields, fit = entry.fields, picture.natural_fit if picture else "contain"
    if fit == "cover":
        fit = checked.data.get("fit", fit)
    if picture and picture.kind != "emoji" and fields.keys() & {"focus", "zoom"}:
        fit = "cover"  # whoever says what to keep wants it cropped
    fit = fields.get("fit", fit)
    if fit == "contain" and picture and (unused := [key for key in ("focus", "zoom") if key in fields]):
        tree.notes.append(Phrase("note.crop-unused", place=tree.at(*entry.path, unused[0]), key=unused[0]))
    focus = FOCUS_WORDS[given] if isinstance(given := fields.get("focus"), str) else given
    crop = Crop((focus[0], focus[1]) if focus else None, fields.get("zoom", 1), fields.get("rotate", 0))
    picture_place = _picture_place(tree, entry) if picture and picture.kind == "raster" else None
    credit = single(tree, (*entry.path, "credit"), fields.get("credit"))
    return Tile(
        entry.id, entry.text, picture, fit, _tags(entry), entry.place, picture_place, crop, initials, credit
    )


def _tags(entry: _Draft) -> tuple[str, ...]:
    given = entry.fields.get("tags") or []
    tags = re.split("[,;|]", given) if isinstance(given, str) else given
    return tuple(dict.fromkeys(tag.strip() for tag in tags if tag and tag.strip()))
