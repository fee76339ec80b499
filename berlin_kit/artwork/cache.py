"""Work on pictures, kept in the user's cache folder. A cache that is full, damaged or read-only only costs time."""

import hashlib
import os
import secrets
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

MOST_BYTES = 500_000_000
_VERSION = 1  # raise it when the same key would give other bytes


def folder() -> Path:
    import platformdirs

    return platformdirs.user_cache_path("berlin-kit", appauthor=False) / "pictures"


def cached(key: tuple[object, ...], make: Callable[[], bytes]) -> bytes:
    path = folder() / hashlib.sha256(ascii((_VERSION, key)).encode()).hexdigest()[:40]
    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:4] == _checksum(stored[4:]) and stored[4:]:
            os.utime(path)
            return stored[4:]
    content = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        part = path.with_suffix(f".{secrets.token_hex(4)}")
        part.write_bytes(_checksum(content) + content)
        os.replace(part, path)
    return content


def prune(most_bytes: int = MOST_BYTES) -> None:
    """Removes what was used longest ago, until the rest is within the size."""
    with suppress(OSError):
        total = 0
        for entry in sorted(os.scandir(folder()), key=lambda entry: -entry.stat().st_mtime_ns):
            total += entry.stat().st_size
            if total > most_bytes:
                os.unlink(entry)


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)
