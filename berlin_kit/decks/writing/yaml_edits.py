"""Changes a YAML text to hold other data, and touches only the text of what differs.

Order, quoting, indentation and line ends stay. So does every comment, unless its card goes.
The caller reads the result back before it is used.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from berlin_kit.decks.source.nodes import Node, plain_key
from berlin_kit.decks.writing.yaml_layout import LINE_END, YamlLayout
from berlin_kit.decks.writing.yaml_lists import ListedCard, card_lines, filled, heading_lines, rewritten
from berlin_kit.decks.writing.yaml_text import Data, on_one_line, pair

_SECTIONS = ("look", "rules", "tiles", "themes")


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


def edited(layout: YamlLayout, data: dict[str, Data], lists: Mapping[str, Sequence[ListedCard]]) -> str:
    """`lists` says, for those of tiles and themes that change, where each of their entries comes from."""
    editor, text = _Editor(layout, lists), layout.text
    if layout.root.span is None:  # the file has only comments, or nothing
        fence = re.search(r"(?<![^\r\n])```\s*\Z", text)
        end = fence.start() if fence else len(text)
        lines = [line for key, each in data.items() for line in editor.new_lines(key, each, "")]
        return text[:end] + "".join(line + layout.newline for line in lines) + text[end:]
    text = editor.patched(0, len(text), list(editor.patches(layout.root, data, in_braces=False)))
    return text.removesuffix(layout.newline) if layout.lacks_last_line_end else text


class _Editor:
    def __init__(self, layout: YamlLayout, lists: Mapping[str, Sequence[ListedCard]]) -> None:
        self._layout, self._text, self._root, self._lists = layout, layout.text, layout.root, lists
        self._span, self._newline = layout.span, layout.newline
        first_key = self._root.pairs[0][0] if self._root.inline and self._root.pairs else None
        # A deck that is JSON stays JSON.
        self._quote = '"' if first_key and self._text.startswith('"', self._span(first_key)[0]) else ""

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
        is_top = any(key is each for each, _ in self._root.pairs or ())
        name = plain_key(str(key.value)) if key and is_top else ""
        cards = self._lists.get(name)
        if node is not self._root and cards is None and (data_of(node) or "") == (data or ""):
            return
        if node.is_alias:
            yield self._replaced(node, data, in_braces, key)
        elif node.pairs and isinstance(data, dict) and (data or node is self._root or name in _SECTIONS):
            yield from (
                self._in_flow_mapping(node, data) if node.inline else self._in_block_mapping(node, data)
            )
        elif node.value and isinstance(node.value, list) and isinstance(data, list):
            yield from self._in_list(node, _listed(node, data) if cards is None else cards, in_braces)
        elif key and not in_braces and not node.value and name in _SECTIONS and data:
            start, end = self._span(node)
            below, indent = self._layout.next_line(end), " " * (key.column + 1)
            yield _Patch(len(self._text[:start].rstrip(" ")), end, "")
            yield self._inserted(below, [indent + each for each in self._layout.comments(start, end)])
            if cards:
                yield _Patch(*filled(self._layout, below, cards, f"{indent}- "))
            else:
                yield self._inserted(below, self.new_lines(name, data, indent[2:])[1:])
        elif data or node.value:
            yield self._replaced(node, data, in_braces, key)

    def new_lines(self, key: str, data: Data, indent: str) -> list[str]:
        if key not in _SECTIONS or isinstance(data, str):
            return [indent + pair(key, data)]
        if isinstance(data, dict):
            return [f"{indent}{key}:", *(f"{indent}  {pair(name, each)}" for name, each in data.items())]
        lines = [f"{indent}{key}:"]
        for card in self._lists.get(key) or map(ListedCard, data):
            lines += heading_lines(card, self._layout, f"{indent}  ") + card_lines(card, f"{indent}  - ")
        return lines

    def _replaced(self, node: Node, data: Data, in_braces: bool, key: Node | None) -> _Patch:
        start, end = self._layout.value_span(node)
        if self._layout.is_block_text(node) and not node.is_alias:
            return self._in_block_text(start, end, data)
        quote = self._text[start] if self._text[start:end].startswith(("'", '"')) else self._quote
        if isinstance(data, str):
            text = on_one_line(data, in_braces=in_braces, quote=quote)
        else:
            text = on_one_line(data, quote=self._quote)
        indent = start - self._layout.line_start(start)
        if key and node.span and key.span and node.span[0] > key.span[2] and node.column <= key.column:
            # A list may stand right under its key, but a text may not.
            further = " " * (key.column - node.column + 2)
            return _Patch(start, end, further + self._kept(start, end, indent + len(further), node) + text)
        return _Patch(start, end, f" {text}" if start == end else self._kept(start, end, indent, node) + text)

    def _in_block_text(self, start: int, end: int, data: Data) -> _Patch:
        """Its first line has `|` or `>`, and perhaps a comment."""
        header = self._text[start : self._layout.line_end(start)]
        body = re.compile(r"[\r\n]( +)\S").search(self._text, start, end)
        lines = data.split("\n") if isinstance(data, str) else []
        if body and lines and all(each.isprintable() and each[:1].strip() for each in lines):
            style = header if len(lines) == 1 else f"|{header[1:]}"
            return _Patch(start, end, self._newline.join([style, *(body[1] + each for each in lines)]))
        return _Patch(
            start, max(end, start + len(header)), on_one_line(data) + header.lstrip("|>-+0123456789")
        )

    def _kept(self, start: int, end: int, indent: int, *nodes: Node) -> str:
        """The comments of a part that is replaced, to stand before what replaces it."""
        comments = self._layout.comments(start, end, *nodes)
        return "".join(each + self._newline + " " * indent for each in comments)

    def _in_block_mapping(self, node: Node, data: dict[str, Data]) -> Iterator[_Patch]:
        pairs, before, layout = node.pairs or [], data_of(node), self._layout
        assert isinstance(before, dict)
        own = {plain_key(str(key.value)): (key, value) for key, value in pairs}
        staying = [key for name, (key, _) in own.items() if name in data or name == "<<"]
        indent, start = pairs[0][0].column - 1, self._span(pairs[0][0])[0]
        added = {name: each for name, each in data.items() if name not in own and before.get(name) != each}
        leading = []
        if self._text[layout.line_start(start) : start].strip():  # the next key takes over the entry's dash
            leading = list(takewhile(lambda each: each[0] not in staying, pairs))
        if leading:
            end = self._span(staying[0])[0] if staying else layout.line_end(self._span(node)[1])
            text = self._kept(start, end, indent, *(each for both in leading for each in both))
            if not staying:
                text += (self._newline + " " * indent).join(pair(*each) for each in added.items())
                added = {}
            yield _Patch(start, end, text)
        for name, (key, value) in list(own.items())[len(leading) :]:
            if name in data:
                yield from self.patches(value, data[name], in_braces=False, key=key)
            elif name != "<<":
                yield self._without_pair(key, value)
        for name, each in added.items():
            if node is self._root:
                yield self._inserted(self._place_at_top(name), self.new_lines(name, each, " " * indent))
            else:
                yield self._inserted(layout.next_line(self._span(node)[1]), [" " * indent + pair(name, each)])

    def _place_at_top(self, name: str) -> int:
        """What a deck says of itself belongs above its lists."""
        pairs = self._root.pairs or []
        heading = takewhile(lambda each: plain_key(str(each[0].value)) not in _SECTIONS, pairs)
        if above := pairs if name in _SECTIONS else list(heading):
            key, value = above[-1]
            return self._layout.after_comments_under(self._span(value)[1], key.column - 1)
        return self._layout.line_start(self._span(pairs[0][0])[0])

    def _without_pair(self, key: Node, value: Node) -> _Patch:
        start, end = self._layout.line_start(self._span(key)[0]), self._layout.next_line(self._span(value)[1])
        comments = self._layout.comments(start, end, key, value)
        return _Patch(start, end, "".join(" " * (key.column - 1) + each + self._newline for each in comments))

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
        yield self._rejoined(node, spans, items)

    def _in_list(self, node: Node, cards: Sequence[ListedCard], in_braces: bool) -> Iterator[_Patch]:
        nodes = node.value
        assert isinstance(nodes, list)
        inner = {
            card.origin: list(self.patches(nodes[card.origin], card.data, in_braces=in_braces or node.inline))
            for card in cards
            if card.origin is not None
        }

        def patched(origin: int, start: int, end: int) -> str:
            return self.patched(start, end, inner[origin])

        if len(cards) == len(nodes) and all(
            each.stays and not (each.source or each.comments or each.reworded) for each in cards
        ):
            yield from (patch for patches in inner.values() for patch in patches)
        elif extents := self._layout.extents(node):
            if not any(cards is each for each in self._lists.values()):  # a tag's comments outlast it
                gone = [(extents[at], each) for at, each in enumerate(nodes) if at not in inner]
                kept = [line for extent, each in gone for line in self._layout.comments(*extent[:2], each)]
                indent = extents[-1].lead.partition("-")[0]
                yield self._inserted(extents[-1].end, [indent + each for each in kept])
            yield _Patch(*rewritten(self._layout, node, extents, cards, patched, self._quote))
        else:
            spans = [self._span(each) for each in nodes]
            items: list[tuple[int | None, str]] = []
            for card in cards:
                above = "".join(f" {each}{self._newline}    " for each in card.comments if not self._quote)
                if card.origin is None:
                    items.append((None, above + on_one_line(card.data, in_braces=True, quote=self._quote)))
                else:
                    items.append((card.origin, above + patched(card.origin, *spans[card.origin])))
            yield self._rejoined(node, spans, items)

    def _rejoined(
        self, node: Node, spans: list[tuple[int, int]], items: Sequence[tuple[int | None, str]]
    ) -> _Patch:
        """What stands between brackets. Each item keeps the comma and the comment that followed it."""
        start, end = spans[0][0], self._span(node)[1]
        gaps = [self._text[before[1] : after[0]] for before, after in pairwise(spans)]
        closing = self._text[spans[-1][1] : end]
        indent = self._text[self._layout.line_start(spans[-1][0]) : spans[-1][0]]
        usual = ", " if indent.strip() else f",{self._newline}{indent}"
        next_line = self._newline + " " * len(indent)
        if "#" in closing and (not items or items[-1][0] != len(spans) - 1):
            comment = closing[:-1].rstrip()
            gaps.append(f",{comment.removeprefix(',')}{next_line}")
            closing = closing[len(comment) :]
        pieces = []
        for number, (origin, text) in enumerate(items, 1):
            gap = gaps[origin] if origin is not None and origin < len(gaps) else usual
            if number == len(items):
                gap = gap.rstrip() if "#" in gap else ""
            pieces += [text, gap]
        if not items or "#" in pieces[-1]:
            closing = closing.removeprefix(",")
            closing = closing if LINE_END.match(closing) or not items else next_line + closing.lstrip()
        text = "".join(pieces) + closing
        had = Counter(self._layout.comments(start, end, node))
        lost = [each for each, count in had.items() for _ in range(count - text.count(each))]
        return _Patch(start, end, "".join(f" {each}{next_line}" for each in lost) + text)

    def _inserted(self, line_start: int, lines: list[str]) -> _Patch:
        return _Patch(line_start, line_start, "".join(line + self._newline for line in lines))


def _listed(node: Node, data: list[Data]) -> list[ListedCard]:
    """For a short list, such as of tags, whose entries are known by what they say."""
    before = data_of(node)
    assert isinstance(before, list)
    if len(before) == len(data):
        return [ListedCard(each, index, stays=True) for index, each in enumerate(data)]
    cards, passed = [], 0
    for each in data:
        origin = before.index(each, passed) if each in before[passed:] else None
        cards.append(ListedCard(each, origin, stays=origin is not None))
        passed = passed if origin is None else origin + 1
    return cards
