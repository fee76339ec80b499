"""The editor's jobs, from its page alone."""

import base64
import io
import os
import re
import time
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from berlin_kit import load_decks
from tests import ruler
from tests.command import kit, save, without_pango
from tests.review.playtests import write_playtests
from tests.web.deck.editing import DECK, deck_text, photo
from tests.web.looks import check
from tests.web.servers import PATIENCE_S

expect = pytest.importorskip("playwright.sync_api").expect

LAPTOP, TABLET = (1366, 768), (768, 1024)


@pytest.fixture
def edit(serve, device):
    def open_editor(*args, size=LAPTOP, env=None, **options):
        page = device(serve("edit", *args, env=env).url, *size, **options)
        expect(page.locator("#settings")).not_to_be_empty()
        return page

    return open_editor


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def labels(page, kind="tiles"):
    return page.locator(f"#{kind} li:visible .text")


def card(page, id):
    return page.locator(f'main [data-id="{id}"]')


def look(page, name):
    """At a laptop's width and, where pictures are wanted, at a tablet's too."""
    check(page, f"editor-{name}")
    if os.environ.get("SCREENSHOTS"):
        page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
        page.wait_for_timeout(200)
        check(page, f"tablet-{name}")
        page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})


def test_a_folder_of_photos_becomes_one_pdf_in_spanish_and_then_only_what_changed(edit):
    for number in range(6):
        photo(f"cumple/IMG_20{number:02}.jpg", number)
    page = edit("cumple", locale="es-MX")
    look(page, "start")
    assert len(os.listdir("cumple")) == 6
    press(page, "Usar las 6 fotos de esta carpeta")
    expect(page.locator("#tiles textarea").first).to_be_focused()
    look(page, "unlabelled")
    names = ["La abuela", "Tío: Paco #1", "No", "007", "<b>Luz</b>", "Nico"]
    page.keyboard.type("".join(f"{name}\n" for name in names))
    expect(labels(page)).to_have_text(names)
    press(page.locator("#next-step"), "Añadir temas")
    page.keyboard.insert_text('1. ¿Quién ronca más?\n\n- Lo dijo: "nunca"\n¿Quién ronca más?')
    look(page, "paste")
    press(page, "Añadir")
    expect(labels(page, "themes")).to_have_count(2)
    press(page, "Imprimir")
    expect(page.locator(".summary")).to_contain_text("Hay losetas suficientes")
    sheets = int(page.locator(".summary b").inner_text().split()[0])
    with page.expect_download() as download:
        press(page, "Crear el PDF")
    look(page, "print")
    assert len(ruler.page_sizes(download.value.path())) == sheets
    assert not ruler.absent(download.value.path(), [*names, 'Lo dijo: "nunca"'])
    assert [tile.shown() for tile in load_decks("cumple/deck.yaml").tiles] == names
    page.keyboard.press("Escape")
    page.locator("#tiles textarea").last.fill("Nicolás")
    page.locator("#themes textarea").first.fill("¿Quién canta peor?")
    press(page, "Imprimir")
    with page.expect_download() as download:
        press(page, "Solo las 2 tarjetas que cambiaron")
    assert ruler.absent(download.value.path(), ["Nicolás", "¿Quién canta peor?", "La abuela"]) == [
        "La abuela"
    ]


def test_dropped_photos_go_in_but_a_copy_and_a_damaged_one_are_named(edit):
    files = {
        "Ana.jpg": photo("../a.jpg", 1),
        "copy.jpg": photo("../b.jpg", 1),
        "CON.jpg": photo("../c.jpg", 2),
    }
    contents = {name: base64.b64encode(path.read_bytes()).decode() for name, path in files.items()}
    contents |= {"broken.jpg": contents["Ana.jpg"][:2000], "film.mp4": "AAAA"}
    page = edit("new")
    dropped = page.evaluate_handle(
        """(files) => {
          const dropped = new DataTransfer();
          for (const [name, text] of Object.entries(files))
            dropped.items.add(new File([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))], name));
          return dropped;
        }""",
        contents,
    )
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    for name in "copy.jpg", "broken.jpg", "film.mp4":
        expect(page.locator("#messages")).to_contain_text(name)
    expect(labels(page)).to_have_text(["Ana", "CON"])
    look(page, "dropped")
    photo("../more/pets/Rex.jpg", 3)
    press(page, "Photos")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a folder")
    chooser.value.set_files("../more")
    expect(card(page, "rex")).to_contain_text("pets")
    press(page, "Undo"), press(page, "Undo")
    expect(page.locator("#start")).to_be_visible()
    assert sorted(os.listdir("new")) == ["deck.yaml", "photos"]
    assert sorted(os.listdir("new/photos")) == ["Ana.jpg", "Rex.jpg", "photo-CON.jpg"]


def difference(*pictures):
    small = (
        Image.open(io.BytesIO(each)).convert("RGB").resize((8, 8), Image.Resampling.BOX) for each in pictures
    )
    return max(high for _, high in ImageChops.difference(*small).getextrema())


def test_a_photo_is_dragged_zoomed_and_turned_and_the_frame_shows_what_the_tile_does(edit):
    save("deck.yaml", f"language: en\ntiles:\n  - {{label: Ana, image: {photo('a.jpg', 5, (1500, 2000))}}}\n")
    page = edit()
    before = deck_text()
    press(page, re.compile("Move, zoom or turn"))
    press(page, "Turn")
    page.get_by_label("Zoom", exact=True).fill("1.5")
    page.locator(".crop-frame").drag_to(page.locator(".crop-frame"), target_position={"x": 60, "y": 90})
    look(page, "crop")
    page.locator(".crop-frame").screenshot(path="../frame.png")
    press(page, "Done")
    expect(page.locator("#tiles .picture")).to_be_visible()
    page.mouse.move(0, 0)
    box = page.locator("#tiles .picture").evaluate("(image) => image.getBoundingClientRect().toJSON()")
    deadline = time.monotonic() + PATIENCE_S
    while (
        difference(
            Path("../frame.png").read_bytes(), page.screenshot(clip=box, style=".tick { display: none }")
        )
        >= 40
    ):
        assert time.monotonic() < deadline
    crop = load_decks("deck.yaml").tiles[0].crop
    assert (crop.zoom, crop.rotate) == (1.5, 90) and crop.focus[0] > 0.6
    press(page, "Undo")
    expect(page.locator("#redo")).to_be_enabled()
    assert deck_text() == before


def test_words_get_pictures_and_cards_are_translated_tagged_moved_and_deleted(edit):
    save("deck.yaml", DECK)
    page = edit("deck.yaml")
    press(page, "Words")
    page.keyboard.insert_text("octopus\nball\nxyzzy")
    press(page, "Add")
    expect(card(page, "octopus").locator(".picture")).to_be_visible()
    expect(card(page, "ball").locator(".suggestions img")).to_have_count(3)
    look(page, "words")
    card(page, "ball").locator(".suggestions button").first.click()
    press(page, "Choose a picture for xyzzy")
    page.keyboard.type("ghost")
    look(page, "finder")
    page.keyboard.press("Enter")
    expect(page.locator("#tiles .picture")).to_have_count(6)
    page.locator("#language").select_option("de")
    expect(card(page, "car").locator(".original")).to_have_text("Car")
    press(page, "Show me")
    page.keyboard.type("Auto\nKatze\n")
    expect(labels(page).nth(1)).to_have_text("Katze")
    page.get_by_label("Select Rocket").click()
    page.get_by_label("Select ball").click(modifiers=["Shift"])
    look(page, "translating")
    press(page, "Tags")
    page.get_by_label("not for children").check()
    look(page, "tags")
    press(page, "Done"), press(page, "Move earlier")
    expect(labels(page)).to_have_text(["Auto", "Rocket", "octopus", "ball", "Katze", "xyzzy"])
    assert [tile.id for tile in load_decks("deck.yaml", without="adult").tiles] == ["car", "cat", "xyzzy"]
    press(page, "Delete")
    expect(labels(page)).to_have_text(["Auto", "Katze", "xyzzy"])
    card(page, "xyzzy").locator(".frame").drag_to(card(page, "car"), target_position={"x": 5, "y": 50})
    expect(labels(page)).to_have_text(["xyzzy", "Auto", "Katze"])
    for _ in range(12):
        page.keyboard.press("Control+z")
    expect(page.locator("#undo")).to_be_disabled()
    assert deck_text() == DECK
    page.keyboard.press("Control+y")
    expect(labels(page)).to_have_count(6)


def test_neither_a_save_from_elsewhere_nor_what_is_being_typed_is_lost(edit):
    pinned = DECK.replace("{label: Car,", "{id: car, label: Car,")
    save("deck.yaml", pinned)
    page = edit()
    field = card(page, "car").locator("textarea")
    field.fill("Taxi")
    save("deck.yaml", pinned.replace("label: Car", "label: Van").replace("Rocket", "Shuttle"))
    expect(labels(page)).to_have_text(["Van", "Cat", "Shuttle"])
    expect(field).to_be_focused(), expect(field).to_have_value("Taxi")
    field.press("Enter")
    expect(card(page, "car")).to_contain_text("changed somewhere else to “Van”")
    card(page, "cat").locator("textarea").fill("Shuttle")
    page.keyboard.press("Enter")
    expect(card(page, "cat")).to_contain_text("Another tile has this label")
    look(page, "conflict")
    assert "Van" in deck_text()
    press(page, "Use mine"), press(card(page, "cat"), "Discard mine")
    expect(labels(page)).to_have_text(["Taxi", "Cat", "Shuttle"])
    assert deck_text() == pinned.replace("label: Car", "label: Taxi").replace("Rocket", "Shuttle")
    card(page, "who-snores").locator("textarea").fill("Who sings?")
    save("deck.yaml", deck_text().replace("Who snores?", "Who hums?"))
    expect(card(page, "who-hums")).to_be_visible()
    expect(page.locator("#undo")).to_be_disabled()
    page.keyboard.press("Enter")
    press(page, "Add as a new card")
    expect(labels(page, "themes")).to_have_text(["What is heavier?", "Who hums?", "Who sings?"])


def test_an_error_is_mended_on_its_card_or_else_its_line_is_shown(edit):
    save("deck.yaml", DECK.replace("emoji: rocket", "image: gone.jpg").replace("Who snores?", "asdf TODO"))
    page = edit()
    expect(card(page, "rocket")).to_contain_text("There is no picture")
    expect(card(page, "asdf-todo")).to_contain_text("written later")
    expect(page.locator("#report")).to_be_hidden(), expect(page.locator("#print")).to_be_disabled()
    look(page, "faulty")
    card(page, "rocket").locator(".suggestions button").first.click()
    expect(page.locator("#print")).to_be_enabled()
    save("deck.yaml", DECK.replace("    emoji: cat", "   emoji: cat"))
    expect(page.locator("#report")).to_contain_text("deck.yaml:6")
    expect(page.locator("#add-words")).to_be_disabled()
    look(page, "broken")


def test_the_rules_form_refuses_what_cannot_be_played_and_estimates_the_length(edit):
    save("deck.yaml", DECK)
    page = edit()
    press(page, "Name and rules")
    length = page.locator(".outcome > b")
    expect(length).to_contain_text("minutes")
    usual = length.inner_text()
    page.get_by_label("The deck’s name").fill("Ours")
    page.get_by_label("Points to win").fill("8")
    page.get_by_label("Tiles in a round").fill("3")
    page.keyboard.press("Tab")
    expect(page.locator(".outcome .mistake")).to_contain_text("stuck")
    expect(length).to_contain_text("minutes"), expect(length).not_to_have_text(usual)
    look(page, "rules")
    expect(page.get_by_label("Tiles in a round")).to_have_value("")
    assert (load_decks("deck.yaml").rules, load_decks("deck.yaml").name) == ({"target_score": 8}, "Ours")


@pytest.mark.parametrize(("name", "copy"), [("words.csv", "words.yaml"), ("kids", "kids-copy/deck.yaml")])
def test_a_spreadsheet_or_a_built_in_deck_is_copied_and_never_changed(edit, name, copy):
    sheet = save("words.csv", "label,emoji\nCat,cat\n").read_bytes()
    page = edit(name)
    expect(page.locator("#add-photos")).to_be_disabled()
    look(page, f"read-only-{name[:4]}")
    assert os.listdir() == ["words.csv"]
    press(page, "Make a copy to edit")
    card(page, "cat").locator("textarea").fill("Tom")
    page.keyboard.press("Enter")
    expect(card(page, "cat").locator(".text")).to_have_text("Tom")
    assert "Tom" in deck_text(copy) and Path("words.csv").read_bytes() == sheet


def test_cards_show_their_playtests_and_can_be_sorted_by_them(edit):
    kit("new", "mine", "--from", "kids", "--lang", "en")
    write_playtests("games", 30, dud="new-pet", avoided="dog")
    page = edit("mine", "--games", "games", "--lang", "en")
    page.locator("#order").select_option("worst")
    expect(page.locator("#tiles li").first).to_contain_text("avoided")
    expect(page.locator("#themes li").first).to_contain_text("disliked")
    page.locator("#themes").evaluate("(section) => section.scrollIntoView()")
    look(page, "figures")
    card(page, "new-pet").locator("textarea").fill("A mended theme")
    page.keyboard.press("Enter")
    expect(card(page, "new-pet")).to_contain_text("not played yet")


def test_play_opens_a_table_and_without_an_engine_the_pages_are_opened(edit):
    save("deck.yaml", DECK)
    page = edit(env=without_pango() | {"BERLIN_KIT_BROWSER": "none"})
    press(page, "Play")
    look(page, "play")
    with page.context.expect_page() as opened:
        press(page, "On this computer alone")
    table = opened.value
    expect(table.locator(".invitation")).to_contain_text("press Play in the editor")
    press(table, "Add a bot"), press(table, "Play on this computer")
    table.keyboard.type("Ana\n")
    press(table, "Start the game")
    expect(table.locator("h1")).not_to_have_text("Conexión Berlin")
    assert "Rocket" in deck_text("berlin-kit-out/game.jsonl")
    table.close()
    press(page, "Print")
    page.get_by_text("More options").click()
    with page.context.expect_page() as opened:
        press(page, "Make the PDF")
    expect(opened.value.locator(".card .text").first).to_have_text("Car")
    expect(page.locator(".files a")).to_have_count(6)
    look(page, "pages")


def test_a_teachers_spanish_list_gets_its_pictures_in_a_german_browser_and_both_languages_print(edit):
    page = edit("klasse", locale="de-DE")
    press(page, "Wörter hinzufügen")
    page.keyboard.insert_text("el perro\nel gato\nla vaca\nel caballo\nel queso")
    look(page, "first-list")
    press(page, "Hinzufügen")
    expect(page.locator("#messages")).to_contain_text("nach Spanisch")
    kit = load_decks("klasse/deck.yaml")
    assert kit.language == "es" and all(tile.picture for tile in kit.tiles)
    page.locator("#language").select_option("de")
    page.locator("#tiles .lacking textarea").first.fill("der Hund")
    page.keyboard.press("Enter")
    expect(labels(page).first).to_have_text("der Hund")
    press(page, "Drucken")
    page.get_by_label("Zweite Sprache").select_option("es")
    expect(page.locator(".summary")).to_contain_text("Bei 4 Karten fehlt eine Übersetzung")
    page.locator("dialog").get_by_role("combobox", name="Sprache", exact=True).select_option("es")
    expect(page.get_by_label("Zweite Sprache")).to_have_value("de")
    look(page, "two-languages")


def test_only_what_has_changed_includes_the_rules_and_a_deleted_photo_can_be_brought_back(edit):
    save("deck.yaml", DECK.replace("emoji: car", f"image: {photo('car.jpg', 1)}"))
    page = edit()
    press(page, "Print")
    page.get_by_label("Top up the deck from").select_option("")
    with page.expect_download() as download:
        press(page, "Make the PDF")
    assert download.value.suggested_filename == "kit-deck.pdf"
    page.keyboard.press("Escape")
    press(page, re.compile("Move, zoom or turn"))
    press(page, "Delete")
    expect(labels(page)).to_have_count(2)
    look(page, "deleted")
    press(page, "Bring back")
    expect(labels(page)).to_have_count(3)
    save("deck.yaml", deck_text() + "rules: {target_score: 11}\n")
    press(page, "Print")
    with page.expect_download() as download:
        press(page, "Only what has changed")
    assert len(ruler.page_sizes(download.value.path())) == 2
    assert ruler.absent(download.value.path(), ["11 points", "Who snores?"]) == ["Who snores?"]


def test_a_subfolders_photos_are_taken_and_a_text_file_under_words_makes_tiles(edit):
    photo("party/Ana.jpg", 1), photo("party/pets/Rex.jpg", 2)
    page = edit("party")
    press(page, "Use the 2 photos in this folder")
    expect(card(page, "rex")).to_contain_text("pets")
    press(page, "Words")
    with page.expect_file_chooser() as chooser:
        press(page, "From a spreadsheet or a text file")
    chooser.value.set_files(save("words.txt", "octopus\nviolin\n"))
    expect(labels(page)).to_have_text(["Ana", "Rex", "octopus", "violin"])
    assert all(tile.picture for tile in load_decks("party/deck.yaml").tiles)


def test_a_spreadsheet_that_has_been_copied_before_points_to_its_copy(edit):
    save("words.csv", "label\nCat\n"), save("words.yaml", DECK)
    expect(edit("words.csv").locator("#next-step")).to_contain_text('berlin-kit edit "words.yaml"')


def test_the_print_panels_names_and_count_agree_and_a_second_request_waits_for_the_first(edit):
    save("deck.yaml", DECK)
    page = edit("deck.yaml")
    press(page, "Print")
    names, count = page.get_by_label("Their names"), page.get_by_label("Players at a table")
    names.fill("Ana; Ben; Cleo, Dan and Eva"), names.blur()
    expect(count).to_have_value("5"), expect(names).to_have_value("Ana, Ben, Cleo, Dan, Eva")
    count.select_option("7"), page.get_by_label("The cards’ backs").select_option("duplex")
    expect(page.locator(".summary")).to_contain_text("7 players need")
    with page.expect_download() as download:
        press(page, "Make the PDF")
        page.get_by_label("Paper").select_option(label="US Letter")
        press(page, "Make the PDF")
    assert ruler.page_sizes(download.value.path())[0] == (215.9, 279.4)
    assert not ruler.absent(download.value.path(), ["Eva", "For 7 players"])
    expect(page.locator(".result")).to_contain_text(
        f"Print {download.value.suggested_filename} on both sides"
    )
    look(page, "print-names")


@pytest.mark.parametrize("command", ["edit", "preview"])
def test_without_the_key_the_deck_is_not_shown(serve, device, command):
    server = serve(command, save("deck.yaml", DECK))
    page = device(server.url.partition("#")[0], 900, 600)
    expect(page.locator("body")).to_contain_text("only with its whole address")
    assert (
        "Rocket" not in page.content() and server.get("/scene", {"Authorization": "Bearer no"}).status == 401
    )
    page.goto(server.url)
    expect(page.locator("#tiles")).to_contain_text("Rocket")
