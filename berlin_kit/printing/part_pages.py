"""The pages of HTML into which a part is split for a PDF engine."""

import math
from collections.abc import Sequence

from berlin_kit.printing.layout.parts import Part, Sheet
from berlin_kit.printing.layout.set_marks import marks, spot_on_page, spots_on
from berlin_kit.printing.pages.renderer import Page
from berlin_kit.printing.setup import ALL_PARTS, Paper, PrintSetup


def pages_of(part: Part, setup: PrintSetup) -> list[Page]:
    """First that of the sets' letters and that of the backs, if it has them."""
    letters, _ = set_letters(part, setup)
    return [*filter(None, [letters]), *(page_of(part, sheets) for sheets in _runs(part))]


def page_of(part: Part, sheets: Sequence[Sheet]) -> Page:
    facts = {"title": part.title, "sheets": sheets, "two_sided": part.two_sided, "palette": part.shades}
    return Page(part.template, facts | part.facts)


def set_letters(part: Part, setup: PrintSetup) -> tuple[Page | None, list[list[int]]]:
    """A page with only letters for each set and each way in which the part's sheets are laid out; and for each
    set, which of those goes on which sheet."""
    if setup.sets == 1 or part.holds_all_sets or part.name.removesuffix("-changed") not in ALL_PARTS:
        return None, []
    paper = own if isinstance(own := part.facts.get("paper"), Paper) else setup.paper
    spots = [spots_on(sheet.cards) for sheet in part.sheets] or [spot_on_page(paper)]
    layouts = list(dict.fromkeys(spots))
    pages = [marks(layout, number) for number in range(setup.sets) for layout in layouts]
    on_sheets = [
        [number * len(layouts) + layouts.index(each) for each in spots] for number in range(setup.sets)
    ]
    return Page("set-marks.html", {"paper": paper, "pages": pages}), on_sheets


def _runs(part: Part) -> list[Sequence[Sheet]]:
    """A few sheets at a time keeps memory flat and the cores busy. The split must not depend on the machine."""
    size = min(max(3, math.ceil(len(part.sheets) / 6)), 5)
    fronts = [part.sheets[start : start + size] for start in range(0, len(part.sheets) or 1, size)]
    return [[part.back], *fronts] if part.back else fronts
