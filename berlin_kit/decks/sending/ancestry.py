"""Finds the latest copy that two decks both descend from."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from berlin_kit.decks.sending.lineage import (
    COPIES,
    KeptCopy,
    Lineage,
    LineageChange,
    former_lineages,
    kept_copy,
    lineage_of,
    place_of,
)
from berlin_kit.decks.sending.smaller import is_smaller_copy
from berlin_kit.decks.sending.standalone import DECK_NAME, own_pictures, standalone
from berlin_kit.decks.source.archives import zip_of
from berlin_kit.decks.writing.deck_file import DeckFile, Version
from berlin_kit.decks.writing.matching import same_cards
from berlin_kit.decks.writing.outline import SECTIONS, Outline
from berlin_kit.problems import Refused


class Ancestry:
    """Of our deck, and of the copy that theirs is now."""

    def __init__(self, ours: Version, theirs: Version, allow_paths: Sequence[Path]) -> None:
        self._paths = ours.reading.path, theirs.reading.path
        own, other = own_lineage(ours), own_lineage(theirs)
        is_on_this_computer = not zip_of(theirs.reading.path)
        if is_on_this_computer:
            other = _as_known_to(ours.reading.path, own, theirs, other)
            own = _as_known_to(theirs.reading.path, other, ours, own)
        self._is_neighbour = is_on_this_computer and bool(other.ancestors)
        own = replace(own, originals={**other.originals, **own.originals})
        self.ours = replace(
            own, originals={**own.originals, **_made_smaller(ours.outline, theirs.outline, own)}
        )
        other = replace(other, originals=self.ours.originals)
        self.theirs, self.copy = other.with_copy(standalone(theirs, allow_paths))
        self.is_merged = self.copy.digest in own.ancestors

    def find(self, digest: str) -> KeptCopy | None:
        return self.copy if digest == self.copy.digest else kept_copy(digest, *self._paths)

    def latest_common(
        self, one: Sequence[str] | None = None, other: Collection[str] | None = None
    ) -> list[KeptCopy]:
        """Of the copies that were kept. There are several where two were on their way at the same time."""
        common = set(self.theirs.ancestors if other is None else other)
        found: list[KeptCopy] = []
        older: set[str] = set()
        for digest in reversed(dict.fromkeys(self.ours.ancestors if one is None else one)):
            if digest in common and digest not in older and (copy := self.find(digest)):
                older.update(copy.ancestors)
                found.append(copy)
        return [each for each in found if each.digest not in older]

    def open_marks(self) -> set[str]:
        """Ours with a copy that theirs descends from, and theirs with one of ours, unless we have dealt with them."""
        sides = (
            [(self.ours, self.theirs)]
            if self.is_merged
            else [(self.ours, self.theirs), (self.theirs, self.ours)]
        )
        return {
            mark
            for one, other in sides
            for copy in other.ancestors
            for mark in one.open_conflicts.get(copy, ())
        }

    def after_merge(
        self, common: Sequence[KeptCopy], open_marks: Collection[str], overruled: Collection[str]
    ) -> LineageChange | None:
        path, digest = self._paths[0], self.copy.digest
        conflicts = {
            copy: each for copy, each in self.ours.open_conflicts.items() if copy not in self.theirs.ancestors
        }
        conflicts |= {digest: tuple(sorted(open_marks))} if open_marks else {}
        neighbours = {
            **self.ours.neighbours,
            **({place_of(self._paths[1]): digest} if self._is_neighbour else {}),
        }
        after = replace(
            self.ours.descending_from(self.copy),
            open_conflicts=conflicts,
            neighbours=neighbours,
            overruled=tuple(sorted({*self.ours.overruled, *overruled})),
        )
        before = lineage_of(path)
        return LineageChange(path, before, after, [*common, self.copy]) if after != before else None


def own_lineage(version: Version) -> Lineage:
    """A deck whose file was renamed finds its lineage again by its cards."""
    path = version.reading.path
    if (lineage := lineage_of(path)).ancestors:
        return lineage
    for former in former_lineages(path):
        if former.ancestors and _is_much_like(version, kept_copy(former.ancestors[-1], path)):
            return former
    return lineage


def outline_of(copy: KeptCopy, beside: Path) -> Outline | None:
    """Its pictures were not kept, so it is read for its text alone."""
    file = DeckFile(beside.parent / COPIES / copy.digest / DECK_NAME)
    try:
        return file.version(copy.text.encode(errors="replace")).outline
    except Refused:
        return None


def _as_known_to(neighbour: Path, its: Lineage, version: Version, lineage: Lineage) -> Lineage:
    """A deck that was only read has kept no copy, but the deck that it was read for has."""
    digest = its.neighbours.get(place_of(version.reading.path))
    copy = kept_copy(digest, neighbour) if digest else None
    return lineage.descending_from(copy) if copy and _is_much_like(version, copy) else lineage


def _is_much_like(version: Version, copy: KeptCopy | None) -> bool:
    """Another deck may have been saved under the same name."""
    if not copy or not (earlier := outline_of(copy, version.reading.path)):
        return False
    shared = sum(len(same_cards(earlier.items[each], version.outline.items[each])) for each in SECTIONS)
    return shared * 3 >= len(earlier.deck.entries)


def _made_smaller(ours: Outline, theirs: Outline, lineage: Lineage) -> dict[str, str]:
    """Their pictures that are smaller copies of ours by the same name."""
    by_name = {picture.path.stem.lower(): picture for _, picture in own_pictures(ours)}
    return {
        lineage.identity(picture): lineage.identity(own)
        for _, picture in own_pictures(theirs)
        if (own := by_name.get(picture.path.stem.lower())) and picture.width_px < own.width_px
        if lineage.identity(picture) != lineage.identity(own) and is_smaller_copy(picture, own)
    }
