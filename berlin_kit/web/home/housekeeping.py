"""Copying, renaming and binning a deck."""

import os
import subprocess
import sys
from pathlib import Path

from berlin_kit.decks import read
from berlin_kit.decks.folders import files_in
from berlin_kit.decks.importing import ImportOptions, Photo, new_deck
from berlin_kit.decks.writing.deck_file import DeckFile
from berlin_kit.decks.writing.sitting import Sitting
from berlin_kit.problems import Place, Refused, error
from berlin_kit.web.deck_name import renamed
from berlin_kit.web.home.deck_list import DeckList, ListedDeck


def copy_into(target: Path, source: Photo, language: str) -> None:
    new_deck(target, source, ImportOptions(user_language=language))


def rename(path: Path, name: str, language: str) -> None:
    """In the language in which Home has shown it. Its folder keeps its name, so that its games are still found."""
    deck = read(path).partial_deck
    shown = language if deck and language in deck.about.name.by_language else None
    Sitting(DeckFile(path)).change(lambda version: renamed(version.outline, name, shown))


def what_goes_with(deck: ListedDeck, decks: DeckList) -> Path:
    """Its whole folder, with its photos and games, if that lies in the home's and has no other deck."""
    folder = deck.path.parent
    is_its_own = deck.is_at_home and folder != decks.folder and files_in(folder)[0] == [deck.path]
    return folder if is_its_own else deck.path


def move_to_bin(path: Path) -> None:
    from send2trash import send2trash

    try:
        send2trash(path)
    except OSError as failure:
        raise Refused(error("no-bin", Place(str(path)), reason=failure.strerror or str(failure))) from None


def show_in_file_manager(path: Path) -> None:
    commands = {"win32": ["explorer", "/select,", str(path)], "darwin": ["open", "-R", str(path)]}
    try:
        subprocess.Popen(
            commands.get(sys.platform, ["xdg-open", str(path.parent)]),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    except OSError:
        raise Refused(error("no-file-manager", path=os.fspath(path))) from None
