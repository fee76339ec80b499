"""Runs of pages, joined into the PDF that the user gets."""

import hashlib
import io
import math
import zlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from berlin_kit.files import OutputFolder
from berlin_kit.texts import printable

if TYPE_CHECKING:
    import pikepdf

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
) -> PrintedFile:
    """With a bookmark for each section, if there are several."""
    import pikepdf

    two_sided = any(section.two_sided for section in sections)
    with pikepdf.new() as whole:
        bookmarks, checksums = [], []
        for section in sections:
            bookmarks.append(pikepdf.OutlineItem(section.title, len(whole.pages)))
            # Without empty backs, the stones would be printed behind the board.
            checksums += _add(section, whole, empty_backs=two_sided and not section.two_sided)
        if two_sided and not sections[-1].two_sided:
            del whole.pages[-1]
        if len(sections) > 1:
            with whole.open_outline() as outline:
                outline.root.extend(bookmarks)
        whole.Root.ViewerPreferences = pikepdf.Dictionary(
            PrintScaling=pikepdf.Name("/None"), DisplayDocTitle=True
        )
        whole.docinfo["/Title"], whole.docinfo["/Creator"] = printable(title), "berlin-kit"
        # An id that follows the content, without the second pass over all of it that `deterministic_id` makes.
        whole.trailer.ID = [
            pikepdf.String(hashlib.sha256(ascii((title, checksums)).encode()).digest()[:16])
        ] * 2
        sheets = math.ceil(len(whole.pages) / 2) if two_sided else len(whole.pages)
        recorded = inputs and {**inputs, SHEETS: f"{sheets} two-sided" if two_sided else str(sheets)}
        with folder.open(name, recorded) as file:
            whole.save(file, static_id=True, min_version="1.7")
        return PrintedFile(folder.path / name, sheets, two_sided)


def _add(section: Section, whole: "pikepdf.Pdf", *, empty_backs: bool) -> list[int]:
    """Returns a checksum of each run."""
    import pikepdf

    pdfs, checksums = iter(section.pdfs), []
    with ExitStack() as stack:

        def opened(pdf: bytes) -> "pikepdf.Pdf":
            checksums.append(zlib.crc32(pdf))
            return pikepdf.open(io.BytesIO(pdf))

        def add_back(front: "pikepdf.Page") -> None:
            whole.pages.extend(backs)
            if empty_backs:
                paper = pikepdf.Rectangle(front.mediabox)
                whole.add_blank_page(page_size=(paper.width, paper.height))

        marks = list(stack.enter_context(opened(next(pdfs))).pages) if section.marks else []
        backs = list(stack.enter_context(opened(next(pdfs))).pages) if section.backed else []
        fronts = []
        for pdf in pdfs:
            with opened(pdf) as run:
                for page in run.pages:
                    if section.marks:
                        fronts.append(_as_form(page, whole))
                    else:
                        whole.pages.append(page)
                        add_back(page)
        overlays = [_as_form(page, whole) for page in marks]
        for of_set in section.marks:
            for front, mark in zip(fronts, cycle(of_set)):
                page = whole.add_blank_page()
                page.obj.MediaBox = front.BBox
                page.obj.Resources = pikepdf.Dictionary(
                    XObject=pikepdf.Dictionary(Sheet=front, Marks=overlays[mark])
                )
                page.obj.Contents = whole.make_stream(b"q /Sheet Do Q q /Marks Do Q")
                add_back(page)
    return checksums


def _as_form(page: "pikepdf.Page", whole: "pikepdf.Pdf") -> "pikepdf.Object":
    """A page's drawing, stored once however many sets show it."""
    form = page.as_form_xobject()
    form.write(form.read_bytes())  # it is made on demand, and its own file will be closed by then
    return whole.copy_foreign(form)
