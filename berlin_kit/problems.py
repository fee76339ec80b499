"""A located problem, and the refusal that carries some. Every code is worded under `problem` in the texts."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from berlin_kit.texts import ENGLISH, AnyOf, Phrase, Words, catalogue, folded


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Place:
    """Lines and columns count from 1. In a spreadsheet they are the row and the column."""

    file: str
    line: int | None = None
    column: int | None = None
    cell: str | None = None  # as a spreadsheet names it: Hoja1!B5
    excerpt: str = ""  # the source line, or the row
    span: tuple[int, int] = (0, 0)  # the characters of the excerpt to point at

    @property
    def worksheet(self) -> str:
        """Empty in a file that has none."""
        return (self.cell or "").rpartition("!")[0]

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{where} ({self.cell})" if self.cell else where


@dataclass(frozen=True)
class Problem:
    severity: Severity
    code: str
    message: Phrase
    hint: Phrase | None = None
    place: Place | None = None

    def to_json(self, words: Words) -> dict[str, object]:
        return {
            "severity": self.severity.value,
            "code": self.code,
            "message": words.say(self.message),
            "hint": words.say(self.hint) if self.hint else None,
            "file": self.place and self.place.file,
            "line": self.place and self.place.line,
            "column": self.place and self.place.column,
        }

    def worded(self, words: Words) -> str:
        """The message and its cure, on one line."""
        return " ".join(words.say(phrase) for phrase in (self.message, self.hint) if phrase)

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


def _problem(
    severity: Severity, code: str, place: Place | None, hint: Phrase | None, facts: dict[str, object]
) -> Problem:
    if hint is None and f"problem.{code}.hint" in catalogue(ENGLISH):
        hint = Phrase(f"problem.{code}.hint", **facts)
    return Problem(severity, code, Phrase(f"problem.{code}.message", **facts), hint, place)


def unexpected(failure: Exception) -> Problem:
    """What to show in place of a traceback."""
    code = "system-refused" if isinstance(failure, OSError) else "internal"
    return error(code, reason=f"{type(failure).__name__}: {failure}")


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity is Severity.ERROR for problem in problems)


def near(typed: str, known: Iterable[str], most: int = 1) -> list[str]:
    """The known words that `typed` is probably a slip for, the likeliest first."""
    by_folded = {folded(word): word for word in known}
    typed = folded(typed[:80])
    close = difflib.get_close_matches(typed, by_folded, most, cutoff=0.7)
    begun = [word for word in by_folded if len(typed) > 2 and word.startswith(typed)]
    return [by_folded[word] for word in dict.fromkeys(close + begun)][:most]


def did_you_mean(candidates: Sequence[str]) -> Phrase | None:
    quoted = AnyOf(Phrase("quoted", text=word) for word in candidates)
    return Phrase("did-you-mean", words=quoted) if candidates else None
