"""Finds the tile or the player that a few typed letters stand for."""

import re
from collections.abc import Iterable

from berlin_kit.table import Named
from berlin_kit.texts import bare_words, folded, tidied

_WHOLE, _START, _LATER_WORD = range(3)
Closeness = tuple[int, bool, bool, bool]


def matches(typed: str, candidates: Iterable[Named]) -> list[tuple[Closeness, Named]]:
    """Every candidate that `typed` could mean, the closest first."""
    typed = tidied(typed)
    ranked = ((min(_closenesses(typed, each), default=None), each) for each in candidates)
    return sorted(((closeness, each) for closeness, each in ranked if closeness), key=lambda match: match[0])


def closest(typed: str, candidates: Iterable[Named]) -> list[Named]:
    """One candidate if `typed` is plain, several if it is ambiguous, none if it is unknown."""
    ranked = matches(typed, candidates)
    return [each for closeness, each in ranked if closeness == ranked[0][0]]


def with_words(typed: str, themes: Iterable[Named]) -> list[Named]:
    """Those that have a word beginning with each one that is typed, in any order. Those that begin so come first."""
    wanted = bare_words(typed)

    def has_them(text: str) -> bool:
        return all(f" {word}" in f" {bare_words(text)}" for word in wanted.split())

    found = [each for each in themes if any(map(has_them, (each.label, *each.aliases)))]
    return sorted(
        found, key=lambda each: (not bare_words(each.label).startswith(wanted), not has_them(each.label))
    )


def _closenesses(typed: str, candidate: Named) -> Iterable[Closeness]:
    """Whole before start before a later word; accents as typed; the shown label; and last the letter case."""
    for name in (candidate.label, candidate.id, *candidate.aliases):
        for is_folded, fold in enumerate((str.casefold, folded)):
            if (position := _position(fold(typed), fold(name))) is not None:
                yield position, bool(is_folded), name != candidate.label, position == _WHOLE and typed != name


def _position(typed: str, name: str) -> int | None:
    if typed not in name:
        return None
    if name.startswith(typed):
        return _WHOLE if name == typed else _START
    return _LATER_WORD if re.search(rf"(?<![^\W_]){re.escape(typed)}", name) else None
