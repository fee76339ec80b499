"""Decks, rules and results in; PDFs, pages and pixels out.

Python decides where things go on a sheet, and the templates decide how they look. A `PageRenderer` turns `Card`s
and `Part`s into HTML, which `pdf` turns into PDFs. WeasyPrint and Jinja are loaded only when they are used.
"""

from berlin_kit.artwork import Progress
from berlin_kit.printing.box import Printed, print_kit, print_results
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.board import board_card
from berlin_kit.printing.layout.card_sheets import fitted_to_paper
from berlin_kit.printing.layout.cards import Card, back_card, theme_card, tile_card
from berlin_kit.printing.layout.stones import marker_card, stone_card
from berlin_kit.printing.pages.assets import Assets
from berlin_kit.printing.pages.renderer import PageRenderer
from berlin_kit.printing.pdf import weasy
from berlin_kit.printing.pdf.engines import to_pdfs
from berlin_kit.printing.pdf.joining import PrintedFile, Section, write_pdf
from berlin_kit.printing.pdf.pango import install_command
from berlin_kit.printing.pdf.rasters import Raster, rasterised
from berlin_kit.printing.setup import PARTS, Paper, PrintSetup, read_size

__all__ = [
    "PARTS",
    "Assets",
    "Card",
    "PageRenderer",
    "Paper",
    "PrintJob",
    "PrintSetup",
    "Printed",
    "PrintedFile",
    "Progress",
    "Raster",
    "Section",
    "back_card",
    "board_card",
    "fitted_to_paper",
    "install_command",
    "marker_card",
    "print_kit",
    "print_results",
    "rasterised",
    "read_size",
    "stone_card",
    "theme_card",
    "tile_card",
    "to_pdfs",
    "weasy",
    "write_pdf",
]
