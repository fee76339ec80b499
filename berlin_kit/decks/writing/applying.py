"""Makes an edit's changes in a deck's text, which need not be the one that the edit was worked out for."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches

from berlin_kit.decks.deck import numbered
from berlin_kit.decks.from_yaml.builder import read_yaml
from berlin_kit.decks.writing.edit import Edit, ItemChange
from berlin_kit.decks.writing.key_comments import with_key_comments
from berlin_kit.decks.writing.matching import same_cards
from berlin_kit.decks.writing.outline import DECK, SECTIONS, Item, NewPhoto, Outline
from berlin_kit.decks.writing.values import (
    IMAGE,
    PICTURE,
    TEXT,
    VALUE,
    Values,
    card_data,
    card_values,
    key_data,
    under,
    unstated_id,
)
from berlin_kit.decks.writing.yaml_edits import data_of, edited
from berlin_kit.decks.writing.yaml_layout import YamlLayout
from berlin_kit.decks.writing.yaml_lists import ListedCard
from berlin_kit.decks.writing.yaml_text import Data
from berlin_kit.problems import Refused
from berlin_kit.texts import ENGLISH, Phrase, base_language


@dataclass(frozen=True)
class EditedText:
    text: str
    data: dict[str, Data]  # what it must say when it is read back
    notes: list[Phrase]  # on the changes that were not made, since someone else had changed the same thing


def applied(outline: Outline, edit: Edit, name_for: Callable[[NewPhoto], str]) -> EditedText:
    """Every card keeps its id. `name_for` gives a new photo its path in the deck."""
    work = _Work(outline, edit, name_for)
    text = edited(outline.layout, work.data, work.lists)
    for key, (reworded, added) in work.key_comments.items():
        text = with_key_comments(text, key, reworded, added)
    return EditedText(text, work.data, work.notes)


@dataclass(eq=False)
class _Card(ListedCard):
    id: str = ""  # empty for an entry that is blank
    values: Values = field(default_factory=dict)
    is_changed: bool = False


class _Work:
    def __init__(self, outline: Outline, edit: Edit, name_for: Callable[[NewPhoto], str]) -> None:
        data = data_of(outline.layout.root)
        assert isinstance(data, dict)
        self.data, self._name_for = data, name_for
        self.lists: dict[str, Sequence[ListedCard]] = {}
        self.key_comments: dict[
            str, tuple[list[tuple[str, str]], list[str]]
        ] = {}  # as `_rewordings` gives them
        self.notes: list[Phrase] = []
        self._language = outline.language
        by_section: dict[str, list[ItemChange]] = defaultdict(list)
        for change in edit.changes:
            by_section[change.item.section].append(change)
            if (change.item.section, change.item.id) == (DECK, "language"):
                self._language = base_language(
                    change.after.values.get(VALUE, ENGLISH) if change.after else ENGLISH
                )
        self._outline = outline.in_language(self._language)
        for change in by_section[DECK]:
            self._change_key(change)
        for section in SECTIONS:
            if by_section[section] or self._language != outline.language:  # an id follows the deck's language
                self._change_cards(section, by_section[section])

    def _values(self, now: Item | None, change: ItemChange) -> dict[str, str]:
        """What someone else has changed meanwhile stays as they have it."""
        values, after = dict(now.values if now else {}), change.after
        for name, (old, new) in change.differences.items():
            if name == PICTURE and after and after.photo and values.get(name) == old:
                new = IMAGE + self._name_for(after.photo)
            if values.get(name) not in (old, new):
                self._tell("note.changed-since", now or change.item)
            elif new is None:
                values.pop(name, None)
            else:
                values[name] = new
        return values

    def _tell(self, key: str, item: Item) -> None:
        self.notes.append(Phrase(key, text=item.wording(self._language)))

    def _change_key(self, change: ItemChange) -> None:
        id = change.item.id
        group, _, name = id.rpartition(".")
        values = self._values(self._outline.items[DECK].get(id), change)
        owner = self.data.get(group) if group else self.data
        owner = owner if isinstance(owner, dict) else {}
        if values:
            owner[name] = key_data(id, owner.get(name, ""), values, self._language)
            self._change_key_comments(self._outline.items[DECK].get(id), change)
        else:
            owner.pop(name, None)
        if group and (owner or self._outline.comments_in(group)):
            self.data[group] = owner
        elif group:
            self.data.pop(group, None)

    def _change_key_comments(self, now: Item | None, change: ItemChange) -> None:
        """A key that is taken away leaves its comments in the text, so one that comes back brings none twice."""
        before, after = (each.comments if each else () for each in (change.before, change.after))
        dropped = [each for each in before if each not in after]
        added = [each for each in after if each not in before]
        if added:
            had = now.comments if now else self._outline.loose_comments
            added = [each for each in added if each not in had]
        if dropped or added:
            self.key_comments[change.item.id] = _rewordings(dropped, added)

    def _change_cards(self, section: str, changes: list[ItemChange]) -> None:
        items, listed = self._outline.items[section], self.data.get(section)
        cards = [
            _Card(each, at, stays=True) for at, each in enumerate(listed if isinstance(listed, list) else [])
        ]
        for item in items.values():
            cards[item.number].id, cards[item.number].values = item.id, item.values
        meant = {change.before.id: change.before for change in changes if change.before}
        found = {id: id for id in meant if id in items and items[id].values == meant[id].values}
        found |= same_cards(*({id: each[id] for id in each if id not in found} for each in (meant, items)))
        gone: set[_Card] = set()
        arriving: list[tuple[Item, _Card]] = []
        for change in changes:
            if not change.before:
                continue
            if change.before.id not in found:
                if change.after:
                    self._tell("note.gone-since", change.before)
                continue
            card = cards[(now := items[found[change.before.id]]).number]
            if change.after:
                self._change_card(card, now, change)
            if change.after and change.moves:
                card.stays, card.gap = False, change.after.gap
                arriving.append((change.after, card))
            elif not change.after and _without_id(now.values) != _without_id(change.before.values):
                self._tell("note.changed-since", now)
            elif not change.after:
                gone.add(card)
        cards = [card for card in cards if card not in gone]
        arriving += self._new_cards([each for each in changes if not each.before], cards)
        cards = _arranged([card for card in cards if card.stays], arriving)
        _keep_ids(section, cards, self._language)
        for card in cards:
            if card.is_changed:
                _write(section, card, self._language)
        if cards or isinstance(listed, list):
            self.data[section], self.lists[section] = [card.data for card in cards], cards

    def _change_card(self, card: _Card, now: Item, change: ItemChange) -> None:
        before, after = change.before, change.after
        assert before and after
        card.values, card.is_changed = self._values(now, change), True
        card.id = card.values.get("id") or (after.id if now.id == before.id else now.id)
        if after.source and now.source == before.source != after.source:
            card.source = after.source
        else:
            had = Counter(now.comments) | Counter(before.comments)
            card.comments = list((Counter(after.comments) - had).elements())
            if not after.source:  # with one, a comment that it lacks may only have left the card's lines
                dropped = (Counter(before.comments) - Counter(after.comments)) & Counter(now.comments)
                card.reworded, card.comments = _rewordings(list(dropped.elements()), card.comments)

    def _new_cards(self, changes: list[ItemChange], cards: list[_Card]) -> Iterator[tuple[Item, _Card]]:
        ids, known = {card.id for card in cards}, {_identity(card.values) for card in cards}
        for change in changes:
            item, values = change.item, self._values(None, change)
            if _identity(values) in known:
                self._tell("note.has-text", item)
                continue
            ids.add(id := numbered(item.id, ids))
            values |= {"id": id} if "id" in values else {}
            yield item, _Card("", None, False, item.source, item.comments, item.gap, (), id, values, True)


def _rewordings(dropped: list[str], added: Sequence[str]) -> tuple[list[tuple[str, str]], list[str]]:
    """Each comment that goes, with the new one that is most like it or with none. Then the other new ones."""
    pairs, others = [], list(added)
    for old in dropped:
        likest = get_close_matches(old, others, n=1, cutoff=0)
        pairs.append((old, others.pop(others.index(likest[0])) if likest else ""))
    return pairs, others


def _identity(values: Values) -> frozenset[tuple[str, str]]:
    """What a deck cannot have twice."""
    return frozenset((under(TEXT, values) or _without_id(values)).items())


def _without_id(values: Values) -> Values:
    return {name: each for name, each in values.items() if name != "id"}


def _arranged(staying: list[_Card], arriving: list[tuple[Item, _Card]]) -> list[_Card]:
    """A card whose neighbour is gone takes its old number."""
    arriving.sort(key=lambda each: each[0].number)
    placed: dict[str, _Card | None] = {card.id: card for card in staying} | {"": None}
    followers: dict[_Card | None, list[_Card]] = defaultdict(list)
    last: list[_Card] = []
    for item, card in arriving:
        if item.follows is None:
            last.append(card)
        elif item.follows in placed:
            followers[placed[item.follows]].append(card)
        else:
            at = min(item.number, len(staying))
            followers[staying[at - 1] if at else None].append(card)
        placed[item.id] = card
    cards, waiting = [], [*followers[None], *staying, *last][::-1]
    while waiting:
        cards.append(card := waiting.pop())
        waiting += reversed(followers.get(card, ()))
    return cards


def _keep_ids(section: str, cards: list[_Card], language: str) -> None:
    """Writes an id down wherever the reader would now make another."""
    stems = {card: unstated_id(section, card.values, language) for card in cards if card.id}
    is_settled = False
    while not is_settled:
        is_settled, counts = True, Counter[str]()
        taken = {card.values["id"] for card in cards if "id" in card.values}
        for card, stem in stems.items():
            if "id" in card.values:
                continue
            count = counts[stem] + 1
            while (made := stem if count == 1 else f"{stem}-{count}") in taken:
                count += 1
            if made == card.id:
                counts[stem] = count
            else:
                card.values, card.is_changed, is_settled = {**card.values, "id": card.id}, True, False
            taken.add(card.id)


def _write(section: str, card: _Card, language: str) -> None:
    """Gives the card the data that says its values, and a source that says the same, if it has one."""
    source, card.source = card.source, ""
    with suppress(Refused):  # such as for an alias, whose anchor is not among the card's lines
        if source and not (tree := read_yaml(text := f"cards:\n{source}", "", with_spans=True)).problems:
            card.data = data_of(tree.node("cards", 0))
            if card_values(section, card.data, language) != card.values:
                card.data = card_data(section, card.data, card.values, language)
                text = edited(YamlLayout(text, tree.root), {"cards": [card.data]}, {})
            card.source = text.partition("\n")[2]
            return
    card.data = card_data(section, card.data, card.values, language)
