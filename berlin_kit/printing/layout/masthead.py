"""The head of a page that is read: the emblem, the box's title, the page's own, and a line beneath."""

from dataclasses import dataclass

from berlin_kit.artwork import Box, Look, fit_text
from berlin_kit.printing.layout.emblems import Emblem, emblem_in
from berlin_kit.printing.setup import PrintSetup

_BESIDE_MM = 38  # the emblem, and a set's letter


@dataclass(frozen=True)
class Masthead:
    name: str
    name_pt: float
    line_pt: float
    emblem: Emblem | None  # None: the tower, on no band
    is_band: bool  # in the deck's colour


def masthead(name: str, page: str, line: str, width_mm: float, look: Look, setup: PrintSetup) -> Masthead:
    """It is never taller than usual, since the page beneath it is counted out."""
    room, is_band = width_mm - _BESIDE_MM, bool(look.colour) and not setup.low_ink
    ground = look.shades.band if is_band else look.shades.white
    box = Box(2.5, 2.25, 14.5, 14.5) if is_band else Box(0, 1.5, 16, 16)
    emblem = emblem_in(box, look, ground, setup) if look.emblem or is_band else None
    name_pt = fit_text(f"{name} {page}", room, 7.7, 20).size_pt
    return Masthead(name, name_pt, fit_text(line, room, 4.3, 11).size_pt, emblem, is_band)
