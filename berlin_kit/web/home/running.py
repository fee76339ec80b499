"""One Home at a time for each folder."""

import hashlib
import os
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from berlin_kit.files.lock import locked
from berlin_kit.files.state import read_state, write_state
from berlin_kit.problems import Refused
from berlin_kit.web.server import LOOPBACK, Listener

_RETRY_S = 0.05


@contextmanager
def only_home(folder: Path, port: int) -> Iterator[Listener | int]:
    """A listener; or, if that folder's Home is open already, its port. One that is starting or ending is waited for."""
    name = f"homes/{hashlib.sha256(os.fsencode(os.path.realpath(folder))).hexdigest()[:24]}"
    with ExitStack() as held:
        while not _has_locked(held, folder):
            if (running := _port(name)) and _answers(running):
                yield running
                return
            time.sleep(_RETRY_S)
        listener = Listener(port) if port else Listener.preferring(_port(name))
        with suppress(Refused):
            write_state(name, listener.port)
        yield listener


def _has_locked(held: ExitStack, folder: Path) -> bool:
    with suppress(TimeoutError):
        held.enter_context(locked(folder, "home", timeout=0.5))
        return True
    return False


def _port(name: str) -> int:
    port = read_state(name)
    return port if type(port) is int and port in range(2**16) else 0


def _answers(port: int) -> bool:
    with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=1):
        return True
    return False
