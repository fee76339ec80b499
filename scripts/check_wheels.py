"""Fails if a dependency would have to be compiled on a system that we support.

uv chooses the releases, as it does for the install line: the newest that are allowed, even without a wheel.
Then `pip download` must find a wheel of each.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).parent.parent / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
OLDEST_MACOS = "13.0"
# As uv and as pip call each system, and its Pythons. Windows on ARM needs only that of the install line.
SYSTEMS = (
    ("x86_64-pc-windows-msvc", "win_amd64", PYTHONS),
    ("x86_64-apple-darwin", "macosx_13_0_x86_64", PYTHONS),
    ("aarch64-apple-darwin", "macosx_13_0_arm64", PYTHONS),
    ("aarch64-pc-windows-msvc", "win_arm64", ("3.14",)),
)


def run(*arguments):
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    return subprocess.run([sys.executable, "-m", *arguments], env=environment, capture_output=True, text=True)


def has_wheels(system, platform, python):
    with TemporaryDirectory() as folder:
        releases = Path(folder, "releases.txt")
        target = "--python-version", python
        done = run("uv", "pip", "compile", PROJECT, "-o", releases, "--python-platform", system, *target)
        if not done.returncode:
            options = "--no-deps", "--only-binary=:all:", "--dest", folder, "--platform", platform
            done = run("pip", "download", "--requirement", releases, *options, *target)
        outcome = (
            done.stderr.strip().splitlines()[-1]
            if done.returncode
            else f"{len(list(Path(folder).glob('*.whl')))} wheels"
        )
    print(f"{platform}, Python {python}: {outcome}", flush=True)
    return not done.returncode


if __name__ == "__main__":
    targets = [(system, platform, python) for system, platform, pythons in SYSTEMS for python in pythons]
    with ThreadPoolExecutor(2) as pool:
        sys.exit(not all(list(pool.map(lambda target: has_wheels(*target), targets))))
