"""A YAML file's lines, after the harmless slips that would stop or mislead the parser are mended."""

import re
from functools import cached_property

from berlin_kit.decks.source.nodes import Node
from berlin_kit.problems import Place

# Each mending keeps the text's length, so that columns stay true.
_WINDOWS_PATH = re.compile(r'(\bimage"?\s*:\s*")([^"\n]*\\[^"\n]*")', re.IGNORECASE)
_NO_ESCAPE = re.compile(r'\\\\|\\(?!u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|x[0-9A-F]{2}|")')
_PASTED_SPACES = re.compile("^[ \xa0\u3000-]*[\xa0\u3000][ \xa0\u3000]*|(?<=:)\xa0", re.MULTILINE)
_BLANK_WITH_TABS = re.compile(r"^ *\t[ \t]*(?=#|$)", re.MULTILINE)


class YamlSource:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self._typed = text
        if "\\" in text:
            text = _WINDOWS_PATH.sub(lambda found: found[1] + _NO_ESCAPE.sub(_slashes, found[2]), text)
        if "\xa0" in text or "\u3000" in text:
            text = _PASTED_SPACES.sub(_spaces, text)
        self.text = _BLANK_WITH_TABS.sub(_spaces, text) if "\t" in text else text

    @cached_property
    def _lines(self) -> list[str]:
        return re.split("[\n\x85\u2028\u2029]", self._typed)  # YAML's line ends, so that its numbers hold

    def line(self, number: int) -> str:
        return self._lines[number - 1] if 0 < number <= len(self._lines) else ""

    def at(self, line: int, column: int, width: int = 1) -> Place:
        return Place(self.file, line, column, excerpt=self.line(line), span=(column - 1, column - 1 + width))

    def place(self, node: Node) -> Place:
        return self.at(node.line, node.column, node.width)


def _slashes(found: re.Match[str]) -> str:
    return "/" * len(found[0])


def _spaces(found: re.Match[str]) -> str:
    return re.sub(r"\s", " ", found[0])
