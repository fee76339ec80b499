"""Notices that files have changed, by asking the system about just those files.

Asking, unlike the system's notifications, works the same for a save by renaming, for a file that is not there
yet and on a network drive, and costs no more when the deck lies in a huge folder.
"""

import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from threading import Event

from berlin_kit.files import Stamp, stamp

Stamps = Mapping[Path, Stamp | None]  # None for a file that is not there
Look = Callable[[Iterable[Path]], Stamps]

_PAUSE_S = 0.08
_SETTLE_S = 0.03
_GAP_S = 0.3  # how long an editor may leave a file empty or missing in the middle of a save
_MOST_SETTLING_S = 1.0  # a file that never rests must not hold up the others


def stamps(paths: Iterable[Path]) -> dict[Path, Stamp | None]:
    return {path: _stamp(path) for path in paths}


def wait_for_change(
    known: Stamps, stopping: Event, at_most_s: float = float("inf"), look: Look = stamps
) -> bool:
    """Returns true once a file differs from `known` and its save seems complete."""
    deadline, pause = time.monotonic() + at_most_s, _PAUSE_S
    while not stopping.wait(pause) and (began := time.monotonic()) < deadline:
        if (now := look(known)) != known:
            _settle(known, now, stopping, look)
            return True
        pause = min(max(_PAUSE_S, 20 * (time.monotonic() - began)), 0.4)  # spare a laptop's battery
    return False


def _settle(known: Stamps, now: Stamps, stopping: Event, look: Look) -> None:
    began = time.monotonic()
    while not stopping.wait(_SETTLE_S) and (waited := time.monotonic() - began) < _MOST_SETTLING_S:
        before, now = now, look(known)
        in_a_gap = any(_has_content(known[path]) and not _has_content(now[path]) for path in known)
        if now == before and not (in_a_gap and waited < _GAP_S):
            return


def _has_content(file: Stamp | None) -> bool:
    return file is not None and file.size > 0


def _stamp(path: Path) -> Stamp | None:
    try:
        return stamp(path)
    except (OSError, ValueError):
        return None
