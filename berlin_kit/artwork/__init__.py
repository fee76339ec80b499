"""Pictures checked, prepared and cached; text measured and fitted; the palette and the players' colours.

Nothing here needs WeasyPrint, and Pillow is loaded only for a deck that has photos or long labels.
"""

from berlin_kit.artwork import palette
from berlin_kit.artwork.builtin import (
    ATTRIBUTION,
    EmojiName,
    built_in_picture,
    emoji_name,
    find_emoji,
    near_emoji,
    search_emoji,
)
from berlin_kit.artwork.faces import DEFAULT_THEME_MM, DEFAULT_TILE_MM, Box, TileFace, theme_text
from berlin_kit.artwork.fitting import SMALLEST_PT, FittedText, fit_text
from berlin_kit.artwork.font import font_file, foreign_characters, system_has
from berlin_kit.artwork.palette import COLOURS, Colour
from berlin_kit.artwork.picture import BadPicture, Fit, Picture
from berlin_kit.artwork.preparing import PICTURE_ENDINGS, PRINT_DPI, Rendition, inspect_pictures, prepare_all

__all__ = [
    "ATTRIBUTION",
    "COLOURS",
    "DEFAULT_THEME_MM",
    "DEFAULT_TILE_MM",
    "PICTURE_ENDINGS",
    "PRINT_DPI",
    "SMALLEST_PT",
    "BadPicture",
    "Box",
    "Colour",
    "EmojiName",
    "Fit",
    "FittedText",
    "Picture",
    "Rendition",
    "TileFace",
    "built_in_picture",
    "emoji_name",
    "find_emoji",
    "fit_text",
    "font_file",
    "foreign_characters",
    "inspect_pictures",
    "near_emoji",
    "palette",
    "prepare_all",
    "search_emoji",
    "system_has",
    "theme_text",
]
