"""A saved object for Tabletop Simulator: both decks, the board and the stones, with their pictures."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from berlin_kit.export import objects
from berlin_kit.export.credits import credits_text
from berlin_kit.export.face_sheets import CELL_PX
from berlin_kit.export.hosting import FOLDER, PictureAddresses, folder_url
from berlin_kit.export.pieces import Pieces
from berlin_kit.files import OutputFolder
from berlin_kit.files.names import safe_stem
from berlin_kit.printing import PrintJob, pdf_engine
from berlin_kit.problems import Problem
from berlin_kit.progress import Progress
from berlin_kit.texts import Phrase


@dataclass(frozen=True)
class TabletopFiles:
    saved_object: Path
    pictures: Path  # their folder
    hosted_at: str | None  # the address that folder must have; None if it is read from this computer
    removed: int  # files of an earlier export
    warnings: tuple[Problem, ...]
    notes: list[Phrase]


def export_tts(job: PrintJob, out: Path, progress: Progress, base_url: str | None = None) -> TabletopFiles:
    """With no players, it has stones for every seat. Raises `Refused`, and changes nothing, if it cannot."""
    base_url = None if base_url is None else folder_url(base_url)
    kit, setup = (
        job.kit,
        replace(job.setup, bleed_mm=0, dpi=math.ceil(CELL_PX * 25.4 / job.setup.tile_size_mm)),
    )
    job = replace(job, setup=setup)
    stem = safe_stem("conexion-berlin", kit.name)
    with OutputFolder(out, "tts", set_aside=False) as folder, pdf_engine(setup, kit.words) as engine:
        states = Pieces(job, PictureAddresses(folder, base_url)).states(engine, progress)
        saved = folder.write(f"{stem}.json", objects.saved_object(f"Conexión Berlin · {kit.name}", states))
        folder.write(f"{FOLDER}/credits.txt", credits_text(job))
        removed = folder.remove_stale()
    hosted_at = base_url and f"{base_url}{FOLDER}/"
    return TabletopFiles(
        saved, out / FOLDER, hosted_at, removed, tuple(job.warnings()), job.notes() + engine.notes
    )
