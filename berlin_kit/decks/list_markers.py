"""The bullets and the numbers at the start of a list's lines. "18. Geburtstag" keeps its number unless it counts."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

# A sign that could begin a text needs a space after it. Word's own bullets are letters of a symbol font.
_BULLET = re.compile(
    r"\s*(?:(?:[-*+–—>→⇒✓✔☐☑☒□■◆◇❖➢➤►▶○]\ufe0f?(?:\s+|$)|[•·◦▪▫‣⁃●∙\uf020-\uf0ff]\ufe0f?\s*|\[[ xX]\]\s+)){1,3}"
)
_LETTER_AS_BULLET = re.compile(r"\s*[o§Øüvq]\t")
_COUNTER = re.compile(
    r"\s*(?:\(?(?P<count>\d{1,5}|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})(?P<sign>\.-|\.\)|[.)])(?:\s+|$)"
    r"|(?P<tight>\d{1,5})(?:\t|[.)](?=[^\W\d])| ?[-–:] |\ufe0f?\u20e3\s*)"
    r"|(?:\d{1,2}\.){1,3}(?P<level>\d{1,2})\.?\s+)"
)
_ROMAN = [
    tens + ones
    for tens in ("", "x", "xx", "xxx")
    for ones in ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
]


class _Counter(NamedTuple):
    line: int
    end: int
    counts: set[tuple[str, int]]  # "i" is the ninth letter, or the Roman one
    is_plain: bool  # as opposed to what a name or an amount may begin with, such as "J." or "1.5"


def marker_lengths(lines: Sequence[str]) -> list[int]:
    """How many characters to drop from the start of each line."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    lengths = [found.end() if (found := _BULLET.match(line)) else 0 for line in lines]
    # In a list of pairs, "o" is a Spanish word.
    pairs = sum(
        "\t" in lines[at][lengths[at] :].strip() and not _LETTER_AS_BULLET.match(lines[at]) for at in filled
    )
    counters = []
    for at in filled:
        if (letter := _LETTER_AS_BULLET.match(lines[at])) and pairs * 2 < len(filled):
            lengths[at] = letter.end()
        elif counter := _counter(at, lines[at], lengths[at]):
            counters.append(counter)
    for counter in _counting(counters, filled):
        lengths[counter.line] = counter.end
    return lengths


def _counter(index: int, line: str, start: int) -> _Counter | None:
    if not (found := _COUNTER.match(line, start)):
        return None
    typed = (found["count"] or found["tight"] or found["level"]).lower()
    if typed.isdecimal():
        is_plain = bool(found["count"]) or found[0].endswith("\t")
        return _Counter(index, found.end(), {("level" if found["level"] else "number", int(typed))}, is_plain)
    counts = {("letter", ord(typed) - ord("a") + 1)} if len(typed) == 1 else set()
    counts |= {("roman", _ROMAN.index(typed))} if typed in _ROMAN else set()
    return _Counter(index, found.end(), counts, ")" in found["sign"] or found[0].endswith("\t"))


def _counting(counters: list[_Counter], filled: list[int]) -> list[_Counter]:
    """Those that count up, a first line's 1, and all of a list that is numbered almost throughout."""
    counting: set[int] = set()
    for kind in "number", "level", "letter", "roman":
        run = [(each, count) for each in counters for its, count in each.counts if its == kind]
        for (above, one), (below, other) in pairwise(run):
            if other == one + 1 and (one == 1 or above.is_plain or above.line in counting):
                counting |= {above.line, below.line}
    first = counters[0] if counters and counters[0].line == filled[0] and counters[0].is_plain else None
    is_from_one = bool(first and any(count == 1 for _, count in first.counts))
    is_throughout = len(counters) > max(1, len(filled) / 2) and bool(first or counting)
    return [
        each
        for each in counters
        if each.line in counting
        or (each.is_plain and is_throughout)
        or (each.is_plain and is_from_one and (each is first or _is_small(each, len(filled))))
    ]


def _is_small(counter: _Counter, lines: int) -> bool:
    """Enough to be the number of its line, in a list that mixes numbers and bullets."""
    return any(count <= lines for _, count in counter.counts)
