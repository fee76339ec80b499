"""Where cards go on a sheet, and the marks that show the cuts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from berlin_kit.artwork import Box
from berlin_kit.printing.setup import Paper

EDGE_MM = 7.1  # home printers cannot reach the outer 7
MARK_MM = 1.9  # the least room for a cut mark
CAPTION_MM = 3.3  # a line of small print, or the ruler
_CROSS_MM = 1.3
_ROUNDING_MM = 1e-6  # so that cards which fit exactly don't lose a column


@dataclass(frozen=True)
class Grid:
    """Cells side by side in the middle of the paper."""

    paper: Paper
    widths: tuple[float, ...]
    heights: tuple[float, ...]
    bleed_mm: float = 0
    sideways: bool = False  # the captions stand in the left and right margins, because more cards fit so

    @property
    def area(self) -> Box:
        width, height = sum(self.widths), sum(self.heights)
        return Box((self.paper.width_mm - width) / 2, (self.paper.height_mm - height) / 2, width, height)

    def cells(self) -> list[list[tuple[float, float]]]:
        """The top left corner of each cell, row by row."""
        xs, ys = (
            list(accumulate(self.widths[:-1], initial=self.area.x)),
            accumulate(self.heights[:-1], initial=self.area.y),
        )
        return [[(x, y) for x in xs] for y in ys]

    def marks(self, columns: int | None = None) -> str:
        """An SVG path: fine lines in the margins, for the first `columns` or for all."""
        area, (xs, ys) = self.area, self._cuts(columns)
        beside, above = _captions_mm(self.sideways)
        across, down = min(area.x - EDGE_MM - beside, 5), min(area.y - EDGE_MM - above, 5)
        tops, lefts = (
            (area.y - down, area.y + area.height + 0.4),
            (area.x - across, area.x + area.width + 0.4),
        )
        upright = "".join(f"M{x:.3f} {y:.3f}v{down - 0.4:.3f}" for x in xs for y in tops)
        return upright + "".join(f"M{x:.3f} {y:.3f}h{across - 0.4:.3f}" for y in ys for x in lefts)

    def crosses(self, columns: int | None = None) -> str:
        """An SVG path: a cross at each corner, which still guides once the margins are cut off."""
        (xs, ys), arm = self._cuts(columns), _CROSS_MM
        return "".join(
            f"M{x - arm:.3f} {y:.3f}h{2 * arm}M{x:.3f} {y - arm:.3f}v{2 * arm}" for x in xs for y in ys
        )

    def _cuts(self, columns: int | None) -> tuple[list[float], list[float]]:
        def along(start: float, sizes: Sequence[float]) -> list[float]:
            edges = list(accumulate(sizes, initial=start))
            cuts = [edge + self.bleed_mm for edge in edges[:-1]] + [
                edge - self.bleed_mm for edge in edges[1:]
            ]
            return sorted({round(cut, 4) for cut in cuts})

        return along(self.area.x, self.widths[:columns]), along(self.area.y, self.heights)


def room(paper: Paper, *, sideways: bool = False) -> tuple[float, float]:
    """The width and height left for cards."""
    margin = 2 * (EDGE_MM + MARK_MM) - _ROUNDING_MM
    beside, above = _captions_mm(sideways)
    return paper.width_mm - margin - 2 * beside, paper.height_mm - margin - 2 * above


def _captions_mm(sideways: bool) -> tuple[float, float]:
    """What the captions take of each side margin, and of the top and the bottom one."""
    return (CAPTION_MM, 0) if sideways else (0, CAPTION_MM)


def fullest(
    paper: Paper, width_mm: float, height_mm: float, bleed_mm: float = 0, *, fold: bool = False
) -> Grid | None:
    """The grid with most cells of this size, bleed included; None if not one fits. A fold needs them in pairs."""
    grids = []
    for sideways in False, True:
        across, down = room(paper, sideways=sideways)
        columns, rows = int(across // width_mm), int(down // height_mm)
        if fold:
            columns -= columns % 2
        grids.append(Grid(paper, (width_mm,) * columns, (height_mm,) * rows, bleed_mm, sideways))
    best = max(grids, key=lambda grid: len(grid.widths) * len(grid.heights))
    return best if best.widths and best.heights else None


def largest_scale(paper: Paper, width_mm: float, height_mm: float, bleed_mm: float, *, fold: bool) -> float:
    """By how much a card of this size, before its bleed, could at most be scaled and still fit."""
    abreast = 2 if fold else 1
    rooms = (room(paper, sideways=sideways) for sideways in (False, True))
    return max(
        min((across / abreast - 2 * bleed_mm) / width_mm, (down - 2 * bleed_mm) / height_mm)
        for across, down in rooms
    )
