"""What the editor's routes answer and write, value by value."""

import os
from pathlib import Path

import pytest

from berlin_kit import load_decks
from berlin_kit.printing import Paper
from berlin_kit.texts import Words
from tests.command import kit, save
from tests.web.deck.editing import DECK, deck_text, photo
from tests.web.deck.test_changes import CROP, LABEL
from tests.web.deck.test_panels import BILINGUAL, planned, words

SMALL = (600, 800)


@pytest.fixture
def editor(opened):
    return opened(save("deck.yaml", DECK))


def tile():
    return load_decks("deck.yaml").tiles[0]


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("crop", CROP | {"zoom": 0.9}),
        ("crop", CROP | {"zoom": 8.1}),
        ("tag", {"tiles": ["car"], "themes": [], "tag": " \n", "carried": True}),
        ("picture", {"of": "tiles/car", "code": "nothing"}),
        ("picture", {"of": "tiles/car", "drop": "empty"}),
        ("about", {"key": "language", "text": "../x"}),
        ("copy", {"deck": "../other.yaml"}),
        ("preset", {"name": "../other"}),
        ("rules", {"options": {"speed": 1}}),
        ("paste", {"section": "tiles", "text": "Yak", "columns": ["../x"]}),
        ("paste", {"section": "tiles", "text": "Yak", "columns": ["es", "es"]}),
    ],
)
def test_a_field_that_no_page_would_send_is_malformed(editor, name, fields):
    editor.change(name, 400, **fields)
    assert deck_text() == DECK


def test_a_text_is_tidied_may_be_sent_twice_and_undo_and_redo_are_offered_in_turn(editor):
    def offered(name, **fields):
        facts = editor.change(name, **fields)["scene"]["editor"]
        return facts["canUndo"], facts["canRedo"]

    for _ in range(2):
        assert offered("text", **LABEL | {"text": " Old \x07 \n\n taxi "}) == (True, False)
    assert tile().printed("en") == "Old\ntaxi"
    assert [offered(name) for name in ("undo", "undo", "redo", "undo")] == [
        (False, True),
        (False, True),
        (True, False),
        (False, True),
    ]
    assert (
        offered("about", key="author", text="Ana\nBen") == (True, False)
        and "author: Ana Ben\n" in deck_text()
    )
    editor.change("about", key="description", text="For\nGran")
    assert editor.ask("look_form")["texts"] == {
        "name": "",
        "description": "For\nGran",
        "author": "Ana Ben",
        "version": "",
        "license": "",
    }


def test_a_crop_comes_back_as_it_was_set_and_goes_with_its_photo_as_does_the_credit(opened):
    photo("a.jpg", 1, SMALL), photo("b.jpg", 2, SMALL)
    editor = opened(
        save("deck.yaml", "tiles:\n  - {label: Car, image: a.jpg}\n  - {label: Van, image: b.jpg}\n")
    )
    crop = {"focus": [0.25, 0.5], "zoom": 8, "rotate": 90, "whole": False}
    for then, picture in ({"tile": "van"}, "b.jpg"), ({}, None):
        editor.change("crop", id="car", **crop), editor.change("credit", id="car", text="Ana")
        assert editor.ask("photo", id="car").items() >= crop.items() and editor.cards()[0]["credit"] == "Ana"
        editor.change("picture", of="tiles/car", **then)
        assert deck_text().splitlines()[1] == f"  - {{label: Car{', image: ' + picture if picture else ''}}}"
    editor.change("crop", **crop | {"id": "van", "whole": True})
    assert deck_text().splitlines()[2] == "  - {label: Van, image: b.jpg, fit: contain, rotate: 90}"
    assert editor.ask("photo", id="van")["whole"] and editor.ask("photo", 409, id="car")
    assert [each["tile"] for each in editor.ask("own_photos")] == ["van"]


def test_tags_are_given_and_taken_in_both_piles_and_cards_are_moved(editor):
    for tag, carried, tags in ("Old", True, ["Old"]), ("old", True, ["Old"]), ("OLD", False, []):
        editor.change("tag", tiles=["cat"], themes=["who-snores"], tag=tag, carried=carried)
        assert [each["tags"] for each in (*editor.cards(), *editor.cards("themes"))] == [
            [],
            tags,
            [],
            [],
            tags,
        ]
    editor.change("move", section="tiles", ids=["rocket", "car"], before="cat")
    assert editor.labels() == ["Rocket", "Car", "Cat"]
    editor.change("move", section="tiles", ids=["rocket"])
    assert editor.labels() == ["Car", "Cat", "Rocket"]


def test_cards_that_were_deleted_one_by_one_come_back_in_their_order(editor):
    for id in "cat", "rocket":
        editor.change("delete", tiles=[id], themes=[])
    assert [(each["deletion"], each["label"]) for each in editor.ask("deleted")] == [
        (1, "Rocket"),
        (0, "Cat"),
    ]
    editor.change("restore", 409, deletion=0, key="tiles/rocket")
    (
        editor.change("restore", deletion=0),
        editor.change("restore", deletion=1),
        editor.change("restore", 409, deletion=1),
    )
    assert deck_text() == DECK
    editor.change("delete", tiles=["cat"], themes=[])
    assert [each["deletion"] for each in editor.ask("deleted")] == [2]


def test_every_deleted_photo_is_remembered_and_only_the_others_are_offered(opened):
    for seed, name in enumerate(["a", "b", "deep/down/c", "d"]):
        photo(f"{name}.jpg", seed, SMALL)
    editor = opened(save("deck.yaml", "tiles: [One, {image: a.jpg}, {image: b.jpg}]"))
    for id in "ab":
        editor.change("delete", tiles=[id], themes=[])
    assert sorted(editor.ask("hints")["unused"]) == ["d.jpg"]
    editor.change("beside", names=["deep/down/c.jpg", "../x.jpg"])
    assert editor.labels() == ["One", "c"]


def test_a_card_in_a_language_that_it_lacks_shows_its_original(opened):
    editor = opened(
        save(
            "deck.yaml",
            "language: es\ntiles: [{label: {es: Perro, de: Hund}}, Gato, {label: {es: Oso, fr: Ours}, tags: borrowed}]",
        )
    )
    assert [(each["text"], each["original"]) for each in editor.cards()[:2]] == [("Perro", ""), ("Gato", "")]
    editor.query["cards"] = "de"
    assert [(each["text"], each["original"]) for each in editor.cards()[:2]] == [
        ("Hund", "Perro"),
        ("", "Gato"),
    ]
    scene = editor.scene()
    assert (scene["languages"], scene["editor"]["languages"], scene["editor"]["language"]) == (
        ["de", "en", "es", "fr"],
        ["de", "es"],
        "es",
    )
    assert (
        ">Katze<"
        in editor.ask("faces", cards={"tiles/gato": "Katze", "tiles/gone": None})["tiles/gato"]["face"][
            "html"
        ]
    )


def test_showing_the_second_language_makes_the_first_the_second(opened):
    photo("a.jpg", 1, SMALL)
    editor = opened(save("deck.yaml", BILINGUAL), second_language="de")
    (
        editor.ask("languages", cards="de"),
        editor.ask("languages", 400, cards=".."),
        editor.ask("languages", 400, page=".."),
    )
    choices = opened("deck.yaml").ask("print_form")["choices"]
    assert (
        choices["cards"]["card_language"],
        choices["setup"]["second_language"],
        choices["cards"]["language"],
    ) == ("de", "es", "en")


def test_a_pasted_translation_goes_into_the_decks_other_language_and_is_then_printed(opened):
    editor = opened(save("deck.yaml", "language: es\ntiles: [{label: {es: Perro, de: Hund}}, Xa]\n"))
    pair = {"section": "tiles", "text": "Xa\tYa\nXb\tYb"}
    for more, facts in ({}, (1, 1, ["es", "de"])), ({"columns": ["es", ""]}, (1, 0, ["es", ""])):
        shown = editor.ask("pasted", **pair, **more)
        assert tuple(shown[key] for key in ("added", "changed", "columns")) == facts
    editor.change("paste", **pair)
    assert [each.shown("de") for each in load_decks("deck.yaml").tiles] == ["Hund", "Ya", "Yb"]
    assert editor.ask("print_form")["choices"]["setup"]["second_language"] == "de"


def test_print_first_opens_as_the_deck_was_printed_by_the_command_but_a_test_page_is_wanted_once(opened):
    kit(
        "print",
        save("deck.yaml", DECK),
        "--only",
        "tiles,cover",
        "--html",
        "--paper",
        "letter",
        "--players",
        "Ana,Ben",
    )
    choices = opened("deck.yaml").ask("print_form")["choices"]
    assert (choices["setup"]["only"], choices["setup"]["html"], choices["setup"]["merge"]) == (
        ["tiles", "cover"],
        False,
        True,
    )
    assert choices["players"] == {"count": 2, "names": ["Ana", "Ben"]}
    assert opened(save("other.yaml", DECK)).deck.chosen.setup.paper == Paper()
    assert (
        planned(opened("deck.yaml"), calibrate=True, cards={"without": ["adult"], "themes": "kids"})["sheets"]
        == "1 sheet"
    )
    chosen = opened("deck.yaml").deck.chosen
    assert (chosen.setup.calibrate, chosen.setup.paper.name, chosen.cards.without, chosen.cards.themes) == (
        False,
        "Letter",
        ("adult",),
        "kids",
    )


def test_names_make_seats_and_wrong_choices_are_not_remembered(editor):
    choices = editor.ask("print_form")["choices"] | {"players": {"count": 2, "names": ["Ana, Ben and Cleo"]}}
    plan = editor.ask("plan", choices=choices)
    assert (plan["players"], plan["names"]) == (3, ["Ana", "Ben", "Cleo"])
    for wrong, status in (
        ({"second_language": ".."}, 400),
        ({"sets": "many"}, 400),
        ({"tile_size_mm": 400}, 409),
    ):
        editor.ask("plan", status, choices=choices | {"setup": choices["setup"] | wrong})
    assert editor.ask("print_form")["choices"]["setup"] == choices["setup"] | {"merge": True}


@pytest.mark.parametrize(
    ("tiles", "themes", "cards", "facts"),
    [
        (26, 6, {}, ("1 tile", "", 5, 1)),
        (27, 5, {}, ("1 theme", "1 theme", None, 0)),
        (27, 0, {"themes": "kids"}, ("", "", None, 0)),
        (27, 6, {}, ("", "", None, 0)),
        (0, 1, {}, ("", "", None, 0)),
    ],
)
def test_what_four_players_lack(opened, tiles, themes, cards, facts):
    editor = opened(
        save("deck.yaml", words(tiles) + f"themes: {[f'Theme {number}' for number in range(themes)]}")
    )
    plan = planned(editor, cards=cards, only=["board"])
    assert (
        plan["loan"],
        plan["themeLoan"],
        plan["smallerHand"],
        editor.scene()["editor"]["lackingTiles"],
    ) == facts
    assert bool(plan["shortage"]) == bool(plan["loan"]) and plan["parts"].startswith("Board")


def test_a_reprint_is_offered_for_a_deleted_card_and_not_for_another_decks_box(opened):
    editor = opened(save("deck.yaml", DECK), html=True)
    kit("print", "deck.yaml", "--only", "tiles", "--html"), editor.change("delete", tiles=["cat"], themes=[])
    assert planned(editor)["reprint"] == {
        "sheets": "0 sheets",
        "cards": [],
        "takeOut": ["Take this tile out of the box: Cat"],
    }
    assert planned(opened(save("other.yaml", DECK)))["reprint"] is None


def test_what_is_left_out_of_the_box_is_left_out_of_play(opened):
    editor = opened(save("deck.yaml", words(21) + "  - {label: Beer, tags: adult}\n"))
    assert editor.ask("play")["mostPlayers"] == 3
    planned(editor, cards={"without": ["adult"]})
    assert editor.ask("play")["mostPlayers"] == 2


def test_a_rule_shows_its_bases_value_and_is_checked_for_the_chosen_players(opened):
    save("base.yaml", DECK + "rules: {slots: 5}\n")
    editor = opened(save("deck.yaml", "extends: base.yaml\nthemes: [One]\n"))
    options = {each.pop("name"): each for each in editor.ask("rules_form")["options"]}
    assert options["slots"] == {"usual": 7, "value": 5, "range": [3, 15], "choices": []}
    assert (options["ties"]["choices"], options["allow_negative"]["choices"]) == (
        ["shared", "play_on"],
        [True, False],
    )
    for count, status in (6, 409), (5, 200):
        editor.change("players", count=count), editor.change("rules", status, options={"tiles_in_play": 5})
    assert editor.scene()["roundSize"] == 5
    editor.change("rules", options={"slots": 7, "tiles_in_play": None})
    assert load_decks("deck.yaml").own_decks[-1].rules == {"slots": 7}


def test_a_copy_of_a_built_in_deck_is_in_the_pages_language_and_one_undo_empties_it(opened):
    editor = opened("neu")
    editor.query["lang"] = "de"
    scene = editor.change("copy", deck="kids")["scene"]
    assert (scene["editor"]["language"], scene["name"], scene["editor"]["isNew"]) == ("de", "neu", False)
    editor.change("copy", 409, deck="berlin"), editor.change("undo")
    assert editor.cards() == []


@pytest.mark.parametrize(
    ("ours", "theirs", "title", "sides"),
    [
        ("label: Taxi", "label: Van", "conflict", [True, True]),
        ("label: Taxi", None, "they-deleted", [True, False]),
        (None, "label: Van", "you-deleted", [False, True]),
    ],
)
def test_a_conflict_says_who_deleted_the_card(opened, ours, theirs, title, sides):
    def deck(car):
        return "tiles:\n  - Cat\n" + (f"  - {{id: car, {car}}}\n" if car else "")

    save("mine/deck.yaml", deck("label: Car")), kit("new", "theirs", "--from", "mine")
    save("theirs/deck.yaml", deck(theirs))
    editor = opened(save("mine/deck.yaml", deck(ours)))
    editor.deck.offered_copy = Path("theirs")
    (conflict,) = editor.ask("differences")["conflicts"]
    assert [bool(conflict[side]) for side in ("before", "after")] == sides
    assert conflict["title"] == Words()(f"editor.merge.{title}.tiles")
    (
        editor.change("merge", refused=[], theirs=["tiles/car"], ours=[]),
        editor.change("merge", 409, refused=[], theirs=[], ours=[]),
    )
    assert deck_text("mine/deck.yaml") == deck(theirs)


def test_a_file_is_handed_out_under_a_secret_name_until_it_is_gone(editor):
    assert editor.ask("copy_to_send")["contents"] == "3 tiles and 2 themes"
    offered = editor.ask("send", smaller=False)
    assert (
        offered["title"] in editor.get(offered["url"]).headers["Content-Disposition"]
        and not offered["isPage"]
    )
    assert editor.ask("send", smaller=False)["url"] != offered["url"]
    os.remove(Path("berlin-kit-out", offered["title"]))
    assert editor.get(offered["url"]).status_code == 404


@pytest.mark.parametrize(("name", "item"), [("a.jpg", "../x"), ("a.jpg", "-1"), ("../..", "0"), ("", "0")])
def test_an_upload_needs_a_name_and_a_number(editor, name, item):
    assert editor.post("upload", b"x", drop="d", name=name, item=item).status_code == 400


def test_a_fault_is_quoted_in_part_and_only_the_editor_offers_to_mend_it_on_its_card(opened, previewed):
    save("deck.yaml", f"name: Ours\ntiles: [{{id: {'a' * 70}, emoji: car}}, {{emoji: car, id: {'b' * 70}}}]")
    editor, preview = opened("deck.yaml"), previewed("deck.yaml")
    before, marked, after = preview.scene()["report"]["problems"][0]["excerpt"]
    assert (before[0], len(before), marked, len(after), after[-1]) == ("…", 61, "car", 61, "…")
    assert ["line" in each.cards()[1]["remarks"][0]["text"] for each in (editor, preview)] == [False, True]
    assert editor.ask("look_form")["texts"]["name"] == "Ours"


def test_a_note_on_a_dropped_sheet_calls_it_by_its_own_name(opened):
    editor = opened(save("deck.yaml", DECK))
    drop = editor.upload({"words.csv": b"My lesson\n\nlabel,tags\nKite,sky\n"})
    assert editor.change("files", drop=drop)["notes"][0].startswith("words.csv: ")


def test_a_dropped_folder_is_added_to_a_new_deck_which_keeps_its_own_name(opened):
    editor = opened("mine")
    editor.drop({"theirs/deck.yaml": b"name: Theirs\ntiles: [One]"})
    assert (editor.labels(), editor.scene()["name"]) == (["One"], "mine")
