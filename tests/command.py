"""Runs berlin-kit: in this process, which is quick, or as the installed command."""

import json
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from typer.testing import CliRunner

from berlin_kit.cli.app import build_app
from berlin_kit.printing.pdf import weasy
from berlin_kit.printing.pdf.browser_search import installed_browsers

ROOT = Path(__file__).parent.parent
WINDOWS = sys.platform == "win32"
_SCRIPT = shutil.which("berlin-kit", path=Path(sys.executable).parent)
COMMAND = [_SCRIPT] if _SCRIPT else [sys.executable, "-m", "berlin_kit"]


def needs_posix(part):
    return pytest.mark.skipif(WINDOWS, reason=f"Windows has no {part}")


def needs_pdfs():
    """For a test of the referee, which would go on without them."""
    if WINDOWS and not installed_browsers():
        try:
            weasy.load()
        except weasy.NoPango:
            pytest.skip("there is neither Pango nor a browser")


def without_pango():
    """An environment in which importing WeasyPrint fails, as it does on a new computer."""
    save("../no-pango/weasyprint.py", "print('a banner')\nraise OSError('cannot load library libpango')")
    return {"PYTHONPATH": str(Path("../no-pango").resolve())}


def hear_ctrl_c():
    """For `preexec_fn`: a shell starts a background job deaf to Ctrl-C, and its children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def copy_sample(name, target):
    """A folder of tests/formats. Wine lacks the call by which Python would copy the files' dates too."""
    shutil.copytree(ROOT / "tests/formats" / name, target, copy_function=shutil.copyfile)


def link(name, target):
    try:
        Path(name).symlink_to(target)
    except OSError:
        pytest.skip("this user may not make links")
    if not Path(name).is_symlink():
        pytest.skip("Wine makes no links")


@dataclass
class Outcome:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)

    def expecting(self, status):
        if (
            WINDOWS
            and ("[no-pango]" in self.stderr or "neither the Pango" in self.stderr)
            and "BERLIN_KIT_BROWSER" not in os.environ
        ):
            pytest.skip("there is neither Pango nor a browser")
        assert self.status == status and "Traceback" not in self.stderr, self.stdout + self.stderr
        return self


def kit(*args, typed="", status=0):
    result = CliRunner().invoke(
        build_app(args[0] if args else None), list(map(str, args)), input=typed, catch_exceptions=False
    )
    return Outcome(result.exit_code, result.stdout, result.stderr).expecting(status)


def installed(*args, typed="", status=0, env=None, **how):
    typed = typed.encode() if isinstance(typed, str) else typed
    done = subprocess.run(
        [*COMMAND, *map(str, args)],
        input=typed,
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        timeout=120,
        **how,
    )
    return Outcome(
        done.returncode,
        *(each.decode(errors="replace").replace("\r\n", "\n") for each in (done.stdout, done.stderr)),
    ).expecting(status)


def save(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
