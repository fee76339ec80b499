"""Images as the bytes of a file."""

import io
import zlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


def png(image: "Image", dpi: int | None = None) -> bytes:
    # Run-length coding takes a sixth of the default's time on a photo, for files of much the same size.
    image.save(file := io.BytesIO(), "PNG", compress_type=zlib.Z_RLE, dpi=dpi and (dpi, dpi))
    return file.getvalue()


def jpeg(image: "Image") -> bytes:
    image.save(file := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return file.getvalue()
