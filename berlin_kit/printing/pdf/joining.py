"""Runs of pages, joined into the PDF that the user gets."""

import hashlib
import io
import math
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from berlin_kit.files import OutputFolder
from berlin_kit.files.unrecorded import CREATOR
from berlin_kit.texts import printable

if TYPE_CHECKING:
    import pikepdf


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
        whole.docinfo["/Title"], whole.docinfo["/Creator"] = printable(title), CREATOR
        # An id that follows the content, without the second pass over all of it that `deterministic_id` makes.
        whole.trailer.ID = [
            pikepdf.String(hashlib.sha256(ascii((title, checksums)).encode()).digest()[:16])
        ] * 2
        with folder.open(name, inputs) as file:
            whole.save(file, static_id=True, min_version="1.7")
        sheets = math.ceil(len(whole.pages) / 2) if two_sided else len(whole.pages)
        return PrintedFile(folder.path / name, sheets, two_sided)


def _add(section: Section, whole: "pikepdf.Pdf", *, empty_backs: bool) -> list[int]:
    """Returns a checksum of each run."""
    import pikepdf

    pdfs, checksums = iter(section.pdfs), []
    with pikepdf.open(io.BytesIO(next(pdfs))) if section.backed else pikepdf.new() as backs:
        for pdf in pdfs:
            checksums.append(zlib.crc32(pdf))
            with pikepdf.open(io.BytesIO(pdf)) as run:
                for page in run.pages:
                    whole.pages.extend([page, *backs.pages])
                    if empty_backs:
                        paper = pikepdf.Rectangle(page.mediabox)
                        whole.add_blank_page(page_size=(paper.width, paper.height))
    return checksums
