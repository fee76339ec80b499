"""The built wheel, installed into a clean environment, does the main job in an empty folder."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests import ruler
from tests.command import ROOT, WINDOWS


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_wheel_does_the_main_job(tmp_path, monkeypatch):
    pytest.importorskip("build.env")  # the checkout may have a folder called build
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    assert {"berlin_kit/py.typed", "berlin_kit/_data/templates/web/deck/page.html"} <= set(
        zipfile.ZipFile(wheel).namelist()
    )
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "clean")
    run(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", tmp_path / "clean", wheel)

    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each command compiles all anew
    command = tmp_path / "clean" / ("Scripts" if WINDOWS else "bin") / "berlin-kit"
    run(command, "new", "mine", "--lang", "es", "--sheet")
    run(command, "validate", "mine", "--strict")
    game = json.loads(
        run(
            command,
            "referee",
            "mine",
            "kids",
            "--tag",
            "animals",
            "--set",
            "hand_size=1",
            "--demo",
            "--seed",
            "1",
            "--json",
        )
    )
    assert game["winners"][0] in ruler.words("berlin-kit-out/results.pdf")
    assert len(list(Path("berlin-kit-out").glob("*.pdf"))) == 7
