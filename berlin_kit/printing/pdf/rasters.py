"""Cards as pixels. They go through the same templates and the same PDF engine as on paper, a page each."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import groupby, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, TypeVar

from berlin_kit.artwork import prepare_all
from berlin_kit.files import writing
from berlin_kit.printing.layout.cards import Card
from berlin_kit.printing.pages.renderer import Page
from berlin_kit.printing.pdf.engines import PdfEngine
from berlin_kit.problems import Refused, error
from berlin_kit.processes import in_parallel, workers_for
from berlin_kit.progress import Progress

if TYPE_CHECKING:
    from PIL.Image import Image

Result = TypeVar("Result")
# A run is one PDF. Only a few runs' pixels are in memory at once, however long the deck.
_RUN_CARDS, _RUN_PIXELS = 30, 5_000_000
_MOST_WORKERS = 4
_SECONDS_A_CARD = 0.02


@dataclass(frozen=True)
class Raster:
    """A card, and the pixels that it is to fill from edge to edge."""

    card: Card
    size_px: tuple[int, int]

    @staticmethod
    def at(card: Card, dpi: float) -> "Raster":
        return Raster(card, (round(card.width_mm * dpi / 25.4), round(card.height_mm * dpi / 25.4)))


@dataclass(frozen=True)
class _DrawnRun:
    pdf: Path
    cards: int
    size_px: tuple[int, int]


def rasterised(
    rasters: Sequence[Raster], engine: PdfEngine, finish: "Callable[[Image], Result]", progress: Progress
) -> Generator[Result, None, None]:
    """What `finish` makes of each card's RGB image, in order. It is called in worker processes."""
    prepare_all(filter(None, (raster.card.picture for raster in rasters)), progress)
    runs = list(_runs(rasters))
    pages = [_page_of([raster.card for raster in run]) for run in runs]
    with TemporaryDirectory(prefix="berlin-kit-", ignore_cleanup_errors=True) as scratch:
        drawn: list[_DrawnRun] = []
        with closing(engine.pdfs(pages, progress)) as pdfs:
            for run, pdf in zip(runs, pdfs, strict=True):
                with writing(path := Path(scratch, f"{len(drawn)}.pdf")):
                    path.write_bytes(pdf)
                drawn.append(_DrawnRun(path, len(run), run[0].size_px))
        workers = workers_for(_SECONDS_A_CARD * len(rasters), _MOST_WORKERS)
        with closing(in_parallel(partial(_finished, finish), drawn, workers)) as finished:
            for done, result in enumerate((result for run in finished for result in run), 1):
                progress("cards", done, len(rasters))
                yield result


def _page_of(cards: list[Card]) -> Page:
    return Page("cards.html", {"title": "", "paper": cards[0], "cards": cards, "palette": cards[0].shades})


def _runs(rasters: Iterable[Raster]) -> Iterator[list[Raster]]:
    """Neighbours of one size and look, which can be the pages of one PDF."""
    alike = groupby(
        rasters, lambda each: (each.size_px, each.card.width_mm, each.card.height_mm, each.card.shades)
    )
    for ((width, height), *_), group in alike:
        while run := list(islice(group, max(1, min(_RUN_CARDS, _RUN_PIXELS // (width * height))))):
            yield run


def _finished(finish: "Callable[[Image], Result]", run: _DrawnRun) -> list[Result]:
    return [finish(image) for image in _images(run)]


def _images(run: _DrawnRun) -> "Iterator[Image]":
    import pypdfium2
    from PIL import Image

    (width, height), bgr = run.size_px, pypdfium2.raw.FPDFBitmap_BGR
    with closing(pypdfium2.PdfDocument(run.pdf.read_bytes())) as document:
        if len(document) != run.cards:  # or every later card would get its neighbour's name
            raise Refused(error("card-overflows"))
        for page in document:
            with closing(page), closing(pypdfium2.PdfBitmap.new_native(width, height, bgr)) as bitmap:
                bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
                # Not `page.render`, whose one scale rounds up and leaves a pale line along two edges.
                pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
                image = Image.frombytes("RGB", (width, height), bitmap.buffer, "raw", "BGR", bitmap.stride)
            yield image
