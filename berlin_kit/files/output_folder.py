"""A folder that we share with the user. A file is ours while it holds the bytes that the record says we wrote."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO

from berlin_kit.files.batch import Batch, remove_stray_parts, writing
from berlin_kit.files.lock import locked
from berlin_kit.files.names import free_path
from berlin_kit.files.record import NAME, OwnFile, Record, read_record
from berlin_kit.files.stamps import Stamp, stamp
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import Phrase, first_few


class OutputFolder:
    """All changes take effect when the `with` block ends well, or none. Other writers wait until then.

    Someone else's file that is in the way is set aside under a free name, which `notes` tells. Without
    `set_aside`, it is a refusal.
    """

    def __init__(self, path: Path, writer: str, *, set_aside: bool = True) -> None:
        self.path = path
        self.notes: list[Phrase] = []
        self.record = Record()  # as it was found; `printed` and `choices` may be changed
        self._writer = writer
        self._sets_aside = set_aside
        self._batch = Batch(path)
        self._written: dict[str, tuple[Path, OwnFile]] = {}
        self._renamed: dict[str, str] = {}
        self._removed: list[str] = []
        self._swept: set[Path] = set()
        self._digests: dict[tuple[str, Stamp], str] = {}

    def __enter__(self) -> "OutputFolder":
        with ExitStack() as stack:
            stack.push(self._batch)
            with writing(self.path):
                self._batch.make_folder(self.path)
            self._lock = stack.enter_context(ExitStack())
            self._lock.enter_context(locked(self.path, "output"))
            self.record = read_record(self.path)
            self._found = replace(
                self.record, printed=dict(self.record.printed), choices=dict(self.record.choices)
            )
            for name in (NAME, *self.record.files):
                self._sweep(name)
            stack.pop_all()
        return self

    def __exit__(self, kind: type[BaseException] | None, *failure: Any) -> None:
        with self._lock, ExitStack() as stack:
            if kind is None:
                stack.push(self._batch)
                self._plan()
            else:
                self._batch.__exit__(kind, *failure)

    @contextmanager
    def open(self, name: str, inputs: Mapping[str, str] | None = None) -> Iterator[BinaryIO]:
        """`inputs` are kept in the record, for the writer to tell later whether the file is up to date."""
        if not self._is_inside(name):
            raise Refused(error("not-our-file", Place(str(self.path)), count=1, names=[name]))
        self._sweep(name)
        part = self._batch.new_part(name)
        with writing(self.path / name):
            with part.open("wb") as file:
                yield file
            self._written[name] = part, OwnFile((_sha256(part),), self._writer, inputs or {})

    def write(self, name: str, content: bytes, inputs: Mapping[str, str] | None = None) -> Path:
        with self.open(name, inputs) as file:
            file.write(content)
        return self.path / name

    def is_ours(self, name: str) -> bool:
        """Whether the file is there, we wrote it, and nobody has changed it since."""
        return name in self.record.files and self._digest(name) in self.record.files[name].digests

    def remove(self, name: str) -> bool:
        """Only if it is ours. Returns whether it is."""
        if is_ours := self.is_ours(name):
            self._removed.append(name)
        return is_ours

    def remove_stale(self) -> int:
        """Removes this writer's earlier files that it has not written again, and counts them."""
        earlier = [name for name, file in self.record.files.items() if file.writer == self._writer]
        return sum(self.remove(name) for name in earlier if name not in self._written)

    def rename(self, name: str, free_name: str) -> Path:
        self._renamed[name] = free_name
        return self.path / free_name

    def free_name(self, name: str) -> str:
        """`rules-old.pdf`, then `rules-old-2.pdf`, and so on."""
        path = PurePosixPath(name)
        return str(path.with_name(free_path(self.path / path.with_stem(f"{path.stem}-old")).name))

    def _plan(self) -> None:
        """Hands every step to the batch. Whose a file is, is asked only now, just before it is replaced."""
        unchanged = {
            name
            for name, (_, file) in self._written.items()
            if name not in self._renamed and self._digest(name) == file.digests[0]
        }
        self._clear_the_way([name for name in self._written if name not in unchanged])
        during, after = self._records()
        moves_files = self._renamed or self._removed or unchanged != set(self._written)
        if not moves_files and after.to_bytes() == self._found.to_bytes():
            return
        batch = self._batch
        if self.record.is_damaged:
            batch.move(self.path / NAME, self.free_name(NAME))
        batch.write(NAME, during.to_bytes())
        for name, free_name in self._renamed.items():
            batch.move(self.path / name, free_name)
        for name in (*self._removed, *self.record.outdated):
            batch.remove(name)
        for name, (part, _) in self._written.items():
            if name not in unchanged:  # which keeps its date, so that nobody uploads it again
                batch.move(part, name)
        batch.write(NAME, after.to_bytes())

    def _clear_the_way(self, names: list[str]) -> None:
        theirs = [
            name
            for name in names
            if os.path.lexists(self.path / name) and name not in self._renamed and not self.is_ours(name)
        ]
        if theirs and not self._sets_aside:
            shown = first_few(theirs)
            raise Refused(error("not-our-file", Place(str(self.path)), count=len(theirs), names=shown))
        for name in theirs:
            kept = self.rename(name, self.free_name(name))
            self.notes.append(Phrase("note.set-aside", path=self.path / name, kept=kept))

    def _records(self) -> tuple[Record, Record]:
        """One that is true wherever a kill may stop the batch, and the one for afterwards."""
        before = {name: file for name, file in self.record.files.items() if os.path.lexists(self.path / name)}
        gone = {*self._renamed, *self._removed}
        after = {name: file for name, file in before.items() if name not in gone}
        during = dict(before)
        for name, (_, file) in self._written.items():
            after[name] = file
            was_ours = (self._digest(name) or "",) if self.is_ours(name) else ()
            during[name] = replace(file, digests=was_ours + file.digests, inputs={})
        found, now = self._found, self.record
        return Record(during, found.printed, found.choices), Record(after, now.printed, now.choices)

    def _sweep(self, name: str) -> None:
        if (folder := (self.path / name).parent) not in self._swept and self._is_inside(name):
            self._swept.add(folder)
            remove_stray_parts(folder)

    def _is_inside(self, name: str) -> bool:
        """Whether no link on the way leads out of the folder."""
        parent = (self.path / name).parent
        return parent == self.path or Path(os.path.realpath(parent)).is_relative_to(
            os.path.realpath(self.path)
        )

    def _is_plain_file(self, name: str) -> bool:
        path = self.path / name
        return self._is_inside(name) and os.path.isfile(path) and not path.is_symlink()

    def _digest(self, name: str) -> str | None:
        with suppress(OSError):
            if self._is_plain_file(name):
                if (key := (name, stamp(self.path / name))) not in self._digests:
                    self._digests[key] = _sha256(self.path / name)
                return self._digests[key]
        return None


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
