"""Prints the box: decides which parts are wanted, renders them, and writes all of them or none."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from berlin_kit.artwork import Progress, no_progress, prepare_all
from berlin_kit.decks import Kit, Theme, Tile
from berlin_kit.engine import Game, Rules
from berlin_kit.files import Batch
from berlin_kit.printing import changes
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.board import board_part
from berlin_kit.printing.layout.card_sheets import fitted_to_paper, themes_part, tiles_part, turns_upside_down
from berlin_kit.printing.layout.parts import Part, Sheet
from berlin_kit.printing.layout.rule_sheet import rules_part
from berlin_kit.printing.layout.score_pad import pad_part, results_part
from berlin_kit.printing.layout.stones import stones_part
from berlin_kit.printing.pages.renderer import PageRenderer
from berlin_kit.printing.pdf import weasy
from berlin_kit.printing.pdf.engines import to_pdfs
from berlin_kit.printing.pdf.joining import PrintedFile, Section, write_pdf
from berlin_kit.printing.setup import PrintSetup
from berlin_kit.problems import Problem
from berlin_kit.texts import Words

Entry = TypeVar("Entry", Tile, Theme)
_OTHER_PARTS = {"board": board_part, "stones": stones_part, "score-pad": pad_part, "rules": rules_part}


@dataclass(frozen=True)
class Printed:
    files: tuple[PrintedFile, ...]
    warnings: tuple[Problem, ...] = ()


def print_kit(
    kit: Kit,
    out: str | Path = "berlin-kit-out",
    *,
    rules: Rules | None = None,
    players: Sequence[str] | int | None = None,
    setup: PrintSetup | None = None,
    progress: Progress = no_progress,
) -> Printed:
    """Writes the box into the folder `out`. Raises `Refused`, and changes nothing there, if it cannot."""
    out, setup = Path(out), fitted_to_paper(setup or PrintSetup())
    job = PrintJob.of(kit, setup, rules or Rules(), players)
    with Batch(out) as batch:
        if setup.calibrate:
            facts: dict[str, object] = {"upside_down": turns_upside_down(setup), "flip": setup.flip}
            parts = [
                Part(
                    "calibration",
                    kit.words("part.calibration"),
                    "calibration.html",
                    facts=facts,
                    two_sided=True,
                )
            ]
        else:
            parts = list(_card_parts(job, out, batch))
            parts += [
                make(job) for name, make in _OTHER_PARTS.items() if name in setup.only and not setup.changed
            ]
        files = _write(parts, PageRenderer(setup, kit.words), batch, f"{kit.name} · ", progress)
    return Printed(files, tuple(job.warnings()))


def print_results(
    game: Game, label: Callable[[str], str], words: Words, out: Path, setup: PrintSetup
) -> Printed:
    part = results_part(game, label, words, setup.paper)
    with Batch(out) as batch:
        return Printed(
            _write([part], PageRenderer(replace(setup, merge=False), words), batch, "", no_progress)
        )


def _card_parts(job: PrintJob, out: Path, batch: Batch) -> Iterator[Part]:
    """The tiles and the themes, or those that changed; the batch also gets the record of what is printed."""
    kit, setup = job.kit, job.setup
    before = changes.last_printed(out)
    now: dict[str, list[str]] = {}

    def due(name: str, entries: Sequence[Entry]) -> list[Entry]:
        if name not in setup.only:
            return []
        now[name] = [changes.fingerprint(entry, kit.language, setup) for entry in entries]
        for ending in "pdf", "html":
            batch.remove(f"{name}-changed.{ending}")  # it would be printed again by mistake
        known = set(before.get(name, ()) if setup.changed else ())
        return [entry for entry, mark in zip(entries, now[name], strict=True) if mark not in known]

    tiles, themes = due("tiles", kit.tiles), due("themes", kit.themes)
    for part in filter(
        None, (tiles_part(job, tiles) if tiles else None, themes_part(job, themes) if themes else None)
    ):
        yield replace(part, name=f"{part.name}-changed") if setup.changed else part
    if now:
        batch.write(changes.RECORD, changes.record(before | now))


def _write(
    parts: list[Part], renderer: PageRenderer, batch: Batch, owner: str, progress: Progress
) -> tuple[PrintedFile, ...]:
    if not parts:
        return ()
    pictures = [placed.card.picture for part in parts for sheet in part.sheets for placed in sheet.cards]
    if not renderer.setup.html:
        weasy.load()
    prepare_all(filter(None, pictures), progress)
    if renderer.setup.html:
        return tuple(_write_html(part, renderer, batch) for part in parts)
    runs = [_runs(part) for part in parts]
    pages = [
        partial(renderer.page, part, sheets)
        for part, each in zip(parts, runs, strict=True)
        for sheets in each
    ]
    # Each run is joined as soon as it is drawn, so that a large deck's pictures are in memory only once.
    with closing(to_pdfs(pages, renderer, progress)) as pdfs:
        sections = [
            Section(part.title, islice(pdfs, len(each)), bool(part.back), part.two_sided)
            for part, each in zip(parts, runs, strict=True)
        ]
        if renderer.setup.merge:
            return (write_pdf(sections, f"{owner}Conexión Berlin", batch, "kit.pdf"),)
        return tuple(
            write_pdf([section], owner + part.title, batch, f"{part.name}.pdf")
            for part, section in zip(parts, sections, strict=True)
        )


def _write_html(part: Part, renderer: PageRenderer, batch: Batch) -> PrintedFile:
    sides = [side for sheet in part.sheets for side in (sheet, part.back) if side]
    path = batch.write(f"{part.name}.html", renderer.page(part, sides).encode())
    return PrintedFile(path, len(part.sheets) or None, part.two_sided)


def _runs(part: Part) -> list[Sequence[Sheet]]:
    """A few sheets at a time keeps memory flat and the cores busy. The split must not depend on the machine."""
    size = min(max(3, -(-len(part.sheets) // 6)), 5)
    fronts = [part.sheets[start : start + size] for start in range(0, len(part.sheets) or 1, size)]
    return [[part.back], *fronts] if part.back else fronts
