"""A deck's own look: its colour, its emblem, its back and its cover picture."""

from dataclasses import dataclass

from berlin_kit.artwork.crop import Crop
from berlin_kit.artwork.picture import Fit, Picture
from berlin_kit.artwork.picture_colours import fills_its_frame
from berlin_kit.artwork.rendition import CLEAR, PRINT_DPI, Rendition
from berlin_kit.artwork.shades import Shades, shades_of

_USUAL_SHADES = Shades()
_WIDEST_PHOTO = 1.6  # a longer picture is a word mark, which a circle would cut


@dataclass(frozen=True)
class Look:
    """With nothing set, it is the look of the television tower, and counts as false."""

    colour: str | None = None  # as #rrggbb
    emblem: Picture | None = None
    back: Picture | None = None
    cover: Picture | None = None
    crops: tuple[tuple[str, Crop], ...] = ()  # by digest, for those of its pictures that a tile has too

    def __bool__(self) -> bool:
        return bool(self.colour or self.pictures)

    @property
    def pictures(self) -> list[Picture]:
        return [each for each in (self.emblem, self.back, self.cover) if each]

    @property
    def shades(self) -> Shades:
        return shades_of(self.colour) if self.colour else _USUAL_SHADES

    def crop_of(self, picture: Picture) -> Crop:
        return dict(self.crops).get(picture.digest, Crop())

    def turn_of(self, picture: Picture) -> Crop:
        """For what is on every card, and so must not change when one tile's photo is moved a little."""
        return Crop(rotate=self.crop_of(picture).rotate)

    def emblem_at(self, side_mm: float, *, low_ink: bool = False, dpi: int = PRINT_DPI) -> Rendition | None:
        """A photo fills the square (its `fit` is "cover") and is meant to be shown round. Anything else is whole,
        and keeps its transparency. None stands for the tower."""
        if not (picture := self.emblem):
            return None
        is_long = max(picture.size) / min(picture.size) > _WIDEST_PHOTO
        fit: Fit = "cover" if fills_its_frame(picture) and not is_long else "contain"
        return Rendition(picture, side_mm, side_mm, fit, CLEAR, low_ink, dpi, self.turn_of(picture))


NO_LOOK = Look()
