"""Which themes the earlier games of a folder have played, so that a new game can draw the others first."""

import json
import os
from collections import Counter
from contextlib import suppress
from pathlib import Path

from berlin_kit.table.header import Header, Named

_MOST_EARLIER_GAMES = 200


def played_before(header: Header, folder: Path) -> dict[str, int]:
    """In how many games each of the header's themes was played, by its text."""
    by_id: Counter[str] = Counter()
    by_text: Counter[str] = Counter()
    for path in sorted(folder.glob("game*.jsonl"), key=os.path.getmtime)[-_MOST_EARLIER_GAMES:]:
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            for id, text in _played_in(path):
                (by_id if id else by_text)[id or text] += 1
    counts = {
        theme.label: by_id[theme.id] + sum(by_text[text] for text in (theme.label, *theme.aliases))
        for theme in header.themes
    }
    return {text: count for text, count in counts.items() if count}


def _played_in(path: Path) -> set[tuple[str, str]]:
    """Each theme's id and text. The lines are only scanned: replaying 200 games would take seconds."""
    first, *lines = path.read_bytes().splitlines()
    header = json.loads(first)
    if header["kind"] == "demo":
        return set()
    ids = {theme.label: theme.id for theme in map(Named.from_json, header["themes"])}
    moves = (json.loads(line).get("move", {}) for line in lines if b'"theme"' in line and line.endswith(b"}"))
    texts = (facts["theme"] for move in moves for facts in move.values() if "theme" in facts)
    return {(ids.get(text, ""), text) for text in texts}
