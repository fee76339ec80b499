"""Each part of the box, laid out for a job."""

import math
from collections.abc import Callable

from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.board import board_part
from berlin_kit.printing.layout.card_sheets import cards_a_sheet, cards_of, cards_part
from berlin_kit.printing.layout.carton import carton_part
from berlin_kit.printing.layout.cover import cover_part
from berlin_kit.printing.layout.parts import Part
from berlin_kit.printing.layout.rule_sheet import rules_part
from berlin_kit.printing.layout.score_pad import pad_part
from berlin_kit.printing.layout.stones import stones_part
from berlin_kit.printing.setup import CARD_PARTS

_OTHER_PARTS: dict[str, Callable[[PrintJob], Part]] = {
    "cover": cover_part,
    "carton": carton_part,
    "board": board_part,
    "stones": stones_part,
    "score-pad": pad_part,
    "rules": rules_part,
}


def laid_out(name: str, job: PrintJob) -> Part:
    if name in CARD_PARTS:
        return cards_part(name, job, cards_of(job.kit.sections[name], job))
    return _OTHER_PARTS[name](job)


def sheet_counts(job: PrintJob) -> dict[str, int]:
    """How many sheets each part would be, for all sets. The rules are taken to fit one."""
    return {name: _sheets(name, job) * job.setup.sets for name in job.parts}


def _sheets(name: str, job: PrintJob) -> int:
    if name in CARD_PARTS:
        return math.ceil(len(job.kit.sections[name]) / cards_a_sheet(name, job.setup))
    return sheets_of(laid_out(name, job))


def sheets_of(part: Part) -> int:
    """For one set."""
    pages = part.facts.get("pages")
    return len(pages) if isinstance(pages, list) else len(part.sheets) or 1
