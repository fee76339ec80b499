"""What turns HTML into PDFs: WeasyPrint where Pango is installed, and else an installed browser."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from berlin_kit.files import stamp
from berlin_kit.printing.pages.assets import Assets
from berlin_kit.printing.pages.renderer import Page, PageRenderer
from berlin_kit.printing.pdf import pango, weasy
from berlin_kit.printing.pdf.browser_search import InstalledBrowser, installed_browsers
from berlin_kit.printing.setup import PrintSetup
from berlin_kit.problems import Refused, error
from berlin_kit.processes import collector_paused, in_parallel, workers_for
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import InTurn, Phrase, Words

if TYPE_CHECKING:
    from berlin_kit.printing.pdf.browser_process import BrowserProcess

# The problems which mean that this computer cannot make PDFs, whatever the deck.
NO_ENGINE = ("no-pango", "browser-not-found", "browser-forbidden", "browser-hung", "browser-failed")
_WEASYPRINT = "weasyprint"
_MOST_WORKERS = 4
_SECONDS_A_PAGE = 0.3


class PdfEngine(ABC):
    def __init__(self, renderer: PageRenderer) -> None:
        self.renderer = renderer

    @property
    def notes(self) -> list[Phrase]:
        """What to tell the user about it."""
        return []

    @property
    def name(self) -> str:
        """As `possible_engines` has it."""
        return _WEASYPRINT

    def pdfs(self, pages: Sequence[Page], progress: Progress = no_progress) -> Generator[bytes, None, None]:
        """A PDF for each page, in order. Raises `Refused` for what cannot be drawn."""
        with closing(self._pdfs(pages)) as pdfs:
            for done, pdf in enumerate(pdfs, 1):
                progress("pages", done, len(pages))
                yield pdf

    @abstractmethod
    def _pdfs(self, pages: Sequence[Page]) -> Generator[bytes, None, None]: ...


class _WeasyPrint(PdfEngine):
    def _pdfs(self, pages: Sequence[Page]) -> Generator[bytes, None, None]:
        for path, css in self.renderer.own_stylesheets():
            weasy.check_stylesheet(path, css, self.renderer.assets)
        workers = workers_for(_SECONDS_A_PAGE * (len(pages) - 1), _MOST_WORKERS)
        return in_parallel(partial(_drawn_by_weasyprint, self.renderer), pages, workers)


def _drawn_by_weasyprint(renderer: PageRenderer, page: Page) -> bytes:
    with collector_paused():
        return weasy.render(renderer.page(page), renderer.assets)


class _Browser(PdfEngine):
    """The first of the browsers that starts."""

    def __init__(self, renderer: PageRenderer, browsers: list[InstalledBrowser]) -> None:
        super().__init__(renderer)
        self._untried = list(browsers)
        self._process: BrowserProcess | None = None
        self._refusals: list[Refused] = []

    @property
    def notes(self) -> list[Phrase]:
        return [Phrase("note.by-browser", browser=self._process.browser.name)] if self._process else []

    @property
    def name(self) -> str:
        return _browser_name(self._connected().browser)

    def launch(self) -> "BrowserProcess":
        from berlin_kit.printing.pdf.browser_process import BrowserProcess

        while not self._process:
            if not self._untried:
                raise self._refusals[0]
            try:
                self._process = BrowserProcess(self._untried.pop(0))
            except Refused as refusal:
                self._refusals.append(refusal)
        return self._process

    def close(self) -> None:
        if self._process:
            self._process.close()

    def _connected(self) -> "BrowserProcess":
        while not (process := self.launch()).frame:
            try:
                process.connect()
            except Refused as refusal:
                self._refusals.append(refusal)
                process.close()
                self._process = None
        return process

    def _pdfs(self, pages: Sequence[Page]) -> Generator[bytes, None, None]:
        from berlin_kit.printing.pdf import browser_pages

        for path, css in self.renderer.own_stylesheets():
            browser_pages.check_stylesheet(path, css, self._connected())
        for page in pages:
            html = self.renderer.page(page)
            yield browser_pages.render(html, self.renderer.assets, self._connected())


@contextmanager
def pdf_engine(setup: PrintSetup, words: Words, instead: Phrase | None = None) -> Iterator[PdfEngine]:
    """Raises `Refused` if there is none. `instead` is what the user can then do without one."""
    try:
        try:
            weasy.load()
        except weasy.NoPango as missing:
            if not (browsers := installed_browsers()):
                commands = InTurn(pango.install_commands())
                raise Refused(error("no-pango", reason=missing, commands=commands)) from None
            with closing(_Browser(PageRenderer(setup, words, Assets(None)), browsers)) as browser:
                browser.launch()
                yield browser
        else:
            yield _WeasyPrint(PageRenderer(setup, words))
    except Refused as refusal:
        if instead is None or not lacks_engine(refusal):
            raise
        (problem,) = refusal.problems
        raise Refused(
            replace(problem, hint=Phrase("hint.or-else", cure=problem.hint, instead=instead))
        ) from None


def load_libraries() -> None:
    """Those that every PDF needs, which take half a second. One that is missing is reported where it is needed."""
    import_module("jinja2.sandbox")
    import_module("pypdf")
    with suppress(weasy.NoPango):
        weasy.load()


def possible_engines() -> Iterator[str]:
    """Those whose files are as good as new ones. WeasyPrint's always are, which is known without loading it."""
    yield _WEASYPRINT
    try:
        weasy.load()
    except weasy.NoPango:
        yield from map(_browser_name, installed_browsers())


def _browser_name(browser: InstalledBrowser) -> str:
    """It changes with an update."""
    with suppress(OSError):
        return hashlib.sha256(ascii(stamp(Path(browser.path))).encode()).hexdigest()[:20]
    return browser.name


def lacks_engine(refusal: Refused) -> bool:
    return any(problem.code in NO_ENGINE for problem in refusal.problems)
