"""A designer's folder of templates, as a whole."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from berlin_kit.artwork import PICTURE_ENDINGS
from berlin_kit.decks import content_of
from berlin_kit.problems import near
from berlin_kit.resources import TEMPLATES
from berlin_kit.texts import Phrase

FONT_ENDINGS = (".ttf", ".otf", ".woff", ".woff2")
_TEMPLATE_ENDINGS = (".html", ".css", *FONT_ENDINGS, *PICTURE_ENDINGS)
_LINK_OUT = re.compile(rb"""\.\.[/\\]|%2[eE]|['"(]\s*(/[^>]|[A-Za-z]:[/\\])|\bfile\(""")
_MOST_TEMPLATE_FILES = 2000  # someone may name their home folder


def templates_digest(folder: Path | None) -> str:
    """Changes with any file in a designer's folder of templates that is not just a copy of ours."""
    digest = hashlib.sha256()
    for path in sorted(islice(folder.rglob("*"), _MOST_TEMPLATE_FILES)) if folder else ():
        with suppress(OSError):
            if path.is_file() and path.suffix.lower() in _TEMPLATE_ENDINGS and not _is_our_template(path):
                digest.update(ascii(path.name).encode() + path.read_bytes())
    return digest.hexdigest()


def _is_our_template(path: Path) -> bool:
    return (ours := TEMPLATES / path.name).is_file() and ours.read_bytes() == path.read_bytes()


def unused_templates(folder: Path | None) -> Iterator[Phrase]:
    """A note for each page or stylesheet in a designer's folder that replaces none of ours and is named by none."""
    ours = [path.name for path in TEMPLATES.iterdir() if path.is_file()]
    files = (
        sorted(path for path in folder.iterdir() if path.is_file())
        if folder and os.path.isdir(folder)
        else []
    )
    sources = [path for path in files if re.search(r"\.(html?|css|svg)\b", path.name, re.IGNORECASE)]
    text = "".join(content_of(path, str(path)).decode(errors="replace") for path in sources)
    for path in sources:
        is_found = path.name in ours or (
            path.name.lower() in ours and path.with_name(path.name.lower()).exists()
        )
        if not is_found and not path.name.startswith(".") and path.name not in text:
            meant = near(path.name, ours) or ["custom.css" if ".css" in path.name.lower() else "tile.html"]
            yield Phrase("note.template-unused", path=path, example=meant[0])


def may_load_from_outside(folder: Path | None) -> bool:
    """Whether a designer's templates could show a file that `templates_digest` does not cover."""
    for path in islice(folder.rglob("*"), _MOST_TEMPLATE_FILES) if folder else ():
        with suppress(OSError):
            if path.is_symlink() and path.is_dir():
                return True
            is_source = path.suffix.lower() in (".html", ".css", ".svg") and not _is_our_template(path)
            if is_source and _LINK_OUT.search(path.read_bytes()):
                return True
    return False
