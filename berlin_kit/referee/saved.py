"""`game.jsonl`: whole lines are only ever added, and each is on disk before its move is confirmed."""

import itertools
import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from berlin_kit.decks import mismatch
from berlin_kit.files import Batch, OutputFolder, shell_word, writing
from berlin_kit.problems import Place, Refused, error
from berlin_kit.referee.entries import FORMAT, Entry, Header, entry_from_json, entry_to_json
from berlin_kit.referee.table import Table
from berlin_kit.texts import Phrase

_RESULTS = ("results.pdf", "results.html")


@dataclass(frozen=True)
class Loaded:
    table: Table
    whole_bytes: int  # up to the end of the last whole line
    torn_line: int | None


class GameFolder:
    """A folder's saved game. One referee holds it at a time, for as long as the `with` block lasts."""

    def __init__(self, folder: Path) -> None:
        from filelock import FileLock

        self.folder = folder
        self.path = folder / "game.jsonl"
        self._lock = FileLock(folder / ".game.lock")
        self._size = 0
        self._lacks_newline = False

    def __enter__(self) -> "GameFolder":
        from filelock import Timeout

        with writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.acquire(timeout=0.3)
            except Timeout:
                raise Refused(error("second-referee", Place(str(self.folder)))) from None
        return self

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def resume(self) -> Loaded:
        loaded = load(self.path)
        if loaded.table.header.kind != "table":
            raise Refused(error("not-resumable", Place(str(self.path))))
        self._size = loaded.whole_bytes
        self._lacks_newline = not self.path.read_bytes()[: self._size].endswith(b"\n")
        return loaded

    def check_free(self) -> bool:
        """Refuses a new game where one is unfinished. Returns whether there is a finished one to keep."""
        if not self.path.is_file() or not self.path.stat().st_size:
            return False
        table = load(self.path).table
        has_moves = table.game != Table.new(table.header).game
        if has_moves and not table.game.winners and table.header.kind == "table":
            raise Refused(
                error(
                    "game-unfinished",
                    Place(str(self.path)),
                    folder=shell_word(self.folder),
                    round=table.game.round,
                )
            )
        return has_moves

    def start(self, header: Header, entries: Sequence[Entry] = ()) -> Path | None:
        """Begins a new file. Returns the name under which an earlier game was kept, if there was one."""
        content = _lines([header.to_json(), *map(entry_to_json, entries)])
        with OutputFolder(self.folder, "print") as folder:
            kept = self._put_away(folder) if self.check_free() else None
        with OutputFolder(self.folder, "print"), Batch(self.folder) as batch:
            batch.write(self.path.name, content)
        self._size, self._lacks_newline = len(content), False
        self.append(())
        with suppress(OSError):  # Windows cannot open a folder, and has no need to
            descriptor = os.open(self.folder, os.O_RDONLY)
            os.fsync(descriptor)
            os.close(descriptor)
        return kept

    def append(self, entries: Sequence[Entry]) -> None:
        """All of the entries are on disk when this returns; if it raises, none is."""
        content = b"\n" * self._lacks_newline + _lines(map(entry_to_json, entries))
        with writing(self.path), self.path.open("r+b", buffering=0) as file:
            try:
                file.truncate(self._size)  # drops a torn line, if there is one
                file.seek(self._size)
                written = 0
                while written < len(content):
                    written += file.write(content[written:])
                os.fsync(file.fileno())
            except BaseException:
                with suppress(OSError):
                    file.truncate(self._size)
                raise
        self._size, self._lacks_newline = self._size + len(content), False

    def drop_results(self) -> None:
        """For a game that is no longer over."""
        with suppress(Refused), OutputFolder(self.folder, "print") as folder:
            for name in _RESULTS:
                folder.remove(name)

    def _put_away(self, folder: OutputFolder) -> Path:
        paths = [self.path, *(self.folder / name for name in _RESULTS)]
        for number in itertools.count(1):
            numbered = {path.name: path.with_stem(f"{path.stem}-{number}") for path in paths}
            if not any(map(os.path.lexists, numbered.values())):
                break
        for name in (self.path.name, *filter(folder.is_ours, _RESULTS)):
            folder.rename(name, numbered[name].name)
        return numbered[self.path.name]


def load(path: Path) -> Loaded:
    """Replays the file through the engine. It is refused, and never touched, if a whole line is wrong."""
    try:
        content = path.read_bytes()
    except OSError as failure:
        raise Refused(error("cannot-read", Place(str(path)), reason=failure.strerror)) from None
    *lines, tail = content.split(b"\n")
    is_torn = bool(lines and tail) and not _is_json(tail)
    table = None
    for number, line in enumerate(lines if is_torn else [*lines, tail], 1):
        if line.strip():
            table = _replayed(table, line, Place(str(path), number))
    if table is None:
        raise _damaged(Place(str(path), 1))
    return Loaded(table, len(content) - len(tail) * is_torn, len(lines) + 1 if is_torn else None)


def _replayed(table: Table | None, line: bytes, place: Place) -> Table:
    """With no table yet, the line must be the header."""
    with suppress(ValueError, TypeError, RecursionError):
        data = json.loads(line.decode("utf-8-sig"))
        if table is None and "format" in data and data["format"] > FORMAT:
            raise Refused(error("later-format", place, format=data["format"], known=FORMAT))
        if not mismatch(data, "game") and ("format" in data) == (table is None):
            if table is None:
                return Table.new(Header.from_json(data))
            with suppress(Refused):
                return table.after(entry_from_json(data))
    raise _damaged(place)


def _damaged(place: Place) -> Refused:
    hint = Phrase("hint.header-damaged") if place.line == 1 else None
    return Refused(error("game-damaged", place, hint, line=place.line))


def _is_json(line: bytes) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


def _lines(values: Iterable[object]) -> bytes:
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values).encode(
        errors="backslashreplace"
    )
