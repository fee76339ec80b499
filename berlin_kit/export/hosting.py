"""Where Tabletop Simulator will look for each picture: on this computer, or under a web address."""

import hashlib
import os
import re
from dataclasses import dataclass

from berlin_kit.files import OutputFolder
from berlin_kit.problems import Refused, error

FOLDER = "tabletop"
_FOLDER_URL = re.compile(r"https?://[^/?#\\\s]+(/[^?#\\]*)?", re.IGNORECASE)


def folder_url(typed: str) -> str:
    """The address, ready to have a file's name put after it."""
    url = typed.strip()
    if not (_FOLDER_URL.fullmatch(url) and url.isprintable()):
        raise Refused(error("bad-base-url", value=typed))
    return url.replace(" ", "%20").rstrip("/") + "/"


@dataclass(frozen=True)
class PictureAddresses:
    folder: OutputFolder
    base_url: str | None

    def url(self, stem: str, content: bytes, ending: str = "png") -> str:
        """Writes a picture. Its name changes with its content, since the program caches an address for good."""
        name = f"{FOLDER}/{stem}-{hashlib.sha256(content).hexdigest()[:8]}.{ending}"
        path = self.folder.write(name, content)
        # Saves hold a local file as these three slashes and the path as it is, with no escapes.
        return self.base_url + name if self.base_url else f"file:///{os.path.abspath(path)}"
