"""The deck in the editor: what its file says now, and the way back through the changes made here."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from threading import Event, RLock

from berlin_kit.decks import Deck, Reading, read
from berlin_kit.decks.importing import ImportOptions, new_deck
from berlin_kit.decks.importing.new_deck import empty_text
from berlin_kit.decks.writing.deck_file import DeckFile, Saved, Version
from berlin_kit.decks.writing.edit import Edit
from berlin_kit.decks.writing.gestures import set_key
from berlin_kit.decks.writing.sitting import Sitting
from berlin_kit.printing import PrintChoices
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import ENGLISH, Phrase
from berlin_kit.web.deck import watched_files
from berlin_kit.web.deck.drawing import CardDrawer
from berlin_kit.web.deck.editor.target import Target
from berlin_kit.web.deck.watching import Stamps, stamps, wait_for_change

_RETRY_S = 1.0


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
        self.sitting = Sitting(DeckFile(target.path, project.setup.allow_paths))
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
            self._templates = templates
            self._read(path)
            self._stamps = stamps(self.reading.looked_for) | known
            self.revision += 1

    def change(
        self, make: Callable[[Version], Edit], language: str, group: str | None = None
    ) -> list[Phrase]:
        """Saves it, or raises `Refused`. A deck that is not there yet begins in `language`."""
        with self.lock:
            if self.target.original:
                name = self.project.cards.decks[0]
                raise Refused(error("not-editable", Place(name), name=name))
            self.sitting.file = self._file(language)
            return self._saved(self.sitting.change(make, group))

    def start_from(self, original: Path, language: str) -> None:
        """Makes the file, as a copy of another deck. One that has all its texts in `language` gets that."""
        with self.lock:
            empty = self._file(language).version()
            new_deck(
                self.target.path,
                original,
                ImportOptions(user_language=language, allow_paths=self.project.setup.allow_paths),
            )
            self.target = Target(self.target.path)
            self.project = self.project.with_cards(
                decks=(str(self.target.path), *self.project.cards.decks[1:])
            )
            self.sitting.file = self._file(language)
            saved = self.sitting.file.change(partial(_in_language, language))
            self.sitting.remember(saved.version.edit_since(empty))
            self.refresh(even_if_unchanged=True)

    def undo(self) -> list[Phrase]:
        with self.lock:
            return self._saved(saved) if (saved := self.sitting.undo()) else []

    def redo(self) -> list[Phrase]:
        with self.lock:
            return self._saved(saved) if (saved := self.sitting.redo()) else []

    def _file(self, language: str) -> DeckFile:
        empty = None if os.path.lexists(self.target.path) else empty_text(self.folder, language)
        return DeckFile(self.target.path, self.project.setup.allow_paths, empty)

    def _read(self, path: Path) -> None:
        if self.target.original:
            self.reading = read(path, self.project.cards.language, self.project.setup.allow_paths)
        else:
            try:
                self.sitting.notice(version := self._file(ENGLISH).version())
                self.reading = version.reading
            except Refused as refusal:
                self.reading = Reading(path, refusal.problems)
        self.last_good = self.reading.partial_deck or self.last_good

    def _saved(self, saved: Saved) -> list[Phrase]:
        if (version := saved.version).reading is self.reading or self.is_new:
            return saved.notes
        self.reading = version.reading
        self.last_good = self.reading.partial_deck or self.last_good
        now = stamps({self.target.path, *(set(self.reading.looked_for) - self._stamps.keys())})
        # If someone has saved since, the stamp stays unknown, so that the file is read again.
        is_ours = DeckFile(self.target.path).content() == version.content
        self._stamps = {**now, **self._stamps, self.target.path: now[self.target.path] if is_ours else None}
        self.revision += 1
        return saved.notes


def _in_language(language: str, version: Version) -> Edit:
    texts = version.outline.deck.texts()
    has_all = bool(texts) and all(language in text.by_language for text, _ in texts)
    return set_key(version.outline, "language", language) if has_all else Edit()
