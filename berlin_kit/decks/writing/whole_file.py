"""A deck written out for a person to edit, as commented YAML or as a workbook."""

import io
from collections.abc import Iterator, Mapping
from pathlib import Path

from berlin_kit.decks.deck import Deck, DeckEntry, Tile
from berlin_kit.decks.writing.entry_data import entry_data, shortest, text_data
from berlin_kit.decks.writing.yaml_text import Data, item_lines, pair
from berlin_kit.texts import Words, languages

SCHEMA_FILE = "deck.schema.json"


def as_yaml(deck: Deck, images: Mapping[Path, str], words: Words) -> str:
    """For a deck that has no text of its own, and so nothing but a name, a language and cards."""
    language = deck.language
    name = [pair("name", text_data(deck.about.name, language))] if deck.about.states_name else []
    out = [*_comment("head", words), "format: 1", *name, pair("language", language)]
    for section, entries in deck.sections.items():
        out += ["", *_comment(f"{section}-help", words), f"{section}:"]
        for entry in entries:
            out += item_lines(shortest(entry_data(entry, language, _image(entry, images), deck.fit)), "  - ")
    return "\n".join(out) + "\n"


def help_comments() -> set[str]:
    """All that `as_yaml` may have written."""
    keys = "head", "tiles-help", "themes-help"
    return {line for language in languages() for key in keys for line in _comment(key, Words(language))}


def _comment(key: str, words: Words) -> list[str]:
    return [f"# {line}".rstrip() for line in words(f"starter.{key}").splitlines()]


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
        for section, entries in deck.sections.items():
            rows = [
                dict(_cells(entry_data(entry, deck.language, _image(entry, images)), deck.language))
                for entry in entries
            ]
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


def _image(entry: DeckEntry, images: Mapping[Path, str]) -> str:
    return images.get(entry.picture.path, "") if isinstance(entry, Tile) and entry.picture else ""


def _cells(fields: dict[str, Data], language: str) -> Iterator[tuple[tuple[str, str], str]]:
    for key, value in fields.items():
        if key in ("label", "text"):
            texts = value if isinstance(value, dict) else {language: value}
            yield from ((("theme" if key == "text" else key, tag), str(text)) for tag, text in texts.items())
        else:
            yield (
                (key, ""),
                value if isinstance(value, str) else (" " if key == "focus" else ", ").join(map(str, value)),
            )
