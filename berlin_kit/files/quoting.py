"""Users' text and paths, as they are written for a spreadsheet, a shell or another file."""

import os
import re
import shlex
import sys
from pathlib import Path


def spreadsheet_text(text: str) -> str:
    """A CSV cell that a spreadsheet shows as text, and never runs as a formula."""
    return f"'{text}" if re.match(r"\s*[=+\-@]|[\t\r]", text) else text


def path_from(folder: Path, path: Path | str) -> str:
    """The way from a folder to a file, which stays true when both are moved, or are on another system."""
    try:
        return Path(os.path.relpath(os.path.realpath(path), os.path.realpath(folder))).as_posix()
    except ValueError:  # on another of Windows' drives
        return os.path.realpath(path)


def shell_word(path: Path | str) -> str:
    """The path or address as a user would have to type it in this system's shell."""
    word = os.path.join(".", path) if str(path).startswith("-") else str(path)
    if re.fullmatch(r"[\w./:-]+", word.replace(os.sep, "/")):
        return word
    if sys.platform != "win32":
        return shlex.quote(word)
    # PowerShell fills in a $ between double quotes. cmd.exe, which sets PROMPT, knows no others.
    if re.search("[$`]", word) and "PROMPT" not in os.environ:
        return "'" + word.replace("'", "''") + "'"
    return f'"{word}"'
