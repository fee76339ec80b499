"""Where things lie in Tabletop Simulator: the decks at the left, the board, and the stones at the right."""

import math
from dataclasses import dataclass

from berlin_kit.export.objects import Spot

_BOARD_WIDTH, _BOARD_DEPTH, _LARGEST_SLOT = 30.0, 22.0, 3.0  # at most
_LONGEST_LANE = 10  # tiles; more would push the stones off the table
_THEME_ROOM = 6.0  # a square, which a theme card of any shape fits
_GAP = 1.0


@dataclass(frozen=True)
class Layout:
    """The board is the tower, with each slot drawn on to its right as a lane for the tiles."""

    slots: int
    tiles_in_play: int
    tower_width: float  # in slot heights

    @property
    def lane(self) -> int:
        """How many tiles a slot has room for. Never so few that the board is deeper than wide."""
        return max(min(self.tiles_in_play, _LONGEST_LANE), math.ceil(self._rows - self.tower_width))

    @property
    def board_shape(self) -> float:
        """Its width over its depth."""
        return (self.tower_width + self.lane) / self._rows

    @property
    def board(self) -> Spot:
        return Spot(0, 0, self._rows * self._slot)

    @property
    def places(self) -> list[tuple[float, float]]:
        """The x and z of each place for a tile, from slot 0."""
        left, near = -self._edge + self.tower_width * self._slot, -self.board.depth / 2
        return [
            (left + (place + 0.5) * self._slot, near + (slot + 0.5) * self._slot)
            for slot in range(self.slots)
            for place in range(self.lane)
        ]

    @property
    def stock(self) -> Spot:
        return Spot(self._deck_x, -_THEME_ROOM / 2, self._slot * 0.9)

    def themes(self, shape: float) -> Spot:
        return Spot(self._deck_x, _THEME_ROOM / 2 + _GAP, _THEME_ROOM / max(shape, 1))

    def marker(self, seat: int, seats: int) -> Spot:
        """Three stones wide, at the head of the seat's row."""
        return Spot(
            self._edge + _GAP + 1.5 * self._stone, ((seats - 1) / 2 - seat) * 2 * self._stone, self._stone
        )

    def stone(self, seat: int, seats: int, opponent: int, layer: int) -> Spot:
        marker = self.marker(seat, seats)
        return Spot(marker.x + (2.25 + 1.15 * opponent) * self._stone, marker.z, self._stone, layer)

    @property
    def _rows(self) -> int:
        return self.slots + 1  # and the antenna

    @property
    def _slot(self) -> float:
        return min(_LARGEST_SLOT, _BOARD_DEPTH / self._rows, _BOARD_WIDTH / (self.tower_width + self.lane))

    @property
    def _stone(self) -> float:
        return self._slot * 0.33

    @property
    def _edge(self) -> float:
        return self.board.depth * self.board_shape / 2

    @property
    def _deck_x(self) -> float:
        return -self._edge - _GAP - _THEME_ROOM / 2
