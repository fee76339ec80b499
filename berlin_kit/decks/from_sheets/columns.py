"""What a spreadsheet's headers mean, in any of our languages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from berlin_kit.decks.source.garbling import ungarbled
from berlin_kit.texts import ENGLISH, Words, catalogue, folded, languages

CROP_FIELDS = ("focus", "zoom", "rotate")
# A column by one of these names may be older than their meaning, so its values must fit too.
LATER_FIELDS = (*CROP_FIELDS, "credit")
FIELDS = ("label", "id", "emoji", "image", "fit", "tags", "theme", *LATER_FIELDS)
CONTENT_FIELDS = ("label", "emoji", "image", "theme")
# Headers whose meaning depends on those beside them.
TITLE, LANGUAGE = "title", "language"
_LONGEST = 40

Row = Sequence[str]


@dataclass(frozen=True)
class Column:
    field: str
    language: str | None = None  # as in label_es, or the one that the header names
    header_language: str | None = None  # where the word is plainly of one language other than English
    is_usual: bool = False  # the word that we would write ourselves, and so hardly a tile's label


def column(header: str) -> Column | None:
    return _column(header) if header and len(header) < _LONGEST else None


@lru_cache(maxsize=1024)
def _column(header: str) -> Column | None:
    word = folded(ungarbled(header)).strip("\ufeff\u200b\xa0 \t:*")
    if word in _language_names():
        return Column(LANGUAGE, _language_names()[word])
    language = None
    if word not in headers() and (
        marked := re.fullmatch(r"(.+?)[\s_.(\[-]+([a-z]{2})(?:[-_][a-z0-9]{2,3})?[)\]]?", word)
    ):
        word, language = marked.groups()
    if word not in headers():
        return None
    field, spoken_in, is_usual = headers()[word]
    if language and (field not in ("label", "theme") or language == "id"):
        return None
    is_telling = len(spoken_in) == 1 and spoken_in != [ENGLISH] and field not in (TITLE, *LATER_FIELDS)
    return Column(field, language, spoken_in[0] if is_telling else None, is_usual or bool(language))


@cache
def headers() -> dict[str, tuple[str, list[str], bool]]:
    """Each known header, with its field, the languages that use it, and whether it is the usual one."""
    known: dict[str, tuple[str, list[str], bool]] = {}
    for language in languages():
        for field in (*FIELDS, TITLE):
            for index, word in enumerate(Words(language).synonyms(f"column.{field}")):
                is_usual = index == 0 and folded(word) != "name"
                known.setdefault(folded(word), (field, [], is_usual))[1].append(language)
    return known


def names_a_list(row: Row) -> bool:
    """Whether these could be the headers of tiles or of themes."""
    known = [each for cell in row if (each := column(cell))]
    return (
        any(each.field in CONTENT_FIELDS for each in known)
        or len({each.language for each in known} - {None}) > 1
    )


def two_languages(row: Row) -> tuple[str, str] | None:
    """Those that these headers name, if they are two different ones and nothing else."""
    codes = [each.language if (each := column(cell)) and each.field == LANGUAGE else None for cell in row]
    return (codes[0], codes[1]) if len(codes) == len(set(codes)) == 2 and codes[0] and codes[1] else None


@cache
def _language_names() -> dict[str, str]:
    """Each language's name in our languages and in its own."""
    codes = [key.removeprefix("language.") for key in catalogue(ENGLISH) if key.startswith("language.")]
    return {
        folded(name): code
        for code in codes
        for each in languages()
        for name in Words(each).synonyms(f"language.{code}")
    }


def is_formula_error(text: str) -> bool:
    """Such as #REF!, in the words of a spreadsheet program in any of our languages."""
    return text.startswith("#") and any(
        text in Words(each).synonyms("formula-errors") for each in languages()
    )
