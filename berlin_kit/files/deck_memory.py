"""What is remembered about a deck, such as the last choices. It can be lost without losing a card."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from berlin_kit.files.state import read_state, write_state
from berlin_kit.problems import Refused


def recall(deck_file: Path, topic: str) -> Any:
    """None if nothing is known."""
    return read_state(_name(deck_file, topic))


def remember(deck_file: Path, topic: str, value: object) -> None:
    with suppress(Refused):
        write_state(_name(deck_file, topic), value)


def _name(deck_file: Path, topic: str) -> str:
    digest = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(deck_file)))).hexdigest()
    return f"decks/{digest[:24]}-{topic}"
