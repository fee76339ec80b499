"""File names that every file system, archive and web server keeps as they are."""

import re
from collections.abc import Iterable, Iterator

from berlin_kit.texts import folded

_LONGEST = 48  # leaves room for the folders in the 260 characters of a Windows path


def safe_stem(prefix: str, text: str) -> str:
    """Lower-case ASCII. The prefix keeps it from being empty, hidden, or a Windows device such as `con`."""
    words = "-".join(re.findall("[a-z0-9]+", folded(text)))
    return f"{prefix}-{words[:_LONGEST]}".rstrip("-")


def distinct_stems(prefix: str, texts: Iterable[str]) -> Iterator[str]:
    """A stem for each text. One that is taken gets the next free number."""
    taken: set[str] = set()
    numbers: dict[str, int] = {}
    for text in texts:
        stem = wish = safe_stem(prefix, text)
        while stem in taken:
            numbers[wish] = numbers.get(wish, 1) + 1
            stem = f"{wish}-{numbers[wish]}"
        taken.add(stem)
        yield stem
