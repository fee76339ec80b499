"""The rows of a .csv or .tsv file, whichever separator it was saved with."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from berlin_kit.decks.from_sheets.header_rows import first_header, known_columns
from berlin_kit.decks.source import limits
from berlin_kit.problems import Place, Refused, error

_UNSPLIT = "\x1f"


def read_rows(text: str, file: str) -> list[list[str]]:
    if stated := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE):  # Excel hides this line
        text = text[stated.end() :]
    csv.field_size_limit(limits.FILE_BYTES)
    # The separator is the one that makes the best header, so a single column is never split at its commas.
    scores = {each: _known_columns(text, each) for each in (_UNSPLIT, ",", ";", "\t", "|")}
    separator = max(scores, key=scores.__getitem__ if any(scores.values()) else text.count)
    rows: list[list[str]] = []
    filled = cells = 0
    for row in _rows(text, separator, file):
        rows.append(row)
        if any(row):
            filled += 1
        cells += max(len(row), 10)
        if filled > limits.ENTRIES + 100:
            raise Refused(error("too-many-entries", Place(file, len(rows), 1), most=limits.ENTRIES))
        if cells > limits.CELLS * 2:
            raise Refused(error("sheet-too-large", Place(file, len(rows), 1), most=limits.CELLS))
    return rows


def _rows(text: str, separator: str, file: str) -> Iterator[list[str]]:
    lines = text.split("\n")
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    taken = 0
    for number, row in enumerate(reader, 1):
        typed, taken = lines[taken : reader.line_num], reader.line_num
        if len(typed) > 1 or (row and row[-1].endswith("\n")):
            # Either a cell of several lines, properly closed, or a stray quote that swallowed the rows below.
            try:
                closed = (re.sub(f'" +(?={re.escape(separator)}|$)', '"', line) for line in typed)
                list(csv.reader(closed, delimiter=separator, skipinitialspace=True, strict=True))
            except csv.Error:
                column = next(index for index, cell in enumerate(row, 1) if "\n" in cell)
                place = Place(file, number, column, excerpt=typed[0], span=(0, len(typed[0])))
                raise Refused(error("sheet-open-quote", place)) from None
        elif '"' in typed[0]:
            row = _cells(typed[0], separator)
        yield row


def _cells(line: str, separator: str) -> list[str]:
    """As the csv module would, except that a typed cell such as `"Hi" she said` keeps its quotes."""
    between = re.escape(separator)
    cells = re.findall(rf'(?: *"((?:[^"]|"")*+)" *|([^{between}]*)){between}', line + separator)
    return [quoted.replace('""', '"') or bare for quoted, bare in cells]


def _known_columns(text: str, separator: str) -> int:
    reader = csv.reader(io.StringIO(text[:500_000], newline=""), delimiter=separator, skipinitialspace=True)
    header = first_header(rows := list(islice(reader, 1000)))
    return 0 if header is None else len(known_columns(rows[header]))
