"""Prints the box: decides which files are wanted, and writes all of them or none."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from berlin_kit.artwork import prepare_all
from berlin_kit.decks import Kit, load_rules
from berlin_kit.engine import Players, Rules
from berlin_kit.files import DEFAULT_OUT, OutputFolder
from berlin_kit.files.record import is_output_folder
from berlin_kit.printing.changes import Comparison
from berlin_kit.printing.choices import PrintChoices
from berlin_kit.printing.fingerprints import Fingerprints, fingerprint, program_fingerprint
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.box_parts import laid_out
from berlin_kit.printing.layout.card_sheets import calibration_part, cards_of, fitted_to_paper
from berlin_kit.printing.layout.carton import carton_warnings
from berlin_kit.printing.layout.parts import Part
from berlin_kit.printing.part_files import PlannedFile, part_writer
from berlin_kit.printing.pdf.engines import lacks_engine, load_libraries
from berlin_kit.printing.pdf.joining import PrintedFile
from berlin_kit.printing.reprinting import (
    RULES_IN_FORCE,
    changed_parts,
    has_pending_changes,
    parts_on_paper,
    sheets_of_changes,
)
from berlin_kit.printing.setup import CARD_PARTS, PARTS, PartName, PrintSetup
from berlin_kit.problems import Problem, Refused
from berlin_kit.processes import meanwhile
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import AllOf, Phrase, Words

_FEW_SHEETS = 2


@dataclass(frozen=True)
class Printed:
    files: tuple[PrintedFile, ...]
    warnings: tuple[Problem, ...] = ()
    notes: tuple[Phrase, ...] = ()  # which browser was used, and what became of files that were there
    take_out: tuple[Phrase, ...] = ()  # with `changed`: the cards to take out of the box


def print_kit(
    kit: Kit,
    out: str | Path = DEFAULT_OUT,
    *,
    rules: Rules | None = None,
    players: Players | Sequence[str] | int | None = None,
    setup: PrintSetup | None = None,
    progress: Progress = no_progress,
) -> Printed:
    """Writes the box into the folder `out`. Raises `Refused`, and changes nothing there, if it cannot.

    Without `rules`, it is for the kit's own.
    """
    own_rules, setup = load_rules(None, {}, kit.rules), setup or PrintSetup()
    settings = dict((rules or own_rules).to_json().items() - own_rules.to_json().items())
    choices = PrintChoices(kit.choices, None, settings, Players.of(players), setup)
    job = PrintJob(kit, fitted_to_paper(setup), rules or own_rules, choices.players, choices)
    return print_job(job.without_bases(), Path(out), progress)


def getting_ready(out: Path, setup: PrintSetup) -> AbstractContextManager[None]:
    """Around the reading of a first print's decks: what draws the PDFs is loaded while the photos are checked.

    A later print into that folder may have nothing to draw.
    """
    return nullcontext() if setup.html or is_output_folder(out) else meanwhile(load_libraries)


def prepare_for_print(job: PrintJob, progress: Progress = no_progress) -> None:
    """Fills the cache with the tiles' pictures, which a page shows too, so that a print finds them ready."""
    prepare_all(filter(None, (card.picture for card in cards_of(job.kit.tiles, job))), progress)


def print_job(job: PrintJob, out: Path, progress: Progress = no_progress) -> Printed:
    take_out: list[Phrase] = []
    with OutputFolder(out, "print") as folder:
        on_paper = parts_on_paper(job, out) if job.is_before_game else []
        renewed = [name for name in job.parts if name not in on_paper]
        if on_paper and has_pending_changes(out):
            folder.notes.append(Phrase("note.changes-pending", folder=out))
        if job.setup.calibrate:
            planned = _planned(job, [calibration_part(job)], "kit")
        elif job.setup.changed:
            planned = _planned(job, changed_parts(job, folder, take_out), "kit-changed")
        else:
            planned = _whole_parts(job, folder, renewed)
        if not job.setup.calibrate:
            _remember_choices(job, folder, renewed)
        files = {file.name: file.as_it_is(folder) for file in planned}
        if due := [file for file in planned if not files[file.name]]:
            with part_writer(job.setup, job.words, folder) as writer:
                files |= {file.path.name: file for file in writer.write(due, progress)}
    notes = (*job.notes(), *folder.notes)
    warnings = (*job.warnings(), *carton_warnings(job))
    return Printed(tuple(filter(None, files.values())), warnings, notes, tuple(take_out))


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


def print_job_or_pages(job: PrintJob, out: Path, progress: Progress = no_progress) -> Printed:
    return or_as_pages(lambda setup: print_job(replace(job, setup=setup), out, progress), job.setup)


def print_part(part: Part, words: Words, out: Path, setup: PrintSetup) -> Printed:
    """A file that belongs to no box."""
    with OutputFolder(out, "print") as folder, part_writer(setup, words, folder) as writer:
        files = writer.write([PlannedFile(_file_name(part.name, setup), part.title, [part])])
    return Printed(tuple(files), notes=tuple(folder.notes))


def _planned(job: PrintJob, parts: list[Part], merged_name: str) -> list[PlannedFile]:
    if job.setup.merge and parts:
        return [PlannedFile(f"{merged_name}.pdf", job.kit.title, parts)]
    return [
        PlannedFile(_file_name(part.name, job.setup), f"{job.kit.title} · {part.title}", [part])
        for part in parts
    ]


def _file_name(part: str, setup: PrintSetup) -> str:
    return f"{part}.{'html' if setup.html else 'pdf'}"


def _whole_parts(job: PrintJob, folder: OutputFolder, renewed: Sequence[PartName]) -> list[PlannedFile]:
    """The folder's record takes the `renewed` ones as printed."""
    parts, fingerprints = [laid_out(name, job) for name in job.parts], Fingerprints(job.setup, job.words)
    inputs = {part.name: fingerprints.of_part(part) for part in parts}
    comparison, printed = Comparison(job, folder.record), folder.record.printed
    changes = {name: comparison.changes(name) for name in job.parts}
    _clear_outdated(
        job, folder, inputs, {name for name, each in changes.items() if each.is_new or each.unnamed}
    )
    for name in renewed:
        printed[name] = changes[name].now
        for key in f"{name}-before", f"{name}-sheet", f"{name}-left-out":
            printed.pop(key, None)
        if changes[name].left_out:
            printed[f"{name}-left-out"] = dict.fromkeys(changes[name].left_out, "")
    has_more_changes = any(key.endswith("-sheet") for key in printed)
    for sheet in {sheet for name in renewed for sheet in sheets_of_changes(name)}:
        if not (sheet.startswith("kit") and has_more_changes):
            folder.remove(sheet)  # so that its cards are not printed twice
    # A font that the computer gains or loses changes the sheets.
    fonts = sorted({problem.code for problem in job.kit.warnings if problem.code.endswith("-font")})

    def with_inputs(file: PlannedFile) -> PlannedFile:
        of_parts = {f"laid-out {part.name}": inputs[part.name] for part in file.parts}
        return replace(
            file, inputs=of_parts | {"all": fingerprint(of_parts, file.title, fonts, program_fingerprint())}
        )

    return list(map(with_inputs, _planned(job, parts, "kit")))


def _clear_outdated(job: PrintJob, folder: OutputFolder, inputs: dict[str, str], changed: set[str]) -> None:
    """So that nobody prints an old version that lies beside the new one."""

    def is_outdated(name: str, part: str) -> bool:
        recorded = folder.record.files[name].inputs if folder.is_ours(name) else {}
        if part in recorded:  # by a record of format 2, which can only tell whether its cards have changed
            return part in changed
        return recorded.get(f"laid-out {part}", inputs[part]) != inputs[part]

    if job.setup.merge:
        files = [(f"{part}.{ending}", part) for part in job.parts for ending in ("pdf", "html")]
        if removed := [name for name, part in files if is_outdated(name, part) and folder.remove(name)]:
            folder.notes.append(Phrase("note.outdated-removed", files=AllOf(removed), count=len(removed)))
    elif any(is_outdated("kit.pdf", part) for part in job.parts):
        folder.notes.append(Phrase("note.kit-outdated", path=folder.path / "kit.pdf"))


def _remember_choices(job: PrintJob, folder: OutputFolder, parts: Sequence[str]) -> None:
    if (choices := job.choices) is None:
        return
    decks = (*job.kit.tile_decks, *job.kit.theme_decks)
    if not any(
        deck.states_language for deck in decks
    ):  # it came from the computer, which may be another next time
        choices = choices.with_cards(language=job.kit.box_language or job.kit.language)
    stored = choices.with_setup(only=PARTS, merge=False, changed=False).stored_in(folder.path)
    is_only_cards = job.setup.changed and not job.setup.merge
    for part in parts:
        if part in folder.record.printed and (part in CARD_PARTS or not is_only_cards):
            folder.record.choices[part] = stored
            if part == "rules":
                folder.record.choices[RULES_IN_FORCE] = job.rules.to_json()


def how_to_print(files: Sequence[PrintedFile], setup: PrintSetup) -> Iterator[Phrase]:
    are_pages = files[0].path.suffix == ".html"
    has_tiles = "tiles" in setup.only and any(file.path.stem.startswith(("tiles", "kit")) for file in files)
    has_carton = "carton" in setup.only and any(
        file.path.stem.startswith(("carton", "kit")) for file in files
    )
    yield Phrase("done.from-browser" if are_pages else "done.actual-size", paper=setup.paper.title)
    if two_sided := [file.path.name for file in files if file.two_sided]:
        yield Phrase("done.duplex", files=AllOf(two_sided), flip=Phrase(f"done.flip-{setup.flip}"))
    elif setup.backs == "fold" and set(CARD_PARTS) & set(setup.only):
        yield Phrase("done.fold")
    elif has_tiles:
        yield Phrase("done.opaque-card")
    if has_carton and not setup.changed:
        yield Phrase("done.carton", thickness=setup.card_thickness_mm)
    if any(file.path.stem == "themes" and are_many_sheets(file.sheets or 0, setup) for file in files):
        yield Phrase(
            "done.themes-optional", parts=",".join(part for part in setup.only if part != "themes") or "tiles"
        )


def are_many_sheets(sheets: int, setup: PrintSetup) -> bool:
    """Enough of themes to be worth leaving out."""
    return sheets > _FEW_SHEETS * setup.sets
