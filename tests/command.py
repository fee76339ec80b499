"""Runs berlin-kit: in this process, which is quick, or as the installed command."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from typer.testing import CliRunner

from berlin_kit.cli import build_app

ROOT = Path(__file__).parent.parent
COMMAND = str(Path(sys.executable).with_name("berlin-kit"))


@dataclass
class Outcome:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)

    def expecting(self, status):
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
        [COMMAND, *map(str, args)],
        input=typed,
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=120,
        **how,
    )
    return Outcome(
        done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    ).expecting(status)


def save(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
