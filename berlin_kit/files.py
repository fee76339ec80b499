"""Writing users' files so that each appears whole or not at all, and saying why one could not be."""

import errno
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from berlin_kit.problems import Place, Refused, error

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


class Batch:
    """Changes to one folder that take effect together, when the `with` block ends well, or not at all."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._staged: dict[Path, Path | None] = {}
        self._made: list[Path] = []

    def __enter__(self) -> "Batch":
        return self

    def write(self, name: str, content: bytes) -> Path:
        """Stages `content` for `name`, which may lie in a subfolder, and returns the path it will have."""
        with self.open(name) as file:
            file.write(content)
        return self.folder / name

    @contextmanager
    def open(self, name: str) -> Iterator[BinaryIO]:
        target = self.folder / name
        with writing(target):
            if target.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
            self._made += reversed([folder for folder in target.parents if not folder.exists()])
            target.parent.mkdir(parents=True, exist_ok=True)
            staged = self._staged[target] = self._staged.get(target) or _beside(target)
            with staged.open("wb") as file:
                yield file

    def remove(self, name: str) -> None:
        if (target := self.folder / name).is_file():
            self._staged.setdefault(target, None)

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            if kind is None:
                self._commit()
        finally:
            for staged in filter(None, self._staged.values()):
                with suppress(OSError):
                    staged.unlink()
            for folder in reversed(self._made):
                with suppress(OSError):  # it is not empty: the batch went through
                    folder.rmdir()

    def _commit(self) -> None:
        done: list[tuple[Path, Path | None]] = []
        try:
            for target, staged in self._staged.items():
                with writing(target):
                    done.append((target, _set_aside(target)))
                    if staged:
                        os.replace(staged, target)
                    else:
                        target.unlink(missing_ok=True)
        except BaseException:
            for target, earlier in done:
                with suppress(OSError):
                    if earlier:
                        os.replace(earlier, target)
                    else:
                        target.unlink()
            raise
        finally:
            for earlier in (earlier for _, earlier in done if earlier):
                with suppress(OSError):
                    earlier.unlink()


def _beside(target: Path) -> Path:
    return target.with_name(f".{secrets.token_hex(6)}.part")


def _set_aside(target: Path) -> Path | None:
    """A second name for the file about to be replaced, by which it can be put back."""
    if not os.path.lexists(target):
        return None
    earlier = _beside(target)
    try:
        os.link(target, earlier)  # the target stays in place, so a kill leaves no gap
    except OSError:
        os.replace(target, earlier)  # memory sticks have no links
    return earlier


def spreadsheet_text(text: str) -> str:
    """A CSV cell that a spreadsheet shows as text, and never runs as a formula."""
    return f"'{text}" if re.match(r"\s*[=+\-@]|[\t\r]", text) else text


def shell_word(path: Path) -> str:
    """The path as a user would have to type it, in any system's shell."""
    return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'
