"""The folders from which a deck or a template may have a file read. A deck may come from a stranger."""

import os
from collections.abc import Iterable
from pathlib import Path

from berlin_kit.decks.source.archives import zip_of


class AllowedFolders:
    """The file's own folder, and those that the user has allowed. For a zip, only itself.

    Naming a file by a path from the working folder allows that folder too. Home and uploads go by whole paths, so
    the folder in which the app happened to start gives them nothing.
    """

    def __init__(self, own: Path, allowed: Iterable[Path]) -> None:
        working = () if own.is_absolute() else (Path(),)
        folders = zipped[1:] if (zipped := zip_of(own)) else (own, *working, *allowed)
        self._folders = [os.path.normcase(os.path.join(os.path.realpath(each), "")) for each in folders]

    def hold(self, real: Path) -> bool:
        """`real` has had its links followed."""
        return os.path.normcase(os.path.join(real, "")).startswith(tuple(self._folders))
