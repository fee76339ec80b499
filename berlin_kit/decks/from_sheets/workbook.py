"""The rows of an .xlsx or .ods workbook, each cell as the text that the designer sees."""

import datetime
import io
import re
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass

from berlin_kit.decks.from_sheets.workbook_scan import pasted_pictures, scanned
from berlin_kit.decks.source import limits
from berlin_kit.problems import Place, Refused, error


@dataclass(frozen=True)
class Worksheet:
    name: str | None
    rows: list[list[str]]


def read_workbook(content: bytes, file: str) -> tuple[list[Worksheet], list[tuple[int, int]]]:
    """The visible worksheets, and the row and column of each picture pasted into one."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
                raise Refused(error("workbook-too-large", Place(file), most=limits.UNPACKED_BYTES // 10**6))
            if archive.testzip():  # also catches a member that is larger than it says
                raise zipfile.BadZipFile
            formulas = scanned(archive, file)
            pictures = pasted_pictures(archive)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
            names = [
                sheet.name
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
            ]
            sheets = ((name, book.get_sheet_by_name(name).to_python(skip_empty_area=False)) for name in names)
            return [_worksheet(name, rows, formulas.get(name, [])) for name, rows in sheets], pictures
    except (Refused, KeyboardInterrupt):
        raise
    except BaseException as failure:  # a panic in the Rust reader is not an Exception
        raise Refused(error("workbook-damaged", Place(file))) from failure


def _worksheet(name: str, values: Sequence[Sequence[object]], formulas: list[tuple[int, int]]) -> Worksheet:
    rows = [_texts(row) for row in values]
    for number, column in formulas:  # one that failed, or was never worked out, is read as an empty cell
        rows += [[] for _ in range(number - len(rows))]
        row = rows[number - 1]
        row += [""] * (column - len(row))
        row[column - 1] = row[column - 1] or "#N/A"
    return Worksheet(name, rows)


def _texts(row: Sequence[object]) -> list[str]:
    return [_text(value) for value in row] if row.count("") < len(row) else []


def _text(value: object) -> str:
    match value:
        case str():
            return re.sub("_x000[dD]_", "", value) if "_x" in value else value
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime.time() | datetime.datetime() | datetime.timedelta():
            return re.sub(r"(:\d\d):00$", r"\1", str(value).removesuffix(" 00:00:00"))
    return str(value)
