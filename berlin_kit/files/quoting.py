"""Users' text, made safe for a spreadsheet or a shell."""

import re
from pathlib import Path


def spreadsheet_text(text: str) -> str:
    """A CSV cell that a spreadsheet shows as text, and never runs as a formula."""
    return f"'{text}" if re.match(r"\s*[=+\-@]|[\t\r]", text) else text


def shell_word(path: Path | str) -> str:
    """The path or address as a user would have to type it, in any system's shell."""
    return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'
