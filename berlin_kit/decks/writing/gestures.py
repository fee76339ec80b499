"""The edit for each thing that someone does to a deck in the editor. None of them changes anything by itself."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from berlin_kit.artwork import Crop, Fit, Picture
from berlin_kit.decks.deck import Tile
from berlin_kit.decks.writing.edit import Edit, ItemChange
from berlin_kit.decks.writing.entry_data import crop_data
from berlin_kit.decks.writing.outline import DECK, Item, NewPhoto, Outline
from berlin_kit.decks.writing.values import (
    CROP_KEYS,
    PICTURE,
    TAG,
    TEXT,
    VALUE,
    card_values,
    key_values,
    picture_value,
    under,
)
from berlin_kit.decks.writing.yaml_text import bare
from berlin_kit.engine import Rules
from berlin_kit.texts import folded


def set_text(outline: Outline, section: str, id: str, language: str, text: str) -> Edit:
    """An empty text takes that language away."""
    return Edit((changed(outline.card(section, id), {TEXT + language: text}),))


def set_picture(outline: Outline, id: str, picture: Picture, name: str = "") -> Edit:
    """`name` is what a photo's owner calls it, if its path does not say."""
    tile = outline.card("tiles", id)
    return Edit((_with_picture(tile, picture, name, dict.fromkeys((*CROP_KEYS, "credit"), "")),))


def set_pictures(outline: Outline, pictures: Mapping[str, Picture]) -> Edit:
    """By the tiles' ids."""
    return Edit(tuple(set_picture(outline, id, each).changes[0] for id, each in pictures.items()))


def set_crop(outline: Outline, id: str, crop: Crop, fit: Fit) -> Edit:
    item = outline.card("tiles", id)
    tile = item.entry
    assert isinstance(tile, Tile)
    had, wanted = (
        card_values("tiles", crop_data(each), outline.language)
        for each in (tile.crop, crop if fit == "cover" else Crop(rotate=crop.rotate))
    )
    values = {
        key: wanted.get(key, "") for key in CROP_KEYS[1:] if key not in wanted or wanted[key] != had.get(key)
    }
    natural = tile.picture.natural_fit if tile.picture else "contain"
    unstated = (outline.deck.fit or natural) if natural == "cover" else natural
    if fit != unstated:
        values["fit"] = fit
    elif fit != tile.fit:
        values["fit"] = ""
    return Edit((changed(item, values),))


def set_credit(outline: Outline, id: str, credit: str) -> Edit:
    return Edit((changed(outline.card("tiles", id), {"credit": credit}),))


def tag(outline: Outline, section: str, ids: Collection[str], tag: str, *, carried: bool) -> Edit:
    changes = []
    for item in (outline.card(section, id) for id in ids):
        alike = {TAG + each: "" for each in under(TAG, item.values) if folded(each) == folded(tag)}
        if carried != bool(alike):
            changes.append(changed(item, alike or {TAG + tag: tag}))
    return Edit(tuple(changes))


def delete(outline: Outline, section: str, ids: Collection[str]) -> Edit:
    return Edit(tuple(ItemChange(outline.card(section, id), None) for id in dict.fromkeys(ids)))


def move(outline: Outline, section: str, ids: Sequence[str], before: str | None) -> Edit:
    """To stand before that card, or at the end."""
    moved = {id: outline.card(section, id) for id in ids}
    target = outline.card(section, before) if before and before not in moved else None
    above = [
        id
        for id, each in outline.items[section].items()
        if id not in moved and (not target or each.number < target.number)
    ]
    follows = above[-1] if above else ""
    changes: list[ItemChange] = []
    for number, item in enumerate(moved.values(), len(above)):
        # Where a group begins, a card that comes from below joins it, and one from above stays out of it.
        gap = target.gap if target and not changes and (item.number > target.number or not above) else ""
        changes.append(ItemChange(item, replace(item, number=number, follows=follows, gap=gap), moves=True))
        follows = item.id
    return Edit(tuple(changes))


def set_key(outline: Outline, key: str, text: str, language: str | None = None) -> Edit:
    """Such as `name`, `author`, `version` or `look.colour`. An empty text takes it away.

    A name or a description is set in `language`, or else in the deck's.
    """
    language = language or outline.language
    names = key_values(key, text or "-", language)
    return Edit((changed(_key(outline, key), names if text else dict.fromkeys(names, "")),))


def set_look_picture(outline: Outline, key: str, picture: Picture, name: str = "") -> Edit:
    """`key` is `look.emblem`, `look.back` or `look.cover`."""
    return Edit((_with_picture(_key(outline, key), picture, name, {}),))


def set_rules(outline: Outline, options: Mapping[str, object]) -> Edit:
    """Only these change. None takes one out, and so does its usual value, unless there is a comment beside it."""
    usual = Rules().to_json() | replace(outline.deck, rules={}).rules_with_bases
    changes = []
    for name, value in options.items():
        item = _key(outline, f"rules.{name}")
        is_needless = value is None or (value == usual[name] and not item.comments)
        changes.append(changed(item, {VALUE: "" if is_needless else bare(value)}))
    return Edit(tuple(changes))


def changed(item: Item, values: Mapping[str, str]) -> ItemChange:
    """An empty value is taken away."""
    after = {name: str(each) for name, each in {**item.values, **values}.items() if each}
    return ItemChange(item, replace(item, values=after))


def _with_picture(item: Item, picture: Picture, name: str, others: Mapping[str, str]) -> ItemChange:
    photo = None if picture.kind == "emoji" else NewPhoto(picture.path, name or picture.path.name)
    after = changed(item, {**others, PICTURE: picture_value(picture)}).item
    return ItemChange(item, replace(after, picture=picture, photo=photo))


def _key(outline: Outline, key: str) -> Item:
    return outline.items[DECK].get(key) or Item(DECK, key, {})
