"""What a card or one of the deck's own keys says, as single values that can be compared and changed one by one.

The names are `text.LANGUAGE`, `tag.TAG`, `picture`, and any other key's own, such as `zoom`. One of the deck's
keys that holds a single value calls it `value`. Two spellings of one meaning give the same values.
"""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from berlin_kit.artwork import Picture, emoji_as_typed, emoji_name, find_emoji
from berlin_kit.decks.checks.schema import scalar, schema
from berlin_kit.decks.deck import slug
from berlin_kit.decks.source.garbling import ungarbled
from berlin_kit.decks.writing.yaml_text import Bare, Data, bare
from berlin_kit.texts import base_language, languages, tidied

Values = Mapping[str, str]
TEXT, TAG, PICTURE, VALUE = "text.", "tag.", "picture", "value"
IMAGE, EMOJI = "image:", "emoji:"  # with which a picture's value begins
CROP_KEYS = ("fit", "focus", "zoom", "rotate")
_TEXT_KEYS = {"tiles": "label", "themes": "text"}
_TEXTS_OF_DECK = ("name", "description")
_PICTURES_OF_DECK = ("look.emblem", "look.back", "look.cover")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def card_values(section: str, data: Data, language: str) -> dict[str, str]:
    """`language` is that of a text which names none."""
    values: dict[str, str] = {}
    for key, each in _fields(section, data).items():
        if key == _TEXT_KEYS[section]:
            values |= _text_values(each, language)
        elif key == "tags":
            tags = re.split("[,;|]", each) if isinstance(each, str) else each
            values |= {TAG + tag: tag for typed in tags if (tag := _line(typed))}
        elif key in ("emoji", "image") and _line(each):
            values[PICTURE] = _picture_value(_line(each), language, is_file=key == "image")
        elif value := _plain(each, schema("deck")["properties"]["tiles"]["items"]["properties"].get(key, {})):
            values[key] = value
    return values


def card_data(section: str, data: Data, values: Values, language: str) -> Data:
    """The card's data, changed no more than it takes to say these values."""
    had = card_values(section, data, language)
    if had == values:
        return data
    fields, text_key = dict(_fields(section, data)), _TEXT_KEYS[section]
    fields[text_key] = _text_data(fields.get(text_key, ""), values, language)
    if had.get(PICTURE) != values.get(PICTURE):
        key, _, name = values.get(PICTURE, IMAGE).partition(":")
        fields |= {"emoji": "", "image": "", key: name}
    for key in (*CROP_KEYS, *sorted({*had, *values} - {*CROP_KEYS, PICTURE})):
        if "." not in key and had.get(key) != values.get(key):
            fields[key] = _typed(key, values.get(key, ""))
    if under(TAG, had).keys() != under(TAG, values).keys():
        fields["tags"] = [tag for tag in under(TAG, had | dict(values)) if TAG + tag in values]
    was_empty = {key for key, each in _fields(section, data).items() if not each and data}
    fields = {key: each for key, each in fields.items() if each or key in was_empty}
    if list(fields) == [text_key] and _fields(section, data) is not data:
        # It stays without keys. A new tile gets one, so that its picture is easily added.
        text = fields[text_key]
        if isinstance(text, str) and isinstance(data, str) and (data or section == "themes"):
            return text
        if isinstance(text, dict) and isinstance(data, dict) and text.keys() & set(languages()):
            return text
    return fields


def key_values(key: str, data: Data, language: str) -> dict[str, str]:
    """Of one of the deck's own keys, such as `name` or `rules.slots`."""
    if key in _TEXTS_OF_DECK:
        return _text_values(data, language)
    if key in _PICTURES_OF_DECK and (typed := _line(data)):
        is_file = bool(re.search(r'\.\w+"?$|[/\\]', typed))
        return {PICTURE: _picture_value(typed, language, is_file=is_file)}
    if key == "extends":
        value = "\n".join(filter(None, map(_line, data if isinstance(data, list) else [data])))
    else:
        value = _plain(data, _schema_of(key))
    return {VALUE: value} if value else {}


def key_data(key: str, data: Data, values: Values, language: str) -> Data:
    if key_values(key, data, language) == values:
        return data
    if key in _TEXTS_OF_DECK:
        return _text_data(data, values, language)
    if key in _PICTURES_OF_DECK:
        return values.get(PICTURE, "").partition(":")[2]
    value = values.get(VALUE, "")
    if key == "extends" and (isinstance(data, list) or "\n" in value) and value:
        return list(value.split("\n"))
    is_bare = key.startswith("rules.") or key == "format"
    return Bare(value) if is_bare and re.fullmatch(r"\d+|true|false|null", value) else value


def under(prefix: str, values: Values) -> dict[str, str]:
    """The texts by their languages, or the tags."""
    return {name.removeprefix(prefix): each for name, each in values.items() if name.startswith(prefix)}


def picture_value(picture: Picture) -> str:
    """A photo goes by its file's whole path, until it is given one in the deck."""
    return (
        EMOJI + emoji_as_typed(picture)
        if picture.kind == "emoji"
        else IMAGE + picture.path.absolute().as_posix()
    )


def unstated_id(section: str, values: Values, language: str) -> str:
    """The id that the reader would make for a card, before it numbers those that are alike."""
    texts, (kind, _, name) = under(TEXT, values), values.get(PICTURE, "").partition(":")
    if texts:
        name = texts.get(language) or next(iter(texts.values()))
    elif name:
        name = PurePosixPath(name).stem if kind == "image" else emoji_name(name, language)
    return slug(name, section.removesuffix("s"))


def _fields(section: str, data: Data) -> dict[str, Data]:
    is_bare = not isinstance(data, dict) or (section == "themes" and data.keys() & set(languages()))
    return data if isinstance(data, dict) and not is_bare else {_TEXT_KEYS[section]: data}


def _text_values(data: Data, language: str) -> dict[str, str]:
    typed = data if isinstance(data, dict) else {language: data}
    values: dict[str, str] = {}
    for tag in sorted(typed, key=lambda tag: len(tag) > 3):  # `es` outranks `es-AR`
        if isinstance(text := typed[tag], str) and text.strip():
            lines = filter(None, map(tidied, ungarbled(text).split("\n")))
            values.setdefault(TEXT + base_language(tag), "\n".join(lines))
    return values


def _text_data(data: Data, values: Values, language: str) -> Data:
    had, wanted = under(TEXT, _text_values(data, language)), under(TEXT, values)
    if had == wanted:
        return data
    if not isinstance(data, dict) and wanted.keys() <= {language}:
        return wanted.get(language, "")
    typed = dict(data) if isinstance(data, dict) else {language: data}
    for each, text in wanted.items():
        if had.get(each) != text:
            typed[min((tag for tag in typed if base_language(tag) == each), key=len, default=each)] = text
    return {tag: text for tag, text in typed.items() if base_language(tag) in wanted}


def _picture_value(typed: str, language: str, *, is_file: bool) -> str:
    if is_file:
        return IMAGE + typed.strip('"').replace("\\", "/")
    picture = find_emoji(typed, language)
    return EMOJI + (emoji_as_typed(picture) if picture else typed)


def _plain(data: Data, part: dict[str, object]) -> str:
    if isinstance(data, list):
        data = " ".join(map(_line, data))
    meant = scalar(_line(data), part)
    if isinstance(meant, list):
        return " ".join(map(bare, meant))
    if meant is None:
        return "null" if _line(data) else ""
    return meant if isinstance(meant, str) else str(bare(meant))


def _typed(key: str, value: str) -> Data:
    if key in CROP_KEYS and all(map(_NUMBER.fullmatch, numbers := value.split(" "))):
        return [Bare(each) for each in numbers] if key == "focus" else Bare(value)
    return value


def _schema_of(key: str) -> dict[str, object]:
    part = schema("deck")
    for name in key.split("."):
        part = part.get("properties", {}).get(name, {})
    return part


def _line(data: Data) -> str:
    return tidied(ungarbled(data)) if isinstance(data, str) else ""
