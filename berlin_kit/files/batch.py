"""Changes to a folder that take effect together or not at all, and the reason why one could not be made."""

import errno
import os
import re
import stat
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from berlin_kit.problems import Place, Refused, error

DEFAULT_OUT = Path("berlin-kit-out")
_IGNORE_ALL = b"# Made by berlin-kit. Saved games hold names and hands, and prints can be made again.\n*\n"
_PART = re.compile(r"\.[0-9a-f]{12}\.part")
# On Windows a virus scanner or a sync client holds each new file for a moment.
PATIENCE_S = 2.0 if sys.platform == "win32" else 0.0
_WRITE_CODES = {
    errno.ENOSPC: "disk-full",
    errno.EDQUOT: "disk-full",
    errno.EFBIG: "disk-full",
    errno.EACCES: "file-locked",
    errno.EPERM: "file-locked",
    errno.EBUSY: "file-locked",
    errno.EEXIST: "not-a-folder",
    errno.ENOTDIR: "not-a-folder",
}


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal to write `path` into ours."""
    try:
        yield
    except OSError as failure:
        code = _WRITE_CODES.get(failure.errno or 0, "cannot-write")
        raise Refused(error(code, Place(str(path)), reason=failure.strerror or failure)) from failure


@dataclass
class _Step:
    target: Path
    source: Path | None  # None removes the target
    earlier: Path | None = None  # a second name of what the target was, by which it can be put back


class Batch:
    """Its steps are taken in order when the `with` block ends well. If one fails, all are taken back."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._steps: deque[_Step] = deque()
        self._applied: list[_Step] = []
        self._parts: set[Path] = set()
        self._new_folders: list[Path] = []

    def __enter__(self) -> "Batch":
        return self

    def make_folder(self, folder: Path) -> None:
        """It is removed again if nothing comes to lie in it."""
        if folder.is_dir():
            return
        missing = [each for each in (folder, *folder.parents) if not each.exists()]
        self._new_folders += reversed(missing)
        folder.mkdir(parents=True, exist_ok=True)
        for each in missing:
            if each.name == DEFAULT_OUT.name:  # it lies beside a deck, which may be kept in git
                (each / ".gitignore").write_bytes(_IGNORE_ALL)

    def new_part(self, name: str) -> Path:
        """A hidden file in which to gather what `name` will hold. It goes with the batch, unless it is moved."""
        target = self.folder / name
        with writing(target):
            if target.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
            self.make_folder(target.parent)
        self._parts.add(part := target.with_name(f".{os.urandom(6).hex()}.part"))
        return part

    @contextmanager
    def open(self, name: str) -> Iterator[BinaryIO]:
        """`name` may lie in a subfolder."""
        part = self.new_part(name)
        with writing(self.folder / name), part.open("wb") as file:
            yield file
        self.move(part, name)

    def write(self, name: str, content: bytes) -> Path:
        with self.open(name) as file:
            file.write(content)
        return self.folder / name

    def move(self, source: Path, name: str) -> None:
        self._steps.append(_Step(self.folder / name, source))

    def remove(self, name: str) -> None:
        self._steps.append(_Step(self.folder / name, None))

    def apply(self) -> None:
        """Takes the steps so far at once. They are still taken back if the `with` block ends badly."""
        while self._steps:
            self._applied.append(step := self._steps.popleft())
            with writing(step.target):
                self._keep_earlier(step)
                _take(step)

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            if kind is None:
                self._commit()
            else:
                for step in reversed(self._applied):
                    _take_back(step)
        finally:
            for part in self._parts:
                _delete(part)
            self._remove_empty_folders()

    def _remove_empty_folders(self) -> None:
        """Of those that the batch has made."""
        for folder in reversed(self._new_folders):
            with suppress(OSError):
                if folder.name == DEFAULT_OUT.name and os.listdir(folder) == [".gitignore"]:
                    (folder / ".gitignore").unlink()
                folder.rmdir()

    def _commit(self) -> None:
        begun: list[_Step] = []
        try:
            for step in self._steps:
                is_a_users = step.source and step.source not in self._parts
                with writing(step.source if step.source and is_a_users else step.target):
                    if step is not self._steps[-1]:  # nothing can fail after the last
                        begun.append(step)
                        self._keep_earlier(step)
                    _take(step)
        except BaseException:
            # An interrupt may come just after the last step, when the batch has gone through.
            if not _is_done(self._steps[-1]) or len(begun) < len(self._steps) - 1:
                for step in reversed(begun):
                    _take_back(step)
            raise

    def _keep_earlier(self, step: _Step) -> None:
        if not os.path.lexists(step.target):
            return
        step.earlier = self.new_part(os.path.relpath(step.target, self.folder))
        # A link or a copy leaves the target in place, so a kill leaves no gap. On Windows a link to an open
        # file cannot be deleted, memory sticks have no links, and only a record is worth the time of a copy.
        if sys.platform != "win32":
            with suppress(OSError):
                os.link(step.target, step.earlier, follow_symlinks=False)
                return
        if step.target.suffix == ".json":
            step.earlier.write_bytes(step.target.read_bytes())
        else:
            _patiently(os.replace, step.target, step.earlier)


def remove_stray_parts(folder: Path) -> None:
    """What a batch left when it was killed. Only for a caller that holds the folder's lock."""
    with suppress(OSError):
        for name in filter(_PART.fullmatch, os.listdir(folder)):
            _delete(folder / name)


def _patiently(change: Callable[..., None], *paths: Path) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return change(*paths)
        time.sleep(0.05)
    return change(*paths)


def _take(step: _Step) -> None:
    if step.source:
        _patiently(os.replace, step.source, step.target)
    elif os.path.lexists(step.target):
        _patiently(os.unlink, step.target)


def _is_done(step: _Step) -> bool:
    return not os.path.lexists(step.source or step.target)


def _take_back(step: _Step) -> None:
    with suppress(OSError):
        if step.source and _is_done(step):
            _patiently(os.replace, step.target, step.source)
        if step.earlier:
            _patiently(os.replace, step.earlier, step.target)


def _delete(path: Path) -> None:
    with suppress(OSError):
        try:
            path.unlink()
        except PermissionError:  # Windows deletes no file that is marked read-only
            path.chmod(stat.S_IWRITE)
            _patiently(os.unlink, path)
