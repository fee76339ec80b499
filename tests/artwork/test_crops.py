"""Which part of a photo is printed, and photos that were once refused or accepted wrongly."""

import io
from pathlib import Path

import pillow_heif
import pytest
from PIL import Image, ImageOps

from berlin_kit.artwork import BadPicture, Crop, Rendition, inspect_pictures
from berlin_kit.artwork.metadata import without_metadata
from tests import ruler
from tests.command import ROOT, kit, save
from tests.decks.reading import deck_of, found_in

RED, GREEN, BLUE, AMBER = (230, 20, 20), (20, 200, 90), (20, 70, 235), (245, 190, 10)


def inspected(name):
    return inspect_pictures([Path(name)])[Path(name)]


def quarters(size=(1600, 1200)):
    picture = Image.new("RGB", (2, 2))
    picture.putdata([RED, GREEN, BLUE, AMBER])
    return picture.resize(size, Image.Resampling.NEAREST)


def shown(name, fit="cover", **crop):
    content = Rendition(inspected(name), 40, 30, fit, "#ffffff", crop=Crop(**crop)).content()
    image = Image.open(io.BytesIO(content))
    return [
        image.getpixel((x * (image.width - 9) + 4, y * (image.height - 9) + 4))
        for y in (0, 1)
        for x in (0, 1)
    ]


def near(*colours):
    return [pytest.approx(colour, abs=12) for colour in colours]


@pytest.mark.parametrize(
    ("picture", "crop", "window"),
    [
        ((300, 600), Crop(), (0, 0.075, 1, 0.5)),
        ((600, 300), Crop(), (0.25, 0, 0.5, 1)),
        ((300, 600), Crop((0.5, 1)), (0, 0.5, 1, 0.5)),
        ((300, 300), Crop((0.9, 0.4), 4), (0.75, 0.275, 0.25, 0.25)),
        ((600, 300), Crop(rotate=90), (0, 0.075, 1, 0.5)),
    ],
)
def test_the_window(picture, crop, window):
    assert crop.window(picture, (10, 10)) == pytest.approx(window)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_a_photo_is_turned_after_its_own_turn_and_before_its_focus(orientation, rotate):
    (exif := Image.Exif())[0x0112] = orientation
    quarters().save("a.jpg", exif=exif, quality=95)
    turned = ImageOps.exif_transpose(Image.open("a.jpg")).rotate(-rotate, expand=True)
    assert shown("a.jpg", rotate=rotate, zoom=3, focus=(0.8, 0.2)) == near(
        *[turned.getpixel((turned.width - 9, 9))] * 4
    )
    assert shown("a.jpg", "contain", rotate=rotate)[0] == pytest.approx(turned.getpixel((9, 9)), abs=12)
    window = Rendition(inspected("a.jpg"), 40, 30, "cover", "", crop=Crop(rotate=rotate)).window
    assert window.width * turned.width / (window.height * turned.height) == pytest.approx(40 / 30)
    bare = Image.open(io.BytesIO(without_metadata(Path("a.jpg").read_bytes())))
    assert bare.getexif().get(0x0112, 1) == orientation


@pytest.mark.slow
def test_a_drawing_is_turned_and_cropped_too():
    squares = "".join(
        f'<rect x="{n % 2}" y="{n // 2}" width="1" height="1" fill="rgb{colour}"/>'
        for n, colour in enumerate((RED, GREEN, BLUE, AMBER))
    )
    save("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">{squares}</svg>')
    assert shown("a.svg", rotate=90, zoom=4, focus=(1, 0)) == near(*[RED] * 4)
    kit("print", save("deck.yaml", "tiles: [{image: a.svg, rotate: 90}]"), "--only", "tiles", "--out", "out")
    red, blue = (
        ruler.extent(ruler.mask(ruler.picture("out/tiles.pdf").crop((140, 120, 470, 420)), each, 5))
        for each in (RED, BLUE)
    )
    assert red[0] > blue[0] + 10 and red[1] == pytest.approx(blue[1], abs=1)


@pytest.mark.parametrize("options", [[], ["--templates", ROOT / "templates"]])
def test_a_small_upright_photo_keeps_its_head_with_our_templates_and_with_copied_ones(options):
    photo = Image.new("RGB", (360, 720), "grey")
    photo.paste(GREEN, (100, 80, 260, 160))
    photo.save("a.jpg", quality=95)
    kit(
        "print",
        save("deck.yaml", "tiles: [{label: Gran, image: a.jpg}]"),
        "--only",
        "tiles",
        "--out",
        "out",
        *options,
    )
    _, top, _, bottom = ruler.extent(ruler.mask(ruler.picture("out/tiles.pdf"), GREEN))
    assert (top, bottom) == pytest.approx((17.2, 26.3), abs=0.4)


def test_a_new_crop_counts_as_a_change():
    quarters().save("a.jpg")
    for more in "", ", zoom: 2":
        kit(
            "print",
            save("deck.yaml", f"tiles: [{{image: a.jpg{more}}}]"),
            "--only",
            "tiles",
            "--html",
            "--out",
            "out",
            *["--changed"] * bool(more),
        )
    assert Path("out/tiles-changed.html").exists()


def test_the_keys_and_their_mistakes():
    quarters().save("a.jpg")
    Image.new("RGBA", (600, 600)).save("b.png")
    deck = deck_of(
        "fit: contain\ntiles: [{image: a.jpg}, {label: B, image: a.jpg, fit: cover, focus: Arriba, zoom: '1,5', rotate: 90}]"
    )
    assert [(tile.fit, tile.crop) for tile in deck.tiles] == [
        ("contain", Crop()),
        ("cover", Crop((0.5, 0), 1.5, 90)),
    ]
    assert deck_of("fit: cover\ntiles: [{image: b.png}]").tiles[0].fit == "contain"
    for typed, code in [
        ("focus: [0.5]", "bad-focus"),
        ("focus: [2, 0]", "bad-focus"),
        ("focus: head", "bad-focus"),
        ("zoom: 9", "bad-zoom"),
        ("rotate: 45", "unknown-value"),
    ]:
        assert [each[0] for each in found_in(f"tiles: [{{image: a.jpg, {typed}}}]")[0]] == [code]
    assert [each[0] for each in found_in("tiles: [{image: a.jpg, zoom: 8}]")[0]] == ["low-resolution"]


@pytest.mark.parametrize("how", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_a_jpeg_is_whole_by_its_data_and_not_by_its_end_mark(how):
    picture = Image.effect_noise((320, 320), 50).convert("RGB")
    picture.paste(
        (128, 128, 128), (288, 288, 320, 320)
    )  # the colour with which a decoder fills what is missing
    picture.save(file := io.BytesIO(), "JPEG", **how)
    whole = file.getvalue()
    assert [
        inspected(save(name, content)).width_px for name, content in (("a.jpg", whole), ("b.jpg", whole[:-2]))
    ] == [320] * 2
    assert isinstance(inspected(save("half.jpg", whole[: len(whole) // 2] + b"\xff\xd9")), BadPicture)


def test_a_heic_that_only_names_display_p3_is_converted():
    pillow_heif.from_pillow(Image.new("RGB", (64, 48), (200, 100, 50))).save(
        "a.heic", quality=-1, chroma=444, color_primaries=12
    )
    assert shown("a.heic")[0] == pytest.approx((215, 93, 31), abs=4)


def test_the_resolution_is_judged_only_at_the_size_that_is_printed():
    quarters((200, 200)).save("a.jpg")
    said = [
        kit(
            "print",
            save("deck.yaml", "tiles: [{image: a.jpg}]"),
            "--html",
            "--only",
            "tiles",
            "--tile-size",
            size,
        ).stderr
        for size in (25, 90)
    ]
    assert "dpi" not in said[0] and said[1].count("low-resolution") == 1 and "90 mm" in said[1]
