"""Worksheets to the nodes that the same deck would have in YAML, with rows and columns as their places.

Whatever is in a cell is either used, or named in a note.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from berlin_kit.artwork import PICTURE_ENDINGS, find_emoji
from berlin_kit.decks.from_sheets.columns import (
    CONTENT_FIELDS,
    LANGUAGE,
    LATER_FIELDS,
    TITLE,
    Column,
    Row,
    column,
    headers,
    is_formula_error,
)
from berlin_kit.decks.from_sheets.header_rows import (
    are_language_headers,
    first_header,
    header_rows,
    lists_other_things,
)
from berlin_kit.decks.from_sheets.owners import owners
from berlin_kit.decks.from_sheets.totals import total_row
from berlin_kit.decks.from_sheets.worksheet import Worksheet, letters
from berlin_kit.decks.picture_search import language_of
from berlin_kit.decks.source.nodes import Node, Tree
from berlin_kit.decks.source.values import is_credit, is_crop_value
from berlin_kit.problems import Place, Problem, Refused, did_you_mean, error, is_slip, near, warning
from berlin_kit.texts import ENGLISH, AllOf, Phrase, first_few, folded

_TEXT_FIELDS = ("label", "theme")


def read_sheets(sheets: Sequence[Worksheet], file: str, language: str) -> Tree:
    """`language` is that of unmarked columns, unless the headers are plainly in another."""
    visible = [sheet for sheet in sheets if not sheet.is_hidden]
    found = [(sheet, top) for sheet in visible if (top := first_header(sheet.rows)) is not None]
    of_cards = [(sheet, top) for sheet, top in found if not lists_other_things(sheet.rows, top)]
    if any(_has_tiles(sheet.rows[top]) for sheet, top in of_cards):
        found = of_cards
    tops = {sheet.name: top for sheet, top in found}
    bare = [each for sheet in visible if sheet.name not in tops and (each := _list_named_by_tab(sheet))]
    reader = _SheetReader(visible, file)
    if not found and not bare:
        raise Refused(reader.no_header())
    lists = [
        (sheet, rows, reader.columns(sheet, rows)) for sheet, top in found for rows in _lists(sheet, top)
    ]
    first_lists = [columns for sheet, rows, columns in lists if rows.start == tops[sheet.name]]
    stated = _stated_language([each for columns in first_lists for each in columns.values()])
    for sheet, rows, columns in lists:
        stated = reader.language_of_unmarked(sheet, rows, columns, stated or language) or stated
    reader.refuse_pictures(lists)
    for sheet, top in found:
        reader.leave_unused(sheet, range(top))
    for sheet, rows, columns in lists:
        if rows.start != tops[sheet.name]:
            reader.note_further_list(sheet, rows.start)
        reader.read(sheet, rows[1:], sheet.rows[rows.start], columns, stated or language)
    for sheet, index, known in bare:
        header = [*[""] * index, sheet.name or ""]
        reader.read(sheet, range(len(sheet.rows)), header, {index: known}, stated or language)
        tops[sheet.name] = 0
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


def _has_tiles(header: Row) -> bool:
    return any(known and known.field in ("label", "emoji", "image") for known in map(column, header))


def _fields_of_tab(sheet: Worksheet) -> set[str]:
    """Which of the two lists its name speaks of."""
    words = re.findall(r"[^\W\d_]+", sheet.name or "")
    return {known.field for known in map(column, words) if known} & set(_TEXT_FIELDS)


def _lists(sheet: Worksheet, top: int) -> list[range]:
    """The indices of each list's rows, its header first."""
    starts = list(header_rows(sheet.rows, top))
    return [range(start, stop) for start, stop in zip(starts, [*starts[1:], len(sheet.rows)], strict=True)]


def _list_named_by_tab(sheet: Worksheet) -> tuple[Worksheet, int, Column] | None:
    """A worksheet called "Themes" or "Tiles" needs no header: its fullest column is that list."""
    fields, letters_in = _fields_of_tab(sheet), Counter[int]()
    for row in sheet.rows if len(fields) == 1 else ():
        letters_in.update({index: len(cell.strip()) for index, cell in enumerate(row) if cell.strip()})
    if not letters_in or (fields == {"label"} and len(letters_in) > 1):
        return None
    return sheet, letters_in.most_common(1)[0][0], Column(fields.pop())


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
                    slips = [
                        word for cell in row[:20] for word in _slips(cell) if is_slip(word, cell.strip())
                    ]
                    place = self._place(Node("", number, 1, sheet=sheet.name))
                    return error("sheet-no-header", place, did_you_mean(slips[:1]))
        return error("empty-deck", Place(self._file, 1, 1))

    def language_of_unmarked(
        self, sheet: Worksheet, rows: range, columns: dict[int, Column], assumed: str
    ) -> str | None:
        """Beside a column `English`, a column `Label` with other words is not in English, whatever the computer is."""
        places = {(each.field, each.language): index for index, each in columns.items()}
        for field in _TEXT_FIELDS:
            plain, marked = places.get((field, None)), places.get((field, assumed))
            if plain is None or marked is None:
                continue
            cells = (self._cells(sheet, row) for row in rows[1:])
            pairs = [(str(each[plain].value), each.get(marked)) for each in cells if plain in each]
            words = [word for word, other in pairs if other and folded(word) != folded(str(other.value))]
            if len(words) * 2 <= len(pairs):
                continue
            header = self._cells(sheet, rows.start)[plain]
            language = language_of(words, other_than=assumed) if field == "label" else None
            if language is None or (field, language) in places:
                raise Refused(
                    error("column-language", self._place(header), name=header.value, language=assumed)
                )
            name = Phrase(f"language-name.{language}")
            self._tree.notes.append(
                Phrase("note.column-language", place=self._place(header), name=header.value, language=name)
            )
            return language
        return None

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

    def note_further_list(self, sheet: Worksheet, row: int) -> None:
        """A word that stands alone could as well be a tile's label."""
        cell, *others = self._cells(sheet, row).values()
        if not others:
            self._tree.notes.append(Phrase("note.further-list", place=self._place(cell), text=cell.value))

    def leave_unused(self, sheet: Worksheet, rows: range) -> None:
        for index in rows:
            self._unused += self._cells(sheet, index).values()

    def columns(self, sheet: Worksheet, rows: range) -> dict[int, Column]:
        named = {index: known for index, cell in enumerate(sheet.rows[rows.start]) if (known := column(cell))}
        columns: dict[int, Column] = {}
        if len(rows) > 1 and are_language_headers(sheet.rows[rows[1]], sheet.rows[rows.start]):
            raise Refused(error("two-header-rows", self._place(Node("", rows[1] + 1, 1, sheet=sheet.name))))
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
            elif known and named[index].field == known.field and known.field not in LATER_FIELDS:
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
        if known and known.field not in (TITLE, LANGUAGE, *LATER_FIELDS):
            return known
        cells = [cell for row in rows[1:] if (cell := self._cells(sheet, row).get(index))]
        if known is None:
            field = _pictures_field([str(cell.value).strip() for cell in cells])
            return Column(field) if field and fields & {"label", LANGUAGE} and field not in fields else None
        if known.field == TITLE:
            is_label = fields & {"emoji", "image"} and not fields & {"label", LANGUAGE}
            return Column("label") if is_label and len({cell.value for cell in cells}) == len(cells) else None
        if known.field == LANGUAGE:
            beside = [each.field for at, each in named.items() if at < index and each.field in _TEXT_FIELDS]
            before, after = (named[at].field if at in named else "" for at in (index - 1, index + 1))
            if beside and after in _TEXT_FIELDS and before not in (*_TEXT_FIELDS, LANGUAGE):
                beside.append(
                    after
                )  # it stands apart from the text that it follows, and right before the other
            # A lesson's words may stand on a worksheet "Tema 1".
            are_questions = sum(
                str(cell.value).strip().endswith(("?", "...", "…")) for cell in cells
            ) * 2 > len(cells)
            is_named = (tab := column(sheet.name or "")) is not None and tab.field == "theme"
            of_themes = is_named or (are_questions and _fields_of_tab(sheet) == {"theme"})
            field = beside[-1] if beside else "theme" if of_themes else "label"
            is_taken = any((each.field, each.language) == (field, known.language) for each in named.values())
            return None if is_taken else replace(known, field=field)
        # One odd cell is a mistake in a column of ours, which the checks then point at.
        odd = [cell for cell in cells if not self._fits(known.field, sheet, cell, named)]
        are_numbers = known.field != "credit" and all(
            re.fullmatch(r"[-+]?[\d.,]{1,6}°?", str(cell.value).strip()) for cell in odd
        )
        if len(odd) * 2 > len(cells) and not (are_numbers and "image" in fields):
            self._tree.notes.append(
                Phrase("note.own-column", place=self._place(odd[0]), value=odd[0].value, key=known.field)
            )
            return None
        return known

    def _fits(self, field: str, sheet: Worksheet, cell: Node, named: dict[int, Column]) -> bool:
        if field != "credit":
            return is_crop_value(field, str(cell.value))
        has_picture = any(
            (index in named and named[index].field in ("image", "emoji"))
            or str(each.value).lower().endswith(PICTURE_ENDINGS)
            for index, each in self._cells(sheet, cell.line - 1).items()
        )
        return has_picture and is_credit(str(cell.value))

    def read(
        self, sheet: Worksheet, rows: range, header: Row, columns: dict[int, Column], language: str
    ) -> None:
        owner_of, doubtful = owners(columns, sheet.rows[rows.start : rows.stop])
        for index in doubtful:
            place = self._place(Node("", rows.start, index + 1, sheet=sheet.name))
            self._tree.notes.append(Phrase(f"note.tags-of-{owner_of[index]}", place=place))
        hidden, total = [], total_row(sheet.rows, rows)
        for row in rows:
            cells = self._cells(sheet, row)
            if row == total:
                self._tree.notes.append(Phrase("note.total-row", place=self._place(cells[min(cells)])))
                continue
            if sheet.name is None and max(cells, default=0) >= len(header):
                self._tree.problems.append(error("sheet-extra-cells", self._place(cells[max(cells)])))
                continue
            own = {
                index: cell for index, cell in cells.items() if (cell.line, cell.column) not in sheet.repeats
            }
            self._unused += [
                cell for index, cell in own.items() if not "".join(header[index : index + 1]).strip()
            ]
            if len(own) == 1 and _is_heading(sheet, own[min(own)], header):
                self._unused += own.values()
                continue
            # A row that only lies under merged cells is part of the row above.
            present = {
                owner_of[index]
                for index in own.keys() & columns.keys()
                if columns[index].field in CONTENT_FIELDS
            }
            known = [
                (columns[index], owner_of[index], cell) for index, cell in cells.items() if index in columns
            ]
            if present:
                self._read_row(known, present, language)
                hidden += [known[0][2]] if row + 1 in sheet.hidden_rows else []
            else:  # such as ids or tags that were filled down past the last entry
                self._unused += [cell for index, cell in own.items() if index in columns]
        if hidden:
            numbers = first_few([cell.line for cell in hidden], 8)
            self._tree.problems.append(
                warning("hidden-rows", self._place(hidden[0]), rows=numbers, count=len(hidden))
            )

    def _has_failed(self, cell: Node) -> bool:
        failed = self._sheets[cell.sheet].failed
        return is_formula_error(str(cell.value)) if failed is None else (cell.line, cell.column) in failed

    def _read_row(self, cells: list[tuple[Column, str, Node]], present: set[str], language: str) -> None:
        entries: dict[str, dict[str, Node]] = {}
        for each, owner, cell in cells:
            if self._has_failed(cell):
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


def _is_heading(sheet: Worksheet, cell: Node, header: Row) -> bool:
    """It is merged across columns that have headers of their own."""
    last = sheet.last_columns.get((cell.line, cell.column), 0)
    return any(each.strip() for each in header[cell.column : last])


def _slips(header: str) -> list[str]:
    """A column such as `room` is no slip for `zoom`: it was the user's own before that had a meaning."""
    return near(
        header, [word for word, (field, *_) in headers().items() if field not in (TITLE, *LATER_FIELDS)]
    )


def _pictures_field(cells: list[str]) -> str | None:
    """What a column is, whatever its header, if most of it is the names of picture files, or is emoji."""
    files = [cell for cell in cells if cell.lower().endswith(PICTURE_ENDINGS) and "://" not in cell]
    emoji = {
        cell for cell in cells if not cell.isascii() and len(cell) < 12 and not any(map(str.isalnum, cell))
    }
    if len(files) * 2 > len(cells):
        return "image"
    # A column of ticks or stars repeats itself.
    is_emoji = len(emoji) * 2 > max(len(cells), 2) and all(find_emoji(each, ENGLISH) for each in emoji)
    return "emoji" if is_emoji else None
