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

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


@dataclass(frozen=True)
class TileFace:
    """Boxes are measured from the cut, so one that runs into the bleed starts below zero."""

    size_mm: float = DEFAULT_TILE_MM
    bleed_mm: float = 0
    has_second: bool = False  # room is kept under a label for a second language

    @property
    def safe_mm(self) -> float:
        """How far from a cut everything that matters stays."""
        return max(self.size_mm * 0.06, _SHOP_SAFE_MM if self.bleed_mm else _CLEAR_MM)

    def text_box(self, *, labelled: bool = True, pictured: bool = True) -> Box:
        size, safe = self.size_mm, self.safe_mm
        below = self.second_box(pictured=pictured).height if self.has_second and labelled else 0
        if not pictured:  # below the emblem
            return Box(
                safe + 1, safe + size * 0.17, size - 2 * safe - 2, size * 0.72 - 2 * safe - below * 0.7
            )
        height = size * (0.07 if not labelled else 0.15 if below else 0.18)
        return Box(safe, size - safe - below - height, size - 2 * safe, height)

    def second_box(self, *, pictured: bool) -> Box:
        size, safe = self.size_mm, self.safe_mm
        height = size * (0.12 if pictured else 0.26)
        return Box(safe, size - safe - height - (0 if pictured else size * 0.03), size - 2 * safe, height)

    def second_text(self, text: str, language: str, *, pictured: bool) -> FittedText:
        box, largest = (
            self.second_box(pictured=pictured),
            (12 if pictured else 15) * self.size_mm / DEFAULT_TILE_MM,
        )
        return fit_text(text, box.width, box.height, max(largest, SMALLEST_PT), language)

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
            and not self.has_second
            and len(label) <= (24 if labelled else 16)
        ):
            return True  # spares most decks the loading of the font
        return self.text(label, language, labelled=labelled, pictured=pictured).size_pt >= SMALLEST_PT


def theme_texts(
    text: str, language: str, width_mm: float, height_mm: float, second: tuple[str, str] | None = None
) -> list[tuple[Box, FittedText]]:
    """A theme card's text, and under it any `second` text in its language. Both keep clear of the emblem, which
    is at the card's left if it is wide, and else at its head."""
    margin = max(min(width_mm, height_mm) * 0.11, _SHOP_SAFE_MM)
    if width_mm > height_mm:
        left, top = width_mm * 0.2 + margin, margin
    else:
        left, top = margin, height_mm * 0.26 + margin
    box = Box(left, top, width_mm - left - margin, height_mm - top - margin)
    largest = max(min(width_mm, height_mm) * 0.42, 8)
    if second is None:
        return [(box, fit_text(text, box.width, box.height, largest, language))]
    gap = box.height * 0.05
    first = fit_text(text, box.width, box.height * 0.56, largest * 0.9, language)
    other = fit_text(
        second[0],
        box.width,
        box.height - first.height_mm - gap,
        max(first.size_pt * 0.78, SMALLEST_PT),
        second[1],
    )
    top += (box.height - first.height_mm - gap - other.height_mm) / 2
    return [
        (Box(left, top, box.width, first.height_mm), first),
        (Box(left, top + first.height_mm + gap, box.width, other.height_mm), other),
    ]
