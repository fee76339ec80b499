"""The tables' pictures, under names that only those who may see them are told."""

import hmac
from pathlib import Path

from berlin_kit.artwork import Rendition, palette
from berlin_kit.printing import Assets
from berlin_kit.table import Named, look_of, picture_of
from berlin_kit.web.looks import LookJson, look_json
from berlin_kit.web.table.host import Host


class TablePictures:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._tiles: dict[str, tuple[Named, Path]] = {}
        self._looks: dict[str, LookJson] = {}

    def look(self, host: Host) -> LookJson:
        if (key := host.session.key) not in self._looks:
            self._looks[key] = look_json(
                host.header.title, look_of(host.header, host.folder.folder), self._assets
            )
        return self._looks[key]

    def url(self, host: Host, tile: Named) -> str | None:
        if not tile.picture:
            return None
        facts = ascii((tile.id, sorted(tile.picture.items()))).encode()
        name = hmac.digest(host.session.salt.encode(), facts, "sha256").hex()[:32]
        self._tiles[name] = tile, host.folder.folder
        return f"_/pictures/{name}"

    def content(self, name: str) -> tuple[bytes, str] | None:
        """With its media type."""
        if name not in self._tiles or not (picture := picture_of(*self._tiles[name])):
            return None
        if picture.kind == "emoji":
            return Rendition(picture, 30, 30, "contain", palette.CREAM).content(), "image/svg+xml"
        return picture.path.read_bytes(), "image/jpeg"
