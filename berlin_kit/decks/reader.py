"""The one reader: a file in; a deck or a variant, and all its problems, out."""

import re
import stat
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from berlin_kit.decks.checks.entries import build_deck
from berlin_kit.decks.checks.rule_options import build_variant
from berlin_kit.decks.checks.schema import check, schema
from berlin_kit.decks.checks.warnings import missing_translations
from berlin_kit.decks.deck import Deck, Variant
from berlin_kit.decks.from_list import read_list
from berlin_kit.decks.from_sheets.builder import read_sheets
from berlin_kit.decks.from_sheets.columns import column, names_a_list
from berlin_kit.decks.from_sheets.csv_rows import read_rows
from berlin_kit.decks.from_sheets.worksheet import Worksheet
from berlin_kit.decks.from_yaml.builder import read_yaml
from berlin_kit.decks.source import limits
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


def read(
    path: Path,
    language: str | None = None,
    allow_paths: Iterable[Path] = (),
    progress: Progress = no_progress,
) -> Reading:
    """Never raises for what a file holds. `language` is the one asked for, if any was."""
    try:
        with collector_paused():
            tree = _tree(path, file_name(path), spoken() if language is None else language)
    except Refused as refusal:
        return Reading(path, refusal.problems)
    return read_tree(tree, path, language, allow_paths, progress)


def read_tree(
    tree: Tree,
    path: Path,
    language: str | None,
    allow_paths: Iterable[Path],
    progress: Progress = no_progress,
) -> Reading:
    """The second half of `read`: the checks. It adds to the tree's problems."""
    file, deck, variant = file_name(path), None, None
    try:
        with collector_paused():
            if _is_variant(tree):
                variant = build_variant(check(tree, "variant"), file)
            else:
                _check_size(tree)
                checked = check(tree, "deck")
                deck = build_deck(checked, file, path.parent, allow_paths, progress)
                if () not in checked.flawed:  # a slip at the top may have cost the deck its language
                    tree.problems += missing_translations(deck, language)
    except Refused as refusal:
        return Reading(path, refusal.problems)
    problems, notes, looked_for = _in_file_order(tree), tuple(tree.notes), tuple(tree.looked_for)
    if has_errors(problems):
        return Reading(path, problems, notes, None, None, looked_for, deck)
    return Reading(path, problems, notes, deck, variant, looked_for, deck)


def file_name(path: Path) -> str:
    """What a problem calls the file. A built-in one goes by its name."""
    return path.stem if path.is_relative_to(CONTENT) else str(path)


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
    content, ending = content_of(path, file), path.suffix.lower()
    if ending in WORKBOOK_ENDINGS or (ending in SHEET_ENDINGS and content.startswith(b"PK\3\4")):
        from berlin_kit.decks.from_sheets.workbook import read_workbook

        return read_sheets(read_workbook(content, file), file, language)
    decoded = decode(content, file)
    text = without_fence(decoded.text)
    is_plain = ending == ".txt" and not _YAML_DECK.search(text)
    if ending in SHEET_ENDINGS or (is_plain and _begins_with_headers(text)):
        tree = read_sheets([Worksheet(None, read_rows(text, file))], file, language)
    elif is_plain:
        tree = read_list(text, file, language)
    else:
        tree = read_yaml(text, file)
    tree.problems += decoded.warnings
    return tree


def without_fence(text: str) -> str:
    """A deck that was copied from a chat or a web page stands between two lines of backticks."""
    return fenced[1] + fenced[2] if (fenced := _FENCED.fullmatch(text)) else text


def _begins_with_headers(text: str) -> bool:
    """Excel's "Unicode Text" is a .txt with tabs between its cells, and may have a title above its headers."""
    first = text.lstrip("\n").partition("\n")[0]
    if "\t" in first:
        return any(map(names_a_list, (line.split("\t") for line in text.split("\n", 50)[:50])))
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
    if "tiles" in keys or "themes" in keys:
        return False
    options = schema("variant")["properties"]["rules"]["properties"]
    return any(key in options or near(key, ["rules"]) for key in list(keys)[:50])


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
