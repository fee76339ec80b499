"""Small decks whose tiles can be told apart by their pixels."""

import json
from pathlib import Path

from PIL import Image

from tests.command import save


def colour(number):
    return 20 + number % 5 * 50, 20 + number // 5 % 5 * 50, 20 + number // 25 * 50


def save_deck(tiles, themes=("What floats",), **about):
    """A tile is its keys, or just a label."""
    tiles = [tile if isinstance(tile, dict) else {"label": tile, "emoji": "🚗"} for tile in tiles]
    return save("deck.yaml", json.dumps({**about, "tiles": tiles, "themes": themes}, ensure_ascii=False))


def photo_tiles(count):
    """Tile n is a photo of nothing but colour(n)."""
    for number in range(count):
        Image.new("RGB", (400, 400), colour(number)).save(f"{number}.jpg", quality=95)
    return [{"label": f"Tile {number}", "image": f"{number}.jpg"} for number in range(count)]


def is_near(pixel, wanted):
    return max(abs(one - other) for one, other in zip(pixel, wanted, strict=True)) <= 6


def contents(folder):
    """Every file and folder below it, hidden ones too."""
    paths = Path(folder).rglob("*")
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in paths}
