"""Which decks Home shows. These, and new ones in its folder, are all that it may read and write."""

import hmac
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from berlin_kit.decks.folders import files_in
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.files.deck_memory import opened_lately
from berlin_kit.files.names import UNFIT_IN_NAMES, is_device, with_numbers
from berlin_kit.files.state import page_key
from berlin_kit.problems import Refused, error
from berlin_kit.texts import printable, tidied

NEW_FILE = "deck.yaml"
_LONGEST_NAME = 60
_PASSED_OVER = (str(DEFAULT_OUT), "node_modules")  # folders in which no deck is looked for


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
        stem = UNFIT_IN_NAMES.sub(" ", printable(name)).replace("\ufffd", " ")
        stem = tidied(stem)[:_LONGEST_NAME].strip(" ._") or "deck"
        if is_device(stem) or stem.lower() in _PASSED_OVER:
            stem = f"{stem.replace('.', ' ')} 1"
        folders = (self.folder / each for each in with_numbers(stem, " "))
        return self._listed(next(each for each in folders if not os.path.lexists(each)) / NEW_FILE)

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
