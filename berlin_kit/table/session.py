"""What a table in the browser keeps besides its saved game: its secrets, its port and its seats.

It lies in the user's own state folder, under the game's id, since people share and commit the folder of a game.
"""

import hashlib
import json
import os
import secrets
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from berlin_kit.engine import PLAYERS
from berlin_kit.files import Batch
from berlin_kit.files.state import read_state, state_folder, write_state
from berlin_kit.table.plan import GamePlan

# In format 2 it only names the session of a lobby, which has no saved game yet. In format 1 it was the session.
_POINTER = ".berlin-kit-table.json"
_KEPT_DAYS = 400
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words; and none that is taken for a digit
_CODE_LENGTH = 5
_REMEMBERED_MARKS = 500


def new_secret() -> str:
    return secrets.token_hex(16)


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


@dataclass(frozen=True)
class Sitter:
    """Who has a seat. A person's seat that has no token is open to whoever joins under its name."""

    name: str
    token: str | None = None
    bot: str | None = None  # only until the start: from then on the saved game knows


@dataclass(frozen=True)
class Session:
    plan: GamePlan  # of the game that is running, or that the lobby will start
    sitters: tuple[Sitter, ...] = ()
    most_people: int = PLAYERS[-1]
    is_by_invitation: bool = False  # only the names that have a seat may join
    key: str = field(default_factory=new_secret)
    code: str = field(default_factory=_new_code)
    salt: str = field(default_factory=new_secret)  # for the pictures' names
    port: int = 0
    starts: int = 0  # of the server, which keeps the revision from falling
    marks: tuple[str, ...] = ()  # of the actions that changed this file and not the saved game

    def sitter(self, name: str) -> Sitter | None:
        return next((each for each in self.sitters if each.name.casefold() == name.casefold()), None)

    def with_token(self, name: str, token: str | None) -> "Session":
        sitters = (replace(each, token=token) if each.name == name else each for each in self.sitters)
        return replace(self, sitters=tuple(sitters))

    def with_mark(self, mark: str) -> "Session":
        return replace(self, marks=(*self.marks[-_REMEMBERED_MARKS:], mark))

    def save(self) -> None:
        data = {**vars(self), "plan": self.plan.to_json(), "sitters": list(map(asdict, self.sitters))}
        write_state(_name(self.plan.header.id), data)

    def save_as_lobby(self, folder: Path) -> None:
        """So that resuming in that folder finds it, although its game has not begun."""
        self.save()
        _point_to(self.plan.header.id, folder)

    @staticmethod
    def of_game(id: str) -> "Session | None":
        """None if there is none, or it is damaged: then people join their seats again by name."""
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            data = read_state(_name(id))
            data["sitters"] = tuple(Sitter(**each) for each in data["sitters"])
            return Session(**data | {"plan": GamePlan.from_json(data["plan"]), "marks": tuple(data["marks"])})
        return None

    @staticmethod
    def of_lobby(folder: Path) -> "Session | None":
        """That of the last lobby that was opened in the folder."""
        return Session.of_game(str(_pointer(folder).get("lobby")))


def move_secrets_out(folder: Path) -> None:
    """Format 1 kept the whole session in the game's folder."""
    if (data := _pointer(folder)).pop("format", None) == 1:
        with suppress(KeyError, TypeError):
            del data["replaces"]
            write_state(_name(id := str(data["plan"]["header"]["id"])), data)
            _point_to(id, folder)


def forget_old_sessions() -> None:
    with suppress(OSError):
        for path in (state_folder() / "tables").glob("*.json"):
            if time.time() - os.path.getmtime(path) > _KEPT_DAYS * 24 * 3600:
                path.unlink()


def _name(id: str) -> str:
    return f"tables/{hashlib.sha256(ascii(id).encode()).hexdigest()[:24]}"


def _pointer(folder: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return dict(json.loads((folder / _POINTER).read_bytes()))
    return {}


def _point_to(id: str, folder: Path) -> None:
    with Batch(folder) as batch:
        batch.write(_POINTER, json.dumps({"format": 2, "lobby": id}).encode())
