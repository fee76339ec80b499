"""Breaks a text into lines at the largest size that fits its box, so that nothing is ever clipped."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from berlin_kit.artwork.font import width_em

SMALLEST_PT = 7.0
LINE_HEIGHT = 1.08
MM_PER_PT = 25.4 / 72
# Below this share of the largest size, a hyphen reads better than smaller type.
_WHOLE_WORDS_DOWN_TO = 0.65


@dataclass(frozen=True)
class FittedText:
    lines: tuple[str, ...]
    size_pt: float

    @property
    def height_mm(self) -> float:
        return len(self.lines) * self.size_pt * MM_PER_PT * LINE_HEIGHT


@lru_cache(maxsize=16384)
def fit_text(
    text: str, width_mm: float, height_mm: float, largest_pt: float, language: str = "en"
) -> FittedText:
    """Always fits. A result under `SMALLEST_PT` is too small to read, which the caller may report."""
    for size in _sizes(largest_pt, max(SMALLEST_PT, largest_pt * _WHOLE_WORDS_DOWN_TO)):
        if fitted := _at_size(text, width_mm, height_mm, size, None):
            return fitted
    attempts = (_at_size(text, width_mm, height_mm, size, language) for size in _sizes(largest_pt * 0.9, 0))
    return next(filter(None, attempts))


def _sizes(largest: float, smallest: float) -> Iterator[float]:
    size = round(largest * 2) / 2
    while size >= smallest:
        yield size
        size = size - 0.5 if size > 4 else size * 0.8


def _at_size(
    text: str, width_mm: float, height_mm: float, size: float, hyphens: str | None
) -> FittedText | None:
    room = width_mm / MM_PER_PT / size
    most = int(height_mm / MM_PER_PT / size / LINE_HEIGHT)
    if len(text) * 0.1 > room * most:  # hopeless, however narrow the letters
        return None
    lines = _wrapped(text, room, most, hyphens)
    if lines and len(lines) > 1 and hyphens is None:
        # Even lines look better than a full one and a stray word.
        while evener := _wrapped(text, room := room * 0.94, len(lines), None):
            lines = evener
    return FittedText(tuple(lines), size) if lines else None


def _wrapped(text: str, room: float, most: int, hyphens: str | None) -> list[str] | None:
    """At most `most` lines of `room` ems. Words too long for a line are broken only given a language."""
    lines = [""]
    for word in re.findall(r"[^ -]+-* ?(?:[.…!?]+(?: |$))?|[ -]+", text):
        if width_em((lines[-1] + word).rstrip()) > room and lines[-1]:
            lines.append("")
        while not lines[-1] and width_em(word[:400].rstrip()) > room and len(lines) <= most:
            if hyphens is None or len(word.rstrip()) < 2:
                return None
            lines[-1], word = _broken(word, room, hyphens)
            lines.append("")
        lines[-1] += word
        if len(lines) > most:
            return None
    return [line.rstrip() for line in lines]


def _broken(word: str, room: float, language: str) -> tuple[str, str]:
    fitting = 1
    while fitting < len(word.rstrip()) - 1 and width_em(word[: fitting + 1] + "-") <= room:
        fitting += 1
    if (
        unicodedata.east_asian_width(word[fitting - 1]) in "WF"
    ):  # these scripts break anywhere, with no hyphen
        return word[:fitting], word[fitting:]
    syllables = [cut for cut in _hyphenator(language).positions(word[:80].rstrip()) if cut <= fitting]
    cut = max(syllables, default=fitting)
    return word[:cut] + "-", word[cut:]


@cache
def _hyphenator(language: str) -> Any:
    import pyphen

    return pyphen.Pyphen(lang=pyphen.language_fallback(language) or "en", left=3, right=3)
