"""A deck as one zip. The same deck gives the same bytes, and they hold nothing private."""

import re
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from berlin_kit.decks.deck import Deck, slug, with_bases
from berlin_kit.decks.lookup import MANIFEST, decks_at_top, main_deck
from berlin_kit.decks.reader import YAML_ENDINGS
from berlin_kit.decks.sending.ancestry import own_lineage
from berlin_kit.decks.sending.lineage import KeptCopy, Lineage, stage_lineage
from berlin_kit.decks.sending.smaller import new_ending, smaller_photos
from berlin_kit.decks.sending.standalone import Standalone, as_version, standalone
from berlin_kit.decks.source.archives import zip_of
from berlin_kit.decks.writing.deck_file import DeckFile
from berlin_kit.decks.writing.photos import bare_digest, clean_copy, clean_facts, files_of, safe_name
from berlin_kit.files import Batch, OutputFolder
from berlin_kit.problems import Place, Problem, Refused, warning
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import AllOf, Phrase

EMAIL_BYTES = 14_000_000  # many providers stop at 20 MB, and an attachment grows by more than a third
_HEADER_BYTES, _END_BYTES = 76, 22


@dataclass(frozen=True)
class CopyToSend:
    file_name: str
    deck: Deck
    pictures: int  # files, those of its look and its bases too
    bases: tuple[Deck, ...]  # those that go along
    size_bytes: int
    warnings: tuple[Problem, ...] = ()
    notes: tuple[Phrase, ...] = ()

    @property
    def suits_email(self) -> bool:
        return self.size_bytes <= EMAIL_BYTES


@dataclass(frozen=True)
class _Packing:
    facts: CopyToSend
    files: Standalone
    smaller: Mapping[str, bytes]
    lineage: Lineage
    copy: KeptCopy


def copy_to_send(
    name: str | Path,
    *,
    smaller: bool = False,
    allow_paths: Sequence[Path] = (),
    language: str | None = None,
    progress: Progress = no_progress,
) -> CopyToSend:
    """What `export_deck` would write. `language` is that of a spreadsheet or a list that states none."""
    return _packing(main_deck(name), smaller, allow_paths, language, progress).facts


def export_deck(
    name: str | Path,
    out: Path,
    *,
    smaller: bool = False,
    allow_paths: Sequence[Path] = (),
    language: str | None = None,
    progress: Progress = no_progress,
) -> CopyToSend:
    """Writes the zip into the folder `out`, and keeps the copy's text beside the deck."""
    path = main_deck(name)
    with DeckFile(path).held():
        packing = _packing(path, smaller, allow_paths, language, progress)
        facts = packing.facts
        if not facts.deck.is_built_in and not zip_of(path):
            try:
                with Batch(path.parent) as batch:
                    stage_lineage(batch, path, packing.lineage, [packing.copy])
            except Refused:  # a deck on a drive that cannot be written to can still be sent
                facts = replace(
                    facts, warnings=(*facts.warnings, warning("copy-not-kept", Place(str(path.parent))))
                )
    with OutputFolder(out, "deck") as folder, folder.open(facts.file_name) as file:
        _write(packing, file, progress)
    return replace(facts, notes=(*facts.notes, *_others_note(Path(name), facts.deck), *folder.notes))


def _others_note(named: Path, sent: Deck) -> list[Phrase]:
    """Elsewhere a folder stands for all the decks in it, but a zip holds one."""
    inside = {Path(each.path).resolve() for each in with_bases([sent])}
    others = [each.name for each in decks_at_top(named) if each.resolve() not in inside]
    return [Phrase("note.others-not-sent", files=AllOf(others), count=len(others))] if others else []


def _packing(
    path: Path, smaller: bool, allow_paths: Sequence[Path], language: str | None, progress: Progress
) -> _Packing:
    version = as_version(path, allow_paths, language)
    deck, lineage = version.outline.deck, own_lineage(version)
    decks = [each for each in with_bases([deck]) if each is deck or not each.is_built_in]
    small = smaller_photos(decks, progress) if smaller else {}
    pictures = {each.digest: each for one in decks for each in files_of(one)}
    digests = {
        digest: bare_digest(small[digest]) if digest in small else clean_facts(each)[0]
        for digest, each in pictures.items()
    }
    originals = {digests[each]: lineage.identity(pictures[each]) for each in small}
    endings = {each: ending for each in small if (ending := new_ending(pictures[each]))}
    files = standalone(
        version,
        allow_paths,
        keeps_name=bool(deck.bases) or path.suffix.lower() not in YAML_ENDINGS,
        endings=endings,
    )
    lineage, copy = replace(lineage, originals={**lineage.originals, **originals}).with_copy(files)
    files.texts[MANIFEST] = lineage.as_manifest(digests.values())
    sizes = {name: len(text) for name, text in files.texts.items()}
    for name, picture in files.pictures.items():
        sizes[name] = len(small[picture.digest]) if picture.digest in small else clean_facts(picture)[1]
    size = sum(each + _HEADER_BYTES + 2 * len(name.encode()) for name, each in sizes.items()) + _END_BYTES
    problems = tuple(each for each in version.reading.problems if each.code != "picture-moved")
    facts = CopyToSend(
        _file_name(deck, path),
        deck,
        len(files.pictures),
        tuple(decks[:-1]),
        size,
        problems,
        version.reading.notes,
    )
    return _Packing(facts, files, small, lineage, copy)


def _file_name(deck: Deck, path: Path) -> str:
    name = deck.about.name.shown(deck.language)
    if name == "deck" and not deck.about.states_name:
        name = zipped[0].stem if (zipped := zip_of(path)) else deck.path.parent.name
    version = re.sub(r"[^\w.]+", "-", deck.about.version or "").strip("-.")[:20]
    stem = safe_name(slug(name, "deck"))[0]
    return f"{stem}-{version}-deck.zip" if version else f"{stem.removesuffix('-deck')}-deck.zip"


def _write(packing: _Packing, file: BinaryIO, progress: Progress) -> None:
    """Nothing is compressed: photos would not shrink, and the bytes would depend on the system's library."""

    def add(name: str, content: bytes) -> None:
        member = zipfile.ZipInfo(name)  # dated 1980
        member.create_system, member.external_attr = 3, 0o100644 << 16
        archive.writestr(member, content)

    with zipfile.ZipFile(file, "w") as archive:
        for name, text in packing.files.texts.items():
            add(name, text)
        for done, (name, picture) in enumerate(sorted(packing.files.pictures.items()), 1):
            add(name, packing.smaller.get(picture.digest) or clean_copy(picture.path))
            progress("pictures", done, len(packing.files.pictures))
