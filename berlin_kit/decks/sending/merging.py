"""What was changed in another copy of a deck, as changes to ours: each to accept or refuse, and all one edit."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from berlin_kit.decks.deck import numbered, with_bases
from berlin_kit.decks.lookup import main_deck
from berlin_kit.decks.sending.lineage import LineageChange, lineage_of, place_of
from berlin_kit.decks.sending.sides import Sides, mark
from berlin_kit.decks.sending.standalone import as_version
from berlin_kit.decks.sending.three_way import WHOLE, Resolution, resolutions
from berlin_kit.decks.variants import load_rules
from berlin_kit.decks.writing.deck_file import Version
from berlin_kit.decks.writing.edit import Edit, ItemChange
from berlin_kit.decks.writing.outline import DECK, SECTIONS, Item, NewPhoto
from berlin_kit.decks.writing.showing import as_entry
from berlin_kit.decks.writing.values import PICTURE, TEXT, Values, picture_value, under
from berlin_kit.engine import PLAYERS
from berlin_kit.problems import Refused
from berlin_kit.processes import collector_paused
from berlin_kit.texts import Phrase, first_few


@dataclass(frozen=True)
class Conflict:
    """Both sides of one card or key. A side that has deleted it is None."""

    ours: Item | None
    theirs: Item | None  # as it would be in our deck

    @property
    def item(self) -> Item:
        return self.as_change.before or self.as_change.item

    @property
    def as_change(self) -> ItemChange:
        return ItemChange(self.ours, self.theirs)


class Merge:
    """Nothing has been written. A card is named by its section and its id, as `key_of` gives them."""

    def __init__(
        self, ours: Version, theirs: Version, base: Version | None, allow_paths: Sequence[Path]
    ) -> None:
        self._path, self._other = ours.reading.path, theirs.reading.path
        self._sides = sides = Sides(ours, theirs, base, allow_paths)
        self.notes: list[Phrase] = []
        self.has_base, self.was_merged_before = sides.base is not None, sides.is_merged
        self._pictures = {
            sides.ours[each.section][each.id].values[PICTURE]: each
            for section in (DECK, "tiles")
            for each in sides.our_outline.items[section].values()
            if each.picture
        }
        self._resolutions: dict[str, Resolution] = {}
        self._new: dict[str, Item] = {}  # their cards that we lack, with an id and a place in our deck
        for section in (DECK, *SECTIONS):
            base_items = sides.base[section] if sides.base else None
            found = list(
                resolutions(section, base_items, sides.ours[section], sides.theirs[section], sides.is_open)
            )
            self._remember(
                section, self._playable(found) if section == DECK else _distinct(found, self.notes)
            )
        self.changes = tuple(
            change for key in self._resolutions if (change := self._change(key, True, False))
        )
        self.conflicts = tuple(
            self._conflict(key) for key, each in self._resolutions.items() if each.conflicts
        )
        self._note_what_is_left(ours, theirs)

    def edit(
        self, refused: Collection[str] = (), theirs: Collection[str] = (), ours: Collection[str] = ()
    ) -> Edit:
        """With all changes but the `refused`. A conflict that is settled for neither side stays open, and ours."""
        refused, theirs, settled = set(refused), set(theirs), {*theirs, *ours}
        changes = (self._change(key, key not in refused, key in theirs) for key in self._resolutions)
        marks = {
            mark(item, name)
            for key, resolution in self._resolutions.items()
            if resolution.conflicts and key not in settled
            for item in filter(None, (resolution.ours, resolution.theirs))
            for name in (*resolution.conflicts, WHOLE)
        }
        sides, before = self._sides, lineage_of(self._path)
        after = sides.lineage.descending_from(sides.copy)
        still_open = {
            copy: each
            for copy, each in after.open_conflicts.items()
            if copy not in sides.their_lineage.ancestors
        }
        after = replace(
            after,
            open_conflicts=still_open | ({sides.copy.digest: tuple(sorted(marks))} if marks else {}),
            neighbours={
                **after.neighbours,
                **({place_of(self._other): sides.copy.digest} if sides.is_neighbour else {}),
            },
        )
        record = (
            LineageChange(self._path, before, after, [*sides.common, sides.copy]) if after != before else None
        )
        return Edit(tuple(filter(None, changes)), record=record)

    def _playable(self, found: list[Resolution]) -> list[Resolution]:
        """Their rules are in conflict with ours if no game can be played by both. A path means nothing here."""
        decks = self._sides.our_outline.deck, self._sides.their_outline.deck
        if not all(base.is_built_in for deck in decks for base in deck.bases):
            found = [each for each in found if _item_of(each).id != "extends"]
        rules = decks[0].rules_with_bases
        taken = [each for each in found if _item_of(each).id.startswith("rules.") and _is_change(each)]
        for name in (_item_of(each).id.removeprefix("rules.") for each in taken):
            rules.pop(name, None)
            rules |= {name: decks[1].rules[name]} if name in decks[1].rules else {}
        try:
            load_rules(None, {}, rules).for_players(PLAYERS[0])
        except Refused:
            return [_as_conflict(each) if each in taken else each for each in found]
        return found

    def _remember(self, section: str, found: list[Resolution]) -> None:
        ids = {each.ours.id for each in found if each.ours} | {
            (each.values or {}).get("id", "") for each in found if each.ours
        }
        our_ids = {
            each.theirs.id: each.ours.id for each in found if each.theirs and each.ours and each.values
        }
        order = {id: number for number, id in enumerate(self._sides.theirs[section])}
        last_shared = max((order[id] for id in our_ids), default=-1)
        new = {
            each.theirs.id: each
            for each in found
            if each.theirs and not each.ours and (each.values or each.conflicts)
        }
        self._resolutions |= {
            key_of(each.ours): each for each in found if each.ours and (_is_change(each) or each.conflicts)
        }
        follows = ""
        for id, item in self._sides.theirs[section].items():
            if id in new:
                ids.add(own_id := numbered(id, ids))
                is_at_end = order[id] > last_shared
                placed = replace(
                    item, id=own_id, follows=None if is_at_end else follows, source=item.portable_source
                )
                self._new[key_of(placed)], self._resolutions[key_of(placed)] = placed, new[id]
                follows = own_id if new[id].values else follows
            follows = our_ids.get(id, follows)

    def _change(self, key: str, is_accepted: bool, is_theirs: bool) -> ItemChange | None:
        resolution = self._resolutions[key]
        ours, theirs = resolution.ours, resolution.theirs
        values = resolution.values if is_accepted else _values_of(ours)
        if is_theirs and resolution.conflicts == (WHOLE,):
            values = theirs.values if theirs and not ours else None
        elif is_theirs and theirs and values is not None:
            values = _with_theirs(values, theirs, resolution.conflicts)
        before = ours and self._sides.our_outline.items[ours.section][ours.id]
        comments = resolution.comments if is_accepted else ()
        if values == _values_of(ours) and not comments:
            return None
        return ItemChange(before, None if values is None else self._item(key, before, values, comments))

    def _conflict(self, key: str) -> Conflict:
        resolution, change = self._resolutions[key], self._change(key, False, True)
        assert change
        if (
            resolution.conflicts == (WHOLE,) and resolution.ours and resolution.theirs
        ):  # they gave it another card's words
            return Conflict(change.before, self._item(key, change.before, resolution.theirs.values, ()))
        return Conflict(change.before, change.after)

    def _item(self, key: str, before: Item | None, values: Values, comments: tuple[str, ...]) -> Item:
        """With its picture by name again: ours wherever we have the same one."""
        ours, theirs = self._resolutions[key].ours, self._resolutions[key].theirs
        assert theirs
        values, picture, photo = dict(values), None, None
        if PICTURE in values:
            is_ours = before and ours and ours.values.get(PICTURE) == values[PICTURE]
            if known := before if is_ours else self._pictures.get(values[PICTURE]):
                values[PICTURE], picture = known.values[PICTURE], known.picture
            elif (picture := theirs.picture) and picture.kind != "emoji":
                values[PICTURE], photo = (
                    picture_value(picture),
                    NewPhoto(picture.path, picture.path.name, False),
                )
        item = replace(before, source="", comments=before.comments + comments) if before else self._new[key]
        if "id" in values and not before:
            values["id"] = item.id
        item = replace(item, id=values.get("id", item.id), values=values, picture=picture, photo=photo)
        return replace(item, entry=as_entry(item, self._sides.our_outline.deck.fit))

    def _note_what_is_left(self, ours: Version, theirs: Version) -> None:
        if not self.has_base:
            self.notes.append(Phrase("note.no-common-copy"))
        own, other = ([each.entries for each in with_bases(one.outline.deck.bases)] for one in (ours, theirs))
        is_path = any(not base.is_built_in for one in (ours, theirs) for base in one.outline.deck.bases)
        if is_path and [[each.text for each in cards] for cards in own] != [
            [each.text for each in cards] for cards in other
        ]:
            self.notes.append(Phrase("note.bases-differ"))
        layout, known = (
            theirs.outline.layout,
            {
                *(
                    each
                    for one in (ours.outline.layout.text, self._sides.base_text)
                    for each in _comment_like(one)
                )
            },
        )
        for section in SECTIONS:
            for item in theirs.outline.items[section].values():
                known.update(item.comments, _comment_like(item.gap) if key_of(item) in self._new else ())
        if left := [
            each
            for each in layout.comments(0, len(layout.text), layout.root)
            if each not in known and "$schema=" not in each
        ]:
            self.notes.append(Phrase("note.comments-left", comments=first_few(left, 10)))


def merge_of(
    ours: Version, other: str | Path, *, base: str | Path | None = None, allow_paths: Sequence[Path] = ()
) -> Merge:
    """`other` is a zip, a folder or a file. Raises `Refused` if either deck has errors."""
    if ours.errors:
        raise Refused(*ours.errors)
    with collector_paused():
        theirs = as_version(main_deck(other), allow_paths, ours.outline.language)
        named = as_version(main_deck(base), allow_paths, ours.outline.language) if base else None
        return Merge(ours, theirs, named, allow_paths)


def descends_from(other: str | Path, deck: Path) -> bool:
    """Whether the two go back to a common copy. It reads no card, and so is quick enough to ask of many decks."""
    return not set(lineage_of(main_deck(other)).ancestors).isdisjoint(lineage_of(deck).ancestors)


def key_of(item: Item) -> str:
    return f"{item.section}/{item.id}"


def _comment_like(text: str) -> Iterator[str]:
    """Every end of a line that could be a comment."""
    for line in text.splitlines():
        yield from (line[at:].rstrip() for at in range(len(line)) if line[at] == "#") if "#" in line else ()


def _item_of(resolution: Resolution) -> Item:
    item = resolution.ours or resolution.theirs
    assert item
    return item


def _values_of(item: Item | None) -> Values | None:
    return item.values if item else None


def _is_change(resolution: Resolution) -> bool:
    return resolution.values != _values_of(resolution.ours) or bool(resolution.comments)


def _as_conflict(resolution: Resolution) -> Resolution:
    ours, theirs = resolution.ours, resolution.theirs
    names = tuple(ItemChange(ours, theirs).differences) if ours and theirs else (WHOLE,)
    return Resolution(ours, theirs, _values_of(ours), names)


def _with_theirs(values: Values, theirs: Item, names: Sequence[str]) -> Values:
    taken = {name: theirs.values.get(name, "") for name in names}
    return {name: each for name, each in {**values, **taken}.items() if each}


def _distinct(found: list[Resolution], notes: list[Phrase]) -> list[Resolution]:
    """No deck may have one text twice. Their new card is then left out, and their rewording is a conflict."""
    having: dict[tuple[str, str], list[Resolution]] = defaultdict(list)
    for resolution in found:
        for text in under(TEXT, resolution.values or {}).items():
            having[text].append(resolution)
    result = []
    for resolution in found:
        texts, ours = under(TEXT, resolution.values or {}), resolution.ours
        is_reworded = not ours or texts != under(TEXT, ours.values)
        rivals = (
            under(TEXT, each.values or {})
            for text in texts.items()
            if is_reworded
            for each in having[text][:50]
            if each is not resolution and each.ours
        )
        if not any(
            all(texts.get(language, text) == text for language, text in rival.items()) for rival in rivals
        ):
            result.append(resolution)
        elif ours:
            result.append(Resolution(ours, resolution.theirs, ours.values, (WHOLE,)))
        else:
            notes.append(Phrase("note.has-text", text=_item_of(resolution).wording()))
    return result
