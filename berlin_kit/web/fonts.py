"""Our typeface for the pages, cut down to the alphabets that a phone will need at once."""

import io
from typing import Literal

from berlin_kit.artwork import cached, font_file

# Latin with its accents, and punctuation. A browser takes any other letter from a font of its own.
_CHARACTERS = (*range(0x20, 0x180), *range(0x2010, 0x2030), 0x1E9E, 0x20AC, 0x2192, 0x2212)
_NAMES = 1, 3, 4, 6, 16  # the records of a font's name table that hold its name


def web_font(weight: Literal["Regular", "Bold"]) -> bytes:
    def cut() -> bytes:
        from fontTools import subset

        options = subset.Options(flavor="woff", hinting=False, layout_features=["kern"], name_IDs=["*"])
        subsetter, font = subset.Subsetter(options), subset.load_font(font_file(weight), options)
        subsetter.populate(unicodes=_CHARACTERS)
        subsetter.subset(font)
        for record in font["name"].names:
            if record.nameID in _NAMES:  # its licence keeps the name Source for the unchanged font
                record.string = f"Page-{weight}"
        subset.save_font(font, file := io.BytesIO(), options)
        return file.getvalue()

    return cached(("web font", weight, _CHARACTERS, _NAMES), cut)
