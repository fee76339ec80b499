"""Work on pictures, kept in the user's cache folder. A cache that is full, damaged or missing only costs time."""

import hashlib
import os
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 500_000_000
SETTING = "BERLIN_KIT_CACHE"
_VERSION = 2  # raise it when the same key would give other bytes
_OUR_NAME = re.compile(r"[0-9a-f]{40}(\.[0-9a-f]{8})?")


def folder() -> Path:
    """Raises `OSError` for a user who has no home folder."""
    if chosen := os.environ.get(SETTING):
        return Path(chosen, "pictures")
    import platformdirs

    with suppress(RuntimeError, KeyError):
        if (path := platformdirs.user_cache_path("berlin-kit", appauthor=False)).is_absolute():
            return path / "pictures"
    raise FileNotFoundError(SETTING)


def has(key: tuple[object, ...]) -> bool:
    with suppress(OSError):
        return _path(key).is_file()
    return False


def cached(key: tuple[object, ...], make: Callable[[], bytes]) -> bytes:
    with suppress(OSError):
        stored = (path := _path(key)).read_bytes()
        if stored[:4] == _checksum(stored[4:]) and stored[4:]:
            os.utime(path)
            return stored[4:]
    content = make()
    with suppress(OSError):
        (path := _path(key)).parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        part = path.with_suffix(f".{os.urandom(4).hex()}")
        try:
            part.write_bytes(_checksum(content) + content)
            os.replace(part, path)
        finally:
            part.unlink(missing_ok=True)
    return content


def prune(most_bytes: int = MOST_BYTES) -> None:
    """Removes what was used longest ago, until the rest is within the size."""
    with suppress(OSError):
        total, ours = 0, [entry for entry in os.scandir(folder()) if _OUR_NAME.fullmatch(entry.name)]
        for entry in sorted(ours, key=lambda entry: -entry.stat().st_mtime_ns):
            total += entry.stat().st_size
            if total > most_bytes:
                os.unlink(entry)


def _path(key: tuple[object, ...]) -> Path:
    return folder() / hashlib.sha256(ascii((_VERSION, key)).encode()).hexdigest()[:40]


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)
