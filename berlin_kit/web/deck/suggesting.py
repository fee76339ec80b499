"""Built-in pictures for tiles that have none: a few to choose from, and those that are safe to give unseen."""

from collections.abc import Iterator
from functools import cache, lru_cache

from berlin_kit.artwork import Picture
from berlin_kit.decks import Deck, DeckEntry, Tile
from berlin_kit.decks.importing.additions import Doubt
from berlin_kit.decks.picture_search import FoundPicture, agreed_pictures, bare_noun, fits, search_pictures
from berlin_kit.texts import ENGLISH, Words, languages

_Texts = tuple[tuple[str, str], ...]  # a label in each of its languages, with that language
_SHOWN = 3
_LONGEST_WORD = 80


def suggestions(entry: DeckEntry, language: str) -> list[FoundPicture]:
    """The likely ones first. A tile's translations help where its label finds none."""
    texts = _texts(entry, language)
    others = next(filter(None, (Doubt(entry.id, word, code).suggestions() for word, code in texts)), [])
    return list({each.character: each for each in (*_likely(texts), *others)}.values())[:_SHOWN]


def likely_pictures(deck: Deck, language: str) -> Iterator[tuple[str, Picture]]:
    """With their tiles' ids. No two tiles get the same."""
    used = {tile.picture.digest for tile in deck.tiles if tile.picture}
    for tile in deck.tiles:
        found = (each.picture for each in _likely(_texts(tile, language)))
        if best := next((each for each in found if each.digest not in used), None):
            used.add(best.digest)
            yield tile.id, best


def _texts(entry: DeckEntry, language: str) -> _Texts:
    if not isinstance(entry, Tile) or entry.picture or not entry.label:
        return ()
    texts = ((word[:_LONGEST_WORD], code) for code, word in entry.label.by_language.items())
    return tuple(sorted(texts, key=lambda each: each[1] != language))


@lru_cache(maxsize=4096)
def _likely(texts: _Texts) -> tuple[FoundPicture, ...]:
    """Each is sure, or else shows a kind of the thing and fits all of its translations."""
    searched = [each for each in texts if each[1] in languages()] or texts
    found = [{each.character: each for each in search_pictures(*text)} for text in searched]
    agreed = list(agreed_pictures(texts))
    sure = {key: each for by_word in found[::-1] for key, each in by_word.items() if each.picture in agreed}
    kinds = {
        key: each
        for key, each in (found[0] if found else {}).items()
        if all(key in by_word for by_word in found)
        and all(fits(*text, each.picture) for text in searched)
        and any(_is_kind(by_word[key].name, *text) for by_word, text in zip(found, searched, strict=True))
    }
    named = {bare_noun(*text) for text in searched if text[1] in languages()}
    return tuple(
        each
        for key, each in (sure | kinds).items()
        if key not in _festive() or bare_noun(each.name, ENGLISH) in named
    )


def _is_kind(name: str, word: str, language: str) -> bool:
    """A palm tree is a tree, but table tennis is no table, and a house with a garden is no garden."""
    words = Words(language if language in languages() else ENGLISH)
    name, word = bare_noun(name, words.language), bare_noun(word, words.language)
    forms = {word, *(word.removesuffix(each) for each in words.synonyms("search.plurals"))} - {""}
    if words("search.head") == "first":
        return any(f"{name} ".startswith(f"{each} ") for each in forms)
    return name in forms or name.partition(" ")[2] in forms


@cache
def _festive() -> frozenset[str]:
    """Whoever means a Christmas tree says so."""
    return frozenset(each.character for each in search_pictures("celebration", ENGLISH))
