"""A plain list, one entry on each line, in; located nodes out. It may have been copied from anywhere."""

import csv
import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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
_BREAK = re.compile(r"(?i)</?(br|div|p|li|ul|ol)\b[^<>]*>")
_MARKUP = re.compile(r"(?i)</?(b|i|u|em|strong|span|font|sub|sup|img|a|ruby|rb)\b[^<>]*>|\[sound:[^\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::(.*?)(?:::[^{}]*)?\}\}")
_BOLD = re.compile(r"(\*\*?)([^*\s][^*]*)\1")


@dataclass(frozen=True)
class ListedLine:
    number: int
    column: int
    text: str
    others: tuple[str, ...] = ()  # the parts after a tab, of which the first may be its translation
    tags: tuple[str, ...] = ()


def listed_lines(text: str) -> Iterator[ListedLine]:
    if _ANKI_HEADER.match(text := _INVISIBLE.sub("", text)):
        yield from _anki_notes(text.split("\n"))
        return
    lines = list(_rows(text)) if "\t" in text else text.split("\n")
    stamps = [found.end() if (found := _CHAT_STAMP.match(line)) else 0 for line in lines]
    markers = marker_lengths([line[start:] for line, start in zip(lines, stamps, strict=True)])
    for number, (line, stamp, marker) in enumerate(zip(lines, stamps, markers, strict=True), 1):
        parts = line[stamp + marker :].strip().split("\t")
        first, *others = (tidied(_as_cell(each) if len(parts) > 1 else each) for each in parts)
        if first:
            bare = bold[2] if (bold := _BOLD.fullmatch(first)) else first
            yield ListedLine(number, stamp + marker + 1, bare, tuple(filter(None, others)))


def read_list(text: str, file: str, language: str) -> Tree:
    """A deck of themes. A line that stands twice is no mistake here, and counts once."""
    lines = text.split("\n")

    def place(node: Node) -> Place:
        span = (node.column - 1, node.column - 1 + node.width)
        return Place(file, node.line, node.column, excerpt=lines[node.line - 1], span=span)

    nodes: dict[str, Node] = {}
    notes = []
    left_out: list[str] = []
    for line in listed_lines(text):
        where = line.number, line.column, len(line.text)
        node = Node({"text": Node(line.text, *where)}, *where)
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
    count = next((index for index, line in enumerate(lines) if not _ANKI_HEADER.match(line)), len(lines))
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
        if fields := list(filter(None, fields)):
            yield ListedLine(count + reader.line_num, 1, fields[0], tuple(fields[1:]), tuple(tags))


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
    bare = _MARKUP.sub("", _BREAK.sub(" ", _CLOZE.sub(r"\1", field)))
    return _INVISIBLE.sub("", re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), bare))
