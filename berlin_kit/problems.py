"""A located problem, and the refusal that carries some. Every code is worded under `problem` in the texts."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypedDict

from berlin_kit.texts import ENGLISH, AnyOf, Phrase, Words, catalogue, folded


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    ADVICE = "advice"  # never fails a run


class EntryKey(NamedTuple):
    """Which tile or theme of a file: its list, and its index there."""

    file: str
    section: str
    number: int


@dataclass(frozen=True)
class Place:
    """Lines and columns count from 1. In a spreadsheet they are the row and the column."""

    file: str
    line: int | None = None
    column: int | None = None
    cell: str | None = None  # as a spreadsheet names it: Hoja1!B5
    excerpt: str = ""  # the source line, or the row
    span: tuple[int, int] = (0, 0)  # the characters of the excerpt to point at
    entry: EntryKey | None = field(default=None, compare=False)  # in which it lies

    def inside(self, section: str, number: int) -> "Place":
        """The same place, known to lie in that entry."""
        entry = EntryKey(self.file, section, number)
        return Place(self.file, self.line, self.column, self.cell, self.excerpt, self.span, entry)

    @property
    def worksheet(self) -> str:
        """Empty in a file that has none."""
        return (self.cell or "").rpartition("!")[0]

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{where} ({self.cell})" if self.cell else where


class ProblemAsJson(TypedDict):
    severity: str
    code: str
    message: str
    hint: str | None
    file: str | None
    line: int | None
    column: int | None


@dataclass(frozen=True)
class Problem:
    severity: Severity
    code: str
    message: Phrase
    hint: Phrase | None = None
    place: Place | None = None
    entries: tuple[EntryKey, ...] = ()  # the tiles and themes that it is about
    on_card: Phrase | None = None  # what to say beside each of them, if not the message

    def to_json(self, words: Words) -> ProblemAsJson:
        return {
            "severity": self.severity.value,
            "code": self.code,
            "message": words.say(self.message),
            "hint": self.cure(words) or None,
            "file": self.place.file if self.place else None,
            "line": self.place.line if self.place else None,
            "column": self.place.column if self.place else None,
        }

    def worded(self, words: Words) -> str:
        """The message and its cure, on one line."""
        return f"{words.say(self.message)} {self.cure(words)}".rstrip()

    def cure(self, words: Words) -> str:
        return words.say(self.hint).rstrip() if self.hint else ""

    def __str__(self) -> str:
        return f"{self.place}: {self.worded(Words())}" if self.place else self.worded(Words())


class Refused(Exception):
    """The input cannot be used. `problems` says where, why, and what would cure it."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def error(code: str, place: Place | None = None, hint: Phrase | None = None, /, **facts: object) -> Problem:
    """An error in the words of its code. A `hint` replaces the code's usual one."""
    return _problem(Severity.ERROR, code, place, hint, facts)


def warning(code: str, place: Place | None = None, hint: Phrase | None = None, /, **facts: object) -> Problem:
    return _problem(Severity.WARNING, code, place, hint, facts)


def advice(code: str, place: Place | None = None, /, **facts: object) -> Problem:
    return _problem(Severity.ADVICE, code, place, None, facts)


def _problem(
    severity: Severity, code: str, place: Place | None, hint: Phrase | None, facts: dict[str, object]
) -> Problem:
    if hint is None and {f"problem.{code}.hint", f"problem.{code}.hint-cli"} & catalogue(ENGLISH).keys():
        hint = Phrase(f"problem.{code}.hint", **facts)
    entries = (place.entry,) if place and place.entry else ()
    return Problem(severity, code, Phrase(f"problem.{code}.message", **facts), hint, place, entries)


def unexpected(failure: Exception) -> Problem:
    """What to show in place of a traceback."""
    if isinstance(failure, OSError) and failure.filename and failure.strerror:
        return error("system-refused", Place(str(failure.filename)), reason=failure.strerror)
    code = "system-refused" if isinstance(failure, OSError) else "internal"
    return error(code, reason=f"{type(failure).__name__}: {failure}")


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity is Severity.ERROR for problem in problems)


def near(typed: str, known: Iterable[str], most: int = 1) -> list[str]:
    """The known words that `typed` is probably a slip for, the likeliest first."""
    import difflib

    by_folded = {folded(word): word for word in known}
    typed = folded(typed[:80])
    close = difflib.get_close_matches(typed, by_folded, most, cutoff=0.7)
    begun = [word for word in by_folded if len(typed) > 2 and word.startswith(typed)]
    return [by_folded[word] for word in dict.fromkeys(close + begun)][:most]


def is_slip(one: str, other: str) -> bool:
    """One letter more, less or different, or two that have changed places. `level1` is no slip for `level2`."""
    short, long = sorted((folded(one), folded(other)), key=len)
    if len(long) < 5 or re.findall(r"\d+", short) != re.findall(r"\d+", long):
        return False
    at = next((index for index, letter in enumerate(short) if letter != long[index]), len(short))
    swapped = long[at + 1 : at + 2] + long[at : at + 1] + long[at + 2 :]
    return long[at + 1 :] in (short[at:], short[at + 1 :]) or short[at:] == swapped


def did_you_mean(candidates: Sequence[str]) -> Phrase | None:
    quoted = AnyOf(Phrase("quoted", text=word) for word in candidates)
    return Phrase("did-you-mean", words=quoted) if candidates else None
