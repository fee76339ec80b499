"""Where the picture and the words go on a tile and a theme card. Checking and printing share it."""

from dataclasses import dataclass

from berlin_kit.artwork.fitting import SMALLEST_PT, FittedText, fit_text
from berlin_kit.artwork.picture import Fit

DEFAULT_TILE_MM = 45.0
DEFAULT_THEME_MM = (90.0, 45.0)
_CLEAR_MM = 2.2
_SHOP_SAFE_MM = 3.2  # print shops ask for 1/8 in


@dataclass(frozen=True)
class Box:
    """In millimetres from the top left corner."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class TileFace:
    """Boxes are measured from the cut, so one that runs into the bleed starts below zero."""

    size_mm: float = DEFAULT_TILE_MM
    bleed_mm: float = 0

    @property
    def safe_mm(self) -> float:
        """How far from a cut everything that matters stays."""
        return max(self.size_mm * 0.06, _SHOP_SAFE_MM if self.bleed_mm else _CLEAR_MM)

    def text_box(self, *, labelled: bool = True, pictured: bool = True) -> Box:
        size, safe = self.size_mm, self.safe_mm
        if not pictured:
            return Box(
                safe + 1, safe + size * 0.17, size - 2 * safe - 2, size * 0.72 - 2 * safe
            )  # below the emblem
        height = size * (0.18 if labelled else 0.07)
        return Box(safe, size - safe - height, size - 2 * safe, height)

    def picture_box(self, fit: Fit, *, labelled: bool = True) -> Box:
        size, safe, bleed = self.size_mm, self.safe_mm, self.bleed_mm
        bottom = self.text_box(labelled=labelled).y
        if fit == "cover":
            # With no bleed a photo keeps clear of the cuts, or a slip of the scissors would show its neighbour.
            edge = -bleed if bleed else _CLEAR_MM
            return Box(edge, edge, size - 2 * edge, bottom - size * 0.015 - edge)
        return Box(safe, safe, size - 2 * safe, bottom - safe)

    def text(self, text: str, language: str, *, labelled: bool = True, pictured: bool = True) -> FittedText:
        """A label under its picture, a label alone and large, or the small id of a tile with no label."""
        box = self.text_box(labelled=labelled, pictured=pictured)
        largest = (26 if not pictured else 16 if labelled else 8) * self.size_mm / DEFAULT_TILE_MM
        return fit_text(text, box.width, box.height, max(largest, SMALLEST_PT + 1), language)

    def is_legible(self, label: str, language: str, *, labelled: bool, pictured: bool) -> bool:
        if (
            self.size_mm >= DEFAULT_TILE_MM
            and "\n" not in label
            and max(label) < "\u2000"
            and len(label) <= (24 if labelled else 16)
        ):  # spares most decks the loading of the font
            return True
        return self.text(label, language, labelled=labelled, pictured=pictured).size_pt >= SMALLEST_PT


def theme_text(text: str, language: str, width_mm: float, height_mm: float) -> tuple[Box, FittedText]:
    """The text of a theme card, clear of the emblem: that is at its left if it is wide, else at its head."""
    margin = max(min(width_mm, height_mm) * 0.11, _SHOP_SAFE_MM)
    if width_mm > height_mm:
        left, top = width_mm * 0.2 + margin, margin
    else:
        left, top = margin, height_mm * 0.26 + margin
    box = Box(left, top, width_mm - left - margin, height_mm - top - margin)
    return box, fit_text(text, box.width, box.height, max(min(width_mm, height_mm) * 0.42, 8), language)
