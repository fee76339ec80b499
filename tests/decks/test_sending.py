"""A deck travels as one file that holds nothing private, and any command opens it."""

import io
import os
import shutil
import tempfile
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from berlin_kit import load_decks
from berlin_kit.decks.sending import copy_to_send, descends_from, export_deck, merge_of
from berlin_kit.decks.source import limits
from berlin_kit.decks.writing.deck_file import DeckFile
from tests.command import kit, save
from tests.decks.photos import PLACE, encoded, photo, sight, tagged, unzipped, zipped

DECK = """\
# For Joe
name: Joe's 70th
version: "1.2"
look: {cover: art/Joe.jpg, emblem: anchor}
tiles:
  - {label: Canoe, image: photos/Canoe.jpg, focus: top, zoom: 2}  # 1974
themes: [What floats]
"""


@pytest.fixture(autouse=True)
def own_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def sent(deck, **how):
    return Path("mail", export_deck(deck, Path("mail"), **how).file_name)


def test_the_zip_has_the_text_and_the_used_pictures_and_nothing_else_and_always_the_same_bytes():
    save("joe/deck.yaml", DECK), save("joe/pupils.txt", PLACE), save("joe/templates/tile.html", PLACE)
    original = photo("joe/photos/Canoe.jpg", exif=tagged(6)).read_bytes()
    photo("joe/art/Joe.jpg", exif=tagged()), photo("joe/photos/Unused.jpg")
    shutil.copytree("joe", "twin", copy_function=shutil.copyfile)
    said = kit("export", "deck", "joe", "--out", "mail").stdout
    first = (path := Path("mail/joe-s-70th-1.2-deck.zip")).read_bytes()
    assert (
        "1 tile and 1 theme" in said and "2 pictures" in said and copy_to_send("joe").size_bytes == len(first)
    )
    assert sorted(unzipped(path)) == ["art/Joe.jpg", "berlin-kit-copy.json", "deck.yaml", "photos/Canoe.jpg"]
    assert unzipped(path)["deck.yaml"] == DECK.encode() and PLACE.encode() not in first
    assert Path("joe/photos/Canoe.jpg").read_bytes() == original
    kit("new", "opened", "--from", path)
    assert Path("opened/deck.yaml").read_text("utf-8") == DECK and descends_from(
        path, Path("opened/deck.yaml")
    )
    assert [sent(each).read_bytes() == first for each in ("joe", "twin", "opened")] == [True] * 3


def test_our_earlier_zip_is_replaced_and_someone_elses_is_kept():
    for themes in "[Uno]", "[Uno, Dos]":
        path = sent(save("deck.yaml", f"name: Año 猫\nthemes: {themes}"))
    assert [each.name for each in Path("mail").glob("*.zip")] == [path.name] and len(
        load_decks(path).themes
    ) == 2
    save(path, "Ben's answer"), sent("deck.yaml")
    assert path.with_stem(f"{path.stem}-old").read_text("utf-8") == "Ben's answer"


@pytest.mark.skipif(os.name == "nt", reason="Windows takes aux.jpg for a device")
def test_pictures_get_names_that_work_anywhere_and_a_tile_keeps_its_id():
    photo("outside/aux.jpg"), save("d/run.exe", encoded(sight(1)))
    photo("outside/a/Cat.jpg", 2), photo("outside/b/cat.jpg", 3)
    names = [
        Path("outside/aux.jpg").resolve().as_posix(),
        "run.exe",
        "../outside/a/Cat.jpg",
        "../outside/b/cat.jpg",
    ]
    save("d/deck.yaml", "tiles:\n" + "".join(f"  - image: {each}  # mine\n" for each in names))
    inside = unzipped(path := sent("d/deck.yaml"))
    assert sorted(inside)[2:] == [f"photos/{each}.jpg" for each in ("Cat", "cat-2", "photo-aux", "run.exe")]
    assert str(Path.cwd()).encode() not in path.read_bytes() and inside["deck.yaml"].count(b"# mine") == 4
    before, after = (
        [(each.id, each.picture.digest) for each in load_decks(name).tiles] for name in ("d", path)
    )
    assert before == after


def test_a_spreadsheet_goes_as_a_deck_and_an_expansion_takes_its_bases_along():
    photo("shared/Gran.jpg"), save("base/words.csv", "label,image\nGran,../shared/Gran.jpg\n")
    save("more/deck.yaml", "extends: [../base/words.csv, kids]  # both\nthemes: [One]\n")
    path, sheet = sent("more"), sent("base/words.csv")
    shutil.rmtree("shared"), shutil.rmtree("base"), shutil.rmtree("more")
    kit("new", "opened", "--from", path)
    for name in path, "opened/deck.yaml":
        assert [len(each) for each in load_decks(name).sections.values()] == [61, 41]
    assert load_decks(sheet).tiles[0].picture.width_px == 320


def test_smaller_photos_are_still_sharp_and_do_not_count_as_changed_when_they_come_back():
    grain = Image.effect_noise((2400, 2400), 30).convert("RGB")
    save("joe/photos/Canoe.jpg", encoded(Image.blend(sight(1, grain.size), grain, 0.2), quality=95))
    save("joe/scan.bmp", encoded(sight(2, (1200, 1000)), "BMP"))
    save("joe/deck.yaml", DECK.replace("art/Joe.jpg", "cat").replace("themes", "  - image: scan.bmp\nthemes"))
    small, whole = copy_to_send("joe", smaller=True), copy_to_send("joe")
    kit("export", "deck", "joe", "--smaller-photos", "--out", "small")
    path = Path("small", small.file_name)
    assert path.stat().st_size == small.size_bytes < whole.size_bytes / 4
    sizes = {name: Image.open(io.BytesIO(each)).size for name, each in unzipped(path).items() if "/" in name}
    assert sizes == {"photos/Canoe.jpg": (1660, 1660), "photos/scan.jpg": (996, 830)}
    kit("new", "theirs", "--from", path), kit("add", "theirs", save("more.txt", "What sinks"))
    merge = merge_of(DeckFile(Path("joe/deck.yaml")).version(), sent("theirs"))
    assert [each.item.id for each in merge.changes] == ["what-sinks"] and not merge.conflicts


@pytest.mark.parametrize(
    "command",
    [["validate"], ["simulate", "--games", "2"], ["export", "deck"], ["print", "--only", "tiles", "--html"]],
)
def test_every_command_takes_a_zip_that_a_person_made(command):
    deck = "tiles: [{label: Käse, image: fotos/Käse.jpg}]\n"
    zipped(
        "Party.ZIP",
        {"party/deck.yaml": deck, "party\\fotos\\Ka\u0308se.jpg": encoded(sight(1)), "__MACOSX/._x": "x"},
    )
    assert "berlin-kit-zip" not in str(kit(*command, "Party.ZIP"))


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_names_are_read_from_a_zip_that_does_not_state_their_encoding(encoding):
    stand_in = "x" * len("Ábaco ñ".encode(encoding))
    path = zipped("a.zip", {f"{stand_in}.jpg": encoded(sight(1))})
    save(path, path.read_bytes().replace(stand_in.encode(), "Ábaco ñ".encode(encoding)))
    kit("new", "made", "--from", path)
    assert load_decks("made").tiles[0].shown() == "Ábaco ñ"


@pytest.mark.parametrize(
    ("members", "code"),
    [
        ({"deck.yaml": "themes: [One]", "a/../../up.jpg": "x"}, "zip-leads-outside"),
        ({"deck.yaml": "tiles: [{image: ../../desk/mine.jpg}]"}, "picture-outside"),
        ({"deck.yaml": "extends: ../../desk/mine.yaml"}, "base-outside-zip"),
        ({"deck.yaml": "themes: [One]", "a.bmp": bytes(3_000_000)}, "zip-too-large"),
        ({"deck.yaml": "tiles: [{lable: A}]"}, "a.zip/deck.yaml:1"),
        ({"notes.pdf": "x"}, "empty-folder"),
        ({}, "empty-folder"),
    ],
)
def test_a_zip_reaches_nothing_outside_itself_and_keeps_to_the_limits(members, code, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2_000_000)
    photo("mine.jpg"), save("mine.yaml", "themes: [Mine]")
    assert code in kit("validate", zipped("a.zip", members), "--allow-path", ".", status=1).stdout.replace(
        "\\", "/"
    )
    kit("new", "made", "--from", "a.zip", status=1)
    assert sorted(os.listdir()) == ["a.zip", "mine.jpg", "mine.yaml"]


def test_a_zip_that_is_damaged_or_packed_otherwise_is_named_as_such_and_is_never_written_to():
    whole = zipped("a.zip", {"deck.yaml": "themes: [One]"}).read_bytes()
    assert "zip-damaged" in kit("validate", save("cut.zip", whole[:-30]), status=1).stdout
    with zipfile.ZipFile("b.zip", "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("deck.yaml", "themes: [One]")
    assert "zip-locked" in kit("validate", "b.zip", status=1).stdout
    assert "not-editable" in kit("add", "a.zip", "kids", status=1).stderr


def test_a_full_path_from_another_computer_leads_to_the_file_that_came_along():
    photo("d/2023/Canoe.jpg", 1), photo("d/2024/canoe.jpg", 2)
    save(
        "d/deck.yaml",
        "tiles:\n  - image: C:\\Users\\Ana\\2024\\Canoe.jpg\n  - image: /Users/ana/2023/Canoe.jpg\n",
    )
    found = load_decks("d")
    assert [tile.picture.path.parent.name for tile in found.tiles] == ["2024", "2023"]
    assert [each.code for each in found.warnings] == ["picture-moved"] * 2
    assert b"Users" not in sent("d").read_bytes()
    assert (
        "picture-"
        in kit("validate", save("d/deck.yaml", "tiles: [{image: 'C:/Canoe.jpg'}]"), status=1).stdout
    )
