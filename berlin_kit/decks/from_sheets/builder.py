"""Worksheets to the nodes that the same deck would have in YAML, with rows and columns as their places."""

import re
from collections.abc import Sequence

from berlin_kit.decks.from_sheets.columns import CONTENT_FIELDS, Column, Row, column, find_header, headers
from berlin_kit.decks.from_sheets.workbook import Worksheet
from berlin_kit.decks.source.nodes import Node, Tree
from berlin_kit.problems import Place, Problem, Refused, did_you_mean, error, near, warning
from berlin_kit.texts import AllOf, Phrase

_FORMULA_ERROR = re.compile(r"#(N/A|N/D|NV|¿?(NAME|NOMBRE)\?|¡?(REF|BEZUG|VALUE|VALOR|WERT|DIV/0)!)")


def read_sheets(
    sheets: Sequence[Worksheet], pictures: Sequence[tuple[int, int]], file: str, language: str
) -> Tree:
    """`language` is that of unmarked columns, unless the headers are plainly in another."""
    found = [(sheet, header[0]) for sheet in sheets if (header := find_header(sheet.rows))]
    reader = _SheetReader(sheets, file)
    if not found:
        raise Refused(reader.no_header())
    columns = [each for sheet, top in found for cell in sheet.rows[top] if (each := column(cell))]
    stated = _stated_language(columns)
    for sheet, top in found:
        reader.read(sheet, top, stated or language)
    tree = reader.tree(stated)
    tree.guessed_language, tree.worksheets = language, [sheet.name or "" for sheet in sheets]
    skipped = [
        sheet.name for sheet in sheets if any(sheet.rows) and all(sheet is not used for used, _ in found)
    ]
    for key, names in ("note.ignored-columns", reader.ignored), ("note.ignored-sheets", skipped):
        if names:
            tree.notes.append(
                Phrase(
                    key,
                    file=file,
                    names=AllOf(Phrase("quoted", text=name) for name in names),
                    count=len(names),
                )
            )
    # A logo above the header is no tile's picture.
    if pasted := [(row, index) for row, index in pictures if not row or row > found[0][1] + 1]:
        row, index = min(pasted)
        tree.problems.append(
            error("picture-pasted", Place(file, row or None, index or None), count=len(pasted))
        )
    return tree


def _stated_language(columns: list[Column]) -> str | None:
    texts = [each for each in columns if each.field in ("label", "theme")]
    if texts and all(each.language for each in texts):
        return texts[0].language
    spoken_in = {each.header_language for each in columns} - {None}
    return spoken_in.pop() if len(spoken_in) == 1 else None


class _SheetReader:
    def __init__(self, sheets: Sequence[Worksheet], file: str) -> None:
        self.ignored: dict[str, None] = {}
        self._sheets = {sheet.name: sheet for sheet in sheets}
        self._file = file
        self._entries: dict[str, list[Node]] = {"tiles": [], "themes": []}
        self._tree = Tree(Node({}, 1, 1), self._place)

    def tree(self, language: str | None) -> Tree:
        sections = {name: Node(entries, 1, 1) for name, entries in self._entries.items()}
        self._tree.root.value = sections | ({"language": Node(language, 1, 1)} if language else {})
        return self._tree

    def no_header(self) -> Problem:
        for sheet in self._sheets.values():
            for number, row in enumerate(sheet.rows, 1):
                if any(row):
                    slips = [word for cell in row[:20] for word in near(cell, headers())]
                    return error(
                        "sheet-no-header",
                        self._place(Node("", number, 1, sheet=sheet.name)),
                        did_you_mean(slips[:1]),
                    )
        return error("empty-deck", Place(self._file, 1, 1))

    def read(self, sheet: Worksheet, top: int, language: str) -> None:
        columns, width, after_gap = self._columns(sheet, top), len(sheet.rows[top]), False
        owners = _owners(columns)
        for number, row in enumerate(sheet.rows[top + 1 :], top + 2):
            is_header, after_gap = _is_header(row, after_gap=after_gap), not any(row)
            if is_header:  # another list, pasted or typed below the first
                columns, width = self._columns(sheet, number - 1), len(row)
                owners = _owners(columns)
                continue
            cells = {
                index: Node(cell, number, index + 1, sheet=sheet.name)
                for index, cell in enumerate(row)
                if cell.strip()
            }
            if sheet.name is None and max(cells, default=0) >= width:
                self._tree.problems.append(error("sheet-extra-cells", self._place(cells[max(cells)])))
                continue
            self._read_row(
                [(columns[index], owners[index], cell) for index, cell in cells.items() if index in columns],
                language,
            )

    def _columns(self, sheet: Worksheet, top: int) -> dict[int, Column]:
        columns: dict[int, Column] = {}
        for index, cell in enumerate(sheet.rows[top]):
            place = self._place(Node(cell, top + 1, index + 1, sheet=sheet.name))
            if known := column(cell):
                twins = [
                    at
                    for at, each in columns.items()
                    if (each.field, each.language) == (known.field, known.language)
                ]
                # Tiles and themes side by side may each have their id and tags.
                if len(twins) > (known.field in ("id", "tags")):
                    self._tree.problems.append(
                        error("duplicate-column", place, name=cell, first=_letters(twins[0] + 1))
                    )
                else:
                    columns[index] = known
            elif slips := [word for word in near(cell, headers()) if abs(len(word) - len(cell.strip())) < 2]:
                self._tree.problems.append(warning("unknown-column", place, did_you_mean(slips), name=cell))
            elif cell.strip():
                self.ignored[cell.strip()] = None
        return columns

    def _read_row(self, cells: list[tuple[Column, str, Node]], language: str) -> None:
        present = {owner for each, owner, _ in cells if each.field in CONTENT_FIELDS}
        entries: dict[str, dict[str, Node]] = {}
        for each, owner, cell in cells:
            if not present:
                break  # ids or tags filled down past the last entry
            if _FORMULA_ERROR.fullmatch(str(cell.value)):
                self._tree.problems.append(error("sheet-formula-error", self._place(cell)))
            entry = entries.setdefault(owner if owner in present else next(iter(present)), {})
            if each.field in ("label", "theme"):
                text = entry.setdefault(
                    "label" if each.field == "label" else "text",
                    Node({}, cell.line, cell.column, sheet=cell.sheet),
                )
                if isinstance(text.value, dict) and (each.language or language not in text.value):
                    text.value[each.language or language] = cell
            else:
                entry.setdefault(each.field, cell)
        for section, fields in entries.items():
            first = next(iter(fields.values()))
            self._entries[section].append(Node(fields, first.line, first.column, sheet=first.sheet))

    def _place(self, node: Node) -> Place:
        rows = self._sheets[node.sheet].rows if node.sheet in self._sheets else []
        row: Row = rows[node.line - 1] if node.line <= len(rows) else []
        start = sum(len(cell) + 3 for cell in row[: node.column - 1])
        end = start + len("".join(row[node.column - 1 : node.column]))
        cell = f"{node.sheet + '!' if node.sheet else ''}{_letters(node.column)}{node.line}"
        return Place(self._file, node.line, node.column, cell, " | ".join(row).rstrip(" |"), (start, end))


def _is_header(row: Row, *, after_gap: bool) -> bool:
    """One header alone could as well be a label, unless it is that of the themes and stands apart."""
    if not all(len(cell) < 40 and column(cell) for cell in row if cell):
        return False
    fields = {known.field for cell in row if (known := column(cell))}
    return (after_gap and "theme" in fields) or (len(fields) > 1 and bool(fields & {"label", "theme"}))


def _owners(columns: dict[int, Column]) -> dict[int, str]:
    """Whether each column describes the row's tile or its theme. A second id or tags column is the other's."""
    first = next(each.field for each in columns.values() if each.field in CONTENT_FIELDS)
    order = ("themes", "tiles") if first == "theme" else ("tiles", "themes")
    owners = {}
    for index, each in columns.items():
        twins = [at for at, other in columns.items() if other.field == each.field]
        if each.field in ("id", "tags") and len(twins) == 2:
            owners[index] = order[twins.index(index)]
        else:
            owners[index] = "themes" if each.field == "theme" else "tiles"
    return owners


def _letters(number: int) -> str:
    return _letters((number - 1) // 26) + chr(ord("A") + (number - 1) % 26) if number else ""
