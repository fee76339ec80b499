"""`game.jsonl`: whole lines are only ever added, and each is on disk before its move is confirmed."""

import json
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from berlin_kit.decks import matches_schema
from berlin_kit.files import writing
from berlin_kit.problems import Place, Refused, error
from berlin_kit.table.entries import GameEntry, entry_from_json, entry_to_json
from berlin_kit.table.header import FORMAT, Header, now
from berlin_kit.table.history import History
from berlin_kit.texts import Phrase

_BESIDE_ENTRY = {"at", "action", "new_tiles"}
# Called with each entry as it is replayed, its time if that is known, and the history before and after it.
Replayed = Callable[[GameEntry, str | None, History, History], None]


@dataclass
class SavedGame:
    path: Path
    history: History  # always what is on disk
    size: int  # up to the end of the last whole line
    lacks_newline: bool = False
    torn_line: int | None = None  # the number of a last line that was cut short
    actions: set[str] = field(default_factory=set)  # the ids of those that have been carried out

    def append(self, entries: Sequence[GameEntry], after: History, action: str | None = None) -> None:
        """All of the entries are on disk when this returns; if it raises, none is."""
        lines = [entry_to_json(entry) | {"at": now()} for entry in entries]
        if action and lines:
            lines[0]["action"] = action
        content = as_lines(lines)
        if self.lacks_newline:
            content = b"\n" + content
        with writing(self.path), self.path.open("r+b", buffering=0) as file:
            try:
                file.truncate(self.size)  # drops a torn line, if there is one
                file.seek(self.size)
                written = 0
                while written < len(content):
                    written += file.write(content[written:])
                os.fsync(file.fileno())
            except BaseException:
                with suppress(OSError):
                    file.truncate(self.size)
                raise
        self.history, self.size, self.lacks_newline = after, self.size + len(content), False
        if action:
            self.actions.add(action)


def read_game(path: Path, replayed: Replayed | None = None) -> SavedGame:
    """Replays the file through the engine. It is refused, and never touched, if a whole line is wrong."""
    try:
        content = path.read_bytes()
    except OSError as failure:
        raise Refused(error("cannot-read", Place(str(path)), reason=failure.strerror)) from None
    *lines, tail = content.split(b"\n")
    is_torn = bool(lines and tail) and _parsed(tail) is None
    whole = content.removesuffix(tail) if is_torn else content
    history, actions = None, set()
    for number, line in enumerate(lines if is_torn else [*lines, tail], 1):
        if not line.strip():
            continue
        data, place = _parsed(line) or {}, Place(str(path), number)
        if history is None:
            history = _opened(data, place)
            continue
        before, (entry, history) = history, _entered(data, history, place)
        actions.add(data.get("action", ""))
        if replayed:
            replayed(entry, data.get("at"), before, history)
    if history is None:
        raise _damaged(Place(str(path), 1))
    torn_line = len(lines) + 1 if is_torn else None
    return SavedGame(path, history, len(whole), not whole.endswith(b"\n"), torn_line, actions)


def as_lines(values: Iterable[object]) -> bytes:
    text = "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values)
    return text.encode(errors="backslashreplace")


def _opened(data: dict[str, Any], place: Place) -> History:
    if type(data.get("format")) is int and data["format"] > FORMAT:
        raise Refused(error("later-format", place, format=data["format"], known=FORMAT))
    with suppress(ValueError, TypeError):
        if matches_schema(data, "game", "header"):
            return History.new(Header.from_json(data))
    raise _damaged(place)


def _entered(data: dict[str, Any], history: History, place: Place) -> tuple[GameEntry, History]:
    with suppress(Refused, ValueError, TypeError):
        if len(data.keys() - _BESIDE_ENTRY) == 1 and matches_schema(data, "game", "entry"):
            return (entry := entry_from_json(data)), history.after(entry)
    raise _damaged(place)


def _damaged(place: Place) -> Refused:
    hint = Phrase("hint.header-damaged") if place.line == 1 else None
    return Refused(error("game-damaged", place, hint, line=place.line))


def _parsed(line: bytes) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(line.decode("utf-8-sig")), dict):
            return data
    return None
