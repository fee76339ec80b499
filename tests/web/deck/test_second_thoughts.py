"""Taking things back, and what the page offers by itself."""

import pytest

from berlin_kit import load_decks
from berlin_kit.decks.sending import export_deck
from tests.command import save
from tests.web.buttons import press
from tests.web.deck.editing import DECK, card, deck_text, drop, labels, look, photo
from tests.web.deck.test_panels import planned, words

expect = pytest.importorskip("playwright.sync_api").expect


def test_every_deletion_can_be_brought_back_whatever_came_between(serve, visit):
    page = visit(serve("edit", str(save("deck.yaml", DECK))))
    card(page, "cat").get_by_role("checkbox").check(), press(page, "Delete")
    card(page, "car").locator("textarea").fill("Taxi")
    page.keyboard.press("Enter")
    for id in "rocket", "who-snores":
        card(page, id).get_by_role("checkbox").check()
    press(page, "Delete")
    expect(page.locator("#next-step")).to_contain_text("3 deleted cards")
    page.reload()
    press(page, "Show them")
    expect(page.locator("dialog li")).to_have_count(3)
    look(page, "bring-back", with_axe=True)
    press(page, "Bring back Cat")
    expect(page.locator("dialog li")).to_have_count(2)
    press(page, "Bring back all")
    expect(labels(page)).to_have_text(["Taxi", "Cat", "Rocket"])
    expect(page.locator("dialog")).to_have_count(0)
    assert "Who snores?" in deck_text()


def test_a_deleted_photo_leaves_no_notice_and_comes_back_though_its_id_is_taken(opened):
    editor = opened(save("deck.yaml", DECK))
    editor.drop({"IMG_0002.jpg": photo("../a.jpg", 1)})
    deletion = editor.change("delete", tiles=[editor.cards()[-1]["id"]], themes=[])["result"]
    editor.drop({"IMG_0002.jpg": photo("../b.jpg", 2)})
    assert opened("deck.yaml").ask("hints")["unused"] == []
    assert editor.change("restore", deletion=deletion)["scene"]["editor"]["deleted"] == 0
    assert len({tile.picture.digest for tile in load_decks("deck.yaml").tiles}) == 5


def test_no_far_fetched_picture_is_given_nor_one_that_the_translation_speaks_against(opened):
    pairs = {"la mesa": "table", "la pizarra": "blackboard", "el banco": "bench", "el árbol": "tree"}
    pairs["el jardín"] = "garden"
    tiles = "".join(f"  - label: {{es: {es}, en: {en}}}\n" for es, en in pairs.items())
    editor = opened(save("deck.yaml", f"language: es\ntiles:\n{tiles}"))
    assert editor.ask("hints")["canSuggest"]
    assert editor.change("suggested_pictures")["result"] == ["tiles/el-arbol"]
    assert "🌳" in deck_text() and not editor.ask("hints")["canSuggest"]


def test_a_merge_shows_what_was_overruled_and_the_comments_of_a_deleted_card(opened, serve, visit):
    mine = opened(save("mine/deck.yaml", DECK.replace("emoji: car", "emoji: car, tags: [borrowed]")))
    theirs = opened("theirs")
    theirs.drop({"deck.zip": mine.get(mine.ask("send", smaller=False)["url"]).content})
    for editor, text in (mine, "Kitten"), (theirs, "Tomcat"):
        editor.change("text", section="tiles", id="cat", language="en", was="Cat", text=text)
    copy = mine.get(mine.ask("send", smaller=False)["url"]).content
    theirs.ask("differences", drop=theirs.upload({"again.zip": copy}))
    theirs.change("merge", refused=[], theirs=[], ours=["tiles/cat"])
    theirs.change("delete", tiles=["car"], themes=[])
    back = theirs.deck.out / export_deck(theirs.deck.path, theirs.deck.out).file_name
    page = visit(serve("edit", "mine"))
    drop(page, {"back.zip": back.read_bytes()})
    expect(page.locator(".overruled .side")).to_contain_text(["Kitten", "Tomcat"])
    expect(page.locator("dialog .side > p")).to_have_text(["If it is deleted, so is this comment: fast"])
    look(page, "overruled")
    page.locator(".overruled input").uncheck(), press(page, "Accept 1 change")
    expect(labels(page)).to_have_text(["Kitten", "Rocket"])
    expect(page.locator("#next-step")).to_contain_text("1 deleted card")


def test_a_dedication_ticks_the_cover_and_the_carton_until_they_are_unticked(opened):
    editor = opened(save("deck.yaml", DECK))
    planned(editor, 3)
    assert "cover" not in editor.ask("print_form")["choices"]["setup"]["only"]
    editor.change("about", key="description", text="For Gran")
    assert {"cover", "carton"} < set(editor.ask("print_form")["choices"]["setup"]["only"])
    planned(editor, only=["tiles"])
    assert opened("deck.yaml").ask("print_form")["choices"]["setup"]["only"] == ["tiles"]


def test_no_note_names_a_deck_or_a_tag_by_its_code(opened, previewed):
    save("themes.yaml", "language: en\nthemes: [Heavy]\n")
    save("deck.yaml", words(60))
    for notes in planned(opened("themes.yaml"))["notes"], previewed("deck.yaml").scene()["notes"]:
        assert "Classic deck" in str(notes) and "adult" not in str(notes)


def test_the_count_under_a_reprint_is_the_reprints(opened, serve, visit):
    editor = opened(save("deck.yaml", DECK))
    planned(editor, only=["tiles", "themes"])
    editor.ask("print", choices=editor.ask("print_form")["choices"])
    editor.change("text", section="tiles", id="cat", language="en", was="Cat", text="Kitten")
    page = visit(serve("edit", "deck.yaml"), query="?open=print")
    with page.expect_download():
        press(page, "Only what has changed")
    expect(page.locator(".summary b")).to_have_text("Only what has changed: 1 sheet")
    look(page, "reprinted")
    page.get_by_label("Save ink").check()
    expect(page.locator(".summary b")).to_have_text("2 sheets")


def test_a_merge_names_languages_and_tags_in_words(opened):
    mine, theirs = opened(save("mine/deck.yaml", DECK)), opened("theirs")
    theirs.drop({"deck.zip": mine.get(mine.ask("send", smaller=False)["url"]).content})
    theirs.change("text", section="tiles", id="cat", language="es", was="", text="Gato")
    theirs.change("tag", tiles=["cat"], themes=[], tag="adult", carried=True)
    mine.deck.offer_copy(save("back.zip", theirs.get(theirs.ask("send", smaller=False)["url"]).content))
    (change,) = mine.ask("differences")["changes"]
    assert sorted(change["after"]["lines"]) == ["Spanish: Gato", 'tag "not for children"']


def test_the_lid_is_for_as_many_players_as_print_has(opened):
    assert "For 4 players" in opened(save("deck.yaml", DECK)).ask("look_form")["samples"]["lid"]["html"]
