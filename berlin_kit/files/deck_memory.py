"""What is remembered about a deck, such as the last choices. It can be lost without losing a card."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from berlin_kit.files.state import read_state, write_state
from berlin_kit.problems import Refused

_MOST_OPENED = 50


def recall(deck_file: Path, topic: str) -> Any:
    """None if nothing is known."""
    return read_state(_name(deck_file, topic))


def remember(deck_file: Path, topic: str, value: object) -> None:
    with suppress(Refused):
        write_state(_name(deck_file, topic), value)


def opened_lately() -> list[Path]:
    """The latest first."""
    paths = read_state("opened")
    return [Path(path) for path in paths if isinstance(path, str)] if isinstance(paths, list) else []


def note_opened(deck_file: Path) -> None:
    path = Path(os.path.realpath(deck_file))
    _keep_opened([path, *(each for each in opened_lately() if each != path)][:_MOST_OPENED])


def forget_opened(deck_file: Path) -> None:
    _keep_opened([each for each in opened_lately() if each != Path(os.path.realpath(deck_file))])


def _keep_opened(paths: list[Path]) -> None:
    with suppress(Refused):
        write_state("opened", list(map(str, paths)))


def _name(deck_file: Path, topic: str) -> str:
    digest = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(deck_file)))).hexdigest()
    return f"decks/{digest[:24]}-{topic}"
