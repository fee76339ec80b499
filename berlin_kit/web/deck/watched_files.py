"""The files and folders that the command line names, including those that are not there yet."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from berlin_kit.decks import DECK_ENDINGS, find
from berlin_kit.printing import PrintChoices
from berlin_kit.problems import Refused
from berlin_kit.resources import TEMPLATES

_MOST_IN_A_FOLDER = 2000  # someone may name their home folder


def named_files(choices: PrintChoices) -> Iterator[Path]:
    """The decks and the variant. A folder stands for all that could become a deck in it."""
    for name in filter(None, (*(choices.cards.decks or ["classic"]), choices.cards.themes, choices.variant)):
        yield Path(name)
        if os.path.isdir(name):
            yield from islice(_tree(Path(name), DECK_ENDINGS), _MOST_IN_A_FOLDER)
        else:
            with suppress(Refused):
                yield from find(name, "decks", "variants")


def template_files(choices: PrintChoices) -> Iterator[Path]:
    yield from (path for path in TEMPLATES.iterdir() if path.is_file())
    if folder := choices.setup.templates:
        yield folder
        yield from islice(_tree(folder), _MOST_IN_A_FOLDER)


def _tree(folder: Path, endings: tuple[str, ...] = ("",)) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__", "node_modules")))
        yield Path(parent)
        for name in files:
            if name.lower().endswith(endings) and not name.startswith((".", "~$")):
                yield Path(parent, name)
