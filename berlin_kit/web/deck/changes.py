"""What the page can do to single cards, and to the deck's own keys."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal

from berlin_kit.artwork import (
    MOST_ZOOM,
    TURNS,
    BadPicture,
    Crop,
    Picture,
    built_in_picture,
    inspect_pictures,
    read_colour,
)
from berlin_kit.decks import built_in
from berlin_kit.decks.importing.photo_folders import left_out
from berlin_kit.decks.sending import key_of
from berlin_kit.decks.writing import gestures
from berlin_kit.decks.writing.deck_file import Saved, Version
from berlin_kit.decks.writing.edit import Edit
from berlin_kit.decks.writing.outline import DECK, Outline
from berlin_kit.decks.writing.values import CROP_KEYS, PICTURE, TEXT
from berlin_kit.problems import Refused, error
from berlin_kit.texts import Phrase
from berlin_kit.web.deck.asking import Asked, checked_language
from berlin_kit.web.deck.faces import typed_lines
from berlin_kit.web.deck.page_json import Section
from berlin_kit.web.deck.suggesting import likely_pictures
from berlin_kit.web.deck_name import renamed
from berlin_kit.web.requests import malformed

LOOK_PICTURES = ("look.emblem", "look.back", "look.cover")
DeckKey = Literal["name", "description", "author", "version", "license", "language", "look.colour"]


def text(asked: Asked, *, section: Section, id: str, language: str, was: str, text: str) -> None:
    """`was` is the text when the typing began. If the file has another by now, that is not overwritten."""
    typed, language = typed_lines(text), checked_language(language)

    def edit(outline: Outline, id: str) -> Edit:
        if (now := outline.card(section, id).values.get(TEXT + language, "")) not in (was, typed):
            raise Refused(error("text-changed", text=now))
        return gestures.set_text(outline, section, id, language, typed)

    _change_card(asked, section, id, edit)


def credit(asked: Asked, *, id: str, text: str) -> None:
    _change_card(asked, "tiles", id, partial(gestures.set_credit, credit=_line(text)))


def crop(asked: Asked, *, id: str, focus: list[float] | None, zoom: float, rotate: int, whole: bool) -> None:
    is_point = focus is None or (len(focus) == 2 and all(map(math.isfinite, focus)))
    if rotate not in TURNS or not 1 <= zoom <= MOST_ZOOM or not is_point:
        raise malformed("crop")
    crop = Crop((focus[0], focus[1]) if focus else None, zoom, rotate)
    _change_card(
        asked, "tiles", id, partial(gestures.set_crop, crop=crop, fit="contain" if whole else "cover")
    )


def picture(asked: Asked, *, of: str, code: str = "", tile: str = "", drop: str = "") -> None:
    """`of` is a tile's key, or one of the look's. It gets a built-in picture, a tile's, an upload, or else none."""
    section, _, id = of.partition("/")
    if section != "tiles" and of not in LOOK_PICTURES:
        raise malformed("of")

    def edit(version: Version) -> Edit:
        outline, present = version.outline, asked.deck.sitting.present_id("tiles", id)
        if not (found := _picture(asked, outline, code, tile, drop)):
            if not id:
                return gestures.set_key(outline, of, "")
            without = dict.fromkeys((PICTURE, "credit", *CROP_KEYS), "")
            return Edit((gestures.changed(outline.card("tiles", present), without),))
        made = (
            gestures.set_picture(outline, present, found)
            if id
            else gestures.set_look_picture(outline, of, found)
        )
        return asked.deck.uploads.drop(drop).lasting(made) if drop else made

    try:
        asked.save(edit)
    finally:
        asked.deck.uploads.discard(drop)


def _picture(asked: Asked, outline: Outline, code: str, tile: str, drop: str) -> Picture | None:
    if tile:
        return outline.card("tiles", tile).picture
    for photo in asked.deck.uploads.drop(drop).sources[:1] if drop else ():
        if isinstance(found := inspect_pictures([photo.path])[photo.path], BadPicture):
            raise Refused(left_out(photo, found))
        return found
    if (picture := built_in_picture(code)) or not (code or drop):
        return picture
    raise malformed("picture")


def suggested_pictures(asked: Asked) -> list[str]:
    """Each tile without a picture gets a likely one, if there is one. Returns their keys."""
    language, chosen = asked.language, dict[str, Picture]()

    def edit(version: Version) -> Edit:
        items, likely = version.outline.items["tiles"], likely_pictures(version.outline.deck, language)
        chosen.update((id, each) for id, each in likely if id in items and PICTURE not in items[id].values)
        return gestures.set_pictures(version.outline, chosen)

    asked.save(edit)
    return [f"tiles/{id}" for id in chosen]


def tag(asked: Asked, *, tiles: list[str], themes: list[str], tag: str, carried: bool) -> None:
    if not _line(tag):
        raise malformed("tag")
    _change_cards(asked, tiles, themes, partial(gestures.tag, tag=_line(tag), carried=carried))


def move(asked: Asked, *, section: Section, ids: list[str], before: str | None = None) -> None:
    present = partial(asked.deck.sitting.present_id, section)
    asked.save(
        lambda now: gestures.move(now.outline, section, list(map(present, ids)), before and present(before))
    )


def delete(asked: Asked, *, tiles: list[str], themes: list[str]) -> int:
    """Returns the number by which to restore them."""
    saved = _change_cards(asked, tiles, themes, gestures.delete)
    return asked.deck.deletions.keep(saved.edit, asked.deck.path)


def restore(asked: Asked, *, deletion: int, key: str = "") -> None:
    """One card of that deletion, or else all that are still gone."""
    deck = asked.deck
    gone = deck.deletions.gone(deck.last_good)
    items = [item for number, item in gone if number == deletion and key in ("", key_of(item))]
    if not items:
        raise Refused(error("entry-gone"))
    _take(asked, deck.sitting.restore(deck.deletions.edit(deletion, items)))
    deck.deletions.note_restored(deletion, items)


def about(asked: Asked, *, key: DeckKey, text: str) -> None:
    """An empty text takes the key away."""
    value = (
        checked_language(text)
        if key == "language"
        else typed_lines(text)
        if key == "description"
        else _line(text)
    )
    if key == "look.colour" and value and not read_colour(value):
        raise malformed("colour")
    asked.save(
        lambda now: (
            renamed(now.outline, value) if key == "name" else gestures.set_key(now.outline, key, value)
        )
    )


def copy(asked: Asked, *, deck: str | None = None) -> None:
    """Of a built-in deck, under the new deck's name; or else of the one that is shown."""
    if deck is not None and deck not in built_in("decks"):
        raise malformed("deck")
    language, new = asked.words.language, asked.deck.last_good
    name = new.about.name.shown() if deck and new else ""
    asked.deck.start_from(
        built_in("decks")[deck] if deck else asked.deck.path, language, partial(_as_own, language, name)
    )
    if not deck:
        asked.notes.append(Phrase("editor.copied", path=asked.deck.path.resolve()))


def _as_own(language: str, name: str, version: Version) -> Edit:
    """A copy gets the page's language, if all its texts have that."""
    outline, texts = version.outline, version.outline.deck.texts()
    has_all = bool(texts) and all(language in text.by_language for text, _ in texts)
    edit = gestures.set_key(outline, "language", language) if has_all else Edit()
    if name and (item := outline.items[DECK].get("name")):
        return edit + Edit((gestures.changed(item, dict.fromkeys(item.values, name)),))
    return edit


def undo(asked: Asked) -> None:
    _take(asked, asked.deck.sitting.undo())


def redo(asked: Asked) -> None:
    _take(asked, asked.deck.sitting.redo())


def _take(asked: Asked, saved: Saved | None) -> None:
    asked.notes.extend(asked.deck.take(saved).notes if saved else ())


def _change_card(asked: Asked, section: str, id: str, make: Callable[[Outline, str], Edit]) -> None:
    asked.save(lambda version: make(version.outline, asked.deck.sitting.present_id(section, id)))


def _change_cards(
    asked: Asked, tiles: list[str], themes: list[str], make: Callable[[Outline, str, list[str]], Edit]
) -> Saved:
    def edit(outline: Outline, section: str, ids: list[str]) -> Edit:
        return make(outline, section, [asked.deck.sitting.present_id(section, id) for id in ids])

    return asked.save(lambda now: edit(now.outline, "tiles", tiles) + edit(now.outline, "themes", themes))


def _line(typed: str) -> str:
    return typed_lines(typed).replace("\n", " ")
