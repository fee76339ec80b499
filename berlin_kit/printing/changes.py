"""What has changed since the last print into a folder: which cards, and which files."""

import hashlib
from collections.abc import Sequence
from dataclasses import astuple, replace
from typing import TypeVar

from berlin_kit.artwork import Crop, TileFace
from berlin_kit.decks import Theme, Tile
from berlin_kit.files import OutputFolder
from berlin_kit.files.record import Record
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.pages.own_templates import templates_digest
from berlin_kit.printing.setup import PARTS, PartName, PrintSetup
from berlin_kit.texts import Phrase

Printable = TypeVar("Printable", Tile, Theme)
_ENDINGS = ("pdf", "html")


def fingerprint(entry: Tile | Theme, language: str, setup: PrintSetup) -> str:
    """Equal for two entries that would come out the same once cut. An id or a tag is not printed."""
    looks: object = setup.theme_size_mm and [float(side) for side in setup.theme_size_mm]
    if isinstance(entry, Tile):
        looks = (
            float(setup.tile_size_mm),
            entry.picture and (entry.picture.digest, entry.fit, *_crop(entry, setup)),
        )
    facts: tuple[object, ...] = entry.printed(language), looks, setup.low_ink
    if setup.second_language or setup.sets > 1:
        facts += (entry.text and entry.text.beside(language, setup.second_language), setup.sets)
    return _digest(facts)


def _crop(tile: Tile, setup: PrintSetup) -> tuple[object, ...]:
    """Nothing for a crop from the middle, which is how a record of format 1 knows every picture."""
    if not tile.picture or tile.fit == "contain":
        return (tile.crop.rotate,) if tile.crop.rotate else ()
    box = TileFace(setup.tile_size_mm).picture_box("cover", labelled=bool(tile.label))
    window, middle = (
        [round(each, 3) for each in crop.window(tile.picture.size, (box.width, box.height))]
        for crop in (tile.crop, Crop((0.5, 0.5)))
    )
    return () if window == middle and not tile.crop.rotate else (window, tile.crop.rotate)


def part_inputs(job: PrintJob, part: str) -> str:
    """A digest of all that the part shows. Two files of a part with the same one are as good as each other."""
    kit, setup, rules = job.kit, job.setup, job.rules
    shown: object
    if part in ("tiles", "themes"):
        cards = [
            fingerprint(each, kit.language, setup) for each in (kit.tiles if part == "tiles" else kit.themes)
        ]
        shown = (
            cards,
            job.credits(part),
            setup.bleed_mm,
            setup.backs,
            setup.flip,
            setup.back_offset_mm,
            setup.dpi,
        )
    elif part == "board":
        shown = rules.slots, rules.start, setup.tile_size_mm
    elif part == "stones":
        shown = rules.stones, job.seats
    else:
        shown = astuple(rules), job.seats if part == "score-pad" else job.players.count
    return _digest(
        (
            shown,
            astuple(setup.paper),
            setup.sets,
            setup.low_ink,
            kit.language,
            templates_digest(setup.templates),
        )
    )


def due(part: str, entries: Sequence[Printable], job: PrintJob, folder: OutputFolder) -> list[Printable]:
    """The "tiles" or the "themes" to print now. The folder's record takes them as printed."""
    printed, language, setup = folder.record.printed, job.kit.language, job.setup
    now = [fingerprint(entry, language, setup) for entry in entries]
    last, sheets = printed.get(part, []), [f"{part}-changed.{ending}" for ending in _ENDINGS]
    printed[part] = now
    if not setup.changed:
        for name in sheets:
            folder.remove(name)  # the whole part is printed now
        for key in f"{part}-before", f"{part}-sheet":
            printed.pop(key, None)
        return list(entries)
    # What the last sheet of changes was made of and how, and what counted as printed before it.
    contents = "contents " + _digest([fingerprint(entry, language, PrintSetup()) for entry in entries])
    options = "options " + _digest((astuple(replace(setup, only=PARTS)), templates_digest(setup.templates)))
    sheet = printed.get(f"{part}-sheet", [])
    is_second_try = contents in sheet and options not in sheet and any(map(folder.is_ours, sheets))
    known = set(printed.get(f"{part}-before", last) if is_second_try else last)
    changed = [entry for entry, mark in zip(entries, now, strict=True) if mark not in known]
    for name in filter(folder.is_ours, sheets):
        if is_second_try and changed:
            if name.endswith(".html") != setup.html:
                folder.remove(name)
        else:  # nobody knows whether it has been printed
            kept = folder.rename(name, folder.free_name(name))
            folder.notes.append(Phrase("note.changes-kept", path=folder.path / name, kept=kept))
    if changed:
        printed[f"{part}-before"], printed[f"{part}-sheet"] = sorted(known), [contents, options]
    return changed


def outdated_files(job: PrintJob, folder: OutputFolder) -> list[str]:
    """Our separate files of the parts that are being printed, where they would come out differently now."""
    outdated = []
    for part in (each for each in PARTS if each in job.setup.only):
        for name in filter(folder.is_ours, (f"{part}.{ending}" for ending in _ENDINGS)):
            if (file := folder.record.files.get(name)) is not None:
                is_current = file.inputs.get(part) == part_inputs(job, part)
            else:
                is_current = _is_current_unrecorded(part, job, folder)
            if not is_current:
                outdated.append(name)
    return outdated


def changed_parts(job: PrintJob, record: Record) -> tuple[PartName, ...]:
    """Those other than the cards that were printed into the record's folder, but never as they are now."""
    files = record.files.values()
    printed = {part: {file.inputs[part] for file in files if part in file.inputs} for part in job.setup.only}
    return tuple(
        part
        for part in PARTS
        if part not in ("tiles", "themes")
        and printed.get(part)
        and part_inputs(job, part) not in printed[part]
    )


def is_kit_outdated(job: PrintJob, folder: OutputFolder) -> bool:
    """Whether a merged kit.pdf has another version of a part that is being printed."""
    held = file.inputs if (file := folder.record.files.get("kit.pdf")) else {}
    differs = any(part in held and held[part] != part_inputs(job, part) for part in job.setup.only)
    return differs and folder.is_ours("kit.pdf")


def _is_current_unrecorded(part: str, job: PrintJob, folder: OutputFolder) -> bool:
    """Of version 0.1's files only the cards are known. What is not known to be outdated stays."""
    if (last := folder.record.printed.get(part)) is None:
        return True
    entries = job.kit.tiles if part == "tiles" else job.kit.themes
    return set(last) == {fingerprint(entry, job.kit.language, job.setup) for entry in entries}


def _digest(facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:20]


def changed_count(job: PrintJob, record: Record) -> int | None:
    """How many cards differ from the last print in the record. None if there has been none."""
    printed, kit = record.printed, job.kit
    parts: dict[str, Sequence[Tile | Theme]] = {"tiles": kit.tiles, "themes": kit.themes}
    if not printed.keys() & parts.keys():
        return None
    count = 0
    for part in parts.keys() & set(job.setup.only):
        known = set(printed.get(part, ()))
        count += sum(1 for entry in parts[part] if fingerprint(entry, kit.language, job.setup) not in known)
    return count
