"""review.csv: a row for each theme and each tile."""

import csv
import io

from berlin_kit.files import spreadsheet_text
from berlin_kit.review.review import Review
from berlin_kit.texts import printable

_COLUMNS = (
    *("kind", "id", "text", "played", "passed", "votes", "rating", "laid", "picked", "held", "mean_slot"),
    *("earlier_wording_of", "notes", "not_in_deck"),
)


def to_csv(review: Review, language: str | None) -> bytes:
    """The columns are named as in the JSON, in every language, so that a script can rely on them."""
    rows = [{"kind": "theme", **review.theme_json(theme, language)} for theme in review.themes]
    for tile in review.tiles:
        row = review.tile_json(tile, language)
        rows.append({"kind": "tile", "text": row.pop("label"), **row})
    writer = csv.DictWriter(out := io.StringIO(), _COLUMNS)
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return out.getvalue().encode("utf-8-sig")  # without the byte order mark, Excel garbles accents


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = " | ".join(value)
    if isinstance(value, str):
        return spreadsheet_text(printable(value))
    return round(value, 2) if isinstance(value, float) else value
