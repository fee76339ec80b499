"""A plain list, one entry on each line, in; located nodes out. It may have been copied from anywhere."""

import csv
import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from berlin_kit.decks.list_markers import marker_lengths
from berlin_kit.decks.source import limits
from berlin_kit.decks.source.nodes import Node, Tree
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import Phrase, first_few, tidied

# Marks of direction and of line breaking, and a terminal's colours. Not the joiners that emoji and some scripts need.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffc]|\x1b\\[[0-9;]*m")
_QUOTED_CELL = re.compile(r'(?<![^\t\n])"(?:[^"]|""){1,1000}+"(?![^\t\n])')
_HALF_OF_DAY = r"(?:\s?[APap]\.?\s?[Mm]\.?)?"
_CHAT_STAMP = re.compile(
    rf"(?:\[[\d/.,: ]{{10,22}}{_HALF_OF_DAY}\] |[\d/.]{{6,10}},? \d\d?:\d\d{_HALF_OF_DAY} - )[^:\t]{{1,40}}: "
)
_ANKI_HEADER = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":", "tab": "\t"}
_BREAK = re.compile(r"(?i)</?(?:br|div|p|li|ul|ol)\b[^<>]*>")
_MARKUP = re.compile(r"(?i)</?(b|i|u|em|strong|span|font|sub|sup|img|a|ruby|rb)\b[^<>]*>|\[sound:[^\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::(.*?)(?:::[^{}]*)?\}\}")
_STARRED = re.compile(r"^\*([^*\s][^*]*)\*$|(?<![\w*])\*\*([^*\s][^*]*)\*\*(?![\w*])")
_RULE = re.compile(r"(?m)^ *(?:[-*_=]{3,}|\|[-:| ]+\|) *$")  # between groups, or under a table's headers
_TABLE_ROW = re.compile(r"(?m)^ *\|(.+)\| *$")
_SECTION = re.compile(r"#{2,6} ")
_SENTENCE_ENDS = (".", "?", "!", "…")
_FEWEST_WRAPPED_WORDS = 4  # a shorter line was not broken for its length
_MOST_HEADING_WORDS = 2


@dataclass(frozen=True)
class ListedLine:
    number: int
    column: int
    text: str
    others: tuple[str, ...] = ()  # the parts after a tab, of which the first may be its translation
    tags: tuple[str, ...] = ()
    has_marker: bool = False  # a bullet or a number
    indent: int = 0


def with_tabs(text: str) -> str:
    """A table that a chat has drawn with bars, as a spreadsheet would give it."""
    if not re.search(r"(?m)^ *\|[-:| ]+\| *$", text):
        return text
    return _TABLE_ROW.sub(lambda row: "\t".join(map(str.strip, row[1].split("|"))), _RULE.sub("", text))


def listed_lines(text: str, notes: list[Phrase] | None = None) -> list[ListedLine]:
    text = _INVISIBLE.sub("", text)
    is_anki = _ANKI_HEADER.match(text.lstrip("\n"))
    found = list(_anki_notes(text.split("\n")) if is_anki else _typed_lines(_RULE.sub("", text)))
    if not any(
        line.text for line in found
    ):  # every front is a picture or a sound, so the backs are the words
        return [replace(line, text=line.others[0], others=line.others[1:]) for line in found]
    if notes is not None and (backs := [line.others[0] for line in found if not line.text]):
        notes.append(Phrase("note.no-front", texts=first_few(backs)))
    lines: list[ListedLine] = []
    for line in (each for each in found if each.text):
        if lines and _continues(line, lines[-1], lines[-1].text.count("\n") + 1):
            lines[-1] = replace(lines[-1], text=f"{lines[-1].text}\n{line.text}", others=line.others)
        else:
            lines.append(line)
    return [replace(line, text=line.text.replace("\n", " ")) for line in lines]


def under_headings(lines: list[ListedLine], notes: list[Phrase], *, are_words: bool) -> list[ListedLine]:
    """A line such as "Animals:" or "## Animals" becomes the tag of those below it."""
    entries: list[ListedLine] = []
    headings: list[str] = []
    over_bullets = _over_bullets(lines) if are_words else set()
    for above, line, below in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        if line in over_bullets or (below and _is_heading(line, above, below, are_words=are_words)):
            headings.append(line.text.rstrip(": ").lstrip("# "))
        else:
            entries.append(replace(line, tags=(*line.tags, *filter(None, headings[-1:]))))
    if headings:
        notes.append(Phrase("note.headings-are-tags", texts=first_few(headings)))
    return entries


def _over_bullets(lines: list[ListedLine]) -> set[ListedLine]:
    """The line above each group of bullets, if there are several groups and each has one."""
    found = {line for line, below in pairwise(lines) if below.has_marker and not line.has_marker}
    are_groups = 1 < len(found) <= sum(line.has_marker for line in lines) / 2 and not lines[0].has_marker
    return found if are_groups and not any(line.others or line.text[0].islower() for line in found) else set()


def _is_heading(line: ListedLine, above: ListedLine | None, below: ListedLine, *, are_words: bool) -> bool:
    """A theme may end with a colon too, so there it must stand out from the entries."""
    if _SECTION.match(line.text):
        return True
    if not all(each.endswith(":") for each in (line.text, *line.others)):
        return False
    if are_words or below.indent > line.indent or (below.has_marker and not line.has_marker):
        return True
    is_apart = above is None or above.number < line.number - 1
    return is_apart and len(line.text.split()) <= _MOST_HEADING_WORDS and not below.text.endswith(":")


def _continues(line: ListedLine, above: ListedLine, height: int) -> bool:
    """Whether it is the rest of a sentence that was too long for the `height` lines above."""
    is_under = line.number == above.number + height and line.indent > above.indent and not line.has_marker
    is_open = not above.others and not above.text.endswith((*_SENTENCE_ENDS, ":"))
    is_long = len(above.text.split()) >= _FEWEST_WRAPPED_WORDS and len(above.text) <= limits.TEXT_CHARACTERS
    is_mid_sentence = above.has_marker or (line.text[0].islower() and not above.text[0].islower())
    return is_under and is_open and is_long and is_mid_sentence


def _typed_lines(text: str) -> Iterator[ListedLine]:
    lines = list(_rows(text)) if "\t" in text else text.split("\n")
    stamps = [found.end() if (found := _CHAT_STAMP.match(line)) else 0 for line in lines]
    markers = marker_lengths([line[start:] for line, start in zip(lines, stamps, strict=True)])
    for number, (line, stamp, marker) in enumerate(zip(lines, stamps, markers, strict=True), 1):
        parts = line[stamp + marker :].strip().split("\t")
        first, *others = (
            _STARRED.sub(r"\1\2", tidied(_as_cell(each) if len(parts) > 1 else each)) for each in parts
        )
        if first or any(others):
            indent = len(line[: len(line) - len(line.lstrip())].expandtabs())
            yield ListedLine(
                number, stamp + marker + 1, first, tuple(filter(None, others)), (), bool(marker), indent
            )


def read_list(text: str, file: str, language: str) -> Tree:
    """A deck of themes. A line that stands twice is no mistake here, and counts once."""
    lines = text.split("\n")

    def place(node: Node) -> Place:
        span = (node.column - 1, node.column - 1 + node.width)
        return Place(file, node.line, node.column, excerpt=lines[node.line - 1], span=span)

    nodes: dict[str, Node] = {}
    notes: list[Phrase] = []
    left_out: list[str] = []
    for line in under_headings(listed_lines(text, notes), notes, are_words=False):
        where = line.number, line.column, len(line.text)
        tags = {"tags": Node([Node(each, *where) for each in line.tags], *where)} if line.tags else {}
        node = Node({"text": Node(line.text, *where), **tags}, *where)
        left_out += line.others
        if nodes.setdefault(line.text, node) is not node:
            notes.append(Phrase("note.line-twice", place=place(node), first=nodes[line.text].line))
        if len(nodes) > limits.ENTRIES:
            raise Refused(error("too-many-entries", place(node), most=limits.ENTRIES))
    root = Node({"themes": Node(list(nodes.values()), 1, 1)}, 1, 1)
    return Tree(root, place, notes=[*notes[:20], *after_tabs_note(left_out)], guessed_language=language)


def after_tabs_note(left_out: Sequence[str]) -> list[Phrase]:
    return [Phrase("note.after-tabs", texts=first_few(left_out))] if left_out else []


def _anki_notes(lines: list[str]) -> Iterator[ListedLine]:
    """Its first lines say what separates the fields, and which columns hold none."""
    count = next(
        (index for index, line in enumerate(lines) if line and not _ANKI_HEADER.match(line)), len(lines)
    )
    header = {
        key.lower(): value.strip() for key, _, value in (line[1:].partition(":") for line in lines[:count])
    }
    stated = header.get("separator") or "tab"
    separator = _ANKI_SEPARATORS.get(stated.lower(), stated[0].replace('"', "\t"))
    columns = {value: key for key, value in header.items() if key.endswith(" column")}
    csv.field_size_limit(limits.FILE_BYTES)
    reader = csv.reader((line + "\n" for line in lines[count:]), delimiter=separator)
    for row in reader:
        cells = [(columns.get(str(at)), cell) for at, cell in enumerate(row, 1)]
        fields = [tidied(_without_markup(cell)) for kind, cell in cells if not kind]
        tags = [tag for kind, cell in cells if kind == "tags column" for tag in cell.split()]
        if any(fields):
            yield ListedLine(
                count + reader.line_num, 1, fields[0], tuple(filter(None, fields[1:])), tuple(tags)
            )


def _rows(text: str) -> Iterator[str]:
    """A spreadsheet's cell of several lines stands between quotes. Its row is one line, and empty ones follow."""
    for row in _QUOTED_CELL.sub(lambda cell: cell[0].replace("\t", " ").replace("\n", "\r"), text).split(
        "\n"
    ):
        yield from [row.replace("\r", " "), *[""] * row.count("\r")]


def _as_cell(typed: str) -> str:
    """A spreadsheet puts a cell that has quotes between quotes, and an older Anki wrote no first lines."""
    if re.fullmatch(r'"(?:[^"]|"")*"', typed):
        typed = typed[1:-1].replace('""', '"')
    return _without_markup(typed)


def _without_markup(field: str) -> str:
    """Its lines are told apart by slashes, unless they are sentences or have a sign between them."""
    bare = _MARKUP.sub("", _CLOZE.sub(r"\1", field))
    lines = [line for each in _BREAK.split(bare) if (line := _unescaped(each).strip())]
    run_on = any(line.endswith((*_SENTENCE_ENDS, *",;:/")) for line in lines)
    return (" " if run_on else " / ").join(lines)


def _unescaped(text: str) -> str:
    return _INVISIBLE.sub("", re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), text))
