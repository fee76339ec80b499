"""The three sides of a merge, made comparable: one language for plain texts, and each picture by its identity."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from berlin_kit.decks.deck import numbered
from berlin_kit.decks.sending.ancestry import as_known_to, latest_common, outline_of, own_lineage
from berlin_kit.decks.sending.lineage import KeptCopy, Lineage, digest_of, kept_copy
from berlin_kit.decks.sending.smaller import is_smaller_copy
from berlin_kit.decks.sending.standalone import own_pictures, standalone
from berlin_kit.decks.sending.three_way import WHOLE, resolutions
from berlin_kit.decks.source.archives import zip_of
from berlin_kit.decks.writing.deck_file import Version
from berlin_kit.decks.writing.outline import DECK, SECTIONS, Item, Outline
from berlin_kit.decks.writing.values import IMAGE, PICTURE, TEXT

Side = dict[str, dict[str, Item]]


def mark(item: Item, name: str) -> str:
    """Stands for an open conflict, and gives nothing of it away."""
    return digest_of(item.section, item.id, name)


class Sides:
    def __init__(
        self, ours: Version, theirs: Version, base: Version | None, allow_paths: Sequence[Path]
    ) -> None:
        self._paths = ours.reading.path, theirs.reading.path
        self.lineage_before = own_lineage(ours)
        lineage, other = self.lineage_before, own_lineage(theirs)
        if not zip_of(self._paths[1]):
            other = as_known_to(self._paths[0], lineage, theirs, other)
            lineage = as_known_to(self._paths[1], other, ours, lineage)
        self.is_neighbour = bool(other.ancestors) and not zip_of(self._paths[1])
        originals = {**other.originals, **lineage.originals}
        originals |= _made_smaller(ours.outline, theirs.outline, replace(lineage, originals=originals))
        self.lineage = replace(lineage, originals=originals)
        self.their_lineage, self.copy = replace(other, originals=originals).with_copy(
            standalone(theirs, allow_paths)
        )
        self.is_merged = self.copy.digest in lineage.ancestors
        self.marks = self._open_marks()
        self._find = cache(self._kept)
        self._outline = cache(self._read)
        common = latest_common(lineage.ancestors, self.their_lineage.ancestors, self._find)
        self.common = [each for each in common if self._outline(each.digest)]
        first = base.outline if base else self._outline(self.common[0].digest) if self.common else None
        is_switched = first and first.language == ours.outline.language != theirs.outline.language
        self._reference = theirs.outline if is_switched else ours.outline
        self.language = self._reference.language
        self.our_outline = (
            Outline(ours.outline.layout, ours.outline.deck, self.language) if is_switched else ours.outline
        )
        self.their_outline = self._in_language(theirs.outline)
        self.base_text = first.layout.text if first else ""
        self.ours, self.theirs = self._comparable(self.our_outline), self._comparable(self.their_outline)
        self.base = self._comparable(self._in_language(base.outline)) if base else self._combined(self.common)
        if self.base is None:
            self.theirs[DECK].pop("language", None)

    def is_open(self, item: Item, name: str) -> bool:
        return bool(self.marks) and mark(item, name) in self.marks

    def _open_marks(self) -> set[str]:
        """Ours with a copy that theirs descends from, and theirs with one of ours, unless we have dealt with them."""
        ours, theirs = self.lineage, self.their_lineage
        marks = {
            each for copy, its in ours.open_conflicts.items() if copy in theirs.ancestors for each in its
        }
        if not self.is_merged:
            marks |= {
                each for copy, its in theirs.open_conflicts.items() if copy in ours.ancestors for each in its
            }
        return marks

    def _kept(self, digest: str) -> KeptCopy | None:
        return self.copy if digest == self.copy.digest else kept_copy(digest, *self._paths)

    def _read(self, digest: str) -> Outline | None:
        copy = self._find(digest)
        return outline_of(copy, self._paths[0]) if copy else None

    def _combined(self, copies: Sequence[KeptCopy]) -> Side | None:
        """Several latest copies are merged into one first. Where they are in conflict, so is what comes of them."""
        sides = [
            (copy, self._comparable(self._in_language(outline), copy.pictures))
            for copy in copies
            if (outline := self._outline(copy.digest))
        ]
        if not sides:
            return None
        result, ancestors = sides[0][1], list(sides[0][0].ancestors)
        for copy, side in sides[1:]:
            base = self._combined(latest_common(ancestors, copy.ancestors, self._find))
            ancestors += copy.ancestors
            for section in (DECK, *SECTIONS):
                found = list(
                    resolutions(
                        section,
                        base[section] if base else None,
                        result[section],
                        side[section],
                        lambda *_: False,
                    )
                )
                result[section] = {}
                for resolution in found:
                    items = [each for each in (resolution.ours, resolution.theirs) if each]
                    names = (*resolution.conflicts, WHOLE) if resolution.conflicts else ()
                    self.marks |= {mark(item, name) for item in items for name in names}
                    if (values := resolution.values) is not None:
                        id, comments = values.get("id", items[0].id), items[0].comments + resolution.comments
                        id = numbered(id, result[section])
                        result[section][id] = replace(items[0], id=id, values=values, comments=comments)
        return result

    def _in_language(self, outline: Outline) -> Outline:
        """Its plain texts are in the merged deck's language if it states none, or has only stated the wrong one."""
        if outline.language == self.language:
            return outline
        own, there = TEXT + outline.language, TEXT + self.language
        cards, others = (
            [each.values for name in SECTIONS for each in one.items[name].values()]
            for one in (outline, self._reference)
        )
        texts = {each[own] for each in cards if own in each}
        is_mislabelled = sum(each.get(there) in texts for each in others) > sum(
            each.get(own) in texts for each in others
        )
        is_unclear = not (outline.deck.states_language and self._reference.deck.states_language)
        return (
            Outline(outline.layout, outline.deck, self.language) if is_mislabelled or is_unclear else outline
        )

    def _comparable(self, outline: Outline, identities: Mapping[str, str] | None = None) -> Side:
        if identities is None:
            identities = {
                item.values[PICTURE]: self.lineage.identity(each) for item, each in own_pictures(outline)
            }
        side: Side = {}
        for section, items in outline.items.items():
            side[section] = {}
            for id, item in items.items():
                if identity := identities.get(item.values.get(PICTURE, "")):
                    identity = self.lineage.originals.get(identity, identity)
                    item = replace(item, values={**item.values, PICTURE: IMAGE + identity})
                if item.values and (section, id) != (DECK, "format"):
                    side[section][id] = item
        return side


def _made_smaller(ours: Outline, theirs: Outline, lineage: Lineage) -> dict[str, str]:
    """Their pictures that are smaller copies of ours by the same name."""
    by_name = {picture.path.stem.lower(): picture for _, picture in own_pictures(ours)}
    return {
        lineage.identity(picture): lineage.identity(own)
        for _, picture in own_pictures(theirs)
        if (own := by_name.get(picture.path.stem.lower())) and picture.width_px < own.width_px
        if lineage.identity(picture) != lineage.identity(own) and is_smaller_copy(picture, own)
    }
