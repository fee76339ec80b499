"""One zip for someone who will print the game: the whole box for each common paper, in colour and in low ink."""

import re
import zipfile
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from berlin_kit.decks import slug
from berlin_kit.files import OutputFolder
from berlin_kit.printing import ALL_PARTS, Paper, PrintJob, fitted_to_paper, print_job
from berlin_kit.problems import Problem
from berlin_kit.progress import Progress
from berlin_kit.texts import Phrase

_PAPERS = ("a4", "letter")
_LONGEST_NAME, _LONGEST_VERSION = 48, 20


@dataclass(frozen=True)
class PrintAndPlay:
    path: Path
    sheets: dict[str, int]  # of each PDF in it
    warnings: tuple[Problem, ...]
    notes: list[Phrase]


def export_pnp(job: PrintJob, out: Path, progress: Progress) -> PrintAndPlay:
    """Raises `Refused`, and changes nothing in `out`, if it cannot."""
    stem, sheets = _stem(job), dict[str, int]()
    # Each paper has sizes that it cannot hold, which should be told before any is drawn.
    setups = {
        f"{stem}-{paper}{'-low-ink' * low_ink}.pdf": fitted_to_paper(
            replace(job.setup, paper=Paper.named(paper), low_ink=low_ink, only=ALL_PARTS, merge=True)
        )
        for low_ink, paper in product((False, True), _PAPERS)
    }
    with (
        TemporaryDirectory(prefix="berlin-kit-", ignore_cleanup_errors=True) as scratch,
        OutputFolder(out, "pnp", set_aside=False) as folder,
        folder.open(name := f"{stem}-print-and-play.zip") as file,
        zipfile.ZipFile(file, "w") as archive,
    ):
        for member, setup in setups.items():
            printed = print_job(replace(job, setup=setup), Path(scratch, str(len(sheets))), progress)
            (pdf,) = printed.files
            entry = zipfile.ZipInfo(member)  # with no date, so that the same deck gives the same file
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, pdf.path.read_bytes(), zipfile.ZIP_DEFLATED)
            sheets[member] = pdf.sheets or 0
    return PrintAndPlay(out / name, sheets, printed.warnings, list(printed.notes))


def _stem(job: PrintJob) -> str:
    deck = job.kit.title_decks[0]
    name = job.kit.title if deck.about.states_name else deck.about.name.shown()
    if name == "deck":
        name = deck.path.parent.name
    parts = (slug(part, "") for part in re.split(r"(?<=\d)\.(?=\d)", deck.about.version or ""))
    version = ".".join(parts)[:_LONGEST_VERSION]
    return f"{slug(name, 'deck')[:_LONGEST_NAME].rstrip('-')}-{version}".rstrip("-.")
