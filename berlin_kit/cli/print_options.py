"""The printing options, which `print`, `referee` and `preview` share."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from berlin_kit.cli.options import listed
from berlin_kit.printing import ALL_PARTS, BACKS, FLIPS, PARTS, Paper, choice, read_offset, read_size
from berlin_kit.texts import base_language

PAPER, REVERSE, FILES = "Paper and looks", "Backs", "Printed files"


def _millimetres(typed: str) -> float:
    return float(str(typed).lower().removesuffix("mm").replace(",", "."))


def _parts(option: str, typed: list[str] | None) -> list[str]:
    return [choice(option, part.lower().removesuffix(".pdf"), ALL_PARTS) for part in listed(typed)]


TileSize = Annotated[
    float | None,
    Option(
        "--tile-size",
        metavar="MM",
        parser=_millimetres,
        rich_help_panel=PAPER,
        help="The side of a tile. Default: 45.",
    ),
]
ThemeSize = Annotated[
    str | None,
    Option("--theme-size", metavar="WxH", rich_help_panel=PAPER, help="A theme card, in mm. Default: 90x45."),
]
Bleed = Annotated[
    float | None,
    Option(
        "--bleed",
        metavar="MM",
        parser=_millimetres,
        rich_help_panel=PAPER,
        help="Extra picture beyond each cut.",
    ),
]
LowInk = Annotated[
    bool | None,
    Option(
        "--low-ink/--no-low-ink",
        show_default=False,
        rich_help_panel=PAPER,
        help="Outlines, and no coloured grounds.",
    ),
]
Templates = Annotated[
    Path | None,
    Option(
        "--templates",
        metavar="DIR",
        rich_help_panel=PAPER,
        help="Your own templates or CSS, in place of ours.",
    ),
]
WithParts = Annotated[
    list[str] | None,
    Option(
        "--with", metavar="PARTS", rich_help_panel=FILES, help="Print these parts as well: cover, carton."
    ),
]
CardThickness = Annotated[
    float | None,
    Option(
        "--card-thickness",
        metavar="MM",
        parser=_millimetres,
        rich_help_panel=PAPER,
        help="What the cards are printed or glued on, which the carton makes room for. Default: 0.3.",
    ),
]
SecondLang = Annotated[
    str | None,
    Option(
        "--second-lang",
        metavar="LANG",
        parser=base_language,
        rich_help_panel=PAPER,
        help="Tiles and themes carry this language too.",
    ),
]


@dataclass(frozen=True)
class PrintOptions:
    """None stands for an option that was not given, which `--changed` takes from the last print."""

    paper: Annotated[
        str | None,
        Option(
            "--paper",
            metavar="SIZE",
            rich_help_panel=PAPER,
            help="a4 (the default), letter, a3, legal, or WxH in mm.",
        ),
    ] = None
    tile_size: TileSize = None
    theme_size: ThemeSize = None
    bleed: Bleed = None
    low_ink: LowInk = None
    templates: Templates = None
    second_lang: SecondLang = None
    card_thickness: CardThickness = None
    sets: Annotated[
        int | None,
        Option(
            "--sets",
            metavar="N",
            rich_help_panel=FILES,
            help="Copies of the box, each with its own letter and colour.",
        ),
    ] = None
    backs: Annotated[
        str | None,
        Option(
            "--backs",
            metavar="KIND",
            rich_help_panel=REVERSE,
            help="none (the default); duplex, for two-sided printing; or fold, to fold and glue.",
        ),
    ] = None
    flip: Annotated[
        str | None,
        Option(
            "--flip",
            metavar="EDGE",
            rich_help_panel=REVERSE,
            help="The edge on which the printer turns the sheet: long (the default) or short.",
        ),
    ] = None
    back_offset: Annotated[
        str | None,
        Option(
            "--back-offset",
            metavar="X,Y",
            rich_help_panel=REVERSE,
            help="Move the backs right and down, in mm, as you look at them.",
        ),
    ] = None
    calibrate: Annotated[
        bool,
        Option(
            "--calibrate", rich_help_panel=REVERSE, help="Print only a two-sided page that shows the offset."
        ),
    ] = False
    only: Annotated[
        list[str] | None,
        Option("--only", metavar="PARTS", rich_help_panel=FILES, help=f"Some of: {', '.join(ALL_PARTS)}."),
    ] = None
    with_parts: WithParts = None
    merge: Annotated[
        bool, Option("--merge", rich_help_panel=FILES, help="Write one kit.pdf, with bookmarks.")
    ] = False
    changed: Annotated[
        bool,
        Option(
            "--changed",
            rich_help_panel=FILES,
            help="Only the tiles and themes that differ from the last print, whose decks and options it takes.",
        ),
    ] = False
    html: Annotated[
        bool | None,
        Option(
            "--html/--no-html",
            show_default=False,
            rich_help_panel=FILES,
            help="Write pages to print from a browser.",
        ),
    ] = None

    def given(self) -> dict[str, Any]:
        """As fields of `PrintSetup`."""
        parts = (*(_parts("only", self.only) if self.only else PARTS), *_parts("with", self.with_parts))
        values = {
            "paper": self.paper and Paper.named(self.paper),
            "tile_size_mm": self.tile_size,
            "theme_size_mm": self.theme_size and read_size(self.theme_size, "theme-size"),
            "bleed_mm": self.bleed,
            "backs": self.backs and choice("backs", self.backs.lower(), BACKS),
            "flip": self.flip and choice("flip", self.flip.lower(), FLIPS),
            "back_offset_mm": self.back_offset and read_offset(self.back_offset),
            "second_language": self.second_lang,
            "sets": self.sets,
            "only": tuple(dict.fromkeys(parts)) if self.only or self.with_parts else None,
            "card_thickness_mm": self.card_thickness,
            "templates": self.templates,
            "low_ink": self.low_ink,
            "html": False if self.merge and not self.html else self.html,  # only PDFs can be merged
        }
        flags = ("merge", "changed", "calibrate")
        given = {name: value for name, value in values.items() if value not in (None, "")}
        return given | {name: True for name in flags if getattr(self, name)}
