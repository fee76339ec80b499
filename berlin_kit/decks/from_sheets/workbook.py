"""The rows of an .xlsx or .ods workbook, each cell as the text that it shows."""

import io
import zipfile
from collections.abc import Sequence

from berlin_kit.decks.from_sheets.cell_texts import cell_text
from berlin_kit.decks.from_sheets.columns import is_formula_error
from berlin_kit.decks.from_sheets.workbook_scan import SheetFacts, scanned
from berlin_kit.decks.from_sheets.worksheet import Worksheet
from berlin_kit.decks.source import limits
from berlin_kit.problems import Place, Refused, error


def read_workbook(content: bytes, file: str) -> list[Worksheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
                raise Refused(error("workbook-too-large", Place(file), most=limits.UNPACKED_BYTES // 10**6))
            if archive.testzip():  # also catches a member that is larger than it says
                raise zipfile.BadZipFile
            facts = scanned(archive, file)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            return [
                _worksheet(
                    sheet.name,
                    book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                        skip_empty_area=False
                    ),
                    facts.get(sheet.name, SheetFacts()),
                    is_hidden=sheet.visible != SheetVisibleEnum.Visible,
                )
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
            ]
    except (Refused, KeyboardInterrupt):
        raise
    except BaseException as failure:  # a panic in the Rust reader is not an Exception
        raise Refused(error("workbook-damaged", Place(file))) from failure


def _worksheet(
    name: str, values: Sequence[Sequence[object]], facts: SheetFacts, *, is_hidden: bool
) -> Worksheet:
    rows = [[cell_text(value) for value in row] if row.count("") < len(row) else [] for row in values]

    def text_at(row: int, column: int) -> str:
        return "".join(rows[row - 1][column - 1 : column]) if row <= len(rows) else ""

    def put(row: int, column: int, text: str) -> None:
        rows.extend([] for _ in range(row - len(rows)))
        rows[row - 1] += [""] * (column - len(rows[row - 1]))
        rows[row - 1][column - 1] = text

    for (row, column), number_format in facts.formats.items():
        if text_at(row, column):
            put(row, column, cell_text(values[row - 1][column - 1], number_format))
    for (row, column), shown in facts.shown.items():
        put(row, column, shown)
    # A formula that failed, or was never worked out, is read as an empty cell.
    failed = {cell for cell in facts.formulas if not text_at(*cell) or is_formula_error(text_at(*cell))}
    for row, column in failed:
        put(row, column, text_at(row, column) or "#N/A")
    hidden = {row for each in facts.hidden_rows for row in range(each.start, min(each.stop, len(rows) + 1))}
    repeats = set()
    for (row, column), last_row in facts.merged.items():
        for below in range(row + 1, min(last_row, len(rows)) + 1) if text_at(row, column) else ():
            put(below, column, text_at(row, column))
            repeats.add((below, column))
    return Worksheet(name, rows, is_hidden, facts.pictures, repeats, failed, hidden, facts.last_columns)
