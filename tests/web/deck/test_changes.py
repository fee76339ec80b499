"""What the editor's routes write, and what they refuse."""

import io
import os
import tempfile
import zipfile
from pathlib import Path

import pytest

from berlin_kit import load_decks
from tests.command import save
from tests.web.deck.editing import DECK, deck_text, photo

LABEL = {"section": "tiles", "id": "car", "language": "en", "was": "Car", "text": "Taxi"}
CROP = {"id": "car", "focus": None, "zoom": 1, "rotate": 0, "whole": False}


@pytest.fixture
def editor(opened):
    return opened(save("deck.yaml", DECK))


def test_only_the_key_reads_or_writes_and_the_preview_never_writes(editor, previewed):
    preview = previewed("deck.yaml")
    for route in "change/text", "upload", "print", "send", "play", "languages":
        assert [editor.post(route, LABEL, key).status_code for key in ("", "wrong")] == [401, 401]
        assert preview.post(route, LABEL).status_code == 404
    assert preview.post("scene", {}, "wrong").status_code == editor.get("_/revision").status_code == 401
    assert (os.listdir(), deck_text()) == (["deck.yaml"], DECK)
    editor.change("text", **LABEL)
    assert deck_text() == DECK.replace("Car, emoji: car}", "Taxi, emoji: car, id: car}")


def test_the_page_names_no_address_from_the_root(editor):
    assert '="/' not in editor.get("").text + editor.face("tiles/car")
    assert editor.get("_/page/page.js").status_code == editor.get("_/shared/base.css").status_code == 200


@pytest.mark.parametrize(
    ("name", "fields", "status"),
    [
        ("text", LABEL | {"text": 1}, 400),
        ("text", LABEL | {"language": "../x"}, 400),
        ("text", LABEL | {"id": "gone"}, 409),
        ("text", LABEL | {"text": "Cat"}, 409),
        ("crop", CROP | {"rotate": 45}, 400),
        ("crop", CROP | {"focus": [1]}, 400),
        ("about", {"key": "extends", "text": "../other.yaml"}, 400),
        ("about", {"key": "look.colour", "text": "blurple"}, 400),
        ("picture", {"of": "name", "code": "1F697"}, 400),
        ("rules", {"options": {"slots": 99}}, 409),
        ("rules", {"options": {"slots": 3, "tiles_in_play": 3}}, 409),
        ("top_up", {"lender": "../other.yaml", "smaller_hand": False}, 400),
        ("restore", {"deletion": 0}, 409),
        ("merge", {"refused": [], "theirs": [], "ours": []}, 409),
    ],
)
def test_a_change_that_is_nonsense_is_refused_and_changes_nothing(editor, name, fields, status):
    editor.change(name, status, **fields)
    assert deck_text() == DECK


def test_rules_that_the_table_cannot_play_are_not_called_ready(opened):
    editor = opened(save("deck.yaml", DECK + "rules: {slots: 3, tiles_in_play: 3}\n"))
    assert editor.scene()["editor"]["rulesRefusal"]
    assert not editor.change("preset", name="classic")["scene"]["editor"]["rulesRefusal"]


def test_a_preset_keeps_the_size_of_a_hand_and_says_its_length(opened):
    editor = opened(save("deck.yaml", DECK + "rules: {hand_size: 3, stones: 0}\n"))
    editor.change("preset", name="quick")
    assert load_decks("deck.yaml").rules == {"hand_size": 3, "target_score": 8, "slots": 5}
    assert [each["name"] for each in editor.ask("rules_form")["presets"] if each["isChosen"]] == ["quick"]


def test_deleted_cards_come_back_whatever_came_between(editor):
    deletion = editor.change("delete", tiles=["cat", "rocket"], themes=["who-snores"])["result"]
    editor.change("text", **LABEL)
    save("deck.yaml", deck_text().replace("heavier", "lighter"))
    editor.change("restore", deletion=deletion)
    assert editor.labels() == ["Taxi", "Cat", "Rocket"]
    assert editor.labels("themes") == ["What is lighter?", "Who snores?"]


def test_a_card_is_followed_when_a_text_editor_gives_it_another_id(editor):
    save("deck.yaml", DECK.replace("label: Car", "label: Van"))
    assert editor.scene()["renamed"] == {"tiles/car": "tiles/van"}
    assert "Van" in str(editor.change("text", 409, **LABEL))
    editor.change("credit", id="car", text="By Ana")
    assert load_decks("deck.yaml").tiles[0].credit == "By Ana"


def test_words_are_stored_in_the_language_that_is_shown_and_matched_against_it(opened):
    editor = opened(save("deck.yaml", "language: es\ntiles: [{label: {es: Perro, de: Hund}, emoji: dog}]\n"))
    editor.query["cards"] = "de"
    shown = editor.ask("pasted", section="tiles", text="Hund\nKatze")
    assert shown["added"] == 1 and "Hund" in shown["notes"][0] and "Katze" not in deck_text()
    editor.change("paste", section="tiles", text="Hund\nKatze")
    assert [tile.label.by_language for tile in load_decks("deck.yaml").tiles][1:] == [{"de": "Katze"}]


def test_suggestions_are_taken_together_and_no_two_tiles_get_the_same(opened):
    editor = opened(
        save("deck.yaml", "language: en\ntiles: [{label: ball}, {label: Balls}, {label: xyzzy}]\n")
    )
    assert editor.change("suggested_pictures")["result"] == ["tiles/ball", "tiles/balls"]
    assert len({card["code"] for card in editor.cards()}) == 3
    editor.change("picture", of="tiles/ball")
    assert [card["picture"] for card in editor.cards()] == [None, "emoji", None]


def test_german_nouns_keep_their_capitals_in_the_finder(editor):
    editor.query["lang"] = "de"
    assert editor.ask("pictures", word="hund")["pictures"][0]["name"] == "Hund"


def test_an_upload_lands_under_the_decks_folder_and_never_on_another_file(opened):
    mine = save("deck/photos/Ana.jpg", "not ours")
    editor = opened("deck")
    for number, name in enumerate(["Ana.jpg", "../../up.jpg", "C:\\x\\run.jpg", "a\0b.jpg"]):
        editor.drop({name: photo("../photo.jpg", number)})
    assert mine.read_text("utf-8") == "not ours" and os.listdir() == ["deck"]
    assert sorted(os.listdir("deck")) == ["deck.yaml", "photos"]
    assert [tile.picture.path.parent.name for tile in load_decks("deck").tiles] == ["photos"] * 4


def test_uploads_wait_elsewhere_and_a_bad_one_leaves_nothing(opened):
    editor = opened("new/deck")
    drop = editor.upload({"a.jpg": b"\xff\xd8 half"})
    assert os.listdir() == []
    assert "a.jpg" in editor.change("files", drop=drop)["notes"][0] and os.listdir() == []


def test_no_tile_points_at_an_upload_where_the_temporary_folder_is_inside_the_decks(opened, monkeypatch):
    editor = opened(save("deck.yaml", DECK))
    monkeypatch.setattr(tempfile, "tempdir", str(save("temporary/other", "").parent.resolve()))
    editor.drop({"Ana.jpg": photo("../a.jpg", 1), "Ben.jpg": photo("Ben.jpg", 2)})
    assert "image: photos/Ana.jpg" in deck_text() and "image: Ben.jpg" in deck_text()


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_folder_and_its_zip_give_the_same_tiles(opened, is_zipped):
    ana, rex = photo("../a.jpg", 1).read_bytes(), photo("../b.jpg", 2).read_bytes()
    files = {
        "party/Ana.jpg": ana,
        "party/Ana (1).jpg": ana,
        "party/pets/Rex.jpg": rex,
        "party/Thumbs.db": b"x",
    }
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    editor = opened("new")
    editor.drop({"party.zip": zipped.getvalue()} if is_zipped else files)
    assert [(card["label"], card["tags"]) for card in editor.cards()] == [("Ana", []), ("Rex", ["pets"])]
    editor.change("undo")
    assert editor.cards() == []


def test_a_friends_folder_brings_its_themes_and_a_text_file_under_words_makes_tiles(editor):
    deck = b"tiles: [{label: Gran, image: g.jpg}]\nthemes: [Who floats?]\n"
    editor.drop({"theirs/deck.yaml": deck, "theirs/g.jpg": photo("../g.jpg", 1)})
    editor.drop({"words.txt": b"octopus\nviolin\n"}, section="tiles")
    assert (
        editor.labels()[3:] == ["Gran", "octopus", "violin"] and editor.labels("themes")[-1] == "Who floats?"
    )


def test_the_photos_of_the_decks_own_folder_are_not_copied_when_it_is_dropped(opened):
    files = {name: photo(name, seed) for seed, name in enumerate(["party/Ana.jpg", "party/pets/Rex.jpg"])}
    opened(save("party/deck.yaml", DECK)).drop(files)
    text = deck_text("party/deck.yaml")
    assert "image: Ana.jpg" in text and "image: pets/Rex.jpg" in text
    assert sorted(os.listdir("party")) == ["Ana.jpg", "deck.yaml", "pets"]


def test_the_photos_beside_a_new_deck_stay_where_they_are(opened):
    photo("party/Ana.jpg", 1), photo("party/pets/Rex.jpg", 2)
    editor = opened("party")
    assert editor.scene()["editor"]["photosBeside"] == 2
    editor.change("beside")
    assert sorted(os.listdir("party")) == ["Ana.jpg", "deck.yaml", "pets"] and editor.labels() == [
        "Ana",
        "Rex",
    ]


def test_in_the_home_folder_a_deck_gets_a_folder_of_its_own(opened, monkeypatch):
    monkeypatch.setattr(Path, "home", Path.cwd)
    opened(language="en").change("paste", section="themes", text="What floats?")
    assert os.listdir() == ["my-deck"]


@pytest.mark.parametrize(("name", "copy"), [("words.csv", "words.yaml"), ("kids", "kids-copy/deck.yaml")])
def test_a_spreadsheet_or_a_built_in_deck_is_copied_and_never_changed(opened, name, copy):
    sheet = save("words.csv", "label,emoji\nCat,cat\n").read_bytes()
    editor, label = opened(name), LABEL | {"id": "cat", "was": "Cat", "text": "Tom"}
    editor.change("text", 409, **label)
    assert os.listdir() == ["words.csv"]
    editor.change("copy"), editor.change("text", **label)
    assert "Tom" in deck_text(copy) and Path("words.csv").read_bytes() == sheet
    assert opened(name).scene()["editor"]["earlierCopy"] == str(Path(copy))


def test_a_deck_whose_folder_is_not_there_yet_can_be_begun_as_a_copy(opened):
    editor = opened("new")
    assert editor.scene()["editor"]["isNew"] and os.listdir() == []
    editor.change("copy", deck="kids")
    assert len(load_decks("new").tiles) == 60 and editor.scene()["name"] == "new"
    editor.change("about", key="name", text="For Joe")
    assert {load_decks("new", language=each).title for each in ("en", "es", "de")} == {"For Joe"}


def test_the_working_folder_gives_nothing_to_a_deck_that_was_not_named_from_it(opened):
    photo("private.jpg", 1)
    deck = save("../theirs/deck.yaml", "tiles: [{label: Peek, image: ../desk/private.jpg}]\n")
    assert [opened(name).scene()["isBroken"] for name in (deck, deck.resolve())] == [False, True]


def test_a_file_that_cannot_be_read_is_named_and_the_others_go_in(editor):
    files = {"Ana.jpg": photo("../a.jpg", 1), "menu.pdf": b"%PDF", "list.yaml": b"tiles:\n  - lable: A\n"}
    notes = editor.drop(files)["notes"]
    assert [note.split()[0] for note in notes] == ["menu.pdf", "list.yaml:2"] and editor.labels()[-1] == "Ana"
