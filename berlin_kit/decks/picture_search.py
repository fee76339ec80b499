"""Finds built-in pictures for a word: by their names, by the built-in decks' labels, and by Unicode's keywords."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from berlin_kit.artwork import Picture, emoji_as_typed, emoji_names, find_emoji, plain_name, preferring
from berlin_kit.problems import near
from berlin_kit.resources import CONTENT
from berlin_kit.texts import ENGLISH, Words, folded, languages, small_words

_SAMPLE = 30
_MOST_SHARING = 4  # a keyword of more pictures than this names a kind of thing, such as music or fruit
# Flags, signs, smileys, coloured shapes, hearts and books have many keywords, and are seldom the thing itself.
_SELDOM_MEANT = re.compile(
    "[\U0001f1e6-\U0001f1ff\U0001f600-\U0001f644\U0001f500-\U0001f524\U0001f550-\U0001f567\u2648-\u2653"
    "\U0001f7e0-\U0001f7eb\U0001f534-\U0001f53b\U0001f499-\U0001f49c\U0001f9e1\U0001fa75-\U0001fa77\U0001f4d7-\U0001f4d9]"
)


class Match(IntEnum):
    """How a word fits a picture, the best first."""

    NAME = 0
    LABEL = 1  # of a tile in a built-in deck
    OTHER_NUMBER = 2  # the name or the label, but for a plural
    KEYWORD_IN_NAME = 3  # and the name is a kind of it
    KEYWORD = 4
    ALL_WORDS = 5  # in any order, among its name and its keywords
    PART = 6  # the start of a word, or a part of a compound


class _Rank(NamedTuple):
    """The least is the best. Among equal matches, a thing comes before a sign, and so on down the fields."""

    is_part: bool
    is_foreign: bool
    match: Match
    is_seldom_meant: bool
    is_other_form: bool  # than the word as it was typed
    is_not_in_name: bool  # at its start or its end
    is_unlabelled: bool
    breadth: float  # how much else the picture is


@dataclass(frozen=True)
class FoundPicture:
    character: str  # what names it after `emoji:`
    name: str  # in the language that was asked for
    picture: Picture
    is_sure: bool = False  # so plainly what was meant that nobody need choose


@dataclass(frozen=True)
class _Described:
    """A picture in one language. Each text is a tuple of folded words."""

    character: str
    names: tuple[tuple[str, ...], ...]
    labels: tuple[tuple[str, ...], ...]
    keywords: tuple[tuple[str, ...], ...]


def search_pictures(typed: str, language: str) -> list[FoundPicture]:
    """The likeliest first, and those that match in `language` before the others. With nothing typed, all."""
    if not typed.strip():
        return [_found(each, language) for each in sorted(_index(ENGLISH), key=lambda each: ord(each[0]))]
    if (
        not typed.isascii()
        and not any(map(str.isalpha, typed))
        and (picture := find_emoji(typed.strip(), language))
    ):
        return [_found(emoji_as_typed(picture), language, is_sure=True)]
    ranks: dict[str, _Rank] = {}
    for order, spoken in enumerate(preferring(language)):
        words = _without_article(_words(typed), spoken)
        for described in _candidates(words, spoken):
            if (match := _match(words, described, spoken)) is not None:
                rank = _rank(words, described, match, is_foreign=order > 0)
                ranks[described.character] = min(rank, ranks.get(described.character, rank))
    ranked = sorted(ranks, key=ranks.__getitem__)
    is_sure = bool(ranked) and _is_sure([ranks[each] for each in ranked])
    is_sure = is_sure and _has_accents_of(typed, ranked[0], language)
    return [_found(each, language, is_sure=is_sure and each == ranked[0]) for each in ranked]


def sure_picture(typed: str, language: str) -> Picture | None:
    """The first that `search_pictures` finds, if it is sure. This is quick enough for thousands of words."""
    if not any(map(str.isalpha, typed)):
        return None if typed.isascii() else find_emoji(typed.strip(), language)
    words = _without_article(_words(typed[:80]), language)
    stem = _stem(max(words, key=len, default=""), language)
    ranks = {}
    for each in (*_titled(language).get("".join(words), ()), *_with_stem(language).get(stem, ())):
        described = _index(language)[each]
        if (match := _whole_match(words, described, language)) is not None:
            ranks[each] = _rank(words, described, match, is_foreign=False)
    ranked = sorted(ranks, key=ranks.__getitem__)
    is_sure = bool(words and ranked) and _is_sure([ranks[each] for each in ranked])
    return (
        find_emoji(ranked[0], language) if is_sure and _has_accents_of(typed, ranked[0], language) else None
    )


def _has_accents_of(typed: str, character: str, language: str) -> bool:
    """A papá is no papa, and a Küche no Kuchen. An accent may be left out, and a plural may gain one: Stühle."""
    accented = [each for each in re.findall(r"\w+", typed.lower()) if not each.isascii()]
    if not accented:
        return True
    names = (name for each, name in emoji_names(language) if each == character)
    texts = (*names, *_deck_labels(language).get(character, ()), _keywords()[language].get(character, ""))
    known = re.findall(r"\w+", " ".join(texts).lower())
    unknown = (word for word in accented if not any(each.startswith(word) for each in known))
    return not any(each.startswith(folded(word)) for word in unknown for each in known)


def agreed_pictures(texts: Sequence[tuple[str, str]]) -> Iterator[Picture]:
    """For a word in several languages: those that are sure in one, and that fit it in each that can be searched.

    "Banco" alone is the bank, but not if it is translated as "bench".
    """
    for word, language in texts:
        others = [each for each in texts if each[1] != language and each[1] in languages()]
        if (picture := sure_picture(word, language)) and all(fits(*each, picture) for each in others):
            yield picture


def fits(text: str, language: str, picture: Picture) -> bool:
    """Whether one of its words, but for the small ones, is among the picture's names and keywords.

    A part of a word will not do: a Speisekarte is no Karte.
    """
    described = _index(language).get(emoji_as_typed(picture))
    words = [each for each in _words(text[:80]) if each not in small_words(language)]
    if not described or not words:
        return True
    parts = (tuple(words), *((each,) for each in words))
    return any(_match(each, described, language) not in (None, Match.PART) for each in parts)


def language_of(
    texts: Sequence[str], *, rather_than: str | None = None, other_than: str | None = None
) -> str | None:
    """That in which these words or sentences plainly are, by the pictures that they find and by their small words.

    `rather_than` is the language that is expected, which one or two texts do not outweigh. They are known not to be
    in `other_than`.
    """
    sample, candidates = texts[:_SAMPLE], [each for each in languages() if each != other_than]
    fewest = max(3, 2 * _count_in(rather_than, sample)) if rather_than else 1
    if fewest > len(sample):  # which spares reading the other languages' names
        return None
    (rival, _), (most, best) = sorted((_count_in(each, sample), each) for each in candidates)[-2:]
    return best if most >= max(2 * rival, len(sample) / (5 if other_than else 3), fewest) else None


def _count_in(language: str, texts: Sequence[str]) -> int:
    """How many of the first texts look like that language."""
    if language not in languages():
        return 0
    own = small_words(language).difference(*(small_words(each) for each in languages() if each != language))
    return sum(
        1 for each in texts[:_SAMPLE] if own.intersection(_words(each)) or sure_picture(each, language)
    )


def signs_of(language: str, texts: Sequence[str]) -> int:
    """A finer measure, for comparing two columns. Keywords count too, which have many verbs and adjectives."""
    known = _vocabulary(language) if language in languages() else {}
    return _count_in(language, texts) + sum(
        any(word in known for word in _words(each) if len(word) > 2) for each in texts[:_SAMPLE]
    )


def near_names(typed: str, language: str) -> list[str]:
    """Up to three names that `emoji:` knows, for one that it does not."""
    names = {name: character for each in preferring(language)[::-1] for character, name in emoji_names(each)}
    found = [each.character for each in search_pictures(typed, language)[:3]]
    found += [names[name] for name in near(plain_name(typed), names, 6)]
    for word in sorted(plain_name(typed).split(), key=len, reverse=True)[:2]:
        found += [each.character for each in search_pictures(word, language)[:3]] if len(word) > 2 else []
    own = dict(reversed(emoji_names(language)))
    return list(dict.fromkeys(own.get(character, character) for character in found))[:3]


def _is_sure(ranks: list[_Rank]) -> bool:
    """A name or a label is. So is a thing's very keyword, if few share it and it is in no name but its own."""
    best, *rivals = ranks
    if best.is_part or best.is_foreign:
        return False
    if best.match != Match.KEYWORD_IN_NAME:
        return best.match <= Match.OTHER_NUMBER
    if best.is_seldom_meant or best.is_other_form or any(map(_is_named_after_it, rivals[:1])):
        return False
    things = (each for each in ranks if not (each.is_foreign or each.is_seldom_meant or each.is_other_form))
    return sum(each.match <= Match.KEYWORD for each in things) <= _MOST_SHARING


def _is_named_after_it(rank: _Rank) -> bool:
    """As a Christmas tree and a Weihnachtsbaum are after a tree."""
    is_doubtful = rank.is_seldom_meant or rank.is_other_form or rank.is_not_in_name
    is_named = rank.match == Match.KEYWORD_IN_NAME or (rank.match == Match.KEYWORD and not is_doubtful)
    return is_named and not rank.is_foreign


def _whole_match(words: tuple[str, ...], described: _Described, language: str) -> Match | None:
    if words in described.names:
        return Match.NAME
    if words in described.labels:
        return Match.LABEL
    stems, titles = _stems(words, language), described.names + described.labels
    if any(stems == _stems(title, language) or "".join(words) == "".join(title) for title in titles):
        return Match.OTHER_NUMBER
    if any(stems == _stems(keyword, language) for keyword in described.keywords):
        in_title = any(_is_head(stems, _stems(title, language), language) for title in titles)
        return Match.KEYWORD_IN_NAME if in_title else Match.KEYWORD
    return None


def _match(words: tuple[str, ...], described: _Described, language: str) -> Match | None:
    if (match := _whole_match(words, described, language)) is not None:
        return match
    known = {word for text in described.names + described.labels + described.keywords for word in text}
    if set(_stems(words, language)) <= set(_stems(tuple(known), language)):
        return Match.ALL_WORDS
    return (
        Match.PART if all(any(_is_part(word, each, language) for each in known) for word in words) else None
    )


def _is_head(words: tuple[str, ...], title: tuple[str, ...], language: str) -> bool:
    """Whether the title names a kind of that thing: a desert island is an island, but table tennis is no table."""
    if Words(language)("search.head") == "first":
        return title[: len(words)] == words
    return title[1:] == words


def _rank(words: tuple[str, ...], described: _Described, match: Match, *, is_foreign: bool) -> _Rank:
    titles = described.names + described.labels
    ends_with_it = any(title and title[-1].endswith(words[-1]) for title in titles)
    begins_with_it = any(title[:1] == words[:1] for title in titles)
    return _Rank(
        match is Match.PART,
        is_foreign,
        match,
        bool(_SELDOM_MEANT.match(described.character)),
        words not in described.keywords + titles,
        not (ends_with_it or begins_with_it),
        not described.labels,
        min(map(len, titles), default=9) + len(described.keywords) / 4,
    )


def _is_part(word: str, known: str, language: str) -> bool:
    compounds = Words(language)("search.compounds") == "yes"
    return known.startswith(word) or (
        compounds and min(len(word), len(known)) > 3 and (word in known or word.endswith(known))
    )


def _candidates(words: tuple[str, ...], language: str) -> Iterator[_Described]:
    """Only the pictures that have a word like the longest one typed: to look at all would take a tenth of a second."""
    longest = max(words, key=len, default="")
    stem, index = _stem(longest, language), _index(language)
    alike = (
        characters
        for known, (known_stem, characters) in _vocabulary(language).items()
        if known_stem == stem
        or ((longest in known or known in longest) and _is_part(longest, known, language))
    )
    characters = dict.fromkeys(character for each in alike for character in each) if longest else {}
    return (index[character] for character in characters)


def _words(text: str) -> tuple[str, ...]:
    # An ñ is a letter of its own: año and ano are different words.
    return tuple(re.findall(r"[^\W_]+", folded(text.lower().replace("ñ", "ny"))))


def bare_noun(text: str, language: str) -> str:
    """The same for "el Perro" and "perro"."""
    return " ".join(_without_article(_words(text), language))


def _without_article(words: tuple[str, ...], language: str) -> tuple[str, ...]:
    return words[1:] if len(words) > 1 and words[0] in Words(language).synonyms("search.articles") else words


def _stems(words: tuple[str, ...], language: str) -> tuple[str, ...]:
    return tuple(_stem(word, language) for word in words)


@cache
def _stem(word: str, language: str) -> str:
    """Without the ending of a plural."""
    endings = Words(language).synonyms("search.plurals")
    return next(
        (word.removesuffix(each) for each in endings if word.endswith(each) and len(word) > len(each) + 2),
        word,
    )


def _found(character: str, language: str, *, is_sure: bool = False) -> FoundPicture:
    picture = find_emoji(character, language)
    assert picture
    name = _shown_names(language).get(character) or _shown_names(ENGLISH).get(character, character)
    return FoundPicture(character, name, picture, is_sure)


@cache
def _shown_names(language: str) -> dict[str, str]:
    labelled = {character: labels[0] for character, labels in _deck_labels(language).items()}
    names = dict(reversed(emoji_names(language)))
    return labelled | (_with_capitals(names) if language == "de" else names)


def _with_capitals(names: dict[str, str]) -> dict[str, str]:
    """Pictures are looked up by names that have lost the capitals of German nouns. Unicode's keywords have them."""
    lines = _keywords()["de"].values()
    spelled = {plain_name(name): name for line in lines for name in line.partition("|")[0].split(";")}
    words = Counter(re.findall(r"\w+", " ".join(lines)))

    def by_word(found: re.Match[str]) -> str:
        small, large = found[0], found[0].capitalize()
        return small if small in small_words("de") or words[small] > words[large] else large

    return {each: spelled.get(name) or re.sub(r"\w+", by_word, name) for each, name in names.items()}


@cache
def _index(language: str) -> dict[str, _Described]:
    names, keywords = defaultdict(list), {}
    for character, name in emoji_names(language):
        names[character].append(name)
    for character, line in _keywords().get(language, {}).items():
        regional, _, words = line.partition("|")
        names[character] += regional.split(";")
        keywords[character] = words.split(";")
    labels = _deck_labels(language)
    return {
        character: _Described(
            character,
            *(
                tuple(dict.fromkeys(map(_words, each.get(character, ()))))
                for each in (names, labels, keywords)
            ),
        )
        for character in {**names, **labels}
    }


@cache
def _vocabulary(language: str) -> dict[str, tuple[str, list[str]]]:
    """Each word, with its stem and the pictures that have it."""
    vocabulary: dict[str, tuple[str, list[str]]] = {}
    for character, each in _index(language).items():
        for word in dict.fromkeys(word for text in each.names + each.labels + each.keywords for word in text):
            if word not in vocabulary:
                vocabulary[word] = _stem(word, language), []
            vocabulary[word][1].append(character)
    return vocabulary


@cache
def _with_stem(language: str) -> dict[str, list[str]]:
    pictures: dict[str, list[str]] = defaultdict(list)
    for stem, characters in _vocabulary(language).values():
        pictures[stem] += characters
    return pictures


@cache
def _titled(language: str) -> dict[str, list[str]]:
    """By their names and labels, written as one word."""
    pictures = defaultdict(list)
    for character, each in _index(language).items():
        for title in each.names + each.labels:
            pictures["".join(title)].append(character)
    return pictures


@cache
def _keywords() -> dict[str, dict[str, str]]:
    return dict(json.loads((CONTENT / "pictures" / "keywords.json").read_bytes()))


@cache
def _deck_labels(language: str) -> dict[str, list[str]]:
    spelled = {character.replace("\ufe0f", ""): character for character, _ in emoji_names(ENGLISH)}
    labels = defaultdict(list)
    for tile in _deck_tiles():
        if label := tile["label"].get(language):
            labels[spelled.get(tile["emoji"].replace("\ufe0f", ""), tile["emoji"])].append(label)
    return labels


@cache
def _deck_tiles() -> list[Any]:
    """Not through the reader, which itself asks here when a deck names an unknown picture."""
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    decks = sorted((CONTENT / "decks").glob("*.yaml"), reverse=True)
    return [tile for path in decks for tile in yaml.load(path.read_bytes(), loader)["tiles"]]
