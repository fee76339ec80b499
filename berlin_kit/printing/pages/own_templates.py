"""A designer's folder of templates, as a whole."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from berlin_kit.decks import content_of
from berlin_kit.problems import Place, Refused, did_you_mean, error, near
from berlin_kit.resources import TEMPLATES
from berlin_kit.texts import Phrase

FONT_ENDINGS = (".ttf", ".otf", ".woff", ".woff2")


def unused_templates(folder: Path | None) -> Iterator[Phrase]:
    """A note for each page or stylesheet in a designer's folder that replaces none of ours and is named by none."""
    ours = [path.name for path in TEMPLATES.iterdir() if path.is_file()]
    files = (
        sorted(path for path in folder.iterdir() if path.is_file())
        if folder and os.path.isdir(folder)
        else []
    )
    if folder and os.path.isdir(folder / "templates") and not any(path.name in ours for path in files):
        raise Refused(error("no-templates", Place(str(folder)), did_you_mean([str(folder / "templates")])))
    sources = [path for path in files if re.search(r"\.(html?|css|svg)\b", path.name, re.IGNORECASE)]
    text = "".join(content_of(path, str(path)).decode(errors="replace") for path in sources)
    for path in sources:
        is_found = path.name in ours or (
            path.name.lower() in ours and path.with_name(path.name.lower()).exists()
        )
        if not is_found and not path.name.startswith(".") and path.name not in text:
            meant = near(path.name, ours) or ["custom.css" if ".css" in path.name.lower() else "tile.html"]
            yield Phrase("note.template-unused", path=path, example=meant[0])
