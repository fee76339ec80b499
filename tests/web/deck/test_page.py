"""The page, in Chromium, served by the installed command."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests import ruler
from tests.command import kit, save
from tests.web.looks import check

expect = pytest.importorskip("playwright.sync_api").expect

DECK = """\
language: en
tiles:
  - {label: {en: Car, es: Auto}, emoji: car, tags: [vehicles]}
  - {label: {en: Lipstick, es: Lápiz labial}, emoji: lipstick}
  - {label: {en: Bicycle, es: Bicicleta}, emoji: bicycle, tags: [vehicles]}
themes:
  - text: {en: "What is heavier?", es: "¿Qué pesa más?"}
"""


def labels(page, within="#tiles"):
    return page.locator(f"{within} li:visible .text")


def numbered(count):
    return "tiles:\n" + "".join(f"  - label: Tile {n}\n" for n in range(count)) + "themes: [Old theme]\n"


def save_by_renaming(name, content):
    os.replace(save(f".{name}.swp", content), name)


def test_a_deck_is_built_from_nothing_broken_mended_and_downloaded(preview, visit):
    save("deck.yaml", "")
    page = visit(preview("deck.yaml", "--paper", "letter"))
    expect(page.locator("#report")).to_contain_text("error[")

    save("deck.yaml", DECK)
    expect(labels(page)).to_have_text(["Car", "Lipstick", "Bicycle"])
    expect(page.locator("#report")).to_be_hidden()

    save_by_renaming("deck.yaml", DECK.replace("label: {en: Lip", "lable: {en: Lip"))
    problem = page.locator("#report .problem.error")
    expect(problem).to_be_visible()
    expect(problem).to_contain_text("deck.yaml:4:6")
    expect(problem).to_contain_text('Did you mean "label"?')
    expect(problem.locator("mark")).to_have_text("lable")
    expect(labels(page)).to_have_text(["Car", "Lipstick", "Bicycle"])
    expect(page.get_by_role("button", name="Tiles PDF")).to_be_disabled()

    save_by_renaming("deck.yaml", DECK.replace("Car", "Taxi").replace(", emoji: lipstick", ""))
    expect(labels(page)).to_have_text(["Taxi", "Lipstick", "Bicycle"])
    expect(problem).to_have_count(0)
    expect(page.locator(".warned .text")).to_have_text(["Lipstick"])

    with page.expect_download() as download:
        page.get_by_role("button", name="Tiles PDF").click()
    assert download.value.suggested_filename == "tiles.pdf"
    assert ruler.page_sizes(download.value.path()) == [(215.9, 279.4)]
    assert ruler.absent(download.value.path(), ["Taxi", "Lipstick", "Bicycle"]) == []
    assert os.listdir() == ["deck.yaml"]


def test_each_tile_looks_as_it_does_in_the_pdf(preview, visit):
    Image.radial_gradient("L").resize((900, 600)).convert("RGB").save("photo.jpg")
    save("mine/custom.css", ":root { --ink: #7a1f5c } body { color: var(--ink) } .tile { background: #cfe }")
    tiles = (
        "{label: Car, emoji: car}, {label: A rather long label, emoji: cat}, {label: Fog, image: photo.jpg}"
    )
    save("deck.yaml", f"tiles: [{tiles}]")
    kit("print", "deck.yaml", "--only", "tiles", "--templates", "mine", "--out", "out")
    sheet = ruler.picture("out/tiles.pdf")
    left, top, _, _ = ruler.extent(ruler.mask(sheet, (0xCC, 0xFF, 0xEE), 2).filter(ImageFilter.MinFilter(3)))
    printed = [ruler.patch(sheet, left - 0.1 + 45 * column, top - 0.1, 45, 45) for column in range(3)]

    page = visit(preview("deck.yaml", "--templates", "mine"))
    expect(labels(page)).to_have_count(3)
    page.locator("#tiles img").evaluate_all("images => Promise.all(images.map(image => image.decode()))")
    page.evaluate("document.fonts.ready")
    shown = [Image.open(io.BytesIO(frame.screenshot())) for frame in page.locator("#tiles .frame").all()]

    def alike(first, second):
        small = (each.convert("RGB").resize((15, 15), Image.Resampling.BOX) for each in (first, second))
        inside = ImageChops.difference(*small).crop((1, 1, 14, 14))  # without the crosses for cutting
        return max(high for _, high in inside.getextrema()) < 50

    assert [[alike(a, b) for a in printed] for b in shown] == [[a == b for a in range(3)] for b in range(3)]


def test_a_save_keeps_the_same_tiles_in_sight(preview, visit):
    save("deck.yaml", numbered(90))
    page = visit(preview("deck.yaml"))
    watched = page.locator('[data-id="tile-45"]')
    assert watched.locator("img").get_attribute("src") is None  # a far picture is not loaded yet
    watched.evaluate("tile => tile.scrollIntoView({block: 'center'})")
    expect(watched.locator("img[src]")).to_be_visible()
    before = watched.bounding_box()
    assert page.evaluate("scrollY") > 1000

    save("deck.yaml", numbered(90).replace("Tile 46", "Changed"))
    expect(page.locator('[data-id="changed"]')).to_be_in_viewport()
    assert watched.bounding_box() == before

    save("deck.yaml", "tiles: [")
    expect(page.locator("#report .error")).to_be_in_viewport()
    save("deck.yaml", numbered(90))
    expect(page.locator('[data-id="tile-46"]')).to_be_in_viewport()
    assert abs(watched.bounding_box()["y"] - before["y"]) < 2
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_search_language_ink_backs_and_finder_work_from_the_keyboard(preview, visit):
    save("deck.yaml", DECK)
    page = visit(preview("deck.yaml"))
    press, picture = page.keyboard.press, page.locator("#tiles .picture").first

    for typed, found in ("VEHIC", ["Car", "Bicycle"]), ("lapiz", ["Lipstick"]), ("zebra", []):
        press("/")
        page.keyboard.type(typed)
        expect(labels(page)).to_have_text(found)
        assert page.get_by_text("No tile or theme matches").is_visible() == (not found)
        press("Escape")

    press("l")
    expect(labels(page)).to_have_text(["Auto", "Lápiz labial", "Bicicleta"])
    expect(page.locator("#deal")).to_have_text("Repartir una ronda")

    coloured = picture.get_attribute("src")
    press("i")
    expect(picture).not_to_have_attribute("src", coloured)
    expect(page.locator("#tiles .card").first).to_have_css("background-color", "rgb(255, 255, 255)")

    press("b")
    expect(page.locator(".card.back.of-tiles")).to_have_count(3)
    expect(page.locator(".card.back.of-themes")).to_have_count(1)

    page.reload()
    expect(labels(page).first).to_have_text("Auto")
    expect(page.locator("#low-ink")).to_have_attribute("aria-pressed", "true")

    press("f")
    page.keyboard.type("cohete")
    press("ArrowDown")
    expect(page.get_by_role("button", name="cohete", exact=True)).to_be_focused()
    press("Enter")
    expect(page.locator("#finder-note")).to_have_text("Copiado: emoji: cohete")
    assert page.evaluate("navigator.clipboard.readText()") == "emoji: cohete"


def test_a_dealt_round_follows_the_variant_and_stays_while_its_theme_is_reworded(preview, visit):
    save("deck.yaml", numbered(40))
    save("variant.yaml", "rules: {slots: 5}")
    page = visit(preview("deck.yaml", "--variant", "variant.yaml"))
    tiles = labels(page, "#round-tiles")
    page.keyboard.press("d")
    expect(tiles).to_have_count(5)
    dealt = tiles.all_text_contents()
    assert len(set(dealt)) == 5

    others = "".join(f", Theme {n}" for n in range(30))
    save("deck.yaml", numbered(40).replace("Old theme", f"New theme{others}"))
    expect(labels(page, "#round-theme")).to_have_text(["New theme"])
    assert tiles.all_text_contents() == dealt

    page.keyboard.press("Enter")
    expect(labels(page, "#round-theme")).not_to_have_text(["New theme"])
    assert tiles.all_text_contents() != dealt

    save("variant.yaml", "rules: {slots: 9}")
    expect(tiles).to_have_count(9)


def test_nothing_in_a_deck_or_a_template_runs_as_a_script(preview, visit):
    ran = "document.title=1"
    save("x.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>{ran}</script></svg>')
    save(
        "mine/emblem.svg", Path("x.svg").read_text("utf-8")
    )  # unlike a deck's picture, this is served as written
    save("mine/theme.html", f'<p class="mine"><img src="data:," onerror="{ran}"></p>')
    markup = f"<img onerror={ran} src>"
    save(
        "deck.yaml", f'name: "{markup}"\ntiles: [{{label: "{markup}", tags: ["{markup}"]}}, {{image: x.svg}}]'
    )
    server = preview("deck.yaml", "--templates", "mine", "--tile-size", "100")
    page = visit(server)
    expect(page.locator("h1")).to_have_text(markup)
    expect(labels(page).first).to_contain_text("<img")
    expect(page.locator("#report")).to_contain_text(markup)
    assert page.locator("[onerror]").count() == page.locator(".mine").count() > 0
    page.locator(".mine img").first.dispatch_event("error")
    assert page.title() == f"{markup} · Conexión Berlin"

    for url in page.locator("#tiles img").evaluate_all("images => images.map(image => image.src)"):
        page.goto(url)
        assert page.title() != "1"


def test_the_page_says_why_there_is_no_pdf_and_that_the_server_has_stopped(preview, visit, tmp_path):
    save(tmp_path / "broken" / "weasyprint.py", "raise OSError('cannot load library libpango')")
    save("deck.yaml", DECK)
    server = preview("deck.yaml", env={"PYTHONPATH": str(tmp_path / "broken"), "BERLIN_KIT_BROWSER": "none"})
    page = visit(server)
    page.get_by_role("button", name="Rules PDF").click()
    expect(page.get_by_text("neither the Pango library nor a browser")).to_be_visible()

    status, said = server.interrupt()
    assert (status, said) == (130, "The page at this address updates each time you save. Ctrl-C stops it.\n")
    expect(page.get_by_text("The preview has stopped")).to_be_visible()


def test_a_picture_that_could_not_be_loaded_comes_back(preview, visit):
    for name in "a.png", "copy.png", "far.png":
        Image.new("RGB", (600, 600), "blue" if name == "far.png" else "red").save(name)
    tiles = "  - {label: Copy, image: copy.png}\n  - {label: Far, image: far.png}\nthemes"
    save("deck.yaml", numbered(90).replace("themes", tiles).replace("Tile 0\n", "A\n    image: a.png\n"))
    server = preview("deck.yaml")
    page = visit(server)
    first = page.locator('[data-id="a"] .picture')
    red = first.get_attribute("src")
    Image.new("RGB", (600, 600), "green").save("a.png")
    expect(first).not_to_have_attribute("src", red)
    server.kill()
    page.locator('[data-id="far"]').scroll_into_view_if_needed()
    expect(page.locator("#stopped")).to_be_visible()
    far, copy = (page.locator(f'[data-id="{id}"] .picture') for id in ("far", "copy"))
    expect(far).to_have_js_property("naturalWidth", 0)
    os.rename("far.png", "away.png")
    preview("deck.yaml", "--port", server.port)
    expect(page.locator("#report")).to_contain_text("far.png")
    os.rename("away.png", "far.png")
    for image in far, copy:
        expect(image).not_to_have_js_property("naturalWidth", 0)


def test_tab_and_a_reload_keep_the_place_and_a_search_shows_its_first_match(preview, visit):
    save("deck.yaml", numbered(200))
    page = visit(preview("deck.yaml"))
    watched = page.locator('[data-id="tile-150"]')
    watched.evaluate("(tile) => tile.scrollIntoView({block: 'center'})")
    before = watched.bounding_box()
    page.locator("#search").focus()
    for _ in range(3):
        page.keyboard.press("Tab")
    assert watched.bounding_box() == before
    page.reload()
    expect(watched).to_be_in_viewport()
    assert abs(watched.bounding_box()["y"] - before["y"]) < 3
    page.locator("#language").focus()
    page.keyboard.press("/")
    page.keyboard.type("tile 1")
    expect(page.locator('[data-id="tile-1"]')).to_be_in_viewport(ratio=1)
    check(page, "preview")


@pytest.mark.parametrize("size", [(360, 700), (1200, 480)], ids=str)
def test_a_dealt_round_is_whole_and_legible_on_a_phone_and_in_a_short_window(preview, device, size):
    page = device(preview().url, *size)
    page.get_by_role("button", name="Deal a round").click()
    expect(page.locator("#round .frame")).to_have_count(8)
    for frame in page.locator("#round .frame").all():
        expect(frame).to_be_in_viewport(ratio=0.99)
        assert frame.bounding_box()["width"] >= 84
    check(page, f"preview-round-{size[0]}")


def test_a_built_in_tag_is_shown_and_found_in_the_pages_language(preview, visit):
    page = visit(preview("kids", "--lang", "de"))
    page.locator("#search").fill("fahrzeug")
    expect(page.locator("#tiles li:visible .caption span").first).to_have_text("Fahrzeuge")
