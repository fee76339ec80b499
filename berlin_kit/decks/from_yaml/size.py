"""Refuses the usual kinds of oversized file at once. Parsing up to the limit would take seconds."""

import re
from itertools import islice

from berlin_kit.decks.from_yaml.lines import YamlSource
from berlin_kit.decks.source import limits
from berlin_kit.problems import Refused, error

_FLOW_LIST = re.compile(r"""\b(?:tiles|themes)["']?\s*:\s*\[""")
_QUOTED_OR_COMMENT = re.compile(r"""(?<![^\s\[{,:])(?:"(?:[^"\\]++|\\.)*+"|'(?:[^']++|'')*+'|#[^\n]*)""")
_INNERMOST = re.compile(r"\{[^{}\[\]]*+\}|\[[^{}\[\]]*+\]")


def refuse_oversized(source: YamlSource) -> None:
    if line := _line_in_block(source.text) or _line_in_flow(source.text):
        raise Refused(error("too-many-entries", source.at(line, 1), most=limits.ENTRIES))


def _line_in_block(text: str) -> int | None:
    """That of the first entry too many."""
    indents = re.findall(r"\n( *)- +[^\s#]", text) if text.count("- ") > limits.ENTRIES else []
    if not indents or indents.count(outermost := min(indents)) <= limits.ENTRIES:
        return None
    one_too_many = next(islice(re.finditer(rf"\n{outermost}- +[^\s#]", text), limits.ENTRIES, None))
    return 1 + text.count("\n", 0, one_too_many.end())


def _line_in_flow(text: str) -> int | None:
    """That on which the list begins that is too long."""
    commas, entries = text.count(","), 0
    if commas < limits.ENTRIES:
        return None
    for found in islice(_FLOW_LIST.finditer(text), 2):
        rest = _QUOTED_OR_COMMENT.sub("", text[found.end() :])
        for _ in range(3):  # an entry, its label, and nothing deeper
            rest = _INNERMOST.sub("", rest)
        inside, closed, _ = rest.partition("]")
        entries += inside.count(",") if closed and "{" not in inside else 0
        if entries > limits.ENTRIES:
            return 1 + text.count("\n", 0, found.end())
    return 1 if commas > limits.VALUES else None
