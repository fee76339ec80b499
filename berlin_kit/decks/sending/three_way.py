"""Decides, card by card and value by value, what two copies of a deck come to. It reads and writes nothing."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from berlin_kit.decks.writing.matching import Cards, later_cards, replaced_cards, same_cards
from berlin_kit.decks.writing.outline import DECK, Item
from berlin_kit.decks.writing.values import CROP_KEYS, PICTURE, TEXT, Values, under

WHOLE = ""  # in place of a value's name, for a conflict about whether the card stays
IsOpen = Callable[[Item, str], bool]  # whether an earlier merge has left that value of that item in conflict


@dataclass(frozen=True)
class Resolution:
    ours: Item | None
    theirs: Item | None
    values: Values | None  # with all of their changes that are in no conflict. None: it is not in the deck
    conflicts: tuple[str, ...] = ()
    comments: tuple[str, ...] = ()  # those that they have added
    dropped: tuple[str, ...] = ()  # the comments that they have deleted or reworded, and that we still have

    @property
    def item(self) -> Item:
        item = self.ours or self.theirs
        assert item
        return item

    @property
    def our_values(self) -> Values | None:
        return self.ours.values if self.ours else None

    @property
    def is_change(self) -> bool:
        return self.values != self.our_values or bool(self.comments or self.dropped)

    @property
    def merged_comments(self) -> tuple[str, ...]:
        kept = Counter(self.item.comments) - Counter(self.dropped)
        return (*kept.elements(), *self.comments)

    def settled_as_theirs(self, values: Values | None) -> Values | None:
        if self.conflicts == (WHOLE,):
            return None if self.ours else self.item.values
        if values is None or self.theirs is None:
            return values
        taken = {name: self.theirs.values.get(name, "") for name in self.conflicts}
        return {name: each for name, each in {**values, **taken}.items() if each}


def resolutions(
    section: str, base: Cards | None, ours: Cards, theirs: Cards, is_open: IsOpen, was_overruled: IsOpen
) -> Iterator[Resolution]:
    """For our items in their order, and then for those that only they have."""
    earlier = base or {}
    doubtful: set[str] = set()
    if section == DECK:
        to_ours, to_theirs = ({id: id for id in earlier if id in side} for side in (ours, theirs))
    else:
        (to_ours, to_theirs), doubtful = _descendants(earlier, ours, theirs, is_open, was_overruled)
    base_of_ours, base_of_theirs = (
        {new: earlier[id] for id, new in each.items()} for each in (to_ours, to_theirs)
    )
    our_new = {id: each for id, each in ours.items() if id not in base_of_ours}
    their_new = {id: each for id, each in theirs.items() if id not in base_of_theirs}
    partners = (
        {id: id for id in our_new if id in their_new}
        if section == DECK
        else same_cards(our_new, their_new, are_related=False)
    )
    partners |= {id: to_theirs[old.id] for id, old in base_of_ours.items() if old.id in to_theirs}
    for id, item in ours.items():
        if id in partners:
            is_disputed_in = (lambda *_: True) if id in doubtful else is_open
            yield _of_both(
                base_of_ours.get(id), item, theirs[partners[id]], is_disputed_in, has_base=base is not None
            )
        else:
            old = base_of_ours.get(id)
            is_disputed = _is_disputed(old, item, is_open)
            yield Resolution(
                item, None, None if old and not is_disputed else item.values, (WHOLE,) * is_disputed
            )
    partnered = set(partners.values())
    for id, item in theirs.items():
        if id not in partnered:
            old = base_of_theirs.get(id)
            is_disputed = _is_disputed(old, item, is_open)
            yield Resolution(None, item, None if old or is_disputed else item.values, (WHOLE,) * is_disputed)


def _descendants(
    base: Cards, ours: Cards, theirs: Cards, is_open: IsOpen, was_overruled: IsOpen
) -> tuple[list[dict[str, str]], set[str]]:
    """A card with quite other words in an old one's place is a new card.

    Only where the other side has reworded the old one too, or has commented on it, are they one card in conflict.
    The set has our ids of the latter.
    """
    sides, commented = (ours, theirs), set()
    sure = [later_cards(base, side) for side in sides]
    likely = [pairs | replaced_cards(base, side, pairs) for side, pairs in zip(sides, sure, strict=True)]
    for id in likely[0].keys() & likely[1].keys() - (sure[0].keys() & sure[1].keys()):
        old, one, other = base[id], ours[likely[0][id]], theirs[likely[1][id]]
        wordings = [TEXT + each for each in under(TEXT, old.values)]
        if wordings and all(
            is_open(old, name)
            or was_overruled(old, name)
            or old.values[name] not in (one.values.get(name), other.values.get(name))
            for name in wordings
        ):
            sure[0][id], sure[1][id] = one.id, other.id
        elif any(
            id in pairs and _new_comments(each, old) for pairs, each in zip(sure, (one, other), strict=True)
        ):
            sure[0][id], sure[1][id] = one.id, other.id
            commented.add(one.id)
    return sure, commented


def _is_disputed(base: Item | None, item: Item, is_open: IsOpen) -> bool:
    """Whether something would be lost with an item that the other side lacks."""
    if is_open(item, WHOLE) or (base and is_open(base, WHOLE)):
        return True
    return base is not None and (_said(item) != _said(base) or bool(_new_comments(item, base)))


def _of_both(base: Item | None, ours: Item, theirs: Item, is_open: IsOpen, *, has_base: bool) -> Resolution:
    values, conflicts, earlier = dict(ours.values), [], _said(base) if base else {}
    for name in {**_said(ours), **_said(theirs)}:
        old, mine, other = earlier.get(name), ours.values.get(name), theirs.values.get(name)
        if mine == other:
            continue
        if is_open(ours, name) or is_open(theirs, name) or (not has_base and other is not None):
            conflicts.append(name)
        elif mine == old and other is None:
            del values[name]
        elif mine == old and other is not None:
            values[name] = other
        elif other != old:
            conflicts.append(name)
    if base and (crops := _crops_of_another_picture(base.values, ours.values, theirs.values)):
        conflicts += [name for name in (PICTURE, *crops) if name not in conflicts]
        values = {name: each for name, each in values.items() if name not in conflicts}
        values |= {name: each for name, each in ours.values.items() if name in conflicts}
    # An id that is only made from the text changes with it, and ours stays, so that its playtests still count.
    is_only_numbered = re.fullmatch(
        rf"{re.escape(ours.id)}-\d+", theirs.id
    )  # since it was taken in their deck
    if base and "id" in theirs.values and theirs.id not in (base.id, ours.id) and not is_only_numbered:
        if "id" in ours.values and ours.id != base.id:
            conflicts.append("id")
        else:
            values["id"] = theirs.id
    elif "id" in theirs.values and theirs.id != ours.id and is_open(ours, "id"):
        conflicts.append("id")
    added = _new_comments(theirs, ours, *filter(None, [base]))
    dropped = Counter(_new_comments(ours, theirs)) & Counter(_new_comments(base, theirs) if base else ())
    return Resolution(ours, theirs, values, tuple(conflicts), added, tuple(dropped.elements()))


def _crops_of_another_picture(base: Values, ours: Values, theirs: Values) -> list[str]:
    """Where one side has cropped a photo that the other has replaced: the keys of the crop that differ."""
    differing = [name for name in CROP_KEYS if ours.get(name) != theirs.get(name)]
    for one, other in (ours, theirs), (theirs, ours):
        is_replaced = other.get(PICTURE) not in (base.get(PICTURE), one.get(PICTURE))
        if is_replaced and any(one.get(name) != base.get(name) for name in differing):
            return differing
    return []


def _said(item: Item) -> Mapping[str, str]:
    return {name: each for name, each in item.values.items() if name != "id"}


def _new_comments(item: Item, *others: Item) -> tuple[str, ...]:
    new = Counter(item.comments)
    for other in others:
        new &= Counter(item.comments) - Counter(other.comments)
    return tuple(new.elements())
