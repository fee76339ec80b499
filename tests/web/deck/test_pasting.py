import pytest

from berlin_kit.decks import load_decks
from tests.command import save
from tests.web.buttons import press

expect = pytest.importorskip("playwright.sync_api").expect

DECK = "language: es\ntiles:\n- label: {es: el pan, de: das Brot}\n- label: {es: la taza, de: die Tasse}\n"
TABLE = "Spanisch\tDeutsch\nel queso\tder Käse\nla leche\tdie Milch\n"


def test_a_table_with_headers_is_shown_and_printed_in_both_languages(opened):
    pasting, dropping = opened("pasted"), opened("dropped")
    shown = pasting.ask("pasted", section="tiles", text=TABLE)
    assert shown["columns"] == ["es", "de"] and "der Käse" in shown["faces"][0]["html"]
    pasting.change("paste", section="tiles", text=TABLE)
    dropping.drop({"words.csv": TABLE.replace("\t", ";").encode()})
    for editor in pasting, dropping:
        assert editor.labels() == ["el queso", "la leche"] and "der Käse" in editor.face("tiles/el-queso")


def test_a_label_that_another_tile_has_is_pointed_out_on_both(opened):
    editor = opened(save("deck.yaml", DECK))
    editor.change("text", section="tiles", id="la-taza", language="es", was="la taza", text="el pan")
    assert set(editor.ask("hints")["advice"]) == {card["key"] for card in editor.cards()}


def test_no_picture_is_given_that_fits_only_a_part_of_a_word(opened):
    tiles = "- label: {es: la carta, de: die Speisekarte}\n- label: {es: el vaso, de: das Glas}\n"
    editor = opened(save("deck.yaml", f"language: es\ntiles:\n- {{label: leche, emoji: 🥛}}\n{tiles}"))
    assert not editor.ask("hints")["canSuggest"]


def test_a_typed_list_outlasts_back_and_a_reload_and_its_columns_can_be_swapped(serve, visit):
    page, prompts = visit(serve("edit", save("deck.yaml", DECK)), locale="de-DE"), []
    page.on("dialog", lambda prompt: (prompts.append(prompt.type), prompt.accept()))
    press(page, "Wörter")
    page.locator("dialog textarea").fill("Xa\tYa")
    page.go_back(), page.go_forward(), page.reload()
    press(page, "Wörter")
    expect(page.locator("dialog textarea")).to_have_value("Xa\tYa")
    assert prompts == ["beforeunload"]
    page.get_by_label("Die erste Spalte ist auf").select_option("de")
    expect(page.get_by_label("Die zweite Spalte ist auf")).to_have_value("es")
    press(page, "1 Plättchen hinzufügen")
    expect(page.locator("#tiles li")).to_have_count(3)
    assert load_decks("deck.yaml").tiles[2].label.by_language == {"es": "Ya", "de": "Xa"}
