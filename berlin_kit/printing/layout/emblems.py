"""A deck's emblem in its place, on a disc wherever it would not show on the ground itself."""

from dataclasses import dataclass

from berlin_kit.artwork import Box, Look, Picture, Rendition, Shades, visible_share
from berlin_kit.printing.setup import PrintSetup

_ON_DISC = 0.72  # of the disc's width
_BUILT_IN_ON_DISC = 0.84  # it has a margin of its own
_RIM = 0.035  # round a photo
_ENOUGH_VISIBLE = 0.6


@dataclass(frozen=True)
class Emblem:
    box: Box
    disc: str | None  # its colour
    picture: Rendition | None  # None: the tower
    picture_box: Box


def emblem_in(box: Box, look: Look, ground: str, setup: PrintSetup) -> Emblem:
    """`box` is square."""
    shades, whole = look.shades, look.emblem_at(box.width)
    is_on_colour = ground not in (shades.white, shades.cream, shades.sky)
    disc = shades.white if is_on_colour else None
    share = 1 if not disc else _BUILT_IN_ON_DISC if whole and whole.picture.is_openmoji else _ON_DISC
    if whole and whole.fit == "cover":
        share = 1 - 2 * _RIM if disc else 1
    elif (
        whole and whole.picture.kind != "emoji"
    ):  # a built-in picture has black outlines, and needs a light disc
        disc = _disc_under(whole.picture, ground, shades, disc)
        share = _ON_DISC if disc else 1
    side, inset = box.width * share, box.width * (1 - share) / 2
    picture = look.emblem_at(side, low_ink=setup.low_ink, dpi=setup.dpi)
    return Emblem(box, disc, picture, Box(box.x + inset, box.y + inset, side, side))


def centred(x_mm: float, y_mm: float, side_mm: float) -> Box:
    return Box(x_mm - side_mm / 2, y_mm - side_mm / 2, side_mm, side_mm)


def ground_of(look: Look, setup: PrintSetup) -> tuple[str, str]:
    """What a surface in the deck's colour is filled with, and the colour of the text on it."""
    shades = look.shades
    return (shades.white, shades.signal) if setup.low_ink else (shades.colour, shades.on_colour)


def _disc_under(picture: Picture, ground: str, shades: Shades, light_disc: str | None) -> str | None:
    if visible_share(picture, ground) >= _ENOUGH_VISIBLE:
        return None
    is_pale = visible_share(picture, shades.white) < 0.2 < visible_share(picture, shades.night)
    return shades.night if is_pale and picture.natural_fit == "contain" else light_disc
