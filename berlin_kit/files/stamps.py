"""Tells that a file has changed, without reading it."""

import os
import sys
from pathlib import Path
from typing import NamedTuple


class Stamp(NamedTuple):
    size: int
    inode: int
    written: int
    changed: int  # a program can put the time of writing back, but not this one


def stamp(path: Path) -> Stamp:
    """Raises `OSError` for a file that is not there."""
    status = os.stat(path)
    if sys.platform == "win32":
        from berlin_kit.files.windows import change_time

        changed = change_time(path)
    else:
        changed = status.st_ctime_ns
    return Stamp(status.st_size, status.st_ino, status.st_mtime_ns, changed)
