"""Finds an installed browser that can make PDFs."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from berlin_kit.problems import Refused, error

SETTING = "BERLIN_KIT_BROWSER"
_MAC_POLICIES = Path("/Library/Managed Preferences")


@dataclass(frozen=True)
class _Make:
    name: str
    on_windows: str
    on_mac: str
    on_linux: tuple[str, ...]


_MAKES = (
    _Make(
        "Edge",
        r"Microsoft\Edge\Application\msedge.exe",
        "Microsoft Edge",
        ("microsoft-edge", "microsoft-edge-stable"),
    ),
    _Make(
        "Chrome",
        r"Google\Chrome\Application\chrome.exe",
        "Google Chrome",
        ("google-chrome", "google-chrome-stable"),
    ),
    _Make("Chromium", r"Chromium\Application\chrome.exe", "Chromium", ("chromium", "chromium-browser")),
    _Make(
        "Brave",
        r"BraveSoftware\Brave-Browser\Application\brave.exe",
        "Brave Browser",
        ("brave-browser", "brave"),
    ),
)


@dataclass(frozen=True)
class InstalledBrowser:
    name: str
    path: Path

    @property
    def has_fixed_profile(self) -> bool:
        """Whether the policy `UserDataDir` is set, which outranks the folder that we name. Linux has none."""
        is_edge = "edge" in self.path.name.lower()
        if sys.platform == "win32":
            import winreg

            maker = r"Microsoft\Edge" if is_edge else r"Google\Chrome"
            for root in winreg.HKEY_LOCAL_MACHINE, winreg.HKEY_CURRENT_USER:
                with suppress(OSError), winreg.OpenKey(root, rf"SOFTWARE\Policies\{maker}") as policies:
                    return bool(winreg.QueryValueEx(policies, "UserDataDir")[0])
        name = "com.microsoft.Edge.plist" if is_edge else "com.google.Chrome.plist"
        return any(b"UserDataDir" in path.read_bytes() for path in _MAC_POLICIES.glob(f"**/{name}"))


def installed_browsers() -> list[InstalledBrowser]:
    """The one that the user has named, or else all that are found."""
    setting = os.environ.get(SETTING, "").strip().strip('"')
    if setting.lower() == "none":
        return []
    if not setting:
        found = ((make, next(filter(os.path.isfile, _places(make)), None)) for make in _MAKES)
        return [InstalledBrowser(make.name, path) for make, path in found if path]
    path = Path(os.path.expanduser(setting))
    if path.suffix == ".app":
        path = _inside_app(path)
    if not os.path.isfile(path := Path(shutil.which(path) or path)):
        raise Refused(error("browser-not-found", setting=SETTING, path=setting))
    return [InstalledBrowser(path.stem, path.absolute())]


def _places(make: _Make) -> Iterator[Path]:
    if sys.platform == "win32":
        roots = (os.environ.get(name) for name in ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA"))
        yield from (Path(root, make.on_windows) for root in roots if root)
    elif sys.platform == "darwin":
        for root in "/Applications", os.path.expanduser("~/Applications"):
            yield _inside_app(Path(root, f"{make.on_mac}.app"))
    else:
        yield from (Path(path) for path in map(shutil.which, make.on_linux) if path)


def _inside_app(app: Path) -> Path:
    return app / "Contents" / "MacOS" / app.stem
