"""From a file on disk to a checked `Picture`.

Decoding is most of the work of checking a photo, and of printing it. So while one is decoded to be checked, it is
also prepared for the usual tile, which the editor shows and most prints have.
"""

import hashlib
import json
import re
from collections.abc import Iterable
from contextlib import AbstractContextManager, closing, nullcontext
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from berlin_kit.artwork import cache, palette
from berlin_kit.artwork.faces import TileFace
from berlin_kit.artwork.picture import BadPicture, Picture
from berlin_kit.artwork.rendition import Rendition
from berlin_kit.files import Stamp, stamp
from berlin_kit.processes import in_parallel, workers_for
from berlin_kit.progress import Progress, no_progress

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_ENDINGS = (
    ".jpg",
    ".jpeg",
    ".jfif",
    ".png",
    ".webp",
    ".gif",
    ".tif",
    ".tiff",
    ".bmp",
    ".svg",
    ".heic",
    ".heif",
    ".avif",
)
_XML = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")
_MOST_WORKERS = 4  # each may hold a large photo
_WORTH_CACHING_BYTES = 20_000
_BATCH_BYTES = 1_500_000
_MOST_REMEMBERED = 20_000
# The preview reads the whole deck again at each save.
_remembered: dict[tuple[Path, Stamp], Picture | BadPicture] = {}


def inspect_pictures(
    paths: Iterable[Path], progress: Progress = no_progress
) -> dict[Path, Picture | BadPicture]:
    """Each file as a checked picture, or as the reason why it cannot be drawn."""
    inspected: dict[Path, Picture | BadPicture] = {}
    new: list[tuple[Path, Stamp]] = []
    distinct = list(dict.fromkeys(paths))
    for path in distinct:
        try:
            if known := _remembered.get(key := (path, stamp(path))):
                inspected[path] = known
            else:
                new.append(key)
        except OSError as failure:
            inspected[path] = BadPicture("cannot-read", reason=failure.strerror)
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.clear()
    workers = workers_for(sum(each.size for _, each in new[1:]) / 25e6, _MOST_WORKERS)
    with closing(in_parallel(_all_inspected, _batches(new), workers)) as batches:
        for key, result in zip(new, chain.from_iterable(batches), strict=True):
            inspected[key[0]] = result
            # A locked file is tried again: the end of a lock does not change its stamp.
            if isinstance(result, Picture) or result.code not in ("cannot-read", "picture-changed"):
                _remembered[key] = result
            progress("checking", len(inspected), len(distinct))
    return {path: inspected[path] for path in distinct}


def _batches(files: list[tuple[Path, Stamp]]) -> list[list[Path]]:
    """Small files go to a worker several at a time, since handing one over costs as much as checking it."""
    batches: list[list[Path]] = []
    room = 0
    for path, file in files:
        if not batches or file.size > room:
            batches.append([])
            room = _BATCH_BYTES
        batches[-1].append(path)
        room -= file.size
    return batches


def _all_inspected(paths: list[Path]) -> list[Picture | BadPicture]:
    return [_inspected(path) for path in paths]


def _inspected(path: Path) -> Picture | BadPicture:
    try:
        before = stamp(path)
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()

        def facts() -> bytes:
            with _decoded(path, digest) as (picture, photo):
                if stamp(path) != before:
                    raise BadPicture("picture-changed")
                if photo and before.size >= _WORTH_CACHING_BYTES:
                    _on_usual_tile(picture).prepare_from(photo)
            return json.dumps(list(vars(picture).values())[1:]).encode()

        # By content: no time stamp can be trusted on every system and disk.
        found = facts() if before.size < _WORTH_CACHING_BYTES else cache.cached(("facts", digest), facts)
        return Picture(path, *json.loads(found))
    except BadPicture as bad:
        return bad
    except OSError as failure:
        return BadPicture("cannot-read", reason=failure.strerror)


def _decoded(path: Path, digest: str) -> "AbstractContextManager[tuple[Picture, Image | None]]":
    with path.open("rb") as file:
        is_xml = _XML.match(file.read(256))
    if not is_xml:
        from berlin_kit.artwork import raster

        return raster.inspected(path, digest, lambda picture: _on_usual_tile(picture).scale)
    from berlin_kit.artwork import svg

    if path.stat().st_size > svg.MOST_BYTES:
        raise BadPicture("file-too-large", most=svg.MOST_BYTES // 10**6)
    return nullcontext((svg.inspect(path, digest), None))


def _on_usual_tile(picture: Picture) -> Rendition:
    box = TileFace().picture_box(picture.natural_fit)
    return Rendition(picture, box.width, box.height, picture.natural_fit, palette.CREAM)
