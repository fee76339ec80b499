"""A plain list, one entry on each line and no syntax, in; located nodes out."""

import re
from collections.abc import Iterator

from berlin_kit.decks.source import limits
from berlin_kit.decks.source.nodes import Node, Tree
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import Phrase, tidied

_BULLET = re.compile(r"\s*(?:(?:[-*+•·–—◦▪‣●\uf0b7]|\(?\d{1,4}(?:[.)]|\.-|\.\)))(?:\s+|$)|\d{1,4}\t)?")


def listed_lines(text: str) -> Iterator[tuple[int, int, str]]:
    """Each entry with its line and column. A bullet or a number before it is dropped."""
    for number, line in enumerate(text.split("\n"), 1):
        bullet = _BULLET.match(line)
        start = bullet.end() if bullet else 0
        if entry := tidied(line[start:]):
            yield number, start + 1, entry


def read_list(text: str, file: str, language: str) -> Tree:
    """A deck of themes. A line that stands twice is no mistake here, and counts once."""
    lines = text.split("\n")

    def place(node: Node) -> Place:
        span = (node.column - 1, node.column - 1 + node.width)
        return Place(file, node.line, node.column, excerpt=lines[node.line - 1], span=span)

    nodes: dict[str, Node] = {}
    notes = []
    for line, column, entry in listed_lines(text):
        node = Node({"text": Node(entry, line, column, len(entry))}, line, column, len(entry))
        if nodes.setdefault(entry, node) is not node:
            notes.append(Phrase("note.line-twice", place=place(node), first=nodes[entry].line))
        if len(nodes) > limits.ENTRIES:
            raise Refused(error("too-many-entries", place(node), most=limits.ENTRIES))
    root = Node({"themes": Node(list(nodes.values()), 1, 1)}, 1, 1)
    return Tree(root, place, notes=notes[:20], guessed_language=language)
