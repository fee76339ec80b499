"""Takes the metadata out of a TIFF. It is overwritten with zeros, so that every offset stays true."""

from typing import Literal

# The tags that say how the pixels are stored, turned and coloured.
_NEEDED = {
    *range(254, 269),
    *(273, 274, *range(277, 285), *range(290, 298), 301, 317, 318, 319, 320),
    *(*range(322, 326), 332, 334, 336, *range(338, 343), 347, *range(512, 533), 34675),
}
_DIRECTORIES = (34665, 34853, 40965)  # of EXIF, of the place, and of EXIF's own additions
_TYPE_BYTES = {3: 2, 4: 4, 5: 8, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8, 13: 4, 16: 8, 17: 8, 18: 8}


def without_metadata(content: bytes) -> bytes:
    result = bytearray(content)
    order: Literal["little", "big"] = "little" if content.startswith(b"II") else "big"
    is_big = b"+" in content[2:4]
    word, count_bytes = (8, 8) if is_big else (4, 2)
    entry_bytes = 4 + 2 * word

    def number(at: int, size: int) -> int:
        return int.from_bytes(content[at : at + size], order)

    def overwrite(at: int, size: int, start: bytes = b"") -> None:
        size = max(0, min(size, len(content) - at))
        result[at : at + size] = start.ljust(size, b"\0")[:size]

    waiting, seen = [(number(word, word), True)], {0}
    while waiting:
        at, is_picture = waiting.pop()
        end = at + count_bytes + number(at, count_bytes) * entry_bytes
        if at in seen or end > len(content):
            continue
        seen.add(at)
        kept = []
        for entry in range(at + count_bytes, end, entry_bytes):
            tag, offset = number(entry, 2), number(entry + 4 + word, word)
            if is_picture and tag in _NEEDED:
                kept.append(content[entry : entry + entry_bytes])
            elif tag in _DIRECTORIES:
                waiting.append((offset, False))
            elif (size := number(entry + 4, word) * _TYPE_BYTES.get(number(entry + 2, 2), 1)) > word:
                overwrite(offset, size)
        following = content[end : end + word] if is_picture else b""
        overwrite(
            at,
            end - at + len(following),
            b"".join([len(kept).to_bytes(count_bytes, order), *kept, following]),
        )
        waiting.append((int.from_bytes(following, order), True))
    return bytes(result)
