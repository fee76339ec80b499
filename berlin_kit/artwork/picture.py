"""A picture that has been checked, and the refusal of one that cannot be drawn."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Fit = Literal["cover", "contain"]


@dataclass(frozen=True)
class Picture:
    path: Path
    kind: Literal["emoji", "svg", "raster"]
    digest: str  # equal for equal pictures, whatever their names
    width_px: int = 0  # upright; 0 for a drawing, which is sharp at any size
    height_px: int = 0
    transparent: bool = False
    plain_jpeg: bool = False  # upright sRGB, which a PDF can hold as it is
    intricate: bool = False  # a drawing with text, masks or filters, which WeasyPrint would get wrong

    @property
    def natural_fit(self) -> Fit:
        """A photo fills its tile; a drawing or a cut-out is shown whole."""
        return "cover" if self.kind == "raster" and not self.transparent else "contain"

    def dpi(self, width_mm: float, height_mm: float, fit: Fit) -> float:
        across, down = self.width_px * 25.4 / width_mm, self.height_px * 25.4 / height_mm
        return min(across, down) if fit == "cover" else max(across, down)


class BadPicture(Exception):
    """`code` is a problem's code. The caller knows which line of which deck named the picture."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
