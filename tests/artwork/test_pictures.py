"""Pictures as phones, scanners and drawing programs save them."""

import base64
import io
import os
import re
import struct
from pathlib import Path

import pillow_heif
import pytest
from PIL import Image, ImageCms

from berlin_kit import PrintSetup, load_decks
from berlin_kit.artwork import BadPicture, Rendition, cache, find_emoji, inspect_pictures, raster, svg
from berlin_kit.printing import tile_card
from tests.command import save

RED, GREEN, BLUE, GREY = (220, 30, 30), (30, 180, 60), (30, 60, 220), (120, 120, 120)
pillow_heif.register_heif_opener()


def corners_picture(size=(1200, 900)):
    small = Image.new("RGB", (2, 2))
    small.putdata([RED, GREEN, BLUE, GREY])
    return small.resize(size, Image.Resampling.NEAREST)


def inspected(name):
    return inspect_pictures([Path(name).resolve()])[Path(name).resolve()]


def prepared(name, fit="contain"):
    return Rendition(inspected(name), 40, 30, fit, "#ffffff").content()


def corners(jpeg):
    image = Image.open(io.BytesIO(jpeg)).convert("RGB")
    return [value for y in (5, -5) for x in (5, -5) for value in image.getpixel((x, y))]


def about(*colours, within=8):
    return pytest.approx([value for colour in colours for value in colour], abs=within)


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("a.jpg", "RGB"),
        ("a.jpg", "CMYK"),
        ("a.png", "P"),
        ("a.png", "RGBA"),
        ("a.gif", "P"),
        ("a.webp", "RGB"),
        ("a.tiff", "CMYK"),
        ("a.heic", "RGB"),
        ("a.bmp", "RGB"),
    ],
)
def test_each_kind_keeps_its_colours(name, mode):
    corners_picture().convert(mode, palette=Image.Palette.ADAPTIVE).save(name)
    assert corners(prepared(name)) == about(RED, GREEN, BLUE, GREY)


TURNS = [
    "FLIP_LEFT_RIGHT",
    "ROTATE_180",
    "FLIP_TOP_BOTTOM",
    "TRANSPOSE",
    "ROTATE_90",
    "TRANSVERSE",
    "ROTATE_270",
]


@pytest.mark.parametrize(("orientation", "turn"), list(enumerate(TURNS, 2)))
@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tiff"])
def test_a_photo_is_turned_upright(name, orientation, turn):
    exif = Image.Exif()
    exif[0x0112] = orientation
    corners_picture().transpose(Image.Transpose[turn]).save(name, exif=exif)
    assert (inspected(name).width_px, inspected(name).height_px) == (1200, 900)
    assert corners(prepared(name)) == about(RED, GREEN, BLUE, GREY)


def test_a_colour_profile_is_obeyed():
    # sRGB with its red and blue primaries exchanged: what is stored as red is meant as blue.
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    Image.new("RGB", (400, 300), RED).save("a.jpg", icc_profile=swapped)
    assert corners(prepared("a.jpg")) == about(*[RED[::-1]] * 4)


@pytest.mark.parametrize(("name", "mode"), [("a.png", "I;16"), ("a.tiff", "I;16"), ("a.tiff", "I;16B")])
def test_sixteen_bits_are_scaled_and_not_clipped(name, mode):
    Image.frombytes(mode, (400, 300), struct.pack("<H", 120 * 257) * 120_000).save(name)
    assert corners(prepared(name)) == about(*[GREY] * 4)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_transparent_shows_the_ground(mode):
    Image.new("RGBA", (400, 300), (0, 0, 0, 0)).convert(mode).save("a.png")
    assert (
        corners(prepared("a.png")) == about(*[(255, 255, 255)] * 4)
        and inspected("a.png").natural_fit == "contain"
    )


@pytest.mark.parametrize(("fit", "size"), [("cover", (666, 500)), ("contain", (472, 157))])
def test_a_large_photo_is_reduced_to_300_dpi_or_to_at_most_450_where_that_is_quicker(fit, size):
    corners_picture((3000, 1000)).save("a.jpg")
    assert Image.open(io.BytesIO(prepared("a.jpg", fit))).size == size


@pytest.mark.parametrize("progressive", [False, True])
def test_a_jpeg_near_its_size_keeps_its_pixels_and_loses_its_metadata(progressive):
    exif = Image.Exif()
    exif[0x010E] = "secret street"
    Image.effect_noise((500, 400), 50).save(
        "a.jpg", exif=exif, comment="secret", xmp=b"secret", progressive=progressive
    )
    save("a.jpg", Path("a.jpg").read_bytes() + b"a secret film follows")
    assert b"secret" not in prepared("a.jpg")
    assert Image.open(io.BytesIO(prepared("a.jpg"))).tobytes() == Image.open("a.jpg").tobytes()


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.gif", "a.webp", "a.tiff", "a.heic"])
def test_a_picture_cut_short_is_refused_even_once_weasyprint_is_loaded(name, monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)
    Image.effect_noise((300, 300), 50).convert("RGB").save(name)
    os.truncate(name, os.path.getsize(name) * 3 // 4)
    assert inspected(name).code == "picture-damaged"


@pytest.mark.parametrize("how", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_a_small_jpeg_is_taken_whole_and_refused_with_a_bad_table_or_no_end(how):
    Image.effect_noise((300, 200), 50).convert("RGB").save("a.jpg", **how)
    whole = Path("a.jpg").read_bytes()
    table = whole.index(b"\xff\xc4") + 5
    save("table.jpg", whole[:table] + b"\xff" * 16 + whole[table + 16 :])
    save("cut.jpg", whole[:-900])
    assert (inspected("a.jpg").width_px, inspected("a.jpg").plain_jpeg) == (300, True)
    assert inspected("table.jpg").code == inspected("cut.jpg").code == "picture-damaged"


@pytest.mark.parametrize(
    ("name", "size"), [("a.jpg", (600, 600)), ("a.jpg", (3000, 4000)), ("a.png", (900, 700))]
)
def test_a_photo_is_decoded_once_for_its_check_and_its_usual_tile(monkeypatch, name, size):
    Image.effect_noise((200, 200), 60).convert("RGB").resize(size).save(name)
    kit = load_decks(save("deck.yaml", f"look: {{colour: teal}}\ntiles: [{{label: A, image: {name}}}]"))
    rendition = tile_card(kit.tiles[0], "en", PrintSetup(low_ink=True), kit.look).picture
    with monkeypatch.context() as patched:
        patched.delattr(raster, "decoded")
        prepared_by_check = rendition.content()
    monkeypatch.setenv(cache.SETTING, "another-cache")
    assert rendition.content() == prepared_by_check


def test_the_cache_is_used_and_a_damaged_one_is_not(monkeypatch):
    corners_picture().save("a.png")
    first = prepared("a.png")
    with monkeypatch.context() as patched:
        patched.delattr(raster, "photo_part")
        assert prepared("a.png") == first
    cache.cached(("large",), lambda: b"a" * 99_999)
    for entry in cache.folder().rglob("*.val"):
        entry.write_bytes(entry.read_bytes()[:-9])
    assert cache.cached(("large",), lambda: b"again") == b"again"
    monkeypatch.setenv(cache.SETTING, "other")
    save("other/prepared/cache.db", "no database " * 99)
    assert prepared("a.png") == first


def test_a_picture_replaced_under_the_same_name_and_time_is_seen():
    Image.new("RGB", (400, 300), RED).save("a.bmp")
    before = os.stat("a.bmp")
    prepared("a.bmp")
    Image.new("RGB", (400, 300), BLUE).save("a.bmp")
    os.utime("a.bmp", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert corners(prepared("a.bmp")) == about(*[BLUE] * 4)


def test_the_cache_sheds_its_oldest_pictures(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2_000_000)
    for number in range(60):
        cache.cached((number,), lambda: b"a" * 100_000)
    assert (cache.has((0,)), cache.has((59,))) == (False, True)


def drawing(inside, size='viewBox="0 0 9 9"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {size}>{inside}</svg>'.encode()


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (drawing('<image xlink:href="../a.png"/>'), "picture-links-out"),
        (drawing('<rect style="fill: url(https://example.test/a)"/>'), "picture-links-out"),
        (drawing("<style>@import 'a.css';</style>"), "picture-links-out"),
        (drawing("<rect/>", size='width="100%"'), "picture-without-size"),
        (drawing("<rect>"), "picture-damaged"),
        (b"<html/>", "picture-unknown-kind"),
    ],
)
def test_a_drawing_that_could_not_be_printed_whole_is_refused(source, code):
    with pytest.raises(BadPicture, match=code):
        svg.cleaned(source)


def test_a_drawing_loses_its_scripts_and_metadata_and_gains_a_view_box():
    inside = '<script>secret()</script><metadata>secret</metadata><rect id="a" onload="secret()"/><use xlink:href="#a"/>'
    cleaned = svg.cleaned(drawing(inside, size='width="1in" height="48"'))
    assert b"secret" not in cleaned and b'viewBox="0 0 96 48"' in cleaned and b'href="#a"' in cleaned


def test_a_photo_inside_a_drawing_is_checked_too():
    Image.effect_noise((99, 99), 50).save(png := io.BytesIO(), "PNG")
    for name, content in ("whole.svg", png.getvalue()), ("cut.svg", png.getvalue()[:999]):
        save(name, drawing(f'<image href="data:image/png;base64,{base64.encodebytes(content).decode()}"/>'))
    assert (inspected("whole.svg").kind, inspected("cut.svg").code) == ("svg", "picture-damaged")


@pytest.mark.parametrize(
    "inside",
    [
        '<text x="2" y="6" style="font:bold 4px sans-serif">AN</text>',
        '<mask id="m"><circle cx="4.5" cy="4.5" r="2" fill="#fff"/></mask><g mask="url(#m)"><rect width="9" height="9"/></g>',
    ],
)
def test_text_and_masks_in_a_drawing_are_painted(inside):
    painted = Image.open(io.BytesIO(prepared(save("a.svg", drawing(inside))))).convert("L")
    left, top, right, bottom = painted.point(lambda value: 255 * (value < 100)).getbbox()
    assert 100 < right - left < painted.height * 0.8 and 100 < bottom - top < painted.height * 0.6


def test_a_css_variable_is_filled_in():
    assert b"fill:red" in svg.cleaned(drawing('<style>svg{--c:red}</style><rect style="fill:var(--c)"/>'))


def test_an_arc_of_radius_zero_becomes_a_line():
    assert b'd="M1 1l2 -.5a3 3 0 0 1 4 4z"' in svg.cleaned(
        drawing('<path d="M1 1a0,0,0,012-.5 3 3 0 0 1 4 4z"/>')
    )


def test_low_ink_keeps_a_built_in_pictures_lines_and_dark_areas_but_a_flags_colours():
    def colours(emoji):
        drawing = Rendition(find_emoji(emoji, "en"), 9, 9, "contain", "", low_ink=True).content()
        return {each.lower() for each in re.findall(r'"#(\w+)"', drawing.decode())}

    assert colours("🍋") <= {"000", "000000"}
    assert "d0d0d0" in colours("🦨") and colours("🦨") <= {"000", "000000", "fff", "d0d0d0", "a8a8a8"}
    assert "61b2e4" in colours("🇦🇷")


def test_no_picture_of_our_own_takes_a_name_from_openmojis():
    from berlin_kit.artwork.builtin import is_named_in
    from berlin_kit.resources import CONTENT

    own = [path.stem for path in (CONTENT / "pictures").glob("*.svg")]
    assert len(own) >= 12 and not [
        name for name in own for each in ("en", "es", "de") if is_named_in(name, each)
    ]
