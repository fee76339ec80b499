"""Copies someone's deck into a folder of its own, and keeps the copy as the base for a later merge."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from berlin_kit.decks.sending.lineage import lineage_of, place_of, stage_lineage
from berlin_kit.decks.sending.standalone import DECK_NAME, as_version, standalone
from berlin_kit.decks.source.archives import zip_of
from berlin_kit.decks.writing.photos import clean_copy
from berlin_kit.files import Batch
from berlin_kit.problems import Place, Problem, Refused, error
from berlin_kit.texts import Phrase


def stage_copy(
    batch: Batch,
    target: Path,
    original: Path,
    allow_paths: Sequence[Path],
    warnings: list[Problem],
    notes: list[Phrase],
) -> bytes:
    """Stages all but the deck itself, whose text it returns."""
    version, is_zipped = as_version(original, allow_paths), bool(zip_of(original))
    warnings += [each for each in version.reading.problems if each.code != "picture-moved"]
    notes += version.reading.notes
    bases_from = None if is_zipped else target.parent
    files = standalone(version, allow_paths, keeps_name=not is_zipped, bases_from=bases_from)
    for name, text in files.texts.items():
        if name != DECK_NAME:
            _stage(batch, name, text)
    for name, picture in files.pictures.items():
        if os.path.realpath(batch.folder / name) != os.path.realpath(picture.path):
            _stage(batch, name, clean_copy(picture.path))
    if not version.outline.deck.is_built_in:
        theirs = replace(lineage_of(original), neighbours={})
        lineage, copy = theirs.with_copy(files if is_zipped else standalone(version, allow_paths))
        neighbours = {} if is_zipped else {place_of(original): copy.digest}
        stage_lineage(batch, target, replace(lineage, neighbours=neighbours), [copy])
    return files.texts[DECK_NAME]


def _stage(batch: Batch, name: str, content: bytes) -> None:
    path = batch.folder / name
    if not Path(os.path.realpath(path.parent)).is_relative_to(os.path.realpath(batch.folder)):
        raise Refused(error("photos-folder-outside", Place(str(path.parent))))
    if not os.path.lexists(path):
        batch.write(name, content)
    elif not path.is_file() or path.read_bytes() != content:
        raise Refused(error("already-exists", Place(str(path))))
