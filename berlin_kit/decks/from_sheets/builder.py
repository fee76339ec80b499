"""Worksheets to the nodes that the same deck would have in YAML, with rows and columns as their places.

Whatever is in a cell is either used, or named in a note.
"""

from collections.abc import Sequence
from dataclasses import replace

from berlin_kit.decks.from_sheets.columns import (
    CONTENT_FIELDS,
    CROP_FIELDS,
    LANGUAGE,
    TITLE,
    Column,
    Row,
    column,
    headers,
    is_formula_error,
)
from berlin_kit.decks.from_sheets.header_rows import first_header, header_rows
from berlin_kit.decks.from_sheets.worksheet import Worksheet, letters
from berlin_kit.decks.source.nodes import Node, Tree
from berlin_kit.decks.source.values import is_crop_value
from berlin_kit.problems import Place, Problem, Refused, did_you_mean, error, near, warning
from berlin_kit.texts import AllOf, Phrase, first_few

_TEXT_FIELDS = ("label", "theme")


def read_sheets(sheets: Sequence[Worksheet], file: str, language: str) -> Tree:
    """`language` is that of unmarked columns, unless the headers are plainly in another."""
    visible = [sheet for sheet in sheets if not sheet.is_hidden]
    found = [(sheet, top) for sheet in visible if (top := first_header(sheet.rows)) is not None]
    reader = _SheetReader(visible, file)
    if not found:
        raise Refused(reader.no_header())
    lists = [
        (sheet, rows, reader.columns(sheet, rows)) for sheet, top in found for rows in _lists(sheet, top)
    ]
    tops = {sheet.name: top for sheet, top in found}
    first_lists = [columns for sheet, rows, columns in lists if rows.start == tops[sheet.name]]
    stated = _stated_language([each for columns in first_lists for each in columns.values()])
    reader.refuse_pictures(lists)
    for sheet, top in found:
        reader.leave_unused(sheet, range(top))
    for sheet, rows, columns in lists:
        reader.read(sheet, rows, columns, stated or language)
    tree = reader.tree(stated)
    tree.guessed_language, tree.worksheets = language, [sheet.name or "" for sheet in visible]
    unread = [sheet for sheet in sheets if any(map(any, sheet.rows)) and sheet.name not in tops]
    for key, names in (
        ("note.ignored-columns", list(reader.ignored)),
        ("note.ignored-sheets", [sheet.name for sheet in unread if not sheet.is_hidden]),
        ("note.hidden-sheets", [sheet.name for sheet in unread if sheet.is_hidden]),
    ):
        if names:
            quoted = AllOf(Phrase("quoted", text=name) for name in names)
            tree.notes.append(Phrase(key, file=file, names=quoted, count=len(names)))
    return tree


def _lists(sheet: Worksheet, top: int) -> list[range]:
    """The indices of each list's rows, its header first."""
    starts = list(header_rows(sheet.rows, top))
    return [range(start, stop) for start, stop in zip(starts, [*starts[1:], len(sheet.rows)], strict=True)]


def _stated_language(columns: list[Column]) -> str | None:
    texts = [each for each in columns if each.field in _TEXT_FIELDS]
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
        self._unused: list[Node] = []
        self._tree = Tree(Node({}, 1, 1), self._place)

    def tree(self, language: str | None) -> Tree:
        sections = {name: Node(entries, 1, 1) for name, entries in self._entries.items()}
        self._tree.root.value = sections | ({"language": Node(language, 1, 1)} if language else {})
        if unused := self._unused:
            cells = first_few(
                [f'{self._place(cell).cell} "{str(cell.value)[:30]}"' for cell in unused[:6]], 5
            )
            self._tree.notes.append(
                Phrase("note.unused-cells", file=self._file, cells=cells, count=len(unused))
            )
        return self._tree

    def no_header(self) -> Problem:
        for sheet in self._sheets.values():
            for number, row in enumerate(sheet.rows, 1):
                if any(row):
                    slips = [word for cell in row[:20] for word in _slips(cell)]
                    place = self._place(Node("", number, 1, sheet=sheet.name))
                    return error("sheet-no-header", place, did_you_mean(slips[:1]))
        return error("empty-deck", Place(self._file, 1, 1))

    def refuse_pictures(self, lists: Sequence[tuple[Worksheet, range, dict[int, Column]]]) -> None:
        """Those among a list's rows, or just beside them. Their rows would only add that they have no picture."""
        pasted = [
            Node("", row, index, sheet=sheet.name)
            for sheet, rows, _ in lists
            for row, index in sorted(sheet.pictures)
            if row - 1 in rows[1:] and index <= len(sheet.rows[rows.start]) + 1
        ]
        if pasted:
            raise Refused(error("picture-pasted", self._place(pasted[0]), count=len(pasted)))

    def leave_unused(self, sheet: Worksheet, rows: range) -> None:
        for index in rows:
            self._unused += self._cells(sheet, index).values()

    def columns(self, sheet: Worksheet, rows: range) -> dict[int, Column]:
        named = {index: known for index, cell in enumerate(sheet.rows[rows.start]) if (known := column(cell))}
        columns: dict[int, Column] = {}
        for index, header in self._cells(sheet, rows.start).items():
            name, place = str(header.value), self._place(header)
            known = self._meaning(sheet, rows, index, named)
            twins = [
                at
                for at, each in columns.items()
                if known and (each.field, each.language) == (known.field, known.language)
            ]
            # Tiles and themes side by side may each have their id and tags.
            if known and len(twins) < (2 if known.field in ("id", "tags") else 1):
                columns[index] = known
            elif known and named[index].field == known.field and known.field not in CROP_FIELDS:
                self._tree.problems.append(
                    error("duplicate-column", place, name=name, first=letters(twins[0] + 1))
                )
            elif index not in named and (
                slips := [word for word in _slips(name) if abs(len(word) - len(name.strip())) < 2]
            ):
                self._tree.problems.append(warning("unknown-column", place, did_you_mean(slips), name=name))
            else:
                self.ignored[name.strip()] = None
        return columns

    def _meaning(self, sheet: Worksheet, rows: range, index: int, named: dict[int, Column]) -> Column | None:
        """None for a column that is the user's own."""
        known, fields = named.get(index), {each.field for each in named.values()}
        if known is None or known.field not in (TITLE, LANGUAGE, *CROP_FIELDS):
            return known
        cells = [cell for row in rows[1:] if (cell := self._cells(sheet, row).get(index))]
        if known.field == TITLE:
            is_label = fields & {"emoji", "image"} and not fields & {"label", LANGUAGE}
            return Column("label") if is_label and len({cell.value for cell in cells}) == len(cells) else None
        if known.field == LANGUAGE:
            beside = [each.field for at, each in named.items() if at < index and each.field in _TEXT_FIELDS]
            of_themes = (tab := column(sheet.name or "")) is not None and tab.field == "theme"
            field = beside[-1] if beside else "theme" if of_themes else "label"
            is_taken = any((each.field, each.language) == (field, known.language) for each in named.values())
            return None if is_taken else replace(known, field=field)
        if odd := next((cell for cell in cells if not is_crop_value(known.field, str(cell.value))), None):
            self._tree.notes.append(
                Phrase("note.own-column", place=self._place(odd), value=odd.value, key=known.field)
            )
            return None
        return known

    def read(self, sheet: Worksheet, rows: range, columns: dict[int, Column], language: str) -> None:
        header, owners = sheet.rows[rows.start], _owners(columns)
        for row in rows[1:]:
            cells = self._cells(sheet, row)
            if sheet.name is None and max(cells, default=0) >= len(header):
                self._tree.problems.append(error("sheet-extra-cells", self._place(cells[max(cells)])))
                continue
            own = {
                index: cell for index, cell in cells.items() if (cell.line, cell.column) not in sheet.repeats
            }
            self._unused += [
                cell for index, cell in own.items() if not "".join(header[index : index + 1]).strip()
            ]
            # A row that only lies under merged cells is part of the row above.
            present = {
                owners[index]
                for index in own.keys() & columns.keys()
                if columns[index].field in CONTENT_FIELDS
            }
            known = [
                (columns[index], owners[index], cell) for index, cell in cells.items() if index in columns
            ]
            if present:
                self._read_row(known, present, language)
            else:  # such as ids or tags that were filled down past the last entry
                self._unused += [cell for index, cell in own.items() if index in columns]

    def _read_row(self, cells: list[tuple[Column, str, Node]], present: set[str], language: str) -> None:
        entries: dict[str, dict[str, Node]] = {}
        for each, owner, cell in cells:
            if is_formula_error(str(cell.value)):
                self._tree.problems.append(error("sheet-formula-error", self._place(cell)))
            if owner not in present and each.field not in ("id", "tags"):
                if each.field not in CONTENT_FIELDS:
                    self._unused.append(cell)
                continue
            entry = entries.setdefault(owner if owner in present else next(iter(present)), {})
            if each.field in _TEXT_FIELDS:
                key = "label" if each.field == "label" else "text"
                texts = entry.setdefault(key, Node({}, cell.line, cell.column, sheet=cell.sheet)).value
                assert isinstance(texts, dict)
                if earlier := texts.get(each.language or language):
                    self._unused.append(earlier if each.language else cell)
                if each.language or not earlier:
                    texts[each.language or language] = cell
            elif entry.setdefault(each.field, cell) is not cell:
                self._unused.append(cell)
        for section, fields in entries.items():
            first = next(iter(fields.values()))
            self._entries[section].append(Node(fields, first.line, first.column, sheet=first.sheet))

    def _cells(self, sheet: Worksheet, row: int) -> dict[int, Node]:
        cells = enumerate(sheet.rows[row])
        return {
            index: Node(cell, row + 1, index + 1, sheet=sheet.name) for index, cell in cells if cell.strip()
        }

    def _place(self, node: Node) -> Place:
        rows = self._sheets[node.sheet].rows if node.sheet in self._sheets else []
        row: Row = rows[node.line - 1] if node.line <= len(rows) else []
        start = sum(len(cell) + 3 for cell in row[: node.column - 1])
        end = start + len("".join(row[node.column - 1 : node.column]))
        cell = f"{node.sheet + '!' if node.sheet else ''}{letters(node.column)}{node.line}"
        return Place(self._file, node.line, node.column, cell, " | ".join(row).rstrip(" |"), (start, end))


def _slips(header: str) -> list[str]:
    """A column such as `room` is no slip for `zoom`: it was the user's own before that had a meaning."""
    return near(
        header, [word for word, (field, *_) in headers().items() if field not in (TITLE, *CROP_FIELDS)]
    )


def _owners(columns: dict[int, Column]) -> dict[int, str]:
    """Whether each column describes the row's tile or its theme. A second id or tags column is the other's."""
    first = next((each.field for each in columns.values() if each.field in CONTENT_FIELDS), None)
    order = ("themes", "tiles") if first == "theme" else ("tiles", "themes")
    owners = {}
    for index, each in columns.items():
        twins = [at for at, other in columns.items() if other.field == each.field]
        if each.field in ("id", "tags") and len(twins) == 2:
            owners[index] = order[twins.index(index)]
        else:
            owners[index] = "themes" if each.field == "theme" else "tiles"
    return owners
