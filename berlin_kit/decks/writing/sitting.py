"""One person's run of edits to a deck, and the ways back: undo, restore, and simply doing the opposite."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from berlin_kit.decks.deck import Tile
from berlin_kit.decks.writing.deck_file import DeckFile, Saved, Version
from berlin_kit.decks.writing.edit import Edit, ItemChange, Splice
from berlin_kit.decks.writing.matching import later_cards, replaced_cards
from berlin_kit.decks.writing.outline import SECTIONS, Item, Outline
from berlin_kit.engine import Rules
from berlin_kit.problems import Refused

_MOST_STEPS = 200


@dataclass(frozen=True)
class _Step:
    edit: Edit  # as it was made
    group: str | None = None


class Sitting:
    """It outlasts saves from elsewhere. One thread at a time may use it."""

    def __init__(self, file: DeckFile) -> None:
        self.file = file
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._version: Version | None = None
        self._group_start: Version | None = None
        self._trail: list[tuple[int, Splice]] = []  # what the deck meant, and how it went on from there
        self._earlier: dict[Hashable, Item] = {}  # each card as it first stood, by what it meant
        self._written: dict[tuple[str, str], str] = {}  # the lines that we last gave each card
        self._renamed: dict[tuple[str, str], str] = {}

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, make: Callable[[Version], Edit], group: str | None = None) -> Saved:
        """Saves the edit that `make` gives for the file as it is now, or raises `Refused`.

        The changes of one `group`, such as the photos of one drop, are undone together.
        """
        with self.file.held():
            before = self._current()
            edit = make(before)
            is_new = not edit.record and not edit.splice
            saved = self._save(
                before, edit, (lambda after: self._as_earlier(before, after)) if is_new else None
            )
        if saved.version is not before or edit.record:
            if group and self._group_start and self._done and self._done[-1].group == group:
                self._done[-1] = _Step(saved.version.edit_since(self._group_start), group)
            else:
                self.remember(saved.edit, group)
                self._group_start = before if group else None
        return saved

    def remember(self, edit: Edit, group: str | None = None) -> None:
        """As the next thing to undo."""
        self._undone.clear()
        self._done = [*self._done[1 - _MOST_STEPS :], _Step(edit, group)]

    def undo(self) -> Saved | None:
        return self._take_back(self._done, self._undone)

    def redo(self) -> Saved | None:
        return self._take_back(self._undone, self._done)

    def restore(self, deletion: Edit) -> Saved:
        """Brings back the cards that a saved edit removed, whatever came between."""
        return self.change(lambda _: deletion.inverted().only(lambda change: change.kind == "added"))

    def present_id(self, section: str, id: str) -> str:
        """A card whose id is made from its text gets another when it is reworded in a text editor."""
        is_there = self._version and id in self._version.outline.items[section]
        return id if is_there else self._renamed.get((section, id), id)

    def notice(self, version: Version) -> None:
        """Tells it what the file holds now, which spares it a reading."""
        if not version.reading.partial_deck:
            return
        if self._version and self._version.content != version.content:
            self._follow(self._version.outline, version.outline)
            self._trail, self._group_start = [], None
        self._version = version

    def _current(self) -> Version:
        if self._version and self._version.content == self.file.content():
            return self._version
        self.notice(version := self.file.version())
        return version

    def _follow(self, before: Outline, after: Outline) -> None:
        for section in SECTIONS:
            pairs = later_cards(old := before.items[section], new := after.items[section])
            pairs |= replaced_cards(old, new, pairs)
            self._renamed |= {
                key: pairs.get(id, id) for key, id in self._renamed.items() if key[0] == section
            }
            self._renamed |= {(section, id): later for id, later in pairs.items() if id != later}

    def _take_back(self, source: list[_Step], target: list[_Step]) -> Saved | None:
        if not source:
            return None
        with self.file.held():
            before = self._current()
            # A step that cannot be taken back must not bar the way to those before it for good.
            try:
                saved = self._save(before, self._with_present_ids(source[-1].edit.inverted()), None)
            except Refused as refusal:
                if refusal.problems[0].code.startswith(("duplicate-", "cannot-edit", "empty-tile")):
                    source.pop()
                raise
        source.pop()
        target.append(_Step(saved.edit))
        self._group_start = None
        return saved

    def _with_present_ids(self, edit: Edit) -> Edit:
        def renamed(item: Item | None) -> Item | None:
            return item and replace(item, id=self.present_id(item.section, item.id))

        changes = (
            ItemChange(renamed(each.before), renamed(each.after), each.moves) if each.before else each
            for each in edit.changes
        )
        return replace(edit, changes=tuple(changes))

    def _save(self, before: Version, edit: Edit, amend: Callable[[Version], Version] | None) -> Saved:
        saved = self.file.save(before, edit, amend)
        self._version = saved.version
        if saved.edit.splice:
            self._trail = [*self._trail[1 - _MOST_STEPS :], (_meaning(before.outline), saved.edit.splice)]
        if edit.record:  # a merge may bring comments, which mean nothing and yet must stay
            self._trail = []
        for old, new in ((each.before, each.after) for each in saved.edit.changes):
            if old and new and old.entry:
                if self._written.get((old.section, old.id), old.source) != old.source or edit.record:
                    self._earlier = {key: each for key, each in self._earlier.items() if each.id != old.id}
                if not edit.record:
                    self._earlier.setdefault(_card_meaning(old), old)
                self._written[new.section, new.id] = new.source
        return saved

    def _as_earlier(self, before: Version, after: Version) -> Version:
        """A deck that means again what it meant earlier gets the text that it had then, and so does a card."""
        if not after.reading.partial_deck:
            return after
        meanings = [each for each, _ in reversed(self._trail)]
        if (meaning := _meaning(after.outline)) in meanings and meaning != _meaning(before.outline):
            content: bytes | None = before.content
            for _, splice in self._trail[::-1][: meanings.index(meaning) + 1]:
                content = None if content is None else splice.inverted().applied(content)
            if content is not None:
                return self.file.version(content)
        changes = [
            ItemChange(change.after, replace(earlier, number=change.after.number))
            for change in (Edit.between(before.outline, after.outline).changes if self._earlier else ())
            if change.before and change.after and change.after.entry
            if self._written.get((change.before.section, change.before.id)) == change.before.source
            if (earlier := self._earlier.get(_card_meaning(change.after)))
            and earlier.source != change.after.source
        ]
        with suppress(Refused):
            return self.file.changed(after, Edit(tuple(changes))) if changes else after
        return after


@lru_cache(maxsize=2)  # each is asked for after one change and before the next
def _meaning(outline: Outline) -> int:
    keys = [(id, frozenset(each.values.items())) for id, each in outline.items["deck"].items()]
    rules = Rules().to_json() | outline.deck.rules_with_bases
    return hash(
        (
            frozenset(each for each in keys if each[1] and not each[0].startswith("rules.")),
            frozenset(rules.items()),
            tuple(_card_meaning(item) for section in SECTIONS for item in outline.items[section].values()),
        )
    )


def _card_meaning(item: Item) -> Hashable:
    values = {
        name: each
        for name, each in item.values.items()
        if name not in ("id", "fit", "focus", "zoom", "rotate")
    }
    crop = (item.entry.fit, item.entry.crop) if isinstance(item.entry, Tile) else None
    return item.section, item.id, frozenset(values.items()), crop
