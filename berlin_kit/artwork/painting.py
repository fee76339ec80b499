"""Drawings as pixels, by resvg, which knows nearly all of SVG."""

import io
from typing import TYPE_CHECKING

from berlin_kit.artwork.font import font_file
from berlin_kit.artwork.picture import BadPicture

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST_PX = 6000  # a side


def painted(drawing: bytes, size_px: tuple[int, int]) -> "Image":
    """`drawing` has been cleaned."""
    import resvg_py
    from PIL import Image

    shrink = min(1, _MOST_PX / max(*size_px, 1))
    width, height = (max(1, round(side * shrink)) for side in size_px)
    sized = drawing.decode().replace("<svg ", f'<svg width="{width}" height="{height}" ', 1)
    fonts, family = [str(font_file("Regular")), str(font_file("Bold"))], "Source Sans Pro"
    try:
        png = resvg_py.svg_to_bytes(
            sized,
            dpi=96,
            font_files=fonts,
            font_family=family,
            sans_serif_family=family,
            serif_family=family,
            skip_system_fonts=b"<text" not in drawing,
        )
    except KeyboardInterrupt:
        raise
    except BaseException:  # a panic in Rust is not an Exception
        raise BadPicture("picture-damaged") from None
    return Image.open(io.BytesIO(png)).convert("RGBA")
