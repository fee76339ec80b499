"""Tabletop Simulator's face sheets: grids of cards, which it cuts up by their index."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from berlin_kit.printing import Card

if TYPE_CHECKING:
    from PIL.Image import Image

CELL_PX = 512  # the side of a tile; a theme card gets about as many pixels
_MOST_PX, _MOST_COLUMNS, _MOST_ROWS = 4096, 10, 7
_FEWEST = 2  # columns, and rows


@dataclass(frozen=True)
class FaceSheet:
    """Its last cell holds the back. A hidden card then shows no face, even without `BackIsHidden`."""

    cards: range  # their places in the deck
    columns: int
    rows: int

    def assembled(self, faces: "Iterable[Image]", back: "Image") -> "Image":
        from PIL import Image

        width, height = back.size
        sheet = Image.new("RGB", (self.columns * width, self.rows * height), "white")
        for index, face in enumerate(faces):
            sheet.paste(face, (index % self.columns * width, index // self.columns * height))
        sheet.paste(back, (sheet.width - width, sheet.height - height))
        return sheet


def cell_px(card: Card) -> tuple[int, int]:
    width, height = card.width_mm, card.height_mm
    per_mm = min(CELL_PX / math.sqrt(width * height), _MOST_PX / _FEWEST / max(width, height))
    return round(width * per_mm), round(height * per_mm)


def face_sheets(count: int, cell: tuple[int, int]) -> Iterator[FaceSheet]:
    """Full sheets, and then the smallest that holds the rest."""
    grids = [
        (columns, rows)
        for columns in range(_FEWEST, min(_MOST_COLUMNS, _MOST_PX // cell[0]) + 1)
        for rows in range(_FEWEST, min(_MOST_ROWS, _MOST_PX // cell[1]) + 1)
    ]
    full = max(map(math.prod, grids)) - 1
    for start in range(0, count, full):
        cards = range(start, min(start + full, count))
        yield FaceSheet(cards, *min((grid for grid in grids if math.prod(grid) > len(cards)), key=math.prod))
