"""Problems as the page shows them: in a list with their lines, and on their cards."""

from collections import defaultdict
from collections.abc import Sequence

from berlin_kit.problems import EntryKey, Place, Problem, Severity, has_errors
from berlin_kit.texts import ENGLISH, AllOf, Phrase, Words, catalogue, printable
from berlin_kit.web.deck.page_json import ProblemJson, RemarkJson, ReportJson

_MOST_PROBLEMS = 50
_AROUND = 60  # characters of a long line on each side of the mistake


def report(problems: Sequence[Problem], words: Words) -> ReportJson:
    """Errors first, and no more than anyone would read."""
    errors = [problem for problem in problems if problem.severity is Severity.ERROR]
    warnings = [problem for problem in problems if problem.severity is Severity.WARNING]
    kinds = {"errors": errors, "warnings": warnings}
    hidden = len(problems) - _MOST_PROBLEMS
    return ReportJson(
        broken=has_errors(problems),
        summary=words.say(
            AllOf(Phrase(f"count.{kind}", count=len(each)) for kind, each in kinds.items() if each)
        ),
        problems=[_problem(problem, words) for problem in (errors + warnings)[:_MOST_PROBLEMS]],
        more=words("preview.more-problems", count=hidden) if hidden > 0 else "",
    )


def _problem(problem: Problem, words: Words) -> ProblemJson:
    place = problem.place or Place("")
    line, (start, end) = printable(place.excerpt), place.span
    before, after = line[:start], line[end:]
    excerpt = [
        f"…{before[-_AROUND:]}" if len(before) > _AROUND else before,
        line[start:end][: 2 * _AROUND],
        f"{after[:_AROUND]}…" if len(after) > _AROUND else after,
    ]
    return {
        **problem.to_json(words),
        "title": f"{words(f'report.{problem.severity}')}[{problem.code}]",
        "place": printable(str(place)),
        "excerpt": excerpt if line.strip() else None,
    }


def remarks_by_card(
    problems: Sequence[Problem], words: Words, *, can_mend: bool
) -> dict[EntryKey | None, list[RemarkJson]]:
    remarks: dict[EntryKey | None, list[RemarkJson]] = defaultdict(list)
    for problem in problems:
        if can_mend and (key := _own_text(problem)):
            text = words(key, **problem.message.facts, message=problem.message)
        else:
            text = words.say(problem.on_card or problem.message)
        for entry in problem.entries:
            remarks[entry].append(RemarkJson(severity=problem.severity.value, text=text))
    return dict(remarks)


def is_mended_on_card(problem: Problem, cards: set[EntryKey | None]) -> bool:
    is_mendable = problem.severity is not Severity.ERROR or _own_text(problem) is not None
    return is_mendable and any(entry in cards for entry in problem.entries)


def _own_text(problem: Problem) -> str | None:
    """The key of what the editor says of it, which names no line and no key of the file."""
    is_unusable_picture = problem.severity is Severity.ERROR and problem.code.startswith("picture-")
    key = f"editor.on-card.{problem.code}"
    return key if key in catalogue(ENGLISH) else "editor.on-card.picture" if is_unusable_picture else None
