"""Where the copies of pictures go in a deck's folder, and what they are called there."""

import hashlib
import os
import re
import unicodedata
from collections import Counter
from pathlib import Path, PurePosixPath

from berlin_kit.artwork import PICTURE_ENDINGS, Picture, cached
from berlin_kit.artwork.metadata import without_metadata
from berlin_kit.decks.deck import Deck
from berlin_kit.decks.source.archives import zip_of
from berlin_kit.decks.writing.outline import NewPhoto
from berlin_kit.files import Batch
from berlin_kit.files.names import UNFIT_IN_NAMES, is_device
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import UNPRINTABLE, printable, tidied

FOLDER = "photos"
_LONGEST_STEM = 60
_WORTH_CACHING_PX = 1_000_000


class PhotoCopies:
    """Gives each picture its name in a deck's folder. No name is one that another file has."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._home = os.path.realpath(folder)
        self._to_copy: dict[Path, str] = {}
        self._there: dict[str, Path] | None = None
        self._taken: set[str] = set()
        self._tried = Counter[str]()

    def name_for(self, photo: NewPhoto) -> str:
        """A picture that lies in the folder already keeps its place, unless it is an upload."""
        real = Path(os.path.realpath(photo.path))
        is_lasting = photo.may_stay and photo.name == photo.path.name and not zip_of(real)
        if is_lasting and real.is_relative_to(self._home):
            inside = real.relative_to(self._home).as_posix()
            can_be_typed = tidied(printable(inside)) == unicodedata.normalize("NFC", inside)
            if can_be_typed and not re.search(r'["\\]', inside):
                return inside
        if real in self._to_copy:
            return self._to_copy[real]
        if self._there is None:
            there = (self.folder / FOLDER).iterdir() if (self.folder / FOLDER).is_dir() else ()
            self._there = {tidied(path.name).casefold(): path for path in there}
        stem, ending = safe_name(photo.name)
        number = self._tried[stem + ending]
        while True:
            name = f"{stem}{ending}" if (number := number + 1) == 1 else f"{stem}-{number}{ending}"
            other = self._there.get(name.casefold())
            if other is None and name.casefold() not in self._taken:
                self._taken.add(name.casefold())
                self._to_copy[real], self._tried[stem + ending] = f"{FOLDER}/{name}", number
                return f"{FOLDER}/{name}"
            if other and other.name == name and other.is_file() and other.read_bytes() == clean_copy(real):
                return f"{FOLDER}/{name}"  # such as the photo of a tile that was deleted

    def stage(self, batch: Batch) -> None:
        if self._to_copy and Path(os.path.realpath(self.folder / FOLDER)).parent != Path(self._home):
            raise Refused(error("photos-folder-outside", Place(str(self.folder / FOLDER))))
        for source, name in self._to_copy.items():
            batch.write(name, clean_copy(source))


def clean_copy(path: Path) -> bytes:
    """A picture's file without its metadata."""
    try:
        return without_metadata(path.read_bytes())
    except OSError as failure:
        raise Refused(error("cannot-read", Place(str(path)), reason=failure.strerror)) from None


def files_of(deck: Deck) -> list[Picture]:
    """The pictures of its tiles and its look that are not built in."""
    pictures = [*(tile.picture for tile in deck.tiles), *deck.look.pictures]
    return [each for each in pictures if each and each.kind != "emoji"]


def bare_digest(content: bytes) -> str:
    return hashlib.sha256(without_metadata(content)).hexdigest()


def clean_facts(picture: Picture) -> tuple[str, int]:
    """The digest and the size of its copy without metadata."""

    def facts() -> bytes:
        content = clean_copy(picture.path)
        return hashlib.sha256(content).digest() + len(content).to_bytes(8)

    is_large = picture.width_px * picture.height_px > _WORTH_CACHING_PX
    found = cached(("clean", picture.digest), facts) if is_large else facts()
    return found[:-8].hex(), int.from_bytes(found[-8:])


def safe_name(name: str) -> tuple[str, str]:
    """A stem and an ending that every system can have, and no system would run."""
    path = PurePosixPath(
        UNFIT_IN_NAMES.sub("", UNPRINTABLE.sub("", name.replace("\\", "/").rpartition("/")[2]))
    )
    has_ending = path.suffix.lower() in PICTURE_ENDINGS
    stem = tidied(path.stem if has_ending else path.name)[:_LONGEST_STEM].strip(". ") or "photo"
    return f"photo-{stem}" if is_device(stem) else stem, path.suffix if has_ending else ".jpg"
