"""A picture that has been checked, and the refusal of one that cannot be drawn."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Fit = Literal["cover", "contain"]


@dataclass(frozen=True)
class Picture:
    path: Path
    kind: Literal["emoji", "svg", "raster"]
    digest: str  # equal for equal pictures, whatever their names
    width_px: int = 0  # upright. A drawing is sharp at any size, and has them only for its shape
    height_px: int = 0
    transparent: bool = False
    plain_jpeg: bool = False  # upright sRGB, which a PDF can hold as it is
    intricate: bool = False  # a drawing that is painted, since it is not known to print rightly as a vector
    look: int = 0  # of a photo: 64 bits, most of which a resized or recompressed copy shares
    left_out: str = ""  # what a drawing has that cannot be painted either

    def content(self) -> bytes:
        """The bytes that were checked. Any others would be cached, and later printed, under this digest."""
        content = self.path.read_bytes()
        if self.kind != "emoji" and hashlib.sha256(content).hexdigest() != self.digest:
            raise BadPicture("picture-changed")
        return content

    @property
    def natural_fit(self) -> Fit:
        """A photo fills its tile; a drawing or a cut-out is shown whole."""
        return "cover" if self.kind == "raster" and not self.transparent else "contain"

    @property
    def size(self) -> tuple[int, int]:
        return self.width_px or 1, self.height_px or 1

    @property
    def is_openmoji(self) -> bool:
        """The other built-in pictures are our own, and have names in place of codes."""
        return self.kind == "emoji" and self.digest == self.digest.upper()


class BadPicture(Exception):
    """`code` is a problem's code. The caller knows which line of which deck named the picture."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
