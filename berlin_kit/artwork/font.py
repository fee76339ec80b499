"""The shipped typeface: its files, the width of a text in it, and the characters that it lacks."""

import re
import shutil
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from berlin_kit.artwork.builtin import emoji_in

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

_UNITS = 1000
# No measure of a system font is the same on two machines, so allow for a wide one.
_FOREIGN_EM = 1.05
_RIGHT_TO_LEFT_EM = 0.8
_EMOJI_EM = 1.2
_KERNING = 1.015  # it nearly always narrows a text, and is left out of the measure
_EMOJI_PART = (
    "(?:[#*0-9]\ufe0f?\u20e3|[\u2190-\u2bff\u203c\u2049\u2122\u2139\U0001f000-\U0001faff])"
    "\ufe0f?[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"  # with a skin tone, or the letters of a region
)
_EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|{_EMOJI_PART}(?:\u200d{_EMOJI_PART})*")


def font_file(weight: Literal["Regular", "Bold"]) -> Path:
    import font_source_sans_pro

    return Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.ttf")


@lru_cache(maxsize=65536)
def width_em(text: str) -> float:
    """The width of bold text, in multiples of its size, rounded up. It is the same on every computer."""
    pieces = split_emoji(text)
    return sum(_EMOJI_EM if is_emoji else sum(map(_advance_em, piece)) for piece, is_emoji in pieces)


@cache
def _advance_em(character: str) -> float:
    if unicodedata.category(character) in ("Cf", "Mn", "Me"):
        return 0
    if not _lacks(character):
        return _bold().getlength(character) / _UNITS * _KERNING
    return _RIGHT_TO_LEFT_EM if is_right_to_left(character) else _FOREIGN_EM


def _lacks(character: str) -> bool:
    return character > "\xff" and ord(character) not in _code_points()


def is_right_to_left(text: str) -> bool:
    """By its first letter."""
    kinds = (unicodedata.bidirectional(character) for character in text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def split_emoji(text: str) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether it is an emoji that is drawn from the built-in pictures."""
    if not text or max(text) < "\u200d":
        return [(text, False)]
    pieces, end = [], 0
    for found in _EMOJI.finditer(text):
        if any(map(_lacks, found[0])) and (drawn := emoji_in(found[0])):
            pieces += [(text[end : found.start()], False), *((each, True) for each in drawn)]
            end = found.end()
    return [*pieces, (text[end:], False)]


def foreign_characters(text: str) -> str:
    """The visible characters that the typeface lacks, each once."""
    if not text or max(text) <= "\xff":
        return ""
    words = "".join(piece for piece, is_emoji in split_emoji(text) if not is_emoji)
    lacking = filter(_lacks, dict.fromkeys(words))
    return "".join(
        each for each in lacking if unicodedata.category(each) != "Cf" and each not in "\ufe0e\ufe0f"
    )


def system_has(character: str) -> bool:
    """Whether a system font can print it. Where there is no way to ask, the answer is yes."""
    ranges = _system_ranges()
    return ranges is None or any(ord(character) in span for span in ranges)


@cache
def _bold() -> "FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(font_file("Bold"), _UNITS, layout_engine=ImageFont.Layout.BASIC)


@cache
def _code_points() -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(font_file("Bold"), lazy=True) as font:
        return frozenset(font.getBestCmap())


@cache
def _system_ranges() -> set[range] | None:
    if not (program := shutil.which("fc-list")):
        return None
    import subprocess

    # Colour fonts are left out: their glyphs come out blank in a PDF.
    listed = subprocess.run([program, ":color=false", "--format=%{charset} "], capture_output=True, text=True)
    bounds = (span.split("-") for span in set(listed.stdout.split()))
    return {range(int(each[0], 16), int(each[-1], 16) + 1) for each in bounds}
