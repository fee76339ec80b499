"""Tiles and themes as the data that a deck file holds for them."""

from berlin_kit.artwork import Crop, Fit, emoji_as_typed
from berlin_kit.decks.deck import DeckEntry, Text, Theme, slug
from berlin_kit.decks.writing.yaml_text import Data, bare


def text_data(text: Text, language: str) -> Data:
    """`language` is the deck's, in which a text may be one string."""
    if list(text.by_language) == [language]:
        return text.printed()
    return {each: text.printed(each) for each in text.by_language}


def entry_data(
    entry: DeckEntry, language: str, image: str = "", usual_fit: Fit | None = None
) -> dict[str, Data]:
    """`image` is what the deck calls the tile's own picture, and `usual_fit` the deck's `fit`."""
    fields: dict[str, Data] = {}
    if entry.text:
        fields["text" if isinstance(entry, Theme) else "label"] = text_data(entry.text, language)
    if not isinstance(entry, Theme) and (picture := entry.picture):
        fields |= {"emoji": emoji_as_typed(picture)} if picture.kind == "emoji" else {"image": image}
        unsaid = usual_fit if usual_fit and picture.natural_fit == "cover" else picture.natural_fit
        if entry.fit != unsaid or (entry.fit == "contain" and (entry.crop.focus or entry.crop.zoom != 1)):
            fields["fit"] = entry.fit
        fields |= crop_data(entry.crop)
    if not isinstance(entry, Theme) and entry.credit:
        fields["credit"] = entry.credit
    if entry.id and not (entry.text and entry.id == slug(entry.text.shown(language))):
        fields["id"] = entry.id
    return fields | ({"tags": list(entry.tags)} if entry.tags else {})


def crop_data(crop: Crop) -> dict[str, Data]:
    fields: dict[str, Data] = {}
    if crop.focus:
        fields["focus"] = [bare(round(float(each), 3)) for each in crop.focus]
    if crop.zoom != 1:
        fields["zoom"] = bare(round(float(crop.zoom), 2))
    if crop.rotate:
        fields["rotate"] = bare(crop.rotate)
    return fields


def shortest(fields: dict[str, Data]) -> Data:
    """A theme that is only its text needs no key."""
    return text if list(fields) == ["text"] and isinstance(text := fields["text"], str) else fields
