"""A zip, as the folder that it unpacks to. That is a temporary one, which goes when the program ends."""

import atexit
import os
import re
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from berlin_kit.artwork import PICTURE_ENDINGS
from berlin_kit.decks.source import limits
from berlin_kit.files import Stamp, stamp, writing
from berlin_kit.files.names import UNFIT_IN_NAMES, is_device
from berlin_kit.problems import Place, Refused, error

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

_DOCUMENTS = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".xlsm", ".ods", ".txt", ".json")
_HAS_PASSWORD, _IS_UTF_8 = 0x1, 0x800
_STORED, _DEFLATED = 0, 8  # for other methods, Python sets no limit to the memory that one read may take
_unpacked: dict[tuple[str, Stamp], Path] = {}
_zips: dict[Path, Path] = {}  # by their temporary folders
_unpacking = Lock()


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)


def unpacked(path: Path, name: Path | None = None) -> Path:
    """The folder with what the zip holds, inside any that only wraps it. `name` is what messages call the zip."""
    import shutil
    import tempfile

    place = Place(str(name or path))
    try:
        key = os.path.realpath(path), stamp(path)
    except OSError as failure:
        raise Refused(error("cannot-read", place, reason=failure.strerror)) from None
    with _unpacking:
        if key not in _unpacked:
            with writing(Path(tempfile.gettempdir())):
                scratch = Path(os.path.realpath(tempfile.mkdtemp(prefix="berlin-kit-zip-")))
                atexit.register(shutil.rmtree, scratch, ignore_errors=True)
                # A deck may be named after its folder.
                (
                    root := scratch / (re.sub(r"[^\w-]+", " ", (name or path).stem).strip()[:60] or "zip")
                ).mkdir()
            try:
                _unpack(path, root, place)
            except BaseException:
                shutil.rmtree(scratch, ignore_errors=True)
                raise
            _zips[root], _unpacked[key] = name or path, _inside_wrappers(root)
        return _unpacked[key]


def zip_of(path: Path) -> tuple[Path, Path] | None:
    """For a file that was unpacked: the zip's name, and the folder that stands for it."""
    folders = (path, *path.parents) if _zips else ()
    return next(((_zips[each], each) for each in folders if each in _zips), None)


def shown_path(path: Path) -> Path:
    """Such as `party.zip/deck.yaml`."""
    found = zip_of(path)
    return found[0] / path.relative_to(found[1]) if found else path


def _unpack(path: Path, root: Path, place: Place) -> None:
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(path) as archive:
            members = _checked_members(archive, path.stat().st_size, place)
            for member, parts in members:
                _extract(archive, member, root.joinpath(*parts))
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise Refused(error("zip-damaged", place)) from None
    except OSError as failure:
        raise Refused(error("cannot-read", place, reason=failure.strerror)) from None


def _checked_members(archive: "ZipFile", size: int, place: Place) -> list[tuple["ZipInfo", list[str]]]:
    """Judged by the sizes that the zip states, beyond which nothing is ever read."""
    members = [(each, _parts(each)) for each in archive.infolist()]
    members = [
        (each, parts)
        for each, parts in members
        if parts and parts[0] != "__MACOSX" and not each.filename.endswith(("/", "\\"))
    ]
    most = max(limits.UNPACKED_BYTES, size * limits.UNPACKED_RATIO)
    if len(members) > limits.ZIPPED_FILES:
        raise Refused(error("zip-too-many-files", place, most=limits.ZIPPED_FILES))
    if sum(each.file_size for each, _ in members) > most:
        raise Refused(error("zip-too-large", place, most=most // 10**6))
    for each, parts in members:
        if ".." in parts or len(parts) > limits.NESTING:
            raise Refused(error("zip-leads-outside", place, name=each.filename[:200]))
        if each.flag_bits & _HAS_PASSWORD or each.compress_type not in (_STORED, _DEFLATED):
            raise Refused(error("zip-locked", place))
        if parts[-1].lower().endswith((".yaml", ".yml")) and each.file_size > limits.FILE_BYTES:
            inside = Place(f"{place.file}/{'/'.join(parts)}")
            raise Refused(error("file-too-large", inside, most=limits.FILE_BYTES // 10**6))
    return members


def _parts(member: "ZipInfo") -> list[str]:
    name = member.filename
    if (
        not member.flag_bits & _IS_UTF_8
    ):  # a Mac writes UTF-8 without saying so, and Windows its old code page
        with suppress(UnicodeEncodeError):
            raw = name.encode("cp437")
            name = raw.decode("cp850")
            with suppress(UnicodeDecodeError):
                name = raw.decode()
    parts = [
        each for each in re.split(r"[/\\]", re.sub(r"^[A-Za-z]:(?=[/\\])", "", name)) if each not in ("", ".")
    ]
    if sys.platform == "win32":
        return [each if each == ".." else _fit_for_windows(each) for each in parts]
    return parts


def _fit_for_windows(name: str) -> str:
    name = re.sub("[. ]$", "_", UNFIT_IN_NAMES.sub("_", name))
    return f"_{name}" if is_device(name) else name


def _extract(archive: "ZipFile", member: "ZipInfo", target: Path) -> None:
    """Always as a plain file, never as a link. One that we cannot use, such as a film, only keeps its name."""
    import shutil

    target.parent.mkdir(parents=True, exist_ok=True)
    names = (target.with_stem(f"{target.stem} ({number})") if number else target for number in count())
    ending = target.suffix.lower()
    with next(each for each in names if not os.path.lexists(each)).open("xb") as file:
        if ending in (*PICTURE_ENDINGS, *_DOCUMENTS) or not re.fullmatch(r"\.\w{1,5}", ending):
            with archive.open(member) as content:
                shutil.copyfileobj(content, file)


def _inside_wrappers(folder: Path) -> Path:
    shown = [each for each in folder.iterdir() if not each.name.startswith(".")]
    return _inside_wrappers(shown[0]) if len(shown) == 1 and shown[0].is_dir() else folder
