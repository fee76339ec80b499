"""The list, kept for each user, of where each deck's games were saved. No game depends on it."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from berlin_kit.files import DEFAULT_OUT
from berlin_kit.files.deck_memory import note_opened, recall, remember

_MOST_GAMES = 1000


def note_game(deck_files: Iterable[str], folder: Path, id: str) -> None:
    for file in deck_files:
        games = {**_noted(Path(file)), id: os.path.realpath(folder)}
        note_opened(Path(file))
        remember(Path(file), "games", dict(list(games.items())[-_MOST_GAMES:]))


def games_of(deck_file: Path, deck_name: str) -> list[Path]:
    """Its saved games, the latest first. Beside the deck, those that are on no list are known by its name."""
    noted, usual = _noted(deck_file), Path(os.path.realpath(deck_file.parent / DEFAULT_OUT))
    found = {}
    for folder in {usual, *map(Path, noted.values())}:
        for path in folder.glob("game*.jsonl"):
            with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
                with path.open("rb") as file:
                    header = json.loads(file.readline())
                names = [deck["name"] for deck in header.get("decks", ())]
                if header.get("id") in noted or (folder == usual and deck_name in names):
                    found[path] = path.stat().st_mtime
    return sorted(found, key=found.__getitem__, reverse=True)


def _noted(deck_file: Path) -> dict[str, str]:
    games = recall(deck_file, "games")
    return {id: str(folder) for id, folder in games.items()} if isinstance(games, dict) else {}
