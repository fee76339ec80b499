"""The files that a page may load. Nothing but what is listed here ever reaches a PDF or a browser."""

import base64
from collections.abc import Callable
from pathlib import Path, PurePath

from berlin_kit.problems import Place, Problem, error

SCHEME = "asset:"
_TYPES = {
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    ".css": "text/css",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class Assets:
    """Names stand for contents, so the same page gives the same bytes, and a browser may keep what it loaded."""

    def __init__(self, prefix: str | None = SCHEME) -> None:
        """URLs are `prefix` and a name. With None they hold the content itself, for a self-contained page."""
        self._prefix = prefix
        self._loaders: dict[str, Callable[[], bytes]] = {}
        self.origins: dict[str, Path] = {}  # the designer's file behind a name

    def url(self, name: str, load: Callable[[], bytes]) -> str:
        self._loaders[name] = load
        if self._prefix is not None:
            return self._prefix + name
        return f"data:{self.media_type(name)};name={name};base64,{base64.b64encode(load()).decode()}"

    def content(self, name: str) -> bytes | None:
        return load() if (load := self._loaders.get(name)) else None

    def cannot_draw(self, complaint: str) -> Problem:
        """Blames the designer's file, if the complaint has the URL of one."""
        if path := next((path for name, path in self.origins.items() if name in complaint), None):
            return error("cannot-draw", Place(str(path)), reason=path.name)
        return error("cannot-draw", reason=complaint[:200])

    @staticmethod
    def media_type(name: str) -> str:
        ending = PurePath(name).suffix
        return _TYPES.get(ending, f"image/{ending[1:]}")
