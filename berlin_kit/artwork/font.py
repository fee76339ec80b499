"""The shipped typeface: its files, the width of a text in it, and the characters that it lacks."""

import shutil
import subprocess
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

_UNITS = 1000
# No measure of a system font is the same on two machines, so allow for a wide one.
_FOREIGN_EM = 1.05


def font_file(weight: Literal["Regular", "Bold"]) -> Path:
    import font_source_sans_pro

    return Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.ttf")


@lru_cache(maxsize=65536)
def width_em(text: str) -> float:
    """The width of bold text, in multiples of its size, rounded up."""
    from PIL.ImageFont import Layout

    foreign = foreign_characters(text)
    own = "".join(character for character in text if character not in foreign)
    slack = 1.01 if _bold().layout_engine == Layout.RAQM else 1.05  # without raqm there is no kerning
    spacing = sum(character in foreign and not unicodedata.combining(character) for character in text)
    return _bold().getlength(own) / _UNITS * slack + spacing * _FOREIGN_EM


def foreign_characters(text: str) -> str:
    """The visible characters that the typeface lacks, each once."""
    if not text or max(text) <= "\xff":
        return ""
    lacking = (character for character in dict.fromkeys(text) if ord(character) not in _code_points())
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

    return ImageFont.truetype(font_file("Bold"), _UNITS)


@cache
def _code_points() -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(font_file("Bold"), lazy=True) as font:
        return frozenset(font.getBestCmap())


@cache
def _system_ranges() -> set[range] | None:
    if not (program := shutil.which("fc-list")):
        return None
    # Colour fonts are left out: their glyphs come out blank in a PDF.
    listed = subprocess.run([program, ":color=false", "--format=%{charset} "], capture_output=True, text=True)
    bounds = (span.split("-") for span in set(listed.stdout.split()))
    return {range(int(each[0], 16), int(each[-1], 16) + 1) for each in bounds}
