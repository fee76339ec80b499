"""A picture's full path from another computer leads to the file of that name that came along with the deck."""

import os
import re
from collections import defaultdict
from itertools import islice, takewhile
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from berlin_kit.decks.checks.schema import Checked, Steps
from berlin_kit.decks.source.archives import zip_of
from berlin_kit.files import is_output_folder
from berlin_kit.problems import warning
from berlin_kit.texts import tidied

_FULL_PATH = re.compile(r'"?([A-Za-z]:[/\\]|[/\\]|~[/\\]|file:/)')
_MOST_FOLDERS = 2_000  # the deck may lie among all of someone's documents


def find_moved_pictures(checked: Checked, folder: Path) -> None:
    """Puts their paths right in the checked data. Of several files of one name, the folders above it must decide."""
    tiles = enumerate(checked.data.get("tiles") or ())
    owners: list[tuple[Steps, Any, str]] = [(("tiles", at), each, "image") for at, each in tiles]
    owners += [(("look",), checked.data.get("look"), key) for key in ("emblem", "back", "cover")]
    files = None
    for steps, fields, key in owners:
        if not isinstance(fields, dict) or not _is_from_elsewhere(typed := fields.get(key) or "", folder):
            continue
        files = _files_by_name(folder) if files is None else files
        parts = _parts(unquote(typed) if typed.startswith("file:") else typed.strip('"'))
        scores = {each: _shared_ending(parts, _parts(each)) for each in files.get(parts[-1], ())}
        best = [each for each, score in scores.items() if score == max(scores.values())]
        if len(best) == 1:
            fields[key] = best[0]
            place = checked.tree.at(*steps, key)
            checked.tree.problems.append(warning("picture-moved", place, name=typed, actual=best[0]))


def _is_from_elsewhere(typed: str, folder: Path) -> bool:
    if not _FULL_PATH.match(typed):
        return False
    is_on_network = typed.lstrip('"').replace("\\", "/").startswith("//")  # which is never asked
    return is_on_network or bool(zip_of(folder)) or not os.path.exists(typed.strip('"'))


def _files_by_name(folder: Path) -> dict[str, list[str]]:
    found = defaultdict(list)
    for parent, folders, names in islice(os.walk(folder), _MOST_FOLDERS):
        folders[:] = sorted(
            each
            for each in folders
            if not each.startswith((".", "__")) and not is_output_folder(Path(parent, each))
        )
        for name in names:
            found[tidied(name).casefold()].append(tidied(Path(parent, name).relative_to(folder).as_posix()))
    return found


def _parts(path: str) -> list[str]:
    return re.split(r"[/\\]", tidied(path).casefold())


def _shared_ending(one: list[str], other: list[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one[::-1], other[::-1], strict=False))))
