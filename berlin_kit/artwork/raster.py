"""Decodes photos as phones and scanners save them, and turns them into upright sRGB JPEGs with no metadata."""

import io
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

from PIL import Image, ImageFile, ImageOps

from berlin_kit.artwork.picture import BadPicture, Fit, Picture

MOST_MEGAPIXELS_JPEG = 200
MOST_MEGAPIXELS = 64
_JPEG = ("JPEG", "MPO")
_ORIENTATION = 0x0112
_SCAN, _END = 0xDA, 0xD9
_SMALL_BYTES = 1_000_000  # a larger photo is decoded whole, once: the result is cached
_SIGNATURES = re.compile(rb"\xff\xd8|\x89PNG|GIF8|RIFF....WEBP|II[*+]\x00|MM\x00[*+]|BM|....ftyp", re.DOTALL)
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")

Image.MAX_IMAGE_PIXELS = None  # our own limits apply: Pillow's would refuse a 200 MP phone photo


def inspect(path: Path, digest: str) -> Picture:
    """Makes sure, as cheaply as can be, that the picture is all there and can be decoded."""
    with _opened(_abridged(path) or path) as image:
        mode, profile = image.mode, image.info.get("icc_profile")
        width, height = image.size
        image.draft(None, (1, 1))
        image.load()
        orientation = _orientation(image)
        if image.format not in _JPEG:
            width, height = image.size  # a TIFF turns itself as it loads
        if orientation > 4:
            width, height = height, width
        transparent = image.has_transparency_data and _eight_bit(image).getchannel("A").getextrema()[0] != 255
        plain = image.format in _JPEG and mode in ("RGB", "L") and orientation == 1
        return Picture(path, "raster", digest, width, height, transparent, plain and _is_srgb(profile))


def check(content: bytes) -> None:
    """For a photo inside a drawing, which is printed as it is."""
    with _opened(io.BytesIO(content)) as image:
        image.load()


def reduced(picture: Picture, size_px: tuple[int, int], fit: Fit, ground: str) -> bytes:
    """The picture cropped or shrunk to `size_px`, never enlarged, with `ground` where it is transparent."""
    across, down = size_px[0] / picture.width_px, size_px[1] / picture.height_px
    scale = max(across, down) if fit == "cover" else min(across, down)
    with _opened(picture.path) as opened:
        profile = opened.info.get("icc_profile")
        opened.draft(None, (math.ceil(opened.width * scale), math.ceil(opened.height * scale)))
        opened.load()
        if _orientation(opened) != 1:
            ImageOps.exif_transpose(opened, in_place=True)
        image = _eight_bit(opened)
        shown = min(1, across / scale), min(1, down / scale)  # the share of each side that the crop keeps
        left, top = image.width * (1 - shown[0]) / 2, image.height * (1 - shown[1]) / 2
        width, height = (
            max(1, round(side * share * min(scale, 1)))
            for side, share in zip((picture.width_px, picture.height_px), shown, strict=True)
        )
        crop = (left, top, image.width - left, image.height - top)
        image = image.resize((width, height), Image.Resampling.BICUBIC, crop, reducing_gap=3)
    flat = Image.new("RGB", image.size, ground)
    flat.paste(_in_srgb(image, profile), mask=image.getchannel("A") if image.mode == "RGBA" else None)
    flat.save(jpeg := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return jpeg.getvalue()


def without_metadata(jpeg: bytes) -> bytes:
    """The same JPEG, not re-encoded, less its EXIF, comments, previews and whatever trails it."""
    # Adobe's segment says how the colours are coded.
    kept = [
        jpeg[start:end]
        for kind, start, end in _segments(jpeg)
        if (kind < 0xE0 and kind != _END) or kind == 0xEE
    ]
    return b"".join([jpeg[:2], *kept, b"\xff\xd9"])


def _abridged(path: Path) -> io.BytesIO | None:
    """A small JPEG that runs to its end mark, with most of each scan left out.

    Decoding forgives any damage inside a scan, so this tells as much as the whole, in a fraction of the time.
    """
    if path.stat().st_size > _SMALL_BYTES or not (jpeg := path.read_bytes()).startswith(b"\xff\xd8"):
        return None
    segments = list(_segments(jpeg))
    if not segments or segments[-1][0] != _END:
        return None
    kept = (jpeg[start : min(end, start + 256) if kind == _SCAN else end] for kind, start, end in segments)
    return io.BytesIO(b"".join([jpeg[:2], *kept]))


def _segments(jpeg: bytes) -> Iterator[tuple[int, int, int]]:
    """Each segment's kind, start and end, up to the end mark."""
    at = 2
    while marker := _MARKER.search(jpeg, at):
        if (kind := marker[0][1]) == _END:
            yield kind, marker.start(), marker.end()
            return
        at = marker.end() + int.from_bytes(jpeg[marker.end() : marker.end() + 2])
        if kind == _SCAN:  # its data runs to the next marker
            at = following.start() if (following := _MARKER.search(jpeg, at)) else len(jpeg)
        yield kind, marker.start(), at


@contextmanager
def _opened(source: Path | io.BytesIO) -> Iterator[ImageFile.ImageFile]:
    with source.open("rb") if isinstance(source, Path) else nullcontext(source) as file:
        head = file.read(16)
    if not _SIGNATURES.match(head):
        raise BadPicture("picture-unknown-kind" if head else "picture-damaged")
    if head[4:8] == b"ftyp":
        import pillow_heif

        pillow_heif.register_heif_opener()
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint switches it on for the whole process
    try:
        with Image.open(source) as image:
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


def _is_srgb(profile: bytes | None) -> bool:
    return not profile or b"sRGB IEC61966" in profile


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and not _is_srgb(profile):
        from PIL import ImageCms

        source = image.convert({b"GRAY": "L", b"CMYK": "CMYK"}.get(profile[16:20], "RGB"))
        with suppress(ImageCms.PyCMSError, OSError):  # viewers too ignore a profile that they cannot read
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(source, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")
