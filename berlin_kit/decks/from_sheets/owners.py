"""Where tiles and themes stand side by side: which of the two each column describes."""

from collections.abc import Sequence

from berlin_kit.decks.from_sheets.columns import CONTENT_FIELDS, Column, Row


def owners(columns: dict[int, Column], rows: Sequence[Row]) -> tuple[dict[int, str], list[int]]:
    """Each column's "tiles" or "themes", and those columns of tags that could as well be the other's."""
    found = {index: "themes" if each.field == "theme" else "tiles" for index, each in columns.items()}
    content = {index: found[index] for index, each in columns.items() if each.field in CONTENT_FIELDS}
    order = list(dict.fromkeys(content.values()))
    doubtful = []
    for field in ("id", "tags") if len(order) == 2 else ():
        shared = [index for index, each in columns.items() if each.field == field]
        if len(shared) == 2:
            found |= zip(shared, order, strict=True)
        elif shared:
            by_rows = _by_rows(shared[0], content, rows)
            found[shared[0]] = by_rows or _by_neighbours(shared[0], content, field)
            is_within_a_list = min(content) > shared[0] or content[max(content)] != found[shared[0]]
            doubtful += shared if field == "tags" and not by_rows and not is_within_a_list else []
    return found, doubtful


def _by_rows(index: int, content: dict[int, str], rows: Sequence[Row]) -> str | None:
    """One list is usually the longer, and its own columns go on with it."""

    def is_filled(row: Row, at: int) -> bool:
        return at < len(row) and bool(row[at].strip())

    lists = {
        frozenset(owner for at, owner in content.items() if is_filled(row, at))
        for row in rows
        if is_filled(row, index)
    }
    alone = [owner for each in lists if len(each) == 1 for owner in each]
    return alone[0] if len(alone) == 1 else None


def _by_neighbours(index: int, content: dict[int, str], field: str) -> str:
    """Tags follow their list. An id between the two lists is the tiles'."""
    left = [owner for at, owner in content.items() if at < index][-1:]
    right = [owner for at, owner in content.items() if at > index][:1]
    return "tiles" if field == "id" and "tiles" in left + right else (left + right)[0]
