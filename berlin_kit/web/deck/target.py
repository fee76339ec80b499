"""Which file the editor works on."""

import os
from dataclasses import dataclass
from pathlib import Path

from berlin_kit.decks import DECK_ENDINGS, built_in, find
from berlin_kit.decks.lookup import decks_at_top
from berlin_kit.decks.reader import YAML_ENDINGS
from berlin_kit.decks.source.archives import zip_of
from berlin_kit.files.names import free_path
from berlin_kit.resources import CONTENT
from berlin_kit.texts import Words, spoken

_NEW = "deck.yaml"


@dataclass(frozen=True)
class Target:
    path: Path  # the YAML deck, which need not be there yet
    original: Path | None = None  # a spreadsheet, a list or a built-in deck, to be copied to `path`
    earlier_copy: Path | None = None  # where that copy would have gone, if a file were not there already

    @staticmethod
    def named(name: str | None, language: str | None) -> "Target":
        given = Path(name or ".")
        if given.is_dir():
            if decks := decks_at_top(given):
                return _of_file(decks[0])
            if name is None and _is_no_place_for_a_deck(given):
                return Target.named(str(Path.home() / Words(spoken(language))("starter.folder")), language)
            return Target(free_path(given / _NEW))
        if os.path.lexists(given) or str(name).lower() in built_in("decks") or _is_mistyped(given):
            return _of_file(find(str(name), "decks")[0])
        return Target(given if given.suffix.lower() in YAML_ENDINGS else given / _NEW)


def _of_file(path: Path) -> Target:
    if path.is_relative_to(CONTENT):
        home = Path.home() if _is_no_place_for_a_deck(Path()) else Path()
        return _copy(path, home / f"{path.stem}-copy" / _NEW)
    if zipped := zip_of(path):
        return _copy(path, zipped[0].with_suffix("") / _NEW)
    if path.suffix.lower() in YAML_ENDINGS:
        return Target(path)
    return _copy(path, path.with_suffix(".yaml"))


def _copy(original: Path, wish: Path) -> Target:
    return Target(free_path(wish), original, wish if wish.is_file() else None)


def _is_no_place_for_a_deck(folder: Path) -> bool:
    """Where a terminal starts. Someone who just types the command should not get photos strewn there."""
    real = folder.resolve()
    return real == Path.home().resolve() or real.name.lower() == "system32" or not os.access(real, os.W_OK)


def _is_mistyped(path: Path) -> bool:
    """A spreadsheet or a list cannot be begun here."""
    return path.suffix.lower() in (*DECK_ENDINGS, ".txt", ".zip")
