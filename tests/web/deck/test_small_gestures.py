"""The editor's lesser controls, each with exactly what it asks of the server."""

import re

import pytest

from tests.command import save
from tests.web.buttons import press
from tests.web.deck.editing import card, deck_text, photo

expect = pytest.importorskip("playwright.sync_api").expect

DECK = """\
language: en
tiles:
  - {label: {en: Red car, de: Straße}, id: a, emoji: car, tags: old}
  - {label: Red café, id: b, emoji: cat, tags: [old, gender]}
  - {label: Blue rocket, id: c, emoji: rocket}
  - {label: Gran, id: d, image: d.jpg}
themes:
  - {text: Who is red?, id: t}
"""


@pytest.fixture
def page(serve, visit):
    photo("d.jpg", 1, (600, 800))
    return visit(serve("edit", save("deck.yaml", DECK)))


def sent(page, route, act):
    """What the page sends there. Its answer has come."""
    with page.expect_response(re.compile(rf"/_/{route}\?")) as answered:
        act()
    return answered.value.request.post_data_json


def expect_cards(page, ids):
    page.wait_for_function(
        "(ids) => [...document.querySelectorAll('main [data-id]')].map((each) => each.dataset.id).join('') === ids",
        arg=ids,
    )


def check_shared_words(page):
    said = page.evaluate(
        """async () => {
          const module = (path) => import(new URL(path, document.querySelector("script[type=module]").src));
          const { ago, say, signed, useWords } = await module("../shared/words.js");
          const { ORDERS } = await module("./state.js");
          const { pageState } = await module("../shared/page_state.js");
          useWords("en", { ...pageState.texts, "n.one": "one", "n.other": "{count} by {names}" });
          const daysAgo = (days) => ago(new Date().setDate(new Date().getDate() - days) / 1000);
          const ranks = (order) => [{ played: 2, worth: 1 }, { played: 0, worth: 0 }].map(ORDERS[order]).join();
          return [
            ...[1, 0, -2].map((count) => say("n", { count, names: ["A", "B"] })),
            signed(-1), ...[-2, 3, 29].map(daysAgo), ago(1e9), ...["worst", "best", "untried"].map(ranks),
          ];
        }"""
    )
    assert said[:7] == ["one", "0 by A and B", "−2 by A and B", "−1", "today", "3 days ago", "29 days ago"]
    assert said[7].endswith(", 2001") and said[8:] == ["1,Infinity", "-1,Infinity", "2,0"]


def test_cards_are_searched_selected_moved_and_cropped(page):
    check_shared_words(page)
    for typed, ids in ("RED cafe", "b"), ("strasse", "a"), ("red", "abt"), ("zz", ""), (" old ", "ab"):
        page.locator("#search").fill(typed), expect_cards(page, ids)
    card(page, "b").get_by_role("checkbox").check(), press(page, "Select all")
    expect(page.locator("#selection b")).to_have_text("2 selected")
    page.locator("#search").press("Escape"), expect_cards(page, "abcdt")
    moved = sent(page, "change/move", lambda: press(page, "Move later"))
    assert moved == {"section": "tiles", "ids": ["a", "b"], "before": "d"}
    expect_cards(page, "cabdt"), page.keyboard.press("Control+z"), expect_cards(page, "abcdt")
    page.keyboard.press("Control+Shift+z"), expect_cards(page, "cabdt")
    card(page, "t").get_by_role("checkbox").check()
    expect(page.get_by_role("button", name="Move later")).to_have_count(0)
    press(page, "Tags"), page.get_by_label("A new tag").fill("new")
    expect(page.get_by_label("old", exact=True)).to_have_js_property("indeterminate", True)
    tagged = sent(page, "change/tag", lambda: press(page, "Done"))
    assert tagged == {"tiles": ["a", "b"], "themes": ["t"], "tag": "new", "carried": True}
    press(page, "Select none"), card(page, "d").get_by_role("checkbox").check()
    card(page, "a").get_by_role("checkbox").click(modifiers=["Shift"])
    expect(page.locator("#selection b")).to_have_text("3 selected")
    field = card(page, "c").locator("textarea")
    field.press("Backspace"), field.press("Escape")  # which deletes no card, and saves nothing
    expect(field).to_have_value("Blue rocket")
    expect(page.locator("#selection b")).to_have_text("3 selected")

    press(page, "Move, zoom or turn the photo of Gran")
    zoomed = sent(page, "change/crop", lambda: page.get_by_label("Zoom", exact=True).fill("4"))
    (x, y), stage = zoomed["focus"], page.locator(".crop-stage")
    assert (x, zoomed["zoom"]) == (0.5, 4) and y < 0.5
    assert sent(page, "change/crop", lambda: stage.press("ArrowRight"))["focus"] == pytest.approx([0.4875, y])
    turned = sent(page, "change/crop", lambda: press(page, "Turn"))
    assert (turned["rotate"], turned["focus"]) == (90, pytest.approx([1 - y, 0.4875]))
    page.get_by_label("Credit").fill("Ana")
    assert sent(page, "change/credit", lambda: page.keyboard.press("Escape")) == {"id": "d", "text": "Ana"}
    assert "Blue rocket" in deck_text() and deck_text().count("label") == 4


def test_a_range_is_selected_across_the_tenth_card(serve, visit):
    page = visit(serve("edit", save("deck.yaml", f"tiles: [{', '.join('abcdefghijkl')}]")))
    card(page, "c").get_by_role("checkbox").check()
    card(page, "l").scroll_into_view_if_needed()
    card(page, "l").get_by_role("checkbox").click(modifiers=["Shift"])
    expect(page.locator("#selection b")).to_have_text("10 selected")


def test_each_field_of_print_sets_its_own_choice(page):
    def flat(request):
        return {
            name: each
            for group in ("cards", "setup", "players")
            for name, each in request.post_data_json["choices"][group].items()
        }

    def sets(label, act, *value, **changes):
        """An earlier plan may still be asked for, so it is the right one that is awaited."""
        field = page.locator("dialog").get_by_label(label)
        choices.update(changes)
        with page.expect_response(lambda reply: "/plan?" in reply.url and flat(reply.request) == choices):
            getattr(field, act)(*value), field.blur()

    with page.expect_response(re.compile(r"/plan\?")) as first:
        press(page, "Print")
    choices = flat(first.value.request)
    page.get_by_text("More options").click()
    sets("suitable for school", "check", without=["adult", "gender"])
    sets("suitable for school", "uncheck", without=[])
    sets("Save ink", "check", low_ink=True)
    sets("Sets, one", "select_option", "3", sets=3)
    sets("The cards’ backs", "select_option", "duplex", backs="duplex")
    sets("The printer turns", "select_option", "short", flip="short")
    sets("Paper", "select_option", "US Letter", paper={"width_mm": 215.9, "height_mm": 279.4})
    sets("Take the themes", "select_option", "kids", themes="kids")
    sets("Board", "uncheck", only=[each for each in choices["only"] if each != "board"])
    sets("backs down", "fill", "−1,5", back_offset_mm=[0, -1.5])
    sets("backs right", "fill", "10", back_offset_mm=[10, -1.5])
    sets("card’s height", "fill", "50", theme_size_mm=[90, 50])
    page.get_by_label("A tile’s side").fill("19"), page.keyboard.press("Tab")
    expect(page.get_by_label("A tile’s side")).to_have_attribute("aria-invalid", "true")
    sets("A tile’s side", "fill", "20", tile_size_mm=20)
    sets("Their names", "fill", "Ana, Ben, Cleo, Dev, Eve", names=["Ana, Ben, Cleo, Dev, Eve"])
    expect(page.get_by_label("Players at a table")).to_have_value("5")
    sets("Players at a table", "select_option", "2", count=2, names=["Ana", "Ben"])
    sets("Second language", "select_option", "de", second_language="de")
    sets("The cards’ language", "select_option", "de", card_language="de", second_language="en")
