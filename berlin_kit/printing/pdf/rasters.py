"""Cards as pixels. They go through the same templates and the same WeasyPrint as on paper, a page each."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby, islice
from typing import TYPE_CHECKING, TypeVar

from berlin_kit.artwork import Progress, prepare_all
from berlin_kit.printing.layout.cards import Card
from berlin_kit.printing.pages.renderer import PageRenderer
from berlin_kit.printing.pdf import weasy
from berlin_kit.printing.pdf.engines import to_pdfs
from berlin_kit.problems import Refused, error

if TYPE_CHECKING:
    from PIL.Image import Image

Result = TypeVar("Result")
# Only so much is in memory at once, however long the deck: a few runs, each of which is one PDF.
_RUN_CARDS, _RUN_PIXELS, _RUNS_AT_ONCE = 30, 16_000_000, 8
_MOST_THREADS = 4


@dataclass(frozen=True)
class Raster:
    """A card, and the pixels that it is to fill from edge to edge."""

    card: Card
    size_px: tuple[int, int]

    @staticmethod
    def at(card: Card, dpi: float) -> "Raster":
        return Raster(card, (round(card.width_mm * dpi / 25.4), round(card.height_mm * dpi / 25.4)))


def rasterised(
    rasters: Sequence[Raster], renderer: PageRenderer, finish: "Callable[[Image], Result]", progress: Progress
) -> Iterator[Result]:
    """What `finish` makes of each card's RGB image, in order. It is called on several threads."""
    weasy.load()
    pictures = filter(None, (raster.card.picture for raster in rasters))
    prepare_all(pictures, progress)
    runs, done = _runs(rasters), 0
    while some := list(islice(runs, _RUNS_AT_ONCE)):
        pdfs = _pdfs(some, renderer)
        images = (image for run, pdf in zip(some, pdfs, strict=True) for image in _images(run, pdf))
        for result in _on_threads(finish, images):
            done += 1
            progress("cards", done, len(rasters))
            yield result


def _runs(rasters: Iterable[Raster]) -> Iterator[list[Raster]]:
    """Neighbours of one size, which can be the pages of one PDF."""
    alike = groupby(rasters, lambda each: (each.size_px, each.card.width_mm, each.card.height_mm))
    for ((width, height), *_), group in alike:
        while run := list(islice(group, max(1, min(_RUN_CARDS, _RUN_PIXELS // (width * height))))):
            yield run


def _pdfs(runs: list[list[Raster]], renderer: PageRenderer) -> list[bytes]:
    pages = [
        renderer.render("cards.html", title="", paper=run[0].card, cards=[raster.card for raster in run])
        for run in runs
    ]
    return list(to_pdfs(pages, renderer))


def _images(run: list[Raster], pdf: bytes) -> "Iterator[Image]":
    import pypdfium2
    from PIL import Image

    (width, height), bgr = run[0].size_px, pypdfium2.raw.FPDFBitmap_BGR
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        if len(document) != len(run):  # or every later card would get its neighbour's name
            raise Refused(error("card-overflows"))
        for page in document:
            with closing(page), closing(pypdfium2.PdfBitmap.new_native(width, height, bgr)) as bitmap:
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
                # Not `page.render`, whose one scale rounds up and leaves a pale line along two edges.
                pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
                image = Image.frombytes("RGB", (width, height), bitmap.buffer, "raw", "BGR", bitmap.stride)
            yield image


def _on_threads(finish: "Callable[[Image], Result]", images: "Iterable[Image]") -> Iterator[Result]:
    """PDFium stays on this thread, as it must. The others end here, so that `to_pdfs` can fork again."""
    from concurrent.futures import Future, ThreadPoolExecutor

    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    waiting: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for image in images:
            waiting.append(pool.submit(finish, image))
            if len(waiting) > threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
