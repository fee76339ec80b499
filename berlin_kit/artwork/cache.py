"""Work on pictures, kept in the user's cache folder. A cache that is full, damaged or missing only costs time."""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

MOST_BYTES = 500_000_000
SETTING = "BERLIN_KIT_CACHE"
_VERSION = 4  # raise it when the same key would give other bytes


def folder() -> Path:
    """Raises `OSError` for a user who has no home folder."""
    if chosen := os.environ.get(SETTING):
        return Path(chosen, "prepared").absolute()
    import platformdirs

    with suppress(RuntimeError, KeyError):
        if (path := platformdirs.user_cache_path("berlin-kit", appauthor=False)).is_absolute():
            return path / "prepared"
    raise FileNotFoundError(SETTING)


def has(key: tuple[object, ...]) -> bool:
    with _if_usable():
        return ascii((_VERSION, key)) in _opened(folder())
    return False


def cached(key: tuple[object, ...], make: Callable[[], bytes]) -> bytes:
    name = ascii((_VERSION, key))
    with _if_usable():
        stored: bytes = _opened(folder()).get(name, b"")
        if stored[4:] and stored[:4] == _checksum(stored[4:]):  # a power cut may have left half of it
            return stored[4:]
    content = make()
    with _if_usable():
        _opened(folder()).set(name, _checksum(content) + content)
    return content


@lru_cache(maxsize=1)
def _opened(path: Path) -> Any:
    from diskcache import Cache

    path.mkdir(parents=True, exist_ok=True, mode=0o700)
    return Cache(path, timeout=2, size_limit=MOST_BYTES)


@contextmanager
def _if_usable() -> Iterator[None]:
    import sqlite3

    from diskcache import Timeout

    with suppress(OSError, sqlite3.Error, Timeout):
        yield


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)
