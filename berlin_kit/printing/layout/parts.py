"""A part of the box, laid out and ready for its template."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from berlin_kit.artwork import NO_LOOK, Box, FittedText, Shades, fit_text
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.cards import Card
from berlin_kit.printing.layout.grid import CAPTION_MM, EDGE_MM, Grid


@dataclass(frozen=True)
class Placed:
    card: Card
    x_mm: float
    y_mm: float


@dataclass(frozen=True)
class Sheet:
    """One side of a sheet that is cut up."""

    grid: Grid
    cards: Sequence[Placed]
    heading: str = ""  # empty on a page of backs, which has no marks either
    footer: str = ""
    folded: bool = False
    upside_down: bool = False
    shown: Box | None = None  # all that is printed, where the cards reach beyond it
    has_marks: bool = True

    @property
    def caption_mm(self) -> float:
        """The length of the margins that hold the heading and the footer."""
        paper = self.grid.paper
        return (paper.height_mm if self.grid.sideways else paper.width_mm) - 2 * EDGE_MM - 2

    def caption(self, text: str, less_mm: float = 0) -> FittedText:
        return fit_text(text, self.caption_mm - less_mm, CAPTION_MM - 0.4, 7)


@dataclass(frozen=True)
class Part:
    """One printed file: sheets to cut up, or a page that flows, described by `facts`."""

    name: str
    title: str
    template: str = "sheets.html"
    sheets: Sequence[Sheet] = ()
    back: Sheet | None = None  # follows each sheet
    facts: dict[str, object] = field(default_factory=dict)
    two_sided: bool = False
    holds_all_sets: bool = False  # with their letters, so it is printed only once
    shades: Shades = NO_LOOK.shades


def cut_part(
    name: str,
    job: PrintJob,
    grid: Grid,
    pages: Sequence[Sequence[Placed]],
    footer: str,
    *,
    folded: bool = False,
) -> Part:
    title = job.words(f"part.{name}")
    headings = (
        job.words("sheet.heading", title=job.kit.title, part=title, number=number, total=len(pages))
        for number in range(1, len(pages) + 1)
    )
    sheets = [
        Sheet(grid, cards, heading, footer, folded) for cards, heading in zip(pages, headings, strict=True)
    ]
    return Part(name, title, sheets=sheets, shades=job.look.shades)
