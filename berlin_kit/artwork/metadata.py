"""A picture's file without what it tells of its making: place, time, camera, author, previews.

Its pixels are not touched, and its turn and its colours stay. A file that tells nothing comes back unchanged.
"""

import base64
import io
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress

from berlin_kit.artwork import heif, jpeg, tiff

_ORIENTATION = 0x0112
# Chunks whose name begins with a capital are needed to decode a PNG. These say how it is to look.
_PNG_LOOKS = {
    *(b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP", b"mDCV", b"cLLI"),
    *(b"sBIT", b"bKGD", b"pHYs", b"acTL", b"fcTL", b"fdAT"),
}
_WEBP_LOOKS = {b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ICCP", b"ANIM", b"ANMF"}
_WEBP_HAS_EXIF, _WEBP_HAS_XMP = 0x08, 0x04
_GIF_LOOKS = (b"\x21\xf9", b"\x21\x01", b"\x21\xff\x0bNETSCAPE", b"\x21\xff\x0bICCRGBG1", b"\x2c")
_SVG_NOTES = re.compile(
    rb"(<!\[CDATA\[.*?(?:\]\]>|\Z)|<style\b[^<>]*(?<!/)>.*?(?:</style|\Z))"
    rb"|<!--.*?(?:-->|\Z)|<((?:\w{1,20}:)?metadata)\b(?:[^<>]*/>|.*?(?:</\2\s*>|\Z))"
    rb"""|\s(?:sodipodi:(?:docname|docbase|absref)|inkscape:export-filename)\s*=\s*(?:"[^"]*"|'[^']*')""",
    re.DOTALL,
)
_PHOTO_IN_SVG = re.compile(rb"(data:image/(?:jpe?g|png|webp);base64,)((?:[\w+/=\s]|&#\w{1,4};)++)")


def without_metadata(content: bytes) -> bytes:
    if content.startswith(b"\xff\xd8"):
        return jpeg.with_only_its_looks(content, _turn_as_exif(content))
    if content.startswith(b"\x89PNG"):
        return _png(content)
    if content.startswith(b"RIFF"):
        return _webp(content)
    if content.startswith(b"GIF8"):
        return _gif(content)
    if content.startswith((b"II", b"MM")):
        return tiff.without_metadata(content)
    if content[4:8] == b"ftyp":
        return heif.without_metadata(content)
    return content if content.startswith(b"BM") else _svg(content)


def _turn_as_exif(content: bytes) -> bytes:
    """An EXIF block that says only how the picture is turned. Empty for an upright one."""
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = None  # its size has been checked
    with suppress(Exception), Image.open(io.BytesIO(content)) as image:  # as when it is drawn
        if (turn := int(image.getexif().get(_ORIENTATION, 1))) in range(2, 9):
            return b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, _ORIENTATION, 3, 1, turn, 0, 0)
    return b""


def _png(content: bytes) -> bytes:
    # Pillow would decode all of it, in case its EXIF is at the end.
    may_be_turned = any(each in content for each in (b"eXIf", b"exif", b"xmp"))
    chunks, at, exif = [], 8, _turn_as_exif(content) if may_be_turned else b""
    while at + 8 <= len(content):
        kind, end = content[at + 4 : at + 8], at + 12 + int.from_bytes(content[at : at + 4])
        if kind == b"IDAT" and exif:
            chunks.append(len(exif).to_bytes(4) + b"eXIf" + exif + zlib.crc32(b"eXIf" + exif).to_bytes(4))
            exif = b""
        if kind[:1].isupper() or kind in _PNG_LOOKS:
            chunks.append(content[at:end])
        at = len(content) if kind == b"IEND" else end
    return b"".join([content[:8], *chunks])


def _webp(content: bytes) -> bytes:
    chunks, at, exif = [], 12, _turn_as_exif(content)
    while at + 8 <= min(len(content), 8 + int.from_bytes(content[4:8], "little")):
        size = int.from_bytes(content[at + 4 : at + 8], "little")
        chunk, at = content[at : at + 8 + size + size % 2], at + 8 + size + size % 2
        if chunk.startswith(b"VP8X"):
            flags = chunk[8] & ~(_WEBP_HAS_EXIF | _WEBP_HAS_XMP) | (_WEBP_HAS_EXIF if exif else 0)
            chunk = chunk[:8] + bytes([flags]) + chunk[9:]
        if chunk[:4] in _WEBP_LOOKS:
            chunks.append(chunk)
    if exif:
        chunks.append(b"EXIF" + len(exif).to_bytes(4, "little") + exif)
    body = b"".join([b"WEBP", *chunks])
    return b"RIFF" + len(body).to_bytes(4, "little") + body


def _gif(content: bytes) -> bytes:
    start = 13 + _palette_bytes(content[10])
    return b"".join(
        [
            content[:start],
            *(each for each in _gif_blocks(content, start) if each.startswith(_GIF_LOOKS)),
            b";",
        ]
    )


def _gif_blocks(content: bytes, at: int) -> Iterator[bytes]:
    while content[at : at + 1] in (b"\x21", b"\x2c") and at + 10 < len(content):
        start = at
        at += 2 if content[at] == 0x21 else 11 + _palette_bytes(content[at + 9])
        while at < len(content) and content[at]:
            at += content[at] + 1
        yield content[start : (at := at + 1)]


def _palette_bytes(flags: int) -> int:
    return 3 << (flags & 7) + 1 if flags & 0x80 else 0


def _svg(content: bytes) -> bytes:
    def cleaned_photo(found: re.Match[bytes]) -> bytes:
        with suppress(ValueError):
            photo = base64.b64decode(re.sub(rb"&#\w+;", b"", found[2]))
            if (
                photo.startswith((b"\xff\xd8", b"\x89PNG", b"RIFF"))
                and (bare := without_metadata(photo)) != photo
            ):
                return found[1] + base64.b64encode(bare)
        return found[0]

    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        in_utf_8 = content.decode("utf-16", "replace").encode()
        return content if (bare := _svg(in_utf_8)) == in_utf_8 else bare.decode().encode("utf-16")
    return _PHOTO_IN_SVG.sub(cleaned_photo, _SVG_NOTES.sub(lambda found: found[1] or b"", content))
