"""A study as lines of text that fit 80 columns."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from berlin_kit.simulation.findings import findings
from berlin_kit.simulation.results import Results
from berlin_kit.simulation.tables import FigureTable, comparison, figures
from berlin_kit.simulation.wording import Wording
from berlin_kit.texts import Words

_WIDTH = 79
_GAP = "  "


def for_terminal(study: Results, words: Words) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is a heading."""
    say, runs = Wording(study, words), study.runs
    yield from _wrapped(say.table(*runs), heading=True)
    yield from _wrapped(say.rules(*runs))
    if len(runs) == 1 and runs[0].games:
        yield from _table(figures(say, runs[0], wins=True))
    else:
        for table in comparison(say):
            yield from _table(table)
        yield "", False
        yield from _wrapped(words("lab.legend"))
    for finding in findings(say, runs):
        yield "", False
        yield finding.question, True
        for paragraph in finding.answer:
            yield from _wrapped(paragraph, _GAP)
    yield "", False
    yield from _wrapped(" ".join(say.small_print()))


def _wrapped(text: str, indent: str = "", *, heading: bool = False) -> Iterator[tuple[str, bool]]:
    lines = textwrap.wrap(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    return ((line, heading) for line in lines)


def _table(table: FigureTable) -> Iterator[tuple[str, bool]]:
    """A head may have two lines, parted by |. A label with no room beside its cells gets a line of its own."""
    heads = list(zip_longest(*(head.split("|") for head in table.heads), fillvalue=""))
    full = [*heads, *(row.cells for row in table.rows if row.cells)]
    widths = [max(map(len, column)) for column in zip(*full, strict=True)]
    room = max(0, _WIDTH - sum(len(_GAP) + width for width in widths))
    labels = [table.corner, *(row.label for row in table.rows)]
    first = max((len(label) for label in labels if len(label) <= room), default=0)

    def line(label: str, cells: tuple[str, ...] | list[str]) -> str:
        return _GAP.join([label.ljust(first), *map(str.rjust, cells, widths)]).rstrip()

    yield "", False
    yield from _wrapped(table.title, heading=True)
    if len(table.corner) > first:
        yield from _wrapped(table.corner, heading=True)
    for head in heads:
        yield line(table.corner if head is heads[-1] and len(table.corner) <= first else "", head), True
    for row in table.rows:
        if not row.cells:
            lead = row.label.ljust(first) + _GAP
            lines = textwrap.wrap(
                lead + row.note, _WIDTH, subsequent_indent=" " * min(len(lead), _WIDTH // 2)
            )
            yield from ((each, False) for each in lines)
            continue
        if len(row.label) > first:
            yield from _wrapped(row.label)
        yield line(row.label if len(row.label) <= first else "", row.cells), False
        yield from _wrapped(row.note, " " * min(first + len(_GAP), _WIDTH // 2))
