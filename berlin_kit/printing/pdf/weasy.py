"""WeasyPrint, kept from the disk and the network, and made to fail where it would log and carry on."""

import atexit
import io
import locale
import logging
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from typing import Any

from berlin_kit.printing.pages.assets import SCHEME, Assets
from berlin_kit.printing.pdf import pango
from berlin_kit.problems import Place, Problem, Refused, error

_FONT_FAILED = re.compile("Font-face (.*) cannot be loaded")


class NoPango(Exception):
    """Its text is the system's own reason."""


@cache
def load() -> Any:
    pango.widen_search()
    try:
        with pango.quick_search(), redirect_stdout(io.StringIO()):  # without Pango it prints a banner there
            import weasyprint
    except (OSError, ImportError, AttributeError) as failure:  # the last, for a Pango that is too old
        raise NoPango(str(failure).partition("  Additionally")[0].rstrip(". ")[:300]) from None
    return weasyprint


def render(html: str, assets: Assets) -> bytes:
    problems: list[Problem] = []
    with _logged() as complaints, _fonts_copied_to(_font_folder(os.getpid())):
        document = load().HTML(string=html, url_fetcher=_fetcher(assets, problems), base_url="kit:/")
        _share_styles(document.etree_element)
        pdf = document.write_pdf(font_config=_fonts(os.getpid()))
    problems += _font_problems(complaints)
    for complaint in (each.getMessage() for each in complaints if each.levelno >= logging.ERROR):
        problems.append(assets.cannot_draw(complaint))
    if problems:
        raise Refused(problems[0])
    return bytes(pdf)


def _font_problems(complaints: list[logging.LogRecord]) -> list[Problem]:
    """Texts are fitted to our font, so in another they would be clipped."""
    failed = [found[1] for each in complaints if (found := _FONT_FAILED.match(each.getMessage()))]
    if failed:
        _fonts.cache_clear()  # it would not try that font again, nor say so
    return [error("font-not-loaded", font=font) for font in failed[:1]]


def check_stylesheet(path: Path, css: str, assets: Assets) -> None:
    with _logged() as complaints, _fonts_copied_to(_font_folder(os.getpid())):
        load().CSS(
            string=css, url_fetcher=_fetcher(assets, []), base_url="kit:/", font_config=_fonts(os.getpid())
        )
    if problems := _font_problems(complaints):
        raise Refused(*problems)
    for complaint in (each.getMessage() for each in complaints):
        at = re.search(r" at (\d+):(\d+)", complaint)
        place = Place(str(path))
        if at and (line := int(at[1])) <= len(lines := css.split("\n")):
            place = Place(
                str(path), line, int(at[2]), excerpt=lines[line - 1], span=(int(at[2]) - 1, int(at[2]))
            )
        problems.append(
            error("template-mistake", place, reason=complaint.replace(at[0], "") if at else complaint)
        )
    if problems:
        raise Refused(*problems)


def _share_styles(root: Any) -> None:
    """Turns equal inline styles into one class, which WeasyPrint then computes once and not for each card."""
    classes: dict[str, str] = {}
    for element in root.iter():
        is_inside_drawing = "svg}" in str(element.tag) and not element.tag.endswith("}svg")
        if (style := element.get("style")) and not is_inside_drawing and not re.search("[{}]", style):
            name = classes.setdefault(element.attrib.pop("style"), f"style-{len(classes)}")
            element.set("class", f"{element.get('class', '')} {name}")
    rules = root.makeelement("style", {})
    # The id in :not() makes each outrank the stylesheet's classes, as an inline style does.
    rules.text = "".join(f".{name}:not(#_){{{style}}}" for style, name in classes.items())
    root.find("head").append(rules)


@cache
def _fonts(process: int) -> Any:
    """One for each process: Pango may keep a thread for it, which a forked worker would wait for in vain."""
    from weasyprint.text.fonts import FontConfiguration

    atexit.register(_fonts.cache_clear)  # its clean-up fails if it runs while Python is shutting down
    return FontConfiguration()


@contextmanager
def _fonts_copied_to(folder: "tempfile.TemporaryDirectory[str]") -> Iterator[None]:
    usual, tempfile.tempdir = tempfile.tempdir, folder.name
    try:
        yield
    finally:
        tempfile.tempdir = usual


@cache
def _font_folder(process: int) -> "tempfile.TemporaryDirectory[str]":
    """WeasyPrint copies the fonts there, and names the folder in two encodings, which agree only on ASCII."""
    usual = tempfile.gettempdir()
    if sys.platform == "win32":
        from berlin_kit.files.windows import short_path

        parents = [short_path(usual), os.environ.get("PUBLIC", usual)]
    else:
        is_utf_8 = locale.getpreferredencoding(False).lower() == "utf-8" and usual.isprintable()
        parents = [] if is_utf_8 else [usual, "/tmp"]
    for parent in filter(str.isascii, parents):
        with suppress(OSError):
            return tempfile.TemporaryDirectory(prefix="berlin-kit-", dir=parent, ignore_cleanup_errors=True)
    if parents:
        raise Refused(error("font-not-loaded", font="Source Sans Pro"))
    return tempfile.TemporaryDirectory(prefix="berlin-kit-", ignore_cleanup_errors=True)


def _fetcher(assets: Assets, problems: list[Problem]) -> Any:
    import ssl
    from urllib.request import DataHandler, Request

    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class AssetsOnly(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith("data:"):
                with DataHandler().data_open(Request(url)) as embedded:
                    return URLFetcherResponse(url, embedded.read(), dict(embedded.headers))
            name = url.removeprefix(SCHEME)
            try:
                if (content := assets.content(name)) is None:
                    raise Refused(error("picture-is-url", name=url[:120]))
            except Refused as refusal:
                problems.extend(refusal.problems)
                raise
            return URLFetcherResponse(url, content, {"Content-Type": assets.media_type(name)})

    # Its own context would load all the system's certificates, which is slow and is never needed.
    return AssetsOnly(ssl_context=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))


@contextmanager
def _logged() -> Iterator[list[logging.LogRecord]]:
    messages: list[logging.LogRecord] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            messages.append(record)

    logger, collector = logging.getLogger("weasyprint"), Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield messages
    finally:
        logger.removeHandler(collector)
