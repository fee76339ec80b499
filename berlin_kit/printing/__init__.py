"""Decks, rules and results in; PDFs, pages and pixels out.

`layout` decides where things go, `pages` fills in the templates that decide how they look, and `pdf` draws the
HTML. WeasyPrint and Jinja are loaded only when they are used.
"""

from berlin_kit.printing.box import (
    Printed,
    are_many_sheets,
    getting_ready,
    how_to_print,
    or_as_pages,
    prepare_for_print,
    print_job,
    print_job_or_pages,
    print_kit,
    print_part,
)
from berlin_kit.printing.changes import Comparison
from berlin_kit.printing.choices import PrintChoices, variant_name
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.backs import back_card
from berlin_kit.printing.layout.board import board_card
from berlin_kit.printing.layout.box_parts import sheet_counts
from berlin_kit.printing.layout.card_sheets import cards_a_sheet, cards_of, fitted_to_paper, topped_up
from berlin_kit.printing.layout.cards import Card, entry_card, tile_card
from berlin_kit.printing.layout.contents import tile_credits
from berlin_kit.printing.layout.masthead import masthead
from berlin_kit.printing.layout.parts import Part
from berlin_kit.printing.layout.results import ResultsNote, results_part
from berlin_kit.printing.layout.samples import look_samples
from berlin_kit.printing.layout.stones import marker_card, stone_card
from berlin_kit.printing.loading import job_of, load_game, load_job
from berlin_kit.printing.pages.assets import Assets
from berlin_kit.printing.pages.own_templates import unused_templates
from berlin_kit.printing.pages.renderer import Page, PageRenderer
from berlin_kit.printing.pdf.engines import PdfEngine, lacks_engine, load_libraries, pdf_engine
from berlin_kit.printing.pdf.joining import PrintedFile, Section, write_pdf
from berlin_kit.printing.pdf.rasters import Raster, rasterised
from berlin_kit.printing.reprinting import (
    PendingChanges,
    choices_for_changes,
    last_choices,
    matching_last_print,
    pending_changes,
    printed_rules,
)
from berlin_kit.printing.setup import (
    ALL_PARTS,
    BACKS,
    BOX_PARTS,
    CARD_PARTS,
    FLIPS,
    PAPERS,
    PARTS,
    Paper,
    PrintSetup,
    choice,
    read_offset,
    read_size,
)

__all__ = [
    "ALL_PARTS",
    "BACKS",
    "BOX_PARTS",
    "CARD_PARTS",
    "FLIPS",
    "PAPERS",
    "PARTS",
    "Assets",
    "Card",
    "Comparison",
    "Page",
    "PageRenderer",
    "Paper",
    "Part",
    "PdfEngine",
    "PendingChanges",
    "PrintChoices",
    "PrintJob",
    "PrintSetup",
    "Printed",
    "PrintedFile",
    "Raster",
    "ResultsNote",
    "Section",
    "are_many_sheets",
    "back_card",
    "board_card",
    "cards_a_sheet",
    "cards_of",
    "choice",
    "choices_for_changes",
    "entry_card",
    "fitted_to_paper",
    "getting_ready",
    "how_to_print",
    "job_of",
    "lacks_engine",
    "last_choices",
    "load_game",
    "load_job",
    "load_libraries",
    "look_samples",
    "marker_card",
    "masthead",
    "matching_last_print",
    "or_as_pages",
    "pdf_engine",
    "pending_changes",
    "prepare_for_print",
    "print_job",
    "print_job_or_pages",
    "print_kit",
    "print_part",
    "printed_rules",
    "rasterised",
    "read_offset",
    "read_size",
    "results_part",
    "sheet_counts",
    "stone_card",
    "tile_card",
    "tile_credits",
    "topped_up",
    "unused_templates",
    "variant_name",
    "write_pdf",
]
