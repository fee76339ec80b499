"""The one reader: a file in; a deck or a variant, and all its problems, out."""

import os
import re
import stat
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from berlin_kit.decks.bases import read_bases, warn_of_cards_in_bases
from berlin_kit.decks.checks.entries import build_deck
from berlin_kit.decks.checks.rule_options import build_variant
from berlin_kit.decks.checks.schema import check, schema
from berlin_kit.decks.checks.spellings import unusual_spellings
from berlin_kit.decks.checks.warnings import missing_translations
from berlin_kit.decks.deck import Deck, Variant
from berlin_kit.decks.from_list import read_list, with_tabs
from berlin_kit.decks.from_sheets.builder import read_sheets
from berlin_kit.decks.from_sheets.columns import column, names_a_list
from berlin_kit.decks.from_sheets.csv_rows import read_rows
from berlin_kit.decks.from_sheets.worksheet import Worksheet
from berlin_kit.decks.from_yaml.builder import read_yaml
from berlin_kit.decks.moved_pictures import find_moved_pictures
from berlin_kit.decks.source import limits
from berlin_kit.decks.source.allowed_folders import AllowedFolders
from berlin_kit.decks.source.archives import shown_path, zip_of
from berlin_kit.decks.source.encoding import decode
from berlin_kit.decks.source.nodes import Tree
from berlin_kit.problems import Place, Problem, Refused, Severity, error, has_errors, near
from berlin_kit.processes import collector_paused
from berlin_kit.progress import Progress, no_progress
from berlin_kit.resources import CONTENT
from berlin_kit.texts import AnyOf, Phrase, languages, spoken

YAML_ENDINGS = (".yaml", ".yml")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".ods")
SHEET_ENDINGS = (".csv", ".tsv", *WORKBOOK_ENDINGS)
DECK_ENDINGS = YAML_ENDINGS + SHEET_ENDINGS
ANKI_ENDINGS = (".apkg", ".colpkg")


_YAML_DECK = re.compile(
    r"""^[{ ]{0,3}["']?(tiles|themes|rules)["']? *: *(#.*)?($|[\[{&])""", re.IGNORECASE | re.MULTILINE
)
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```\s*", re.DOTALL)


@dataclass(frozen=True)
class Reading:
    """A file with errors has neither a deck nor a variant."""

    path: Path
    problems: tuple[Problem, ...]
    notes: tuple[Phrase, ...] = ()
    deck: Deck | None = None
    variant: Variant | None = None
    # The files, beside its own, that would change it by changing or turning up.
    looked_for: tuple[Path, ...] = ()
    partial_deck: Deck | None = None  # as much as could be read, in spite of errors, for an editor to mend
    advice: tuple[Problem, ...] = ()  # on how it is spelt, if that was asked for


def read(
    path: Path,
    language: str | None = None,
    allow_paths: Iterable[Path] = (),
    progress: Progress = no_progress,
    *,
    with_advice: bool = False,
) -> Reading:
    """Never raises for what a file holds. `language` is the one asked for, if any was."""
    return _Reader(language, tuple(allow_paths), progress).read(path, with_advice=with_advice)


def read_tree(tree: Tree, path: Path, language: str | None, allow_paths: Iterable[Path]) -> Reading:
    """The second half of `read`: the checks. It adds to the tree's problems."""
    return _Reader(language, tuple(allow_paths), no_progress).checked(tree, path)


@dataclass
class _Reader:
    """Reads one file, and all that it extends."""

    language: str | None
    allowed: tuple[Path, ...]
    progress: Progress
    _expansions: list[str] = field(default_factory=list)  # those that wait for their bases
    _bases: dict[str, Reading] = field(default_factory=dict)

    def read(self, path: Path, *, with_advice: bool = False) -> Reading:
        try:
            with collector_paused():
                tree = _tree(path, file_name(path), spoken() if self.language is None else self.language)
        except Refused as refusal:
            return Reading(path, refusal.problems)
        reading = self.checked(tree, path)
        if with_advice and tree.root.keys and not has_errors(reading.problems):
            found = unusual_spellings(tree, tree.root, schema("variant" if reading.variant else "deck"))
            return replace(reading, advice=tuple(found))
        return reading

    def checked(self, tree: Tree, path: Path) -> Reading:
        deck = variant = None
        try:
            with collector_paused():
                if _is_variant(tree):
                    variant = build_variant(check(tree, "variant"), file_name(path))
                else:
                    deck = self._deck(tree, path)
        except Refused as refusal:
            return Reading(path, refusal.problems)
        problems, notes, looked_for = _in_file_order(tree), tuple(tree.notes), tuple(tree.looked_for)
        if has_errors(problems):
            return Reading(path, problems, notes, None, None, looked_for, deck)
        return Reading(path, problems, notes, deck, variant, looked_for, deck)

    def _deck(self, tree: Tree, path: Path) -> Deck:
        _check_size(tree)
        checked = check(tree, "deck")
        find_moved_pictures(checked, path.parent)
        self._expansions.append(os.path.realpath(path))
        bases = read_bases(checked, path.parent, partial(self._base, tree, path.parent))
        self._expansions.pop()
        deck = build_deck(checked, file_name(path), path, bases, self.allowed, self.progress)
        warn_of_cards_in_bases(tree, deck)
        if () not in checked.flawed:  # a slip at the top may have cost the deck its language
            tree.problems += missing_translations(deck, self.language)
        return deck

    def _base(self, tree: Tree, folder: Path, path: Path, place: Place) -> Deck:
        real, name = os.path.realpath(path), file_name(path)
        if real in self._expansions or len(self._expansions) == limits.NESTING:
            raise Refused(error("base-ring", place, name=name))
        if zip_of(folder) and zip_of(folder) != zip_of(Path(real)) and not path.is_relative_to(CONTENT):
            raise Refused(error("base-outside-zip", place))
        if real not in self._bases:
            self._bases[real] = self.read(path)
        reading = self._bases[real]
        tree.looked_for += reading.looked_for
        if reading.deck:
            return reading.deck
        if reading.variant:
            raise Refused(error("base-is-variant", place, name=name))
        # A stranger's deck could name any file, whose lines the problems would quote.
        may_quote = AllowedFolders(folder, self.allowed).hold(Path(real))
        errors = [each for each in reading.problems if each.severity is Severity.ERROR and may_quote]
        raise Refused(error("base-broken", place, name=name), *errors)


def file_name(path: Path) -> str:
    """What a problem calls the file. A built-in one goes by its name."""
    return path.stem if path.is_relative_to(CONTENT) else str(shown_path(path))


def is_variant(path: Path) -> bool:
    """Without the time that checking a deck would take."""
    with suppress(Refused):
        text = decode(content_of(path, ""), "").text if path.suffix.lower() in YAML_ENDINGS else "tiles:"
        return not re.search(r"(?im)^(tiles|themes) *:", text) and bool(read(path).variant)
    return False


def check_language(language: str | None, decks: Sequence[Deck] = ()) -> None:
    """Refuses a language that neither the product nor any of the decks has."""
    if language is None or language in languages():
        return
    if not any(language in text.by_language for deck in decks for text, _ in deck.texts()):
        raise Refused(error("language-not-spoken", language=language, known=AnyOf(languages())))


def content_of(path: Path, file: str) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Refused(error("not-text", Place(file)))
        if status.st_size > limits.FILE_BYTES:
            raise Refused(error("file-too-large", Place(file), most=limits.FILE_BYTES // 10**6))
        return path.read_bytes()
    except OSError as failure:
        raise Refused(error("cannot-read", Place(file), reason=failure.strerror)) from None


def _tree(path: Path, file: str, language: str) -> Tree:
    if (ending := path.suffix.lower()) in ANKI_ENDINGS:
        raise Refused(error("anki-package", Place(file)))
    content = content_of(path, file)
    if ending in WORKBOOK_ENDINGS or (ending in SHEET_ENDINGS and content.startswith(b"PK\3\4")):
        from berlin_kit.decks.from_sheets.workbook import read_workbook

        return read_sheets(read_workbook(content, file), file, language)
    decoded = decode(content, file)
    tree = tree_of_text(decoded.text, ending, file, language)
    tree.problems += decoded.warnings
    return tree


def tree_of_text(text: str, ending: str, file: str, language: str) -> Tree:
    text = without_fence(text)
    if is_yaml(text, ending):
        return read_yaml(text, file)
    if ending == ".txt" and is_plain_list(text := with_tabs(text)):
        return read_list(text, file, language)
    return read_sheets([Worksheet(None, read_rows(text, file))], file, language)


def is_yaml(text: str, ending: str) -> bool:
    return ending not in SHEET_ENDINGS and (ending != ".txt" or bool(_YAML_DECK.search(text)))


def is_plain_list(text: str) -> bool:
    """What a .txt file is, unless it holds a YAML deck or a table."""
    return not _YAML_DECK.search(text) and not _begins_with_headers(text)


def without_fence(text: str) -> str:
    """A deck that was copied from a chat or a web page stands between two lines of backticks."""
    return fenced[1] + fenced[2] if (fenced := _FENCED.fullmatch(text)) else text


def _begins_with_headers(text: str) -> bool:
    """Excel's "Unicode Text" is a .txt with tabs between its cells, and may have a title above its headers."""
    first = text.lstrip("\n").partition("\n")[0]
    if "\t" in first:
        rows = [line.split("\t") for line in text.split("\n", 50)[:50]]
        top = next((index for index, row in enumerate(rows) if names_a_list(row)), None)
        # Among a list's pairs, one such as "photo" and "Foto" is no header.
        return top is not None and (
            all(sum(map(bool, row)) < 2 for row in rows[:top])
            or len({(each.field, each.language) for each in map(column, rows[top]) if each}) > 1
        )
    cells = re.split("[,;]", first)
    known = [each for each in map(column, cells) if each]
    return len(known) == len(cells) and names_a_list(cells) and (len(known) > 1 or known[0].is_usual)


def _check_size(tree: Tree) -> None:
    sections = [tree.node(name).value for name in ("tiles", "themes")]
    entries = [node for section in sections if isinstance(section, list) for node in section if node.value]
    if len(entries) > limits.ENTRIES:
        raise Refused(error("too-many-entries", tree.place(entries[limits.ENTRIES]), most=limits.ENTRIES))


def _is_variant(tree: Tree) -> bool:
    keys = tree.root.value if isinstance(tree.root.value, dict) else {}
    if "tiles" in keys or "themes" in keys or ("extends" in keys and not tree.node("extends").anchored):
        return False
    options = schema("variant")["properties"]["rules"]["properties"]
    return any(
        key in options or near(key, ["rules", *options] if "_" in key else ["rules"])
        for key in list(keys)[:50]
    )


def _in_file_order(tree: Tree) -> tuple[Problem, ...]:
    """Each once, though an alias may have repeated its line, and no warning about what is already an error."""
    problems = tree.problems
    faulted = {problem.place for problem in problems if problem.severity is Severity.ERROR}
    distinct = {
        (problem.code, problem.place): problem
        for problem in problems
        if problem.severity is Severity.ERROR or problem.place not in faulted
    }
    sheets = {name: index for index, name in enumerate(tree.worksheets)}

    def position(problem: Problem) -> tuple[int, int, int]:
        place = problem.place or Place("")
        return (
            sheets.get(place.worksheet, 0),
            place.line or 0,
            place.column or 0,
        )

    return tuple(sorted(distinct.values(), key=position))
