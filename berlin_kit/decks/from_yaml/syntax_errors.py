"""Finds the slip behind a YAML parser's complaint, which is often made a line later and about something else."""

import re
from collections import Counter

import yaml

from berlin_kit.decks.from_yaml.lines import YamlSource
from berlin_kit.decks.source.nodes import Node
from berlin_kit.problems import Problem, error

_LEAD = re.compile(r"\s*(?:- +)*")
_KEY = re.compile(r"\s*(?:- +)*[\w-]+ *: +")
_TIGHT = re.compile(r"\s*(?:- +)*(?:[A-Za-z_]+:|-)(?=[^\s/\\-])")
_KEY_WITHOUT_COLON = re.compile(
    r"(?i)\s*(?:- +)*((?:label|emoji|image|id|text|name|language)\b(?= [^:]*$)|(?:tiles|themes|rules)\s*$)"
)


_KEY_IN_BRACES = re.compile(
    r"""(?:,|\s*\{)\s*["']?(?:label|text|emoji|image|id|tags|fit|focus|zoom|rotate|[a-z]{2})["']?:(?= )"""
)
_NEEDS_QUOTES = re.compile(r"""^[:@*!&%|>`#"']|: | #|[\[\]{}]""")
_WELL_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'""")


def quoted(text: str) -> str:
    """The text as it must be typed for YAML to leave it alone."""
    text = text.strip()
    if len(text) > 1 and text[0] in "“„‘" and text[-1] in "”“’":
        text = text[1:-1]
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def explained(failure: yaml.YAMLError, source: YamlSource, last: Node | None, last_line: int) -> Problem:
    """`last` is the last text that was read, which ended on `last_line`."""
    if not isinstance(failure, yaml.MarkedYAMLError) or failure.problem_mark is None:
        return _control_character(source)
    complaint, context = failure.problem or "", failure.context or ""
    line, column = failure.problem_mark.line + 1, failure.problem_mark.column + 1
    began = failure.context_mark or failure.problem_mark
    beginning = source.at(began.line + 1, began.column + 1)
    text = source.line(line)

    if "quoted scalar" in context or "double-quoted" in context:
        if "escape" in complaint or "hexdecimal" in complaint:
            return error("yaml-backslash", source.at(line, column, 2))
        return error("yaml-open-quote", beginning)
    if last and last.line < last_line == line and source.line(last.line)[last.column - 1 :][:1] in "\"'":
        return error("yaml-open-quote", source.at(last.line, last.column))
    if "\t" in text[:column] and not text[: text.index("\t")].strip("- "):
        return error("yaml-tab", source.at(line, text.index("\t") + 1))
    if re.match(r"\s*[*•] ", text):
        return error("yaml-stray-line", source.at(line, _indent(text) + 1))
    if "flow" in context:
        if _value_in_brackets(source.line(began.line + 1)):
            return needs_quotes(source, began.line + 1)
        return error("yaml-open-bracket", beginning)
    if "simple key" in context:
        return _slip_in(source, began.line + 1) or error("yaml-stray-line", beginning)
    key = _KEY.match(text)
    if "mapping values" in complaint:
        if key and key.end() < column:
            return needs_quotes(source, line, "colon-in-text")
        above = next((number for number in range(line - 1, 0, -1) if source.line(number).strip()), line)
        return _slip_in(source, above) or _key_missing(source, above, line) or slipped_indent(source, line)
    if column > _indent(text) + 1 or "cannot start any token" in complaint:
        return needs_quotes(source, line)
    if "block" in context or "block" in complaint or "document start" in complaint:
        return _slip_in(source, line) or slipped_indent(source, line)
    return error("yaml-syntax", source.at(line, column), reason=complaint)


def needs_quotes(source: YamlSource, line: int, code: str = "needs-quotes") -> Problem:
    """Blames the value on a line: between brackets the one that needs them, and else all of it."""
    text = source.line(line).rstrip()
    start, end = _value_in_brackets(text) or (_value_start(text), len(text))
    return error(code, source.at(line, start + 1, end - start), cure=quoted(text[start:end][:200]))


def _value_start(text: str) -> int:
    lead = _KEY.match(text) or _LEAD.match(text)
    return lead.end() if lead else 0


def _value_in_brackets(text: str) -> tuple[int, int] | None:
    """The start and the end of the first text that needs quotes, on a line such as `- {a: b}` or `a: [b, c]`."""
    offset = _value_start(text)
    value = text[offset:2000].rstrip()
    if value.startswith("{") and value.endswith("}") and (keys := list(_KEY_IN_BRACES.finditer(value))):
        starts, ends = [key.end() for key in keys], [*(key.start() for key in keys[1:]), len(value)]
    elif value.startswith("[") and value.endswith("]") and _KEY.match(text) and value.count("[") == 1:
        commas = [found.start() for found in re.finditer(",", _WELL_QUOTED.sub(_blanked, value))]
        starts, ends = [comma + 1 for comma in (0, *commas)], [*commas, len(value) - 1]
    else:
        return None
    for start, end in zip(starts, ends, strict=True):
        typed = value[start:end].rstrip("} ")
        bare = typed.lstrip()
        is_list = re.search(r"(tags|focus)\W*$", value[:start]) and bare.startswith("[")
        if _NEEDS_QUOTES.search(bare) and not (is_list or bare[0] == "{" or _WELL_QUOTED.fullmatch(bare)):
            return offset + start + len(typed) - len(bare), offset + start + len(typed)
    return None


def _blanked(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _slip_in(source: YamlSource, line: int) -> Problem | None:
    text = source.line(line)
    if tight := _TIGHT.match(text):
        cure = f"{tight[0]} {text[tight.end() :]}".strip()
        return error("yaml-space-missing", source.at(line, tight.end()), cure=cure)
    if bare := _KEY_WITHOUT_COLON.match(text):
        key = bare[1].strip()
        return error("yaml-colon-missing", source.at(line, bare.start(1) + 1, len(key)), key=key)
    return None


def _key_missing(source: YamlSource, above: int, line: int) -> Problem | None:
    """A bare text with a key rightly indented below it: it needs a key of its own, or is no entry at all."""
    text = source.line(above).rstrip()
    start = len(text) - len(text.lstrip("- "))
    if ":" in text or start != _indent(source.line(line)):
        return None
    place = source.at(above, start + 1, len(text) - start)
    return (
        error("yaml-key-missing", place, text=text[start:])
        if "-" in text[:start]
        else error("yaml-stray-line", place)
    )


def slipped_indent(source: YamlSource, line: int) -> Problem:
    """A parser stumbles on the line after a slip. If that one agrees with its neighbours, the one before is blamed."""
    numbers = _list_around(source, line)
    dashes = {
        number: _indent(source.line(number)) for number in numbers if re.match(" *- ", source.line(number))
    }
    earlier = [number for number in dashes if number < line]
    if earlier and len(dashes) > 2:
        (usual, count), *others = Counter(dashes.values()).most_common()
        is_clear = all(count > other for _, other in others)
        is_alone = list(dashes.values()).count(dashes[earlier[-1]]) == 1
        if is_clear and is_alone and dashes.get(line, usual) == usual:
            line = earlier[-1]
    return error("yaml-indentation", source.at(line, _indent(source.line(line)) + 1))


def _list_around(source: YamlSource, line: int) -> range:
    """The nearby lines that lie under the same top-level key."""
    nearby = range(max(1, line - 40), line + 40)
    keys = [number for number in nearby if re.match(r"[^\s#-]", source.line(number))]
    start = max((number for number in keys if number < line), default=nearby.start)
    return range(start, min((number for number in keys if number >= line), default=nearby.stop))


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _control_character(source: YamlSource) -> Problem:
    found = yaml.reader.Reader.NON_PRINTABLE.search(source.text)
    offset = found.start() if found else 0
    place = source.at(source.text.count("\n", 0, offset) + 1, offset - source.text.rfind("\n", 0, offset))
    return error("control-character", place, character=f"U+{ord(source.text[offset]):04X}")
