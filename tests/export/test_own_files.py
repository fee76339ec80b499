import hashlib
import json
from pathlib import Path

import pytest

from berlin_kit.files import OutputFolder
from berlin_kit.problems import Refused
from tests.command import kit, link, save
from tests.export.decks import contents, save_deck

OUT, RECORD = Path("out"), "out/.berlin-kit.json"


def deliver(files):
    with OutputFolder(OUT, "png", set_aside=False) as delivery:
        for name, content in files.items():
            delivery.write(name, content)
        return delivery.remove_stale()


def test_both_exports_share_a_folder_and_each_removes_only_its_own_stale_files():
    def export(kind, *options):
        return kit("export", kind, "deck.yaml", "--out", OUT, *options)

    save("out/tiles.pdf", "printed")
    save("out/tiles/tile-mine.png", "mine")
    save_deck(["Car", "Key"])
    export("tts", "--players", "2")
    export("png", "--dpi", "72")
    before = contents(OUT)
    save_deck(["Car", "Rose"])
    assert "Removed 1 file" in export("png", "--dpi", "72").stderr
    between = contents(OUT)
    assert before.keys() ^ between.keys() == {"tiles/tile-key.png", "tiles/tile-rose.png"}
    export("tts", "--players", "2")
    # A changed sheet has a new name, or the program would show the old one from its cache.
    assert [name.rpartition("-")[0] for name in between.keys() ^ contents(OUT).keys()] == [
        "tabletop/tiles-1"
    ] * 2


def test_our_own_file_is_replaced_and_an_unchanged_one_is_left_as_it_is():
    deliver({"a.png": b"1", "b.png": b"1"})
    node = (OUT / "b.png").stat().st_ino
    deliver({"a.png": b"2", "b.png": b"1"})
    assert (OUT / "a.png").read_bytes() == b"2" and (OUT / "b.png").stat().st_ino == node


@pytest.mark.parametrize("name", ["retouched.png", "mine.png"])
def test_a_file_that_we_did_not_write_or_that_was_edited_is_not_overwritten(name):
    deliver({"retouched.png": b"ours", "stale.png": b"ours"})
    save(OUT / name, "theirs")
    before = contents(OUT)
    with pytest.raises(Refused, match=name):
        deliver({"new/fresh.png": b"new", name: b"new"})
    assert contents(OUT) == before


def test_a_stale_file_that_was_edited_is_kept():
    deliver({"retouched.png": b"ours", "stale.png": b"ours"})
    save(OUT / "retouched.png", "theirs")
    assert deliver({}) == 1
    assert [path.name for path in OUT.glob("*.png")] == ["retouched.png"]


def test_an_interrupted_export_changes_nothing():
    deliver({"a.png": b"1", "stale.png": b"1"})
    before = contents(OUT)
    with pytest.raises(KeyboardInterrupt), OutputFolder(OUT, "png", set_aside=False) as delivery:
        delivery.write("a.png", b"2")
        delivery.write("tiles/b.png", b"2")
        raise KeyboardInterrupt
    assert contents(OUT) == before


def test_an_edited_record_removes_nothing_outside_the_folder_and_no_printed_file():
    files = [save(name, "keep") for name in ("up.png", "elsewhere/a.png", "out/tiles.pdf")]
    link(OUT / "link", "../elsewhere")
    names = ["../up.png", str(files[0].resolve()), "link/a.png", "tiles.pdf", "", "a\0.png"]
    save(
        OUT / ".exported-png.json",
        json.dumps({"files": dict.fromkeys(names, hashlib.sha256(b"keep").hexdigest())}),
    )
    assert deliver({}) == 0 and all(file.exists() for file in files)


def test_nothing_is_written_through_a_link_that_leaves_the_folder():
    Path("elsewhere").mkdir()
    OUT.mkdir()
    link(OUT / "tiles", "../elsewhere")
    with pytest.raises(Refused):
        deliver({"tiles/a.png": b"1"})
    assert not contents("elsewhere")


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[]", b'{"files": 3}', b'{"files": {"b.png": null}}'])
def test_after_a_damaged_record_identical_files_are_ours_again_and_the_rest_stay(damage):
    deliver({"a.png": b"1", "b.png": b"1"})
    save(RECORD, damage)
    assert deliver({"a.png": b"1"}) == 0 and deliver({}) == 1
    assert [path.name for path in OUT.glob("*.png")] == ["b.png"]


def test_a_file_in_place_of_the_folder_is_refused():
    save(OUT, "a file")
    assert "not-a-folder" in kit("export", "png", save_deck(["Car"]), "--out", OUT, status=1).stderr
