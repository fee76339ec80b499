"""One identity for paper, page and terminal: a few colours, and a colour with a symbol for each seat."""

from dataclasses import dataclass

NIGHT = "#1d2b4a"
SIGNAL = "#d9482f"
CREAM = "#fdf7e8"
SKY = "#e4f0f6"
STEEL = "#7d8aa0"
MIST = "#b9c1ce"
WHITE = "#ffffff"


@dataclass(frozen=True)
class Colour:
    """A seat's colour. Its symbol tells it apart in grey print, and to colour-blind players."""

    fill: str
    ink: str  # readable on the fill
    symbol: str
    ascii: str  # for a terminal without Unicode
    path: str  # the symbol in a 20 by 20 box: the typeface has none of them


# Okabe and Ito's eight, the most distinct first; grey stands in for black, which a dark terminal would hide.
COLOURS = (
    Colour("#0072b2", WHITE, "●", "o", "M2 10a8 8 0 1 0 16 0a8 8 0 1 0-16 0z"),
    Colour("#e69f00", NIGHT, "▲", "^", "M10 .5L19 16.5H1z"),
    Colour("#009e73", WHITE, "■", "#", "M3 3h14v14H3z"),
    Colour("#cc79a7", NIGHT, "◆", "%", "M10 0l8 10l-8 10l-8-10z"),
    Colour(
        "#56b4e9",
        NIGHT,
        "★",
        "*",
        "M10 0l2.7 6.7l7.2.5l-5.5 4.6l1.7 7l-6.1-3.8l-6.1 3.8l1.7-7L.1 7.2l7.2-.5z",
    ),
    Colour(
        "#d55e00",
        WHITE,
        "♥",
        "&",
        "M10 18.5C4 14 1 10.5 1 7a4.6 4.6 0 0 1 9-1.4A4.6 4.6 0 0 1 19 7c0 3.5-3 7-9 11.5z",
    ),
    Colour("#f0e442", NIGHT, "✚", "+", "M7 1h6v6h6v6h-6v6H7v-6H1V7h6z"),
    Colour("#777777", WHITE, "◗", ")", "M6 1a9 9 0 0 1 0 18z"),
)

# Each printed set's colour, and that of its letter. Dark and light take turns, so that neighbours differ in grey too.
SET_COLOURS = (
    ("#c62828", WHITE),
    ("#ffd43b", NIGHT),
    ("#1565c0", WHITE),
    ("#9be07a", NIGHT),
    ("#6a1b9a", WHITE),
    ("#ffab66", NIGHT),
    ("#00695c", WHITE),
    ("#f8b4d0", NIGHT),
    ("#5d4037", WHITE),
    ("#9fdcf5", NIGHT),
    (NIGHT, WHITE),
    ("#d9d9d9", NIGHT),
)
