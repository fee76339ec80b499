"""Where things stand in a YAML text: its values, its comments, and the lines that each entry of a list owns."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from berlin_kit.decks.source.nodes import Node

LINE_END = re.compile("\r\r\n|\r\n|[\r\n]")
_LINE = re.compile("[^\r\n\x85\u2028\u2029]*(?:\r\r\n|\r\n|[\r\n\x85\u2028\u2029]|\\Z)")
_COMMENT = re.compile(r"(?<![^\s\ufeff])#[^\r\n]*")
_COMMENT_LINE = re.compile(r"([ \t\xa0]*)#")
_DASH = re.compile(r"(?<![^\r\n])[ \xa0]*-(?=\s|$)")
_MARKS = re.compile(r"(?:[&!]\S*\s+)+")
_END_OF_FLOW_LINE = re.compile(r"[ \t]*,?[ \t]*(#.*)?")


class Extent(NamedTuple):
    """An entry's whole lines, with the comments directly above it and those indented under it."""

    start: int
    end: int
    lead: str  # what stands before the entry on its first line


class YamlLayout:
    """`root` was read from `text` with spans. Here the text always ends with a line end."""

    def __init__(self, text: str, root: Node) -> None:
        self.newline = max(("\n", "\r\n", "\r"), key=LINE_END.findall(text).count)
        self.lacks_last_line_end = bool(text.lstrip("\ufeff")) and not text.endswith(("\n", "\r"))
        self.text = text + self.newline if self.lacks_last_line_end else text
        self.root = root
        self._starts = [0, *accumulate(map(len, _LINE.findall(self.text)))]
        self._starts[0] = len(text) - len(text.lstrip("\ufeff"))
        self._extents: dict[Node, list[Extent] | None] = {}

    def span(self, node: Node) -> tuple[int, int]:
        assert node.span
        line, column, end_line, end_column = node.span
        start, end = self._starts[line] + column, self._starts[end_line] + end_column
        # A text of several lines ends with its line end.
        return start, start + len(self.text[start:end].rstrip())

    def value_span(self, node: Node) -> tuple[int, int]:
        """Without its anchor and its tag."""
        start, end = self.span(node)
        marks = None if node.is_alias else _MARKS.match(self.text, start, end)
        return marks.end() if marks else start, end

    def is_block_text(self, node: Node) -> bool:
        return isinstance(node.value, str) and self.text.startswith(("|", ">"), *self.value_span(node))

    def line_start(self, offset: int) -> int:
        return self._starts[self._line(offset)]

    def next_line(self, offset: int) -> int:
        return self._starts[self._line(offset) + 1]

    def line_end(self, offset: int) -> int:
        found = LINE_END.search(self.text, offset)
        return found.start() if found else len(self.text)

    def after_comments_under(self, offset: int, indent: int) -> int:
        """The start of the first line below that is not a comment which is indented further."""
        end = self.next_line(offset)
        while (comment := _COMMENT_LINE.match(self.text, end)) and len(comment[1]) > indent:
            end = self.next_line(end)
        return end

    def comments(self, start: int, end: int, *nodes: Node) -> list[str]:
        """Those in a part of the text. `nodes` are the values that stand there."""
        if self.text.find("#", start, end) < 0:
            return []
        found: list[str] = []
        for first, last in [*(span for node in nodes for span in self._texts(node)), (end, end)]:
            found += _COMMENT.findall(self.text, start, min(first, end))
            start = max(start, last)
        return [each.rstrip() for each in found]

    def extents(self, node: Node) -> list[Extent] | None:
        """Of a list's entries. None if they share their lines, as in `[One, Two]`."""
        if node not in self._extents:
            self._extents[node] = None if node.is_alias else self._found_extents(node)
        return self._extents[node]

    def _found_extents(self, node: Node) -> list[Extent] | None:
        extents: list[Extent] = []
        end = self.line_start(self.span(node)[0])
        for each in node.value if isinstance(node.value, list) else ():
            start, stop = self.span(each)
            if node.inline:
                first = self.line_start(start)
                lead = self.text[first:start]
                if lead.strip() or not _END_OF_FLOW_LINE.fullmatch(self.text, stop, self.line_end(stop)):
                    return None
                indent = len(lead)
            else:
                dash = _DASH.search(self.text, end)
                assert dash
                first, stop, indent = dash.start(), max(stop, dash.end()), len(dash[0]) - 1
                before = self.text[first:start]
                lead = before if re.fullmatch(" *- +", before) else " " * indent + "- "
            while first > (end if extents else 0) and _COMMENT_LINE.match(
                self.text, self.line_start(first - 1)
            ):
                first = self.line_start(first - 1)
            end = self.after_comments_under(stop, indent)
            extents.append(Extent(first, end, lead))
        return extents or None

    def _texts(self, node: Node) -> Iterator[tuple[int, int]]:
        """The parts in which a # begins no comment."""
        if node.is_alias or isinstance(node.value, str):
            start, end = self.value_span(node)
            yield min(self.line_end(start), end) if self.is_block_text(node) else start, end
        else:
            inside = [each for pair in node.pairs for each in pair] if node.pairs is not None else node.value
            for each in inside:
                assert isinstance(each, Node)
                yield from self._texts(each)

    def _line(self, offset: int) -> int:
        return max(0, bisect_right(self._starts, offset, hi=len(self._starts) - 1) - 1)
