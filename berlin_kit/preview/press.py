"""Makes one printed file, in a temporary folder and in a process of its own.

WeasyPrint is not safe among threads. Apart, it also uses every core, leaves the page free to follow a save,
and can be stopped at once.
"""

import pickle
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock

from berlin_kit.decks import Kit
from berlin_kit.engine import Rules
from berlin_kit.preview.project import Draft, Project, noted
from berlin_kit.printing import PrintSetup, print_kit
from berlin_kit.problems import Problem, Refused, error

_JOB, _PROBLEMS, _OUT = "job.pickle", "problems.pickle", "out"
_WORKER = "import sys; from berlin_kit.preview.press import work; work(sys.argv[1])"
_one_at_a_time = Lock()


@dataclass(frozen=True)
class _Job:
    kit: Kit
    rules: Rules
    players: tuple[str, ...] | int | None
    setup: PrintSetup


def file_names(setup: PrintSetup) -> dict[str, str]:
    """The files on offer, each with the key of its title."""
    ending = "html" if setup.html else "pdf"
    if setup.calibrate:
        return {"kit.pdf" if setup.merge else f"calibration.{ending}": "part.calibration"}
    whole = {"kit.pdf": "preview.whole-kit"} if setup.merge else {}
    return whole | {f"{part}.{ending}": f"part.{part}" for part in setup.only}


def printed(name: str, project: Project, draft: Draft, low_ink: bool, stopping: Event) -> bytes:
    """One of `file_names`, as `print` would write it. Raises `Refused` where `print` would."""
    if draft.kit is None or draft.rules is None:
        raise Refused(*draft.problems)
    setup = replace(project.setup, low_ink=low_ink)
    if (part := Path(name).stem) in setup.only:
        setup = replace(setup, only=(part,), merge=False)
    with _one_at_a_time, TemporaryDirectory(prefix="berlin-kit-") as folder:
        Path(folder, _JOB).write_bytes(pickle.dumps(_Job(draft.kit, draft.rules, project.players, setup)))
        if status := _run(folder, stopping):
            raise Refused(error("printing-stopped", status=status))
        if problems := pickle.loads(Path(folder, _PROBLEMS).read_bytes()):
            raise Refused(*problems)
        return Path(folder, _OUT, name).read_bytes()


def work(folder: str) -> None:
    """What the other process does."""
    job: _Job = pickle.loads(Path(folder, _JOB).read_bytes())
    problems: list[Problem] = []
    with noted(problems):
        print_kit(job.kit, Path(folder, _OUT), rules=job.rules, players=job.players, setup=job.setup)
    Path(folder, _PROBLEMS).write_bytes(pickle.dumps(problems))


def _run(folder: str, stopping: Event) -> int:
    # -P: a Python file that came with a deck must not be imported. Its own session keeps Ctrl-C for us.
    command = [sys.executable, "-P", "-W", "ignore", "-c", _WORKER, folder]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True) as child:
        while child.poll() is None:
            if stopping.wait(0.03):
                child.kill()
                break
    return child.returncode
