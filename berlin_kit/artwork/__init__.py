"""Pictures checked, cropped, prepared and cached; text measured and fitted; the palette and the players' colours.

Nothing here needs WeasyPrint, and Pillow is loaded only for a deck that has photos or long labels.
"""

from berlin_kit.artwork import palette
from berlin_kit.artwork.builtin import (
    built_in_picture,
    emoji_as_typed,
    emoji_name,
    emoji_names,
    find_emoji,
    is_named_in,
    plain_name,
    preferring,
)
from berlin_kit.artwork.cache import cached
from berlin_kit.artwork.crop import FOCUS_WORDS, MOST_ZOOM, TURNS, Crop
from berlin_kit.artwork.faces import DEFAULT_THEME_MM, DEFAULT_TILE_MM, Box, TileFace, theme_texts
from berlin_kit.artwork.fitting import LINE_HEIGHT, SMALLEST_PT, FittedText, Line, fit_text
from berlin_kit.artwork.font import font_file, foreign_characters, is_right_to_left, split_emoji, system_has
from berlin_kit.artwork.inspection import PICTURE_ENDINGS, inspect_pictures
from berlin_kit.artwork.look import NO_LOOK, Look
from berlin_kit.artwork.palette import COLOURS, SET_COLOURS, Colour
from berlin_kit.artwork.picture import BadPicture, Fit, Picture
from berlin_kit.artwork.picture_colours import fills_its_frame, suggested_colours, visible_share
from berlin_kit.artwork.rendition import CLEAR, PRINT_DPI, Rendition, prepare_all
from berlin_kit.artwork.shades import Shades, colour_names, read_colour

__all__ = [
    "CLEAR",
    "COLOURS",
    "DEFAULT_THEME_MM",
    "DEFAULT_TILE_MM",
    "FOCUS_WORDS",
    "LINE_HEIGHT",
    "MOST_ZOOM",
    "NO_LOOK",
    "PICTURE_ENDINGS",
    "PRINT_DPI",
    "SET_COLOURS",
    "SMALLEST_PT",
    "TURNS",
    "BadPicture",
    "Box",
    "Colour",
    "Crop",
    "Fit",
    "FittedText",
    "Line",
    "Look",
    "Picture",
    "Rendition",
    "Shades",
    "TileFace",
    "built_in_picture",
    "cached",
    "colour_names",
    "emoji_as_typed",
    "emoji_name",
    "emoji_names",
    "fills_its_frame",
    "find_emoji",
    "fit_text",
    "font_file",
    "foreign_characters",
    "inspect_pictures",
    "is_named_in",
    "is_right_to_left",
    "palette",
    "plain_name",
    "preferring",
    "prepare_all",
    "read_colour",
    "split_emoji",
    "suggested_colours",
    "system_has",
    "theme_texts",
    "visible_share",
]
