"""The flat pieces from which a tray or a lid is folded, and where they go on sheets.

A half is a base with four walls. Each end wall has two tabs, which are glued inside the side walls. Where the paper is
too small for that, a wall is a piece of its own, with one more tab, which is glued inside the base.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from berlin_kit.artwork import Box

Point = tuple[float, float]
Edge = tuple[Point, Point]
Role = Literal["base", "wall", "corner-tab", "base-tab"]
SIDES, ENDS = (0, 2), (1, 3)  # the walls, clockwise from the bottom one
TAB_MM = 14
_GAP_MM = 3  # between two pieces


@dataclass(frozen=True)
class Half:
    """From fold to fold."""

    name: Literal["tray", "lid"]
    length_mm: float
    width_mm: float
    depth_mm: float


@dataclass(frozen=True)
class Panel:
    role: Role
    corners: tuple[Point, ...]
    turn: int = 0  # clockwise, in degrees. Unturned, a wall hangs from the bottom edge of its base

    @property
    def box(self) -> Box:
        return _bounds(self.corners)

    @property
    def edges(self) -> list[Edge]:
        ends = zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True)
        return [(min(each), max(each)) for each in ends]

    def moved(self, turn: int, right: float = 0, down: float = 0) -> "Panel":
        """First turned about the origin."""
        corners = self.corners
        for _ in range(turn // 90):
            corners = tuple((-y, x) for x, y in corners)
        corners = tuple((round(x + right, 4), round(y + down, 4)) for x, y in corners)
        return replace(self, corners=corners, turn=(self.turn + turn) % 360)


@dataclass(frozen=True)
class Piece:
    half: Half
    panels: tuple[Panel, ...]

    @property
    def box(self) -> Box:
        return _bounds([corner for panel in self.panels for corner in panel.corners])

    @property
    def cuts(self) -> list[Edge]:
        return self._edges(shared_by=1)

    @property
    def folds(self) -> list[Edge]:
        return self._edges(shared_by=2)

    def placed(self, turn: int, left: float, top: float) -> "Piece":
        turned = replace(self, panels=tuple(panel.moved(turn) for panel in self.panels))
        right, down = left - turned.box.x, top - turned.box.y
        return replace(self, panels=tuple(panel.moved(0, right, down) for panel in turned.panels))

    def _edges(self, shared_by: int) -> list[Edge]:
        counts = Counter(edge for panel in self.panels for edge in panel.edges)
        return [edge for edge, count in counts.items() if count == shared_by]


def fewest_pieces(half: Half, room: Box) -> list[Piece] | None:
    """Each fits the room one way or the other. None if even a base or a single wall does not."""
    for apart in (), ENDS, SIDES, (*SIDES, *ENDS):
        pieces = _pieces(half, apart)
        if all(next(_turns(piece.box, room), None) is not None for piece in pieces):
            return pieces
    return None


def _pieces(half: Half, apart: Collection[int]) -> list[Piece]:
    x, y = round(half.length_mm / 2, 3), round(half.width_mm / 2, 3)
    joined, others = [Panel("base", ((-x, -y), (x, -y), (x, y), (-x, y)))], []
    for wall in range(4):
        reach, top = (x, y) if wall in SIDES else (y, x)
        panels = _wall(reach, top, half.depth_mm, has_corner_tabs=wall in ENDS, has_base_tab=wall in apart)
        turned = [panel.moved(90 * wall) for panel in panels]
        if wall in apart:
            others.append(Piece(half, tuple(turned)))
        else:
            joined += turned
    return [Piece(half, tuple(joined)), *others]


def _wall(
    reach: float, top: float, depth: float, *, has_corner_tabs: bool, has_base_tab: bool
) -> Iterator[Panel]:
    bottom, tab = top + depth, min(TAB_MM, depth - 2)
    yield Panel("wall", ((-reach, top), (reach, top), (reach, bottom), (-reach, bottom)))
    for side in (-1, 1) if has_corner_tabs else ():
        near, far = side * reach, side * (reach + tab)
        yield Panel(
            "corner-tab", ((near, top), (far, top + 2), (far, bottom - 2), (near, bottom)), 180 + side * 90
        )
    if has_base_tab:  # mitred, so that it clears its neighbours
        inner = reach - TAB_MM - 1
        yield Panel("base-tab", ((-reach, top), (-inner, top - TAB_MM), (inner, top - TAB_MM), (reach, top)))


class SheetFiller:
    """Puts each thing into the first free place that holds it, and begins a new sheet where there is none."""

    def __init__(self, room: Box) -> None:
        self._room = room
        self._free: list[list[Box]] = []  # on each sheet

    def has_room(self, size: Box) -> bool:
        """On a sheet that is begun."""
        return any(list(_turns(size, space)) for free in self._free for space in free)

    def place(self, size: Box) -> tuple[int, int, float, float]:
        """Its sheet, its turn, and its top left corner."""
        for sheet, free in enumerate(self._free):
            for space in free:
                for turn in _turns(size, space):
                    width, height = (size.height, size.width) if turn else (size.width, size.height)
                    free.remove(space)
                    free += _left_over(space, width + _GAP_MM, height + _GAP_MM)
                    return sheet, turn, space.x, space.y
        if next(_turns(size, self._room), None) is None:
            raise ValueError("it is larger than a sheet")
        self._free.append([self._room])
        return self.place(size)


def _left_over(space: Box, width: float, height: float) -> list[Box]:
    """Beneath and beside what is taken from its top left corner. The broader of the two strips is left whole."""
    beneath = replace(space, y=space.y + height, height=space.height - height)
    beside = replace(space, x=space.x + width, width=space.width - width)
    if beneath.height > beside.width:
        return [beneath, replace(beside, height=height - _GAP_MM)]
    return [replace(beneath, width=width - _GAP_MM), beside]


def _turns(size: Box, room: Box) -> Iterator[int]:
    """Those in which it fits."""
    for turn, width, height in (0, size.width, size.height), (90, size.height, size.width):
        if width <= room.width and height <= room.height:
            yield turn


def _bounds(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
