"""The pieces on the table in Tabletop Simulator: each is drawn, given an address, and put in its place."""

from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice
from typing import TYPE_CHECKING

from berlin_kit.artwork import DEFAULT_TILE_MM
from berlin_kit.export import objects
from berlin_kit.export.encoding import jpeg, png
from berlin_kit.export.face_sheets import cell_px, face_sheets
from berlin_kit.export.hosting import PictureAddresses
from berlin_kit.export.layout import Layout
from berlin_kit.printing import (
    Card,
    PdfEngine,
    PrintJob,
    Raster,
    back_card,
    board_card,
    cards_of,
    marker_card,
    rasterised,
    stone_card,
)
from berlin_kit.progress import Progress

if TYPE_CHECKING:
    from PIL.Image import Image

_BOARD_PX = 2048  # its depth
_TOKEN_DPI = 300


class Pieces:
    """Draws everything in one pass. Each piece takes its images from that pass, in the order of `_rasters`."""

    def __init__(self, job: PrintJob, addresses: PictureAddresses) -> None:
        kit, rules = job.kit, job.resolved_rules
        self._job, self._addresses, self._words = job, addresses, job.words
        self._names = job.players.named(job.words)
        self._entries = kit.sections
        self._cards = {part: cards_of(entries, job) for part, entries in kit.sections.items() if entries}
        self._tower = board_card(job, DEFAULT_TILE_MM)
        self._layout = Layout(rules.slots, rules.tiles_in_play, self._tower.width_mm / DEFAULT_TILE_MM)
        self._sheet_numbers = count(1)

    def states(self, engine: PdfEngine, progress: Progress) -> list[objects.State]:
        with closing(rasterised(list(self._rasters()), engine, _as_it_is, progress)) as images:
            states = [self._deck(part, images) for part in self._cards]
            if "board" in self._job.parts:
                states += [self._board(next(images)), *self._markers(images), *self._stones(images)]
            assert next(images, None) is None, "each image has its piece"
        return states

    def _rasters(self) -> Iterator[Raster]:
        for part, cards in self._cards.items():
            back = back_card(part, self._job.setup, self._job.look_of_backs)
            yield from (Raster(card, cell_px(back)) for card in (back, *cards))
        if "board" not in self._job.parts:
            return
        yield Raster.at(self._tower, _BOARD_PX * 25.4 / self._tower.height_mm)
        yield from (Raster.at(marker_card(*seat), _TOKEN_DPI) for seat in enumerate(self._names))
        yield from (Raster.at(stone_card(colour, seat), _TOKEN_DPI) for seat, colour in self._holdings())

    def _holdings(self) -> list[tuple[int, int]]:
        """Each seat, with each seat in whose colour it holds stones."""
        seats = range(len(self._names) if self._job.rules.stones else 0)
        return [(seat, colour) for seat in seats for colour in seats if colour != seat]

    def _deck(self, part: str, images: "Iterator[Image]") -> objects.State:
        back, sheets = next(images), []
        back_url = self._addresses.url(f"back-of-{part}", png(back))
        for number, sheet in enumerate(face_sheets(len(self._cards[part]), back.size), 1):
            stem, faces = f"{part}-{number}", islice(images, len(sheet.cards))
            if any(_has_photo(self._cards[part][index]) for index in sheet.cards):
                # A JPEG, since every player downloads it.
                url = self._addresses.url(stem, jpeg(sheet.assembled(faces, back)), "jpg")
            else:
                url = self._addresses.url(stem, png(sheet.assembled(faces, back)))
            names = tuple(self._entries[part][index].shown(self._job.kit.language) for index in sheet.cards)
            sheets.append(
                objects.HostedSheet(
                    next(self._sheet_numbers), url, back_url, sheet.columns, sheet.rows, names
                )
            )
        spot = self._layout.stock if part == "tiles" else self._layout.themes(back.width / back.height)
        return objects.deck(self._words(f"part.{part}"), self._job.credits(part), sheets, spot)

    def _board(self, tower: "Image") -> objects.State:
        # The tower's last column of pixels is drawn out into the lanes, whatever a template has made of it.
        width, height = tower.size
        board = tower.crop((width - 1, 0, width, height)).resize(
            (round(height * self._layout.board_shape), height)
        )
        board.paste(tower)
        board.thumbnail((2 * _BOARD_PX, _BOARD_PX))
        url = self._addresses.url("board", png(board))
        return objects.mat(self._words("part.board"), url, self._layout.board, self._layout.places)

    def _markers(self, images: "Iterator[Image]") -> Iterator[objects.State]:
        for seat, name in enumerate(self._names):
            url = self._addresses.url(f"marker-{seat + 1}", png(next(images)))
            yield objects.token(name, "", url, self._layout.marker(seat, len(self._names)))

    def _stones(self, images: "Iterator[Image]") -> Iterator[objects.State]:
        for seat, colour in self._holdings():
            url = self._addresses.url(f"stone-{seat + 1}-{colour + 1}", png(next(images)))
            name = self._words("export.stone", name=self._names[colour])
            held = self._words("export.held-by", name=self._names[seat])
            opponent = colour if colour < seat else colour - 1
            for layer in range(self._job.rules.stones):
                spot = self._layout.stone(seat, len(self._names), opponent, layer)
                yield objects.token(name, held, url, spot)


def _as_it_is(image: "Image") -> "Image":
    return image


def _has_photo(card: Card) -> bool:
    return card.picture is not None and card.picture.picture.kind == "raster"
