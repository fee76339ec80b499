"""Two writers, a crash, a scanner or a strange folder name cost nothing."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pypdf
import pytest
from PIL import Image

from berlin_kit import Refused, load_decks
from berlin_kit.artwork import Rendition, inspect_pictures, svg
from berlin_kit.decks.importing import ImportOptions, add_to_deck
from berlin_kit.decks.source import limits
from berlin_kit.files import Batch, batch, shell_word
from tests.command import COMMAND, kit, needs_posix, save, without_pango
from tests.waiting import eventually


def test_every_addition_of_several_writers_stays():
    save("deck.yaml", "themes:\n  - First\n")
    lists = [str(save(f"{number}.txt", f"Theme {number}\n")) for number in range(12)]
    with ThreadPoolExecutor(4) as writers:
        list(writers.map(lambda name: add_to_deck("deck.yaml", [name], ImportOptions()), lists))
    assert len(load_decks("deck.yaml").themes) == 13


def test_what_a_killed_writer_left_is_swept_away():
    save("deck.yaml", "themes: [One]"), save("photos/.0123456789ab.part", "x"), save("photos/.mine.part", "x")
    kit("add", "deck.yaml", save("more.txt", "Two"))
    assert os.listdir("photos") == [".mine.part"]


def test_a_file_that_a_scanner_holds_for_a_moment_is_replaced(monkeypatch):
    replace, refusals = os.replace, [PermissionError(13, "held")] * 3

    def held(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr(batch, "PATIENCE_S", 5)
    with Batch(Path()) as changes:
        changes.write("a.txt", b"new")
    assert Path("a.txt").read_bytes() == b"new"


def test_a_photo_that_is_saved_during_a_print_does_not_reach_the_cache():
    Image.new("RGB", (400, 300), "red").save(path := Path("a.png"))
    red, rendition = path.read_bytes(), Rendition(inspect_pictures([path])[path], 40, 30, "cover", "#fff")
    Image.new("RGB", (400, 300), "blue").save(path)
    with pytest.raises(Refused, match="saved again"):
        rendition.content()
    path.write_bytes(red)
    assert Image.open(save("b.jpg", rendition.content())).getpixel((5, 5))[0] > 240


def test_what_is_cropped_away_is_not_in_the_pdf():
    picture = Image.new("RGB", (700, 350), "blue")
    picture.paste("red", (550, 0, 700, 350)), picture.save("two.jpg")
    kit("print", save("deck.yaml", "tiles: [{label: A, image: two.jpg, focus: left}]"), "--only", "tiles")
    (embedded,) = pypdf.PdfReader("berlin-kit-out/tiles.pdf").pages[0].images
    assert embedded.image.getextrema()[0][1] < 30


def test_a_colour_for_light_and_dark_is_the_light_one():
    drawing = b'<svg viewBox="0 0 9 9"><rect style="fill: light-dark(rgb(1, 2, 3), var(--a, #000))"/></svg>'
    assert b'"fill: rgb(1, 2, 3)"' in svg.cleaned(drawing)


def test_every_page_of_the_one_file_stands_upright():
    kit("print", "kids", "--merge", "--only", "score-pad,rules", "--players", "8")
    pages = pypdf.PdfReader("berlin-kit-out/kit.pdf").pages
    assert [(page.mediabox.width > page.mediabox.height, page.rotation) for page in pages] == [
        (True, 270),
        (False, 0),
    ]


def test_too_many_words_are_refused_as_such(monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 3)
    refused = kit(
        "add", save("deck.yaml", "themes: [One]"), save("a.txt", "a\nb\nc"), "--as", "tiles", status=1
    )
    assert "too-many-entries" in refused.stderr


@needs_posix("sh")
@pytest.mark.parametrize("name", ["party $5", "it's `x`", "a\\b", "!!", "*"])
def test_a_folder_in_a_hint_can_be_pasted(name):
    assert subprocess.check_output(["sh", "-c", f"printf %s {shell_word(name)}"], text=True) == name


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_the_pdf_browser_goes_with_a_killed_print(chromium, tmp_path_factory):
    temporary = tmp_path_factory.mktemp("t")

    def is_running():
        return not subprocess.run(
            ["pgrep", "-f", f"user-data-dir={temporary}"], capture_output=True
        ).returncode

    environment = os.environ | without_pango() | {"TMPDIR": str(temporary)}
    with subprocess.Popen([*COMMAND, "print"], env=environment) as child:
        while not list(temporary.glob("*/profile/DevToolsActivePort")):
            assert child.poll() is None
            time.sleep(0.01)
        assert is_running()
        child.kill()
    eventually(lambda: not is_running() and not list(temporary.glob("berlin-kit-*")))


def test_the_referee_keeps_the_backs_of_the_box_that_is_there():
    kit("print", "kids", "--only", "tiles", "--backs", "duplex")
    printed = Path("berlin-kit-out/tiles.pdf").read_bytes()
    kit("referee", "kids", "--players", "2", "--only", "tiles", "--print-only")
    assert Path("berlin-kit-out/tiles.pdf").read_bytes() == printed


def test_changes_are_not_printed_where_nothing_was():
    assert "nothing-printed" in kit("print", "--changed", status=1).stderr
