"""Decodes photos as phones and scanners save them, and turns them into upright sRGB JPEGs with no metadata."""

import io
import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageFile

from berlin_kit.artwork import jpeg
from berlin_kit.artwork.colour_profiles import in_rgb, in_srgb, is_srgb, profile_of
from berlin_kit.artwork.crop import WHOLE, Window
from berlin_kit.artwork.picture import BadPicture, Picture

MOST_MEGAPIXELS_JPEG = 200
MOST_MEGAPIXELS = 64
_JPEG = ("JPEG", "MPO")
_ORIENTATION = 0x0112
_SIGNATURES = re.compile(rb"\xff\xd8|\x89PNG|GIF8|RIFF....WEBP|II[*+]\x00|MM\x00[*+]|BM|....ftyp", re.DOTALL)
# For each EXIF orientation: whether the stored picture is first mirrored, and how far it is then turned clockwise.
_UPRIGHT = {
    1: (False, 0),
    2: (True, 0),
    3: (False, 180),
    4: (True, 180),
    5: (True, 270),
    6: (False, 90),
    7: (True, 90),
    8: (False, 270),
}
_CLOCKWISE = {90: Image.Transpose.ROTATE_270, 180: Image.Transpose.ROTATE_180, 270: Image.Transpose.ROTATE_90}
_HUGE_PX = 4_000_000
_BAND_ROWS = 512
_READ_BYTES = 1_000_000  # after each read, a decoder must wait its turn among the threads of a server
_NOISE = bytes(range(1, 250)) * 4

Image.MAX_IMAGE_PIXELS = None  # our own limits apply: Pillow's would refuse a 200 MP phone photo


@contextmanager
def inspected(
    path: Path, digest: str, scale_of: Callable[[Picture], float]
) -> Iterator[tuple[Picture, Image.Image]]:
    """Makes sure that the picture is all there, and gives it decoded too: at `scale_of` it, or larger."""
    with _opened(path) as image:
        mode, profile, is_jpeg = image.mode, profile_of(image), image.format in _JPEG
        if not is_jpeg:
            image.load()  # a TIFF turns itself as it loads, and a PNG may have its EXIF at the end
        orientation = _orientation(image)
        picture = Picture(path, "raster", digest, *(image.size[::-1] if orientation > 4 else image.size))
        _load(image, scale_of(picture))
        if is_jpeg and _is_cut_short(path, image):
            raise BadPicture("picture-damaged")
        plain = is_jpeg and mode in ("RGB", "L") and orientation == 1 and is_srgb(profile)
        look = _look(image, orientation)
        yield replace(picture, transparent=_is_transparent(image), plain_jpeg=plain, look=look), image


@contextmanager
def decoded(picture: Picture, scale: float) -> Iterator[Image.Image]:
    """At that scale, or larger."""
    with _opened(picture.content()) as image:
        _load(image, scale)
        yield image


def _load(image: Image.Image, scale: float) -> None:
    if image.format in _JPEG:
        image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
    image.load()


def check(content: bytes) -> None:
    """For a photo inside a drawing, which is printed as it is."""
    with _opened(content) as image:
        image.load()


def photo_part(picture: Picture, window: Window, rotate: int, size_px: tuple[int, int]) -> Image.Image:
    """A window of the upright and then turned photo, in sRGB."""
    with decoded(picture, size_px[0] / window.width / picture.size[rotate // 90 % 2]) as image:
        return upright_part(image, window, rotate, size_px)


def upright_part(
    image: Image.Image, window: Window, rotate: int, size_px: tuple[int, int], slack: float = 1
) -> Image.Image:
    """The same of a decoded photo. One that is at most `slack` times as large as asked for keeps its own pixels."""
    mirrored, turn = _UPRIGHT[_orientation(image)]
    small = part(image, window, (turn + rotate) % 360, size_px, mirrored=mirrored, slack=slack)
    converted = in_srgb(small, profile_of(image))
    if small.mode == "RGBA":
        converted.putalpha(small.getchannel("A"))
    return converted


def part(
    image: Image.Image,
    window: Window,
    rotate: int,
    size_px: tuple[int, int],
    *,
    mirrored: bool = False,
    slack: float = 1,
) -> Image.Image:
    """The window is of the picture once it is mirrored and turned. It is cut out first, so that only it is copied."""
    left, top, width, height = window
    for _ in range(rotate // 90):
        left, top, width, height = top, 1 - left - width, height, width
        size_px = size_px[1], size_px[0]
    if mirrored:
        left = 1 - left - width
    box = (
        max(0, left * image.width),
        max(0, top * image.height),
        min(1, left + width) * image.width,
        min(1, top + height) * image.height,
    )
    if slack > 1 and min(size_px) > 1 and 1 <= (box[2] - box[0] + 1) / size_px[0] <= slack:
        small = _eight_bit(
            image.crop(box)
        )  # resampling would take longer than decoding and encoding together
    else:
        small = _shrunk(image, box, size_px)
    if mirrored:
        small = small.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return small.transpose(_CLOCKWISE[rotate]) if rotate else small


def as_jpeg(image: Image.Image, ground: str, quality: int) -> bytes:
    """With `ground` where it is transparent."""
    if image.mode == "RGBA":
        image = Image.alpha_composite(Image.new("RGBA", image.size, ground), image)
    image = in_rgb(image)
    image.info.clear()
    image.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0 if quality >= 90 else 2)
    return file.getvalue()


def as_png(image: Image.Image) -> bytes:
    image = image.convert("RGBA")
    image.info.clear()
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _shrunk(
    image: Image.Image, box: tuple[float, float, float, float], size_px: tuple[int, int]
) -> Image.Image:
    """A huge picture is converted and reduced a band at a time, so that there is never a second copy of it."""
    factor = int((box[3] - box[1]) / size_px[1] / 2)
    is_floating = image.mode == "F"  # how bright such pixels are meant to be is known only of them all
    if factor < 2 or is_floating or image.width * image.height < _HUGE_PX:
        return _eight_bit(image).resize(size_px, Image.Resampling.BICUBIC, box, reducing_gap=3)
    reduced, rows = None, factor * math.ceil(_BAND_ROWS / factor)
    for top in range(0, image.height, rows):
        band = _eight_bit(image.crop((0, top, image.width, min(top + rows, image.height)))).reduce(factor)
        reduced = reduced or Image.new(band.mode, (band.width, math.ceil(image.height / factor)))
        reduced.paste(band, (0, top // factor))
    assert reduced
    return reduced.resize(
        size_px,
        Image.Resampling.BICUBIC,
        (box[0] / factor, box[1] / factor, box[2] / factor, box[3] / factor),
    )


def _look(image: Image.Image, orientation: int) -> int:
    """For each of 8 by 8 places, whether it is brighter than the next. 0 for a picture that is too plain to tell."""
    mirrored, turn = _UPRIGHT[orientation]
    grey = part(image, WHOLE, turn, (9, 8), mirrored=mirrored).convert("L").tobytes()
    steps = [grey[at] - grey[at + 1] for row in range(0, 72, 9) for at in range(row, row + 8)]
    if sum(1 for step in steps if abs(step) > 1) < len(steps) / 2:
        return 0
    return sum(1 << bit for bit, step in enumerate(steps) if step > 0)


def _is_transparent(image: Image.Image) -> bool:
    if not image.has_transparency_data:
        return False
    bands = (
        image.crop((0, top, image.width, min(top + _BAND_ROWS, image.height)))
        for top in range(0, image.height, _BAND_ROWS)
    )
    return any(_eight_bit(band).getchannel("A").getextrema()[0] != 255 for band in bands)


def _is_cut_short(path: Path, decoded: Image.Image) -> bool:
    """A decoder fills what is missing with grey. If it is missing, noise put after the data shows in its place."""
    if decoded.info.get("progressive"):
        content = path.read_bytes()
        if jpeg.lacks_scans(content):
            return True
        if jpeg.up_to_end_mark(content) != content:
            return False
        # What its last scan lacks shows only at full size.
        with _opened(content) as plain, _opened(content + _NOISE) as with_noise:
            return plain.tobytes() != with_noise.tobytes()
    last = decoded.crop((decoded.width - 1, decoded.height - 1, *decoded.size)).tobytes()
    if not all(126 <= value <= 129 for value in last):
        return False
    content = path.read_bytes()
    with _opened(content) as plain, _opened(jpeg.up_to_end_mark(content) + _NOISE) as with_noise:
        for each in plain, with_noise:
            each.draft(None, (1, 1))
        return with_noise.tobytes() != plain.tobytes()


@contextmanager
def _opened(given: Path | bytes) -> Iterator[ImageFile.ImageFile]:
    with given.open("rb") if isinstance(given, Path) else io.BytesIO(given) as file:
        head = file.read(16)
    if head.startswith(b"\xff\xd8"):
        given = given.read_bytes() if isinstance(given, Path) else given
        if not given.endswith(
            jpeg.END_MARK
        ):  # Pillow refuses a JPEG that has none, and does not mind a second
            given += jpeg.END_MARK
    if not _SIGNATURES.match(head):
        raise BadPicture("picture-unknown-kind" if head else "picture-damaged")
    if head[4:8] == b"ftyp":
        import pillow_heif

        pillow_heif.register_heif_opener()
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint switches it on for the whole process
    try:
        with Image.open(given if isinstance(given, Path) else io.BytesIO(given)) as image:
            image.decodermaxblock = _READ_BYTES
            most = MOST_MEGAPIXELS_JPEG if image.format in _JPEG else MOST_MEGAPIXELS
            if (megapixels := image.width * image.height / 1e6) > most:
                raise BadPicture("picture-too-large", megapixels=math.ceil(megapixels), most=most)
            yield image
    except BadPicture:
        raise
    except Exception as failure:  # decoders raise almost anything on a damaged file
        raise BadPicture("picture-damaged") from failure


def _orientation(image: Image.Image) -> int:
    with suppress(Exception):  # damaged EXIF is no reason to refuse a photo
        if (orientation := int(image.getexif().get(_ORIENTATION, 1))) in range(1, 9):
            return orientation
    return 1


def _eight_bit(image: Image.Image) -> Image.Image:
    """In one of the modes L, RGB, RGBA and CMYK."""
    transparent = image.has_transparency_data
    if image.mode.startswith("I") or image.mode == "F":
        deep = image.convert("F")
        brightest = deep.getextrema()[1]
        unit = image.mode == "F" and isinstance(brightest, float) and brightest <= 1
        scale = 255 if unit else 1 if image.mode == "F" else 1 / 257
        image = deep.point(lambda value: value * scale).convert("L")
    if transparent:
        return image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")
