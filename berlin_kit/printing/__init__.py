"""Decks, rules and results in; PDFs and pages out.

Python decides where things go on a sheet, and the templates decide how they look. A `Studio` turns `Card`s
and `Part`s into HTML, which `pdf` turns into PDFs. WeasyPrint and Jinja are loaded only when they are used.
"""

from berlin_kit.printing.assets import Assets
from berlin_kit.printing.box import Printed, PrintedFile, Progress, print_kit, print_results
from berlin_kit.printing.cards import Card, back_card, theme_card, tile_card
from berlin_kit.printing.pdf import to_pdfs
from berlin_kit.printing.setup import PARTS, Paper, PrintSetup, read_size
from berlin_kit.printing.studio import Studio
from berlin_kit.printing.system import install_command

__all__ = [
    "PARTS",
    "Assets",
    "Card",
    "Paper",
    "PrintSetup",
    "Printed",
    "PrintedFile",
    "Progress",
    "Studio",
    "back_card",
    "install_command",
    "print_kit",
    "print_results",
    "read_size",
    "theme_card",
    "tile_card",
    "to_pdfs",
]
