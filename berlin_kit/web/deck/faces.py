"""The cards that are in sight, drawn; and a tile's photo, for cropping it."""

from dataclasses import replace

from berlin_kit.artwork import Crop, Picture, Rendition, palette
from berlin_kit.decks import DeckEntry, Text, Tile
from berlin_kit.decks.importing.additions import with_text
from berlin_kit.decks.sending import key_of
from berlin_kit.problems import Refused, error
from berlin_kit.texts import UNPRINTABLE, tidied
from berlin_kit.web.deck.asking import Asked
from berlin_kit.web.deck.drawing import card_of
from berlin_kit.web.deck.page_json import CropJson, DeletedJson, DrawnJson
from berlin_kit.web.deck.picture_search import picture_json
from berlin_kit.web.deck.suggesting import suggestions

_WHOLE_PHOTO_MM = 90
_LONGEST_TEXT = 1000
_MOST_DELETED_DRAWN = 60


def faces(asked: Asked, *, cards: dict[str, str | None]) -> dict[str, DrawnJson]:
    """By their keys, each with the text that is being typed on it, if there is one."""
    draft, setup, assets, drawn = asked.draft, asked.setup, asked.deck.drawer.assets, {}
    for key, typed in cards.items():
        if entry := draft.cards.get(key):
            found = [] if asked.deck.is_read_only else suggestions(entry, asked.language)
            card = card_of(_with_typed(asked, entry, typed or ""), draft, setup)
            drawn[key] = DrawnJson(
                face=asked.face(card),
                suggestions=[picture_json(each, setup.low_ink, assets) for each in found],
            )
    return drawn


def deleted(asked: Asked) -> list[DeletedJson]:
    return [
        DeletedJson(
            deletion=number,
            key=key_of(item),
            label=item.entry.shown(asked.language),
            face=asked.face_of(item.entry) if at < _MOST_DELETED_DRAWN else None,
        )
        for at, (number, item) in enumerate(asked.deck.deletions.gone(asked.deck.last_good))
        if item.entry
    ]


def typed_lines(typed: str) -> str:
    return "\n".join(filter(None, (tidied(UNPRINTABLE.sub(" ", line)) for line in typed.splitlines())))


def _with_typed(asked: Asked, entry: DeckEntry, typed: str) -> DeckEntry:
    """A tile that waits for its label has room for one, so that its photo is cropped, and prepared, only once."""
    is_waiting = not entry.text and not asked.deck.is_read_only and not asked.deck.target.original
    if not (lines := typed_lines(typed[:_LONGEST_TEXT]) or ("…" if is_waiting else "")):
        return entry
    text, language = entry.text or Text({}), asked.language
    by_language = {**text.by_language, language: lines.replace("\n", " ")}
    return with_text(
        entry, replace(text, by_language=by_language, with_breaks={**text.with_breaks, language: lines})
    )


def thumbnail_url(asked: Asked, picture: Picture, side_mm: float, rotate: int = 0) -> str:
    whole = Rendition(
        picture,
        side_mm,
        side_mm,
        "contain",
        palette.CREAM,
        crop=Crop(rotate=rotate),
        is_thumbnail=picture.kind != "emoji",
    )
    return asked.deck.drawer.assets.url(whole.name, whole.content)


def photo(asked: Asked, *, id: str) -> CropJson:
    """Its frame is that of the card as it will print, which a second language makes lower."""
    tile = asked.draft.cards.get(f"tiles/{id}")
    if not isinstance(tile, Tile) or not tile.picture:
        raise Refused(error("entry-gone"))
    printed = card_of(_with_typed(asked, replace(tile, fit="cover"), ""), asked.draft, asked.setup).picture
    assert printed
    return CropJson(
        url=thumbnail_url(asked, tile.picture, _WHOLE_PHOTO_MM),
        size=tile.picture.size,
        box=(printed.width_mm, printed.height_mm),
        focus=tile.crop.focus,
        zoom=tile.crop.zoom,
        rotate=tile.crop.rotate,
        whole=tile.fit == "contain",
    )
