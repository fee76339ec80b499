"""Takes the metadata out of a HEIC or an AVIF. It is overwritten, so that every offset stays true.

Such a file says how it is turned, and what its colours are, apart from its metadata.
"""

from collections.abc import Iterator

_EMPTY_EXIF = b"\0\0\0\0MM\0*\0\0\0\x08"
_EMPTY_XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"/>'
_NEEDED = (b"ftyp", b"meta", b"mdat", b"moov")


def without_metadata(content: bytes) -> bytes:
    result, boxes = bytearray(content), list(_boxes(content, 0, len(content)))
    for kind, start, end in boxes:
        if kind not in _NEEDED:
            result[start:end] = bytes(end - start)
        if kind != b"meta":
            continue
        parts = {name: (first, last) for name, first, last in _boxes(content, start + 4, end)}
        if not parts.keys() >= {b"iinf", b"iloc"}:
            continue
        kinds = dict(_item_kinds(content, *parts[b"iinf"]))
        for item, extents in _item_extents(content, *parts[b"iloc"], parts.get(b"idat", (0, 0))[0]):
            if kinds.get(item) in (b"Exif", b"mime", b"uri "):
                empty, filler = (_EMPTY_XMP, b" ") if kinds[item] == b"mime" else (_EMPTY_EXIF, b"\0")
                for at, size in extents:
                    size = max(0, min(size, len(content) - at))
                    result[at : at + size], empty = empty[:size].ljust(size, filler), empty[size:]
    # Some phones append a film, or notes of their own.
    return bytes(result[: max((end for kind, _, end in boxes if kind in _NEEDED), default=len(content))])


def _boxes(content: bytes, at: int, end: int) -> Iterator[tuple[bytes, int, int]]:
    """Each one's kind, and the start and the end of what it holds."""
    while at + 8 <= end:
        size, start = int.from_bytes(content[at : at + 4]), at + 8
        if size == 1:
            size, start = int.from_bytes(content[start : start + 8]), start + 8
        stop = min(at + size, end) if size else end
        if stop < start:
            return
        yield content[at + 4 : at + 8], start, stop
        at = stop


def _item_kinds(content: bytes, start: int, end: int) -> Iterator[tuple[int, bytes]]:
    for _, at, _ in _boxes(content, start + (8 if content[start] else 6), end):
        id_end = at + (8 if content[at] > 2 else 6)
        yield int.from_bytes(content[at + 4 : id_end]), content[id_end + 2 : id_end + 6]


def _item_extents(
    content: bytes, at: int, end: int, own_data: int
) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    """Each item's id, with the offset and the length of each of its pieces."""

    def take(size: int) -> int:
        nonlocal at
        at += size
        return int.from_bytes(content[at - size : at])

    version = take(4) >> 24
    (offset_bytes, length_bytes), (base_bytes, index_bytes) = divmod(take(1), 16), divmod(take(1), 16)
    id_bytes = 2 if version < 2 else 4
    for _ in range(min(take(id_bytes), end - at)):
        item, is_own_data = take(id_bytes), version and take(2) & 15 == 1
        take(2)
        base, extents = take(base_bytes) + (own_data if is_own_data else 0), []
        for _ in range(min(take(2), max(0, end - at) + 1)):
            take(index_bytes if version else 0)
            extents.append((base + take(offset_bytes), take(length_bytes)))
        yield item, extents
