"""Problems as a person reads them, with the line and a pointer; or as annotations for GitHub."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

import typer

from berlin_kit.problems import Place, Problem, Severity
from berlin_kit.texts import Words, first_few, printable

_SHOWN_OF_A_RUN = 3
_LONG_RUN = 5
_EXCERPT = 100


def for_people(problems: Sequence[Problem], words: Words) -> Iterator[str]:
    """A block for each problem, but one for the rest of a long run of the same problem in one file."""
    runs: dict[tuple[str, str | None], list[Problem]] = {}
    for problem in problems:
        runs.setdefault(_kind(problem), []).append(problem)
    seen: Counter[tuple[str, str | None]] = Counter()
    for problem in problems:
        run = runs[kind := _kind(problem)]
        seen[kind] += 1
        if len(run) <= _LONG_RUN or seen[kind] <= _SHOWN_OF_A_RUN:
            yield _block(problem, words)
        elif seen[kind] == _SHOWN_OF_A_RUN + 1:
            lines = [each.place.line or "?" if each.place else "?" for each in run[_SHOWN_OF_A_RUN:]]
            listed = first_few(lines, 8)
            yield f"{_title(problem, words)}: {words('report.more', count=len(lines), lines=listed)}\n"


def for_github(problem: Problem, words: Words) -> str:
    def escaped(text: str, also: str = "") -> str:
        return "".join(f"%{ord(each):02X}" if each in f"%{also}" else each for each in printable(text))

    place = problem.place
    facts = {"file": place.file, "line": place.line, "col": place.column} if place else {}
    listed = ",".join(
        f"{key}={escaped(str(value), ':,')}"
        for key, value in (facts | {"title": problem.code}).items()
        if value
    )
    level = "notice" if problem.severity is Severity.ADVICE else problem.severity
    return f"::{level} {listed}::{escaped(problem.worded(words))}"


def _kind(problem: Problem) -> tuple[str, str | None]:
    return problem.code, problem.place.file if problem.place else None


def _title(problem: Problem, words: Words) -> str:
    return typer.style(
        f"{words(f'report.{problem.severity}')}[{problem.code}]", fg=_colour(problem), bold=True
    )


def _colour(problem: Problem) -> str:
    return {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.ADVICE: "cyan"}[problem.severity]


def _block(problem: Problem, words: Words) -> str:
    place, hint = problem.place, problem.cure(words)
    lines = [f"{_title(problem, words)}: {typer.style(words.say(problem.message), bold=True)}"]
    number = str(place.line or "") if place else ""
    gutter = " " * max(len(number), 2)
    if place:
        lines.append(f"{gutter}{_faint('-->')} {printable(str(place))}")
    if place and place.excerpt.strip():
        text, before, under = _excerpt(place)
        pointer = " " * before + typer.style("^" * under, fg=_colour(problem), bold=True)
        if before + under + len(hint) < 72:
            pointer, hint = f"{pointer} {hint}".rstrip(), ""
        bar = _faint(f"{gutter} |")
        lines += [bar, f"{_faint(f'{number:>{len(gutter)}} |')} {text}", f"{bar} {pointer}"]
    if hint:
        lines.append(f"{gutter} {_faint('=')} {hint}")
    return "\n".join(lines) + "\n"


def _excerpt(place: Place) -> tuple[str, int, int]:
    """The line, cut down to the part that matters, and the cells before and under the pointer."""
    start, end = place.span
    skipped = max(0, start - _EXCERPT // 2) if len(place.excerpt) > _EXCERPT else 0
    lead = "…" if skipped else ""
    text = printable(place.excerpt[skipped : skipped + _EXCERPT])
    tail = "…" if len(place.excerpt) > skipped + _EXCERPT else ""
    return (
        lead + text + tail,
        _cells(lead + text[: start - skipped]),
        max(1, _cells(text[start - skipped : end - skipped])),
    )


def _cells(text: str) -> int:
    visible = (each for each in text if unicodedata.category(each) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in visible)


def _faint(text: str) -> str:
    return typer.style(text, fg="blue", bold=True)
