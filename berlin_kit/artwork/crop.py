"""Which part of a picture a tile shows."""

from dataclasses import dataclass
from typing import NamedTuple

FOCUS_WORDS = {
    "top": (0.5, 0.0),
    "bottom": (0.5, 1.0),
    "left": (0.0, 0.5),
    "right": (1.0, 0.5),
    "centre": (0.5, 0.5),
}
MOST_ZOOM = 8
TURNS = (0, 90, 180, 270)
# Heads are near the top of an upright photo, so it loses only this share of its excess there.
_LOST_AT_TOP = 0.15


class Window(NamedTuple):
    """A part of the turned picture, in shares of its width and height."""

    left: float
    top: float
    width: float
    height: float


WHOLE = Window(0, 0, 1, 1)


@dataclass(frozen=True)
class Crop:
    """The picture is first turned clockwise. `focus` is a point of the turned picture, from its top left."""

    focus: tuple[float, float] | None = None
    zoom: float = 1
    rotate: int = 0

    def turned(self, width: float, height: float) -> tuple[float, float]:
        return (height, width) if self.rotate in (90, 270) else (width, height)

    def window(self, picture: tuple[float, float], box: tuple[float, float]) -> Window:
        """What fills a box of that shape. `picture` is its size before it is turned."""
        width, height = self.turned(*picture)
        scale = max(box[0] / width, box[1] / height)
        widest, tallest = min(1, box[0] / width / scale), min(1, box[1] / height / scale)
        x, y = self.focus or (0.5, (1 - tallest) * _LOST_AT_TOP + tallest / 2)
        across, down = widest / self.zoom, tallest / self.zoom
        return Window(_start(x, across), _start(y, down), across, down)


def _start(middle: float, length: float) -> float:
    return min(max(middle - length / 2, 0), 1 - length)
