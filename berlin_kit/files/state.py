"""What is kept for the user, apart from any deck: secrets, and what was chosen lately. Only they can read it."""

import hmac
import json
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from berlin_kit.files.batch import Batch, writing
from berlin_kit.problems import Refused


def state_folder() -> Path:
    import platformdirs

    return platformdirs.user_state_path("berlin-kit", appauthor=False)


def read_state(name: str) -> Any:
    """None if there is no such file, or it is damaged. No card and no game depends on it."""
    with suppress(OSError, ValueError, RecursionError):
        return json.loads((state_folder() / f"{name}.json").read_bytes())
    return None


def write_state(name: str, value: object) -> None:
    """It is on disk when this returns. `name` may lie in a subfolder."""
    with writing(folder := state_folder()):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with Batch(folder) as batch, batch.open(f"{name}.json") as file:
        with suppress(OSError):  # not every file system has permissions
            os.chmod(file.name, 0o600)
        file.write(json.dumps(value).encode())
        file.flush()
        os.fsync(file.fileno())


def page_key(*purpose: object) -> str:
    """A secret for a page. It is the same at the next start, so that a tab that is still open goes on working."""
    if not isinstance(secret := read_state("secret"), str):
        secret = secrets.token_hex(32)
        with suppress(Refused):
            write_state("secret", secret)
    return hmac.digest(secret.encode(), ascii(purpose).encode(), "sha256").hex()[:32]
