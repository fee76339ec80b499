"""Names and quoting, what is kept for the user, and whose a file is."""

import json
import os
import stat
from pathlib import Path

import pytest

from berlin_kit import Refused
from berlin_kit.files import deck_memory, names, quoting, record, state
from berlin_kit.files.batch import Batch
from berlin_kit.files.output_folder import OutputFolder
from berlin_kit.problems import is_slip, near
from berlin_kit.texts import AllOf, AnyOf, Words, bare_words, first_few, folded, printable, tidied
from tests.command import needs_posix, save

OUT = Path("out")


def test_names_that_any_file_system_keeps():
    texts = ["Ñu / ../x", "猫", "a", "a 2", "A!", "b" * 60]
    assert list(names.distinct_stems("t", texts)) == ["t-nu-x", "t", "t-a", "t-a-2", "t-a-3", "t-" + "b" * 48]
    assert list(filter(names.is_device, ["CON", "nul .jpg", "com1.a.b", "cone", "lpt"])) == [
        "CON",
        "nul .jpg",
        "com1.a.b",
    ]
    save("a.txt", ""), save("a-2.txt/b", "")
    assert names.free_path(Path("a.txt")) == Path("a-3.txt")


def test_no_cell_runs_as_a_formula():
    risky = ["=1", "+1", "-1", "@a", " =1", "\ta", "\ra"]
    assert list(map(quoting.spreadsheet_text, [*risky, "a=1", " a"])) == [
        *(f"'{each}" for each in risky),
        "a=1",
        " a",
    ]


def test_a_path_is_never_taken_for_an_option():
    assert quoting.shell_word("-a") == os.path.join(".", "-a") and quoting.path_from(OUT, "a/b") == "../a/b"


def test_texts_as_they_are_compared_and_shown():
    assert (
        folded("ŁÓDŹ й"),
        tidied("\ufeffe\u0301  a\u200b"),
        bare_words("Who's ¿Él?"),
        bare_words("?!"),
    ) == ("lodz й", "é a", "whos el", "?!")
    assert printable("a\tb\x1b\x9b\u202e\u2066") == "a b" + "\ufffd" * 4
    assert (first_few("abc"), first_few("abcd")) == (list("abc"), [*"abc", "…"])
    lists = AllOf(["Ana", "Inés"]), AllOf(["Ana", "Ben"]), AnyOf(["siete", "ocho"]), AllOf(["Ana"])
    assert list(map(Words("es").say, lists)) == ["Ana e Inés", "Ana y Ben", "siete u ocho", "Ana"]


def test_what_is_a_slip():
    slips = ["adlut", "adul", "adults", "Edult"]
    assert [each for each in (*slips, "adu", "tdula") if is_slip(each, "adult")] == slips
    assert not is_slip("level1", "level2") and not is_slip("cats", "hats")
    assert (near("all", ["allow_negative"]), near("al", ["allow_negative"])) == (["allow_negative"], [])


def test_a_pages_key_stays_and_differs_by_purpose_and_by_user():
    key = state.page_key("edit", "a")
    assert state.page_key("edit", "a") == key != state.page_key("edit", "b") and len(key) == 32
    save(state.state_folder() / "secret.json", "{")
    assert state.page_key("edit", "a") != key


@needs_posix("permissions")
def test_only_the_user_can_read_what_is_kept():
    state.write_state("decks/a", 1)
    paths = state.state_folder(), state.state_folder() / "decks/a.json"
    assert [stat.S_IMODE(each.stat().st_mode) for each in paths] == [0o700, 0o600]


def test_decks_are_remembered_apart_once_each_and_the_latest_first(monkeypatch):
    monkeypatch.setattr(deck_memory, "_MOST_OPENED", 3)
    for name in "abcdcc":
        deck_memory.note_opened(Path(name))
    assert [each.name for each in deck_memory.opened_lately()] == ["c", "d", "b"]
    deck_memory.forget_opened(Path("d"))
    assert [each.name for each in deck_memory.opened_lately()] == ["c", "b"]
    deck_memory.remember(Path("a"), "print", 1)
    asked = (Path("a").absolute(), "print"), (Path("b"), "print"), (Path("a"), "play")
    assert [deck_memory.recall(*each) for each in asked] == [1, None, None]


def written(writer, **files):
    with OutputFolder(OUT, writer) as folder:
        for name, content in files.items():
            folder.write(f"{name}.txt", content, {"from": name})
        return folder.remove_stale()


def contents():
    return {path.stem: path.read_bytes() for path in OUT.glob("*.txt")}


def test_a_writer_removes_only_its_own_untouched_files_and_leaves_an_unchanged_one_alone():
    written("one", a=b"1", b=b"1", c=b"1"), written("other", d=b"1"), save("out/c.txt", "mine")
    os.utime("out/a.txt", (1e9, 1e9))
    assert written("one", a=b"1") == 1 and os.stat("out/a.txt").st_mtime == 1e9
    assert contents() == {"a": b"1", "c": b"mine", "d": b"1"}
    files = record.read_record(OUT).files
    assert (sorted(files), files["a.txt"].inputs) == (["a.txt", "c.txt", "d.txt"], {"from": "a"})


def test_a_record_is_believed_only_for_names_that_we_give():
    written("one", a=b"1")
    data = json.loads((OUT / record.NAME).read_bytes())
    ours, others = (
        ["tiles/a.png", "My deck.zip"],
        ["../a.txt", "deck.yaml", "Photo.jpg", "a/b/c.png", "../a.zip"],
    )
    data["files"] = dict.fromkeys(ours + others, data["files"]["a.txt"])
    save(OUT / record.NAME, json.dumps(data))
    assert list(record.read_record(OUT).files) == ours


def test_a_batch_that_fails_leaves_no_trace_even_of_what_it_applied():
    save("out/a.txt", "old"), save("out/b.txt", "old"), save("out/folder/c", "")
    with pytest.raises(Refused), Batch(OUT) as batch:
        batch.write("a.txt", b"new"), batch.remove("b.txt"), batch.write("berlin-kit-out/deep/d.txt", b"new")
        batch.apply()
        assert contents() == {"a": b"new"} and Path("out/berlin-kit-out/.gitignore").read_bytes().endswith(
            b"\n*\n"
        )
        batch.write("folder", b"new")
    assert contents() == {"a": b"old", "b": b"old"} and sorted(os.listdir(OUT)) == [
        "a.txt",
        "b.txt",
        "folder",
    ]
