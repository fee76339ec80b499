"""The editor's guard, and what it writes where."""

import os
import socket
from pathlib import Path
from urllib.parse import quote

from berlin_kit import load_decks
from tests.command import kit, save
from tests.web.deck.editing import DECK, deck_text, photo

LABEL = {"do": "text", "section": "tiles", "id": "car", "language": "en", "was": "Car", "text": "Taxi"}


def test_only_the_key_writes_and_the_preview_never_does(serve):
    save("deck.yaml", DECK)
    editor, preview = serve("edit"), serve("preview", "deck.yaml")
    for route in "change", "upload", "print", "play":
        editor.call(f"/_/{route}", None, LABEL, 401), editor.call(f"/_/{route}", "wrong", LABEL, 401)
        assert preview.get(f"/_/{route}", body=LABEL).status == 404
    key = {"Authorization": f"Bearer {editor.key}"}
    for foreign in {"Host": "example.test"}, {"Sec-Fetch-Site": "cross-site"}:
        assert editor.get("/_/change", key | foreign, LABEL).status == 403
    assert (os.listdir(), deck_text()) == (["deck.yaml"], DECK)
    editor.call("/_/change", editor.key, LABEL)
    assert deck_text() == DECK.replace("Car, emoji: car}", "Taxi, emoji: car, id: car}")


def test_a_change_that_is_nonsense_is_refused_and_changes_nothing(serve):
    save("deck.yaml", DECK)
    editor = serve("edit")
    crop = {"do": "crop", "id": "car", "zoom": 1, "rotate": 0, "whole": False}
    for body in (
        b"[]",
        {"do": "dance"},
        LABEL | {"text": 1},
        LABEL | {"language": "../x"},
        crop | {"rotate": 45},
    ):
        editor.call("/_/change", editor.key, body, 400)
    for body in LABEL | {"id": "gone"}, LABEL | {"text": "Cat"}, {"do": "rules", "options": {"slots": 99}}:
        editor.call("/_/change", editor.key, body, 409)
    choices = editor.call("/_/forms", editor.key, {})["choices"]
    editor.call("/_/plan", editor.key, choices | {"topUp": "../other.yaml"}, 400)
    assert deck_text() == DECK


def test_an_upload_lands_under_the_decks_folder_and_never_on_another_file(serve):
    mine = save("deck/photos/Ana.jpg", "not ours")
    editor = serve("edit", "deck")
    for number, name in enumerate(["Ana.jpg", "../../up.jpg", "C:\\x\\run.exe", "a\0b?.jpg"]):
        editor.call(f"/_/upload?name={quote(name)}", editor.key, photo("../photo.jpg", number).read_bytes())
    assert mine.read_text("utf-8") == "not ours" and os.listdir() == ["deck"]
    assert sorted(os.listdir("deck")) == ["deck.yaml", "photos"]
    assert [tile.picture.path.parent.name for tile in load_decks("deck").tiles] == ["photos"] * 4
    assert all(name.endswith(".jpg") for name in os.listdir("deck/photos"))


def test_a_huge_upload_is_refused_at_once_and_a_bad_one_leaves_nothing(serve):
    editor = serve("edit", "new/deck")
    with socket.create_connection(("127.0.0.1", editor.port), 30) as connection:
        head = f"Host: localhost\r\nAuthorization: Bearer {editor.key}\r\nContent-Length: 200000001"
        connection.sendall(f"POST /_/upload?name=a.jpg HTTP/1.1\r\n{head}\r\n\r\n".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")
    assert "a.jpg" in editor.call("/_/upload?name=a.jpg", editor.key, b"\xff\xd8 half")["notes"][0]
    assert os.listdir() == []


def test_a_dropped_spreadsheet_is_added_and_an_old_encoding_moves_to_utf_8_with_a_word(serve):
    save("deck.yaml", DECK.replace("Who snores?", "¿Quién ronca más?").encode("cp1252"))
    editor = serve("edit")
    notes = editor.call("/_/upload?name=list.csv", editor.key, "label\nŁódź\n".encode())["notes"]
    kit_now = load_decks("deck.yaml")
    assert (
        "UTF-8" in notes[-1]
        and kit_now.tiles[-1].shown() == "Łódź"
        and kit_now.themes[1].shown() == "¿Quién ronca más?"
    )


def test_in_the_home_folder_a_deck_gets_a_folder_of_its_own(serve):
    editor = serve("edit", env={"HOME": str(Path.cwd()), "USERPROFILE": str(Path.cwd())})
    editor.call("/_/change", editor.key, {"do": "paste", "section": "themes", "text": "What floats?"})
    assert os.listdir() == ["my-deck"]


def test_a_missing_spreadsheet_and_a_variant_are_refused():
    assert "not-found" in kit("edit", "words.xlsx", status=1).stderr
    assert "variant-as-deck" in kit("edit", save("v.yaml", "rules: {slots: 5}"), status=1).stderr


def test_undo_outlasts_a_save_from_elsewhere_and_a_label_is_followed_when_its_id_changes(serve):
    save("deck.yaml", DECK)
    editor = serve("edit")
    editor.call("/_/change", editor.key, {"do": "delete", "tiles": [], "themes": ["who-snores"]})
    save("deck.yaml", deck_text().replace("label: Car", "label: Van"))
    assert "Van" in str(editor.call("/_/change", editor.key, LABEL, 409))
    editor.call("/_/change", editor.key, {"do": "undo"})
    assert deck_text() == DECK.replace("label: Car", "label: Van")


def test_a_deck_whose_folder_is_not_there_yet_can_be_begun_as_a_copy(serve):
    editor = serve("edit", "new")
    assert editor.call("/scene", editor.key)["editor"]["isNew"]
    editor.call("/_/change", editor.key, {"do": "copy", "deck": "kids"})
    assert "# A silly" in Path("new/deck.yaml").read_text("utf-8") and len(load_decks("new").tiles) == 60
