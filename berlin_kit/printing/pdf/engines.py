"""Pages of HTML to PDFs on every core."""

import gc
import os
import tempfile
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

from berlin_kit.artwork import Progress, no_progress
from berlin_kit.decks import collector_paused
from berlin_kit.printing.pages.assets import Assets
from berlin_kit.printing.pages.renderer import PageRenderer
from berlin_kit.printing.pdf import weasy
from berlin_kit.processes import can_fork, follow_parent

# HTML, or what makes it: a worker can then fill the template in too.
Page = str | Callable[[], str]

_MOST_WORKERS = 4
_worker_job: tuple[Sequence[Page], Assets] = (), Assets()


def to_pdfs(
    pages: Sequence[Page], renderer: PageRenderer, progress: Progress = no_progress
) -> Generator[bytes, None, None]:
    """A PDF for each page, in order. Raises `Refused` without Pango, or for what cannot be drawn."""
    weasy.load()
    for path, css in renderer.own_stylesheets():
        weasy.check_stylesheet(path, css, renderer.assets)
    with _rendering(pages, renderer.assets) as pdfs:
        for done, pdf in enumerate(pdfs, 1):
            progress("pages", done, len(pages))
            yield pdf


@contextmanager
def _rendering(pages: Sequence[Page], assets: Assets) -> Iterator[Iterator[bytes]]:
    """By workers only where they can be forked, with WeasyPrint already loaded: starting afresh costs too much."""
    workers = min(len(pages), os.cpu_count() or 1, _MOST_WORKERS)
    pdfs: Iterator[bytes] = (_rendered(page, assets) for page in pages)
    with ExitStack() as stack:
        if workers > 1 and can_fork():
            import multiprocessing
            from concurrent.futures import ProcessPoolExecutor

            with suppress(OSError, NotImplementedError):  # some sandboxes have no semaphores
                scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
                forking = multiprocessing.get_context("fork")
                pool = ProcessPoolExecutor(workers, forking, _start_worker, (pages, assets, scratch))
                stack.callback(pool.shutdown, cancel_futures=True)
                pdfs = pool.map(_rendered_by_worker, range(len(pages)))
        yield pdfs


def _start_worker(pages: Sequence[Page], assets: Assets, scratch: str) -> None:
    global _worker_job
    _worker_job = pages, assets
    tempfile.tempdir = scratch  # WeasyPrint copies the fonts there, and a worker ends without tidying up
    follow_parent()
    gc.freeze()


def _rendered_by_worker(index: int) -> bytes:
    pages, assets = _worker_job
    return _rendered(pages[index], assets)


def _rendered(page: Page, assets: Assets) -> bytes:
    with collector_paused():
        return weasy.render(page if isinstance(page, str) else page(), assets)
