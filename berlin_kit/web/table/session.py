"""What a table in the browser keeps beside its saved game: its secrets, its port and its seats.

It is a file of its own, since people share game.jsonl.
"""

import json
import os
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from berlin_kit.engine import PLAYERS
from berlin_kit.files import Batch
from berlin_kit.table import GamePlan

_FILE = ".berlin-kit-table.json"
_FORMAT = 1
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
    replaces: str | None  # the game that was in the folder before that one; None if there never was a lobby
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

    def save(self, folder: Path) -> None:
        data = {**vars(self), "plan": self.plan.to_json(), "sitters": list(map(asdict, self.sitters))}
        with Batch(folder) as batch, batch.open(_FILE) as file:
            with suppress(OSError):  # not every file system has permissions
                os.chmod(file.name, 0o600)
            file.write(json.dumps({"format": _FORMAT, **data}).encode())
            file.flush()
            os.fsync(file.fileno())

    @staticmethod
    def read(folder: Path) -> "Session | None":
        """None if there is none, or it is damaged: then people join their seats again by name."""
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
            data = json.loads((folder / _FILE).read_bytes())
            if data.pop("format") == _FORMAT:
                data["sitters"] = tuple(Sitter(**each) for each in data["sitters"])
                return Session(
                    **data | {"plan": GamePlan.from_json(data["plan"]), "marks": tuple(data["marks"])}
                )
        return None
