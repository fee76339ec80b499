"""What colours a picture has: to suggest one for a deck, and to tell on which ground an emblem shows."""

import io
from functools import lru_cache
from typing import TYPE_CHECKING

from berlin_kit.artwork.picture import Picture
from berlin_kit.artwork.rendition import CLEAR, Rendition

if TYPE_CHECKING:
    from PIL.Image import Image

_SAMPLE_PX = 64
_VISIBLE_CONTRAST = 1.8
_LEAST_SHARE = 0.02  # of a picture: less is only where two colours meet
_APART = 0.12  # in OKLab, between two suggestions


def suggested_colours(picture: Picture, most: int = 5) -> list[str]:
    """As `#rrggbb`, the best first: one that is vivid, and of which there is much."""
    from coloraide import Color

    def merit(found: tuple[int, Color]) -> float:
        return float(found[0] ** 0.5 * (0.015 + found[1].get("oklch.chroma")))

    found = [(count, Color("srgb", [part / 255 for part in rgb])) for count, rgb in _main_colours(picture)]
    fewest = _LEAST_SHARE * sum(count for count, _ in found)
    chosen: list[Color] = []
    for count, colour in sorted(found, key=merit, reverse=True):
        if count >= fewest and all(colour.delta_e(each, method="ok") >= _APART for each in chosen):
            chosen.append(colour)
    return [each.to_string(hex=True) for each in chosen[:most]]


@lru_cache(maxsize=64)
def visible_share(picture: Picture, ground: str) -> float:
    """How much of what is drawn stands out from that ground, in grey too."""
    from coloraide import Color

    colours = _main_colours(picture)
    visible = sum(
        count
        for count, rgb in colours
        if Color("srgb", [part / 255 for part in rgb]).contrast(ground) >= _VISIBLE_CONTRAST
    )
    return visible / max(1, sum(count for count, _ in colours))


@lru_cache(maxsize=64)
def fills_its_frame(picture: Picture) -> bool:
    """Whether it has a ground of its own, as a photo has, and so may be cropped."""
    if picture.kind != "svg":
        return picture.natural_fit == "cover"
    alphas = _sample(picture).getchannel("A").tobytes()
    return sum(alphas) > 0.97 * 255 * len(alphas)


def _main_colours(picture: Picture) -> list[tuple[int, list[int]]]:
    """Of its opaque pixels, with how many are near each."""
    from PIL import Image

    pixels = _sample(picture).tobytes()
    opaque = b"".join(pixels[at : at + 3] for at in range(0, len(pixels), 4) if pixels[at + 3] > 127)
    if not opaque:
        return []
    few = Image.frombytes("RGB", (len(opaque) // 3, 1), opaque).quantize(24, Image.Quantize.FASTOCTREE)
    colours, counts = few.getpalette() or [], few.histogram()
    return [(count, colours[3 * index : 3 * index + 3]) for index, count in enumerate(counts) if count]


def _sample(picture: Picture) -> "Image":
    from PIL import Image

    small = Rendition(picture, 25.4, 25.4, "contain", CLEAR, dpi=_SAMPLE_PX, is_thumbnail=True)
    return Image.open(io.BytesIO(small.content())).convert("RGBA")
