"""Runs the tests on Windows' own Python, under Wine. Arguments go to pytest.

It needs Debian and micromamba, and keeps what it sets up in your cache folder. That Python has neither Pango nor a
browser, so the tests that draw a PDF or open a page are skipped there.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from system_packages import apt_installed

ROOT = Path(__file__).resolve().parent.parent
HOME = (
    Path.home() / ".cache" / "berlin-kit-test-windows"
)  # Wine links the whole disk into it, so not in the project
PYTHON = HOME / "python"
VERSION = "3.12"
TEST_LIBRARIES = ("pytest", "pytest-timeout", "pytest-xdist", "hypothesis", "openpyxl", "httpx")
WINE = os.environ | {
    "WINEPREFIX": str(HOME / "wine"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree=;mshtml=",  # or Wine offers to download .NET and a browser
    "LC_ALL": "C.UTF-8",
}


def run(*command, **how):
    subprocess.run(command, check=True, **how)


def set_up():
    linker = "x86_64-w64-mingw32-ld"
    has_tools = shutil.which("wine") and shutil.which(linker)
    if not has_tools and not apt_installed("wine", "wine64", "binutils-mingw-w64-x86-64"):
        sys.exit("Install the packages wine, wine64 and binutils-mingw-w64-x86-64, then try again.")
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba, which fetches Windows' Python from conda-forge, then try again.")
    HOME.mkdir(parents=True, exist_ok=True)
    python = ["--channel", "conda-forge", "--platform", "win-64", f"python={VERSION}"]
    run("micromamba", "create", "--quiet", "--yes", "--prefix", PYTHON, *python)
    # Under Wine 8, asking WMI about the system never returns. Python does without the module.
    (PYTHON / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)
    # Libraries written in Rust take their random numbers from a DLL that Wine 8 lacks. This one passes the call on.
    exports, nothing = HOME / "exports.def", HOME / "nothing.o"
    exports.write_text("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    run("x86_64-w64-mingw32-as", "-o", nothing, os.devnull)
    run(linker, "--shared", "--entry", "0", "-o", PYTHON / "bcryptprimitives.dll", nothing, exports)
    run("wineboot", "--init", env=WINE, capture_output=True)


def install():
    target = ["--target", PYTHON / "Lib" / "site-packages", "--python-version", VERSION]
    target += ["--python-platform", "x86_64-pc-windows-msvc", "--reinstall-package", "berlin-kit"]
    run(sys.executable, "-m", "uv", "pip", "install", "--quiet", *target, ROOT, *TEST_LIBRARIES)


def main():
    if not (HOME / "wine" / "system.reg").exists():
        set_up()
    install()
    command = ["wine", PYTHON / "python.exe", "-m", "pytest", "--quiet", "--numprocesses", "2", *sys.argv[1:]]
    # Wine gives Python no working stream for a plain file, so the output goes through a pipe.
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, env=WINE, **streams) as tests:
        while output := tests.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    sys.exit(tests.returncode)


if __name__ == "__main__":
    main()
