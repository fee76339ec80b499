"""WeasyPrint, kept from the disk and the network, and made to fail where it would log and carry on."""

import atexit
import io
import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any

from berlin_kit.printing.pages.assets import SCHEME, Assets
from berlin_kit.printing.pdf.pango import install_command
from berlin_kit.problems import Place, Problem, Refused, error


@cache
def load() -> Any:
    try:
        with redirect_stdout(io.StringIO()):  # without Pango it prints a banner there
            import weasyprint
    except (OSError, ImportError):
        raise Refused(error("no-pango", command=install_command())) from None
    return weasyprint


def render(html: str, assets: Assets) -> bytes:
    problems: list[Problem] = []
    with _logged(logging.ERROR) as complaints:
        document = load().HTML(string=html, url_fetcher=_fetcher(assets, problems), base_url="kit:/")
        _share_styles(document.etree_element)
        pdf = document.write_pdf(font_config=_fonts(os.getpid()))
    for complaint in complaints:
        path = next((path for name, path in assets.origins.items() if name in complaint), None)
        problems.append(
            error(
                "cannot-draw",
                Place(str(path)) if path else None,
                reason=path.name if path else complaint[:200],
            )
        )
    if problems:
        raise Refused(problems[0])
    return bytes(pdf)


def check_stylesheet(path: Path, css: str, assets: Assets) -> None:
    with _logged(logging.WARNING) as complaints:
        load().CSS(
            string=css, url_fetcher=_fetcher(assets, []), base_url="kit:/", font_config=_fonts(os.getpid())
        )
    problems = []
    for complaint in complaints:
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

    fonts = FontConfiguration()
    atexit.register(fonts.__del__)  # it removes its copies of the fonts, but nothing would collect it
    return fonts


def _fetcher(assets: Assets, problems: list[Problem]) -> Any:
    from urllib.request import DataHandler, Request

    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class AssetsOnly(URLFetcher):  # type: ignore[misc]
        def __init__(self) -> None:
            self._fail_on_errors = False  # the parent would set up TLS, which is slow and is never needed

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

    return AssetsOnly()


@contextmanager
def _logged(level: int) -> Iterator[list[str]]:
    messages: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            messages.append(record.getMessage())

    logger, collector = logging.getLogger("weasyprint"), Collector(level)
    logger.addHandler(collector)
    try:
        yield messages
    finally:
        logger.removeHandler(collector)
