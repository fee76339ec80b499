"""Runs of pages, joined into the PDF that the user gets."""

import io
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from berlin_kit.files import OutputFolder
from berlin_kit.printing.setup import Paper
from berlin_kit.texts import printable

if TYPE_CHECKING:
    from pypdf import PageObject, PdfWriter
    from pypdf.generic import IndirectObject

SHEETS = "sheets"  # in the record, for a file that is kept


@dataclass(frozen=True)
class PrintedFile:
    path: Path
    sheets: int | None  # of paper; None for a web page that flows, which the browser divides
    two_sided: bool = False


@dataclass(frozen=True)
class Section:
    """What one part's pages were rendered to."""

    title: str
    pdfs: Iterable[bytes]
    backed: bool = False  # the first is the page of backs, drawn once and put after each of the others
    two_sided: bool = False
    # With several sets, the very first PDF has their marks. For each set: which of its pages goes on each sheet.
    marks: Sequence[Sequence[int]] = ()


def write_pdf(
    sections: Sequence[Section],
    title: str,
    folder: OutputFolder,
    name: str,
    inputs: Mapping[str, str] | None = None,
    paper: Paper | None = None,
) -> PrintedFile:
    """With a bookmark for each section, if there are several. With `paper`, every page lies as that does."""
    from pypdf import PdfWriter
    from pypdf.generic import BooleanObject, NameObject

    whole, two_sided = PdfWriter(), any(section.two_sided for section in sections)
    for section in sections:
        first = len(whole.pages)
        # Without empty backs, the stones would be printed behind the board.
        _add(section, whole, empty_backs=two_sided and not section.two_sided)
        if len(sections) > 1:
            whole.add_outline_item(title=section.title, page_number=first)
    if two_sided and not sections[-1].two_sided:
        whole.remove_page(len(whole.pages) - 1)
    for page in whole.pages:
        if paper and (page.mediabox.width - page.mediabox.height) * (paper.width_mm - paper.height_mm) < 0:
            page.rotate(270)
    preferences = whole.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    preferences[NameObject("/DisplayDocTitle")] = BooleanObject(True)
    whole.metadata = {"/Title": printable(title), "/Creator": "berlin-kit"}
    whole.pdf_header = "%PDF-1.7"
    sheets = math.ceil(len(whole.pages) / 2) if two_sided else len(whole.pages)
    recorded = inputs and {**inputs, SHEETS: f"{sheets} two-sided" if two_sided else str(sheets)}
    with folder.open(name, recorded) as file:
        whole.write(file)
    return PrintedFile(folder.path / name, sheets, two_sided)


def _add(section: Section, whole: "PdfWriter", *, empty_backs: bool) -> None:
    from pypdf import PdfReader

    runs = (PdfReader(io.BytesIO(pdf)) for pdf in section.pdfs)
    marks = list(next(runs).pages) if section.marks else []
    backs = list(next(runs).pages) if section.backed else []

    def add_back(front: "PageObject") -> None:
        for back in backs:
            whole.add_page(back)
        if empty_backs:
            whole.add_blank_page(front.mediabox.width, front.mediabox.height)

    fronts = []
    for run in runs:
        for page in run.pages:
            if section.marks:
                fronts.append((_as_form(page, whole), page.mediabox))
            else:
                add_back(whole.add_page(page))
        whole.reset_translation(run)  # or it would stay in memory
    overlays = [_as_form(page, whole) for page in marks]
    for of_set in section.marks:
        for (front, box), mark in zip(fronts, cycle(of_set)):
            page = whole.add_blank_page(box.width, box.height)
            page.mediabox = box
            _draw(page, whole, Sheet=front, Marks=overlays[mark])
            add_back(page)


def _as_form(page: "PageObject", whole: "PdfWriter") -> "IndirectObject":
    """A page's drawing, stored once however many sets show it."""
    from pypdf.generic import DecodedStreamObject, NameObject

    drawing, contents = DecodedStreamObject(), page.get_contents()
    drawing.set_data(b"" if contents is None else contents.get_data())
    form = drawing.flate_encode()
    entries = {
        "/Subtype": NameObject("/Form"),
        "/BBox": page.mediabox,
        "/Resources": page["/Resources"].clone(whole),
    }
    form.update({NameObject(key): value for key, value in entries.items()})
    return whole._add_object(form)  # pypdf has no public way to store a stream


def _draw(page: "PageObject", whole: "PdfWriter", **forms: "IndirectObject") -> None:
    from pypdf.generic import ContentStream, DictionaryObject, NameObject

    named = DictionaryObject({NameObject(f"/{name}"): form for name, form in forms.items()})
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): named})
    contents = ContentStream(None, whole)
    contents.set_data(" ".join(f"q /{name} Do Q" for name in forms).encode())
    page.replace_contents(contents)
