"""Writes an export into a folder that it shares, and keeps a record of which files there are its own."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from berlin_kit.files import Batch
from berlin_kit.printing import PrintJob
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import first_few

_OUR_NAME = re.compile(r"([a-z]+/)?[a-z0-9-]+\.(png|jpg|json|csv|txt)")


class Delivery:
    """A file is ours while it holds the bytes that the record says we wrote. No other is replaced or removed."""

    def __init__(self, folder: Path, kind: str, batch: Batch) -> None:
        self._folder, self._batch = folder, batch
        self._record = f".exported-{kind}.json"
        self._before = _recorded(folder / self._record)
        self._now: dict[str, str] = {}
        self._in_the_way: list[str] = []
        self.removed = 0

    def write(self, name: str, content: bytes) -> Path:
        path = self._folder / name
        digest = self._now[name] = hashlib.sha256(content).hexdigest()
        found = self._digest(name)
        if found == digest:
            return path  # it keeps its date, so that nobody uploads it again
        if self._is_inside(path) and (not os.path.lexists(path) or self._is_ours(name, found)):
            return self._batch.write(name, content)
        self._in_the_way.append(name)
        return path

    def write_credits(self, name: str, job: PrintJob) -> Path:
        words = job.words
        lines = [
            words("export.credit", part=words(f"part.{part}"), credit=job.credits(part))
            for part in ("tiles", "themes")
        ]
        return self.write(name, "\n\n".join([words("export.credits"), *lines]).encode() + b"\n")

    def close(self) -> None:
        if names := self._in_the_way:
            shown = first_few(names)
            raise Refused(error("not-our-file", Place(str(self._folder)), count=len(names), names=shown))
        for name in self._before:
            if name not in self._now and self._is_ours(name, self._digest(name)):
                self._batch.remove(name)
                self.removed += 1
        self._batch.write(self._record, json.dumps({"format": 1, "files": self._now}, indent=1).encode())

    def _is_ours(self, name: str, digest: str | None) -> bool:
        return digest is not None and self._before.get(name) == digest

    def _is_inside(self, path: Path) -> bool:
        """Whether no link on the way leads out of the folder."""
        return Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(self._folder))

    def _digest(self, name: str) -> str | None:
        """None for anything but a plain, readable file in the folder."""
        path = self._folder / name
        with suppress(OSError):
            if self._is_inside(path) and path.is_file() and not path.is_symlink():
                with path.open("rb") as file:
                    return hashlib.file_digest(file, "sha256").hexdigest()
        return None


@contextmanager
def delivering(folder: Path, kind: str) -> Iterator[Delivery]:
    """All of it takes effect when the `with` block ends well, or none. Each kind of export has its own record."""
    with Batch(folder) as batch:
        delivery = Delivery(folder, kind, batch)
        yield delivery
        delivery.close()


def _recorded(path: Path) -> dict[str, str]:
    """Digests by name. Anyone can edit the record, so only names of the kind that we give are believed."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        files = json.loads(path.read_bytes())["files"] if path.is_file() else {}
        return {name: digest for name, digest in files.items() if _OUR_NAME.fullmatch(name)}
    return {}
