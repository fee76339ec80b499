"""YAML to nodes, from the parser's events: no text is converted, no tag obeyed, and no limit passed."""

import re
from dataclasses import dataclass, replace
from typing import Any

import yaml

from berlin_kit.decks.from_yaml.lines import YamlSource
from berlin_kit.decks.from_yaml.size import refuse_oversized
from berlin_kit.decks.from_yaml.syntax_errors import explained, needs_quotes, quoted, slipped_indent
from berlin_kit.decks.source import limits
from berlin_kit.decks.source.nodes import Node, Tree, plain_key
from berlin_kit.problems import Place, Problem, Refused, Severity, error, warning
from berlin_kit.texts import Phrase, Words, base_language, folded, is_language_code, languages

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_HARMLESS_TAGS = {
    None,
    "!",
    *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")),
}
# A real comment has a space after its #, or stands well clear of the text.
_CUT = re.compile(r" #(?:[^\s#]| \d+\b).*")
_NOT_TEXTS = {"tags", "fit", "language", "format"}
_SENTENCES = {"tiles", "themes", "label", "text", "name", "description"}


def read_yaml(text: str, file: str, *, with_spans: bool = False) -> Tree:
    source = YamlSource(text, file)
    refuse_oversized(source)
    builder = _SpanBuilder(source) if with_spans else _Builder(source)
    try:
        for event in yaml.parse(source.text, _Loader):
            builder.take(event)
    except yaml.YAMLError as failure:
        if "exceed" in str(failure):  # the scanner looks ahead, and has a limit of its own
            raise Refused(error("too-deep", source.at(1, 1), most=limits.NESTING)) from None
        raise Refused(explained(failure, source, builder.last, builder.last_line)) from None
    return Tree(builder.root or Node({}, 1, 1, keys={}), source.place, builder.problems, builder.notes)


@dataclass(slots=True)
class _Open:
    """A list or a mapping whose end has not come yet."""

    node: Node
    anchor: str | None
    values_before: int
    depth: int = 1
    key: Node | None = None
    merged: tuple[Node, ...] = ()
    has_duplicate: bool = False
    last_value: Node | None = None
    comma: int | None = None  # which of the problems is about a comma in that value


class _Builder:
    def __init__(self, source: YamlSource) -> None:
        self.root: Node | None = None
        self.problems: list[Problem] = []
        self.notes: list[Phrase] = []
        self.last: Node | None = None
        self.last_line = 0
        self._source = source
        self._has_hashes = " #" in source.text
        self._aliased = set(re.findall(r"\*([\w-]+)", source.text))
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and its depth
        self._values = self._values_by_alias = self._entries = 0

    def take(self, event: Any) -> None:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            self._scalar(event)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            self._start(event, kind is yaml.MappingStartEvent)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            self._end(event)
        elif kind is yaml.AliasEvent:
            self._alias(event)

    def _node(self, event: Any, value: "str | list[Node] | dict[str, Node]") -> Node:
        start = event.start_mark
        node = Node(value, start.line + 1, start.column + 1, anchored=event.anchor is not None)
        self._values += 1
        if self._values > limits.VALUES:
            raise Refused(error("too-many-entries", self._source.place(node), most=limits.ENTRIES))
        if event.tag not in _HARMLESS_TAGS:
            raise Refused(needs_quotes(self._source, node.line, "yaml-tag"))
        return node

    def _scalar(self, event: Any) -> None:
        node = self.last = self._node(event, event.value)
        end = event.end_mark
        self.last_line = end.line + 1
        if self.last_line == node.line:
            node.width = end.column - node.column + 1
        elif event.style not in ("|", ">"):
            self._check_run_on(node, quotes=bool(event.style))
        if self._has_hashes and not event.style:
            self._check_cut(node, end.column)
        if event.anchor:
            if not event.value:  # &Co was meant as a text
                self.problems.append(needs_quotes(self._source, node.line))
            elif not event.style and event.anchor not in self._aliased:
                self.problems.append(
                    replace(needs_quotes(self._source, node.line), severity=Severity.WARNING)
                )
            self._anchors[event.anchor] = node, 1 + len(event.value) // 40, 0
        self._add(node, 0)

    def _check_run_on(self, node: Node, *, quotes: bool) -> None:
        """A text that runs over a line with a dash has swallowed the next entry; one that begins anew may have."""
        for number in range(node.line + 1, self.last_line + 1):
            above, text = self._source.line(number - 1).rstrip(), self._source.line(number)
            if re.match(r"\s*- ", text):
                if quotes:
                    raise Refused(error("yaml-open-quote", self._source.place(node)))
                self.problems.append(slipped_indent(self._source, number))
                return
            if not quotes and text.lstrip(" ¿¡")[:1].isupper():
                place = self._source.at(number, len(text) - len(text.lstrip()) + 1, len(text.strip()))
                if above.endswith(("?", "!", ".", "…")):
                    self.problems.append(warning("lines-joined", self._in_entry(place)))
                elif len(self._open) == 2 and isinstance(self._open[-1].node.value, list):
                    self.notes.append(Phrase("note.lines-joined", place=place))

    def _check_cut(self, node: Node, end_column: int) -> None:
        cut = _CUT.match(self._source.line(self.last_line), end_column)
        if not cut or not self._open:
            return
        if cut[0].startswith((" #\ufe0f\u20e3", " #\u20e3")) and not node.value:
            node.value = "#\u20e3"
        elif (node.value or self._open[-1].key or len(self._open) == 2) and not self._is_in(
            {"rules"} | _NOT_TEXTS
        ):
            rest = re.split(r"\s+#\s", cut[0][2:])[0].rstrip()
            whole = f"{node.value} #{rest}".lstrip()
            place = self._in_entry(self._source.at(self.last_line, end_column + 2, len(rest) + 1))
            if self._is_in_sentence() and _goes_on(str(node.value), rest):
                node.value = whole
                node.span = node.span and (*node.span[:3], end_column + 2 + len(rest))
                self.problems.append(warning("hash-in-text", place, cure=quoted(whole)))
            else:
                self.problems.append(warning("cut-at-hash", place, cure=quoted(whole)))

    def _is_in_sentence(self) -> bool:
        keys = [plain_key(str(each.key.value)) for each in self._open if each.key]
        named = [key for key in keys if not is_language_code(base_language(key)) or key == "id"]
        return bool(named) and named[-1] in _SENTENCES and not self._open[-1].node.inline

    def _in_entry(self, place: Place) -> Place:
        """Tied to the tile or the theme that is being read, if one is."""
        if (
            len(self._open) > 1
            and (key := self._open[0].key)
            and isinstance(entries := self._open[1].node.value, list)
        ):
            return place.inside(plain_key(str(key.value)), len(entries))
        return place

    def _is_in(self, keys: set[str]) -> bool:
        return any(each.key and plain_key(str(each.key.value)) in keys for each in self._open)

    def _start(self, event: Any, is_mapping: bool) -> None:
        node = self._node(event, {} if is_mapping else [])
        node.keys, node.inline = {} if is_mapping else None, bool(event.flow_style)
        if len(self._open) == limits.NESTING:
            raise Refused(error("too-deep", self._source.place(node), most=limits.NESTING))
        self._open.append(_Open(node, event.anchor, self._values + self._values_by_alias))

    def _end(self, event: Any) -> None:
        closed = self._open.pop()
        node = closed.node
        for other in closed.merged:
            if not isinstance(other.value, dict) or other.keys is None:
                self.problems.append(
                    error("wrong-type", self._source.place(other), key="<<", expected=Phrase("kind.object"))
                )
            elif isinstance(node.value, dict) and node.keys is not None:
                node.value, node.keys = other.value | node.value, other.keys | node.keys
        if closed.anchor:
            size = self._values + self._values_by_alias - closed.values_before + 1
            self._anchors[closed.anchor] = node, size, closed.depth
        self._add(node, closed.depth)

    def _alias(self, event: Any) -> None:
        line, column = event.start_mark.line + 1, event.start_mark.column + 1
        place = self._source.at(line, column, len(event.anchor) + 1)
        if event.anchor not in self._anchors:
            if any(each.anchor == event.anchor for each in self._open):
                raise Refused(error("too-many-aliases", place, most=limits.VALUES_BY_ALIAS))
            raise Refused(needs_quotes(self._source, line))
        node, size, depth = self._anchors[event.anchor]
        self._values_by_alias += size
        if self._values_by_alias > limits.VALUES_BY_ALIAS:
            raise Refused(error("too-many-aliases", place, most=limits.VALUES_BY_ALIAS))
        if len(self._open) + depth > limits.NESTING:
            raise Refused(error("too-deep", place, most=limits.NESTING))
        self._add(self._aliased_node(node, event), depth)

    def _aliased_node(self, node: Node, event: Any) -> Node:
        return node

    def _add(self, node: Node, depth: int) -> None:
        if not self._open:
            if self.root is not None and node.value:
                raise Refused(error("yaml-second-document", self._source.place(node)))
            self.root = node if node.value or node.inline else self.root
            return
        parent = self._open[-1]
        parent.depth = max(parent.depth, depth + 1)
        if isinstance(items := parent.node.value, list):
            items.append(node)
            if len(self._open) <= 2 and node.value:
                self._entries += 1
            if self._entries > limits.ENTRIES:
                raise Refused(error("too-many-entries", self._source.place(node), most=limits.ENTRIES))
        elif parent.key is None:
            parent.key = node
        else:
            self._pair(parent, parent.key, node)
            parent.key = None

    def _pair(self, parent: _Open, key: Node, value: Node) -> None:
        values, keys = parent.node.value, parent.node.keys
        if not isinstance(key.value, str) or not isinstance(values, dict) or keys is None:
            raise Refused(needs_quotes(self._source, key.line))  # {{ this }} reads as a mapping inside a key
        name = plain_key(key.value)
        if parent.has_duplicate or (not value.value and self._joined_at_comma(parent, key)):
            return
        if len(values) == limits.ENTRIES:
            raise Refused(error("too-many-entries", self._source.place(key), most=limits.ENTRIES))
        if name == "<<":
            parent.merged += tuple(value.value) if isinstance(value.value, list) else (value,)
        elif name not in values:
            values[name], keys[name] = value, key
            parent.last_value, parent.comma = value, None
        else:
            # In a list entry, the keys repeat because a dash is missing: one slip, however many keys.
            parent.has_duplicate = len(self._open) == 3
            hint = Phrase("hint.forgotten-dash") if parent.has_duplicate else None
            first = keys[name].line
            self.problems.append(
                error("duplicate-key", self._source.place(key), hint, key=key.value, first=first)
            )

    def _joined_at_comma(self, parent: _Open, key: Node) -> bool:
        """Between braces, a key with no colon is the rest of the text before it."""
        text, after = parent.last_value, key.column - 1 + key.width
        if not parent.node.inline or text is None or not isinstance(text.value, str):
            return False
        if self._source.line(key.line)[after : after + 80].lstrip().startswith(":"):
            return False
        text.value = f"{text.value}, {key.value}"[: limits.TEXT_CHARACTERS]
        problem = error("comma-in-text", self._source.place(key), cure=quoted(text.value))
        if parent.comma is None:
            parent.comma = len(self.problems)
            self.problems.append(problem)
        else:
            self.problems[parent.comma] = replace(problem, place=self.problems[parent.comma].place)
        return True


class _SpanBuilder(_Builder):
    """Also notes where each value's text begins and ends, which only an edit needs."""

    def _node(self, event: Any, value: "str | list[Node] | dict[str, Node]") -> Node:
        node = super()._node(event, value)
        node.span = _span(event)
        node.pairs = [] if isinstance(value, dict) else None
        return node

    def _end(self, event: Any) -> None:
        node = self._open[-1].node
        last = (
            node.pairs[-1][1]
            if node.pairs
            else node.value[-1]
            if isinstance(node.value, list) and node.value
            else None
        )
        # A block has no closing mark, and the parser ends it only where the next thing begins.
        end = last.span if last and not node.inline else _span(event)
        assert node.span and end
        node.span = (*node.span[:2], *end[2:])
        super()._end(event)

    def _aliased_node(self, node: Node, event: Any) -> Node:
        return replace(node, span=_span(event), is_alias=True)

    def _pair(self, parent: _Open, key: Node, value: Node) -> None:
        assert parent.node.pairs is not None
        parent.node.pairs.append((key, value))
        super()._pair(parent, key, value)


def _goes_on(text: str, after_hash: str) -> bool:
    """Whether what follows a # is plainly the rest of the text: a number, or the word that it lacks."""
    if text.endswith(("?", "!", ".", "…")):
        return False
    last_word = folded(text.rpartition(" ")[2])
    small_words = (folded(Words(each)("search.small-words")).split() for each in languages())
    return after_hash.lstrip()[:1].isdecimal() or any(last_word in each for each in small_words)


def _span(event: Any) -> tuple[int, int, int, int]:
    return event.start_mark.line, event.start_mark.column, event.end_mark.line, event.end_mark.column
