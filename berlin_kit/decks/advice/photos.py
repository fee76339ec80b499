"""Photos that look alike, and photos beside a deck that no tile uses."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, islice
from pathlib import Path

from berlin_kit.artwork import PICTURE_ENDINGS
from berlin_kit.decks.deck import Deck, Tile
from berlin_kit.files import is_output_folder
from berlin_kit.problems import Place, Problem, advice

_MOST_BITS_APART = 10
# Two looks that close differ in at most two bits of one of their four quarters.
_NEAR = [sum(1 << bit for bit in bits) for count in range(3) for bits in combinations(range(16), count)]
_MOST_UNUSED = 200


def alike_photos(decks: Sequence[Deck]) -> Iterator[Problem]:
    quarters: list[dict[int, list[tuple[int, Tile]]]] = [defaultdict(list) for _ in range(4)]
    digests = set()
    for tile in (tile for deck in decks for tile in deck.tiles):
        if not tile.picture or not (look := tile.picture.look) or tile.picture.digest in digests:
            continue  # the very same picture twice is a warning already
        digests.add(tile.picture.digest)
        own = [look >> shift & 0xFFFF for shift in (0, 16, 32, 48)]
        near = (
            earlier
            for known, quarter in zip(quarters, own, strict=True)
            for key in known.keys() & map(quarter.__xor__, _NEAR)
            for earlier in known[key][-20:]
        )
        if other := next(
            (other for its, other in near if (its ^ look).bit_count() <= _MOST_BITS_APART), None
        ):
            yield advice(
                "looks-alike", tile.picture_place, label=_name(tile), other=_name(other), place=other.place
            )
        for known, quarter in zip(quarters, own, strict=True):
            known[quarter].append((look, tile))


def _name(tile: Tile) -> str:
    """Its owner knows a tile that has no label yet only by its file."""
    return tile.picture.path.name if tile.picture and not tile.label else tile.shown()


def unused_pictures(decks: Sequence[Deck]) -> Iterator[Problem]:
    """In a deck's own folder, in its `photos`, and in each folder below it from which it takes a picture."""
    used = {
        tile.picture.path
        for deck in decks
        for tile in deck.tiles
        if tile.picture and tile.picture.kind != "emoji"
    }
    used |= {each.path for deck in decks for each in deck.look.pictures}
    seen: set[Path] = set()
    for deck in (deck for deck in decks if deck.tiles and os.path.isfile(deck.about.file)):
        home = Path(os.path.realpath(Path(deck.about.file).parent))
        folders = {
            home,
            home / "photos",
            *(each for each in {path.parent for path in used} if each.is_relative_to(home)),
        }
        unused = (
            path
            for folder in sorted(folders - seen)
            for path in _pictures_in(folder, home)
            if path not in used
        )
        for path in islice(unused, _MOST_UNUSED):
            if Path(os.path.realpath(path)) not in used:
                yield advice("unused-picture", Place(deck.about.file), name=path.relative_to(home).as_posix())
        seen |= folders


def _pictures_in(folder: Path, home: Path) -> list[Path]:
    with suppress(OSError):
        names = sorted(name for name in os.listdir(folder) if name.lower().endswith(PICTURE_ENDINGS))
        if not is_output_folder(folder) or folder == home:
            return [folder / name for name in names if not name.startswith((".", "back-of-"))]
    return []
