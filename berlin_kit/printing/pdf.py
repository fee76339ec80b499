"""Pages of HTML to PDFs on every core, and PDFs joined into one."""

import gc
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import TYPE_CHECKING

from berlin_kit.decks import collector_paused
from berlin_kit.printing import weasy
from berlin_kit.printing.assets import Assets

if TYPE_CHECKING:
    from concurrent.futures import Executor

_MOST_WORKERS = 4
_worker_assets = Assets()


@dataclass(frozen=True)
class Section:
    """What one part's pages were rendered to."""

    title: str
    pdfs: Sequence[bytes]
    back: bytes | None = None  # one page, drawn once and put after each of the others
    two_sided: bool = False


def to_pdfs(pages: Sequence[str], assets: Assets) -> Iterator[bytes]:
    """A PDF for each page of HTML, in order. Raises `Refused` without Pango, or for what cannot be drawn."""
    weasy.load()
    pool = _pool(assets, len(pages))
    if pool is None:
        yield from (_rendered(page, assets) for page in pages)
        return
    try:
        yield from pool.map(_rendered_by_worker, pages)
    finally:
        pool.shutdown(cancel_futures=True)


def joined(sections: Sequence[Section], title: str) -> tuple[bytes, int]:
    """One PDF, with a bookmark for each section if there are several, and its number of pages."""
    import pikepdf

    two_sided = any(section.two_sided for section in sections)
    with ExitStack() as stack, pikepdf.new() as whole:

        def pages_of(pdf: bytes) -> list[pikepdf.Page]:
            return list(stack.enter_context(pikepdf.open(io.BytesIO(pdf))).pages)

        starts = []
        for section in sections:
            starts.append(len(whole.pages))
            back = pages_of(section.back) if section.back else []
            for page in (page for pdf in section.pdfs for page in pages_of(pdf)):
                whole.pages.extend([page, *back])
                if two_sided and not section.two_sided and section is not sections[-1]:
                    # Or the stones would be printed on the back of the board.
                    whole.add_blank_page(page_size=(float(page.mediabox[2]), float(page.mediabox[3])))
        if len(sections) > 1:
            with whole.open_outline() as outline:
                outline.root.extend(
                    pikepdf.OutlineItem(each.title, start)
                    for each, start in zip(sections, starts, strict=True)
                )
        whole.Root.ViewerPreferences = pikepdf.Dictionary(
            PrintScaling=pikepdf.Name("/None"), DisplayDocTitle=True
        )
        whole.docinfo["/Title"], whole.docinfo["/Creator"] = title, "berlin-kit"
        whole.save(out := io.BytesIO(), deterministic_id=True, min_version="1.7")
        return out.getvalue(), len(whole.pages)


def _pool(assets: Assets, tasks: int) -> "Executor | None":
    """Workers only where they can be forked, with WeasyPrint already loaded: starting afresh costs too much."""
    workers = min(tasks, os.cpu_count() or 1, _MOST_WORKERS)
    if workers < 2 or sys.platform != "linux" or threading.active_count() > 1:
        return None
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    try:
        return ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker, (assets,))
    except (OSError, NotImplementedError):  # some sandboxes have no semaphores
        return None


def _start_worker(assets: Assets) -> None:
    import multiprocessing

    global _worker_assets
    _worker_assets = assets
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=leave_with_parent, daemon=True).start()


def _rendered_by_worker(page: str) -> bytes:
    return _rendered(page, _worker_assets)


def _rendered(page: str, assets: Assets) -> bytes:
    with collector_paused():
        return weasy.render(page, assets)
