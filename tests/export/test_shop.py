import csv
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from berlin_kit.decks import load_decks
from berlin_kit.export import export_png
from berlin_kit.files.names import distinct_stems
from berlin_kit.printing import PrintJob, PrintSetup
from tests.command import ROOT, kit, save
from tests.export.decks import colour, is_near, photo_tiles, save_deck
from tests.ruler import mask

CREAM, SKY, NIGHT = (0xFD, 0xF7, 0xE8), (0xE4, 0xF0, 0xF6), (0x1D, 0x2B, 0x4A)
SHOP_SIZES = {
    "--tile-size 50.8": (675, 675),
    "--tile-size 63.5": (825, 825),
    "--theme-size 44.45x63.5": (600, 825),
    "--theme-size 63.5x88.9": (825, 1125),
}


def export(*options, status=0):
    return kit("export", "png", "deck.yaml", "--out", "out", *options, status=status)


def manifest():
    with open("out/manifest.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def picture(name):
    with Image.open(Path("out", name)) as image:
        return image.copy()


def test_the_docs_give_the_options_for_the_shops_sizes():
    page = (ROOT / "docs/export.md").read_text("utf-8").replace(",", "")
    rows = re.findall(r"`(--\S+ \S+)` \| (\d+) × (\d+) \|", page)
    assert {option: (int(width), int(height)) for option, width, height in rows} == SHOP_SIZES


@pytest.mark.parametrize("tile, theme", [list(SHOP_SIZES)[0::2], list(SHOP_SIZES)[1::2]])
def test_the_shops_sizes_are_exact_and_text_keeps_to_the_safe_zone(tile, theme):
    wordy = "Wonderfully overwhelming juggling equipment, quietly jumping"
    save_deck([*photo_tiles(1), {"label": wordy}, {"label": f"{wordy}!", "image": "0.jpg"}], [wordy * 3])
    export(*tile.split(), *theme.split(), "--bleed", "3.175")
    assert [row["kind"] for row in manifest()] == ["tile", "tile", "tile", "back", "theme", "back"]
    for row in manifest():
        image = picture(row["file"])
        assert image.size == SHOP_SIZES[tile if "tile" in row["file"] else theme]
        assert image.size == (int(row["width_px"]), int(row["height_px"]))
        assert image.mode == "RGB" and image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        left, top, right, bottom = mask(image, NIGHT, 12).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 75, row["file"]


@pytest.mark.parametrize(
    "options", ["--tile-size 50.8 --bleed 3.175", "--bleed 2", "--tile-size 33.3 --dpi 97 --bleed 1"]
)
def test_art_reaches_the_last_pixel_of_every_edge(options):
    save_deck([*photo_tiles(1), "Car"])
    export(*options.split())
    photo, drawing, theme = map(
        picture, ["tiles/tile-tile-0.png", "tiles/tile-car.png", manifest()[3]["file"]]
    )
    side = photo.width
    for x, y in (0, 0), (side // 2, 0), (side - 1, 0), (0, side // 2), (side - 1, side // 2):
        assert is_near(photo.getpixel((x, y)), colour(0))
    for edge in (0, 0, side, 1), (0, 0, 1, side), (side - 1, 0, side, side), (0, side - 1, side, side):
        assert drawing.crop(edge).getcolors() == [(side, CREAM)]
    assert theme.crop((0, 0, 1, theme.height)).getcolors() == [(theme.height, SKY)]


def test_each_file_shows_the_tile_that_the_manifest_names(monkeypatch, cores):
    cores(2)
    monkeypatch.setattr("berlin_kit.printing.pdf.rasters._RUN_CARDS", 2)  # so that it takes several passes
    steps = []
    job = PrintJob(load_decks(save_deck(photo_tiles(19))), PrintSetup(dpi=72))
    export_png(job, Path("out"), lambda *at: steps.append(at))
    rows = [row for row in manifest() if row["kind"] == "tile"]
    assert [row["text"] for row in rows] == [f"Tile {number}" for number in range(19)]
    assert all(is_near(picture(row["file"]).getpixel((60, 40)), colour(n)) for n, row in enumerate(rows))
    assert {row["back"] for row in rows} == {"back-of-tiles.png"}
    assert {Path("out", row["file"]) for row in manifest()} == set(Path("out").rglob("*.png"))
    assert [step[1:] for step in steps if step[0] == "cards"] == [(done, 22) for done in range(1, 23)]


def test_names_are_safe_everywhere_and_never_collide():
    ids = [
        "papa",
        "Papá",
        "papa-2",
        "PAPA",
        "a/b",
        "a?b",
        "con",
        "../up",
        "猫",
        "犬",
        "2",
        "x" * 300,
        "x" * 301,
    ]
    stems = list(distinct_stems("tile", ids))
    assert len(set(stems)) == len(ids) and stems[:2] == ["tile-papa", "tile-papa-2"]
    assert all(re.fullmatch(r"tile(-[a-z0-9]+)*", stem) and len(stem) < 64 for stem in stems)


def test_a_formula_stays_text_in_the_manifest():
    save_deck(["=1+1", 'Año, "nuevo"', {"id": "-minus", "label": "@home", "emoji": "🚗"}], ["+49 or -7"])
    export("--dpi", "72")
    assert [row["text"] for row in manifest()] == ["'=1+1", 'Año, "nuevo"', "'@home", "", "'+49 or -7", ""]
    assert manifest()[2]["id"] == "'-minus"


@pytest.mark.parametrize("drawn", [True, False])
def test_the_credits_name_the_author_and_the_art_that_is_used(drawn):
    save_deck(["Car"] if drawn else photo_tiles(1), author="Ana", license="CC0")
    export("--dpi", "72")
    credits = Path("out/credits.txt").read_text("utf-8")
    assert "Ana · CC0" in credits and ("OpenMoji" in credits) == drawn


def test_a_designers_styles_reach_the_files():
    save_deck(["Car"])
    export("--dpi", "72")
    ours = picture("tiles/tile-car.png")
    export("--dpi", "72", "--templates", save("mine/custom.css", ".tile { background: #00ff00 }").parent)
    theirs = picture("tiles/tile-car.png")
    assert theirs.getpixel((0, 0)) == (0, 255, 0) and ImageChops.difference(ours, theirs).getbbox()


def test_what_is_too_coarse_at_this_size_gets_a_warning():
    save_deck(photo_tiles(1))
    assert "low-resolution" not in export("--dpi", "72").stderr
    assert "low-resolution" in export("--dpi", "72", "--tile-size", "100").stderr


@pytest.mark.parametrize(
    "options, code",
    [
        ("--dpi 0", "dpi-out-of-range"),
        ("--dpi 5000", "dpi-out-of-range"),
        ("--tile-size 1000", "too-many-pixels"),
        ("--theme-size 200x100 --dpi 1200", "too-many-pixels"),
        ("--bleed nan", "size-out-of-range"),
        ("--theme-size poker", "bad-option"),
        ("--templates typo", "template-mistake"),
        ("--templates broken", "card-overflows"),
    ],
)
def test_what_cannot_be_drawn_is_refused_and_nothing_is_written(options, code):
    save_deck(["Car"])
    save("typo/custom.css", ".tile { colour: red }")
    save("broken/custom.css", "body::after { content: 'x'; display: block; break-before: page }")
    assert f"error[{code}]" in export(*options.split(), status=1).stderr
    assert not Path("out").exists()
