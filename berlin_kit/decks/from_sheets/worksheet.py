"""One table of texts, from a CSV file or from a workbook."""

from collections.abc import Sequence
from dataclasses import dataclass, field

Cell = tuple[int, int]  # its row and its column, from 1


@dataclass(frozen=True)
class Worksheet:
    name: str | None  # None in a CSV file
    rows: list[list[str]]
    is_hidden: bool = False
    pictures: Sequence[Cell] = ()  # where each pasted one begins
    repeats: set[Cell] = field(default_factory=set)  # filled from the merged cell that spans them
    failed: set[Cell] | None = None  # the formulas that gave an error. A CSV file has only their text
    hidden_rows: set[int] = field(default_factory=set)
    last_columns: dict[Cell, int] = field(default_factory=dict)  # that each merged cell spans


def letters(column: int) -> str:
    """As a spreadsheet names a column: A, B, …, AA."""
    return letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""
