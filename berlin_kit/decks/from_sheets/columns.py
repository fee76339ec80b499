"""What a spreadsheet's headers mean, in any of our languages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from berlin_kit.texts import ENGLISH, Words, folded, languages

FIELDS = ("label", "id", "emoji", "image", "fit", "tags", "theme")
CONTENT_FIELDS = ("label", "emoji", "image", "theme")
_ROWS_SEARCHED = 50

Row = Sequence[str]


@dataclass(frozen=True)
class Column:
    field: str
    language: str | None  # as in label_es
    header_language: str | None  # where the word is plainly of one language other than English


@lru_cache(maxsize=1024)
def column(header: str) -> Column | None:
    word = folded(header).strip("\ufeff\u200b\xa0 \t:*")
    language = None
    if word not in headers() and (
        marked := re.fullmatch(r"(.+?)[\s_.(\[-]+([a-z]{2})(?:[-_][a-z0-9]{2,3})?[)\]]?", word)
    ):
        word, language = marked.groups()
    if word not in headers():
        return None
    field, spoken_in = headers()[word]
    if language and (field not in ("label", "theme") or language == "id"):
        return None
    return Column(field, language, spoken_in[0] if len(spoken_in) == 1 and spoken_in != [ENGLISH] else None)


@cache
def headers() -> dict[str, tuple[str, list[str]]]:
    """Each known header, with its field and the languages that use it."""
    known: dict[str, tuple[str, list[str]]] = {}
    for language in languages():
        for field in FIELDS:
            for word in Words(language).synonyms(f"column.{field}"):
                known.setdefault(folded(word), (field, []))[1].append(language)
    return known


def find_header(rows: Sequence[Row]) -> tuple[int, int] | None:
    """The index of the header row, below any title, and how many of its columns are known."""
    best: tuple[int, int] | None = None
    filled = ((index, row) for index, row in enumerate(rows) if any(row))
    for _, (index, row) in zip(range(_ROWS_SEARCHED), filled, strict=False):
        known = {each for cell in row if cell and len(cell) < 40 and (each := column(cell))}
        if any(each.field in CONTENT_FIELDS for each in known) and (best is None or len(known) > best[1]):
            best = index, len(known)
    return best
