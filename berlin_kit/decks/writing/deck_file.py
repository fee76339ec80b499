"""A YAML deck that is being edited. Each change is read back first, and is written whole or not at all."""

import codecs
import errno
import os
import stat
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from berlin_kit.decks.from_yaml.builder import read_yaml
from berlin_kit.decks.reader import Reading, content_of, read_tree, without_fence
from berlin_kit.decks.source import limits
from berlin_kit.decks.source.encoding import decode
from berlin_kit.decks.source.nodes import Node, Tree
from berlin_kit.decks.writing.photos import FOLDER, PhotoCopies
from berlin_kit.decks.writing.revision import Revision
from berlin_kit.decks.writing.yaml_edits import data_of, edited
from berlin_kit.decks.writing.yaml_text import Data
from berlin_kit.files import Batch, is_output_folder
from berlin_kit.files.batch import remove_stray_parts
from berlin_kit.files.lock import locked
from berlin_kit.problems import Place, Problem, Refused, Severity, error
from berlin_kit.processes import collector_paused
from berlin_kit.texts import Phrase

# With its byte order, so that a mark at the start stays a character of the text, and is written back as it was.
_BY_MARK = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


@dataclass(frozen=True)
class Version:
    """What the file holds at one moment."""

    content: bytes
    encoding: str
    root: Node
    reading: Reading
    notes: list[Phrase] = field(default_factory=list)  # on how it came to be

    @property
    def errors(self) -> list[Problem]:
        """That it is still empty is none."""
        return [
            each
            for each in self.reading.problems
            if each.severity is Severity.ERROR and each.code != "empty-deck"
        ]


class DeckFile:
    def __init__(self, path: Path, allow_paths: Sequence[Path] = (), if_missing: bytes | None = None) -> None:
        """`if_missing` is what a deck begins as that is not there yet."""
        self.path = path
        self._allowed = allow_paths
        self._if_missing = if_missing

    @contextmanager
    def held(self) -> Iterator[None]:
        """From reading it to saving it. The whole folder is held, since the decks in it share their photos."""
        folder = Path(os.path.realpath(self.path)).parent
        with locked(folder, "deck"):
            for each in {folder, self.path.parent / FOLDER}:
                if not is_output_folder(each):  # there they may be those of a print that is running
                    remove_stray_parts(each)
            yield

    def content(self) -> bytes:
        if self._if_missing is not None and not os.path.lexists(self.path):
            return self._if_missing
        return content_of(self.path, str(self.path))

    def version(self, content: bytes | None = None) -> Version:
        """Of the file as it is now. Raises `Refused` if it is not even YAML."""
        content = self.content() if content is None else content
        encoding, tree = self._parsed(content)
        return Version(content, encoding, tree.root, read_tree(tree, self.path, None, self._allowed))

    def revision(self, version: Version) -> Revision:
        """Where to make a change."""
        data, deck = data_of(version.root), version.reading.partial_deck
        if deck is None or not isinstance(data, dict):
            raise Refused(
                *version.errors or [error("variant-as-deck", Place(str(self.path)), name=self.path)]
            )
        return Revision(data, deck, PhotoCopies(self.path.parent))

    def save(self, before: Version, revision: Revision) -> Version:
        """Refuses a change that would add an error, and a file that someone has saved meanwhile."""
        if revision.data == data_of(before.root) and not revision.is_reordered:
            return before
        real = Path(os.path.realpath(self.path))
        with Batch(self.path.parent) as photos, collector_paused():
            revision.copies.stage(photos)
            photos.apply()  # the deck's checks look at them
            after = self._changed(before, revision)
            known = Counter(each.code for each in before.errors)
            if added := Counter(each.code for each in after.errors) - known:
                raise Refused(*(each for each in after.errors if each.code in added))
            self._write(real, before.content, after.content)
        return after

    def restore(self, expected: bytes, content: bytes) -> None:
        self._write(Path(os.path.realpath(self.path)), expected, content)

    def _changed(self, before: Version, revision: Revision) -> Version:
        text = before.content.decode(before.encoding)
        end = (
            text.rindex("```")
            if without_fence(text.replace("\r", "")) != text.replace("\r", "")
            else len(text)
        )
        text = edited(text, before.root, revision.data, revision.origins, end)
        if _can_hold(before.encoding, text):
            return self._checked(text.encode(before.encoding), revision, [])
        return self._checked(text.encode("utf-8-sig"), revision, [Phrase("note.now-utf-8", path=self.path)])

    def _checked(self, content: bytes, revision: Revision, notes: list[Phrase]) -> Version:
        if len(content) > limits.FILE_BYTES:
            raise Refused(error("file-too-large", Place(str(self.path)), most=limits.FILE_BYTES // 10**6))
        with suppress(Refused):
            encoding, tree = self._parsed(content)
            if _without_empty(data_of(tree.root)) == _without_empty(revision.data):
                return Version(
                    content, encoding, tree.root, read_tree(tree, self.path, None, self._allowed), notes
                )
        raise Refused(error("cannot-edit", revision.place or Place(str(self.path))))

    def _parsed(self, content: bytes) -> tuple[str, Tree]:
        decoded = decode(content, str(self.path))
        tree = read_yaml(without_fence(decoded.text), str(self.path), with_spans=True)
        tree.problems += decoded.warnings
        return next(
            (name for mark, name in _BY_MARK.items() if content.startswith(mark)), decoded.encoding
        ), tree

    def _write(self, real: Path, expected: bytes, content: bytes) -> None:
        with Batch(real.parent) as batch:
            with batch.open(real.name) as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
                with suppress(FileNotFoundError):
                    if not (mode := stat.S_IMODE(real.stat().st_mode)) & stat.S_IWUSR:
                        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
                    os.chmod(file.name, mode)
            if self.content() != expected:
                raise Refused(error("changed-meanwhile", Place(str(self.path))))


def _can_hold(encoding: str, text: str) -> bool:
    """An old encoding is only ever guessed, so it must be guessed again."""
    with suppress(UnicodeError, Refused):
        return (
            encoding.startswith("utf")
            or decode(text.encode(encoding), "").text == decode(text.encode(), "").text
        )
    return False


def _without_empty(data: Data) -> Data:
    """A key with nothing under it means the same as none, and a line end after a text means nothing."""
    if isinstance(data, dict):
        return {key: each for key, value in data.items() if (each := _without_empty(value))}
    return [_without_empty(each) for each in data] if isinstance(data, list) else data.strip()
