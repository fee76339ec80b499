"""Laid-out parts to files: PDFs, or pages to print from a browser."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice

from berlin_kit.artwork import prepare_all
from berlin_kit.files import OutputFolder
from berlin_kit.printing.layout.parts import Part
from berlin_kit.printing.layout.set_marks import marks, spots_on
from berlin_kit.printing.pages.renderer import PageRenderer
from berlin_kit.printing.part_pages import page_of, pages_of, set_letters
from berlin_kit.printing.pdf.engines import PdfEngine, pdf_engine, possible_engines
from berlin_kit.printing.pdf.joining import SHEETS, PrintedFile, Section, write_pdf
from berlin_kit.printing.setup import ALL_PARTS, PrintSetup
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import Phrase, Words

_ENGINE = "made-by"


@dataclass(frozen=True)
class PlannedFile:
    name: str
    title: str
    parts: Sequence[Part]  # several only in a PDF
    inputs: Mapping[str, str] = field(default_factory=dict)  # fingerprints of all that it depends on

    def as_it_is(self, folder: OutputFolder) -> PrintedFile | None:
        """The PDF that is there, if drawing it again would give the same."""
        recorded = file.inputs if (file := folder.record.files.get(self.name)) else {}
        if not self.inputs or not self.inputs.items() <= recorded.items() or not folder.is_ours(self.name):
            return None
        sheets, _, sides = recorded.get(SHEETS, "").partition(" ")
        if not sheets.isdecimal() or recorded.get(_ENGINE, "") not in possible_engines():
            return None
        return PrintedFile(folder.path / self.name, int(sheets), two_sided=bool(sides))


@dataclass(frozen=True)
class PartWriter:
    folder: OutputFolder
    renderer: PageRenderer
    engine: PdfEngine | None  # None for pages

    def write(self, files: Sequence[PlannedFile], progress: Progress = no_progress) -> list[PrintedFile]:
        sheets = [sheet for file in files for part in file.parts for sheet in part.sheets]
        prepare_all(
            filter(None, (placed.card.picture for sheet in sheets for placed in sheet.cards)), progress
        )
        if self.engine is None:
            return list(map(self._write_html, files))
        written = self._write_pdfs(self.engine, files, progress)
        self.folder.notes += self.engine.notes
        return written

    def _write_pdfs(
        self, engine: PdfEngine, files: Sequence[PlannedFile], progress: Progress
    ) -> list[PrintedFile]:
        setup = self.renderer.setup
        pages = {part.name: pages_of(part, setup) for file in files for part in file.parts}
        # Each run is joined as soon as it is drawn, so that a large deck's pictures are in memory only once.
        with closing(engine.pdfs([page for each in pages.values() for page in each], progress)) as pdfs:

            def section(part: Part) -> Section:
                drawn = islice(pdfs, len(pages[part.name]))
                return Section(
                    part.title, drawn, bool(part.back), part.two_sided, set_letters(part, setup)[1]
                )

            return [
                write_pdf(
                    list(map(section, file.parts)),
                    file.title,
                    self.folder,
                    file.name,
                    file.inputs and {**file.inputs, _ENGINE: engine.name},
                    setup.paper if setup.merge else None,
                )
                for file in files
            ]

    def _write_html(self, file: PlannedFile) -> PrintedFile:
        (part,) = file.parts
        sets, sheets = self.renderer.setup.sets, part.sheets
        if sets > 1 and not part.holds_all_sets:
            sheets = [
                replace(sheet, cards=[*sheet.cards, *marks(spots_on(sheet.cards), number)])
                for number in range(sets)
                for sheet in sheets
            ]
            if not sheets and part.name in ALL_PARTS:
                self.folder.notes.append(Phrase("note.copies", name=file.name, count=sets))
        sides = [side for sheet in sheets for side in (sheet, part.back) if side]
        html = self.renderer.page(page_of(part, sides)).encode(errors="replace")
        return PrintedFile(
            self.folder.write(file.name, html, file.inputs), len(sheets) or None, part.two_sided
        )


@contextmanager
def part_writer(setup: PrintSetup, words: Words, folder: OutputFolder) -> Iterator[PartWriter]:
    if setup.html:
        yield PartWriter(folder, PageRenderer(setup, words), None)
    else:
        with pdf_engine(setup, words, Phrase("hint.use-html")) as engine:
            yield PartWriter(folder, engine.renderer, engine)
