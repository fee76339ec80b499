"""File names that every file system, archive and web server keeps as they are."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from berlin_kit.texts import folded

_LONGEST = 48  # leaves room for the folders in the 260 characters of a Windows path
UNFIT_IN_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\..*)?")


def is_device(name: str) -> bool:
    """Windows takes `con`, and `con.jpg` too, for a device and not for a file."""
    return bool(_DEVICE.fullmatch(name))


def with_numbers(stem: str, between: str = "-") -> Iterator[str]:
    """`deck`, `deck-2`, `deck-3`, and so on."""
    yield stem
    yield from (f"{stem}{between}{number}" for number in count(2))


def free_path(wish: Path) -> Path:
    """That, or else the first with a number at which there is nothing."""
    return next(path for path in map(wish.with_stem, with_numbers(wish.stem)) if not os.path.lexists(path))


def safe_stem(prefix: str, text: str) -> str:
    """Lower-case ASCII. The prefix keeps it from being empty, hidden, or a Windows device such as `con`."""
    words = "-".join(re.findall("[a-z0-9]+", folded(text)))
    return f"{prefix}-{words[:_LONGEST]}".rstrip("-")


def distinct_stems(prefix: str, texts: Iterable[str]) -> Iterator[str]:
    """A stem for each text. One that is taken gets the next free number."""
    taken: set[str] = set()
    candidates: dict[str, Iterator[str]] = {}
    for text in texts:
        wish = safe_stem(prefix, text)
        stem = next(each for each in candidates.setdefault(wish, with_numbers(wish)) if each not in taken)
        taken.add(stem)
        yield stem
