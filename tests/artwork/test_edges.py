"""What is kept of a picture, what is dropped, and when it is made afresh."""

import io
import re
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin

from berlin_kit.artwork import BadPicture, Crop, Picture, Rendition, find_emoji, svg
from berlin_kit.artwork.look import Look
from berlin_kit.artwork.metadata import without_metadata
from berlin_kit.artwork.picture_colours import suggested_colours, visible_share
from berlin_kit.artwork.shades import read_colour, shades_of
from tests.artwork.test_pictures import drawing, inspected
from tests.command import save
from tests.decks.photos import PLACE, encoded, sight

PHOTO = Picture(Path("a.jpg"), "raster", "a", 600, 450, plain_jpeg=True)
DRAWING = Picture(Path("a.svg"), "svg", "b", 600, 600)


@pytest.mark.parametrize(
    "note",
    [
        *(
            f"<{tag}>secret</{tag}>"
            for tag in ("title", "desc", "foreignObject", "handler", "listener", "set", "animate")
        ),
        '<n:note xmlns:n="urn:editor">secret</n:note>',
        '<g xmlns:n="urn:editor" n:folder="secret"/>',
        '<a xlink:href="secret.html"/>',
        '<g><g OnClick="secret()"><script>secret()</script></g></g>',
    ],
)
def test_a_printed_drawing_has_no_notes_and_nothing_that_runs(note):
    cleaned = svg.cleaned(drawing(f'{note}<text xml:space="preserve">Ana</text>'))
    assert b"secret" not in cleaned and b'<text xml:space="preserve">Ana</text>' in cleaned


@pytest.mark.parametrize(
    ("size", "rotate", "box"),
    [
        ('viewBox="0 0 4 2"', 90, "1 -1 2 4"),
        ('viewBox="0 0 4 2"', 180, "0 0 4 2"),
        ('viewBox="0 0 0 2" width="3pt" height="2pc"', 0, "0 0 4 32"),
        ('viewBox="0 0 4" width="25.4mm" height="2.54cm"', 0, "0 0 96 96"),
    ],
)
def test_a_drawings_box(size, rotate, box):
    cleaned = svg.cleaned(drawing("<g/>", size), rotate=rotate).decode()
    assert re.findall(r'(viewBox|width|height)="(.*?)"', cleaned) == [("viewBox", box)]


def test_a_drawing_that_is_nested_without_end_is_refused():
    with pytest.raises(BadPicture, match="picture-damaged"):
        svg.cleaned(drawing("<g>" * 101 + "</g>" * 101))


@pytest.mark.parametrize(
    "inside",
    [
        "<svg/>",
        "<rect><g/></rect>",
        '<g style="filter:none"/>',
        '<g style="fill:teal"/>',
        '<g stroke-width="0"/>',
    ]
    + [f'<path d="M0 0{rest}"/>' for rest in ("L1", "L", "S1 1 2 2", "L1 1zL2 2", "L1 1z1")],
)
def test_what_is_not_known_to_print_rightly_is_painted(inside):
    assert inspected(save("a.svg", drawing(inside))).intricate
    assert not inspected(save("b.svg", drawing('<defs/><g data-a="b" aria-label="c"/>'))).intricate


def test_comments_go_from_every_kind_of_picture_and_a_cut_out_stays_one():
    (notes := PngImagePlugin.PngInfo()).add_text("Author", PLACE)
    few = sight(1, (16, 16)).convert("P")
    for kind, image, how, note in (
        ("PNG", few, {"transparency": 0, "dpi": (300, 300)}, {"pnginfo": notes}),
        ("GIF", few, {"transparency": 0, "loop": 0}, {"comment": PLACE}),
        ("JPEG", few.convert("CMYK"), {}, {"comment": PLACE, "xmp": PLACE.encode()}),
    ):
        assert without_metadata(encoded(image, kind, **how, **note) + PLACE.encode()) == encoded(
            image, kind, **how
        )
    for kind in "WEBP", "AVIF":
        assert PLACE.encode() not in without_metadata(encoded(sight(1, (16, 16)), kind, xmp=PLACE.encode()))
    wide = f'<svg sodipodi:docname="{PLACE}"><![CDATA[<!-- a -->]]></svg>'.encode("utf-16")
    assert without_metadata(wide).decode("utf-16") == "<svg><![CDATA[<!-- a -->]]></svg>"


@pytest.mark.parametrize(
    ("picture", "facts", "is_costly", "ending"),
    [
        (PHOTO, {}, False, "jpg"),
        (PHOTO, {"fit": "contain", "crop": Crop(zoom=2)}, False, "jpg"),
        (PHOTO, {"crop": Crop(rotate=180)}, True, "jpg"),
        (PHOTO, {"height_mm": 29}, True, "jpg"),
        (PHOTO, {"dpi": 250}, True, "jpg"),
        (PHOTO, {"is_thumbnail": True, "ground": "transparent"}, True, "jpg"),
        (replace(PHOTO, transparent=True, plain_jpeg=False), {"ground": "transparent"}, True, "png"),
        (DRAWING, {"crop": Crop((0.5, 0.5), rotate=90)}, False, "svg"),
        (DRAWING, {"crop": Crop((0.5, 0.5), 2)}, True, "jpg"),
        (DRAWING, {"crop": Crop((0.5, 0))}, True, "jpg"),
        (DRAWING, {"crop": Crop((0, 0.5)), "width_mm": 20, "ground": "transparent"}, True, "png"),
    ],
)
def test_what_is_made_afresh(picture, facts, is_costly, ending):
    rendition = replace(Rendition(picture, 40, 30, "cover", "#fff"), **facts)
    assert (rendition.is_costly, rendition.name[-3:]) == (is_costly, ending)


def test_whatever_changes_a_pictures_bytes_changes_its_name():
    usual = Rendition(DRAWING, 40, 30, "contain", "#fff")
    changes = {"width_mm": 41, "height_mm": 31, "fit": "cover", "ground": "#eee", "low_ink": True, "dpi": 96}
    changes |= {"crop": Crop(rotate=90), "picture": replace(DRAWING, digest="c")}
    assert len({usual.name, *(replace(usual, **{name: value}).name for name, value in changes.items())}) == 9


def test_a_small_photo_is_never_enlarged():
    sight(1, (60, 40)).save("a.png")
    assert Image.open(io.BytesIO(Rendition(inspected("a.png"), 60, 40, "cover", "#fff").content())).size == (
        60,
        40,
    )


@pytest.mark.parametrize(
    ("picture", "fit"),
    [
        (PHOTO, "cover"),
        (replace(PHOTO, width_px=721), "contain"),
        (replace(PHOTO, transparent=True), "contain"),
    ],
)
def test_only_a_photo_that_is_nearly_square_is_a_round_emblem(picture, fit):
    assert Look(emblem=picture).emblem_at(9).fit == fit


def test_colours_come_from_what_is_opaque_the_vivid_first_and_none_twice():
    image = Image.new("RGBA", (64, 64), (0, 255, 0, 0))
    for colour, box in {
        "#808080": (0, 0, 30, 64),
        "#ff0000": (30, 0, 40, 64),
        "#e00000": (40, 0, 44, 64),
        "#0000ff": (60, 0, 64, 4),
    }.items():
        image.paste(colour, box)
    image.save("a.png")
    assert suggested_colours(inspected("a.png")) == ["#ff0000", "#808080"]
    assert (
        visible_share(inspected("a.png"), "#ffffff") == 1 > 0.1 > visible_share(inspected("a.png"), "#707070")
    )


def test_colours_as_they_are_typed():
    typed = (" Dark Red", "FF0000", "#f00", "#f008", "red wine")
    assert list(map(read_colour, typed)) == ["#8b0000", "#ff0000", "#ff0000", None, None]


@pytest.mark.parametrize(
    ("colour", "band"), [("#5a1030", "colour"), ("#0072b2", "signal"), ("#f0e442", "sky")]
)
def test_a_colour_that_a_player_has_is_no_band(colour, band):
    assert shades_of(colour).band == getattr(shades_of(colour), band)


def test_a_built_in_pictures_name_is_no_path():
    assert find_emoji("../pictures/x", "en") is None and find_emoji("Red_Apple", "de") == find_emoji(
        "🍎", "en"
    )
