"""What can be told of a JPEG, and done to it, without decoding it."""

import re
from collections.abc import Iterator

_SCAN, _END = 0xDA, 0xD9
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
END_MARK = b"\xff\xd9"


def without_metadata(jpeg: bytes) -> bytes:
    """The same JPEG, not re-encoded, less its EXIF, comments, previews and whatever trails it."""
    # Adobe's segment says how the colours are coded.
    kept = [
        jpeg[start:end]
        for kind, start, end in _segments(jpeg)
        if (kind < 0xE0 and kind != _END) or kind == 0xEE
    ]
    return b"".join([jpeg[:2], *kept, END_MARK])


def with_only_its_looks(jpeg: bytes, exif: bytes) -> bytes:
    """The same, but with its colour profile, and with `exif` for its own. A bare JPEG comes back unchanged."""
    kept, end_mark = [], b""
    for kind, start, end in _segments(jpeg):
        name = jpeg[start + 4 : start + 16]
        if kind == _END:
            end_mark = END_MARK
        elif kind == 0xE0 and name.startswith(b"JFIF\0"):  # without the preview that it may hold
            kept.append(b"\xff\xe0\0\x10" + name + b"\0\0")
        elif kind < 0xE0 or kind == 0xEE or (kind == 0xE2 and name == b"ICC_PROFILE\0"):
            kept.append(jpeg[start:end])
    if exif:
        after_jfif = 1 if kept and kept[0][1] == 0xE0 else 0
        kept.insert(after_jfif, b"\xff\xe1" + (len(exif) + 8).to_bytes(2) + b"Exif\0\0" + exif)
    return b"".join([jpeg[:2], *kept, end_mark])


def up_to_end_mark(jpeg: bytes) -> bytes:
    """Without the mark, which some phones leave out, and without whatever trails it."""
    return next((jpeg[:start] for kind, start, _ in _segments(jpeg) if kind == _END), jpeg)


def lacks_scans(jpeg: bytes) -> bool:
    """Whether a progressive JPEG stops before the scan that gives its brightness the last detail."""
    finished: set[int] = set()
    for kind, start, _ in _segments(jpeg):
        if kind == _SCAN:
            header = jpeg[start + 2 : start + 2 + int.from_bytes(jpeg[start + 2 : start + 4])]
            if len(header) >= 8 and header[-1] & 0x0F == 0:
                finished |= {header[3] * 64 + each for each in range(header[-3], header[-2] + 1)}
    first = min(finished, default=0) // 64 * 64
    return not finished >= set(range(first, first + 64))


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
