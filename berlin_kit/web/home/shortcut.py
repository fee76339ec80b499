"""An icon on the desktop and in the system's menu, which opens Home with no terminal."""

import io
import os
import plistlib
import re
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from berlin_kit.artwork import palette
from berlin_kit.artwork.painting import painted
from berlin_kit.files import Batch, writing
from berlin_kit.files.names import with_numbers
from berlin_kit.files.state import state_folder
from berlin_kit.printing import PageRenderer, PrintSetup
from berlin_kit.texts import Words, printable

_MODULE = "berlin_kit.cli.from_shortcut"  # by which a shortcut is also known to be ours


def make_shortcuts(folder: Path | None, language: str | None, words: Words) -> list[Path]:
    """`folder` is None for the usual one. Returns where they are, the desktop's first."""
    import platformdirs

    python = Path(sys.executable)
    name = "Berlin Kit" + (f" - {printable(folder.name)}" if folder and folder.name != "Berlin Kit" else "")
    arguments = ["-P", "-m", _MODULE, language or "", str(folder or "")]
    desktop = platformdirs.user_desktop_path()
    if sys.platform == "win32":
        from berlin_kit.files.windows import write_link

        menu = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs")
        icon, paths = _icon("ico"), [_own_place(each, name, ".lnk") for each in (desktop, menu)]
        for path in paths:
            with writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                write_link(path, python.with_name("pythonw.exe"), arguments, icon)
        return paths
    if sys.platform == "darwin":
        return [
            mac_app(each, name, [str(python), *arguments]) for each in (desktop, Path.home() / "Applications")
        ]
    menu = platformdirs.user_data_path() / "applications"
    return [_desktop_entry(each, name, [str(python), *arguments], words) for each in (desktop, menu)]


def mac_app(folder: Path, name: str, command: Sequence[str]) -> Path:
    """The script ends at once: macOS would not start an app again that is still running."""
    app = _own_place(folder, name, ".app", "Contents/MacOS/start")
    facts = {
        "CFBundleName": name,
        "CFBundleIdentifier": "org.berlin-kit.home",
        "CFBundleExecutable": "start",
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "LSArchitecturePriority": ["arm64", "x86_64"],  # or a script is taken to need Rosetta
        "LSUIElement": True,
    }
    with Batch(app / "Contents") as batch:
        batch.write("Info.plist", plistlib.dumps(facts))
        batch.write("Resources/icon.icns", _icon("icns").read_bytes())
        batch.write("MacOS/start", os.fsencode(f"#!/bin/sh\nnohup {shlex.join(command)} >/dev/null 2>&1 &\n"))
    (app / "Contents/MacOS/start").chmod(0o755)
    return app


def _desktop_entry(folder: Path, name: str, command: Sequence[str], words: Words) -> Path:
    path = _own_place(folder, name, ".desktop")
    # The specification wants each argument quoted as for a shell, and all backslashes doubled after that.
    quoted = " ".join('"' + re.sub(r'(["`$\\])', r"\\\1", each).replace("%", "%%") + '"' for each in command)
    facts = {"Type": "Application", "Name": name, "Comment": words("home.shortcut"), "Exec": quoted}
    facts |= {"Icon": str(_icon("png")), "Terminal": "false", "Categories": "Game;BoardGame;"}
    lines = (f"{key}={value}".replace("\\", "\\\\").replace("\n", "\\n") for key, value in facts.items())
    with Batch(folder) as batch:
        batch.write(path.name, os.fsencode("\n".join(["[Desktop Entry]", *lines, ""])))
    path.chmod(0o755)
    return path


def _own_place(folder: Path, name: str, ending: str, inner: str = "") -> Path:
    """One of ours is made anew. Anything else of that name is left alone."""
    for stem in with_numbers(name, " "):
        path = folder / f"{stem}{ending}"
        with suppress(OSError):
            if not os.path.lexists(path) or _MODULE.encode() in (path / inner).read_bytes().replace(
                b"\0", b""
            ):
                break
    return path


def _icon(ending: str) -> Path:
    tower = PageRenderer(PrintSetup(), Words()).render("tower.svg", ink=palette.CREAM, accent=palette.SIGNAL)
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">'
        f'<rect x="3" y="3" width="58" height="58" rx="13" fill="{palette.NIGHT}"/>'
        f'<svg x="3" y="5" width="58" height="56" viewBox="0 2 20 42">{tower}</svg></svg>'
    )
    painted(drawing.encode(), (512, 512)).save(content := io.BytesIO(), ending)
    with Batch(state_folder()) as batch:
        batch.write(f"icon.{ending}", content.getvalue())
    return state_folder() / f"icon.{ending}"
