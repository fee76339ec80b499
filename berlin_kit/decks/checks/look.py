"""From a deck's `look` to a colour and to pictures that can be drawn."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from berlin_kit.artwork import (
    NO_LOOK,
    BadPicture,
    Crop,
    Look,
    Picture,
    colour_names,
    inspect_pictures,
    read_colour,
)
from berlin_kit.decks.checks.picture_names import PictureNames
from berlin_kit.decks.checks.schema import Checked
from berlin_kit.decks.deck import Tile
from berlin_kit.decks.source.nodes import Tree
from berlin_kit.problems import did_you_mean, error, has_errors, near, warning
from berlin_kit.texts import Phrase, Words, folded, languages

_UNQUOTED = re.compile(r"""(?i)colour["']? *: +(#(?:[0-9a-f]{6}|[0-9a-f]{3}))(?: |$)""")
_FEWEST_PX = {"emblem": 200, "back": 270, "cover": 750}  # on the longer side, for its largest usual place
_FILE_NAME = re.compile(r'[/\\]|\.\w+"?$')
_EVERYDAY = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "grey", "black", "white")


def checked_look(checked: Checked, names: PictureNames, language: str, tiles: Sequence[Tile]) -> Look:
    """Adds what is wrong to the tree's problems."""
    if "look" not in checked.data:
        return NO_LOOK
    tree, given = checked.tree, checked.data["look"]
    known = len(tree.problems)
    emblem, back, cover = (_picture(tree, key, given.get(key), names, language) for key in _FEWEST_PX)
    look = Look(_colour(tree, given.get("colour")), emblem, back, cover)
    if tree.node("look").anchored and has_errors(tree.problems[known:]):
        del tree.problems[known:]  # it may be older than the meaning that its name has now
        tree.notes.append(Phrase("note.own-key", place=tree.at("look"), key="look"))
        return NO_LOOK
    return replace(look, crops=tuple(_crops(look, tiles)))


def _crops(look: Look, tiles: Sequence[Tile]) -> Iterator[tuple[str, Crop]]:
    """No zoom is taken over, nor a focus where several tiles are cut from one photo: the look shows all of them."""
    for digest in dict.fromkeys(each.digest for each in look.pictures if each.kind == "raster"):
        if crops := [tile.crop for tile in tiles if tile.picture and tile.picture.digest == digest]:
            yield digest, Crop(None if crops[1:] else crops[0].focus, rotate=crops[0].rotate)


def _colour(tree: Tree, typed: str | None) -> str | None:
    place = tree.at("look", "colour")
    if typed is None:
        # Without quotes, YAML takes it for a comment.
        if not (unquoted := _UNQUOTED.search(place.excerpt)):
            return None
        tree.problems[:] = [
            each
            for each in tree.problems
            if not (each.code == "cut-at-hash" and each.place and each.place.line == place.line)
        ]
        tree.problems.append(warning("colour-unquoted", place, colour=(typed := unquoted[1])))
    if not (colour := read_colour(typed)):
        meant = _in_english(typed) or near(typed, colour_names())
        tree.problems.append(error("bad-colour", place, did_you_mean(meant), value=typed))
    return colour


def _in_english(typed: str) -> list[str]:
    return [
        name
        for name in _EVERYDAY
        if any(
            folded(typed) in map(folded, Words(each).synonyms(f"colour-name.{name}")) for each in languages()
        )
    ]


def _picture(tree: Tree, key: str, typed: str | None, names: PictureNames, language: str) -> Picture | None:
    if not typed:
        return None
    place = tree.at("look", key)
    if not _FILE_NAME.search(typed) and not names.lacks_ending(typed):
        return names.emoji(typed, language, lambda: place)
    if not (file := names.file(typed, place)):
        return None
    if isinstance(found := inspect_pictures([file])[file], BadPicture):
        tree.problems.append(error(found.code, place, name=typed, **found.facts))
        return None
    if found.kind == "raster" and max(found.size) < _FEWEST_PX[key]:
        facts = {"name": typed, "pixels": max(found.size), "needed": _FEWEST_PX[key]}
        tree.problems.append(warning("look-picture-small", place, **facts))
    if found.left_out:
        tree.problems.append(warning("drawing-incomplete", place, name=typed, feature=found.left_out))
    return found
