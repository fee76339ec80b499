"""Photos on their way into a deck: which files they are, what they are called, and where their copies go."""

import filecmp
import math
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from berlin_kit.artwork import PICTURE_ENDINGS, BadPicture, Picture
from berlin_kit.files import Batch, is_output_folder
from berlin_kit.problems import Place, Problem, Refused, error, warning
from berlin_kit.texts import UNPRINTABLE, Phrase, first_few, folded, printable, tidied

FOLDER = "photos"
_CAMERA_NAME = re.compile(
    r"(img|dsc[nf]?|pxl|mvimg|dji|gopr|pict|p|sam|cimg|imag|image|photo|foto|bild|scan|signal|fb img|received"
    r"|whatsapp (image|bild)|imagen de whatsapp|screen ?shot|captura de pantalla|bildschirmfoto)[ -]?e?\d.*\d.*"
    r"|[\d .()-]{8,}|[0-9a-f-]{32,}( \w{1,4})*"
)
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_SYSTEM_FILES = ("thumbs.db", "desktop.ini")
_LONGEST_STEM = 60


@dataclass(frozen=True)
class Photo:
    path: Path
    name: str  # what its owner calls the file, which an upload's `path` does not say
    tags: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        """Its file's name, unless that is only a camera's."""
        label = tidied(
            UNPRINTABLE.sub("", PurePosixPath(self.name).stem).replace("_", " ").replace("\ufffd", "")
        )
        return "" if _CAMERA_NAME.fullmatch(folded(label)) else label


def photos_in(folder: Path, depth: float = math.inf) -> tuple[list[Photo], list[Path]]:
    """The files that may be pictures, tagged with their subfolders, so many levels down; and the others."""
    photos, others = [], []
    for path in _files(folder, {os.path.realpath(folder)}, depth):
        if path.suffix.lower() in PICTURE_ENDINGS or not re.fullmatch(r"\.\w{1,5}", path.suffix):
            photos.append(Photo(path, path.name, tuple(map(printable, path.relative_to(folder).parts[:-1]))))
        else:
            others.append(path)
    return photos, others


def _files(folder: Path, seen: set[str], depth: float) -> Iterator[Path]:
    """Through linked folders too, but through each only once."""
    try:
        paths = sorted(folder.iterdir(), key=lambda path: _in_natural_order(path.name))
    except OSError as failure:
        raise Refused(error("cannot-read", Place(str(folder)), reason=failure.strerror)) from None
    for path in paths:
        if path.name.startswith((".", "~$", "__MACOSX")) or path.name.lower() in _SYSTEM_FILES:
            continue
        if not path.is_dir():
            yield from [path] if path.is_file() or not path.exists() else []
        elif depth and (real := os.path.realpath(path)) not in seen and not is_output_folder(path):
            seen.add(real)
            yield from _files(path, seen, depth - 1)


def _in_natural_order(name: str) -> list[str]:
    return [piece.zfill(12) if piece.isdecimal() else piece for piece in re.split(r"(\d+)", name.casefold())]


def not_photos(others: list[Path]) -> list[Phrase]:
    return (
        [Phrase("note.not-photos", names=first_few([path.name for path in others]), count=len(others))]
        if others
        else []
    )


def left_out(photo: Photo, bad: BadPicture) -> Problem:
    reason = error(bad.code, name=photo.name, **bad.facts).message
    return warning(
        "photo-left-out", Place(str(photo.path)) if photo.path.name == photo.name else None, reason=reason
    )


class PhotoCopies:
    """Gives each picture its name in a deck's folder. No name is one that another file has."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.to_copy: dict[str, Path] = {}
        self._taken: dict[str, Path] | None = None

    def name_for(self, picture: Picture, wish: str = "") -> str:
        """A picture that lies in the folder already keeps its place, unless it is an upload with a `wish`."""
        real, home = Path(os.path.realpath(picture.path)), os.path.realpath(self.folder)
        if not wish and real.is_relative_to(home):
            inside = real.relative_to(home).as_posix()
            can_be_typed = tidied(printable(inside)) == unicodedata.normalize("NFC", inside)
            if can_be_typed and not re.search(r'["\\]', inside):
                return inside
        if self._taken is None:
            there = (self.folder / FOLDER).iterdir() if (self.folder / FOLDER).is_dir() else ()
            self._taken = {tidied(path.name).casefold(): path for path in there}
        stem, ending = _safe(wish or picture.path.name)
        for number in count(1):
            name = f"{stem}{ending}" if number == 1 else f"{stem}-{number}{ending}"
            if (other := self._taken.get(name.casefold())) is None:
                self._taken[name.casefold()] = self.to_copy[f"{FOLDER}/{name}"] = picture.path
                break
            if other.name == name and other.is_file() and filecmp.cmp(other, picture.path, shallow=False):
                break  # such as the photo of a tile that was deleted
        return f"{FOLDER}/{name}"

    def stage(self, batch: Batch) -> None:
        if self.to_copy and Path(os.path.realpath(self.folder / FOLDER)).parent != Path(
            os.path.realpath(self.folder)
        ):
            raise Refused(error("photos-folder-outside", Place(str(self.folder / FOLDER))))
        for name, source in self.to_copy.items():
            with batch.open(name) as copy, source.open("rb") as original:
                shutil.copyfileobj(original, copy)


def _safe(name: str) -> tuple[str, str]:
    """A stem and an ending that every system can have, and no system would run."""
    path = PurePosixPath(
        re.sub(r'[<>:"/\\|?*]', "", UNPRINTABLE.sub("", name.replace("\\", "/").rpartition("/")[2]))
    )
    has_ending = path.suffix.lower() in PICTURE_ENDINGS
    stem = tidied(path.stem if has_ending else path.name)[:_LONGEST_STEM].strip(". ") or "photo"
    return f"photo-{stem}" if _WINDOWS_DEVICE.fullmatch(stem) else stem, path.suffix if has_ending else ".jpg"
