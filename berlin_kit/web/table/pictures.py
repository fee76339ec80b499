"""The tiles' pictures, under names that only those who may see a tile are told."""

import hmac
from pathlib import Path

from berlin_kit.artwork import Rendition, palette
from berlin_kit.table import Named, picture_of


class TilePictures:
    def __init__(self, salt: str, folder: Path) -> None:
        self._salt, self._folder = salt.encode(), folder
        self._named: dict[str, Named] = {}

    def url(self, tile: Named) -> str | None:
        if not tile.picture:
            return None
        facts = ascii((tile.id, sorted(tile.picture.items()))).encode()
        name = hmac.digest(self._salt, facts, "sha256").hex()[:32]
        self._named[name] = tile
        return f"_/pictures/{name}"

    def content(self, name: str) -> tuple[bytes, str] | None:
        """With its media type."""
        if name not in self._named or not (picture := picture_of(self._named[name], self._folder)):
            return None
        if picture.kind == "emoji":
            return Rendition(picture, 30, 30, "contain", palette.CREAM).content(), "image/svg+xml"
        return picture.path.read_bytes(), "image/jpeg"
