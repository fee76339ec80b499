"""The files and folders on which the page depends, including those that are not there yet."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from berlin_kit.decks import DECK_ENDINGS, content_of, find
from berlin_kit.preview.project import Draft, Project
from berlin_kit.problems import Problem, Refused
from berlin_kit.resources import TEMPLATES
from berlin_kit.texts import tidied

_MOST_IN_A_FOLDER = 2000  # someone may name their home folder
_TEMPLATE_ENDINGS = (".html", ".css", ".svg")
_NEVER_READ = ("picture-is-url", "picture-outside")
_LINK_OUT = re.compile(r"""['"(]((?:\.\.)?/[^'"()<>\n\0]+)""")


def named_files(project: Project) -> Iterator[Path]:
    """The decks and the variant. A folder stands for all that could become a deck in it."""
    for name in filter(None, (*(project.decks or ["classic"]), project.themes, project.variant)):
        yield Path(name)
        if os.path.isdir(name):
            yield from islice(_tree(Path(name), DECK_ENDINGS), _MOST_IN_A_FOLDER)
        else:
            with suppress(Refused):
                yield from find(name, "decks", "variants")


def template_files(project: Project) -> Iterator[Path]:
    yield from (path for path in TEMPLATES.iterdir() if path.is_file())
    if folder := project.setup.templates:
        yield folder
        for path in islice(_tree(folder), _MOST_IN_A_FOLDER):
            yield path
            if path.suffix in _TEMPLATE_ENDINGS:
                with suppress(Refused):  # a logo or a font may lie outside the folder
                    source = content_of(path, "").decode(errors="replace")
                    yield from (folder / link for link in _LINK_OUT.findall(source))


def files_read(draft: Draft) -> Iterator[Path]:
    if kit := draft.kit:
        for deck in (*kit.tile_decks, *kit.theme_decks):
            yield Path(deck.about.file)
            yield from (t.picture.path for t in deck.tiles if t.picture and t.picture.kind != "emoji")
    yield from _blamed(draft.problems)


def _blamed(problems: Iterable[Problem]) -> Iterator[Path]:
    """The files that problems lie in, and the pictures that they name."""
    listings: dict[Path, dict[str, str]] = {}
    for problem in problems:
        if problem.place is None:
            continue
        yield (file := Path(problem.place.file))
        name = problem.message.facts.get("name")
        of_picture = problem.code.startswith(("picture-", "cannot-read", "file-too-large"))
        if isinstance(name, str) and of_picture and problem.code not in _NEVER_READ:
            yield from _way_to(file.parent, Path(name.strip('"').replace("\\", "/")), listings)


def _way_to(path: Path, wanted: Path, listings: dict[Path, dict[str, str]]) -> Iterator[Path]:
    """A picture in any letter case, as the reader finds it, or else the folder in which it would appear."""
    for part in wanted.parts:
        if path not in listings:
            listings[path] = {}
            with suppress(OSError, ValueError):
                listings[path] = {tidied(name).casefold(): name for name in os.listdir(path)}
        name = part if os.path.lexists(path / part) else listings[path].get(tidied(part).casefold())
        if name is None:
            yield path
        path /= name or part
    yield path


def _tree(folder: Path, endings: tuple[str, ...] = ("",)) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__", "node_modules")))
        yield Path(parent)
        for name in files:
            if name.lower().endswith(endings) and not name.startswith((".", "~$")):
                yield Path(parent, name)
