"""The row under a list in which a spreadsheet counts or sums it up."""

import re
from collections.abc import Sequence
from functools import cache

from berlin_kit.decks.from_sheets.columns import Row, is_formula_error
from berlin_kit.texts import Words, folded, languages

_FIGURE = re.compile(r"[-+$€£]? ?\d[\d., ]*[%$€£]?(?: [^\W\d]+)?")


def total_row(rows: Sequence[Row], span: range) -> int | None:
    """The list's last row, if it has a word such as "Total" and otherwise only figures or formulas.

    With no figure at all, it takes a colon or an empty row above: the word may be one to learn.
    """
    last = next((index for index in reversed(span) if any(map(str.strip, rows[index]))), None)
    if last is None or last == span.start:
        return None
    cells = [cell.strip() for cell in rows[last] if cell.strip()]
    # A formula that was never worked out stands for its figure.
    cells = ["0" if cell.startswith("=") or is_formula_error(cell) else folded(cell) for cell in cells]
    words = [found for cell in cells if not _FIGURE.fullmatch(cell) and (found := _total().fullmatch(cell))]
    figures = sum(1 for cell in cells if _FIGURE.fullmatch(cell))
    if len(words) != 1 or len(cells) != figures + 1:
        return None
    return last if figures or words[0][1] or not any(map(str.strip, rows[last - 1])) else None


@cache
def _total() -> re.Pattern[str]:
    words = "|".join(
        re.escape(folded(word)) for each in languages() for word in Words(each).synonyms("totals")
    )
    return re.compile(rf"(?:{words})(:? {_FIGURE.pattern}|:)?")
