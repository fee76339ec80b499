"""The tiles' pictures, kept so that a saved game can show them after its deck has gone.

A built-in picture is kept as its code. Of any other, a small copy is stored once in a folder beside the games.
"""

from dataclasses import replace
from pathlib import Path

from berlin_kit.artwork import Look, Picture, built_in_picture, inspect_pictures, prepare_all
from berlin_kit.decks import Kit, Text, Tile
from berlin_kit.files import OutputFolder
from berlin_kit.printing import PrintSetup, tile_card
from berlin_kit.progress import Progress
from berlin_kit.table.header import Header, Named

FOLDER = "thumbnails"
_EMBLEM_MM = 30
_DPI = 250  # about 400 pixels, which is sharp on a phone, on a screen across the room, and in the results


def with_pictures(header: Header, kit: Kit, folder: OutputFolder, progress: Progress) -> Header:
    pictures, small = {}, {}
    for tile in kit.tiles:
        if tile.picture and tile.picture.kind == "emoji":
            pictures[tile.id] = {"digest": tile.picture.digest}
        elif tile.picture and (rendition := tile_card(tile, kit.language, PrintSetup(dpi=_DPI)).picture):
            rendition = replace(rendition, is_thumbnail=True)
            pictures[tile.id] = {"digest": tile.picture.digest, "file": rendition.name, "fit": tile.fit}
            if not (folder.path / FOLDER / rendition.name).exists():
                small[rendition.name] = rendition
    emblem = {}
    if own := kit.look.emblem_at(_EMBLEM_MM, dpi=_DPI):
        emblem = {"digest": own.picture.digest}
        if own.picture.kind != "emoji":
            emblem["file"], small[own.name] = own.name, own
    prepare_all(small.values(), progress)
    for name, rendition in small.items():
        folder.write(f"{FOLDER}/{name}", rendition.content())
    tiles = tuple(replace(tile, picture=pictures.get(tile.id, {})) for tile in header.tiles)
    return replace(header, tiles=tiles, emblem=emblem)


def look_of(header: Header, games_folder: Path) -> Look:
    return Look(header.colour, picture_of(Named("", "", picture=header.emblem), games_folder))


def picture_of(tile: Named, games_folder: Path) -> Picture | None:
    """None if it had none, or its small copy has gone."""
    if "file" not in tile.picture:
        return built_in_picture(tile.picture.get("digest", ""))
    path = games_folder / FOLDER / tile.picture["file"]
    found = inspect_pictures([path])[path] if path.is_file() and not path.is_symlink() else None
    return found if isinstance(found, Picture) else None


def tile_of(tile: Named, language: str, games_folder: Path) -> Tile:
    """A tile of a saved game, to be drawn like one of a deck."""
    text = Text({language: tile.label, **tile.texts})
    return Tile(
        tile.id,
        text,
        picture_of(tile, games_folder),
        "cover" if tile.picture.get("fit") == "cover" else "contain",
    )
