"""Several decks put together: their cards, each once, and their rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from berlin_kit.decks.deck import Deck, DeckEntry, Theme, Tile, numbered, with_bases
from berlin_kit.decks.picture_search import bare_noun
from berlin_kit.decks.tags import NOT_FOR_EVERYONE
from berlin_kit.texts import Phrase, first_few

TileOrTheme = TypeVar("TileOrTheme", Tile, Theme)
_MOST_COMPARED = 50  # of one text, so that a hostile deck costs no more than its length


class KnownCards:
    """Tells whether a card is one of some others. Its id says nothing about that."""

    def __init__(self, language: str, entries: Iterable[DeckEntry] = ()) -> None:
        self._language = language
        self._by_key: dict[object, list[DeckEntry]] = defaultdict(list)
        self.add(entries)

    def add(self, entries: Iterable[DeckEntry]) -> None:
        for entry in entries:
            for key in self._keys(entry):
                self._by_key[key].append(entry)

    def has(self, entry: DeckEntry) -> bool:
        alike = (each for key in self._keys(entry) for each in self._by_key.get(key, [])[:_MOST_COMPARED])
        return any(self._are_same(entry, each) for each in alike)

    def _keys(self, entry: DeckEntry) -> set[object]:
        if entry.text:
            return {(type(entry), text.lower()) for text in entry.text.by_language.values()}
        return {(entry.picture.digest, entry.crop)} if isinstance(entry, Tile) and entry.picture else set()

    def _are_same(self, one: DeckEntry, other: DeckEntry) -> bool:
        if not one.text or not other.text:
            return True  # the same part of the same picture
        # Capitals may be all that tells two things apart, but not two questions, nor two of one picture.
        is_one_thing = isinstance(one, Theme) or (bool(_digest(one)) and _digest(one) == _digest(other))
        fold = str.lower if is_one_thing else str
        shared = one.text.by_language.keys() & other.text.by_language.keys()
        is_told_apart = one.text.differs_from(other.text, fold)
        if fold(one.shown(self._language)) == fold(other.shown(self._language)):
            return is_one_thing or not (is_told_apart and self._language in shared)
        return bool(shared) and not is_told_apart


def _digest(entry: DeckEntry) -> str:
    return entry.picture.digest if isinstance(entry, Tile) and entry.picture else ""


def combined(
    sources: Sequence[tuple[Deck, Sequence[TileOrTheme]]], language: str, notes: list[Phrase], note: str
) -> list[TileOrTheme]:
    """Of a card that several decks have, the first deck's stays. Different cards that share an id get numbers."""
    kept: list[TileOrTheme] = list(sources[0][1]) if sources else []
    if len(sources) < 2:
        return kept
    known = KnownCards(language, kept)
    for deck, entries in sources[1:]:
        ids, shared = {entry.id for entry in kept}, []
        in_use = ids | {entry.id for entry in entries}
        for entry in entries:
            if known.has(entry):
                shared.append(entry.shown(language))
            else:
                kept.append(replace(entry, id=numbered(entry.id, in_use)) if entry.id in ids else entry)
                in_use.add(kept[-1].id)
        known.add(entries)
        if shared and not deck.bases:  # an expansion has been warned of them
            notes.append(Phrase(note, file=deck.about.file, count=len(shared), examples=first_few(shared)))
    return kept


def combined_rules(decks: Sequence[Deck], notes: list[Phrase]) -> dict[str, object]:
    """Option by option. An expansion outranks its bases, and otherwise the first deck wins."""
    bases = {base.path for deck in decks for base in with_bases(deck.bases)}
    rules: dict[str, object] = {}
    given_by: dict[str, Deck] = {}
    for deck in (each for each in decks if each.path not in bases):
        for option, value in deck.rules_with_bases.items():
            first = given_by.setdefault(option, deck)
            if rules.setdefault(option, value) != value:
                facts = {"option": option, "kept": rules[option], "value": value}
                notes.append(
                    Phrase("note.rules-differ", first=first.about.file, file=deck.about.file, **facts)
                )
    return rules


def in_top_up_order(
    spare: Sequence[TileOrTheme], own: Sequence[TileOrTheme], language: str
) -> tuple[TileOrTheme, ...]:
    """One of each tag in turn, without what the decks have already. What is not for every table comes last."""
    taken, ids = {each for entry in own for each in _likenesses(entry, language)}, {entry.id for entry in own}
    turns: Counter[str] = Counter()
    ranked = []
    for entry in spare:
        if taken.isdisjoint(likenesses := _likenesses(entry, language)):
            taken |= likenesses
            ids.add(id := numbered(entry.id, ids))
            turns[tag := "".join(entry.tags[:1])] += 1
            ranked.append(((bool(set(entry.tags) & NOT_FOR_EVERYONE), turns[tag]), replace(entry, id=id)))
    return tuple(entry for _, entry in sorted(ranked, key=lambda each: each[0]))


def _likenesses(entry: DeckEntry, language: str) -> set[str]:
    """A borrowed card should not even resemble one that is there."""
    texts = entry.text.by_language if entry.text else {}
    return {
        f"text {entry.shown(language).casefold()}",
        *(f"{spoken} {noun}" for spoken, text in texts.items() if (noun := bare_noun(text, spoken))),
        *filter(None, [_digest(entry)]),
    }
