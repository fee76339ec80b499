"""Choosing cards by their tags. A tag is the same in the plural, and in our other languages."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import TypeVar

from berlin_kit.decks.deck import Deck, DeckEntry, Theme, Tile
from berlin_kit.problems import Problem, Refused, Severity, did_you_mean, error, is_slip, near, warning
from berlin_kit.texts import AllOf, Phrase, Words, catalogue, folded, languages

BORROWED = "borrowed"
NOT_FOR_EVERYONE = frozenset({"adult", "gender"})
Tagged = TypeVar("Tagged", Tile, Theme)


@dataclass(frozen=True)
class TagFilter:
    """Both sets hold tags as the decks spell them."""

    wanted: frozenset[str]
    unwanted: frozenset[str]

    @staticmethod
    def of(
        entries: Iterable[DeckEntry],
        tags: Sequence[str],
        without: Sequence[str],
        warnings: list[Problem],
        notes: list[Phrase],
    ) -> "TagFilter":
        """Refuses a tag that no card has."""
        known = sorted({tag for entry in entries for tag in entry.tags}) if tags or without else []
        meant = {asked: [tag for tag in known if _is_same(asked, tag)] for asked in (*tags, *without)}
        named = {tag for found in meant.values() for tag in found}
        for asked, found in meant.items():
            if others := [tag for tag in found if folded(tag) != folded(asked)]:
                notes.append(Phrase("note.same-tag", tag=asked, others=AllOf(others)))
            if not found and (asked in tags or _meaning(asked) not in NOT_FOR_EVERYONE):
                warnings.append(_unknown(asked, known, is_wanted=asked in tags))
            elif asked in without and (
                alike := [tag for tag in known if tag not in named and is_slip(asked, tag)]
            ):
                warnings.append(warning("tag-alike", tag=asked, other=alike[0]))
        return TagFilter(
            *(frozenset(tag for asked in each for tag in meant[asked]) for each in (tags, without))
        )

    def applied(self, entries: Sequence[Tagged]) -> tuple[Tagged, ...]:
        """If none of them has a wanted tag, that is taken to be meant for the other kind of card."""
        chosen = [entry for entry in entries if self.wanted.intersection(entry.tags)] or entries
        return tuple(entry for entry in chosen if self.unwanted.isdisjoint(entry.tags))


def unsuitability(tags: Iterable[str]) -> int:
    """0 for a card that suits anyone, 1 for one that could embarrass, and 2 for one that is not for every table."""
    meanings = {"adult" if _is_same("adult", tag) else _meaning(tag) for tag in tags}
    return 2 if meanings & NOT_FOR_EVERYONE else 1 if "delicate" in meanings else 0


def _unknown(tag: str, known: list[str], *, is_wanted: bool) -> Problem:
    meant = did_you_mean(near(tag, known))
    hint = meant or (None if known else Phrase("hint.no-tags"))
    problem = error("unknown-tag", None, hint, tag=tag, known=AllOf(known[:30]))
    # Leaving out what is not there does no harm, but a slip would let through what it should keep out.
    if meant or is_wanted:
        raise Refused(problem)
    return replace(problem, severity=Severity.WARNING)


def _is_same(asked: str, tag: str) -> bool:
    if _meaning(asked) == _meaning(tag):
        return True
    # What must not reach children is left out even where its tag is mistyped, or is one of several words.
    words = [tag, *re.findall(r"\w+", tag)]
    is_denied = any(folded(word) in ("no", "non", "not", "nicht", "sin") for word in words)
    is_meant = any(_meaning(word) == "adult" or is_slip("adult", word) for word in words)
    return _meaning(asked) == "adult" and is_meant and not is_denied


@lru_cache(maxsize=4096)
def _meaning(tag: str) -> str:
    return _translations().get(_stem(tag), _stem(tag))


def _stem(tag: str) -> str:
    return re.sub(r"(?<=[a-z]{4})(es|s|e)$", "", re.sub(r"[\s_-]+", "", folded(tag).lstrip("#")))


@cache
def _translations() -> dict[str, str]:
    """Each word for a tag of the built-in decks, with that tag."""
    tags = [key.removeprefix("tag.") for key in catalogue("en") if key.startswith("tag.")]
    words = {_stem(Words(each)(f"tag.{tag}")): tag for each in languages() for tag in tags}
    for tag in NOT_FOR_EVERYONE:
        words |= {
            _stem(word): tag for each in languages() for word in Words(each).synonyms(f"tag-words.{tag}")
        }
    return words | {_stem(tag): tag for tag in tags}


def own_languages(deck: Deck) -> set[str]:
    """Borrowed cards come in languages that are none of the deck's."""
    texts = (each.text for each in deck.entries if BORROWED not in each.tags)
    return {language for text in texts if text for language in text.by_language}
