"""A deck that a page is open on: what its files say now, and the way back through the changes made here."""

import math
import os
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from threading import Event, RLock

from berlin_kit.decks import Deck, Reading, read
from berlin_kit.decks.importing import ImportOptions, new_deck
from berlin_kit.decks.importing.new_deck import empty_text
from berlin_kit.decks.writing.deck_file import DeckFile, Saved, Version
from berlin_kit.decks.writing.edit import Edit
from berlin_kit.decks.writing.sitting import Sitting
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.printing import PrintChoices, fitted_to_paper
from berlin_kit.problems import Place, Refused, error
from berlin_kit.processes import collector_paused
from berlin_kit.texts import ENGLISH
from berlin_kit.web.deck import watched_files
from berlin_kit.web.deck.choices import in_language, recalled_choices, remember_choices
from berlin_kit.web.deck.deletions import Deletions
from berlin_kit.web.deck.draft import Draft, check_names, draft_of_box, draft_of_deck
from berlin_kit.web.deck.drawing import CardDrawer
from berlin_kit.web.deck.target import Target
from berlin_kit.web.deck.uploads import Uploads
from berlin_kit.web.deck.watching import Stamps, stamps, wait_for_change
from berlin_kit.web.replies import collecting

_RETRY_S = 1.0
_WATCHED_S = 2.0  # for so long after a page last asked
_IDLE_S = 0.5


class OpenDeck:
    """Shared by the thread that follows its files and those that answer the page. Hold `lock` to read two things."""

    def __init__(
        self, choices: PrintChoices, target: Target, is_read_only: bool, out: Path, games: Path | None
    ) -> None:
        self.choices, self.target, self.is_read_only = choices, target, is_read_only
        self.out, self.games = out, games
        self.chosen = choices if is_read_only else recalled_choices(self.path, choices, out)  # on the page
        self.lock, self.closed = RLock(), Event()
        self.drawer, self.uploads, self.deletions = CardDrawer(), Uploads(), Deletions()
        self.sitting = Sitting(DeckFile(target.path, choices.setup.allow_paths))
        self.reading = Reading(target.path, ())
        self.offered_copy: Path | None = None
        self.renamed: dict[str, str] = {}  # the keys of cards that were reworded in a text editor
        self.revision = time.time_ns() // 1000  # so that it goes on rising after a restart
        self._asked_at = -math.inf
        self._drafts: dict[str | None, Draft] = {}
        self._latest: Draft | None = None
        self._stamps: Stamps = {}
        self._templates: Stamps = {}
        self._is_unsure = True  # whether the files may have changed with no trace in their stamps
        self.refresh()

    @staticmethod
    def named(
        choices: PrintChoices,
        *,
        is_read_only: bool = False,
        out: Path | None = None,
        games: Path | None = None,
    ) -> "OpenDeck":
        """The first of the decks is edited. It may be a folder that is not there yet. Read-only, all are shown."""
        names = choices.cards.decks
        check_names(choices if is_read_only else choices.with_cards(decks=names[1:]))
        if games and not os.path.exists(games):
            raise Refused(error("no-games", Place(str(games))))
        if is_read_only:
            target = Target(Path(*names[:1]))
        else:
            target = Target.named(next(iter(names), None), choices.cards.language)
            choices = choices.with_cards(decks=(str(target.original or target.path), *names[1:]))
        fitted_to_paper(choices.setup)
        deck = OpenDeck(choices, target, is_read_only, out or target.path.parent / DEFAULT_OUT, games)
        if deck.reading.variant:
            raise Refused(error("variant-as-deck", Place(str(deck.reading.path)), name=deck.reading.path))
        return deck

    @property
    def path(self) -> Path:
        return self.target.original or self.target.path

    @property
    def folder(self) -> Path:
        return self.target.path.parent

    @property
    def is_new(self) -> bool:
        return not self.is_read_only and not os.path.lexists(self.path)

    @property
    def last_good(self) -> Deck | None:
        kit = self.draft().kit
        return kit.own_decks[0] if kit else None

    @property
    def picture_sizes(self) -> set[int]:
        """Of the files that it uses, in bytes."""
        return {each.size for each in self._stamps.values() if each}

    def close(self) -> None:
        self.closed.set()
        self.uploads.close()

    def offer_copy(self, path: Path) -> None:
        """A zip for the page to merge. The caller may delete it afterwards."""
        self.offered_copy = self.uploads.copy_of(path)

    def follow(self, stopping: Event) -> None:
        """Reads the files again whenever one changes while a page is open, until `stopping` or `close`."""
        while not stopping.is_set() and not self.closed.is_set():
            if not self._is_watched:
                stopping.wait(_IDLE_S)
                continue
            if wait_for_change(self._stamps, stopping, _RETRY_S, self._look) or self._is_unsure:
                with collecting([]):
                    self.refresh()

    def note_page(self) -> bool:
        """Says that a page is open. Returns whether the files have been followed until now."""
        was_watched, self._asked_at = self._is_watched, time.monotonic()
        return was_watched

    @property
    def _is_watched(self) -> bool:
        return time.monotonic() < self._asked_at + _WATCHED_S

    def _look(self, paths: Iterable[Path]) -> Stamps:
        with self.lock:  # side by side with a change, the two would slow each other down
            return stamps(paths)

    def refresh(self) -> None:
        """Reads the files again, if one has changed in any other way than by this page."""
        with self.lock:
            templates = stamps({*watched_files.template_files(self.chosen), *self.drawer.looked_for})
            named = watched_files.named_files(self.choices) if self.is_read_only else [self.path]
            known = templates | stamps({*named, *(self._latest.files if self._latest else ())})
            if not self._is_unsure and all(self._stamps.get(each, 0) == known[each] for each in known):
                self._stamps = known
                return
            if templates != self._templates:
                self.drawer.forget_templates()
            if not self.is_read_only:
                self.reading = self._read()
            self._renew()
            known_cards = {*self.renamed, *(self._latest.cards if self._latest else ())}
            draft = self.draft()
            gone = (key.partition("/") for key in known_cards - draft.cards.keys())
            now = {f"{of}/{id}": f"{of}/{self.sitting.present_id(of, id)}" for of, _, id in gone}
            self.renamed = {old: key for old, key in now.items() if key != old}
            # A newly named file may have changed since it was read, and the end of a lock leaves no trace.
            new = (draft.files | self.drawer.looked_for) - known.keys()
            self._is_unsure = bool(new) or any(each.code == "cannot-read" for each in draft.problems)
            self._templates, self._stamps = templates, stamps(new) | known

    def draft(self, language: str | None = None) -> Draft:
        """With the cards in that language, or else in the one that was chosen last."""
        if draft := self._drafts.get(language):  # with no wait, even while a change is being saved
            return draft
        with self.lock, collector_paused():
            if language not in self._drafts:
                self._latest = self._drafts[language] = self._drafted(language)
            return self._drafts[language]

    def _drafted(self, language: str | None) -> Draft:
        choices, deck = self.chosen, self.reading.partial_deck
        if language and (kit := self.draft().kit) and kit.language == language:
            return self.draft()
        if language:
            choices = in_language(choices, language, kit.language if kit else None)
            if self.is_read_only and not self.choices.cards.card_language:  # as with --lang
                choices = choices.with_cards(language=language, card_language=None)
        elif deck:
            wish = choices.cards.card_language or choices.cards.language
            is_there = any(wish in text.by_language for text, _ in deck.texts())
            choices = in_language(choices, wish if wish and is_there else deck.language, None)
        choices = replace(choices, setup=fitted_to_paper(choices.setup))
        draft = draft_of_box(choices) if self.is_read_only else draft_of_deck(choices, self.reading)
        return self.drawer.checked(draft.completed_from(self._latest))

    def choose(self, choices: PrintChoices) -> None:
        """The cards are shown as they would print with these, and the next visit begins with them."""
        fitted_to_paper(choices.setup)
        with self.lock:
            if choices != self.chosen:
                self.chosen = choices
                remember_choices(self.path, self.choices, choices)
                self._renew()

    def version(self, language: str) -> Version:
        """Of the file as it is now. A deck that is not there yet begins in `language`."""
        if self.target.original:
            raise Refused(error("not-editable", Place(str(self.path)), name=self.path))
        return self._file(language).version()

    def change(self, make: Callable[[Version], Edit], language: str, group: str | None = None) -> Saved:
        """Saves it, or raises `Refused`."""
        with self.lock:
            if self.target.original:
                raise Refused(error("not-editable", Place(str(self.path)), name=self.path))
            self.sitting.file = self._file(language)
            return self.take(self.sitting.change(make, group))

    def start_from(self, original: Path, language: str, amend: Callable[[Version], Edit]) -> None:
        """Makes the file, as a copy of another deck."""
        with self.lock:
            empty, path = self._file(language).version(), self.target.path
            options = ImportOptions(user_language=language, allow_paths=self.choices.setup.allow_paths)
            new_deck(path, original, options)
            decks = (str(path), *self.choices.cards.decks[1:])
            self.target, self.choices = Target(path), self.choices.with_cards(decks=decks)
            self.chosen = self.chosen.with_cards(decks=decks)
            self.sitting.file = self._file(language)
            self.sitting.remember(self.sitting.file.change(amend).version.edit_since(empty))
            self._is_unsure = True
            self.refresh()

    def take(self, saved: Saved) -> Saved:
        """Shows what `sitting` has saved, with no second reading."""
        if (version := saved.version).reading is self.reading or self.is_new:
            return saved
        self.reading = version.reading
        now = stamps({self.path, *(set(self.reading.looked_for) - self._stamps.keys())})
        # If someone has saved since, the stamp stays unknown, so that the file is read again.
        is_ours = DeckFile(self.path).content() == version.content
        self._stamps = {**now, **self._stamps, self.path: now[self.path] if is_ours else None}
        self._renew()
        return saved

    def _renew(self) -> None:
        self._drafts = {}
        self.revision += 1

    def _file(self, language: str) -> DeckFile:
        path = self.target.path
        empty = None if os.path.lexists(path) else empty_text(path, language)
        return DeckFile(path, self.choices.setup.allow_paths, empty)

    def _read(self) -> Reading:
        if self.target.original:
            return read(self.path, self.choices.cards.language, self.choices.setup.allow_paths)
        try:
            self.sitting.notice(version := self._file(ENGLISH).version())
        except Refused as refusal:
            return Reading(self.path, refusal.problems)
        return version.reading
