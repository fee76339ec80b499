"""From a checked picture to the bytes that a sheet holds. Each is prepared once."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from berlin_kit.artwork import cache
from berlin_kit.artwork.crop import WHOLE, Crop, Window
from berlin_kit.artwork.picture import BadPicture, Fit, Picture
from berlin_kit.problems import Place, Refused, error
from berlin_kit.processes import in_parallel, workers_for
from berlin_kit.progress import Progress

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_DPI = 300
CLEAR = "transparent"  # as a ground: a cut-out stays one
_NEAR_ENOUGH = 1.5  # a photo up to this many times as fine as needed is not worth shrinking
_FLAG = re.compile("1F1[EF].-|1F3F[34]-")
_MOST_WORKERS = 4  # each may hold a large photo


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
    crop: Crop = field(default_factory=Crop)
    is_thumbnail: bool = False  # always a JPEG, and no larger than it need be
    position = "50% 50%"  # for a template's `object-position`: the bytes hold only what is shown

    @cached_property
    def name(self) -> str:
        """A file name that changes whenever the bytes would."""
        # A photo is the same on any ground, and with low ink.
        same = replace(self, ground="", low_ink=False) if self.picture.natural_fit == "cover" else self
        looks = [getattr(same, each.name) for each in fields(same) if each.name != "picture"]
        facts = (self.picture.digest, *looks, self.is_costly)
        ending = "jpg" if self.picture.kind == "raster" or self.is_costly else "svg"
        if self._is_cut_out and ending == "jpg":
            ending = "png"
        return f"{hashlib.sha256(repr(facts).encode()).hexdigest()[:24]}.{ending}"

    @cached_property
    def window(self) -> Window:
        if self.fit == "contain":
            return WHOLE
        return self.crop.window(self.picture.size, (self.width_mm, self.height_mm))

    @property
    def sharpness_dpi(self) -> float:
        """How many of a photo's own pixels fall on an inch."""
        width, height = self._window_px
        return max(width / self.width_mm, height / self.height_mm) * 25.4

    @cached_property
    def is_costly(self) -> bool:
        """Whether it is made of pixels afresh, and not embedded as it is."""
        picture, is_cover = self.picture, self.fit == "cover"
        if self.is_thumbnail or picture.intricate or (is_cover and self.crop.zoom > 1):
            return True
        left, top, width, height = self.window
        if picture.kind != "raster":  # a drawing can only be cut about its middle
            return abs(2 * left + width - 1) + abs(2 * top + height - 1) > 0.001
        # What is cropped away must not travel on inside the PDF.
        if not picture.plain_jpeg or self.crop.rotate or width * height < 0.998:
            return True
        needed_px = self.width_mm * self.height_mm * (self.dpi * _NEAR_ENOUGH / 25.4) ** 2
        return picture.width_px * picture.height_px > needed_px

    def content(self) -> bytes:
        """An SVG, a JPEG or a PNG, safe to embed. Refuses a file that has changed since it was checked."""
        path = self.picture.path
        try:
            return cache.cached((self.name,), self._made) if self.is_costly else self._as_it_is()
        except OSError as failure:
            raise Refused(error("cannot-read", Place(str(path)), reason=failure.strerror)) from failure
        except BadPicture as bad:
            raise Refused(error(bad.code, Place(str(path)), name=path.name, **bad.facts)) from bad

    @property
    def _is_cut_out(self) -> bool:
        return self.ground == CLEAR and (self.picture.transparent or self.picture.kind != "raster")

    @property
    def _window_px(self) -> tuple[float, float]:
        width, height = self.crop.turned(*self.picture.size)
        return width * self.window.width, height * self.window.height

    def _as_it_is(self) -> bytes:
        if self.picture.kind == "raster":
            from berlin_kit.artwork import jpeg

            return jpeg.without_metadata(self.picture.content())
        return self._drawing(self.crop.rotate)

    def _drawing(self, rotate: int) -> bytes:
        from berlin_kit.artwork import svg

        picture = self.picture
        # Every flag's outline is the same rectangle.
        outline = self.low_ink and picture.kind == "emoji" and not _FLAG.match(picture.digest)
        return svg.cleaned(picture.content(), outline=outline, cover=self.fit == "cover", rotate=rotate)

    @property
    def scale(self) -> float:
        """Its pixels for each of the picture's own. A photo is never enlarged, and lines need more than it does."""
        scale = self.dpi / self.sharpness_dpi
        if self.picture.kind == "raster":
            return min(scale, 1)
        return scale if self.is_thumbnail else scale * _NEAR_ENOUGH

    def prepare_from(self, photo: "Image") -> None:
        """Fills the cache from the photo as it was decoded for this `scale`."""
        if self.is_costly:
            cache.cached((self.name,), partial(self._from_photo, photo))

    @property
    def _size_px(self) -> tuple[int, int]:
        width, height = self._window_px
        return max(1, round(width * self.scale)), max(1, round(height * self.scale))

    def _made(self) -> bytes:
        from berlin_kit.artwork import painting, raster

        if self.picture.kind == "raster":
            with raster.decoded(self.picture, self.scale) as photo:
                return self._from_photo(photo)
        whole = round(self.picture.size[0] * self.scale), round(self.picture.size[1] * self.scale)
        painted = painting.painted(self._drawing(0), whole)
        return self._encoded(raster.part(painted, self.window, self.crop.rotate, self._size_px), 95)

    def _from_photo(self, photo: "Image") -> bytes:
        from berlin_kit.artwork import raster

        slack = 1 if self.is_thumbnail else _NEAR_ENOUGH
        image = raster.upright_part(photo, self.window, self.crop.rotate, self._size_px, slack)
        # With pixels to spare, each may be a little less exact.
        return self._encoded(image, 85 if image.width > 1.2 * self._size_px[0] else 90)

    def _encoded(self, image: "Image", quality: int) -> bytes:
        from berlin_kit.artwork import raster

        if self._is_cut_out:
            return raster.as_png(image)
        ground = "white" if self.ground == CLEAR else self.ground
        return raster.as_jpeg(image, ground, 80 if self.is_thumbnail else quality)


def prepare_all(renditions: Iterable[Rendition], progress: Progress) -> None:
    """Fills the cache on every core, so that `content` returns at once."""
    costly = [each for each in dict.fromkeys(renditions) if each.is_costly and not cache.has((each.name,))]
    seconds = sum(0.02 + each.picture.width_px * each.picture.height_px / 200e6 for each in costly[1:])
    with closing(in_parallel(_prepare, costly, workers_for(seconds, _MOST_WORKERS))) as prepared:
        for done, _ in enumerate(prepared, 1):
            progress("pictures", done, len(costly))


def _prepare(rendition: Rendition) -> None:
    rendition.content()
