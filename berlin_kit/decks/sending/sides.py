"""The three sides of a merge, made comparable: one language for plain texts, and each picture by its identity."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from berlin_kit.decks.deck import numbered
from berlin_kit.decks.reader import YAML_ENDINGS
from berlin_kit.decks.sending.ancestry import Ancestry, outline_of
from berlin_kit.decks.sending.lineage import KeptCopy, LineageChange, digest_of, kept_copy
from berlin_kit.decks.sending.standalone import own_pictures
from berlin_kit.decks.sending.three_way import WHOLE, Resolution, resolutions
from berlin_kit.decks.writing.deck_file import Version
from berlin_kit.decks.writing.edit import ItemChange
from berlin_kit.decks.writing.outline import DECK, SECTIONS, Item, Outline
from berlin_kit.decks.writing.values import IMAGE, PICTURE, TEXT
from berlin_kit.decks.writing.whole_file import help_comments

Side = dict[str, dict[str, Item]]


def marks_of(found: Resolution) -> set[str]:
    """They stand for its conflicts, and give nothing of them away."""
    names = {*found.conflicts, WHOLE} if found.conflicts else set()
    if found.conflicts == (WHOLE,) and found.ours and found.theirs:
        names.update(ItemChange(found.ours, found.theirs).differences)
    return {_mark(item, name) for item in (found.ours, found.theirs) if item for name in names}


def overruling_marks(found: Resolution, names: Collection[str]) -> set[str]:
    """They stand for what the other side has for these values, where we keep ours instead."""
    if not found.theirs:
        return {digest_of(_mark(found.item, WHOLE), "deleted")}
    if not found.ours:
        return {_value_mark(found.theirs, WHOLE)}
    differing = ItemChange(found.ours, found.theirs).differences
    return {_value_mark(found.theirs, name) for name in differing if name in names or WHOLE in names}


class Sides:
    def __init__(
        self, ours: Version, theirs: Version, base: Version | None, allow_paths: Sequence[Path]
    ) -> None:
        self._ancestry = ancestry = Ancestry(ours, theirs, allow_paths)
        self._path, self._marks = ours.reading.path, ancestry.open_marks()
        self._outline = cache(self._read)
        self.is_merged = ancestry.is_merged
        # What a spreadsheet or a list has no place for was not deleted from it.
        self._has_only_cards = theirs.reading.path.suffix.lower() not in YAML_ENDINGS
        self._common = [each for each in ancestry.latest_common() if self._outline(each.digest)]
        first = base.outline if base else self._outline(self._common[0].digest) if self._common else None
        self._base_text = first.layout.text if first else ""
        self._overruled = set(ancestry.theirs.overruled)
        have_switched = first and first.language == ours.outline.language != theirs.outline.language
        self._reference = theirs.outline if have_switched else ours.outline  # in the merged deck's language
        self.our_outline = ours.outline.in_language(self._reference.language)
        self.their_outline = self._in_merged_language(theirs.outline)
        self.ours, self.theirs = self._comparable(self.our_outline), self._comparable(self.their_outline)
        self.base = (
            self._comparable(self._in_merged_language(base.outline)) if base else self._combined(self._common)
        )
        if self.base is None or self._has_only_cards:
            self.theirs[DECK].pop("language", None)
        if self.base is not None and self._has_only_cards:
            self.theirs[DECK] = self.base[DECK] | self.theirs[DECK]

    def is_open(self, item: Item, name: str) -> bool:
        return bool(self._marks) and _mark(item, name) in self._marks

    def was_overruled(self, ours: Item, name: str) -> bool:
        """Whether they have seen this value of ours in a merge, and have kept their own."""
        return bool(self._overruled) and _value_mark(ours, name) in self._overruled

    def undoes_ours(self, found: Resolution) -> bool:
        """Whether their change takes back one of ours that they have overruled."""
        if not found.ours:
            return bool(found.values) and digest_of(_mark(found.item, WHOLE), "deleted") in self._overruled
        values = found.values or {}
        names = [
            each
            for each in {**found.ours.values, **values}
            if found.ours.values.get(each) != values.get(each)
        ]
        return any(self.was_overruled(found.ours, each) for each in (names if values else [*names, WHOLE]))

    def earlier_texts(self) -> Iterator[str]:
        """Of the common copy, and of each that was sent from here or merged here."""
        yield self._base_text
        for digest in reversed(self._ancestry.ours.ancestors):
            if copy := kept_copy(digest, self._path):
                yield copy.text

    @cached_property
    def their_loose_comments(self) -> list[str]:
        return _written_by_people(self.their_outline.loose_comments)

    @cached_property
    def have_lost_comments(self) -> bool:
        """Some programs drop them all when they save."""
        had_several = len(_comments(self.our_outline)) > 1
        return not _comments(self.their_outline) and (had_several or self._has_only_cards)

    def lineage_change(self, open_marks: Collection[str], overruled: Collection[str]) -> LineageChange | None:
        return self._ancestry.after_merge(self._common, open_marks, overruled)

    def _read(self, digest: str) -> Outline | None:
        copy = self._ancestry.find(digest)
        return outline_of(copy, self._path) if copy else None

    def _combined(self, copies: Sequence[KeptCopy]) -> Side | None:
        """Several latest copies are merged into one first."""
        result: Side | None = None
        ancestors: list[str] = []
        for copy in copies:
            if outline := self._outline(copy.digest):
                side = self._comparable(self._in_merged_language(outline), copy.pictures)
                if result:
                    base = self._combined(self._ancestry.latest_common(ancestors, copy.ancestors))
                    side = {each: self._merged(each, base, result, side) for each in side}
                result, ancestors = side, [*ancestors, *copy.ancestors]
        return result

    def _merged(self, section: str, base: Side | None, one: Side, other: Side) -> dict[str, Item]:
        """What is in conflict between the two is in conflict wherever their descendants still differ."""
        items: dict[str, Item] = {}
        for found in resolutions(
            section, base[section] if base else None, one[section], other[section], _never, _never
        ):
            self._marks |= marks_of(found)
            if found.values is not None:
                id = numbered(found.values.get("id", found.item.id), items)
                items[id] = replace(found.item, id=id, values=found.values, comments=found.merged_comments)
        return items

    def _in_merged_language(self, outline: Outline) -> Outline:
        """Its plain texts are in that language if it states none, or has only stated the wrong one."""
        reference = self._reference
        if outline.language == reference.language:
            return outline
        texts = _texts(outline, outline.language)
        in_merged, in_own = (len(texts & _texts(reference, each.language)) for each in (reference, outline))
        is_clear = outline.deck.states_language and reference.deck.states_language
        return outline if is_clear and in_own >= in_merged else outline.in_language(reference.language)

    def _comparable(self, outline: Outline, identities: Mapping[str, str] | None = None) -> Side:
        lineage = self._ancestry.ours
        if identities is None:
            identities = {
                item.values[PICTURE]: lineage.identity(each) for item, each in own_pictures(outline)
            }

        def by_identity(item: Item) -> Item:
            if not (identity := identities.get(item.values.get(PICTURE, ""))):
                return item
            return replace(
                item, values={**item.values, PICTURE: IMAGE + lineage.originals.get(identity, identity)}
            )

        return {
            section: {
                id: by_identity(each)
                for id, each in items.items()
                if each.values and (section, id) != (DECK, "format")
            }
            for section, items in outline.items.items()
        }


def _mark(item: Item, name: str) -> str:
    return digest_of(item.section, item.id, name)


def _value_mark(item: Item, name: str) -> str:
    return digest_of(_mark(item, name), item.values.get(name))


def _never(item: Item, name: str) -> bool:
    return False


def _comments(outline: Outline) -> list[str]:
    layout = outline.layout
    return _written_by_people(layout.comments(0, len(layout.text), layout.root))


def _written_by_people(comments: list[str]) -> list[str]:
    ours = help_comments()
    return [each for each in comments if "$schema=" not in each and each not in ours]


def _texts(outline: Outline, language: str) -> set[str]:
    cards = (item.values for section in SECTIONS for item in outline.items[section].values())
    return {values[TEXT + language] for values in cards if TEXT + language in values}
