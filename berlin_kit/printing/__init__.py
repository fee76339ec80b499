"""Decks, rules and results in; PDFs, pages and pixels out.

Python decides where things go on a sheet, and the templates decide how they look. A `Studio` turns `Card`s
and `Part`s into HTML, which `pdf` turns into PDFs. WeasyPrint and Jinja are loaded only when they are used.
"""

from berlin_kit.artwork import Progress
from berlin_kit.printing import weasy
from berlin_kit.printing.assets import Assets
from berlin_kit.printing.board import board_card
from berlin_kit.printing.box import Printed, print_kit, print_results
from berlin_kit.printing.card_sheets import fitted_to_paper
from berlin_kit.printing.cards import Card, back_card, theme_card, tile_card
from berlin_kit.printing.joining import PrintedFile, Section, write_pdf
from berlin_kit.printing.order import Order
from berlin_kit.printing.pdf import to_pdfs
from berlin_kit.printing.rasters import Raster, rasterised
from berlin_kit.printing.setup import PARTS, Paper, PrintSetup, read_size
from berlin_kit.printing.stones import marker_card, stone_card
from berlin_kit.printing.studio import Studio
from berlin_kit.printing.system import install_command

__all__ = [
    "PARTS",
    "Assets",
    "Card",
    "Order",
    "Paper",
    "PrintSetup",
    "Printed",
    "PrintedFile",
    "Progress",
    "Raster",
    "Section",
    "Studio",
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
