"""Photos made small enough for an email, and still sharp in print."""

import io
from collections.abc import Iterable
from functools import partial

from berlin_kit.artwork import Picture, cached
from berlin_kit.artwork.crop import WHOLE
from berlin_kit.decks.deck import Deck
from berlin_kit.decks.writing.photos import clean_facts
from berlin_kit.progress import Progress

# The shorter side that is needed: for a tile of 70 mm at 300 dpi, and for a cover as wide as A4 at 240.
_TILE_PX, _COVER_PX = 830, 2000
_QUALITY = 88
_MOST_APART = 12  # of 255, in any colour of any part of two pictures


def smaller_photos(decks: Iterable[Deck], progress: Progress) -> dict[str, bytes]:
    """By the original's digest, for those that gain by it. A photo that is zoomed into keeps more."""
    needed: dict[str, tuple[float, Picture]] = {}
    for deck in decks:
        uses = [(tile.picture, _TILE_PX * tile.crop.zoom) for tile in deck.tiles]
        uses += [(deck.look.cover, _COVER_PX), (deck.look.back, _TILE_PX), (deck.look.emblem, _TILE_PX)]
        for picture, side in uses:
            if picture and picture.kind == "raster" and side > needed.get(picture.digest, (0,))[0]:
                needed[picture.digest] = side, picture
    smaller = {}
    for done, (side, picture) in enumerate(needed.values(), 1):
        scale = min(1, side / min(picture.size))
        size = max(1, round(picture.size[0] * scale)), max(1, round(picture.size[1] * scale))
        content = cached(("smaller", picture.digest, size), partial(_resized, picture, size))
        if len(content) < clean_facts(picture)[1] * 0.8:
            smaller[picture.digest] = content
        progress("pictures", done, len(needed))
    return smaller


def new_ending(picture: Picture) -> str | None:
    """That of its smaller copy, if its own would be wrong for it."""
    fitting = (".png",) if picture.transparent else (".jpg", ".jpeg")
    return None if picture.path.suffix.lower() in fitting else fitting[0]


def is_smaller_copy(copy: Picture, original: Picture) -> bool:
    """Whether a mail program, say, has made one of the other. One that was also retouched or cropped is not."""
    from PIL import ImageChops

    from berlin_kit.artwork import raster

    if {copy.kind, original.kind} != {"raster"} or copy.width_px >= original.width_px:
        return False
    if abs(original.height_px * copy.width_px / original.width_px - copy.height_px) > 1.5:
        return False
    one, other = (
        raster.photo_part(each, WHOLE, 0, (192, 192)).convert("RGB").reduce(4) for each in (copy, original)
    )
    return max(ImageChops.difference(one, other).tobytes()) <= _MOST_APART


def _resized(picture: Picture, size: tuple[int, int]) -> bytes:
    from berlin_kit.artwork import raster

    image = raster.photo_part(picture, WHOLE, 0, size)
    if not picture.transparent:
        return raster.as_jpeg(image, "white", _QUALITY)
    image.info.clear()
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
