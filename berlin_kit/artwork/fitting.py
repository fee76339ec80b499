"""Breaks a text into lines at the largest size that fits its box, so that nothing is ever clipped."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from berlin_kit.artwork.font import is_right_to_left, split_emoji, width_em

SMALLEST_PT = 7.0
LINE_HEIGHT = 1.08
MM_PER_PT = 25.4 / 72
# Below this share of the largest size, a script with no spaces reads better on more lines than in smaller type.
_ONE_LINE_DOWN_TO = 0.65
_NO_HYPHENS = ""  # in place of a language: only such scripts are broken
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")  # Thai, Lao, Burmese and Khmer
_FEWEST_LETTERS = 3  # after a hyphen
_SOFT_HYPHEN = "\xad"
# Up to the next place where a line may break. Closing marks stay with the word before them, and so does
# a short ending after a slash, as in "profesor/a".
_WORD = re.compile(
    r"[^ /–—\xad\u200b-]+(?:/[a-z]{1,2}\b)?[/–—\xad\u200b-]* ?(?:[.…!?]+(?: |$))?|[ /–—\xad\u200b-]+"
)
_ARABIC = re.compile("[\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]")


class Line(str):
    """A line that was fitted. When it goes into a page, its emoji become pictures and it gets its direction."""

    right_to_left = False


class _RightToLeftLine(Line):
    right_to_left = True


@dataclass(frozen=True)
class FittedText:
    lines: tuple[Line, ...]
    size_pt: float

    @property
    def height_mm(self) -> float:
        return len(self.lines) * self.size_pt * MM_PER_PT * LINE_HEIGHT

    @property
    def width_mm(self) -> float:
        return max(map(width_em, self.lines)) * self.size_pt * MM_PER_PT

    @property
    def right_to_left(self) -> bool:
        return self.lines[0].right_to_left


@lru_cache(maxsize=16384)
def fit_text(
    text: str, width_mm: float, height_mm: float, largest_pt: float, language: str = "en"
) -> FittedText:
    """Always fits, and hyphenates only a word that no legible size would fit.

    A result under `SMALLEST_PT` is too small to read, which the caller may report.
    """
    paragraphs = [_WORD.findall(paragraph) for paragraph in text.split("\n")]
    kind = _RightToLeftLine if is_right_to_left(text) else Line
    whole_words = (
        (size, None) for size in _sizes(largest_pt, max(SMALLEST_PT, largest_pt * _ONE_LINE_DOWN_TO))
    )
    no_hyphens = ((size, _NO_HYPHENS) for size in _sizes(largest_pt * 0.9, SMALLEST_PT))
    broken_words = ((size, language) for size in _sizes(largest_pt * 0.9, 0))
    length = width_em(text.replace("\n", "").replace(" ", ""))
    for attempts in whole_words, no_hyphens, broken_words:
        for size, hyphens in attempts:
            room, most = width_mm / MM_PER_PT / size, int(height_mm / MM_PER_PT / size / LINE_HEIGHT)
            if length <= room * most and (lines := _even_lines(paragraphs, room, most, hyphens)):
                return FittedText(tuple(map(kind, lines)), size)
    raise AssertionError("the sizes have no end")


def _sizes(largest: float, smallest: float) -> Iterator[float]:
    size = round(largest * 2) / 2
    while size >= smallest:
        yield size
        size = size - 0.5 if size > 4 else size * 0.8


def _even_lines(paragraphs: list[list[str]], room: float, most: int, hyphens: str | None) -> list[str] | None:
    """Even lines look better than a full one and a stray word."""
    lines: list[str] = []
    for words in paragraphs:
        if (wrapped := _wrapped(words, room, most - len(lines), hyphens)) is None:
            return None
        narrower = room * 0.94
        while len(wrapped) > 1 and (evener := _wrapped(words, narrower, len(wrapped), None)):
            wrapped, narrower = evener, narrower * 0.94
        lines += wrapped
    return lines


def _wrapped(words: list[str], room: float, most: int, hyphens: str | None) -> list[str] | None:
    """At most `most` lines of `room` ems. Words too long for a line are broken only given a language."""
    lines, used = [""], 0.0
    for word in words:
        if lines[-1] and used + width_em(_at_line_end(word)) > room:
            lines.append("")
            used = 0
        if width_em(_at_line_end(word)) > room:
            if hyphens is None or (parts := _broken(word, room, hyphens)) is None:
                return None
            *full, word = parts
            lines[-1:] = [*full, ""]
        lines[-1] += word
        used += width_em(word)
        if len(lines) > most:
            return None
    return (
        [*map(_at_line_end, lines[:-1]), _at_line_end(lines[-1].rstrip(_SOFT_HYPHEN))] if most > 0 else None
    )


def _at_line_end(text: str) -> str:
    """A soft hyphen shows only there."""
    shown = text.rstrip().replace(_SOFT_HYPHEN, "").replace("\u200b", "")
    return f"{shown}-" if text.endswith(_SOFT_HYPHEN) else shown


def _broken(word: str, room: float, language: str) -> list[str] | None:
    """A word in parts that each fit a line. Arabic joins its letters, so it is made smaller instead."""
    if _ARABIC.search(word):
        return None
    letters = [each for piece, is_emoji in split_emoji(word) for each in ([piece] if is_emoji else piece)]
    ends = [0.0, *accumulate(map(width_em, letters))]
    last, hyphen = width_em(_at_line_end(word)), width_em("-")
    has_syllables = language != _NO_HYPHENS and len(word) == len(letters) <= 80
    syllables = _hyphenator(language).positions(word.rstrip()) if has_syllables else []
    parts, start = [], 0
    while last - ends[start] > room:
        cut = min(bisect_right(ends, ends[start] + room - hyphen), len(word.rstrip()), len(letters)) - 1
        if cut <= start:
            return None
        if _breaks_freely(letters[cut - 1]):
            parts.append("".join(letters[start:cut]))
        elif language == _NO_HYPHENS:
            return None
        else:
            cut = max(start + 1, min(cut, len(letters) - _FEWEST_LETTERS))
            cut = max(
                syllables[bisect_left(syllables, start + 2) : bisect_right(syllables, cut)], default=cut
            )
            parts.append("".join(letters[start:cut]) + "-")
        start = cut
    return [*parts, "".join(letters[start:])]


def _breaks_freely(letter: str) -> bool:
    """Emoji, and scripts such as Chinese, break anywhere and with no hyphen."""
    is_wide = unicodedata.east_asian_width(letter[0]) in "WF"
    return is_wide or bool(_UNSPACED.match(letter)) or len(split_emoji(letter)) > 1


@cache
def _hyphenator(language: str) -> Any:
    import pyphen

    return pyphen.Pyphen(lang=pyphen.language_fallback(language) or "en", left=3, right=3)
