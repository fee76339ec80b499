"""A picture's copy tells nothing of its making, and looks exactly as it did."""

import base64
import io

import pillow_heif
import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from berlin_kit.artwork.metadata import without_metadata
from tests.decks.photos import PLACE, encoded, sight, tagged

pillow_heif.register_heif_opener()
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
XMP = f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><city>{PLACE}</city></x:xmpmeta>'.encode()
(TEXTS := PngImagePlugin.PngInfo()).add_text("Location", PLACE)


def seen(content):
    with Image.open(io.BytesIO(content)) as image:
        upright = ImageOps.exif_transpose(image)
        return upright.size, upright.convert("RGB").tobytes(), image.info.get("icc_profile")


@pytest.mark.parametrize("turn", [1, 6])
@pytest.mark.parametrize(
    ("kind", "how"),
    [
        ("JPEG", {"comment": PLACE, "xmp": XMP}),
        ("JPEG", {"progressive": True}),
        ("MPO", {"save_all": True, "append_images": [sight(2)]}),
        ("PNG", {"pnginfo": TEXTS}),
        ("WEBP", {"xmp": XMP}),
        ("TIFF", {}),
        ("TIFF", {"big_tiff": True}),
        ("HEIF", {"xmp": XMP}),
        ("AVIF", {"xmp": XMP}),
        ("GIF", {"comment": PLACE}),
    ],
)
def test_the_place_goes_and_the_pixels_the_turn_and_the_colours_stay(kind, how, turn):
    original = encoded(sight(1, (96, 64)), kind, exif=tagged(turn).tobytes(), icc_profile=PROFILE, **how)
    copy = without_metadata(original)
    assert PLACE.encode() in original and PLACE.encode() not in copy
    assert not Image.open(io.BytesIO(copy)).getexif().get_ifd(0x8825)
    assert seen(copy) == seen(original) and without_metadata(copy) == copy


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "HEIF", "AVIF", "GIF", "BMP"])
def test_a_picture_that_tells_nothing_is_unchanged(kind):
    assert without_metadata(bare := encoded(sight(1, (64, 64)), kind)) == bare


def test_a_film_after_a_phones_photo_goes():
    assert without_metadata((bare := encoded(sight(1))) + b"\0\0\0\x18ftypmp42" + PLACE.encode()) == bare


def test_a_drawing_loses_its_notes_its_paths_and_those_of_a_photo_in_it():
    def drawing(notes, attribute, **how):
        inner = base64.b64encode(encoded(sight(1, (8, 8)), **how)).decode()
        style = "<style><!-- a {fill: red} --></style>"
        return f'<svg{attribute}>{notes}{style}<image href="data:image/jpeg;base64,{inner}"/></svg>'.encode()

    notes, path = (
        f"<!-- {PLACE} --><metadata id='m'>\n<a/>{PLACE}</metadata>",
        ' inkscape:export-filename="C:\\Ana"',
    )
    assert without_metadata(drawing(notes, path, exif=tagged())) == drawing("", "")
