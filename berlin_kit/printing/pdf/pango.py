"""Pango, the system library that WeasyPrint needs: where it is looked for, and how it is installed."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

DEBIAN_PACKAGES = ("libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0", "fontconfig")
_LINUX = {
    "apt-get": f"sudo apt-get install {' '.join(DEBIAN_PACKAGES)}",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "apk": "sudo apk add pango harfbuzz-subset",
}
# Two lines, since cmd.exe and PowerShell have no separator in common.
_WINDOWS = ["winget install MSYS2.MSYS2", r"C:\msys64\usr\bin\pacman -S mingw-w64-ucrt-x86_64-pango"]
# Homebrew's on Apple silicon and on Intel, MacPorts', and the system's own.
_MAC_FOLDERS = ["/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib"]


def install_commands() -> list[str]:
    """To be typed one after the other."""
    if sys.platform == "darwin":
        return ["brew install pango"]
    if sys.platform == "win32":
        return _WINDOWS
    return [
        next((command for program, command in _LINUX.items() if shutil.which(program)), _LINUX["apt-get"])
    ]


def widen_search() -> None:
    """Python reads this variable whenever it looks for a library, so it is not too late to set it."""
    if sys.platform == "darwin":
        folders = [*os.environ.get("DYLD_FALLBACK_LIBRARY_PATH", "").split(":"), *_MAC_FOLDERS]
        os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = ":".join(dict.fromkeys(filter(None, folders)))


@contextmanager
def quick_search() -> Iterator[None]:
    """WeasyPrint tries other systems' names first, and on Linux each miss runs any C compiler on the PATH."""
    path = os.environ.get("PATH", "")
    if sys.platform == "linux":
        os.environ["PATH"] = ""
    try:
        yield
    finally:
        os.environ["PATH"] = path
