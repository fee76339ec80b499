"""A YAML deck that is being edited. Each change is read back first, and is written whole or not at all."""

import codecs
import errno
import os
import stat
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from berlin_kit.decks.deck import Deck
from berlin_kit.decks.from_yaml.builder import read_yaml
from berlin_kit.decks.lookup import main_deck
from berlin_kit.decks.reader import YAML_ENDINGS, Reading, content_of, file_name, read_tree, without_fence
from berlin_kit.decks.source import limits
from berlin_kit.decks.source.archives import zip_of
from berlin_kit.decks.source.encoding import decode
from berlin_kit.decks.source.nodes import Node, Tree
from berlin_kit.decks.writing.applying import EditedText, applied
from berlin_kit.decks.writing.edit import Edit, Splice
from berlin_kit.decks.writing.outline import Outline
from berlin_kit.decks.writing.photos import FOLDER, PhotoCopies
from berlin_kit.decks.writing.yaml_edits import data_of
from berlin_kit.decks.writing.yaml_layout import YamlLayout
from berlin_kit.decks.writing.yaml_text import Data
from berlin_kit.files import Batch, is_output_folder
from berlin_kit.files.batch import remove_stray_parts
from berlin_kit.files.lock import locked
from berlin_kit.problems import Place, Problem, Refused, Severity, error
from berlin_kit.processes import collector_paused
from berlin_kit.resources import CONTENT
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

    @cached_property
    def outline(self) -> Outline:
        """Raises `Refused` if it is no deck at all."""
        path, deck = self.reading.path, self.reading.partial_deck
        if deck is None or not isinstance(self.root.value, dict):
            raise Refused(*self.errors or [error("variant-as-deck", Place(str(path)), name=path)])
        return Outline(YamlLayout(self.content.decode(self.encoding), self.root), deck)

    def edit_since(self, earlier: "Version") -> Edit:
        edit = Edit.between(earlier.outline, self.outline)
        return replace(edit, splice=Splice.between(earlier.content, self.content))


@dataclass(frozen=True)
class Saved:
    version: Version
    edit: Edit  # as it was made, with the source of each item: its inverse takes it back
    notes: list[Phrase]


class DeckFile:
    def __init__(self, path: Path, allow_paths: Sequence[Path] = (), if_missing: bytes | None = None) -> None:
        """`if_missing` is what a deck begins as that is not there yet."""
        self.path = path
        self._allowed = allow_paths
        self._if_missing = if_missing

    @staticmethod
    def named(name: str, allow_paths: Sequence[Path] = ()) -> "DeckFile":
        """The user's own YAML deck by that name, or in that folder."""
        path = main_deck(name)
        if path.suffix.lower() not in YAML_ENDINGS or path.is_relative_to(CONTENT) or zip_of(path):
            raise Refused(error("not-editable", Place(name), name=name))
        return DeckFile(path, allow_paths)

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
        return content_of(self.path, file_name(self.path))

    def version(self, content: bytes | None = None) -> Version:
        """Of the file as it is now. Raises `Refused` if it is not even YAML."""
        content = self.content() if content is None else content
        encoding, tree = self._parsed(content)
        return Version(content, encoding, tree.root, read_tree(tree, self.path, None, self._allowed))

    def change(self, make: Callable[[Version], Edit]) -> Saved:
        """Saves the edit that `make` gives for the file as it is now, while other writers wait."""
        with self.held():
            before = self.version()
            return self.save(before, make(before))

    def changed(self, before: Version, edit: Edit) -> Version:
        """What the file would hold after an edit that brings no photo. Nothing is written."""
        with collector_paused():
            return self._read_back(before, applied(before.outline, edit, lambda photo: photo.name), edit)

    def save(self, before: Version, edit: Edit, amend: Callable[[Version], Version] | None = None) -> Saved:
        """For a caller that has `held` it since it read `before`. `amend` has the last word on the new text.

        Refuses a change that would add an error, and a file that someone has saved meanwhile.
        """
        with Batch(self.path.parent) as beside, collector_paused():
            if edit.splice and (content := edit.splice.applied(before.content)) is not None:
                after = self.version(content)
            else:
                copies = PhotoCopies(self.path.parent)
                text = applied(before.outline, edit, copies.name_for)
                copies.stage(beside)
                beside.apply()  # the deck's checks look at them
                after = self._read_back(before, text, edit)
                known = Counter(each.code for each in before.errors)
                if added := Counter(each.code for each in after.errors) - known:
                    raise Refused(*(each for each in after.errors if each.code in added))
            notes, after = after.notes, amend(after) if amend else after
            if edit.record:
                edit.record.stage(beside)  # it takes effect last: a kill before that only repeats a merge
            if after.content == before.content:
                return Saved(before, Edit(record=edit.record), notes)
            made = replace(after.edit_since(before), record=edit.record)
            self._write(Path(os.path.realpath(self.path)), before.content, after.content)
        return Saved(after, made, notes)

    def _read_back(self, before: Version, edited: EditedText, edit: Edit) -> Version:
        notes = list(edited.notes)
        if _can_hold(before.encoding, edited.text):
            content = edited.text.encode(before.encoding)
        else:
            content = edited.text.encode("utf-8-sig")
            notes.append(Phrase("note.now-utf-8", path=self.path))
        if content == before.content:
            return replace(before, notes=notes)
        if len(content) > limits.FILE_BYTES:
            raise Refused(error("file-too-large", Place(str(self.path)), most=limits.FILE_BYTES // 10**6))
        with suppress(Refused):
            encoding, tree = self._parsed(content)
            if _without_empty(data_of(tree.root)) == _without_empty(edited.data):
                return Version(
                    content, encoding, tree.root, read_tree(tree, self.path, None, self._allowed), notes
                )
        cards = [each.before.entry for each in edit.changes if each.before and each.before.entry]
        raise Refused(error("cannot-edit", cards[0].place if len(cards) == 1 else Place(str(self.path))))

    def _parsed(self, content: bytes) -> tuple[str, Tree]:
        decoded = decode(content, file_name(self.path))
        with collector_paused():
            tree = read_yaml(without_fence(decoded.text), file_name(self.path), with_spans=True)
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


def sound_deck(reading: Reading) -> Deck:
    """Raises `Refused` for a file with errors, and for a variant."""
    if reading.deck:
        return reading.deck
    name = file_name(reading.path)
    if reading.variant:
        raise Refused(error("variant-as-deck", Place(name), name=name))
    raise Refused(*(each for each in reading.problems if each.severity is Severity.ERROR))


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
