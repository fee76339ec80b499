"""An edit: a list of changes to a deck's cards and to its own keys."""

import hashlib
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Protocol

from berlin_kit.decks.writing.matching import later_cards
from berlin_kit.decks.writing.outline import DECK, SECTIONS, Item, Outline
from berlin_kit.files import Batch

Kind = Literal["added", "changed", "removed", "moved"]


@dataclass(frozen=True)
class ItemChange:
    before: Item | None
    after: Item | None
    moves: bool = False  # to where `after` stands

    @property
    def item(self) -> Item:
        """As it will be, or else as it was."""
        item = self.after or self.before
        assert item
        return item

    @property
    def kind(self) -> Kind:
        if not self.before or not self.after:
            return "added" if self.after else "removed"
        return "moved" if self.moves and not self.differences else "changed"

    @property
    def differences(self) -> dict[str, tuple[str | None, str | None]]:
        """Each value that changes, before and after."""
        old, new = (each.values if each else {} for each in (self.before, self.after))
        return {
            name: (old.get(name), new.get(name)) for name in {**old, **new} if old.get(name) != new.get(name)
        }

    def inverted(self) -> "ItemChange":
        return ItemChange(self.after, self.before, self.moves)


@dataclass(frozen=True)
class Splice:
    """Turns the very bytes of one version into those of another."""

    digests: tuple[bytes, bytes]
    start: int
    removed: bytes
    inserted: bytes

    @staticmethod
    def between(before: bytes, after: bytes) -> "Splice":
        start = _shared_length(before, after)
        rest = _shared_length(before[start:][::-1], after[start:][::-1])
        digests = hashlib.sha256(before).digest(), hashlib.sha256(after).digest()
        return Splice(digests, start, before[start : len(before) - rest], after[start : len(after) - rest])

    def applied(self, content: bytes) -> bytes | None:
        """None for any other version."""
        if hashlib.sha256(content).digest() != self.digests[0]:
            return None
        return content[: self.start] + self.inserted + content[self.start + len(self.removed) :]

    def inverted(self) -> "Splice":
        return Splice((self.digests[1], self.digests[0]), self.start, self.inserted, self.removed)


class SideRecord(Protocol):
    """A change to what is kept beside a deck, which is made and taken back with an edit."""

    def stage(self, batch: Batch) -> None: ...

    def inverted(self) -> "SideRecord": ...


@dataclass(frozen=True)
class Edit:
    changes: tuple[ItemChange, ...] = ()
    splice: Splice | None = None  # if it was made once: so that its inverse gives every byte back
    record: SideRecord | None = None

    @staticmethod
    def between(before: Outline, after: Outline) -> "Edit":
        before = before.in_language(after.language)  # a plain text that stays as it is has not changed
        keys = {id: id for id in before.items[DECK] if id in after.items[DECK]}
        changes = list(_changes(before.items[DECK], after.items[DECK], keys, set()))
        for old, new in ((before.items[each], after.items[each]) for each in SECTIONS):
            pairs = later_cards(old, new)
            changes += _changes(old, new, pairs, _moved([id for id in old if id in pairs], pairs, new))
        return Edit(tuple(changes))

    def inverted(self) -> "Edit":
        return Edit(
            tuple(each.inverted() for each in self.changes),
            self.splice and self.splice.inverted(),
            self.record and self.record.inverted(),
        )

    def only(self, is_wanted: Callable[[ItemChange], bool]) -> "Edit":
        changes = tuple(filter(is_wanted, self.changes))
        return self if len(changes) == len(self.changes) else replace(self, changes=changes, splice=None)

    def items(self, kind: Kind, section: str | None = None) -> list[Item]:
        return [
            each.item for each in self.changes if each.kind == kind and section in (None, each.item.section)
        ]

    def __add__(self, other: "Edit") -> "Edit":
        """Both at once. They must be about different items."""
        return Edit(self.changes + other.changes, None, self.record or other.record)


def _changes(
    old: Mapping[str, Item], new: Mapping[str, Item], pairs: Mapping[str, str], moved: set[str]
) -> Iterator[ItemChange]:
    for id, before in old.items():
        after = new[pairs[id]] if id in pairs else None
        if not after or id in moved or (before.values, before.comments) != (after.values, after.comments):
            yield ItemChange(before, after, id in moved)
    taken = set(pairs.values())
    yield from (ItemChange(None, after) for id, after in new.items() if id not in taken)


def _moved(ids: Sequence[str], pairs: Mapping[str, str], new: Mapping[str, Item]) -> set[str]:
    """The fewest cards without which both lists have one order."""
    numbers: list[int] = []  # the last of the best rising run of each length
    ends: list[str] = []
    above: dict[str, str | None] = {}
    for id in ids:
        at = bisect_left(numbers, number := new[pairs[id]].number)
        numbers[at : at + 1], ends[at : at + 1], above[id] = [number], [id], ends[at - 1] if at else None
    moved, staying = set(ids), ends[-1] if ends else None
    while staying is not None:
        moved.remove(staying)
        staying = above[staying]
    return moved


def _shared_length(one: bytes, other: bytes) -> int:
    sizes = range(min(len(one), len(other)) + 1)
    return bisect_left(sizes, True, key=lambda size: one[:size] != other[:size]) - 1
