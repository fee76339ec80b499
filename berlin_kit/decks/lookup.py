"""What a name on the command line stands for: a file, the files of a folder, or something built in."""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from berlin_kit.decks.reader import DECK_ENDINGS, SHEET_ENDINGS, YAML_ENDINGS, content_of, read
from berlin_kit.decks.source.encoding import decode
from berlin_kit.problems import Place, Refused, did_you_mean, error, near
from berlin_kit.resources import CONTENT
from berlin_kit.texts import AllOf, Words, folded, languages

BuiltInKind = Literal["decks", "variants"]
_OUR_OUTPUT = re.compile(r"(manifest|results|review)\.csv")
_LOOKS_OURS = re.compile(
    r"""^[{"' ]{0,3}?(?<! )(tiles|themes|rules)["']?\s*:|^\s*- .*\b(label|emoji)\s*:""",
    re.IGNORECASE | re.MULTILINE,
)


@cache
def built_in(kind: BuiltInKind) -> dict[str, Path]:
    paths = sorted((CONTENT / kind).glob("*.yaml"), key=lambda path: (path.stem != "classic", path.stem))
    return {path.stem: path for path in paths}


def find(name: str | Path, *kinds: BuiltInKind) -> list[Path]:
    """The user's own file outranks a built-in name. Raises `Refused` if there is nothing by that name."""
    path = Path(name)
    is_folder = os.path.isdir(path)
    if os.path.lexists(path) and not is_folder:
        return [path]
    known = [built_in(kind) for kind in kinds]
    found = list(_in_folder(path)) if is_folder else []
    if found := found or [each[str(name).lower()] for each in known if str(name).lower() in each]:
        return found
    if is_folder:
        raise Refused(error("empty-folder", Place(str(name))))
    names = list(dict.fromkeys(each for names in known for each in names))
    beside = {each.stem: str(each) for each in _siblings(path)} | {each: each for each in names}
    hint = did_you_mean([beside[stem] for stem in near(path.stem, beside)])
    raise Refused(error("not-found", Place(str(name)), hint, name=name, known=AllOf(names)))


def decks_at_top(folder: Path) -> list[Path]:
    """Those that lie in the folder itself, the likeliest to be its main one first."""
    found = [path for path in _siblings(folder / "_") if _is_candidate(path) and not read(path).variant]
    return sorted(
        found, key=lambda path: (path.suffix.lower() not in YAML_ENDINGS, path.stem.lower() != "deck")
    )


def _is_candidate(path: Path) -> bool:
    return (
        not path.name.startswith((".", "~$")) and not _OUR_OUTPUT.fullmatch(path.name) and _may_be_ours(path)
    )


def _siblings(path: Path) -> list[Path]:
    try:
        return [each for each in sorted(path.parent.iterdir()) if each.suffix.lower() in DECK_ENDINGS]
    except OSError:
        return []


def _in_folder(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "__")) and name not in ("node_modules", "site-packages")
        )
        yield from filter(_is_candidate, (Path(parent, name) for name in sorted(files)))


def _may_be_ours(path: Path) -> bool:
    """A broken deck must not be skipped in silence, so only what is plainly something else is."""
    sections = {folded(Words(each)(f"section.{key}")) for each in languages() for key in ("tiles", "themes")}
    if folded(path.stem) in {"deck", *sections} and path.suffix.lower() in DECK_ENDINGS:
        return True
    if path.suffix.lower() in SHEET_ENDINGS:
        return not any(problem.code in ("sheet-no-header", "empty-deck") for problem in read(path).problems)
    if path.suffix.lower() not in YAML_ENDINGS:
        return False
    try:
        text = decode(content_of(path, ""), "").text
    except Refused:
        return True
    lists = re.findall(r"^(\w+) *: *\n *- ", text, re.MULTILINE)
    return bool(_LOOKS_OURS.search(text)) or any(near(key, sections) for key in lists[:50])
