"""What was changed in another copy of a deck, as changes to ours: each to accept or refuse, and all one edit."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from berlin_kit.decks.deck import numbered
from berlin_kit.decks.lookup import main_deck
from berlin_kit.decks.sending.lineage import lineage_of
from berlin_kit.decks.sending.not_merged import notes_on_the_rest
from berlin_kit.decks.sending.sides import Sides, marks_of, overruling_marks
from berlin_kit.decks.sending.soundness import with_distinct_ids, with_distinct_texts, with_playable_rules
from berlin_kit.decks.sending.standalone import as_version
from berlin_kit.decks.sending.three_way import WHOLE, Resolution, resolutions
from berlin_kit.decks.writing.deck_file import Version
from berlin_kit.decks.writing.edit import Edit, ItemChange
from berlin_kit.decks.writing.outline import DECK, SECTIONS, Item, NewPhoto
from berlin_kit.decks.writing.showing import as_entry, both_sides, heading
from berlin_kit.decks.writing.values import PICTURE, Values, picture_value
from berlin_kit.problems import Refused
from berlin_kit.processes import collector_paused
from berlin_kit.texts import Phrase


@dataclass(frozen=True)
class Conflict:
    """Both sides of one card or key. A side that has deleted it is None."""

    ours: Item | None
    theirs: Item | None  # as it would be in our deck

    @property
    def item(self) -> Item:
        return self.ours or self.as_change.item

    @property
    def as_change(self) -> ItemChange:
        return ItemChange(self.ours, self.theirs)


def merge_of(
    ours: Version, other: str | Path, *, base: str | Path | None = None, allow_paths: Sequence[Path] = ()
) -> "Merge":
    """`other` is a zip, a folder or a file. Raises `Refused` if either deck has errors."""
    if ours.errors:
        raise Refused(*ours.errors)
    with collector_paused():
        theirs = as_version(main_deck(other), allow_paths, ours.outline.language)
        named = as_version(main_deck(base), allow_paths, ours.outline.language) if base else None
        return Merge(Sides(ours, theirs, named, allow_paths))


def descends_from(other: str | Path, deck: Path) -> bool:
    """Whether the two go back to a common copy. It reads no card, and so is quick enough to ask of many decks."""
    return not set(lineage_of(main_deck(other)).ancestors).isdisjoint(lineage_of(deck).ancestors)


def key_of(item: Item) -> str:
    return f"{item.section}/{item.id}"


class Merge:
    """Nothing has been written. A card is named as `key_of` gives it for our side, or else for theirs."""

    def __init__(self, sides: Sides) -> None:
        self.has_base, self.was_merged_before = sides.base is not None, sides.is_merged
        self.notes: list[Phrase] = []
        self._sides = sides
        self._our_pictures = {
            sides.ours[each.section][each.id].values[PICTURE]: each
            for section in (DECK, "tiles")
            for each in sides.our_outline.items[section].values()
            if each.picture
        }
        self._found: dict[str, Resolution] = {}  # only those with a change or a conflict
        self._new: dict[str, Item] = {}  # their cards that we lack, with an id and a place in our deck
        for section in (DECK, *SECTIONS):
            self._resolve(section)
        self.changes = tuple(filter(None, (self._change(key) for key in self._found)))
        self.conflicts = tuple(self._conflict(key) for key, each in self._found.items() if each.conflicts)
        undoing = (self._change(key) for key, each in self._found.items() if sides.undoes_ours(each))
        self.notes += [_overruled_note(each) for each in undoing if each]
        self.notes += notes_on_the_rest(sides, self._new.values())

    def edit(
        self, refused: Collection[str] = (), theirs: Collection[str] = (), ours: Collection[str] = ()
    ) -> Edit:
        """With all changes but the `refused`. A conflict that is settled for neither side stays open, and ours."""
        refused, theirs, settled = set(refused), set(theirs), {*theirs, *ours}
        changes = (
            self._change(key, is_accepted=key not in refused, is_theirs=key in theirs) for key in self._found
        )
        marks = {mark for key, each in self._found.items() if key not in settled for mark in marks_of(each)}
        overruled: set[str] = set()
        for key, each in self._found.items():
            if key in settled - theirs and each.conflicts:
                overruled |= overruling_marks(each, each.conflicts)
            if key in refused and (change := self._change(key)):
                overruled |= overruling_marks(each, change.differences)
        return Edit(tuple(filter(None, changes)), record=self._sides.lineage_change(marks, overruled))

    def _resolve(self, section: str) -> None:
        sides = self._sides
        base = sides.base[section] if sides.base else None
        found = list(
            resolutions(
                section, base, sides.ours[section], sides.theirs[section], sides.is_open, sides.was_overruled
            )
        )
        found = [self._sparing_comments(each) if each.dropped else each for each in found]
        if section == DECK:
            found = list(map(self._without_comments_at_hand, found))
            found = with_playable_rules(found, sides.our_outline.deck, sides.their_outline.deck)
        else:
            found = with_distinct_ids(with_distinct_texts(found, self.notes))
        self._found |= {
            key_of(each.ours): each for each in found if each.ours and (each.is_change or each.conflicts)
        }
        self._place_new(section, found)

    def _sparing_comments(self, found: Resolution) -> Resolution:
        """One that they have only set apart from its card, or have lost with all the others, was not deleted."""
        sides = self._sides
        spared = found.dropped if sides.have_lost_comments else sides.their_loose_comments
        return replace(found, dropped=tuple(each for each in found.dropped if each not in spared))

    def _without_comments_at_hand(self, found: Resolution) -> Resolution:
        """A key in braces has no line of its own, so a comment that it got from them stands loose."""
        loose = self._sides.our_outline.loose_comments if found.comments else []
        return replace(found, comments=tuple(each for each in found.comments if each not in loose))

    def _place_new(self, section: str, found: list[Resolution]) -> None:
        """A new card follows the one that it follows in their deck. One from their end goes to ours."""
        ours = [(each.ours, each) for each in found if each.ours]
        ids = {id for item, each in ours for id in (item.id, (each.values or {}).get("id", item.id))}
        our_ids = {each.theirs.id: item.id for item, each in ours if each.theirs and each.values}
        new = {
            each.theirs.id: each
            for each in found
            if each.theirs and not each.ours and (each.values or each.conflicts)
        }
        theirs = self._sides.theirs[section]
        last_shared = max((theirs[id].number for id in our_ids), default=-1)
        follows = ""
        for id, item in theirs.items():
            if id in new:
                ids.add(own_id := numbered(id, ids))
                place = None if item.number > last_shared else follows
                placed = replace(item, id=own_id, follows=place, source=item.portable_source)
                self._new[key_of(placed)], self._found[key_of(placed)] = placed, new[id]
                follows = own_id if new[id].values else follows
            follows = our_ids.get(id, follows)

    def _change(self, key: str, *, is_accepted: bool = True, is_theirs: bool = False) -> ItemChange | None:
        found = self._found[key]
        values = found.values if is_accepted else found.our_values
        if is_theirs:
            values = found.settled_as_theirs(values)
        comments = found.merged_comments if is_accepted and (found.comments or found.dropped) else None
        if values == found.our_values and comments is None:
            return None
        return ItemChange(self._before(key), None if values is None else self._after(key, values, comments))

    def _conflict(self, key: str) -> Conflict:
        found = self._found[key]
        values = found.settled_as_theirs(found.our_values)
        if found.conflicts == (WHOLE,) and found.theirs:
            values = found.theirs.values
        return Conflict(self._before(key), None if values is None else self._after(key, values))

    def _before(self, key: str) -> Item | None:
        ours = self._found[key].ours
        return self._sides.our_outline.items[ours.section][ours.id] if ours else None

    def _after(self, key: str, values: Values, comments: tuple[str, ...] | None = None) -> Item:
        """With its picture by name again: ours wherever we have the same one."""
        found, before = self._found[key], self._before(key)
        assert found.theirs
        values, picture, photo = dict(values), None, None
        if PICTURE in values:
            is_ours = (found.our_values or {}).get(PICTURE) == values[PICTURE]
            if known := before if is_ours else self._our_pictures.get(values[PICTURE]):
                values[PICTURE], picture = known.values[PICTURE], known.picture
            elif (picture := found.theirs.picture) and picture.kind != "emoji":
                values[PICTURE] = picture_value(picture)
                photo = NewPhoto(picture.path, picture.path.name, may_stay=False)
        item = replace(before, source="") if before else self._new[key]
        if comments is not None:
            item = replace(item, comments=comments)
        if "id" in values and not before:
            values["id"] = item.id
        item = replace(item, id=values.get("id", item.id), values=values, picture=picture, photo=photo)
        return replace(item, entry=as_entry(item, self._sides.our_outline.deck.fit))


def _overruled_note(change: ItemChange) -> Phrase:
    ours, theirs = both_sides(change)
    return Phrase("note.overruled", item=heading(change.before or change.item), ours=ours, theirs=theirs)
