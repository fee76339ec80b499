"""Images as the bytes of a file."""

import io
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


def png(image: "Image", dpi: int | None = None) -> bytes:
    # Level 3 takes a fraction of the default's time, for files that are a little larger.
    image.save(file := io.BytesIO(), "PNG", compress_level=3, dpi=dpi and (dpi, dpi))
    return file.getvalue()


def jpeg(image: "Image") -> bytes:
    image.save(file := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return file.getvalue()
