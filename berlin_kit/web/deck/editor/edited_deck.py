"""The deck in the editor: what its file says now, and the way back through the changes made here."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event, RLock

from berlin_kit.decks import Deck, Reading, read
from berlin_kit.decks.writing.deck_file import DeckFile, Version
from berlin_kit.decks.writing.new_deck import empty_deck
from berlin_kit.decks.writing.photos import PhotoCopies
from berlin_kit.decks.writing.revision import Revision
from berlin_kit.files import Batch
from berlin_kit.printing import PrintChoices
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import ENGLISH, Phrase
from berlin_kit.web.deck import watched_files
from berlin_kit.web.deck.drawing import CardDrawer
from berlin_kit.web.deck.editor.target import Target, first_content
from berlin_kit.web.deck.watching import Stamps, stamps, wait_for_change

_MOST_UNDO_BYTES = 50_000_000
_RETRY_S = 1.0


@dataclass(frozen=True)
class _Step:
    before: bytes
    after: bytes
    group: str | None  # the changes of one group, such as the photos of one drop, are undone together


class EditedDeck:
    """Hold `lock` to read more than one thing of it."""

    def __init__(self, project: PrintChoices, target: Target) -> None:
        self.target, self.lock = target, RLock()
        self.project = project.with_cards(
            decks=(str(target.original or target.path), *project.cards.decks[1:])
        )
        self.drawer = CardDrawer(project.setup)
        self.revision = 0
        self.reading = Reading(target.path, ())
        self.last_good: Deck | None = None
        self.undoable: list[_Step] = []
        self.redoable: list[_Step] = []
        self._version: Version | None = None
        self._stamps: Stamps = {}
        self._templates: Stamps = {}
        self.refresh(even_if_unchanged=True)

    @property
    def folder(self) -> Path:
        return self.target.path.parent

    @property
    def is_new(self) -> bool:
        return not self.target.original and not os.path.lexists(self.target.path)

    def follow(self, stopping: Event) -> None:
        while not stopping.is_set():
            is_locked = any(problem.code == "cannot-read" for problem in self.reading.problems)
            wait_for_change(self._stamps, stopping, _RETRY_S if is_locked else float("inf"), self._look)
            self.refresh(even_if_unchanged=is_locked)

    def _look(self, paths: Iterable[Path]) -> Stamps:
        with self.lock:  # side by side with a change, the two would slow each other down
            return stamps(paths)

    def refresh(self, *, even_if_unchanged: bool = False) -> None:
        """Reads the files again, if one has changed in any other way than by this editor."""
        with self.lock:
            path = self.target.original or self.target.path
            templates = stamps({*watched_files.template_files(self.project), *self.drawer.looked_for})
            known = templates | stamps({path, *self.reading.looked_for})
            is_unchanged = all(self._stamps.get(each, known[each]) == known[each] for each in known)
            if is_unchanged and not even_if_unchanged:
                self._stamps = known
                return
            if templates != self._templates:
                self.drawer.forget_templates()
            self._templates, before = templates, self._version
            self._read(path)
            if not (before and self._version and before.content == self._version.content):
                self.undoable.clear()  # to go back would overwrite what someone else has saved
                self.redoable.clear()
            self._stamps = stamps(self.reading.looked_for) | known
            self.revision += 1

    def change(
        self, edit: Callable[[Revision], None], language: str, group: str | None = None
    ) -> list[Phrase]:
        """Saves it, or raises `Refused`. A deck that is not there yet begins in `language`."""
        with DeckFile(self.target.path).held(), self.lock:
            if self.target.original:
                raise Refused(
                    error(
                        "not-editable", Place(self.project.cards.decks[0]), name=self.project.cards.decks[0]
                    )
                )
            file, before = self._current(language)
            edit(revision := file.revision(before))
            if (after := file.save(before, revision)) is not before:
                self._remember(_Step(before.content, after.content, group))
                self._saved(after)
            return after.notes if after is not before else []

    def start_from(self, deck: Deck, language: str) -> None:
        """Makes the file, as a copy of another deck."""
        with self.lock:
            if os.path.lexists(self.target.path):
                raise Refused(error("already-exists", Place(str(self.target.path))))
            file, before = self._current(language)
            content = first_content(deck, copies := PhotoCopies(self.folder), language)
            with Batch(self.folder) as photos:
                copies.stage(photos)
                photos.apply()
                file.restore(before.content, content)
            self.target = Target(self.target.path)
            self.project = self.project.with_cards(
                decks=(str(self.target.path), *self.project.cards.decks[1:])
            )
            self._remember(_Step(before.content, content, None))
            self._saved(file.version(content))

    def undo(self) -> None:
        with self.lock:
            self.refresh()
            if self.undoable:
                self._restore(self.undoable[-1].after, self.undoable[-1].before)
                self.redoable.append(self.undoable.pop())

    def redo(self) -> None:
        with self.lock:
            self.refresh()
            if self.redoable:
                self._restore(self.redoable[-1].before, self.redoable[-1].after)
                self.undoable.append(self.redoable.pop())

    def _restore(self, expected: bytes, content: bytes) -> None:
        file = DeckFile(self.target.path, self.project.setup.allow_paths)
        file.restore(expected, content)
        self._saved(file.version(content))

    def _current(self, language: str) -> tuple[DeckFile, Version]:
        file = self._file(language)
        if not self._version or file.content() != self._version.content:
            self.refresh(even_if_unchanged=True)
        return file, self._version if self._version and not self.is_new else file.version()

    def _file(self, language: str) -> DeckFile:
        is_missing = not os.path.lexists(self.target.path)
        empty = (
            first_content(empty_deck(self.folder, language), PhotoCopies(self.folder), language)
            if is_missing
            else None
        )
        return DeckFile(self.target.path, self.project.setup.allow_paths, empty)

    def _read(self, path: Path) -> None:
        self._version = None
        if self.target.original:
            self.reading = read(path, self.project.cards.language, self.project.setup.allow_paths)
        else:
            try:
                self._version = self._file(ENGLISH).version()
                self.reading = self._version.reading
            except Refused as refusal:
                self.reading = Reading(path, refusal.problems)
        self.last_good = self.reading.partial_deck or self.last_good

    def _saved(self, version: Version) -> None:
        self._version, self.reading = version, version.reading
        self.last_good = self.reading.partial_deck or self.last_good
        now = stamps({self.target.path, *(set(self.reading.looked_for) - self._stamps.keys())})
        # If someone has saved since, the stamp stays unknown, so that the file is read again.
        is_ours = DeckFile(self.target.path).content() == version.content
        self._stamps = {**now, **self._stamps, self.target.path: now[self.target.path] if is_ours else None}
        self.revision += 1

    def _remember(self, step: _Step) -> None:
        self.redoable.clear()
        if step.group and self.undoable and self.undoable[-1].group == step.group:
            step = replace(step, before=self.undoable.pop().before)
        self.undoable.append(step)
        while len(self.undoable) > 1 and sum(len(each.after) for each in self.undoable) > _MOST_UNDO_BYTES:
            del self.undoable[0]
