"""Which rows of a worksheet are headers. A tile may well be called "Tile", so a header's place counts too."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from berlin_kit.decks.from_sheets.columns import CONTENT_FIELDS, LANGUAGE, Column, Row, column, names_a_list
from berlin_kit.texts import ENGLISH, catalogue, folded

_ROWS_SEARCHED = 50
_MOST_ROWS_OF_A_TITLE = 4


def first_header(rows: Sequence[Row]) -> int | None:
    """Its index, below any title."""
    filled = list(islice((index for index, row in enumerate(rows) if _cells(row)), _ROWS_SEARCHED))
    found = [index for index in filled if names_a_list(rows[index])]
    for index, later in zip(found, [*found[1:], None], strict=False):
        is_title = later is not None and _is_title(rows, index, later)
        if not is_title and not _stands_among_entries(rows, index):
            return index
    return None


def known_columns(row: Row) -> set[Column]:
    return {known for cell in row if (known := column(cell))}


def header_rows(rows: Sequence[Row], first: int) -> Iterator[int]:
    """The first, and that of each further list, typed or pasted below it."""
    yield (current := first)
    for index in range(first + 1, len(rows)):
        if names_a_list(rows[index]) and _begins_another_list(rows, index, rows[current]):
            yield (current := index)


def _begins_another_list(rows: Sequence[Row], index: int, header: Row) -> bool:
    row = rows[index]
    cells, known = _cells(row), known_columns(row)
    all_known = all(map(column, cells))
    if not _cells(rows[index - 1]):
        is_lone_header = all_known and any(each.field == "theme" or each.is_usual for each in known)
        if is_lone_header and len(cells) == 1 and _list_goes_on(rows, index, header):
            return False
        return len(known) > 1 or is_lone_header or _words(row) == _words(header)
    if len(cells) > 1 and _words(row) == _words(header):
        return True
    is_other_list = _lists(row).isdisjoint(_lists(header)) and bool(_lists(row)) and bool(_lists(header))
    return all_known and len({(each.field, each.language) for each in known}) > 1 and is_other_list


def _list_goes_on(rows: Sequence[Row], index: int, header: Row) -> bool:
    """Whether the rows below a lone word still fill the other columns of the list above it."""
    others = {at for at, cell in enumerate(header) if column(cell)} - _filled(rows[index])
    return any(_filled(row) & others for row in takewhile(_cells, rows[index + 1 : index + 4]))


def _filled(row: Row) -> set[int]:
    return {at for at, cell in enumerate(row) if cell.strip()}


def _is_title(rows: Sequence[Row], index: int, later: int) -> bool:
    """A row such as `Tiles` or `Name, Ana's party`, shortly before fuller headers of the same list."""
    row, between = rows[index], [each for each in rows[index + 1 : later] if _cells(each)]
    known = known_columns(row)
    if len(known) > 1 or len(between) >= _MOST_ROWS_OF_A_TITLE or not _lists(row) <= _lists(rows[later]):
        return False
    if any(each.is_usual for each in known) and (len(_cells(row)) > 1 or between):
        return False
    is_fuller = len(known_columns(rows[later])) > 1 or any(
        each.is_usual for each in known_columns(rows[later])
    )
    is_next = not between and (
        len(known_columns(rows[later])) > 1 or not any(each.is_usual for each in known)
    )
    return is_fuller and (is_next or (bool(between) and not _cells(rows[later - 1])))


def _stands_among_entries(rows: Sequence[Row], index: int) -> bool:
    """A word such as `Tile`, in the middle of a list that has no headers."""
    known, above = known_columns(rows[index]), rows[max(0, index - 2) : index]
    is_weak = len(known) == 1 and not any(each.is_usual for each in known)
    return is_weak and len(above) == 2 and all(len(_cells(row)) >= len(_cells(rows[index])) for row in above)


def lists_other_things(rows: Sequence[Row], top: int) -> bool:
    """Costs or people, whose one word of ours, such as `Tiles` or `Name`, is there by chance."""
    known = known_columns(rows[top])
    is_weak = len(known) == 1 and not any(each.is_usual for each in known)
    return is_weak and (_is_row_of_figures(rows, top) or _have_email_addresses(rows[top + 1 :]))


def _is_row_of_figures(rows: Sequence[Row], index: int) -> bool:
    """Such as `Tiles, 31, 0.10`, under headers of its own."""
    cells = _cells(rows[index])
    has_figures = any(re.fullmatch(r"\W{0,2}\d[\d.,]*\W{0,2}", cell.strip()) for cell in cells)
    return has_figures and index > 0 and len(_cells(rows[index - 1])) >= len(cells)


def _have_email_addresses(rows: Sequence[Row]) -> bool:
    filled = [row for row in rows if _cells(row)]
    with_address = sum(any(re.fullmatch(r"[^@\s]+@[^@\s]+", cell.strip()) for cell in row) for row in filled)
    return with_address * 2 > len(filled)


def are_language_headers(row: Row, above: Row) -> bool:
    """Such as `EN, ES, Emoji`, under headers that span them."""
    codes = {cell.strip().lower() for cell in _cells(row) if not column(cell)}
    are_known = all(f"language.{code}" in catalogue(ENGLISH) for code in codes)
    return len(codes) > 1 and are_known and bool(_filled(row) - _filled(above))


def _lists(row: Row) -> set[str]:
    fields = {each.field for each in known_columns(row)} & {*CONTENT_FIELDS, LANGUAGE}
    if "theme" in fields:
        fields.discard(LANGUAGE)
    return {"themes" if field == "theme" else "tiles" for field in fields}


def _cells(row: Row) -> list[str]:
    return [cell for cell in row if cell.strip()]


def _words(row: Row) -> list[str]:
    return [folded(cell.strip()) for cell in _cells(row)]
