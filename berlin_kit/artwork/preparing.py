"""From a file on disk to the bytes that a sheet holds: each picture checked once, and prepared once."""

import hashlib
import json
import re
from collections.abc import Iterable
from contextlib import closing
from dataclasses import astuple, dataclass
from pathlib import Path

from berlin_kit.artwork import cache
from berlin_kit.artwork.picture import BadPicture, Fit, Picture
from berlin_kit.files import Stamp, stamp
from berlin_kit.problems import Place, Refused, error
from berlin_kit.processes import in_parallel, workers_for
from berlin_kit.progress import Progress, no_progress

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

_MOST_WORKERS = 4  # each may hold a large photo
_MOST_REMEMBERED = 20_000
# The preview reads the whole deck again at each save.
_remembered: dict[tuple[Path, Stamp], Picture | BadPicture] = {}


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
    is_thumbnail: bool = False  # always a JPEG, and no larger than it need be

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
            self.is_thumbnail,
        )
        ending = (
            "jpg" if self.picture.kind == "raster" or self.picture.intricate or self.is_thumbnail else "svg"
        )
        return f"{hashlib.sha256(repr(facts).encode()).hexdigest()[:24]}.{ending}"

    @property
    def is_costly(self) -> bool:
        picture = self.picture
        needed_px = self.width_mm * self.height_mm * (self.dpi * _NEAR_ENOUGH / 25.4) ** 2
        as_it_is = picture.plain_jpeg and picture.width_px * picture.height_px <= needed_px
        return self.is_thumbnail or picture.intricate or (picture.kind == "raster" and not as_it_is)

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
            if not self.is_costly:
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


def prepare_all(renditions: Iterable[Rendition], progress: Progress) -> None:
    """Fills the cache on every core, so that `content` returns at once."""
    costly = [each for each in dict.fromkeys(renditions) if each.is_costly and not cache.has((each.name,))]
    seconds = sum(0.02 + each.picture.width_px * each.picture.height_px / 200e6 for each in costly[1:])
    with closing(in_parallel(_prepare, costly, workers_for(seconds, _MOST_WORKERS))) as prepared:
        for done, _ in enumerate(prepared, 1):
            progress("pictures", done, len(costly))
    if costly:
        cache.prune()


def _prepare(rendition: Rendition) -> None:
    rendition.content()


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
    workers = workers_for(sum(each.size for _, each in new[1:]) / 200e6, _MOST_WORKERS)
    with closing(in_parallel(_inspected, [path for path, _ in new], workers)) as results:
        for key, result in zip(new, results, strict=True):
            inspected[key[0]] = result
            if (
                isinstance(result, Picture) or result.code != "cannot-read"
            ):  # a lock leaves no trace on a file
                _remembered[key] = result
            progress("checking", len(inspected), len(distinct))
    return {path: inspected[path] for path in distinct}


def _inspected(path: Path) -> Picture | BadPicture:
    try:
        with path.open("rb") as file:
            digest, size = hashlib.file_digest(file, "sha256").hexdigest(), file.tell()
        if size < _WORTH_CACHING_BYTES:
            return _decoded(path, digest)
        # By content: no time stamp can be trusted on every system and disk.
        facts = cache.cached(
            ("facts", digest), lambda: json.dumps(astuple(_decoded(path, digest))[1:]).encode()
        )
        return Picture(path, *json.loads(facts))
    except BadPicture as bad:
        return bad
    except OSError as failure:
        return BadPicture("cannot-read", reason=failure.strerror)


def _decoded(path: Path, digest: str) -> Picture:
    with path.open("rb") as file:
        is_xml = _XML.match(file.read(256))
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
