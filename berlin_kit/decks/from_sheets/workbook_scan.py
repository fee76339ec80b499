"""A look at a workbook's XML before it is loaded: one stray cell far away would cost gigabytes."""

import re
import zipfile
from pathlib import PurePosixPath
from xml.parsers import expat

from berlin_kit.decks.source import limits
from berlin_kit.problems import Place, Refused, error


def scanned(archive: zipfile.ZipFile, file: str) -> dict[str, list[tuple[int, int]]]:
    """Refuses a span too large. Returns, by worksheet, the cells whose emptiness would be a formula's failure."""
    scan = _Scan(file)
    for name in archive.namelist():
        # A worksheet may have any name, so every part is looked at but those that are known not to be one.
        if name.lower().endswith((".xml", "workbook.xml.rels")) and not re.search(
            "(sharedStrings|styles|theme/theme.*)\\.xml$", name
        ):
            scan.begin_sheet(PurePosixPath(name).name)
            parser = expat.ParserCreate()
            parser.StartElementHandler = scan.start
            parser.EntityDeclHandler = _no_entities
            with archive.open(name) as part:
                while chunk := part.read(1 << 20):
                    parser.Parse(chunk)
    names = {scan.parts.get(link): name for link, name in scan.names.items()}
    return {names.get(part, part): cells for part, cells in scan.formulas.items()}


def pasted_pictures(archive: zipfile.ZipFile) -> list[tuple[int, int]]:
    """Rows and columns, from 1. A picture whose cell is not known is put at (0, 0)."""
    names = archive.namelist()
    if not any(re.match("(xl/media|Pictures)/.", name) for name in names):
        return []
    drawings = b"".join(archive.read(name) for name in names if re.fullmatch(r"xl/drawings/[^/]+\.xml", name))
    corners = re.findall(
        rb"from>\s*<(?:\w+:)?col>(\d{1,7})<.{0,200}?<(?:\w+:)?row>(\d{1,7})<", drawings, re.DOTALL
    )
    in_cells = any(name.startswith("xl/richData/") for name in names)
    return [(int(row) + 1, int(column) + 1) for column, row in corners] + [(0, 0)] * (in_cells or not corners)


def _no_entities(*_: object) -> None:
    raise expat.ExpatError("no workbook declares entities")


class _Scan:
    """Follows the position of each cell, in Excel's markup and in OpenDocument's."""

    def __init__(self, file: str) -> None:
        self.formulas: dict[str, list[tuple[int, int]]] = {}  # by part, or in OpenDocument by worksheet
        self.names: dict[str, str] = {}  # Excel ties a worksheet's name to its part through a link's id
        self.parts: dict[str, str] = {}
        self._file = file
        self._filled_rows = self._cells_before = self._height = self._width = 0

    def begin_sheet(self, part: str) -> None:
        self._part, self._kind = part, ""
        self._cells_before += self._height * self._width
        self._row = self._column = self._height = self._width = self._last_filled = 0
        self._repeated = 1

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                if found := re.fullmatch(r"([A-Za-z]+)(\d+)", attributes.get("r", "")):
                    self._column, self._row = 0, int(found[2])
                    for letter in found[1].upper():
                        self._column = self._column * 26 + ord(letter) - ord("A") + 1
                else:
                    self._column += 1
                if (kind := attributes.get("t", "")) == "e":
                    self._formula()
                self._kind = kind
            case "f" if self._kind not in ("e", "str"):  # a formula may rightly give an empty text
                self._formula()
            case "sheet":
                link = next((value for name, value in attributes.items() if name.endswith(":id")), "")
                self.names[link] = attributes.get("name", "")
            case "Relationship":
                self.parts[attributes.get("Id", "")] = PurePosixPath(attributes.get("Target", "")).name
            case "v" | "is":
                self._filled()
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "table-row":
                self._repeated = int(attributes.get("table:number-rows-repeated", 1))
                self._row, self._column = self._row + self._repeated, 0
            case "table-cell" | "covered-table-cell":
                self._column += int(attributes.get("table:number-columns-repeated", 1))
                if any(name.startswith("office:") for name in attributes):
                    self._filled()
                if "table:formula" in attributes and attributes.get("office:string-value") == "":  # an error
                    self._formula()
            case "table":
                self.begin_sheet(attributes.get("table:name", ""))

    def _formula(self) -> None:
        self._filled()
        self.formulas.setdefault(self._part, []).append((self._row, self._column))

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
