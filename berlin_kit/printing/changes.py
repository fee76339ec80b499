"""A record of what was last printed into a folder, so that only what has changed need be printed again."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from berlin_kit.decks import Theme, Tile
from berlin_kit.printing.setup import PrintSetup

RECORD = ".printed.json"


def fingerprint(entry: Tile | Theme, language: str, setup: PrintSetup) -> str:
    """Equal for two entries that would come out the same once cut. An id or a tag is not printed."""
    looks: object = setup.theme_size_mm and [float(side) for side in setup.theme_size_mm]
    if isinstance(entry, Tile):
        looks = float(setup.tile_size_mm), entry.picture and (entry.picture.digest, entry.fit)
    return hashlib.sha256(ascii((entry.shown(language), looks, setup.low_ink)).encode()).hexdigest()[:20]


def last_printed(folder: Path) -> dict[str, list[str]]:
    """Fingerprints by part. With no record that can be read, everything counts as new."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return {
            name: list(map(str, prints))
            for name, prints in json.loads((folder / RECORD).read_bytes())["parts"].items()
        }
    return {}


def record(parts: dict[str, list[str]]) -> bytes:
    return json.dumps(
        {"format": 1, "parts": {name: sorted(prints) for name, prints in sorted(parts.items())}}
    ).encode()
