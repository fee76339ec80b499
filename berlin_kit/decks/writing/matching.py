"""Which card of one copy of a list is which card of another. Each result maps the first's ids to the second's."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping

from berlin_kit.decks.writing.outline import Item
from berlin_kit.decks.writing.values import CROP_KEYS, IMAGE, PICTURE, TEXT, under
from berlin_kit.texts import bare_words, languages, small_words

Cards = Mapping[str, Item]
_LEAST_SHARED = 0.5  # of the groups of three letters in two wordings
_FEWEST_KEPT = 4  # words, where one other was changed
_MOST_COMPARED = 30  # for each such group, so that time stays in proportion


def same_cards(one: Cards, other: Cards, *, are_related: bool = True) -> dict[str, str]:
    """By an id that is written down, then by the same text, and then by an id that was made from the text.

    A tile without a label is known by its picture first. Its id is often a counter, which two people may both have
    been given, and so counts only where one list comes from the other.
    """
    pairs = {id: id for id, item in one.items() if id in other and item.values == other[id].values}
    _pair_by(_unlabelled_sight, one, other, pairs)
    if are_related:
        _pair_by(_unlabelled_picture, one, other, pairs)
    for id in (one.keys() - pairs.keys()) & (other.keys() - pairs.values()):
        both = {**one[id].values, **other[id].values}
        if "id" in both and (are_related or under(TEXT, both)):
            pairs[id] = id
    for keys in _all_texts, _each_text, _own_id:
        _pair_by(keys, one, other, pairs)
    return {id: to for id, to in pairs.items() if are_related or not _are_two_photos(one[id], other[to])}


def later_cards(earlier: Cards, later: Cards) -> dict[str, str]:
    """For a list that was made from the other: also by their pictures, and by a wording that is much the same."""
    pairs = same_cards(earlier, later)
    _pair_by(lambda item: filter(None, [item.values.get(PICTURE)]), earlier, later, pairs, are_alike=True)
    old, new = _unpaired(earlier, later, pairs)
    letters = {item.id: _letter_groups(item) for item in new}
    having: dict[str, list[str]] = defaultdict(list)
    for id, groups in letters.items():
        for group in groups:
            having[group].append(id)
    in_place, scored = replaced_cards(earlier, later, pairs), []
    for item in old:
        own = _letter_groups(item)
        near = {id for group in own if len(having[group]) <= _MOST_COMPARED for id in having[group]}
        for id in near | {in_place.get(item.id, "")} - {""}:
            shared = 2 * len(own & letters[id]) / (len(own) + len(letters[id]) or 1)
            is_retouched = in_place.get(item.id) == id and _differ_by_one_word(item, later[id])
            if (
                (shared >= _LEAST_SHARED or is_retouched)
                and _may_be_one(item, later[id])
                and _numbers(item) == _numbers(later[id])
            ):
                scored.append((-shared, in_place.get(item.id) != id, item.id, id))
    taken = set(pairs.values())
    for *_, before, after in sorted(scored):
        if before not in pairs and after not in taken:
            pairs[before] = after
            taken.add(after)
    return pairs


def replaced_cards(earlier: Cards, later: Cards, pairs: Mapping[str, str]) -> dict[str, str]:
    """Of the cards without a partner, those that stand in each other's place. They may have nothing in common."""
    old, new = _runs(earlier, pairs), _runs(later, {id: id for id in pairs.values()})
    return {
        before.id: after.id
        for start, run in old.items()
        for before, after in zip(run, new.get(start, ()), strict=False)
        if _may_be_one(before, after)
    }


def _runs(cards: Cards, names: Mapping[str, str]) -> dict[str, list[Item]]:
    """The cards that have no name, by the name of the nearest one above them that has."""
    runs: dict[str, list[Item]] = defaultdict(list)
    start = ""
    for id, item in cards.items():
        if id in names:
            start = names[id]
        else:
            runs[start].append(item)
    return runs


def _pair_by(
    keys: Callable[[Item], Iterable[Hashable]],
    one: Cards,
    other: Cards,
    pairs: dict[str, str],
    *,
    are_alike: bool = False,
) -> None:
    old, new = _unpaired(one, other, pairs)
    waiting: dict[Hashable, list[Item]] = defaultdict(list)
    for item in reversed(new):
        for key in keys(item):
            waiting[key].append(item)
    taken: set[str] = set()
    for item in old:
        for found in (waiting[key] for key in keys(item)):
            while found and found[-1].id in taken:
                found.pop()
            if found and (not are_alike or _may_be_one(item, found[-1])):
                taken.add(pairs.setdefault(item.id, found[-1].id))
                break


def _unpaired(one: Cards, other: Cards, pairs: Mapping[str, str]) -> tuple[list[Item], list[Item]]:
    taken = set(pairs.values())
    return [each for id, each in one.items() if id not in pairs], [
        each for id, each in other.items() if id not in taken
    ]


def _may_be_one(one: Item, other: Item) -> bool:
    """Two ids that are written down, and differ, say that they are two cards."""
    return "id" not in one.values or "id" not in other.values


def _are_two_photos(one: Item, other: Item) -> bool:
    """Two cameras may give their files one name, and so their tiles one id."""
    mine, theirs = (each.values.get(PICTURE, "") for each in (one, other))
    have_photos = mine.startswith(IMAGE) and theirs.startswith(IMAGE)
    return have_photos and mine != theirs and not set(_each_text(one)) & set(_each_text(other))


def _all_texts(item: Item) -> list[Hashable]:
    texts = frozenset(under(TEXT, item.values).items())
    return [texts] if texts else []


def _each_text(item: Item) -> list[Hashable]:
    return list(under(TEXT, item.values).items())


def _own_id(item: Item) -> list[Hashable]:
    return [item.id] if under(TEXT, item.values) else []


def _unlabelled_picture(item: Item) -> list[Hashable]:
    return [item.values[PICTURE]] if PICTURE in item.values and not under(TEXT, item.values) else []


def _unlabelled_sight(item: Item) -> list[Hashable]:
    return [(each, *map(item.values.get, CROP_KEYS)) for each in _unlabelled_picture(item)]


def _letter_groups(item: Item) -> set[str]:
    words = [word for text in under(TEXT, item.values).values() for word in bare_words(text).split()]
    large = set(words).difference(*map(small_words, languages()))
    telling = [f" {word} " for word in words if word in large] or [f" {' '.join(words)} "]
    return {word[at : at + 3] for word in telling for at in range(len(word) - 2)}


def _differ_by_one_word(one: Item, other: Item) -> bool:
    """In sentences, where one word is a small part."""
    old, new = (" ".join(map(bare_words, under(TEXT, each.values).values())).split() for each in (one, other))
    kept = (Counter(old) & Counter(new)).total()
    return kept >= _FEWEST_KEPT and max(len(old), len(new)) - kept <= 1


def _numbers(item: Item) -> set[str]:
    """ "Room 12" is no other wording of "Room 13"."""
    return set(re.findall(r"\d+", " ".join(under(TEXT, item.values).values())))
