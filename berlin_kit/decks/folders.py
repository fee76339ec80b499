"""Which files of a folder are meant as decks or variants. A broken one must not be passed over."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from berlin_kit.decks.checks.schema import schema
from berlin_kit.decks.deck import Deck, Tile
from berlin_kit.decks.from_list import listed_lines
from berlin_kit.decks.reader import (
    DECK_ENDINGS,
    SHEET_ENDINGS,
    YAML_ENDINGS,
    content_of,
    is_plain_list,
    read,
)
from berlin_kit.decks.source.archives import shown_path
from berlin_kit.decks.source.encoding import decode
from berlin_kit.decks.source.nodes import plain_key
from berlin_kit.engine import OPTIONS
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.problems import Refused, near
from berlin_kit.texts import Phrase, Words, first_few, folded, languages

# What people keep lists in, but we cannot read.
_OTHER_ENDINGS = (".xls", ".numbers", ".docx", ".doc", ".odt", ".rtf", ".pages")
_SAME_TIME_S = 10  # as when git writes both
_OUR_OUTPUT = re.compile(r"(manifest|results|review)\.csv|credits\.txt")
_OTHERS_FOLDERS = ("node_modules", "site-packages", DEFAULT_OUT.name)
_LOOKS_OURS = re.compile(
    r"""^[{"' ]{0,3}?(?<! )(tiles|themes|rules)["']?\s*:|^\s*- .*\b(label|emoji)\s*:""",
    re.IGNORECASE | re.MULTILINE,
)


def files_in(folder: Path, *, below_too: bool = True) -> tuple[list[Path], list[Phrase]]:
    """The decks and the variants in it, and notes on the other files that could have been some."""
    meant: list[Path] = []
    others: list[Path] = []
    for path in _documents(folder, below_too):
        (meant if is_meant(path) else others).append(path)
    copies = {path: copy for path in meant if (copy := edited_copy(path))}
    notes = [_has_copy_note(path, copy) for path, copy in copies.items()]
    if others := [shown_path(path) for path in others if not edited_copy(path)]:
        notes.append(Phrase("note.not-decks", files=first_few(others, 12), count=len(others)))
    return [path for path in meant if path not in copies], notes


def _has_copy_note(path: Path, copy: Path) -> Phrase:
    is_newer = path.stat().st_mtime > copy.stat().st_mtime + _SAME_TIME_S
    key = "note.newer-than-copy" if is_newer else "note.has-copy"
    return Phrase(key, file=shown_path(path), copy=shown_path(copy))


def is_meant(path: Path) -> bool:
    ending = path.suffix.lower()
    if _is_hidden_or_ours(path.name):
        return False
    if folded(path.stem) in {"deck", *_section_names()}:
        return True
    if ending in SHEET_ENDINGS:
        return _is_meant_sheet(path)
    if ending not in (*YAML_ENDINGS, ".txt"):
        return False
    try:
        text = decode(content_of(path, ""), "").text
    except Refused:
        return ending in YAML_ENDINGS
    return _is_meant_yaml(text) if ending in YAML_ENDINGS else _is_meant_text(path, text)


def _documents(folder: Path, below_too: bool) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if below_too
            and not name.startswith((".", "__"))
            and name not in _OTHERS_FOLDERS
            and not os.path.exists(Path(parent, name, "pyvenv.cfg"))
        )
        for name in sorted(files):
            if name.lower().endswith((*DECK_ENDINGS, ".txt", *_OTHER_ENDINGS)) and not _is_hidden_or_ours(
                name
            ):
                yield Path(parent, name)


def _is_hidden_or_ours(name: str) -> bool:
    return name.startswith((".", "~$")) or bool(_OUR_OUTPUT.fullmatch(name))


def _is_meant_sheet(path: Path) -> bool:
    """It has our headers, or one that is a slip for them."""
    return not any(
        problem.code == "empty-deck"
        or (problem.code == "sheet-no-header" and problem.hint and problem.hint.key != "did-you-mean")
        for problem in read(path).problems
    )


def _is_meant_yaml(text: str) -> bool:
    if _LOOKS_OURS.search(text):
        return True
    lines = [line for line in text[:100_000].split("\n") if line.strip(" -") and line.lstrip()[0] != "#"]
    keys = [
        plain_key(found[1]) for line in lines if (found := re.match(r" {0,4}(\w[\w -]{0,30}):(\s|$)", line))
    ]
    if not keys:  # a bare list; other programs' have keys in their entries
        return bool(lines) and not all(re.match(r"\s*- [a-z_]+: ", line) for line in lines)
    top_keys = [plain_key(found[1]) for line in lines if (found := re.match(r"(\w[\w -]{0,30}):", line))]
    lists = re.findall(r"^(\w+) *: *\n *- ", text, re.MULTILINE)
    return (
        any(key in OPTIONS or ("_" in key and near(key, OPTIONS)) for key in keys[:50])
        or any(near(key, _section_names()) for key in lists[:50])
        or (not top_keys and set(keys) <= {"text", "image", "tags", "id", *languages()})
        or (bool(top_keys) and set(top_keys) <= schema("deck")["properties"].keys())
    )


def _is_meant_text(path: Path, text: str) -> bool:
    """A deck or a table that Notepad saved as .txt; or a list that is called themes, or is made of questions."""
    names = {folded(word) for each in languages() for word in Words(each).synonyms("column.theme")}
    if not is_plain_list(text) or names & set(re.findall("[a-z]+", folded(path.stem))):
        return True
    lines = [line.text for line in listed_lines(text[:100_000])]
    return sum(line.endswith(("?", "...", "…")) for line in lines) * 4 > max(len(lines) * 3, 8)


@cache
def _section_names() -> frozenset[str]:
    return frozenset(
        folded(Words(each)(f"section.{key}")) for each in languages() for key in ("tiles", "themes")
    )


def edited_copy(path: Path) -> Path | None:
    """The editor copies `words.csv` to `words.yaml`. The two have cards in common, however much was edited."""
    if path.suffix.lower() in YAML_ENDINGS:
        return None
    names = (f"{path.stem}{ending}" for ending in (*YAML_ENDINGS, "-2.yaml", "-3.yaml"))
    for copy in filter(os.path.isfile, map(path.with_name, names)):
        original, edited = read(path).partial_deck, read(copy).partial_deck
        if original and edited and _traces(original) & _traces(edited):
            return copy
    return None


def _traces(deck: Deck) -> set[str]:
    pictures = {each.picture.digest for each in deck.entries if isinstance(each, Tile) and each.picture}
    return pictures | {trace for each in deck.entries for trace in (each.id, each.shown())}
