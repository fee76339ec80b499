"""The read-only page, in Chromium, served by the installed command."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from berlin_kit import PrintSetup, load_decks, print_kit
from tests import ruler
from tests.command import save
from tests.waiting import eventually
from tests.web.buttons import press
from tests.web.deck.editing import PHONE, card, labels, look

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


def numbered(count):
    return "tiles:\n" + "".join(f"  - label: Tile {n}\n" for n in range(count)) + "themes: [Old theme]\n"


def test_a_deck_is_built_from_nothing_broken_searched_and_downloaded(preview, visit):
    save("deck.yaml", "")
    server = preview("deck.yaml", "--paper", "letter")
    page = visit(server, permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("#report")).to_contain_text("error[")
    save("deck.yaml", DECK)
    expect(labels(page)).to_have_text(["Car", "Lipstick", "Bicycle"])
    os.replace(save(".deck.swp", DECK.replace("label: {en: Lip", "lable: {en: Lip")), "deck.yaml")
    expect(page.locator("#report .error mark")).to_have_text("lable")
    expect(page.get_by_role("button", name="Tiles PDF")).to_be_disabled()
    look(page, "preview-broken")
    save("deck.yaml", DECK.replace(", emoji: lipstick", ""))
    expect(page.locator(".warned .text")).to_have_text(["Lipstick"])
    look(page, "preview", with_axe=True)

    key = page.keyboard.press
    for typed, found in ("VEHIC", ["Car", "Bicycle"]), ("lapiz", ["Lipstick"]), ("zebra", []):
        key("/"), page.keyboard.type(typed)
        expect(labels(page)).to_have_text(found)
        key("Escape")
    key("l"), key("i")
    expect(page.locator("#tiles .card").first).to_have_css("background-color", "rgb(255, 255, 255)")
    key("b")
    expect(page.locator(".card.back.of-tiles")).to_have_count(3)
    page.reload()
    expect(labels(page).first).to_have_text("Auto")
    key("f"), page.keyboard.type("rocket\n")
    expect(page.locator("#finder-note")).to_have_text("Copied: emoji: rocket")
    assert page.evaluate("navigator.clipboard.readText()") == "emoji: rocket"
    key("Escape")
    with page.expect_download() as download:
        press(page, "Tiles PDF")
    assert ruler.page_sizes(download.value.path()) == [(215.9, 279.4)] and os.listdir() == ["deck.yaml"]

    server.kill()
    expect(page.get_by_text("The preview has stopped")).to_be_visible()
    save("deck.yaml", "tiles: [")
    preview("deck.yaml", "--port", server.port)
    expect(page.locator("#nothing")).to_contain_text("once the file is mended")
    expect(page.locator("main img, #stopped")).to_have_count(0)


def test_each_tile_looks_as_it_does_in_the_pdf_and_nothing_runs_as_a_script(preview, visit):
    Image.radial_gradient("L").resize((900, 600)).convert("RGB").save("photo.jpg")
    save("mine/custom.css", ":root { --ink: #7a1f5c } body { color: var(--ink) } .tile { background: #cfe }")
    tiles = (
        "{label: Car, emoji: car}, {label: A rather long label, emoji: cat}, {label: Fog, image: photo.jpg}"
    )
    kit = load_decks(save("deck.yaml", f"tiles: [{tiles}]\nthemes: [Old]"))
    print_kit(kit, "out", setup=PrintSetup(only=("tiles",), templates=Path("mine")))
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

    markup = "<img onerror=document.title=1 src>"
    save("mine/theme.html", '<p class="mine"><img src="data:," onerror="document.title=1"></p>')
    save("deck.yaml", f'name: "{markup}"\ntiles: [{{label: "{markup}", tags: ["{markup}"]}}]\nthemes: [Old]')
    expect(page.locator("h1")).to_have_text(markup)
    expect(labels(page).first).to_contain_text("<img")
    page.locator(".mine img").dispatch_event("error")
    assert page.locator("[onerror]").count() == 1 and page.title() == f"{markup} · Conexión Berlin"


def test_only_the_cards_in_sight_are_drawn_and_they_stay_in_sight_as_does_a_dealt_round(preview, visit):
    save("deck.yaml", numbered(300))
    page = visit(preview("deck.yaml"))
    expect(labels(page).first).to_have_text("Tile 0")
    watched = card(page, "tile-150")
    assert watched.locator(".card").count() == 0
    page.evaluate("document.fonts.ready")
    watched.evaluate("tile => tile.scrollIntoView({block: 'center'})")
    expect(watched.locator(".text")).to_have_text("Tile 150")
    before = watched.bounding_box()
    save("deck.yaml", numbered(300).replace("Tile 151", "Changed"))
    expect(card(page, "changed").locator(".text")).to_be_in_viewport()
    assert watched.bounding_box() == before
    page.reload()
    expect(watched.locator(".text")).to_be_in_viewport()
    eventually(lambda: abs(watched.bounding_box()["y"] - before["y"]) < 3)

    page.keyboard.press("d")
    expect(tiles := labels(page, "round-tiles")).to_have_count(7)
    dealt = tiles.all_text_contents()
    save("deck.yaml", deck := Path("deck.yaml").read_text("utf-8").replace("Old theme", "New theme"))
    expect(labels(page, "round-themes")).to_have_text(["New theme"])
    assert tiles.all_text_contents() == dealt and "New theme" in deck
    look(page, "round")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    for frame in page.locator("dialog .frame").all():
        expect(frame).to_be_in_viewport(ratio=0.99)
