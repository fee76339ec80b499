"""What the panels say and remember."""

import json
import os
import re
from multiprocessing import active_children
from pathlib import Path

import pytest

from berlin_kit import load_decks
from berlin_kit.review import saved_games
from berlin_kit.table import Note
from berlin_kit.table.entries import entry_to_json
from tests.command import needs_pdfs, save
from tests.review.playtests import write_playtests
from tests.web.deck.editing import DECK, deck_text, photo

BILINGUAL = "language: es\ntiles: [{label: {es: Perro, de: Hund}, image: a.jpg}]\nthemes: [{text: {es: Viejo, de: Alt}}]\n"


def planned(editor, players=4, cards=None, **setup):
    choices = editor.ask("print_form")["choices"]
    choices["players"]["count"] = players
    choices["cards"] |= cards or {}
    choices["setup"] |= setup
    return editor.ask("plan", choices=choices)


def words(count):
    return "language: en\ntiles:\n" + "".join(f"  - label: Word {n}\n" for n in range(count))


def test_the_smaller_hand_comes_first_and_then_only_the_shortfall_is_borrowed(opened):
    editor = opened(save("deck.yaml", words(24)))
    plan = planned(editor)
    assert plan["smallerHand"] and plan["themeLoan"] == "6 themes"
    editor.query["group"] = "g"
    editor.change("top_up", lender="kids", smaller_hand=True)
    kit = load_decks("deck.yaml")
    assert (len(kit.tiles), len(kit.themes), kit.rules) == (24, 6, {"hand_size": plan["smallerHand"]})
    editor.change("undo")
    assert deck_text() == words(24)
    editor.change("top_up", lender="kids", smaller_hand=False)
    assert (
        plan["loan"] == f"{len(editor.cards()) - 24} tiles and 6 themes" and not planned(editor)["shortage"]
    )
    seen = [editor.cards()[-1]["id"]]
    for _ in range(2):
        editor.change("swap", section="tiles", id=seen[-1])
        seen.append(editor.cards()[-1]["id"])
    assert len(set(seen)) == 3


def test_a_deck_beside_it_can_lend(opened):
    save("other.yaml", "language: en\nthemes: [One, Two, Three, Four, Five, Six, Seven]\n")
    editor = opened(save("deck.yaml", words(60)))
    lender = editor.ask("print_form")["lenders"][-1]
    editor.change("top_up", lender=lender["name"], smaller_hand=False)
    assert lender["title"] == "other" and len(editor.labels("themes")) == 6


def test_print_and_the_languages_open_as_they_were_left_unless_an_option_is_newly_given(opened):
    photo("a.jpg", 1)
    editor = opened(save("deck.yaml", BILINGUAL), sets=2)
    box = editor.ask("photo", id="perro")["box"]
    planned(editor, 6, {"card_language": "de"}, second_language="es", sets=3, backs="fold")
    editor.ask("languages", page="de")
    again = opened("deck.yaml", sets=2)
    choices = again.ask("print_form")["choices"]
    assert [choices["setup"][each] for each in ("second_language", "sets", "backs")] == ["es", 3, "fold"]
    assert (choices["players"]["count"], again.labels()) == (6, ["Hund"])
    assert again.get("_/words?device=es").json()["language"] == "de"
    assert again.ask("photo", id="perro")["box"][1] < box[1]
    assert opened("deck.yaml", sets=5).ask("print_form")["choices"]["setup"]["sets"] == 5


def test_the_page_can_name_no_file(opened):
    editor = opened(save("deck.yaml", DECK))
    planned(editor, cards={"decks": ["a"], "themes": "b", "top_up": "c"}, templates="d", allow_paths=["e"])
    cards, setup = editor.deck.chosen.cards, editor.deck.chosen.setup
    assert (cards.decks, cards.themes, cards.top_up) == (("deck.yaml",), None, None)
    assert (setup.templates, setup.allow_paths) == (None, ())


def test_only_what_has_changed_goes_by_the_last_print_whatever_is_chosen_now(opened):
    photo("a.jpg", 1)
    editor = opened(save("deck.yaml", BILINGUAL), html=True)
    assert planned(editor, second_language="de", sets=3, only=["tiles"])["reprint"] is None
    printed = editor.ask("print", choices=editor.ask("print_form")["choices"])
    assert "Hund" in editor.get(printed["files"][0]["url"]).text
    assert planned(editor, second_language=None, sets=1)["reprint"] is None
    editor.change("text", section="tiles", id="perro", language="es", was="Perro", text="Can")
    reprint = planned(opened("deck.yaml", html=True))["reprint"]
    assert (reprint["sheets"], reprint["cards"]) == ("1 sheet", ["Can"]) and "Perro" in reprint["takeOut"][0]


def test_a_download_of_changes_is_named_in_the_pages_language_and_says_nothing_of_the_carton(opened):
    needs_pdfs()
    editor = opened(
        save("deck.yaml", "name: Fiesta\ntiles: [Cat]\nthemes: [Old]\n"), only=("tiles", "carton")
    )
    whole = editor.ask("print", choices=editor.ask("print_form")["choices"])
    assert whole["files"][0]["title"] == "kit-fiesta.pdf" and "carton" in str(whole["advice"])
    editor.change("text", section="tiles", id="cat", language="en", was="Cat", text="Dog")
    editor.query["lang"] = "es"
    changes = editor.ask("print", choices=None)
    assert changes["files"][0]["title"] == "kit-fiesta-cambios.pdf"
    assert "estuche" not in str(changes["advice"])
    again = opened("deck.yaml")
    assert again.get(again.ask("print_form")["lastChanges"]["url"]).content.startswith(b"%PDF")
    again.ask("print", choices=again.ask("print_form")["choices"])
    assert again.ask("print_form")["lastChanges"] is None


def test_a_new_colour_offers_every_card_again(opened):
    editor = opened(save("deck.yaml", words(24)), html=True, only=("tiles",))
    editor.ask("print", choices=editor.ask("print_form")["choices"])
    save("deck.yaml", "look: {colour: teal}\n" + words(24))
    reprint = planned(opened("deck.yaml", html=True))["reprint"]
    assert (reprint["sheets"], reprint["takeOut"]) == (
        "1 sheet",
        ["Take all the tiles of the last print out of the box."],
    )


def test_letter_is_offered_where_it_is_usual_until_a_paper_has_been_chosen(opened):
    def paper(**asked):
        return editor.ask("print_form", **asked)["choices"]["setup"]["paper"]

    editor = opened(save("deck.yaml", DECK))
    editor.change("players", count=3)
    a4, letter = paper(), paper(uses_letter=True)
    assert "297" in str(a4) and "279.4" in str(letter)
    planned(editor, paper=a4)
    assert paper(uses_letter=True) == a4


def test_a_deck_without_themes_is_told_one_thing_and_unlabelled_tiles_are_counted(opened):
    photo("a.jpg", 1)
    plan = planned(opened(save("deck.yaml", words(40) + "  - image: a.jpg\n")))
    assert plan["shortage"].startswith("The deck has no themes.")
    assert plan["notes"] == ["1 tile has no label, and prints with a small code."]


@pytest.mark.parametrize("has_ready_process", [True])
def test_a_print_is_made_by_the_one_process_that_was_started_when_its_panel_opened(opened):
    editor, others = opened(save("deck.yaml", DECK), html=True, only=("tiles",)), set(active_children())
    choices = [editor.ask("print_form")["choices"] for _ in range(2)]
    (waiting,) = set(active_children()) - others
    assert len(editor.ask("print", choices=choices[0])["files"]) == 1
    assert not waiting.is_alive() and set(active_children()) <= others


def test_the_cards_show_the_look_and_the_templates_beside_the_deck(opened):
    save("mine/custom.css", ".tile { color: teal }")
    editor = opened(save("deck.yaml", DECK))
    back = editor.scene()["piles"]["tiles"]["back"]
    editor.change("about", key="look.colour", text="#1b7f5c")
    editor.change("picture", of="look.back", drop=editor.upload({"Harbour.jpg": photo("../h.jpg", 1)}))
    assert editor.scene()["piles"]["tiles"]["back"] != back and "back: photos/Harbour.jpg" in deck_text()
    form = editor.ask("look_form")
    assert (list(form["samples"]), form["templates"]) == (["lid", "back", "board"], ["mine"])
    editor.change("templates", name="mine"), editor.change("picture", of="look.back")
    assert "teal" in opened("deck.yaml").scene()["css"] and "back:" not in deck_text()


def test_a_copy_that_home_offers_is_merged_even_after_it_is_deleted(opened):
    mine, theirs = opened(save("mine/deck.yaml", DECK)), opened("theirs")
    theirs.drop({"deck.zip": mine.get(mine.ask("send", smaller=False)["url"]).content})
    theirs.change("rules", options={"ties": "play_on"})
    mine.deck.offer_copy(save("back.zip", theirs.get(theirs.ask("send", smaller=False)["url"]).content))
    os.remove("back.zip")
    (change,) = mine.ask("differences")["changes"]
    assert (change["title"], change["after"]["lines"]) == ("A tie at the end", ["Play on until one leads"])
    mine.change("merge", refused=[], theirs=[], ours=[])
    assert load_decks("mine").rules == {"ties": "play_on"} and mine.ask("differences") is None


@pytest.mark.parametrize("content", [b"PK half", b""])
def test_what_is_no_copy_is_refused_in_words(opened, content):
    editor = opened(save("deck.yaml", DECK))
    assert editor.ask("differences", 409, drop=editor.upload({"x.zip": content}))["problems"][0]["message"]


def test_cards_show_their_playtests_and_each_game_is_read_once(opened, monkeypatch):
    write_playtests("games", 20, dud="new-pet", avoided="dog")
    editor, read, paths = opened("mine", games=Path("games")), saved_games.read_playtest, []
    monkeypatch.setattr(
        saved_games, "read_playtest", lambda path, shared: paths.append(path) or read(path, shared)
    )
    editor.change("copy", deck="kids")
    figures = editor.ask("hints")["figures"]
    assert re.search("[0-9]", figures["tiles/dog"]["text"]) and figures["themes/new-pet"]["verdicts"] == [
        "disliked"
    ]
    paths[0].write_bytes(paths[0].read_bytes() + b"\n")
    editor.ask("hints")
    assert len(paths) == 21


def test_a_theme_that_people_pass_over_is_among_the_worst(opened):
    write_playtests("games", 20, skipped="new-pet")
    editor = opened("mine", games=Path("games"))
    editor.change("copy", deck="kids")
    figures = editor.ask("hints")["figures"]
    themes = [key for key, each in figures.items() if key.startswith("themes/") and each["played"]]
    assert "themes/new-pet" in sorted(themes, key=lambda key: figures[key]["worth"])[:3]


def test_a_note_about_a_tile_shows_on_that_tile(opened):
    write_playtests("games", 1)
    lines = Path("games/game-1.jsonl").read_text("utf-8")
    save(
        "games/game-1.jsonl", lines + json.dumps(entry_to_json(Note("Looks like a wolf", tile="dog"))) + "\n"
    )
    editor = opened("mine", games=Path("games"))
    editor.change("copy", deck="kids")
    assert editor.ask("hints")["figures"]["tiles/dog"]["notes"] == ["Looks like a wolf"]
