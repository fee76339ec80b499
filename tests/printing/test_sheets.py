"""The cut sheets, measured on the rendered PDF."""

from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageChops, ImageStat

from berlin_kit import Paper, PrintSetup, Refused, Rules, load_decks, print_kit
from berlin_kit.printing.layout.grid import fullest
from tests import ruler
from tests.command import kit, save

LIME = (60, 230, 20)
INSET = 2.2  # from a cut to a photo, when there is no bleed


def green_deck(count):
    """Tiles whose picture is plain green."""
    Image.new("RGB", (600, 600), LIME).save("green.png")
    return load_decks(
        save(
            "deck.yaml",
            "tiles:\n" + "".join(f"  - {{label: T{n:03}, image: green.png}}\n" for n in range(count)),
        )
    )


def printed(deck, part="tiles", out="out", rules=None, players=None, **options):
    return (
        print_kit(deck, out, rules=rules, players=players, setup=PrintSetup(only=(part,), **options))
        .files[0]
        .path
    )


def differ(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


@pytest.mark.parametrize(
    ("paper", "size", "grid"),
    [
        ("a4", 45, (4, 6)),
        ("letter", 45, (4, 5)),
        ("legal", 45, (4, 7)),
        ("a3", 45, (6, 8)),
        ("a4", 48, (4, 5)),
        ("a4", 46, (4, 6)),
        ("100x150", 27.3, (3, 4)),
    ],
)
def test_the_grid_is_the_fullest_that_fits(paper, size, grid):
    found = fullest(Paper.named(paper), size, size)
    assert (len(found.widths), len(found.heights)) == grid


@pytest.mark.parametrize(
    ("size", "bleed", "corner", "pitch"),
    [(45, 0, (15, 13.5), 45), (46, 0, (13, 10.5), 46), (45, 3, (28.5, 21), 51)],
)
def test_sizes_are_exact_and_the_marks_are_at_the_cuts(size, bleed, corner, pitch):
    page = ruler.picture(printed(green_deck(24), tile_size_mm=size, bleed_mm=bleed))
    left, top, right, _ = ruler.extent(ruler.mask(page, LIME))
    if not bleed:
        left, top, right = left - INSET, top - INSET, right + INSET
    assert (left, top, 210 - right) == pytest.approx((*corner, corner[0]), abs=0.2)
    columns = round((right - left) / pitch)
    cuts = sorted(
        {left + pitch * column + side for column in range(columns) for side in (bleed, bleed + size)}
    )
    marks, _ = ruler.stripes(ruler.ink(ruler.patch(page, left - 0.4, top - 1.8, right - left + 0.8, 0.3)))
    assert [left - 0.4 + mark for mark in marks] == pytest.approx(cuts, abs=0.25)
    assert ruler.clear_margin(page) >= 7


def test_the_ruler_is_as_long_as_it_says():
    pdf = printed(green_deck(1))
    ticks, _ = ruler.stripes(ruler.ink(ruler.patch(ruler.picture(pdf), 151.5, 7.6, 55, 0.3)))
    assert "50 mm" in ruler.words(pdf) and ticks[-1] - ticks[0] == pytest.approx(50, abs=0.2)
    assert pypdf.PdfReader(pdf).viewer_preferences.print_scaling == "/None"


@pytest.mark.parametrize(
    ("count", "backs", "pages"), [(24, "none", 1), (73, "none", 4), (96, "duplex", 8), (13, "fold", 2)]
)
def test_every_label_is_printed_in_order_and_no_page_is_added(count, backs, pages):
    pdf = printed(green_deck(count), backs=backs)
    assert ruler.page_sizes(pdf) == [(210, 297)] * pages
    assert [line for line in ruler.lines_as_they_lie(pdf) if line.startswith("T0")] == [
        f"T{n:03}" for n in range(count)
    ]


def test_backs_are_all_alike_and_lie_behind_the_fronts():
    page = ruler.picture(printed(green_deck(5), backs="duplex"), 1)
    backs = [
        ruler.patch(page, 15 + 45 * column, 13.5 + 45 * row, 45, 45)
        for column in range(4)
        for row in range(6)
    ]
    assert max(differ(back, backs[0]) for back in backs) < 1
    left, top, right, bottom = ruler.extent(ruler.ink(backs[0]))
    assert (left + right, top + bottom) == pytest.approx((45, 45), abs=0.4) and left > 4
    assert differ(page, ruler.picture(printed(load_decks("kids", language="de"), backs="duplex"), 1)) == 0


def test_on_landscape_paper_it_is_the_long_edge_that_turns_the_backs_upside_down():
    def backs(paper, flip):
        page = ruler.picture(printed(green_deck(1), backs="duplex", paper=Paper.named(paper), flip=flip), 1)
        return ruler.patch(page, *((15, 13.5) if paper == "a4" else (13.5, 15)), 45, 45)

    upright = backs("a4", "long")
    assert differ(backs("297x210", "short"), upright) < 2 < differ(backs("297x210", "long"), upright)


@pytest.mark.parametrize(("flip", "turn"), [("long", 0), ("short", 180)])
def test_the_offset_is_right_and_down_as_one_looks_at_upright_backs(flip, turn):
    plain = ruler.picture(printed(green_deck(1), backs="duplex"), 1)
    moved = ruler.picture(
        printed(green_deck(1), backs="duplex", flip=flip, back_offset_mm=(2, -1)), 1
    ).rotate(turn)
    assert differ(ruler.patch(plain, 15, 15, 90, 90), ruler.patch(moved, 17, 14, 90, 90)) < 2


def test_folded_backs_mirror_the_fronts():
    page = ruler.picture(printed(green_deck(12), backs="fold"))
    assert ruler.extent(ruler.mask(page, LIME))[::2] == pytest.approx((15 + INSET, 105 - INSET), abs=0.2)
    centres, _ = ruler.stripes(ruler.ink(ruler.patch(page, 108, 30, 90, 10)))
    assert [108 + centre for centre in centres] == pytest.approx([210 - 82.5, 210 - 37.5], abs=0.3)


def test_the_calibration_cross_lies_behind_the_scales_zero():
    pdf = printed(green_deck(1), calibrate=True)
    (cross,), _ = ruler.stripes(ruler.ink(ruler.patch(ruler.picture(pdf), 94, 170, 22, 0.5)))
    ticks, _ = ruler.stripes(ruler.ink(ruler.patch(ruler.picture(pdf, 1), 94, 170, 22, 0.5)))
    assert len(ticks) == 21 and (94 + cross, 94 + ticks[10]) == pytest.approx((105, 105), abs=0.15)


@pytest.mark.parametrize("backs", ["none", "fold"])
def test_a_size_that_cannot_fit_is_refused_with_the_largest_that_can(backs):
    with pytest.raises(Refused) as refusal:
        printed(green_deck(1), tile_size_mm=200, backs=backs)
    largest = float(refusal.value.problems[0].hint.facts["largest"])
    assert ruler.clear_margin(ruler.picture(printed(green_deck(1), tile_size_mm=largest, backs=backs))) >= 7
    with pytest.raises(Refused):
        printed(green_deck(1), tile_size_mm=largest + 0.2, backs=backs)


def test_no_label_comes_within_two_millimetres_of_a_cut():
    labels = ["W" * 30, "Rindfleischetikettierungsüberwachung", "Jägermeister gyp " * 5, "Ψυχή Жук"]
    deck = save(
        "deck.yaml",
        "tiles:\n" + "".join(f"  - {{label: {each}, emoji: cat}}\n  - {each}!\n" for each in labels),
    )
    pdf = printed(load_decks(deck), low_ink=True)
    page = ruler.picture(pdf)
    for index in range(8):
        x, y = 15 + 45 * (index % 4), 13.5 + 45 * (index // 4)
        text = ruler.mask(ruler.patch(page, x, y, 45, 45), (0x1D, 0x2B, 0x4A), 20)
        left, top, right, bottom = ruler.extent(text)
        assert min(left, top, 45 - right, 45 - bottom) >= 2, labels[index // 2]
    assert ruler.absent(pdf, labels) == []


def test_a_photo_fills_its_tile_the_right_way_up():
    photo = Image.new("RGB", (2, 2), "white")
    photo.putpixel((0, 0), LIME)
    photo.resize((600, 600), Image.Resampling.NEAREST).save("a #1 (100%).jpg", quality=95)
    page = ruler.picture(printed(load_decks(save("deck.yaml", 'tiles: [{image: "a #1 (100%).jpg"}]'))))
    left, top, right, _ = ruler.extent(ruler.mask(page, LIME))
    assert (left, top, right) == pytest.approx((15 + INSET, 13.5 + INSET, 37.5), abs=0.3)


def test_the_footer_credits_the_deck_and_the_art_that_is_used():
    deck = save("deck.yaml", "name: Zoo\nversion: 1.10\nauthor: <b>Ana\nlicense: CC0\ntiles: [{emoji: cat}]")
    assert ruler.absent(printed(load_decks(deck)), ["Zoo · version 1.10 · <b>Ana · CC0", "OpenMoji"]) == []
    assert "OpenMoji" not in ruler.words(printed(green_deck(1)))


def test_low_ink_uses_less_than_half():
    deck = load_decks("kids", tags=["food"])
    full, low = (
        255 - ImageStat.Stat(ruler.picture(printed(deck, low_ink=each))).mean[2] for each in (False, True)
    )
    assert low < full / 2


@pytest.mark.parametrize(
    ("slots", "size", "paper"),
    [(3, 45, "a4"), (7, 45, "letter"), (15, 45, "a4"), (6, 100, "a4"), (9, 30, "100x150")],
)
def test_the_board_has_each_slot_once_and_as_tall_as_a_tile(slots, size, paper):
    pdf = printed(
        load_decks("kids"), "board", rules=Rules(slots=slots), tile_size_mm=size, paper=Paper.named(paper)
    )
    heights = {}
    for page in ruler.pypdfium2.PdfDocument(pdf):
        text = page.get_textpage()
        for box in map(text.get_rect, range(text.count_rects())):
            if box[3] - box[1] > 15:  # only the slots' numbers are this large
                for number in text.get_text_bounded(*box).split():
                    heights[int(number)] = (box[1] + box[3]) / 2 / 72 * 25.4
    assert sorted(heights) == list(range(slots))
    steps = [(heights[slot + 1] - heights[slot]) / size for slot in range(slots - 2)]
    assert steps == pytest.approx([round(step) for step in steps], abs=0.02) and 1 in map(round, steps)


@pytest.mark.parametrize(("players", "stones"), [(2, 1), (4, 2), (None, 1), (8, 3), (3, 0)])
def test_each_player_has_a_marker_and_stones_in_every_other_colour(players, stones):
    from berlin_kit.engine import Players
    from berlin_kit.printing.job import PrintJob
    from berlin_kit.printing.layout.stones import stones_part

    seats = players or 8
    part = stones_part(PrintJob(load_decks("kids"), PrintSetup(), Rules(stones=stones), Players.of(players)))
    cards = [placed.card for sheet in part.sheets for placed in sheet.cards]
    pairs = [(card.facts["holder"], card.facts["colour"]) for card in cards if card.style == "stone"]
    assert len(cards) - len(pairs) == seats and len(pairs) == seats * (seats - 1) * stones
    assert all(holder != colour and pairs.count((holder, colour)) == stones for holder, colour in pairs)


def test_a_browser_prints_the_html_at_the_same_sizes(browser):
    green_deck(25)
    kit(
        "print", "deck.yaml", "--html", "--backs", "duplex", "--only", "tiles,score-pad,rules", "--out", "web"
    )
    with browser.new_page() as page:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        for name in "tiles", "score-pad", "rules":
            page.goto(Path(f"web/{name}.html").resolve().as_uri())
            page.pdf(path=f"{name}.pdf", prefer_css_page_size=True)
    assert [url for url in asked if not url.startswith("data:") and not url.endswith(".html")] == []
    assert [len(ruler.page_sizes(f"{name}.pdf")) for name in ("tiles", "score-pad", "rules")] == [4, 1, 1]
    assert ruler.extent(ruler.mask(ruler.picture("tiles.pdf"), LIME))[:3] == pytest.approx(
        (15 + INSET, 13.5 + INSET, 195 - INSET), abs=0.3
    )
