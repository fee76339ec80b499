"""One page of HTML to a PDF in a browser, as true to size as WeasyPrint makes it."""

import base64
import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from berlin_kit.printing.pages.assets import Assets
from berlin_kit.printing.pdf.browser_process import BrowserProcess
from berlin_kit.problems import Place, Problem, Refused, error
from berlin_kit.resources import TEMPLATES

# It comes before all that a designer's template says, so no script of theirs runs and nothing is fetched.
_POLICY = (
    '<!doctype html><meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'\">"
)
_PREPARE = TEMPLATES / "pdf" / "prepare.js"
_PT_PER_PX = 0.75


def render(html: str, assets: Assets, browser: BrowserProcess) -> bytes:
    browser.call("Page.setDocumentContent", frameId=browser.frame, html=_POLICY + html)
    page = _evaluated(_PREPARE.read_text("utf-8"), browser)
    for font in page["failedFonts"]:
        raise Refused(error("font-not-loaded", font=font))
    for url in page["failedPictures"]:
        raise Refused(
            assets.cannot_draw(url) if url.startswith("data:") else error("picture-is-url", name=url)
        )
    printed = browser.call(
        "Page.printToPDF",
        preferCSSPageSize=True,
        printBackground=True,
        generateTaggedPDF=False,
        scale=1 / page["zoom"],
    )
    pdf = base64.b64decode(printed["data"])
    return _cut_to(pdf, *(side * _PT_PER_PX for side in page["size"])) if page["size"] else pdf


def check_stylesheet(path: Path, css: str, browser: BrowserProcess) -> None:
    """A browser skips in silence what it does not know, so it is asked about each declaration."""
    import tinycss2

    nodes = list(_declarations_and_errors(tinycss2.parse_stylesheet(css, True, True)))
    pairs = [
        (each.name, tinycss2.serialize(each.value)) if each.type == "declaration" else None for each in nodes
    ]
    known = _evaluated(f"{json.dumps(pairs)}.map((pair) => pair !== null && CSS.supports(...pair))", browser)
    problems: list[Problem] = []
    for node, pair, is_known in zip(nodes, pairs, known, strict=True):
        if not is_known:
            line, column = node.source_line, node.source_column
            place = Place(
                str(path), line, column, excerpt=css.split("\n")[line - 1], span=(column - 1, column)
            )
            problems.append(
                error("template-mistake", place, reason=":".join(pair)[:80] if pair else node.message)
            )
    if problems:
        raise Refused(*problems)


def _declarations_and_errors(nodes: list[Any]) -> Iterator[Any]:
    import tinycss2

    for node in nodes:
        if node.type == "qualified-rule":
            yield from _declarations_and_errors(tinycss2.parse_blocks_contents(node.content, True, True))
        elif node.type in ("declaration", "error"):
            yield node


def _evaluated(script: str, browser: BrowserProcess) -> Any:
    reply = browser.call("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
    if "exceptionDetails" in reply:
        raise Refused(error("cannot-draw", reason=reply["result"].get("description", "")[:200]))
    return reply["result"]["value"]


def _cut_to(pdf: bytes, width_pt: float, height_pt: float) -> bytes:
    """A browser rounds the size of the paper, which would leave a white edge on a card."""
    from pypdf import PdfReader, PdfWriter

    document = PdfWriter()
    for page in map(document.add_page, PdfReader(io.BytesIO(pdf)).pages):
        page.mediabox.lower_right = round(width_pt, 4), round(page.mediabox.top - height_pt, 4)
    document.write(cut := io.BytesIO())
    return cut.getvalue()
