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
from berlin_kit.table.header import GameKind
from berlin_kit.table.plan import GamePlan
from berlin_kit.type_adapters import adapter_for

USUAL_PAUSE_S = 3.0
# In format 2 it only names the session of a lobby, which has no saved game yet. In format 1 it was the session.
_POINTER = ".berlin-kit-table.json"
_KEPT_DAYS = 400
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words; and none that is taken for a digit
_CODE_LENGTH = 5
_REMEMBERED_ACTIONS = 500


def new_secret() -> str:
    return secrets.token_hex(16)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


@dataclass(frozen=True)
class Occupant:
    """Who has a seat. A person's seat that has no token is open to whoever joins under its name.

    From the start on, the saved game knows each seat's name and bot. A seat is its place among the occupants.
    """

    name: str
    token: str | None = None
    bot: str | None = None


@dataclass(frozen=True)
class Session:
    plan: GamePlan  # of the game that is running, or that the lobby will start
    occupants: tuple[Occupant, ...] = ()
    absent: tuple[str, ...] = ()  # were invited, and missed the start
    most_people: int = PLAYERS[-1]
    is_by_invitation: bool = False  # only the names that have a seat may join
    pause: float = USUAL_PAUSE_S
    key: str = field(default_factory=new_secret)
    code: str = field(default_factory=new_code)
    salt: str = field(default_factory=new_secret)  # for the pictures' names
    overview_key: str | None = None  # shared by the tables of a class
    port: int = 0
    is_on_network: bool = False
    starts: int = 0  # of the server, which keeps the revision from falling
    actions: tuple[str, ...] = ()  # the ids of those that the saved game does not have

    @property
    def kind(self) -> GameKind:
        return self.plan.header.kind

    @property
    def present(self) -> tuple[Occupant, ...]:
        """Those who would be dealt in if the game began now."""
        return tuple(each for each in self.occupants if each.token or each.bot)

    def with_occupant(self, seat: int, **changes: Any) -> "Session":
        occupants = list(self.occupants)
        occupants[seat] = replace(occupants[seat], **changes)
        return replace(self, occupants=tuple(occupants))

    def with_actions(self, *ids: str) -> "Session":
        return replace(self, actions=(*self.actions, *ids)[-_REMEMBERED_ACTIONS:])

    def save(self) -> None:
        data = {**vars(self), "plan": self.plan.to_json(), "occupants": list(map(asdict, self.occupants))}
        write_state(_name(self.plan.header.id), data)

    def save_as_lobby(self, folder: Path) -> None:
        """So that resuming in that folder finds it, although its game has not begun."""
        self.save()
        _point_to(self.plan.header.id, folder)

    @staticmethod
    def of_game(id: str) -> "Session | None":
        """None if there is none, or it is damaged: then people join their seats again by name."""
        if not isinstance(data := read_state(_name(id)), dict):
            return None
        with suppress(ValueError, TypeError, KeyError):
            given = {name: value for name, value in data.items() if value is not None}
            given["plan"] = GamePlan.from_json(data["plan"])
            session: Session = adapter_for(Session).validate_python(given)
            return session
        return None

    @staticmethod
    def of_lobby(folder: Path) -> "Session | None":
        """That of the last lobby that was opened in the folder, if no game has begun there since."""
        return Session.of_game(str(_pointer(folder).get("lobby")))


def forget_lobby(folder: Path) -> None:
    if _pointer(folder).get("format") == 2:
        with suppress(OSError):
            (folder / _POINTER).unlink()


def move_secrets_out(folder: Path) -> None:
    """Format 1 kept the whole session in the game's folder."""
    if (data := _pointer(folder)).get("format") == 1:
        with suppress(KeyError, TypeError):
            id = str(data["plan"]["header"]["id"])
            write_state(_name(id), data | {"occupants": data["sitters"], "actions": data["marks"]})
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
