"""One writer at a time in a folder."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from berlin_kit.files.state import state_folder


@contextmanager
def locked(folder: Path, purpose: str, timeout: float = -1) -> Iterator[None]:
    """Waits for anyone who holds the folder for that purpose, or raises `TimeoutError`.

    A lock leaves its file behind, so that lies out of the user's sight.
    """
    from filelock import FileLock

    name = hashlib.sha256(os.fsencode(os.path.realpath(folder).casefold())).hexdigest()[:24]
    with ExitStack() as stack:
        # A user who has no state folder can still print.
        with suppress(PermissionError, FileNotFoundError, NotADirectoryError, FileExistsError, RuntimeError):
            state_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            path = state_folder() / "locks" / f"{name}.{purpose}"
            stack.enter_context(FileLock(path, timeout, thread_local=False))
        yield
