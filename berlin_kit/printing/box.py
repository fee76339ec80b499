"""Prints the box: decides which parts are wanted, and writes all of them or none."""

import math
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from berlin_kit.decks import Kit, load_rules
from berlin_kit.engine import Players, Rules
from berlin_kit.files import OutputFolder
from berlin_kit.printing import changes
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.keeping import kept_file, made_from
from berlin_kit.printing.layout.board import board_part
from berlin_kit.printing.layout.card_sheets import (
    calibration_part,
    cards_a_sheet,
    fitted_to_paper,
    themes_part,
    tiles_part,
)
from berlin_kit.printing.layout.parts import Part
from berlin_kit.printing.layout.rule_sheet import rules_part
from berlin_kit.printing.layout.score_pad import pad_part
from berlin_kit.printing.layout.stones import stones_part
from berlin_kit.printing.part_files import part_writer
from berlin_kit.printing.pdf.engines import lacks_engine
from berlin_kit.printing.pdf.joining import PrintedFile
from berlin_kit.printing.setup import PARTS, PrintSetup
from berlin_kit.problems import Problem, Refused
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import AllOf, Phrase, Words

_FEW_SHEETS = 2
_OTHER_PARTS: dict[str, Callable[[PrintJob], Part]] = {
    "board": board_part,
    "stones": stones_part,
    "score-pad": pad_part,
    "rules": rules_part,
}


@dataclass(frozen=True)
class Printed:
    files: tuple[PrintedFile, ...]
    warnings: tuple[Problem, ...] = ()
    notes: tuple[Phrase, ...] = ()  # which browser was used, and what became of files that were there


def print_kit(
    kit: Kit,
    out: str | Path = "berlin-kit-out",
    *,
    rules: Rules | None = None,
    players: Players | Sequence[str] | int | None = None,
    setup: PrintSetup | None = None,
    progress: Progress = no_progress,
) -> Printed:
    """Writes the box into the folder `out`. Raises `Refused`, and changes nothing there, if it cannot.

    Without `rules`, it is for the kit's own.
    """
    setup = fitted_to_paper(setup or PrintSetup())
    job = PrintJob(kit, setup, rules or load_rules(None, {}, kit.rules), Players.of(players))
    with OutputFolder(Path(out), "print") as folder:
        if not setup.calibrate:
            _clear_outdated(job, folder)
        digests = _digests(job)
        kept = {
            part: file
            for part, digest in digests.items()
            if (file := kept_file("kit.pdf" if setup.merge else f"{part}.pdf", digest, job, folder))
        }
        cards = {} if setup.calibrate else _due_cards(job, folder)
        files = list(dict.fromkeys(kept.values()))
        if not kept or kept.keys() != digests.keys():
            with part_writer(setup, kit.words, folder) as writer:
                parts = [
                    replace(part, made_from=digests.get(part.name, "")) for part in _parts(job, cards, kept)
                ]
                files += writer.write(parts, kit.name, progress)
    if kept and not setup.merge:
        files.sort(key=lambda file: PARTS.index(file.path.stem))
    return Printed(tuple(files), tuple(job.warnings()), tuple(folder.notes))


def or_as_pages(work: Callable[[PrintSetup], Printed], setup: PrintSetup) -> Printed:
    """Where this computer cannot make PDFs, does the work again for pages, and says so: a table is waiting."""
    try:
        return work(setup)
    except Refused as refusal:
        if not lacks_engine(refusal):
            raise
        printed = work(replace(setup, html=True, merge=False))
        return replace(
            printed, notes=(refusal.problems[0].message, Phrase("note.pages-instead"), *printed.notes)
        )


def print_kit_or_pages(
    kit: Kit, out: Path, rules: Rules, players: Players, setup: PrintSetup, progress: Progress = no_progress
) -> Printed:
    return or_as_pages(
        lambda chosen: print_kit(kit, out, rules=rules, players=players, setup=chosen, progress=progress),
        setup,
    )


def print_part(part: Part, words: Words, out: Path, setup: PrintSetup) -> Printed:
    """A file that belongs to no box."""
    with (
        OutputFolder(out, "print") as folder,
        part_writer(replace(setup, merge=False), words, folder) as writer,
    ):
        files = writer.write([part])
    return Printed(files, notes=tuple(folder.notes))


def _digests(job: PrintJob) -> dict[str, str]:
    """For each part, what its file is made from. Only the PDFs of whole parts are ever kept."""
    setup = job.setup
    if setup.html or setup.changed or setup.calibrate:
        return {}
    parts = [part for part in PARTS if part in setup.only]
    if setup.merge:
        return dict.fromkeys(parts, made_from(job, parts))
    return {part: made_from(job, [part]) for part in parts}


def _due_cards(job: PrintJob, folder: OutputFolder) -> dict[str, Callable[[], Part]]:
    """Nothing is laid out yet, since its file may be kept."""
    kit, setup = job.kit, job.setup
    due: dict[str, Callable[[], Part]] = {}
    if "tiles" in setup.only and (tiles := changes.due("tiles", kit.tiles, job, folder)):
        due["tiles"] = partial(tiles_part, job, tiles)
    if "themes" in setup.only and (themes := changes.due("themes", kit.themes, job, folder)):
        due["themes"] = partial(themes_part, job, themes)
    return due


def _parts(job: PrintJob, cards: dict[str, Callable[[], Part]], kept: Container[str]) -> list[Part]:
    if job.setup.calibrate:
        return [calibration_part(job)]
    if job.setup.changed:
        return [replace(make(), name=f"{name}-changed") for name, make in cards.items()]
    makers = cards | {
        name: partial(make, job) for name, make in _OTHER_PARTS.items() if name in job.setup.only
    }
    return [
        replace(make(), inputs=changes.part_inputs(job, name))
        for name, make in makers.items()
        if name not in kept
    ]


def _clear_outdated(job: PrintJob, folder: OutputFolder) -> None:
    """So that nobody prints an old version that lies beside the new one."""
    if job.setup.changed and (parts := changes.changed_parts(job, folder.record)):
        names = AllOf(Phrase(f"part.{part}") for part in parts)
        folder.notes.append(Phrase("note.parts-changed", names=names, parts=",".join(parts)))
    if job.setup.merge:
        if removed := [name for name in changes.outdated_files(job, folder) if folder.remove(name)]:
            folder.notes.append(Phrase("note.outdated-removed", files=AllOf(removed), count=len(removed)))
    elif not job.setup.changed and changes.is_kit_outdated(job, folder):
        folder.notes.append(Phrase("note.kit-outdated", path=folder.path / "kit.pdf"))


def how_to_print(printed: Printed, setup: PrintSetup) -> Iterator[Phrase]:
    are_pages = printed.files[0].path.suffix == ".html"
    yield Phrase("done.from-browser" if are_pages else "done.actual-size", paper=setup.paper.name)
    if two_sided := [file.path.name for file in printed.files if file.two_sided]:
        yield Phrase("done.duplex", files=AllOf(two_sided), flip=Phrase(f"done.flip-{setup.flip}"))
    elif setup.backs == "fold" and {"tiles", "themes"} & set(setup.only):
        yield Phrase("done.fold")
    elif "tiles" in setup.only:
        yield Phrase("done.opaque-card")
    if any(file.path.stem == "themes" and are_many_sheets(file.sheets or 0, setup) for file in printed.files):
        yield Phrase(
            "done.themes-optional", parts=",".join(part for part in setup.only if part != "themes") or "tiles"
        )


def are_many_sheets(sheets: int, setup: PrintSetup) -> bool:
    """Enough of themes to be worth leaving out."""
    return sheets > _FEW_SHEETS * setup.sets


def sheet_counts(job: PrintJob) -> dict[str, int]:
    """How many sheets each part would be, for all sets. The rules are taken to fit one."""
    counts = {}
    for name in job.setup.only:
        if name in _OTHER_PARTS:
            part = _OTHER_PARTS[name](job)
            pages = part.facts.get("pages")
            counts[name] = len(pages) if isinstance(pages, list) else len(part.sheets) or 1
        else:
            cards = job.kit.tiles if name == "tiles" else job.kit.themes
            counts[name] = math.ceil(len(cards) / cards_a_sheet(name, job.setup))
    return {name: count * job.setup.sets for name, count in counts.items()}
