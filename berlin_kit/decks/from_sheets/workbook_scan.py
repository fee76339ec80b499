"""A look at a workbook's XML before it is loaded: one stray cell far away would cost gigabytes.

It also finds what the library that loads it leaves out: failed formulas, number formats, merged cells and pictures.
"""

import re
import zipfile
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from xml.parsers import expat

from berlin_kit.decks.from_sheets.worksheet import Cell
from berlin_kit.decks.source import limits
from berlin_kit.problems import Place, Refused, error

# Those that a workbook names by their number alone. The short date, 14, differs from computer to computer.
_BUILT_IN_FORMATS = {
    "1": "0",
    "2": "0.00",
    "3": "#,##0",
    "4": "#,##0.00",
    "9": "0%",
    "10": "0.00%",
    "5": '"$"#,##0',
    "6": '"$"#,##0',
    "7": '"$"#,##0.00',
    "8": '"$"#,##0.00',
    "12": "# ?/?",
    "13": "# ??/??",
    "15": "d-mmm-yy",
    "16": "d-mmm",
    "17": "mmm-yy",
    "37": "#,##0",
    "38": "#,##0",
    "39": "#,##0.00",
    "40": "#,##0.00",
}
_CORNER = re.compile(
    rb"from>\s*<(?:\w+:)?col>(\d{1,7})<.{0,200}?<(?:\w+:)?row>(\d{1,7})<(.*?)Anchor>", re.DOTALL
)


@dataclass
class SheetFacts:
    formulas: list[Cell] = field(default_factory=list)  # whose emptiness would be a formula's failure
    formats: dict[Cell, str] = field(default_factory=dict)  # Excel's, which say how a number is shown
    shown: dict[Cell, str] = field(default_factory=dict)  # OpenDocument keeps such a number's text
    merged: dict[Cell, int] = field(default_factory=dict)  # the last row that each spans
    last_columns: dict[Cell, int] = field(default_factory=dict)  # and the last column
    pictures: list[Cell] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)


def scanned(archive: zipfile.ZipFile, file: str) -> dict[str, SheetFacts]:
    """By each worksheet's name. Refuses a span that is too large."""
    scan = _Scan(file)
    # The styles come first, since cells refer to them.
    for name in sorted(archive.namelist(), key=lambda name: name != "xl/styles.xml"):
        # A worksheet may have any name, so every part is looked at but those that are known not to be one.
        is_text_or_theme = re.search(r"(sharedStrings|^styles|theme/theme.*)\.xml$", name)
        if name.lower().endswith((".xml", ".xml.rels")) and not is_text_or_theme:
            scan.begin_sheet(PurePosixPath(name).name)
            scan.parser = parser = expat.ParserCreate()
            parser.StartElementHandler = scan.start
            parser.EntityDeclHandler = _no_entities
            with archive.open(name) as part:
                while chunk := part.read(1 << 20):
                    parser.Parse(chunk)
    drawings = {PurePosixPath(name).name: name for name in archive.namelist() if "drawings/" in name}
    facts = dict(scan.facts)
    for link, name in scan.names.items():
        part_name = scan.links.get("workbook.xml.rels", {}).get(link, "")
        facts[name] = scan.facts.get(part_name, SheetFacts())
        for target in drawings.keys() & scan.links.get(f"{part_name}.rels", {}).values():
            corners = _CORNER.findall(archive.read(drawings[target]))
            facts[name].pictures += [
                (int(row) + 1, int(column) + 1) for column, row, rest in corners if b"blip" in rest
            ]
    return facts


def _no_entities(*_: object) -> None:
    raise expat.ExpatError("no workbook declares entities")


def _cell(name: str) -> Cell | None:
    if not (found := re.fullmatch(r"([A-Za-z]+)(\d+)", name)):
        return None
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


class _Scan:
    """Follows the position of each cell, in Excel's markup and in OpenDocument's."""

    parser: expat.XMLParserType

    def __init__(self, file: str) -> None:
        self.facts: dict[str, SheetFacts] = {}  # by part, or in OpenDocument by worksheet
        self.names: dict[str, str] = {}  # Excel ties a worksheet's name to its part through a link's id
        self.links: dict[str, dict[str, str]] = {}
        self._file = file
        self._filled_rows = self._cells_before = self._height = self._width = 0
        self._formats = dict(_BUILT_IN_FORMATS)
        self._styles: list[str] = []

    def begin_sheet(self, part: str) -> None:
        self._part, self._kind = part, ""
        self._sheet = self.facts[part] = SheetFacts()
        self._cells_before += self._height * self._width
        self._row = self._column = self._height = self._width = self._last_filled = 0
        self._repeated = 1

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self._excel_cell(attributes)
            case "v" | "is":
                self._filled()
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
                if attributes.get("hidden") in ("1", "true"):
                    self._sheet.hidden_rows.append(range(self._row, self._row + 1))
            case "f" if self._kind not in ("e", "str"):  # a formula may rightly give an empty text
                self._formula()
            case "table-cell" | "covered-table-cell":
                self._open_document_cell(attributes)
            case "table-row":
                self._repeated = int(attributes.get("table:number-rows-repeated", 1))
                self._row, self._column = self._row + self._repeated, 0
                if attributes.get("table:visibility") in ("collapse", "filter"):
                    self._sheet.hidden_rows.append(range(self._row - self._repeated + 1, self._row + 1))
            case "table" if tag != "table":  # Excel has a `table` of its own, which is no worksheet
                self.begin_sheet(attributes.get("table:name", ""))
            case "image" if self._row:
                self._sheet.pictures.append((self._row, self._column))
            case other:
                self._excel_structure(other, attributes)

    def _excel_structure(self, tag: str, attributes: dict[str, str]) -> None:
        match tag:
            case "mergeCell":
                first, _, last = attributes.get("ref", "").partition(":")
                if (top := _cell(first)) and (bottom := _cell(last)):
                    self._sheet.merged[top], self._sheet.last_columns[top] = bottom
            case "sheet":
                link = next((value for name, value in attributes.items() if name.endswith(":id")), "")
                self.names[link] = attributes.get("name", "")
            case "Relationship":
                target = PurePosixPath(attributes.get("Target", "")).name
                self.links.setdefault(self._part, {})[attributes.get("Id", "")] = target
            case "numFmt" if not self._styles:
                self._formats[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
            case "cellXfs":
                self._styles.clear()  # those before it were the named styles'
            case "xf":
                number_format = self._formats.get(attributes.get("numFmtId", ""), "")
                self._styles.append("" if number_format.lower() in ("general", "@") else number_format)

    def _excel_cell(self, attributes: dict[str, str]) -> None:
        self._row, self._column = here = _cell(attributes.get("r", "")) or (self._row, self._column + 1)
        self._kind = attributes.get("t", "")
        if self._kind == "e" and "vm" in attributes:  # a picture that is placed in its cell
            self._sheet.pictures.append(here)
        if self._kind == "e":
            self._formula()
        style = int(attributes.get("s", 0))
        if self._kind in ("", "n") and style < len(self._styles) and self._styles[style]:
            self._sheet.formats[here] = self._styles[style]

    def _open_document_cell(self, attributes: dict[str, str]) -> None:
        first = self._column + 1
        self._column += int(attributes.get("table:number-columns-repeated", 1))
        self.parser.CharacterDataHandler = None
        if any(name.startswith("office:") for name in attributes):
            self._filled()
        if "table:formula" in attributes and attributes.get("office:string-value") == "":  # an error
            self._formula()
        if (rows := int(attributes.get("table:number-rows-spanned", 1))) > 1:
            self._sheet.merged[self._row, self._column] = self._row + rows - 1
        if (columns := int(attributes.get("table:number-columns-spanned", 1))) > 1:
            self._sheet.last_columns[self._row, self._column] = self._column + columns - 1
        if attributes.get("office:value-type") in ("float", "percentage", "currency", "date", "time"):
            cells = [(self._row, column) for column in range(first, self._column + 1)]
            pieces = []

            def add(text: str) -> None:
                pieces.append(text)
                if shown := re.sub(r"(?<=:\d\d):00$", "", "".join(pieces).strip()):
                    self._sheet.shown.update(dict.fromkeys(cells, shown))

            self.parser.CharacterDataHandler = add

    def _formula(self) -> None:
        self._filled()
        self._sheet.formulas.append((self._row, self._column))

    def _filled(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._row != self._last_filled:
            self._last_filled = self._row
            self._filled_rows += self._repeated
        cells = self._height * self._width
        if cells > limits.CELLS or self._cells_before + cells > 2 * limits.CELLS:
            raise Refused(
                error("sheet-too-large", Place(self._file, self._row, self._column), most=limits.CELLS)
            )
        if self._filled_rows > limits.ENTRIES + 100:
            raise Refused(error("too-many-entries", Place(self._file, self._row, 1), most=limits.ENTRIES))
