"""A class: several tables with the same cards, each in a folder of its own."""

import os
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from berlin_kit.table.game_folder import GAME, GameFolder
from berlin_kit.table.session import Session, new_secret

TABLES = range(2, 13)


@dataclass(frozen=True)
class TableClass:
    key: str  # of its overview
    folders: dict[str, Path]  # by the tables' names

    @staticmethod
    def new(out: Path, count: int) -> "TableClass":
        return TableClass(new_secret(), {name: out / f"table-{name}" for name in ascii_uppercase[:count]})

    @staticmethod
    def saved_in(out: Path, *, only_if_latest: bool = True) -> "TableClass | None":
        """The one that was last played there if it is unfinished, and else the one that was last opened.

        With `only_if_latest`, there is none once a single table has played in that folder since.
        """
        folders = {
            name: path for name, path in TableClass.new(out, TABLES[-1]).folders.items() if path.is_dir()
        }
        if not folders or (only_if_latest and _played_at(out) > max(map(_played_at, folders.values()))):
            return None
        games = {name: _key_of(Session.of_game(GameFolder(path).game_id())) for name, path in folders.items()}
        lobbies = {name: _key_of(Session.of_lobby(path)) for name, path in folders.items()}
        key = games[max(folders, key=lambda name: _played_at(folders[name]))]
        if not any(
            GameFolder(path).unfinished_game() for name, path in folders.items() if games[name] == key
        ):
            key = next(filter(None, lobbies.values()), key)
        # A table whose lobby was opened again by mistake has lost the key, and still belongs to the class.
        opened_again = None if key in lobbies.values() else lobbies.get("A")
        own = {
            name: path
            for name, path in folders.items()
            if key in (games[name], lobbies[name]) or (opened_again and lobbies[name] == opened_again)
        }
        return TableClass(key or new_secret(), own)


def _key_of(session: Session | None) -> str | None:
    return session.overview_key if session else None


def _played_at(folder: Path) -> float:
    return os.path.getmtime(folder / GAME) if (folder / GAME).is_file() else 0
