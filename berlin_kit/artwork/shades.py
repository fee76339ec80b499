"""The shades that are worked out from a deck's one colour, so that any colour gives readable text."""

import re
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from berlin_kit.artwork import palette

if TYPE_CHECKING:
    from coloraide import Color

LEAST_CONTRAST = 4.5
LEAST_DISTANCE = 0.09  # in OKLab, from each player's colour
_YELLOWS, _AMBER, _BUTTER = (75, 118), 68, 98  # hues


@dataclass(frozen=True)
class Shades:
    """What templates know as `palette`. The defaults are those of a box with no colour of its own."""

    night: str = palette.NIGHT  # text
    signal: str = palette.SIGNAL  # headings and accents
    cream: str = palette.CREAM  # the ground of a tile
    sky: str = palette.SKY  # the ground of a slot
    steel: str = palette.STEEL  # lines
    mist: str = palette.MIST  # faint lines
    white: str = palette.WHITE
    faint: str = "#55617a"  # small print
    main: str = "#c93d25"  # a page's main button, with white letters
    table: str = "#eef1f5"  # the ground of a page
    rule: str = "#ccd3de"  # a page's borders
    colour: str = palette.NIGHT  # the deck's colour itself: only a ground, and never beside a player's
    on_colour: str = palette.WHITE  # text on that ground
    band: str = (
        palette.NIGHT
    )  # a ground that may be beside the players' colours: the same, if it is none of them
    on_band: str = palette.WHITE

    @property
    def custom_properties(self) -> dict[str, str]:
        """For a web page, as in `{"--night": "#1d2b4a", "--on-colour": "#ffffff"}`."""
        return {f"--{name.replace('_', '-')}": shade for name, shade in asdict(self).items()}


def read_colour(typed: str) -> str | None:
    """As `#rrggbb`, from any opaque CSS colour. The # may be missing, and a name may have spaces."""
    from coloraide import Color

    text = typed.strip().lower()
    if re.fullmatch("[a-z -]+", text):
        text = re.sub("[ -]", "", text)
    if re.fullmatch("[0-9a-f]{6}", text):
        text = f"#{text}"
    found = Color.match(text, fullmatch=True)
    return _hex(found.color) if found and found.color.alpha() == 1 else None


def colour_names() -> list[str]:
    from coloraide.css.color_names import name2val_map

    return [name for name in name2val_map if name != "transparent"]


@lru_cache(maxsize=64)
def shades_of(colour: str) -> Shades:
    from coloraide import Color

    lightness, chroma, hue = Color(colour).convert("oklch").coords(nans=False)
    # A yellow that is only darkened or greyed looks like mud, so its shades are turned towards amber as well.
    dark_hue, light_hue = (_AMBER, min(hue, _BUTTER)) if _YELLOWS[0] < hue < _YELLOWS[1] else (hue, hue)

    def shade(light: float, most_chroma: float) -> str:
        return _hex(Color("oklch", [light, min(chroma, most_chroma), light_hue if light > 0.6 else dark_hue]))

    pale = max(0, lightness - 0.75)  # the tints of a pale colour keep more of it
    night, sky = shade(0.26, 0.05), shade(0.935 + pale * 0.08, 0.032 + pale * 0.2)
    # A pastel needs more chroma to be the same colour when it is dark.
    strong = min(chroma * 2, max(chroma, 0.11)) if lightness > 0.7 else chroma
    darker = (
        _hex(Color("oklch", [min(max(lightness, 0.42), 0.52) - step / 100, strong, dark_hue]))
        for step in range(40)
    )
    signal = next(each for each in darker if _is_readable(each, sky) and _is_no_players(each))
    on_colour = next(each for each in (palette.WHITE, night, "#000000") if _is_readable(each, colour))
    band, on_band = colour, on_colour
    if not _is_no_players(colour):
        band, on_band = (sky, night) if pale else (signal, palette.WHITE)
    return Shades(
        night=night,
        signal=signal,
        cream=shade(0.978 + pale * 0.03, 0.014 + pale * 0.04),
        sky=sky,
        steel=shade(0.63, 0.04),
        mist=shade(0.81, 0.04),
        faint=shade(0.46, 0.035),
        main=signal,
        table=shade(0.957, 0.012),
        rule=shade(0.86, 0.025),
        colour=colour,
        on_colour=on_colour,
        band=band,
        on_band=on_band,
    )


def _is_readable(text: str, ground: str) -> bool:
    from coloraide import Color

    return Color(text).contrast(ground) >= LEAST_CONTRAST


def _is_no_players(shade: str) -> bool:
    from coloraide import Color

    return all(Color(shade).delta_e(each.fill, method="ok") >= LEAST_DISTANCE for each in palette.COLOURS)


def _hex(colour: "Color") -> str:
    return colour.convert("srgb").fit().to_string(hex=True)
