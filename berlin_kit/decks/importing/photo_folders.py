"""The photos of a folder: each once, and the edited copy in place of its original."""

import math
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from berlin_kit.artwork import PICTURE_ENDINGS, BadPicture, Picture
from berlin_kit.decks.importing.photo_names import is_tag, label_of, without_copy_mark, without_edit_mark
from berlin_kit.decks.source.archives import shown_path
from berlin_kit.files import is_output_folder
from berlin_kit.problems import Place, Problem, Refused, error, warning
from berlin_kit.texts import Phrase, first_few, printable

# What systems, network drives and photo programs keep for themselves.
_SYSTEM_NAME = re.compile(
    r"(?i)[.].*|~\$.*|__macosx|@(eadir|recycle|recently-snapshot|__thumb|tmp|sharebin|transcode)|#(recycle|snapshot)"
    r"|\$recycle\.bin|recycler|system volume information|lost\+found|network trash folder|temporary items"
    r"|(eh)?thumbs\.db|desktop\.ini|picasa\.ini|.*\.(lrdata|aae|xmp|json)"
)
_MOST_BITS_APART = 4


@dataclass(frozen=True)
class Photo:
    """Or any other file that someone has handed over."""

    path: Path
    name: str  # what its owner calls the file, which an upload's `path` does not say
    tags: tuple[str, ...] = ()

    @cached_property
    def label(self) -> str:
        return label_of(self.name)

    @property
    def place(self) -> Place:
        return Place(str(shown_path(self.path)) if self.path.name == self.name else self.name)


@dataclass
class FolderContents:
    photos: list[Photo] = field(default_factory=list)  # tagged with their subfolders
    others: list[Path] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def photos_in(folder: Path, depth: float = math.inf) -> FolderContents:
    """So many levels down. Through linked folders too, but through each only once."""
    found, seen = FolderContents(), {os.path.realpath(folder)}

    def look_in(parent: Path, tags: tuple[str, ...], depth: float) -> None:
        for path in sorted(parent.iterdir(), key=lambda path: _in_natural_order(path.name)):
            if _SYSTEM_NAME.fullmatch(path.name):
                continue
            if not path.is_dir():
                is_photo = path.suffix.lower() in PICTURE_ENDINGS or not re.fullmatch(
                    r"\.\w{1,7}", path.suffix
                )
                if is_photo and (path.is_file() or not path.exists()):
                    found.photos.append(Photo(path, path.name, tags))
                elif path.is_file():
                    found.others.append(path)
            elif depth and (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                try:
                    if not is_output_folder(path):
                        look_in(path, (*tags, printable(path.name)) if is_tag(path.name) else tags, depth - 1)
                except OSError as failure:
                    found.warnings.append(
                        warning("folder-left-out", Place(str(path)), reason=failure.strerror)
                    )

    try:
        look_in(folder, (), depth)
    except OSError as failure:
        raise Refused(error("cannot-read", Place(str(folder)), reason=failure.strerror)) from None
    return found


def each_once(photos: Sequence[Photo], pictures: Mapping[Path, Picture], notes: list[Phrase]) -> list[Photo]:
    """One picture stays twice only where people have given it two names."""
    originals = {(each.path.parent, _stem(each)): each for each in photos}
    outdone = {
        pictures[original.path].digest: original.name
        for each in photos
        if (stem := without_edit_mark(_stem(each)).lower()) != _stem(each)
        if (original := originals.get((each.path.parent, stem)))
        if pictures[original.path].digest != pictures[each.path].digest
    }
    if outdone:
        notes.append(
            Phrase("note.edited-instead", names=first_few(list(outdone.values())), count=len(outdone))
        )
    kept: list[Photo] = []
    alike: dict[object, list[int]] = {}
    twice = []
    for photo in (each for each in photos if pictures[each.path].digest not in outdone):
        picture = pictures[photo.path]
        keys = picture.digest, without_copy_mark(_stem(photo))
        candidates = (at for key in keys for at in alike.get(key, [])[-50:])
        at = next(
            (at for at in candidates if _is_twin(photo, kept[at], picture, pictures[kept[at].path])), None
        )
        if at is None:
            for key in keys:
                alike.setdefault(key, []).append(len(kept))
            kept.append(photo)
            continue
        best, other = sorted((kept[at], photo), key=lambda each: _rank(each, pictures[each.path]))
        kept[at] = replace(best, tags=tuple(dict.fromkeys(kept[at].tags + photo.tags)))
        twice.append(other.name)
    if twice:
        notes.append(Phrase("note.photos-twice", names=first_few(twice), count=len(twice)))
    return kept


def not_photos(others: Sequence[Path]) -> list[Phrase]:
    names = first_few([path.name for path in others])
    return [Phrase("note.not-photos", names=names, count=len(others))] if others else []


def left_out(photo: Photo, bad: BadPicture) -> Problem:
    reason = error(bad.code, name=photo.name, **bad.facts).message
    return warning("photo-left-out", photo.place, reason=reason)


def _is_twin(one: Photo, other: Photo, its: Picture, others: Picture) -> bool:
    """The same file again, or the same name and sight in another format or size."""
    if its.digest == others.digest:
        labels = {without_copy_mark(each.label).lower() for each in (one, other)} - {""}
        return len(labels) < 2
    is_converted = one.path.suffix.lower() != other.path.suffix.lower() or its.size != others.size
    is_same_shape = math.isclose(its.size[0] / its.size[1], others.size[0] / others.size[1], rel_tol=0.01)
    looks_alike = bool(its.look) and (its.look ^ others.look).bit_count() <= _MOST_BITS_APART
    return _stem(one) == _stem(other) and is_converted and is_same_shape and looks_alike


def _rank(photo: Photo, picture: Picture) -> tuple[int, ...]:
    return not photo.label, without_copy_mark(_stem(photo)) != _stem(photo), -picture.width_px


def _stem(photo: Photo) -> str:
    return PurePosixPath(photo.name).stem.lower()


def _in_natural_order(name: str) -> list[str]:
    return [piece.zfill(12) if piece.isdecimal() else piece for piece in re.split(r"(\d+)", name.casefold())]
