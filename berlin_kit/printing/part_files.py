"""Laid-out parts to files: PDFs, one merged PDF, or pages to print from a browser."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import islice

from berlin_kit.artwork import prepare_all
from berlin_kit.files import OutputFolder
from berlin_kit.printing.keeping import MADE_BY, MADE_FROM
from berlin_kit.printing.layout.parts import Part, Sheet
from berlin_kit.printing.layout.set_marks import marks, spot_on_page, spots_on
from berlin_kit.printing.pages.renderer import Page, PageRenderer
from berlin_kit.printing.pdf.engines import PdfEngine, pdf_engine
from berlin_kit.printing.pdf.joining import PrintedFile, Section, write_pdf
from berlin_kit.printing.setup import PARTS, Paper, PrintSetup
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import Phrase, Words


@dataclass(frozen=True)
class PartWriter:
    folder: OutputFolder
    renderer: PageRenderer
    engine: PdfEngine | None  # None for pages

    def write(
        self, parts: Sequence[Part], owner: str = "", progress: Progress = no_progress
    ) -> tuple[PrintedFile, ...]:
        """`owner` is the name of the deck, for the files' titles."""
        cards = [placed.card for part in parts for sheet in part.sheets for placed in sheet.cards]
        prepare_all(filter(None, (card.picture for card in cards)), progress)
        if self.engine is None:
            return tuple(map(self._write_html, parts))
        if not parts:
            return ()
        files = self._write_pdfs(self.engine, parts, f"{owner} · " if owner else "", progress)
        self.folder.notes += self.engine.notes
        return files

    def _write_pdfs(
        self, engine: PdfEngine, parts: Sequence[Part], prefix: str, progress: Progress
    ) -> tuple[PrintedFile, ...]:
        setup = self.renderer.setup
        runs, marked = [_runs(part) for part in parts], [_marks(part, setup) for part in parts]
        pages = []
        for part, each, (marks_page, _) in zip(parts, runs, marked, strict=True):
            pages += [*filter(None, [marks_page]), *(_page(part, sheets) for sheets in each)]
        # Each run is joined as soon as it is drawn, so that a large deck's pictures are in memory only once.
        with closing(engine.pdfs(pages, progress)) as pdfs:
            sections = [
                Section(
                    part.title,
                    islice(pdfs, len(each) + (1 if layouts else 0)),
                    bool(part.back),
                    part.two_sided,
                    layouts,
                )
                for part, each, (_, layouts) in zip(parts, runs, marked, strict=True)
            ]
            if self.renderer.setup.merge:
                return (
                    write_pdf(
                        sections,
                        f"{prefix}Conexión Berlin",
                        self.folder,
                        "kit.pdf",
                        _inputs(*parts, engine=engine),
                    ),
                )
            return tuple(
                write_pdf(
                    [section],
                    prefix + part.title,
                    self.folder,
                    f"{part.name}.pdf",
                    _inputs(part, engine=engine),
                )
                for part, section in zip(parts, sections, strict=True)
            )

    def _write_html(self, part: Part) -> PrintedFile:
        sets, sheets = self.renderer.setup.sets, part.sheets
        if sets > 1:
            sheets = [
                replace(sheet, cards=[*sheet.cards, *marks(spots_on(sheet.cards), number)])
                for number in range(sets)
                for sheet in sheets
            ]
            if not sheets and part.name in PARTS:
                self.folder.notes.append(Phrase("note.copies", name=f"{part.name}.html", count=sets))
        sides = [side for sheet in sheets for side in (sheet, part.back) if side]
        html = self.renderer.page(_page(part, sides)).encode(errors="replace")
        path = self.folder.write(f"{part.name}.html", html, _inputs(part))
        return PrintedFile(path, len(sheets) or None, part.two_sided)


@contextmanager
def part_writer(setup: PrintSetup, words: Words, folder: OutputFolder) -> Iterator[PartWriter]:
    """Entered before the parts are laid out, so that a browser can start meanwhile."""
    if setup.html:
        yield PartWriter(folder, PageRenderer(setup, words), None)
    else:
        with pdf_engine(setup, words, Phrase("hint.use-html")) as engine:
            yield PartWriter(folder, engine.renderer, engine)


def _page(part: Part, sheets: Sequence[Sheet]) -> Page:
    return Page(
        part.template, {"title": part.title, "sheets": sheets, "two_sided": part.two_sided, **part.facts}
    )


def _marks(part: Part, setup: PrintSetup) -> tuple[Page | None, list[list[int]]]:
    """A page with only marks for each set and each way in which the part's sheets are laid out; and for each set,
    which of those goes on which sheet."""
    if setup.sets == 1 or part.name.removesuffix("-changed") not in PARTS:
        return None, []
    paper = own if isinstance(own := part.facts.get("paper"), Paper) else setup.paper
    spots = [spots_on(sheet.cards) for sheet in part.sheets] or [spot_on_page(paper)]
    layouts = list(dict.fromkeys(spots))
    pages = [marks(layout, number) for number in range(setup.sets) for layout in layouts]
    on_sheets = [
        [number * len(layouts) + layouts.index(each) for each in spots] for number in range(setup.sets)
    ]
    return Page("set-marks.html", {"paper": paper, "pages": pages}), on_sheets


def _inputs(*parts: Part, engine: PdfEngine | None = None) -> dict[str, str]:
    inputs = {part.name: part.inputs for part in parts if part.inputs}
    return (
        inputs | {MADE_FROM: parts[0].made_from, MADE_BY: engine.name}
        if engine and parts[0].made_from
        else inputs
    )


def _runs(part: Part) -> list[Sequence[Sheet]]:
    """A few sheets at a time keeps memory flat and the cores busy. The split must not depend on the machine."""
    size = min(max(3, math.ceil(len(part.sheets) / 6)), 5)
    fronts = [part.sheets[start : start + size] for start in range(0, len(part.sheets) or 1, size)]
    return [[part.back], *fronts] if part.back else fronts
