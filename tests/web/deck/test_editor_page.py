"""Journeys through the editor, from its page alone."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from berlin_kit import load_decks
from tests import ruler
from tests.command import save
from tests.waiting import eventually
from tests.web.buttons import press
from tests.web.deck.editing import DECK, PHONE, card, deck_text, drop, labels, look, photo

expect = pytest.importorskip("playwright.sync_api").expect


def test_photos_become_one_pdf_in_spanish_and_a_week_later_only_what_has_changed(serve, visit):
    files = {f"IMG_20{number:02}.jpg": photo(f"../{number}.jpg", number).read_bytes() for number in range(6)}
    server = serve("edit", "cumple")
    page = visit(server, locale="es-MX")
    look(page, "start")
    drop(page, files | {"rota.jpg": files["IMG_2000.jpg"][:900]})
    expect(page.locator("#tiles textarea").first).to_be_focused()
    expect(page.locator("#messages")).to_contain_text("rota.jpg")
    look(page, "unlabelled", with_axe=True)
    names = ["La abuela", "Tío: Paco #1", "No", "007", "<b>Luz</b>", "Nico"]
    page.keyboard.type("".join(f"{name}\n" for name in names))
    expect(labels(page)).to_have_text(names)
    press(page, "Imprimir")
    page.get_by_label("Jugadores por mesa").select_option("2")
    page.get_by_label("Una portada").check()
    expect(page.locator(".top-up")).to_contain_text("2 jugadores necesitan")
    look(page, "top-up", with_axe=True)
    press(page, re.compile("^Tomar"))
    expect(page.locator(".summary")).to_contain_text("Hay losetas suficientes")
    sheets = int(page.locator(".summary b").inner_text().split()[0])
    with page.expect_download() as download:
        press(page, "Crear el PDF")
    look(page, "printed")
    assert len(ruler.page_sizes(download.value.path())) == sheets
    assert not ruler.absent(download.value.path(), names)
    page.keyboard.press("Escape")
    card(page, "img-2005").locator("textarea").fill("Nicolás")
    page.keyboard.press("Enter")
    look(page, "borrowed")
    eventually(lambda: "Nicolás" in deck_text("cumple/deck.yaml"))
    server.kill()

    page = visit(serve("edit", "cumple"), PHONE, "?open=print", locale="es-MX")
    expect(page.locator(".reprint")).to_contain_text("Nicolás")
    expect(page.locator(".reprint")).to_be_in_viewport()
    expect(page.get_by_label("Una portada")).to_be_checked()
    look(page, "reprint")
    with page.expect_download() as download:
        press(page, "Solo lo que cambió")
    assert ruler.absent(download.value.path(), ["Nicolás", "Unicornio"]) == ["Unicornio"]


def test_a_bilingual_list_is_shown_before_it_is_added_and_its_doubtful_pictures_go_by_keyboard(serve, visit):
    page = visit(serve("edit", "klasse"), query="?begin=list", locale="de-DE")
    words = "el perro\tder Hund\nel gato\tdie Katze\nla vaca\tdie Kuh\nel queso\tder Käse\nel caballo\tdas Pferd\n"
    page.locator("dialog textarea").fill(words + "la pelota\tder Ball\nxyzzy\tplugh")
    expect(page.locator(".becomes .card")).to_have_count(7)
    expect(page.locator(".becomes .card").first).to_contain_text("der Hund")
    look(page, "paste", with_axe=True)
    assert not Path("klasse").exists()
    press(page, "7 Plättchen hinzufügen")
    expect(card(page, "la-pelota").locator(".suggestions img").first).to_be_visible()
    look(page, "suggestions")
    press(page, "Alle Vorschläge nehmen"), press(page, "Prüfen")
    expect(page.locator("#pictures .chosen")).to_be_visible()
    look(page, "finder")
    page.keyboard.press("Enter")
    expect(page.locator("#next-step button")).to_have_count(1)
    page.locator("#next-step button").last.click()
    expect(page.locator("#word")).to_have_value("xyzzy")
    page.keyboard.type("Gespenst\n")
    expect(page.locator("#tiles .picture")).to_have_count(7)
    kit = load_decks("klasse")
    assert kit.language == "es" and kit.tiles[0].shown("de") == "der Hund"
    press(page, "Drucken")
    page.locator("dialog").get_by_label("Sprache der Karten").select_option("de")
    expect(page.get_by_label("Zweite Sprache")).to_have_value("es")
    page.get_by_text("Weitere Optionen").click()
    look(page, "two-languages")
    page.keyboard.press("Escape"), press(page, "Spielen")
    expect(page.locator(".ways-to-play")).to_be_visible()
    look(page, "play")


def difference(*pictures):
    small = (
        Image.open(io.BytesIO(each)).convert("RGB").resize((8, 8), Image.Resampling.BOX) for each in pictures
    )
    return max(high for _, high in ImageChops.difference(*small).getextrema())


def test_the_crop_window_shows_what_the_tile_does_and_the_look_and_the_rules_are_set(serve, visit):
    tile = f"{{label: {{en: Ana, de: Anna}}, image: {photo('a.jpg', 5, (1500, 2000))}}}"
    before = deck_text(save("deck.yaml", f"language: en\ntiles:\n  - {tile}\n"))
    page = visit(serve("edit", "--second-lang", "de"))
    press(page, re.compile("Move, zoom or turn")), press(page, "Turn")
    page.get_by_label("Zoom", exact=True).fill("1.5")
    page.locator(".crop-frame").drag_to(page.locator(".crop-frame"), target_position={"x": 60, "y": 90})
    look(page, "crop")
    page.locator(".crop-frame img").evaluate("(photo) => photo.decode()")
    frame = page.locator(".crop-frame").screenshot()
    press(page, "Done"), page.mouse.move(0, 0)
    # Found and measured in one step, since the picture is replaced when its crop is saved.
    box = page.wait_for_function("""() => {
      const picture = document.querySelector("#tiles .proof")?.shadowRoot?.querySelector(".picture");
      return picture?.clientWidth && picture.getBoundingClientRect().toJSON();
    }""").json_value()
    eventually(lambda: difference(frame, page.screenshot(clip=box, style=".tick { display: none }")) < 40)
    press(page, "Undo")
    expect(page.locator("#redo")).to_be_enabled()
    assert deck_text() == before

    press(page, "Name and look")
    page.get_by_label("Title").fill("Grandpa Joe’s 70th")
    page.get_by_label("Dedication").fill("For Joe, from all of us.")
    press(page, "Cover picture")
    look(page, "own-photos")
    press(page.locator("#pictures"), "Ana"), press(page, "Emblem")
    page.keyboard.type("anchor\n")
    expect(page.locator(".picture-field img")).to_have_count(2)
    press(page, "Colour 1")
    expect(page.get_by_role("button", name="Colour 1", exact=True)).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".samples .lid")).to_contain_text("Grandpa")
    look(page, "look")
    press(page, "Done"), press(page, "Rules"), press(page, re.compile("^Quick"))
    expect(page.locator(".outcome > b")).to_contain_text("min")
    look(page, "rules")
    page.get_by_text("More: each rule").click()
    page.get_by_label("Points to win").fill("1e")
    page.get_by_label("Tiles in a round").fill("3")
    page.keyboard.press("Tab")
    expect(page.locator(".field .mistake")).to_contain_text("Type a number")
    expect(page.locator(".outcome .mistake")).to_contain_text("not changed")
    look(page, "rules-more")
    kit = load_decks("deck.yaml")
    assert (kit.rules, kit.title) == (
        {"target_score": 8, "slots": 5},
        "Grandpa Joe’s 70th",
    ) and kit.look.colour


def test_cards_are_translated_tagged_moved_deleted_and_brought_back(serve, visit):
    save("deck.yaml", DECK)
    page = visit(serve("edit"))
    page.locator("#language").select_option("de")
    expect(card(page, "car").locator(".original")).to_have_text("Car")
    press(page, "Show me")
    page.keyboard.type("Auto\nKatze\n")
    page.get_by_label("Select Katze").click()
    page.get_by_label("Select Rocket").click(modifiers=["Shift"])
    look(page, "translating")
    press(page, "Tags")
    page.get_by_label("not for children").check()
    look(page, "tags")
    press(page, "Done"), press(page, "Move earlier")
    expect(labels(page)).to_have_text(["Katze", "Rocket", "Auto"])
    press(page, "Delete")
    card(page, "car").locator("textarea").fill("Taxi")
    page.keyboard.press("Enter")
    look(page, "deleted")
    press(page, "Bring back")
    expect(labels(page)).to_have_text(["Katze", "Rocket", "Taxi"])
    card(page, "car").locator(".frame").drag_to(card(page, "cat"), target_position={"x": 5, "y": 50})
    expect(labels(page)).to_have_text(["Taxi", "Katze", "Rocket"])
    assert [tile.id for tile in load_decks("deck.yaml", without="adult").tiles] == ["car"]
    for _ in range(9):
        page.keyboard.press("Control+z")
    expect(page.locator("#undo")).to_be_disabled()
    assert deck_text() == DECK


def test_neither_a_save_from_elsewhere_nor_what_is_being_typed_is_lost(serve, visit):
    save("deck.yaml", DECK)
    server = serve("edit")
    page = visit(server)
    card(page, "car").locator("textarea").fill("Taxi")
    save("deck.yaml", DECK.replace("label: Car", "label: Van").replace("Rocket", "Shuttle"))
    expect(labels(page)).to_have_text(["Taxi", "Cat", "Shuttle"])
    expect(card(page, "van").locator("textarea")).to_be_focused()
    page.keyboard.press("Enter")
    expect(card(page, "van")).to_contain_text("changed somewhere else to “Van”")
    card(page, "cat").locator("textarea").fill("Shuttle")
    page.keyboard.press("Enter")
    expect(card(page, "cat")).to_contain_text("Another tile has this label")
    look(page, "conflict")
    press(page, "Use mine"), press(card(page, "cat"), "Discard mine")
    card(page, "who-snores").locator("textarea").fill("Who sings?")
    expect(page.locator("#undo")).to_be_enabled()
    assert "label: Taxi, emoji: car" in deck_text()
    save(
        "deck.yaml", deck_text().replace("  - Who snores?\n", "").replace("emoji: rocket", "image: gone.jpg")
    )
    expect(card(page, "shuttle")).to_contain_text("There is no picture")
    page.keyboard.press("Enter"), press(page, "Add as a new card")
    expect(labels(page, "themes")).to_have_text(["What is heavier?", "Who sings?"])
    expect(page.locator("#print")).to_be_disabled()
    look(page, "faulty")
    save("deck.yaml", DECK.replace("    emoji: cat", "   emoji: cat"))
    expect(page.locator("#report")).to_contain_text("deck.yaml:6")
    expect(page.locator("#add-words")).to_be_disabled()
    look(page, "broken")
    page = visit(server, query="?other")
    page.evaluate("sessionStorage.clear()"), page.goto(server.url.partition("#")[0])
    expect(page.locator("body")).to_contain_text("only with its whole address")


def test_a_copy_is_sent_and_its_changes_are_taken_back_card_by_card(serve, visit, opened):
    save("mine/deck.yaml", DECK)
    page = visit(serve("edit", "mine"))
    with page.expect_download() as download:
        page.goto(page.url.replace("#", "?open=send#"))
    expect(page.locator("dialog")).to_contain_text("3 tiles and 2 themes")
    look(page, "send")
    friend = opened("theirs")
    friend.drop({"mine-deck.zip": Path(download.value.path())})
    theirs = (
        deck_text("theirs/deck.yaml")
        .replace("Who snores?", "Who snores most?")
        .replace("label: Car", "label: Van")
    )
    save(
        "theirs/deck.yaml",
        theirs.replace("  - {label: Rocket, emoji: rocket}", "") + "  - What floats?\nrules: {slots: 9}\n",
    )
    friend.drop({"Gran.jpg": photo("gran.jpg", 3)})
    sent_back = friend.get(friend.ask("send", smaller=False)["url"]).content
    ours = deck_text(save("mine/deck.yaml", DECK.replace("label: Car", "label: Taxi")))
    page.keyboard.press("Escape")
    drop(page, {"back.zip": sent_back})
    page.get_by_label("A deleted tile").uncheck()
    look(page, "merge", with_axe=True)
    page.get_by_label("Take theirs").check()
    press(page, "Accept 5 changes")
    expect(labels(page)).to_have_text(["Van", "Cat", "Rocket", "Gran"])
    expect(labels(page, "themes")).to_have_text(["What is heavier?", "Who snores most?", "What floats?"])
    press(page.locator("#messages"), "Undo")
    expect(labels(page)).to_have_text(["Taxi", "Cat", "Rocket"])
    assert deck_text("mine/deck.yaml") == ours
