"""A deck's name and look are on every part, and a change of them is printed again."""

import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from berlin_kit import End, Game, PrintSetup, Rules, load_decks
from berlin_kit.artwork import Crop, inspect_pictures, suggested_colours
from berlin_kit.printing import (
    PageRenderer,
    PrintChoices,
    ResultsNote,
    choices_for_changes,
    load_job,
    look_samples,
    pending_changes,
    results_part,
)
from berlin_kit.printing.part_pages import pages_of
from berlin_kit.texts import Words
from tests import ruler
from tests.command import copy_sample, kit, save

GREEN, BLUE, PINK, AMBER = (20, 200, 90), (20, 70, 235), (235, 20, 200), (245, 190, 10)
TITLE, DEDICATION = "Joe & <i>70", "From all of us."


def deck(look="colour: '#14c85a', emblem: emblem.png, cover: cover.jpg", tiles=("Owl", "Violin"), more=""):
    for name, colour in ("emblem.png", BLUE), ("cover.jpg", PINK), ("back.jpg", AMBER), ("tile.jpg", "grey"):
        Image.new("RGB", (900, 800), colour).save(name)
    cards = "".join(f"  - {{label: {label}, image: tile.jpg, credit: Studio {label}}}\n" for label in tiles)
    about = f"name: {TITLE}\ndescription: {DEDICATION}\nauthor: The Millers\nversion: '1.2'\n"
    return save("deck.yaml", f"{about}look: {{{look}}}\ntiles:\n{cards}themes: [What floats]\n{more}")


def area(pdf, colour, page=0):
    return ruler.mask(ruler.picture(pdf, page), colour).histogram()[255] / ruler.PX_PER_MM**2


def pending():
    (choices,) = choices_for_changes(Path("box"), lambda last: last.with_setup(changed=True), [])
    return pending_changes(load_job(choices), Path("box"))


def test_every_part_has_the_name_the_colour_and_the_emblem():
    kit("print", deck(), "--with", "cover,carton", "--backs", "duplex", "--variant", "quick", "--out", "box")
    for part in "board", "rules", "score-pad", "cover", "carton", "themes":
        assert ruler.absent(pdf := f"box/{part}.pdf", [TITLE]) == []
        assert area(pdf, GREEN) > 1000 and area(pdf, BLUE) > 100
    assert "Quick" in ruler.words("box/rules.pdf") and "Quick" in ruler.words("box/score-pad.pdf")
    assert "tower" not in ruler.words("box/rules.pdf") + ruler.words("box/board.pdf")
    assert (
        ruler.absent(
            "box/cover.pdf", [DEDICATION, "The Millers", "1.2", "Studio Owl", "Source Sans", "2 tiles"]
        )
        == []
    )
    assert area("box/cover.pdf", PINK) > 210 * 297 / 10 and len(ruler.page_sizes("box/cover.pdf")) == 1


def test_the_backs_run_past_the_outer_cuts_and_low_ink_spares_them():
    kit("print", deck("back: back.jpg"), "--only", "tiles", "--backs", "duplex", "--out", "box")
    left, top, right, bottom = ruler.extent(ruler.mask(ruler.picture("box/tiles.pdf", 1), AMBER))
    assert (left, top, right, bottom) == pytest.approx((13.1, 11.6, 196.9, 285.4), abs=0.3)
    assert area("box/tiles.pdf", AMBER, 1) > 0.99 * (right - left) * (bottom - top)
    kit("print", "deck.yaml", "--only", "tiles", "--backs", "duplex", "--low-ink", "--out", "box")
    assert area("box/tiles.pdf", AMBER, 1) == 0


def test_a_cover_with_no_picture_a_long_name_and_a_hundred_credits_loses_nothing():
    name = "The very long and winding name of our class of the year 2026"
    tiles = "".join(f"  - {{label: Tile {n}, credit: Studio {n} of Somewhere}}\n" for n in range(100))
    kit("print", save("deck.yaml", f"name: {name}\ntiles:\n{tiles}"), "--only", "cover", "--out", "box")
    assert ruler.absent("box/cover.pdf", [name, *(f"Studio {n} of Somewhere" for n in range(100))]) == []
    assert len(ruler.page_sizes("box/cover.pdf")) == 2
    assert ruler.clear_margin(ruler.picture("box/cover.pdf")) > 9


@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("de", "letter"), ("es", "148x210")])
def test_a_cover_with_an_expansion_a_dedication_and_a_credit_is_one_page(language, paper):
    about = "name: Rain\nauthor: Ben\nlicense: CC BY 4.0\nversion: '2'\n"
    decks = deck(), save("rain.yaml", f"{about}extends: deck.yaml\ntiles: [{{label: Mud, emoji: owl}}]\n")
    options = "--backs", "duplex", "--lang", language, "--paper", paper, "--only", "cover"
    kit("print", *decks, *options, "--out", "box")
    assert len(ruler.page_sizes("box/cover.pdf")) == 1


def test_a_white_emblem_is_set_on_a_dark_disc():
    ImageDraw.Draw(logo := Image.new("RGBA", (400, 400))).rectangle((100, 100, 300, 300), "white")
    logo.save("logo.png")
    job = load_job(PrintChoices().with_cards(decks=(str(deck("colour: white, emblem: logo.png")),)))
    assert look_samples(job)["back"].emblem.disc == job.look.shades.night


@pytest.mark.parametrize(
    ("backs", "look", "tiles", "themes"),
    [
        ("duplex", "back: back.jpg", 2, 0),
        ("none", "back: back.jpg", 0, 0),
        ("duplex", "emblem: anchor", 2, 1),
        ("none", "emblem: anchor", 0, 1),  # a photo's tile has no emblem
        ("none", "colour: teal", 2, 1),
        ("duplex", "cover: cover.jpg", 0, 0),
    ],
)
def test_a_card_has_changed_where_the_new_look_shows_on_it(backs, look, tiles, themes):
    kit("print", deck(""), "--backs", backs, "--html", "--out", "box")
    deck(look)
    assert {part: len(cards) for part, cards in pending().cards.items()} == {"tiles": tiles, "themes": themes}


def test_a_look_changes_the_cards_of_an_earlier_release():
    copy_sample("2-print", "old")
    with Path("old/deck.yaml").open("a") as file:
        file.write("look: {colour: teal}\n")
    kit("print", "old/deck.yaml", "--changed", "--html", "--out", "old/out")
    assert Path("old/out/tiles-changed.html").exists() and Path("old/out/themes-changed.html").exists()


def test_what_is_pending_is_what_is_then_printed_and_asking_writes_nothing():
    kit("print", deck(), "--sets", "3", "--with", "cover", "--html", "--out", "box")
    deck(tiles=("Owl", "Cello", "Harp"))
    before = Path("box/.berlin-kit.json").read_bytes()
    found = pending()
    assert (found.sheets, found.take_out["tiles"], found.other_parts) == (1, ["Violin"], ["cover"])
    assert Path("box/.berlin-kit.json").read_bytes() == before
    assert "1 sheet" in kit("print", "--changed", "--out", "box").stdout and pending().sheets == 0


def test_an_expansion_with_a_look_of_its_own_keeps_the_backs_of_its_base():
    deck("back: back.jpg")
    more = save("more.yaml", "extends: deck.yaml\nlook: {colour: '#14c85a'}\ntiles: [Harp]\n")
    kit("print", more, "--backs", "duplex", "--with", "cover", "--out", "box")
    assert sorted(path.stem for path in Path("box").glob("*.pdf")) == ["cover", "tiles"]
    assert area("box/tiles.pdf", AMBER, 1) > 40000 and area("box/cover.pdf", GREEN) > 5000


def test_the_rules_stay_in_their_language_when_the_cards_have_another():
    kit("print", "kids", "--card-lang", "es", "--lang", "de", "--second-lang", "en", "--html", "--out", "box")
    tiles, rules = (Path(f"box/{part}.html").read_text("utf-8") for part in ("tiles", "rules"))
    assert ">Gato<" in tiles and ">Cat<" in tiles and "Stufe" in rules and "ranura" not in rules
    assert pending().sheets == 0


def test_the_exports_have_the_look_and_the_credits():
    kit("export", "png", deck(), "--out", "shop")
    back = Image.open("shop/back-of-tiles.png")
    assert back.getpixel((0, 0)) == GREEN and back.getpixel((265, 265)) == pytest.approx(BLUE, abs=3)
    assert "Studio Violin" in Path("shop/credits.txt").read_text("utf-8")


def test_print_and_play_is_one_zip_of_four_whole_boxes():
    kit("export", "pnp", deck(), "--out", "shop")
    with zipfile.ZipFile("shop/joe-i-70-1.2-print-and-play.zip") as archive:
        archive.extractall("unpacked")
    endings = {"a4": 210, "letter": 215.9, "a4-low-ink": 210, "letter-low-ink": 215.9}
    assert {path.name for path in Path("unpacked").iterdir()} == {
        f"joe-i-70-1.2-{each}.pdf" for each in endings
    }
    for ending, width in endings.items():
        pdf = f"unpacked/joe-i-70-1.2-{ending}.pdf"
        assert min(ruler.page_sizes(pdf)[0]) == width and area(pdf, PINK) > 6300
        assert ruler.absent(pdf, ["Violin", "What floats", "Glue inside"]) == []
        assert (area(pdf, GREEN) == 0) == ending.endswith("low-ink")


def test_print_and_play_is_refused_where_the_user_has_a_file_of_its_name(monkeypatch):
    monkeypatch.setattr("berlin_kit.export.pnp._PAPERS", ("a4",))
    own = save("shop/joe-i-70-1.2-print-and-play.zip", "mine")
    assert "not-our-file" in kit("export", "pnp", deck(), "--out", "shop", status=1).stderr
    assert list(Path("shop").iterdir()) == [own] and own.read_text("utf-8") == "mine"


def test_the_results_show_every_note_and_need_no_winner():
    notes = [ResultsNote(2, "Owl", "too <b>easy"), ResultsNote(1, "", "a slow start")]
    game = Game(["Ana", "Ben"], Rules()).apply(End())
    part = results_part(game, {}, "en", Words(), PrintSetup(), notes=notes, title=TITLE)
    html = PageRenderer(PrintSetup(), Words()).page(*pages_of(part, PrintSetup()))
    assert 0 < html.index("a slow start") < html.index("<b>Owl</b> · too &lt;b&gt;easy")
    assert "Joe &amp; &lt;i&gt;70" in html and "before any round" in html


def test_the_samples_are_drawn_from_the_printed_templates():
    job = load_job(PrintChoices().with_cards(decks=(str(deck()),)))
    renderer = PageRenderer(job.setup, job.words)
    html = {name: renderer.card(card) for name, card in look_samples(job).items()}
    assert all("#14c85a" in each for each in (*html.values(), renderer.stylesheet(job.look)))
    assert DEDICATION in html["lid"] and load_decks("deck.yaml").look == job.look


def test_a_vivid_colour_of_the_photo_is_suggested_before_a_larger_grey():
    photo = Image.new("RGB", (300, 300), (130, 130, 130))
    photo.paste((200, 30, 30), (0, 0, 300, 80))
    photo.save(path := Path("photo.png"))
    first, second = (
        bytes.fromhex(each[1:]) for each in suggested_colours(inspect_pictures([path])[path])[:2]
    )
    assert tuple(first) == pytest.approx((200, 30, 30), abs=8) and max(second) - min(second) < 10


def test_a_tiles_photo_in_the_look_is_turned_as_on_the_tile_and_the_lid_keeps_its_focus():
    Image.new("RGB", (900, 3000), PINK).save("joe.jpg")
    tile = "{label: Joe, image: joe.jpg, rotate: 90, zoom: 2, focus: right}"
    look = "look: {cover: joe.jpg, back: joe.jpg, emblem: joe.jpg}"

    def crops(*tiles):
        save("deck.yaml", f"{look}\ntiles: [{', '.join(tiles)}]\n")
        samples = look_samples(load_job(PrintChoices().with_cards(decks=("deck.yaml",))))
        lid, back = samples["lid"], samples["back"]
        return lid.facts["cards"][0].card.picture.crop, back.picture.crop, lid.emblem.picture.crop

    turned = Crop(rotate=90)
    assert crops(tile) == (Crop((1, 0.5), rotate=90), turned, turned)
    assert crops(tile, "{label: Ann, image: joe.jpg, focus: left}") == (turned, turned, turned)
    assert crops("Owl") == (Crop(), Crop(), Crop())
