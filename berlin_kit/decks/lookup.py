"""What a name on the command line stands for: a file, the files of a folder or a zip, or something built in."""

import os
from pathlib import Path

from berlin_kit.decks.built_in import BuiltInKind, built_in
from berlin_kit.decks.folders import edited_copy, files_in, is_meant
from berlin_kit.decks.reader import DECK_ENDINGS, YAML_ENDINGS, is_variant
from berlin_kit.decks.source.archives import is_zip, unpacked
from berlin_kit.problems import Place, Refused, did_you_mean, error, near
from berlin_kit.texts import AllOf, Phrase

MANIFEST = "berlin-kit-copy.json"  # in a zip of ours, beside the deck


def find(name: str | Path, *kinds: BuiltInKind, notes: list[Phrase] | None = None) -> list[Path]:
    """The user's own file outranks a built-in name. Raises `Refused` if there is nothing by that name.

    `notes` gets what there is to say of the files that a folder has besides.
    """
    path = Path(name)
    if is_zip(path) and os.path.isfile((path := unpacked(path)) / MANIFEST) and decks_at_top(path):
        return decks_at_top(path)[:1]  # any other is one of its bases
    is_folder = os.path.isdir(path)
    if os.path.lexists(path) and not is_folder:
        if notes is not None and (copy := edited_copy(path)):
            notes.append(Phrase("note.copy-not-read", file=path, copy=copy))
        return [path]
    known = [built_in(kind) for kind in kinds]
    found, passed_over = files_in(path) if is_folder else ([], [])
    if found and notes is not None:
        notes += passed_over
    if found := found or [each[str(name).lower()] for each in known if str(name).lower() in each]:
        return found
    if is_folder:
        raise Refused(error("empty-folder", Place(str(name)), next(iter(passed_over), None)))
    names = list(dict.fromkeys(each for names in known for each in names))
    beside = {each.stem: str(each) for each in (*_folders_beside(path), *_siblings(path))}
    beside |= {each: each for each in names}
    hint = did_you_mean([beside[stem] for stem in near(path.stem, beside)])
    raise Refused(error("not-found", Place(str(name)), hint, name=name, known=AllOf(names)))


def main_deck(name: str | Path) -> Path:
    """The one deck that is meant, where a command works on no more than one."""
    path = unpacked(Path(name)) if is_zip(Path(name)) else Path(name)
    return ((decks_at_top(path) if os.path.isdir(path) else []) or find(name, "decks"))[0]


def decks_at_top(folder: Path) -> list[Path]:
    """Those that lie in the folder itself, the likeliest to be its main one first."""
    found = [path for path in _siblings(folder / "_") if is_meant(path) and not is_variant(path)]
    return sorted(
        found, key=lambda path: (path.suffix.lower() not in YAML_ENDINGS, path.stem.lower() != "deck")
    )


def _folders_beside(path: Path) -> list[Path]:
    try:
        return [each for each in sorted(path.parent.iterdir()) if os.path.isdir(each)]
    except OSError:
        return []


def _siblings(path: Path) -> list[Path]:
    try:
        return [each for each in sorted(path.parent.iterdir()) if each.suffix.lower() in DECK_ENDINGS]
    except OSError:
        return []
