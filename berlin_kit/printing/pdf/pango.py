"""How to install WeasyPrint's system libraries on this system."""

import shutil
import sys

DEBIAN_PACKAGES = ("libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0", "fontconfig")
_COMMANDS = {
    "apt-get": f"sudo apt-get install {' '.join(DEBIAN_PACKAGES)}",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "apk": "sudo apk add pango harfbuzz-subset",
}


def install_command() -> str:
    if sys.platform == "darwin":
        return "brew install pango"
    if sys.platform == "win32":
        return r"winget install MSYS2.MSYS2; C:\msys64\usr\bin\pacman -S mingw-w64-ucrt-x86_64-pango"
    return next(
        (command for program, command in _COMMANDS.items() if shutil.which(program)), _COMMANDS["apt-get"]
    )
