"""Fails if pip would have to compile a dependency on a system that we support.

pip takes the newest release that is allowed, even one that has no wheel for the system. So the dependencies are
resolved twice, freely and from wheels alone, and both answers must be the same.
"""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

PROJECT = Path(__file__).parent.parent / "pyproject.toml"
SYSTEMS = ("x86_64-pc-windows-msvc", "x86_64-apple-darwin", "aarch64-apple-darwin")
PYTHONS = ("3.11", "3.14")


def releases(system, python, *options):
    command = [
        sys.executable,
        "-m",
        "uv",
        "pip",
        "compile",
        PROJECT,
        "--quiet",
        "--no-header",
        "--no-annotate",
    ]
    command += ["--python-platform", system, "--python-version", python, *options]
    done = subprocess.run(
        command, env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}, stdout=subprocess.PIPE, text=True
    )
    if done.returncode:
        sys.exit(f"The dependencies cannot be resolved for {system} and Python {python}.")
    return set(done.stdout.split())


def main():
    failed = False
    for system, python in product(SYSTEMS, PYTHONS):
        newest, wheels = releases(system, python), releases(system, python, "--only-binary", ":all:")
        if newest == wheels:
            print(f"{system}, Python {python}: all {len(wheels)} dependencies are wheels")
        else:
            failed = True
            print(
                f"{system}, Python {python}: no wheel of {newest - wheels}; there is one of {wheels - newest}"
            )
    sys.exit(failed)


if __name__ == "__main__":
    main()
