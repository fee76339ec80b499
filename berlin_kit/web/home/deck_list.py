"""Which decks Home shows. These, and new ones in its folder, are all that it may read and write."""

import hmac
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from berlin_kit.decks.folders import files_in
from berlin_kit.files.deck_memory import opened_lately
from berlin_kit.files.state import page_key
from berlin_kit.problems import Refused, error
from berlin_kit.texts import printable, tidied

NEW_FILE = "deck.yaml"
_LONGEST_NAME = 60
_UNFIT_FOR_FOLDERS = re.compile(r'[<>:"/\\|?*\ufffd]')
_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d|berlin-kit-out|node_modules)(\..*)?")


def home_folder() -> Path:
    import platformdirs

    return Path(os.environ.get("BERLIN_KIT_HOME") or platformdirs.user_documents_path() / "Berlin Kit")


@dataclass(frozen=True)
class ListedDeck:
    id: str
    path: Path
    is_at_home: bool

    @property
    def name(self) -> str:
        return printable(self.path.parent.name if self.path.stem == "deck" else self.path.stem)


class DeckList:
    def __init__(self, folder: Path) -> None:
        self.folder = Path(os.path.realpath(folder))
        self._secret = page_key("decks of", self.folder)
        self._known: dict[str, ListedDeck] = {}

    def all(self) -> list[ListedDeck]:
        """Those that were opened lately come first, and then the others by when they were changed."""
        lately = [path for path in opened_lately() if os.path.isfile(path)]
        own = sorted(files_in(self.folder)[0], key=_changed_at, reverse=True)
        return [self._listed(path) for path in dict.fromkeys([*lately, *own])]

    def paths(self) -> list[Path]:
        return [each.path for each in self.all()]

    def with_id(self, id: str) -> ListedDeck:
        if id not in self._known:
            self.all()
        if id not in self._known:
            raise Refused(error("deck-gone"))
        return self._known[id]

    def new(self, name: str) -> ListedDeck:
        """In a folder of about that name, which is not there yet."""
        stem = tidied(_UNFIT_FOR_FOLDERS.sub(" ", printable(name)))[:_LONGEST_NAME].strip(" ._") or "deck"
        names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        if _DEVICES.fullmatch(stem):
            names = (f"{stem.replace('.', ' ')} {number}" for number in count(1))
        return self._listed(
            next(self.folder / each for each in names if not os.path.lexists(self.folder / each)) / NEW_FILE
        )

    def forget(self, deck: ListedDeck) -> None:
        self._known.pop(deck.id, None)

    def _listed(self, path: Path) -> ListedDeck:
        """Its id is the same at the next start, so that a tab that is still open goes on working."""
        id = hmac.digest(self._secret.encode(), os.fsencode(path), "sha256").hex()[:20]
        return self._known.setdefault(id, ListedDeck(id, path, path.is_relative_to(self.folder)))


def _changed_at(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0
