"""The folders from which a deck or a template may have a file read. A deck may come from a stranger."""

import os
from collections.abc import Iterable
from pathlib import Path

from berlin_kit.decks.source.archives import zip_of


class AllowedFolders:
    """The file's own folder, the working directory, and those that the user has allowed. For a zip, only itself."""

    def __init__(self, own: Path, allowed: Iterable[Path]) -> None:
        folders = zipped[1:] if (zipped := zip_of(own)) else (own, Path(), *allowed)
        self._folders = [os.path.normcase(os.path.join(os.path.realpath(each), "")) for each in folders]

    def hold(self, real: Path) -> bool:
        """`real` has had its links followed."""
        return os.path.normcase(os.path.join(real, "")).startswith(tuple(self._folders))
