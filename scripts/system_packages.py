"""Installs what pip cannot, on Debian as root. Anywhere else it prints the command for this system.

`pango` is needed to make PDFs, and its lack is a failure. `browser` is needed only by the preview's tests.
"""

import ctypes.util
import os
import shutil
import subprocess
import sys

from berlin_kit.printing.pdf import pango as system
from berlin_kit.printing.pdf import weasy
from berlin_kit.problems import Refused


def apt_installed(*packages):
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    print("Installing", *packages, flush=True)
    quietly = {"env": os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, "stdout": subprocess.DEVNULL}
    subprocess.run(["apt-get", "update", "-qq"], **quietly)
    return not subprocess.run(
        ["apt-get", "install", "-qqy", "--no-install-recommends", *packages], **quietly
    ).returncode


def pango():
    has_libraries = all(map(ctypes.util.find_library, ("pangoft2-1.0", "harfbuzz-subset"))) and shutil.which(
        "fc-list"
    )
    if has_libraries or apt_installed(*system.DEBIAN_PACKAGES):
        return
    try:
        weasy.load()
    except Refused:
        sys.exit(
            f"PDFs need the Pango library. Install it, then run make again:\n\n  {system.install_command()}\n"
        )


def browser():
    if not any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))) and not apt_installed(
        "chromium"
    ):
        print("Chromium is not on the PATH, so the tests that need a browser will be skipped.")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        {"pango": pango, "browser": browser}[name]()
