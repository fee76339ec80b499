"""Finds the latest copy that two decks both descend from."""

from collections.abc import Callable, Collection
from pathlib import Path

from berlin_kit.decks.sending.lineage import (
    COPIES,
    KeptCopy,
    Lineage,
    former_lineages,
    kept_copy,
    lineage_of,
    place_of,
)
from berlin_kit.decks.writing.deck_file import DeckFile, Version
from berlin_kit.decks.writing.matching import same_cards
from berlin_kit.decks.writing.outline import SECTIONS, Outline
from berlin_kit.problems import Refused


def own_lineage(version: Version) -> Lineage:
    """A deck whose file was renamed finds its lineage again by its cards."""
    path = version.reading.path
    if (lineage := lineage_of(path)).ancestors:
        return lineage
    for former in former_lineages(path):
        if former.ancestors and _is_much_like(version, kept_copy(former.ancestors[-1], path)):
            return former
    return lineage


def as_known_to(neighbour: Path, its: Lineage, version: Version, lineage: Lineage) -> Lineage:
    """A deck that was only read has kept no copy, but the deck that it was read for has."""
    digest = its.neighbours.get(place_of(version.reading.path))
    copy = kept_copy(digest, neighbour) if digest else None
    return lineage.descending_from(copy) if copy and _is_much_like(version, copy) else lineage


def latest_common(
    ours: Collection[str], theirs: Collection[str], find: Callable[[str], KeptCopy | None]
) -> list[KeptCopy]:
    """Of the copies that can be found. There are several where two were on their way at the same time."""
    found: list[KeptCopy] = []
    older: set[str] = set()
    common = set(theirs)
    for digest in reversed([each for each in ours if each in common]):
        if digest not in older and (copy := find(digest)):
            older.update(copy.ancestors)
            found.append(copy)
    return [each for each in found if each.digest not in older]


def outline_of(copy: KeptCopy, beside: Path) -> Outline | None:
    """Its pictures were not kept, so it is read for its text alone."""
    try:
        return (
            DeckFile(beside.parent / COPIES / copy.digest / "deck.yaml")
            .version(copy.text.encode(errors="replace"))
            .outline
        )
    except Refused:
        return None


def _is_much_like(version: Version, copy: KeptCopy | None) -> bool:
    """Another deck may have been saved under the same name."""
    if not copy or not (earlier := outline_of(copy, version.reading.path)):
        return False
    shared = sum(len(same_cards(earlier.items[each], version.outline.items[each])) for each in SECTIONS)
    return shared * 3 >= len(earlier.deck.entries)
