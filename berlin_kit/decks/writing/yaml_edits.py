"""Changes a YAML text to hold other data, and touches only the text of what differs.

Comments, order, quoting, indentation and line ends stay. The caller reads the result back before it is used.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from berlin_kit.decks.source.nodes import Node, plain_key
from berlin_kit.decks.writing.yaml_text import Data, item_lines, on_one_line, pair

_LINE = re.compile("[^\r\n\x85\u2028\u2029]*(?:\r\r\n|\r\n|[\r\n\x85\u2028\u2029]|\\Z)")
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n]|\\Z")
_SECTIONS = ("rules", "tiles", "themes")


class _Patch(NamedTuple):
    start: int
    end: int
    text: str


def data_of(node: Node) -> Data:
    """What a node holds, with every text as it was typed."""
    if isinstance(node.value, list):
        return [data_of(each) for each in node.value]
    if isinstance(node.value, dict):
        return {key: data_of(each) for key, each in node.value.items()}
    return node.value


def edited(
    text: str, root: Node, data: dict[str, Data], origins: Mapping[str, Sequence[int | None]], end: int
) -> str:
    """`root` was read from `text` with spans, up to the offset `end`.

    For the lists of tiles and of themes, `origins` has each entry's earlier index, or None for a new one.
    """
    editor = _Editor(text, root, origins)
    if root.span is None:  # the file has only comments, or nothing
        lines = [line for key, each in data.items() for line in editor.new_lines(key, each, "")]
        lead = editor.newline if text[:end].strip("\ufeff") and not text[:end].endswith(("\n", "\r")) else ""
        return text[:end] + lead + "".join(line + editor.newline for line in lines) + text[end:]
    return editor.patched(0, len(text), list(editor.patches(root, data, in_braces=False)))


class _Editor:
    def __init__(self, text: str, root: Node, origins: Mapping[str, Sequence[int | None]]) -> None:
        self._text, self._root, self._origins = text, root, origins
        self._starts = [0, *accumulate(map(len, _LINE.findall(text)))]
        self._starts[0] = len(text) - len(text.lstrip("\ufeff"))
        self.newline = max(("\n", "\r\n", "\r"), key=_LINE_END.findall(text).count)
        # A deck that is JSON stays JSON.
        self._quote = (
            '"' if root.inline and root.pairs and self._source(root.pairs[0][0]).startswith('"') else ""
        )

    def patched(self, start: int, end: int, patches: list[_Patch]) -> str:
        pieces = []
        for patch in sorted(patches, key=lambda patch: patch[:2]):
            pieces += [self._text[start : patch.start], patch.text]
            start = max(start, patch.end)
        return "".join([*pieces, self._text[start:end]])

    def patches(
        self, node: Node, data: Data, *, in_braces: bool, key: Node | None = None
    ) -> Iterator[_Patch]:
        """`key` is the one that the node stands under."""
        name = plain_key(str(key.value)) if key else ""
        origins = self._origins.get(name) if any(key is each for each, _ in self._root.pairs or ()) else None
        if (data_of(node) or "") == (data or "") and not (
            origins and list(origins) != list(range(len(origins)))
        ):
            return
        if node.is_alias:
            yield self._replaced(node, data, in_braces, key)
        elif node.pairs and isinstance(data, dict) and data:
            yield from (
                self._in_flow_mapping(node, data) if node.inline else self._in_block_mapping(node, data)
            )
        elif node.value and isinstance(node.value, list) and isinstance(data, list):
            if origins is None:
                before = [data_of(each) for each in node.value]
                origins = [
                    before.index(each) if each in before and each not in data[:index] else None
                    for index, each in enumerate(data)
                ]
                origins = range(len(data)) if len(data) == len(before) else origins
            yield from self._in_list(node, node.value, data, origins, in_braces)
        elif key and not in_braces and not node.value and name in _SECTIONS and data:
            start, end = self._span(node)
            lines = self.new_lines(name, data, " " * (key.column - 1))[1:]
            yield _Patch(len(self._text[:start].rstrip(" ")), end, "")
            yield self._lines_after(end, lines)
        else:
            yield self._replaced(node, data, in_braces, key)

    def new_lines(self, key: str, data: Data, indent: str) -> list[str]:
        if key not in _SECTIONS or isinstance(data, str):
            return [indent + pair(key, data)]
        if isinstance(data, dict):
            return [f"{indent}{key}:", *(f"{indent}  {pair(name, each)}" for name, each in data.items())]
        return [f"{indent}{key}:", *(line for each in data for line in item_lines(each, f"{indent}  - "))]

    def _replaced(self, node: Node, data: Data, in_braces: bool, key: Node | None) -> _Patch:
        start, end = self._span(node)
        if not node.is_alias and (marks := re.match(r"(?:[&!]\S*\s+)+", self._text[start:end])):
            start += marks.end()
        quote = self._text[start] if self._text[start:end].startswith(("'", '"')) else self._quote
        if isinstance(data, str):
            text = on_one_line(data, in_braces=in_braces, quote=quote)
        else:
            text = on_one_line(data, quote=self._quote)
        if key and node.span and key.span and node.span[0] > key.span[2] and node.column <= key.column:
            # A list may stand right under its key, but a text may not.
            text = " " * (key.column - node.column + 2) + text
        return _Patch(start, end, f" {text}" if start == end else text)

    def _in_block_mapping(self, node: Node, data: dict[str, Data]) -> Iterator[_Patch]:
        pairs, before = node.pairs or [], data_of(node)
        assert isinstance(before, dict)
        own = {plain_key(str(key.value)): (key, value) for key, value in pairs}
        kept = [each for name, each in own.items() if name in data or name == "<<"]
        if not kept:
            yield self._replaced(node, data, False, None)
            return
        for name, (key, value) in own.items():
            if name in data:
                yield from self.patches(value, data[name], in_braces=False, key=key)
            elif name != "<<":
                yield self._without_pair(key, value)
        indent = " " * (pairs[0][0].column - 1)
        for name, each in data.items():
            if name in own or before.get(name) == each:
                continue
            lines = self.new_lines(name, each, indent) if node is self._root else [indent + pair(name, each)]
            heading = list(takewhile(lambda pair: plain_key(str(pair[0].value)) not in _SECTIONS, kept))
            if node is not self._root or name in _SECTIONS:
                yield self._lines_after(self._span(kept[-1][1])[1], lines)
            elif heading:  # what a deck says of itself belongs above its lists
                yield self._lines_after(self._span(heading[-1][1])[1], lines)
            else:
                start = self._line_start(self._span(kept[0][0])[0])
                yield _Patch(start, start, "".join(line + self.newline for line in lines))

    def _without_pair(self, key: Node, value: Node) -> _Patch:
        start, end = self._span(key)[0], self._line_end(self._span(value)[1])
        line_start = self._line_start(start)
        if self._text[line_start:start].strip():  # it follows the entry's dash, which the next key takes over
            gap = re.compile(r"\s*+(?!#)").match(self._text, end)
            return _Patch(start, gap.end() if gap else end, "")
        if line_start > self._starts[0]:
            return _Patch(self._end_of_line_before(line_start), end, "")
        return _Patch(line_start, self._next_line(end), "")

    def _in_flow_mapping(self, node: Node, data: dict[str, Data]) -> Iterator[_Patch]:
        pairs, before = node.pairs or [], data_of(node)
        assert isinstance(before, dict)
        spans = [(self._span(key)[0], self._span(value)[1]) for key, value in pairs]
        names = [plain_key(str(key.value)) for key, _ in pairs]
        items: list[tuple[int | None, str]] = []
        for index, (name, (key, value)) in enumerate(zip(names, pairs, strict=True)):
            if name in data or name == "<<":
                patches = (
                    list(self.patches(value, data[name], in_braces=True, key=key)) if name in data else []
                )
                items.append((index, self.patched(*spans[index], patches)))
        added = {name: each for name, each in data.items() if name not in names and before.get(name) != each}
        items += [(None, pair(name, each, in_braces=True, quote=self._quote)) for name, each in added.items()]
        yield self._rejoined(spans, items, self._span(node)[1])

    def _in_list(
        self, node: Node, nodes: list[Node], data: list[Data], origins: Sequence[int | None], in_braces: bool
    ) -> Iterator[_Patch]:
        in_braces = in_braces or node.inline
        inner = {
            origin: list(self.patches(nodes[origin], each, in_braces=in_braces))
            for origin, each in zip(origins, data, strict=True)
            if origin is not None
        }
        if list(origins) == list(range(len(nodes))):
            yield from (patch for patches in inner.values() for patch in patches)
        elif node.inline:
            spans = [self._span(each) for each in nodes]
            items = [
                (None, on_one_line(each, in_braces=True, quote=self._quote))
                if origin is None
                else (origin, self.patched(*spans[origin], inner[origin]))
                for origin, each in zip(origins, data, strict=True)
            ]
            yield self._rejoined(spans, items, self._span(node)[1])
        else:
            yield from self._in_block_list(node, nodes, data, origins, inner)

    def _in_block_list(
        self,
        node: Node,
        nodes: list[Node],
        data: list[Data],
        origins: Sequence[int | None],
        inner: dict[int, list[_Patch]],
    ) -> Iterator[_Patch]:
        """An entry is its own lines, with the line end before them. A comment between two entries stays where it is."""
        spans, end = [], self._line_start(self._span(node)[0])
        for each in nodes:
            dash = re.compile(r"(?<![^\r\n])[ \xa0]*-(?=\s|$)").search(self._text, end)
            assert dash
            end = self._line_end(max(self._span(each)[1], dash.end()))
            spans.append((self._end_of_line_before(dash.start()), end))
        last = re.compile(r"[\r\n]*( *- *)").match(self._text, spans[-1][0])
        lead = last[1] if last and last[1].endswith(" ") else f"{last[1] if last else '-'} "
        is_flow = next((each.inline for each in reversed(nodes) if isinstance(each.value, dict)), False)

        def text(index: int) -> str:
            if (origin := origins[index]) is not None:
                return self.patched(*spans[origin], inner[origin])
            lines = [lead + on_one_line(data[index])] if is_flow else item_lines(data[index], lead)
            return "".join(self.newline + line for line in lines)

        for change, first, stop, new_first, new_stop in SequenceMatcher(
            None, range(len(nodes)), origins, False
        ).get_opcodes():
            if change == "equal":
                yield from (patch for index in range(first, stop) for patch in inner[index])
                continue
            at = spans[first - 1][1] if first else spans[0][0]
            yield _Patch(at, at, "".join(map(text, range(new_first, new_stop))))
            yield from (_Patch(*spans[index], "") for index in range(first, stop))

    def _rejoined(
        self, spans: list[tuple[int, int]], items: Sequence[tuple[int | None, str]], end: int
    ) -> _Patch:
        """What stands between brackets. Each item keeps the comma and the comment that followed it."""
        gaps = [self._text[before[1] : after[0]] for before, after in pairwise(spans)]
        closing = self._text[spans[-1][1] : end]
        indent = self._text[self._line_start(spans[-1][0]) : spans[-1][0]]
        usual = ", " if indent.strip() else f",{self.newline}{indent}"
        if "#" in closing and (not items or items[-1][0] != len(spans) - 1):
            comment = closing[:-1].rstrip()
            gaps.append(f",{comment.removeprefix(',')}{self.newline}{' ' * len(indent)}")
            closing = closing[len(comment) :]
        pieces = []
        for number, (origin, text) in enumerate(items, 1):
            gap = gaps[origin] if origin is not None and origin < len(gaps) else usual
            if number == len(items):
                gap = gap.rstrip() if "#" in gap else ""
            pieces += [text, gap]
        if not items or "#" in pieces[-1]:
            closing = closing.removeprefix(",")
            closing = (
                closing if _LINE_END.match(closing) or not items else self.newline + " " + closing.lstrip()
            )
        return _Patch(spans[0][0], end, "".join(pieces) + closing)

    def _lines_after(self, offset: int, lines: list[str]) -> _Patch:
        end = self._line_end(offset)
        return _Patch(end, end, "".join(self.newline + line for line in lines))

    def _span(self, node: Node) -> tuple[int, int]:
        assert node.span
        line, column, end_line, end_column = node.span
        start, end = self._starts[line] + column, self._starts[end_line] + end_column
        # A text of several lines ends with its line end.
        return start, start + len(self._text[start:end].rstrip())

    def _source(self, node: Node) -> str:
        return self._text[slice(*self._span(node))]

    def _line_start(self, offset: int) -> int:
        return self._starts[bisect_right(self._starts, offset, hi=len(self._starts) - 2) - 1]

    def _line_end(self, offset: int) -> int:
        found = _LINE_END.search(self._text, offset)
        return found.start() if found else len(self._text)

    def _next_line(self, offset: int) -> int:
        found = _LINE_END.search(self._text, offset)
        return found.end() if found else len(self._text)

    def _end_of_line_before(self, line_start: int) -> int:
        return self._line_end(self._line_start(line_start - 1))
