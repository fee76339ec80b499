"""No file of the user's is lost, whatever happens to a run."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from berlin_kit import Refused
from berlin_kit.files import OutputFolder, stamp
from tests import ruler
from tests.command import COMMAND, WINDOWS, copy_sample, kit, link, save

OUT = Path("out")
PETS = "tiles:\n  - {label: Cat, emoji: cat}\n  - {label: Owl, emoji: owl}\nthemes: [One]\n"


def write(files, **how):
    with OutputFolder(OUT, "test", **how) as folder:
        for name, content in files.items():
            folder.write(name, content)
    return folder


def visible():
    return {path.name: path.read_bytes() for path in OUT.glob("[!.]*") if path.is_file()}


def printed(*args, deck=PETS):
    return kit("print", save("deck.yaml", deck), "--out", OUT, *args)


def as_version_0_1_left_it():
    copy_sample("1/out", OUT)


def test_someone_elses_file_is_set_aside_each_time_under_a_free_name():
    for work in "mine", "mine again":
        save(OUT / "rules.pdf", work)
        (note,) = write({"rules.pdf": b"ours"}).notes
    assert visible() == {"rules.pdf": b"ours", "rules-old.pdf": b"mine", "rules-old-2.pdf": b"mine again"}
    assert note.facts["kept"] == OUT / "rules-old-2.pdf"
    assert write({"rules.pdf": b"newer"}).notes == [] and len(visible()) == 3


def test_a_link_in_the_way_is_set_aside_and_its_target_stays():
    save("precious.pdf", "mine"), OUT.mkdir()
    link(OUT / "rules.pdf", "../precious.pdf")
    write({"rules.pdf": b"ours"})
    assert Path("precious.pdf").read_text("utf-8") == "mine" and (OUT / "rules-old.pdf").is_symlink()


def test_a_failed_run_puts_back_what_it_set_aside(monkeypatch):
    save(OUT / "a.pdf", "mine")
    replace = os.replace

    def failing(source, target):
        if Path(target).name == "b.pdf":
            raise PermissionError(13, "locked")
        replace(source, target)

    monkeypatch.setattr(os, "replace", failing)
    with pytest.raises(Refused, match=r"b\.pdf"):
        write({"a.pdf": b"1", "b.pdf": b"2"})
    assert os.listdir(OUT) == ["a.pdf"] and visible() == {"a.pdf": b"mine"}


def test_a_read_only_file_of_ours_is_replaced_and_leaves_no_part():
    write({"a.pdf": b"1"})
    (OUT / "a.pdf").chmod(stat.S_IREAD)
    write({"a.pdf": b"2"})
    assert sorted(os.listdir(OUT)) == [".berlin-kit.json", "a.pdf"] and visible() == {"a.pdf": b"2"}


@pytest.mark.skipif(not WINDOWS, reason="only Windows locks an open file")
def test_a_file_that_is_open_in_a_viewer_is_refused_and_leaves_no_part():
    write({"a.pdf": b"1", "b.pdf": b"1"})
    with (OUT / "b.pdf").open("rb"), pytest.raises(Refused, match="Close it"):
        write({"a.pdf": b"2", "b.pdf": b"2"})
    assert len(os.listdir(OUT)) == 3 and visible() == {"a.pdf": b"1", "b.pdf": b"1"}


KILLED = """
import os, sys
from pathlib import Path
from berlin_kit.files import OutputFolder
replace, left = os.replace, [int(sys.argv[1])]
def dying(*paths):
    if not left[0]:
        os._exit(9)
    left[0] -= 1
    replace(*paths)
os.replace = dying
with OutputFolder(Path("out"), "test", set_aside=False) as folder:
    for name in "a.png", "tiles/b.png", "themes/new.png":
        folder.write(name, b"second")
    folder.remove_stale()
"""


@pytest.mark.parametrize("moves", range(5))
def test_after_a_kill_at_any_step_our_files_are_still_ours_and_no_part_stays(moves):
    write({"a.png": b"first", "tiles/b.png": b"first", "stale.png": b"first"})
    assert subprocess.run([sys.executable, "-c", KILLED, str(moves)]).returncode == 9
    with OutputFolder(OUT, "test", set_aside=False) as folder:
        for name in "a.png", "tiles/b.png", "themes/new.png":
            folder.write(name, b"third")
        folder.remove_stale()
    files = {path.name: path.read_bytes() for path in OUT.rglob("*") if path.is_file()}
    assert files.pop(".berlin-kit.json") and files == dict.fromkeys(("a.png", "b.png", "new.png"), b"third")


def test_two_prints_at_once_both_count():
    save("deck.yaml", PETS)
    both = [
        subprocess.Popen([*COMMAND, "print", "deck.yaml", "--html", "--out", OUT, "--only", part])
        for part in ("tiles", "themes")
    ]
    assert [each.wait() for each in both] == [0, 0]
    assert "No tile or theme has changed" in printed("--html", "--changed").stdout


def test_a_record_of_a_later_format_is_refused_and_a_foreign_one_is_kept():
    save(OUT / ".berlin-kit.json", '{"format": 4}')
    with pytest.raises(Refused, match="newer"):
        write({"a.pdf": b"1"})
    save(OUT / ".berlin-kit.json", "my notes")
    write({"a.pdf": b"1"})
    assert (OUT / ".berlin-kit-old.json").read_text("utf-8") == "my notes"


def test_a_record_of_format_1_knows_its_exports_and_its_cards():
    as_version_0_1_left_it()
    assert write(dict.fromkeys(["tiles/tile-cat.png", "manifest.csv"], b"new"), set_aside=False).notes == []
    assert [path.name for path in OUT.glob(".*")] == [".berlin-kit.json"]
    printed("--changed", "--html", "--only", "tiles", deck=PETS.replace("Cat,", "Kitten,"))
    changed = (OUT / "tiles-changed.html").read_text("utf-8")
    assert ">Kitten<" in changed and ">Owl<" not in changed


def test_a_pdf_of_version_0_1_with_someones_note_on_it_is_theirs():
    as_version_0_1_left_it()
    (OUT / "tiles.pdf").write_bytes((OUT / "tiles.pdf").read_bytes() + b"% Cut here\n")
    assert len(write({"tiles.pdf": b"new"}).notes) == 1


def test_the_referee_neither_deletes_nor_renames_results_that_are_not_its_own():
    save(OUT / "results.pdf", "mine")
    for typed in "points Ana=20, Ben=1\nundo\nend\n", "":
        kit("referee", "--players", "Ana,Ben", "--html", "--only", "board", "--out", OUT, typed=typed)
    assert visible()["results.pdf"] == b"mine" and "results-1.html" in visible()


def test_the_sheet_of_changes_is_made_again_when_only_the_options_differ():
    printed("--only", "tiles")
    edited = PETS.replace("Cat,", "Kitten,")
    printed("--changed", "--only", "tiles", deck=edited)
    printed("--changed", "--only", "tiles", "--tile-size", "30", deck=edited)
    printed("--changed", "--only", "tiles", "--tile-size", "45", "--paper", "letter", deck=edited)
    assert ruler.absent(OUT / "tiles-changed.pdf", ["Kitten", "Owl"]) == ["Owl"]
    assert ruler.page_sizes(OUT / "tiles-changed.pdf") == [(215.9, 279.4)] and len(visible()) == 2


@pytest.mark.parametrize("then", ["Kitten,", "Tiger,"])
def test_a_sheet_of_changes_that_may_be_unprinted_is_kept_and_named(then):
    printed("--only", "tiles", "--html")
    printed("--changed", "--only", "tiles", "--html", deck=PETS.replace("Cat,", "Kitten,"))
    ran = printed("--changed", "--only", "tiles", "--html", deck=PETS.replace("Cat,", then))
    assert "tiles-changed-old.html" in ran.stderr and b">Kitten<" in visible()["tiles-changed-old.html"]
    assert ("tiles-changed.html" in visible()) == (then == "Tiger,")


def test_merging_removes_our_outdated_files_and_no_others():
    printed("--only", "tiles,themes,board,stones")
    save(OUT / "stones.pdf", "mine now")
    ran = printed(
        "--merge",
        "--only",
        "tiles,themes,board,stones",
        "--players",
        "2",
        deck=PETS.replace("Cat,", "Kitten,"),
    )
    assert sorted(visible()) == ["board.pdf", "kit.pdf", "stones.pdf", "themes.pdf"]
    assert "tiles.pdf was out of date" in ran.stderr
    assert "kit.pdf is from an earlier print" in printed("--only", "tiles").stderr


def test_a_stamp_changes_although_the_size_and_the_date_are_put_back():
    before, status = stamp(save("a.jpg", "one")), os.stat("a.jpg")
    while stamp(save("clock", "")).changed == before.changed:
        pass
    os.utime(save("a.jpg", "two"), ns=(status.st_atime_ns, status.st_mtime_ns))
    assert stamp(Path("a.jpg")) != before
