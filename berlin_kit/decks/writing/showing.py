"""An edit's changes as people read them: in words, and as cards to draw."""

from collections import Counter
from collections.abc import Iterable
from pathlib import PurePosixPath

from berlin_kit.artwork import FOCUS_WORDS, Crop, Fit
from berlin_kit.decks.deck import DeckEntry, Text, Theme, Tile
from berlin_kit.decks.writing.edit import ItemChange
from berlin_kit.decks.writing.outline import DECK, Item
from berlin_kit.decks.writing.values import PICTURE, TAG, TEXT, VALUE, under
from berlin_kit.texts import Phrase


def heading(item: Item, language: str | None = None) -> Phrase:
    """Such as: the theme "What floats?"."""
    if item.section == DECK:
        return Phrase("change.key", key=item.id)
    return Phrase(f"change.{item.section}", text=item.wording(language))


def said(item: Item | None, names: Iterable[str]) -> list[Phrase]:
    """What it has for each of these values."""
    if item is None:
        return [Phrase("change.deleted")]
    return [_value(item, name) for name in names]


def both_sides(change: ItemChange) -> tuple[list[Phrase], list[Phrase]]:
    """What it has before and after, wherever the two differ."""
    names = [each for each in change.differences if each != "id" or (change.before and change.after)]
    return said(change.before, names), said(change.after, names)


def comments_of(item: Item, key: str = "change.comment", but: Iterable[str] = ()) -> list[Phrase]:
    return [Phrase(key, text=each) for each in (Counter(item.comments) - Counter(but)).elements()]


def described(change: ItemChange, language: str | None = None) -> list[Phrase]:
    """One line for the change, and one for each value in it that differs."""
    before, after = change.before, change.after
    lines = [Phrase(f"change.{change.kind}", item=heading(before or change.item, language))]
    if before and after:
        lines += [
            Phrase("change.same-id", id=after.id)
            if each == "id" and each not in before.values
            else Phrase("change.from-to", old=_value(before, each), new=_value(after, each))
            for each in change.differences
        ]
        lines += comments_of(before, "change.no-comment", but=after.comments)
        lines += comments_of(after, but=before.comments)
    elif before and before.section != DECK:
        lines += comments_of(before)
    elif after and after.section == DECK:
        lines += said(after, after.values) + comments_of(after)
    return lines


def as_entry(item: Item, usual_fit: Fit | None) -> DeckEntry | None:
    """The card that an item's values say, if they come from sound decks. `usual_fit` is the deck's `fit`."""
    values, picture, texts = item.values, item.picture, under(TEXT, item.values)
    with_breaks = {language: each for language, each in texts.items() if "\n" in each}
    text = Text({language: each.replace("\n", " ") for language, each in texts.items()}, with_breaks)
    tags = tuple(under(TAG, values))
    if item.section != "tiles":
        return None if item.section == DECK else Theme(item.id, text, tags)
    fit = picture.natural_fit if picture else "contain"
    fit = usual_fit or fit if fit == "cover" else fit
    if values.get("fit", "cover" if values.keys() & {"focus", "zoom"} else fit) != fit:
        fit = "cover" if fit == "contain" else "contain"
    x, _, y = values.get("focus", "").partition(" ")
    crop = Crop(
        (float(x), float(y)) if y else FOCUS_WORDS.get(x),
        float(values.get("zoom", 1)),
        int(values.get("rotate", 0)),
    )
    return Tile(item.id, text if texts else None, picture, fit, tags, crop=crop, credit=values.get("credit"))


def _value(item: Item, name: str) -> Phrase:
    value = item.values.get(name)
    if name.startswith(TAG):
        return Phrase("change.tag" if value else "change.no-tag", tag=name.removeprefix(TAG))
    if name == PICTURE and value:
        value = item.photo.name if item.photo else PurePosixPath(value.partition(":")[2]).name
    shown = Phrase("quoted", text=value.replace("\n", " / ")) if value else Phrase("change.nothing")
    if name == PICTURE:
        return Phrase("change.new-picture" if item.photo else "change.picture", value=shown)
    is_only_text = name.startswith(TEXT) and value and len(under(TEXT, item.values)) == 1
    if name == VALUE or is_only_text:
        return shown
    return Phrase("change.named", name=name.removeprefix(TEXT), value=shown)
