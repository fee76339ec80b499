"""The list, kept for each user, of where each deck's games were saved. No game depends on it."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from berlin_kit.decks import Deck
from berlin_kit.decks.lookup import decks_at_top
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.files.deck_memory import note_opened, recall, remember

_MOST_GAMES = 1000


def note_game(deck_files: Iterable[str], folder: Path, id: str) -> None:
    for file in deck_files:
        games = {**_noted(Path(file)), id: os.path.realpath(folder)}
        note_opened(Path(file))
        remember(Path(file), "games", dict(list(games.items())[-_MOST_GAMES:]))


def games_of(deck_file: Path, deck: Deck | None) -> list[Path]:
    """Its saved games, the latest first. Those beside it need be on no list, so its folder can be moved."""
    noted, usual = _noted(deck_file), Path(os.path.realpath(deck_file.parent / DEFAULT_OUT))
    beside = {usual, *usual.glob("table-?")}
    found = {}
    for folder in {*beside, *map(Path, noted.values())}:
        for path in folder.glob("game*.jsonl"):
            with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
                with path.open("rb") as file:
                    header = json.loads(file.readline())
                if header.get("id") in noted or (folder in beside and deck and _is_of(header, deck)):
                    found[path] = path.stat().st_mtime
    return sorted(found, key=found.__getitem__, reverse=True)


def _is_of(header: dict[str, Any], deck: Deck) -> bool:
    """By its name. A deck may have been renamed, so one that has its folder to itself also goes by its cards."""
    if any(each["name"] in deck.about.name.by_language.values() for each in header.get("decks", ())):
        return True
    played = {each.get("id") for each in (*header["tiles"], *header["themes"])}
    has_most = 2 * sum(each.id in played for each in deck.entries) > len(deck.entries)
    return has_most and len(decks_at_top(deck.path.parent)) == 1


def _noted(deck_file: Path) -> dict[str, str]:
    games = recall(deck_file, "games")
    return {id: str(folder) for id, folder in games.items()} if isinstance(games, dict) else {}
