"""A deck written out for a person to edit, as commented YAML or as a workbook."""

import io
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from berlin_kit.artwork import Picture
from berlin_kit.decks.deck import Deck, Text, Theme, Tile, slug
from berlin_kit.texts import Words, languages

SCHEMA_FILE = "deck.schema.json"
Fields = dict[str, Text | str | tuple[str, ...]]
# Anything else is quoted, so that other YAML tools read it as we do.
_PLAIN = re.compile(
    r"(?!(?i:y|n|yes|no|on|off|true|false|null)$)(?:[^\W\d_]|[¿¡\u2190-\U0010ffff])[^:#,\[\]{}\"'\\]*"
)


def as_yaml(deck: Deck, images: Mapping[Path, str], words: Words) -> str:
    def comment(key: str) -> list[str]:
        return [f"# {line}".rstrip() for line in words(f"starter.{key}").splitlines()]

    def lines(fields: Fields) -> list[str]:
        return [f"{key}: {_yaml(value, deck.language)}" for key, value in fields.items()]

    about = deck.about
    credits = {
        "description": about.description,
        "author": about.author,
        "license": about.license,
        "version": about.version,
    }
    out = [f"# yaml-language-server: $schema=./{SCHEMA_FILE}", *comment("head"), "format: 1"]
    out += lines(
        {
            "name": about.name,
            "language": deck.language,
            **{key: each for key, each in credits.items() if each},
        }
    )
    for section, entries in _sections(deck, images).items():
        out += ["", *comment(f"{section}-help"), f"{section}:"]
        for fields in entries:
            text = fields.get("text")
            bare = len(fields) == 1 and isinstance(text, Text) and list(text.by_language) == [deck.language]
            first, *rest = [_yaml(fields["text"], deck.language)] if bare else lines(fields)
            out += [f"  - {first}", *(f"    {line}" for line in rest)]
    return "\n".join(out) + "\n"


def as_workbook(deck: Deck, images: Mapping[Path, str]) -> bytes:
    import xlsxwriter

    words = Words(deck.language)
    # A sheet states its language by its headers, or else on each column of texts.
    marked = {each for text, _ in deck.texts() for each in text.by_language} - {
        deck.language
    } or deck.language not in set(languages()) - {"en"}
    with xlsxwriter.Workbook(content := io.BytesIO(), {"in_memory": True}) as book:
        as_text = book.add_format({"num_format": "@"})  # so that Excel leaves 007 and 12:30 alone
        heading = book.add_format({"bold": True, "bottom": 1})
        for section, entries in _sections(deck, images).items():
            rows = [dict(_cells(fields)) for fields in entries]
            usual = ("label", "emoji", "image", "tags") if section == "tiles" else ("theme", "tags")
            columns = [(each, deck.language if each in ("label", "theme") else "") for each in usual]
            columns += [
                key for key in dict.fromkeys(key for row in rows for key in row) if key not in columns
            ]
            sheet = book.add_worksheet(words(f"section.{section}").capitalize())
            sheet.freeze_panes(1, 0)
            for index, (field, language) in enumerate(sorted(columns, key=lambda each: each[0] != usual[0])):
                sheet.set_column(index, index, 60 if field == "theme" else 24, as_text)
                header = words.synonyms(f"column.{field}")[0] + (
                    f"_{language}" if language and marked else ""
                )
                sheet.write_string(0, index, header, heading)
                for number, row in enumerate(rows, 1):
                    if cell := row.get((field, language)):
                        sheet.write_string(number, index, cell, as_text)
    return content.getvalue()


def _sections(deck: Deck, images: Mapping[Path, str]) -> dict[str, list[Fields]]:
    return {
        "tiles": [_tile(tile, images) for tile in deck.tiles],
        "themes": [_theme(theme) for theme in deck.themes],
    }


def _tile(tile: Tile, images: Mapping[Path, str]) -> Fields:
    fields: Fields = {"label": tile.label} if tile.label else {}
    if picture := tile.picture:
        fields |= (
            {"emoji": _character(picture)} if picture.kind == "emoji" else {"image": images[picture.path]}
        )
        fields |= {"fit": tile.fit} if tile.fit != picture.natural_fit else {}
    return fields | _id_and_tags(tile, tile.label)


def _theme(theme: Theme) -> Fields:
    return {"text": theme.text, **_id_and_tags(theme, theme.text)}


def _id_and_tags(entry: Tile | Theme, text: Text | None) -> Fields:
    fields: Fields = {"id": entry.id} if entry.id and not (text and entry.id == slug(text.shown())) else {}
    return fields | ({"tags": entry.tags} if entry.tags else {})


def _character(picture: Picture) -> str:
    return "".join(chr(int(code, 16)) for code in picture.digest.split("-"))


def _yaml(value: Text | str | tuple[str, ...], language: str) -> str:
    if isinstance(value, str):
        return (
            value
            if _PLAIN.fullmatch(value) and value == value.strip()
            else json.dumps(value, ensure_ascii=False)
        )
    if isinstance(value, tuple):
        return f"[{', '.join(_inline(each) for each in value)}]"
    if list(value.by_language) == [language]:
        return _yaml(value.shown(), language)
    return (
        "{" + ", ".join(f"{_inline(tag)}: {_inline(text)}" for tag, text in value.by_language.items()) + "}"
    )


def _inline(text: str) -> str:
    return json.dumps(text, ensure_ascii=False) if "?" in text else _yaml(text, "")


def _cells(fields: Fields) -> Iterator[tuple[tuple[str, str], str]]:
    for key, value in fields.items():
        if isinstance(value, Text):
            yield from (
                (("theme" if key == "text" else key, tag), text) for tag, text in value.by_language.items()
            )
        else:
            yield (key, ""), value if isinstance(value, str) else ", ".join(value)
