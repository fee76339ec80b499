"""The files that the preview offers, each made in a temporary folder."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from berlin_kit.printing import PrintChoices, PrintJob, PrintSetup, fitted_to_paper, print_job
from berlin_kit.problems import Refused
from berlin_kit.web.deck.project import Draft
from berlin_kit.web.print_process import print_in_own_process


def file_names(setup: PrintSetup) -> dict[str, str]:
    """The files on offer, each with the key of its title."""
    ending = "html" if setup.html else "pdf"
    if setup.calibrate:
        return {"kit.pdf" if setup.merge else f"calibration.{ending}": "part.calibration"}
    whole = {"kit.pdf": "preview.whole-kit"} if setup.merge else {}
    return whole | {f"{part}.{ending}": f"part.{part}" for part in setup.only}


def printed(name: str, project: PrintChoices, draft: Draft, low_ink: bool, stopping: Event) -> bytes:
    """One of `file_names`, as `print` would write it. Raises `Refused` where `print` would."""
    if draft.kit is None or draft.rules is None:
        raise Refused(*draft.problems)
    setup = replace(project.setup, low_ink=low_ink)
    if alone := tuple(part for part in setup.only if part == Path(name).stem):
        setup = replace(setup, only=alone, merge=False)
    with TemporaryDirectory(prefix="berlin-kit-") as folder:
        job = PrintJob(draft.kit, fitted_to_paper(setup), draft.rules, project.players)
        print_in_own_process(partial(print_job, job, Path(folder)), stopping)
        return Path(folder, name).read_bytes()
