"""From a file on disk to the bytes that a sheet holds: each picture checked once, and prepared once."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple, dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from berlin_kit.artwork import cache
from berlin_kit.artwork.picture import BadPicture, Fit, Picture
from berlin_kit.problems import Place, Refused, error

PRINT_DPI = 300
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
_NEAR_ENOUGH = 1.5  # a JPEG up to this many times as fine as needed is not worth re-encoding
_WORTH_CACHING_BYTES = 200_000
_XML = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")
_FLAG = re.compile("1F1[EF].-|1F3F[34]-")

# Called with a stage (a key under `progress` in the texts), how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]
Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Rendition:
    """A picture as one place on a sheet needs it."""

    picture: Picture
    width_mm: float
    height_mm: float
    fit: Fit
    ground: str
    low_ink: bool = False
    dpi: int = PRINT_DPI

    @property
    def name(self) -> str:
        """A file name that changes whenever the bytes would."""
        facts = (
            self.picture.digest,
            self.width_mm,
            self.height_mm,
            self.fit,
            self.ground,
            self.low_ink,
            self.dpi,
        )
        ending = "jpg" if self.picture.kind == "raster" or self.picture.intricate else "svg"
        return f"{hashlib.sha256(repr(facts).encode()).hexdigest()[:24]}.{ending}"

    @property
    def is_costly(self) -> bool:
        picture = self.picture
        needed_px = self.width_mm * self.height_mm * (self.dpi * _NEAR_ENOUGH / 25.4) ** 2
        as_it_is = picture.plain_jpeg and picture.width_px * picture.height_px <= needed_px
        return picture.intricate or (picture.kind == "raster" and not as_it_is)

    def content(self) -> bytes:
        """An SVG or a JPEG, safe to embed. Refuses a file that has changed for the worse since it was checked."""
        path = self.picture.path
        try:
            return self._content()
        except OSError as failure:
            raise Refused(error("cannot-read", Place(str(path)), reason=failure.strerror)) from failure
        except BadPicture as bad:
            raise Refused(error(bad.code, Place(str(path)), name=path.name, **bad.facts)) from bad

    def _content(self) -> bytes:
        picture = self.picture
        if picture.kind != "raster":
            from berlin_kit.artwork import svg

            # Every flag's outline is the same rectangle.
            outline = self.low_ink and picture.kind == "emoji" and not _FLAG.match(picture.digest)
            drawing = svg.cleaned(picture.path.read_bytes(), outline=outline, cover=self.fit == "cover")
            if not picture.intricate:
                return drawing
            return cache.cached(
                (self.name,), lambda: svg.painted(drawing, self._pixels(_NEAR_ENOUGH), self.ground)
            )
        from berlin_kit.artwork import raster

        if not self.is_costly:
            return raster.without_metadata(picture.path.read_bytes())
        return cache.cached(
            (self.name,), lambda: raster.reduced(picture, self._pixels(), self.fit, self.ground)
        )

    def _pixels(self, finer: float = 1) -> tuple[int, int]:
        per_mm = self.dpi * finer / 25.4
        return round(self.width_mm * per_mm), round(self.height_mm * per_mm)


def no_progress(stage: str, done: int, total: int) -> None:
    pass


def prepare_all(renditions: Iterable[Rendition], progress: Progress) -> None:
    """Fills the cache on every core, so that `content` returns at once."""
    costly = [each for each in dict.fromkeys(renditions) if each.is_costly]
    for done, _ in enumerate(_on_all_cores(Rendition.content, costly), 1):
        progress("pictures", done, len(costly))
    if costly:
        cache.prune()


def inspect_pictures(
    paths: Iterable[Path], progress: Progress = no_progress
) -> dict[Path, Picture | BadPicture]:
    """Each file as a checked picture, or as the reason why it cannot be drawn."""
    distinct = list(dict.fromkeys(paths))
    inspected = {}
    for path, result in zip(distinct, _on_all_cores(_inspected, distinct), strict=True):
        inspected[path] = result
        progress("checking", len(inspected), len(distinct))
    return inspected


def _inspected(path: Path) -> Picture | BadPicture:
    try:
        stat = path.stat()
        return _remembered(path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
    except BadPicture as bad:
        return bad
    except OSError as failure:
        return BadPicture("cannot-read", reason=failure.strerror)


@lru_cache(maxsize=20_000)  # the preview reads the whole deck again at each save
def _remembered(path: Path, size: int, *times: int) -> Picture:
    if size < _WORTH_CACHING_BYTES:
        return _decoded(path)
    facts = cache.cached((str(path), size, times), lambda: json.dumps(astuple(_decoded(path))[1:]).encode())
    return Picture(path, *json.loads(facts))


def _decoded(path: Path) -> Picture:
    with path.open("rb") as file:
        is_xml = _XML.match(file.read(256))
        file.seek(0)
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    if not is_xml:
        from berlin_kit.artwork import raster

        return raster.inspect(path, digest)
    from berlin_kit.artwork import svg

    if path.stat().st_size > svg.MOST_BYTES:
        raise BadPicture("file-too-large", most=svg.MOST_BYTES // 10**6)
    drawing = svg.cleaned(path.read_bytes())
    for embedded in svg.embedded_photos(drawing):
        from berlin_kit.artwork import raster

        raster.check(embedded)
    return Picture(path, "svg", digest, intricate=svg.is_intricate(drawing))


def _on_all_cores(work: Callable[[Item], Result], items: list[Item]) -> Iterator[Result]:
    if not items:
        return
    from concurrent.futures import ThreadPoolExecutor

    # Pillow lets go of the interpreter while it decodes. Few threads, as each may hold a large photo.
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 4))
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)
