"""Photos and zips as people have them."""

import io
import random
import zipfile
from pathlib import Path

from PIL import Image

from tests.command import save

PLACE = "Villa Secreta"


def sight(seed, size=(320, 320)):
    """Each seed looks like no other."""
    return Image.frombytes("RGB", (5, 5), random.Random(seed).randbytes(75)).resize(
        size, Image.Resampling.BICUBIC
    )


def tagged(turn=1):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E], exif[0x8825] = turn, PLACE, {1: "N", 2: (48.0, 8.0, 15.0), 18: PLACE}
    return exif


def encoded(image, kind="JPEG", **how):
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def photo(name, seed=None, size=(320, 320), **how):
    return save(name, encoded(sight(Path(name).name if seed is None else seed, size), **how))


def zipped(name, members):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return Path(name)


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
