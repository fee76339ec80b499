"""A file's values as they were typed, each knowing where it stands. YAML and spreadsheets both become these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from berlin_kit.problems import Place, Problem
from berlin_kit.texts import Phrase


@dataclass(slots=True, eq=False)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    line: int
    column: int
    width: int = 1
    keys: "dict[str, Node] | None" = None  # a mapping's keys as typed, under their plain forms
    inline: bool = False  # between { and }
    anchored: bool = False
    sheet: str | None = None
    # Only for a file that is about to be edited:
    span: tuple[int, int, int, int] | None = None  # the line and column, from 0, of its start and of its end
    pairs: "list[tuple[Node, Node]] | None" = None  # a mapping's own keys and values, without those merged in
    is_alias: bool = False


@dataclass
class Tree:
    """A file's nodes, with what was noticed while reading them."""

    root: Node
    place: Callable[[Node], Place]
    problems: list[Problem] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)
    looked_for: list[Path] = field(default_factory=list)  # the pictures that it names, found or not
    worksheets: Sequence[str] = ()  # in the order of their tabs
    guessed_language: str | None = None  # for a file that cannot state one

    def node(self, *path: str | int) -> Node:
        """The node at the path, or the nearest one above it."""
        node = self.root
        for step in path:
            if isinstance(node.value, dict):
                node = node.value.get(str(step), node)
            elif isinstance(node.value, list) and isinstance(step, int):
                node = node.value[step]
        return node

    def at(self, *path: str | int) -> Place:
        place = self.place(self.node(*path))
        match path:
            case ("tiles" | "themes" as section, int() as number, *_):
                return place.inside(section, number)
        return place


@lru_cache(maxsize=256)
def plain_key(key: str) -> str:
    """`target_score` for `Target Score` or `target-score`."""
    return key.strip().lower().replace(" ", "_").replace("-", "_")
