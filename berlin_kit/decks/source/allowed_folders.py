"""The folders from which a deck or a template may have a file read. A deck may come from a stranger."""

import os
from collections.abc import Iterable
from pathlib import Path

from berlin_kit.decks.source.archives import zip_of


class AllowedFolders:
    """The file's own folder, and those that the user has allowed. For a zip, only itself.

    The working folder is allowed too, for a file that lies in it or is named from it. So an upload gets nothing of it.
    """

    def __init__(self, own: Path, allowed: Iterable[Path]) -> None:
        is_elsewhere = own.is_absolute() and not own.resolve().is_relative_to(os.path.realpath("."))
        working = () if is_elsewhere else (Path(),)
        folders = zipped[1:] if (zipped := zip_of(own)) else (own, *working, *allowed)
        self._folders = [os.path.normcase(os.path.join(os.path.realpath(each), "")) for each in folders]

    def hold(self, real: Path) -> bool:
        """`real` has had its links followed."""
        return os.path.normcase(os.path.join(real, "")).startswith(tuple(self._folders))
