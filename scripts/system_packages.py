"""Installs what pip cannot, on Debian as root. Anywhere else it prints the command for this system.

`pango` lets WeasyPrint make the PDFs. `browser` is needed by the tests of the pages, and can be installed
before berlin-kit is.
"""

import ctypes.util
import os
import shutil
import subprocess
import sys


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
    from berlin_kit.printing.pdf import pango as system
    from berlin_kit.printing.pdf import weasy

    has_libraries = all(map(ctypes.util.find_library, ("pangoft2-1.0", "harfbuzz-subset"))) and shutil.which(
        "fc-list"
    )
    if has_libraries or apt_installed(*system.DEBIAN_PACKAGES):
        return
    try:
        weasy.load()
    except weasy.NoPango:
        print("Pango is missing, so an installed browser will make the PDFs. To install Pango, type:")
        print(*system.install_commands(), sep="\n")


def browser():
    is_there = any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    if (
        not is_there
        and not apt_installed("chromium", "chromium-headless-shell")
        and not apt_installed("chromium")
    ):
        print("Chromium is not on the PATH, so the tests that need a browser will be skipped.")


def other_browsers():
    commands = "firefox-esr", "WebKitWebDriver", "xvfb-run"
    if not all(map(shutil.which, commands)) and not apt_installed(
        "firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"
    ):
        sys.exit("These tests need Debian's firefox-esr, webkit2gtk-driver and xvfb.")
    if not shutil.which("geckodriver") and not os.path.isdir("build/geckodriver"):
        if not shutil.which("micromamba"):
            sys.exit("These tests need geckodriver on the PATH, or micromamba to fetch it from conda-forge.")
        subprocess.run(
            ["micromamba", "create", "-qy", "-p", "./build/geckodriver", "-c", "conda-forge", "geckodriver"],
            check=True,
        )


def npm():
    if not shutil.which("npm") and not apt_installed("npm"):
        sys.exit(
            "Biome, which checks the JavaScript, is installed with npm. Install Node.js, then try again."
        )


if __name__ == "__main__":
    for name in sys.argv[1:]:
        {"pango": pango, "browser": browser, "other-browsers": other_browsers, "npm": npm}[name]()
