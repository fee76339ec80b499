"""The box as a whole: its pages, its files, and what happens when something goes wrong."""

import errno
import os
import signal
import subprocess
import time
from pathlib import Path

import pypdf
import pytest
from PIL import Image

from berlin_kit.files import Batch
from berlin_kit.problems import Refused
from tests import ruler
from tests.command import COMMAND, hear_ctrl_c, installed, kit, needs_posix, save

DECK = "tiles:\n  - {label: Cat, emoji: cat}\n  - {label: Owl, emoji: owl}\nthemes: [One, Two]\n"


def contents(folder="out"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def pdfs():
    return sorted(path.name for path in Path("out").glob("*.pdf"))


def print_deck(*args, deck=DECK, **how):
    return kit("print", save("deck.yaml", deck), "--out", "out", *args, **how)


@pytest.mark.parametrize(
    ("language", "paper", "more"),
    [
        ("es", "a4", ["--players", "8", "--variant", "detective"]),
        (
            "de",
            "letter",
            ["--players", "Ana,Maximiliane von Übermorgen-Land", "--slots", "11", "--set", "stones=3"],
        ),
        ("en", "148x210", ["--backs", "fold", "--bleed", "2", "--set", "guess_reward=1"]),
    ],
)
def test_every_page_has_ink_and_keeps_it_clear_of_the_edge(language, paper, more):
    print_deck("--lang", language, "--paper", paper, *more)
    assert pdfs() == ["board.pdf", "rules.pdf", "score-pad.pdf", "stones.pdf", "themes.pdf", "tiles.pdf"]
    for pdf in Path("out").glob("*.pdf"):
        for page in range(len(ruler.page_sizes(pdf))):
            assert ruler.clear_margin(ruler.picture(pdf, page)) >= 7, (pdf, page)
    assert len(ruler.page_sizes("out/score-pad.pdf")) == 1
    assert len(ruler.page_sizes("out/rules.pdf")) == 1 + (paper == "148x210")


def test_the_pad_fits_the_table():
    print_deck(
        "--only", "score-pad", "--players", "<i>Al,{{7*7}}", "--target-score", "21", "--set", "max_rounds=3"
    )
    words = ruler.words("out/score-pad.pdf")
    assert ruler.absent("out/score-pad.pdf", ["<i>Al", "{{7*7}}", "score: 21", "7 slots", "1 2 3"]) == []
    assert words.count("Slot Stones Points Total") == 2 and " 4 " not in words


def test_the_rule_sheet_teaches_this_variant_and_no_other():
    print_deck("--only", "rules", "--players", "4")
    assert (
        ruler.absent("out/rules.pdf", ["Add 3 decoys", "15 points or more", "4 − 2 = 2", "can be negative"])
        == []
    )
    print_deck(
        "--only",
        "rules",
        "--slots",
        "9",
        *["--set", "stones=0", "--set", "round_end=either_end", "--set", "ties=play_on"],
    )
    assert ruler.absent("out/rules.pdf", ["reaches slot 8 or slot 0", "beside slot 4", "leads alone"]) == []
    assert "stone" not in ruler.words("out/rules.pdf").lower()


def test_the_command_says_what_it_wrote_and_how_to_print_it():
    ran = print_deck("--only", "tiles,board", "--backs", "duplex", "--flip", "short", "--players", "3")
    assert (
        "tiles.pdf  1 sheet" in ran.stdout
        and "Print tiles.pdf on both sides, flipped on the short edge" in ran.stdout
    )
    assert "warning[too-few-tiles]" in ran.stderr


def test_what_depends_on_the_tile_size_is_a_warning_at_its_line():
    Image.new("RGB", (400, 400)).save("a.png")
    deck = "tiles:\n  - {label: A label that is fairly long and wordy, emoji: cat}\n  - image: a.png\n"
    assert "warning" not in print_deck("--only", "tiles", deck=deck).stderr
    assert "deck.yaml:2:13" in print_deck("--only", "tiles", "--tile-size", "20", deck=deck).stderr
    assert "deck.yaml:3:12" in print_deck("--only", "tiles", "--tile-size", "90", deck=deck).stderr


def test_one_pdf_has_a_bookmark_for_each_part_and_keeps_one_sided_parts_apart():
    print_deck("--merge", "--backs", "duplex", "--only", "tiles,board,stones")
    with pypdf.PdfReader("out/kit.pdf") as pdf:
        marks = [(item.title, pdf.get_destination_page_number(item)) for item in pdf.outline]
    assert pdfs() == ["kit.pdf"] and marks == [("Tiles", 0), ("Board", 2), ("Stones", 4)]


def test_only_what_changed_is_printed_and_nothing_stale_is_left():
    print_deck("--only", "tiles,themes")
    full = contents()["tiles.pdf"]
    edited = DECK.replace("emoji: owl", "emoji: eagle").replace("emoji: cat", "emoji: cat, tags: pets")
    print_deck("--changed", deck=edited)
    assert ruler.absent("out/tiles-changed.pdf", ["Cat", "Owl"]) == ["Cat"]
    assert pdfs() == ["themes.pdf", "tiles-changed.pdf", "tiles.pdf"] and contents()["tiles.pdf"] == full
    assert "No tile or theme has changed" in print_deck("--changed", deck=edited).stdout
    assert pdfs() == ["themes.pdf", "tiles-changed-old.pdf", "tiles.pdf"]
    save("out/.berlin-kit.json", "[]")
    print_deck("--changed", deck=edited)
    assert ruler.absent("out/themes-changed.pdf", ["One", "Two"]) == []


def test_the_same_input_gives_the_same_bytes_in_any_process_and_from_the_cache():
    Image.effect_noise((900, 900), 40).save("a.png")
    print_deck("--only", "tiles,rules", deck=DECK.replace("emoji: owl", "image: a.png"))
    installed("print", "deck.yaml", "--only", "tiles,rules", "--out", "again", env={"PYTHONHASHSEED": "5"})
    assert contents() == contents("again")


@needs_posix("limit on a file's size")
def test_a_full_disk_leaves_the_earlier_files():
    import resource

    print_deck("--only", "tiles,themes")
    before = contents()

    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))

    for number in range(12):
        Image.effect_noise((600, 600), 60 + number).save(f"{number}.jpg", quality=95)
    save("deck.yaml", "tiles:\n" + "".join(f"  - image: {number}.jpg\n" for number in range(12)))
    assert (
        "disk-full"
        in installed(
            "print", "deck.yaml", "--out", "out", "--only", "tiles", preexec_fn=small_disk, status=1
        ).stderr
    )
    assert contents() == before


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(PermissionError(errno.EACCES, "locked"), Refused), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_locked_file_or_an_interrupt_takes_the_whole_batch_back(monkeypatch, failure, raised):
    save("out/a", "old a"), save("out/b", "old b"), save("out/stale", "stale")
    before, replace = contents(), os.replace

    def failing(source, target):
        if Path(source).read_bytes() == b"new b":
            raise failure
        replace(source, target)

    monkeypatch.setattr(os, "replace", failing)
    with pytest.raises(raised), Batch(Path("out")) as batch:
        batch.remove("stale")
        for name in "a", "sub/new", "b":
            batch.write(name, f"new {name}".encode())
    assert contents() == before


@needs_posix("signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_the_earlier_files_and_nothing_else(stop):
    print_deck("--only", "themes")
    before = contents()
    with subprocess.Popen(
        [*COMMAND, "print", "classic", "kids", "--only", "cover,tiles,themes", "--out", "out"],
        stderr=subprocess.PIPE,
        preexec_fn=hear_ctrl_c,
    ) as child:
        while child.poll() is None and not list(Path("out").glob("*.part")):
            time.sleep(0.01)
        child.send_signal(stop)
        assert b"Traceback" not in child.communicate()[1]
    assert child.returncode == 130 and contents() == before


@pytest.mark.parametrize("parts", ["board", "board,stones"])
def test_no_temporary_file_is_left(parts, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    installed("print", "kids", "--only", parts, env={"TMPDIR": str(scratch)})
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize(
    "args",
    [
        "--paper a5",
        "--paper 10x10",
        "--tile-size nan",
        "--bleed -1",
        "--backs both",
        "--back-offset 1",
        "--only tile",
        "--merge --html",
        "--players 1",
        "--templates nowhere",
        "--theme-size 400x20",
    ],
)
def test_a_bad_option_is_refused_and_nothing_is_written(args):
    assert "error[" in print_deck(*args.split(), status=1).stderr
    assert not Path("out").exists()


def test_a_designers_template_style_and_picture_are_used():
    Image.new("RGB", (50, 50), (200, 0, 200)).save(save("own/logo.png", ""))
    save(
        "own/tile.html",
        '<img src="logo.png" style="width:9mm"><p>Mine {{ card.text.lines[0] if card.text }}</p>',
    )
    save("own/custom.css", ".tile { background: rgb(0, 200, 200) }")
    print_deck("--only", "tiles", "--templates", "own")
    page = ruler.picture("out/tiles.pdf")
    assert "Mine Owl" in ruler.words("out/tiles.pdf")
    assert [*ruler.colour_at(page, 22, 16), *ruler.colour_at(page, 40, 50)] == pytest.approx(
        [200, 0, 200, 0, 200, 200], abs=5
    )


def test_our_templates_copied_give_the_same_pdf():
    kit("new", "mine", "--templates")
    print_deck("--only", "tiles,rules")
    kit("print", "deck.yaml", "--only", "tiles,rules", "--out", "again", "--templates", "mine/templates")
    assert [contents("again")[name] for name in pdfs()] == [contents()[name] for name in pdfs()]


@pytest.mark.parametrize(
    ("name", "line", "code"),
    [
        ("tile.html", "{% if %}", "template-mistake"),
        ("tile.html", "{{ card.lable }}", "template-mistake"),
        ("tile.html", "{{ card.__class__.__init__.__globals__ }}", "template-mistake"),
        (
            "tile.html",
            "{{ card.picture.picture.path.with_name('x').touch() if card.picture }}",
            "template-mistake",
        ),
        ("tile.html", "{{ card.picture.picture.path.read_text() if card.picture }}", "template-mistake"),
        ("tile.html", "{% include '../../secret.txt' %}", "picture-outside"),
        ("tile.html", '<img src="../../secret.txt">', "picture-outside"),
        ("tile.html", '<img src="absent.png">', "picture-missing"),
        ("custom.css", ".tile { background: url(http://127.0.0.1:9/a.png) }", "picture-is-url"),
        ("custom.css", ".tile { colr: red }", "template-mistake"),
    ],
)
def test_a_mistake_in_a_template_gives_its_file_and_line(name, line, code):
    save("../secret.txt", "secret")
    save(f"own/{name}", f"\n\n{line}\n")
    ran = print_deck("--only", "tiles", "--templates", "own", status=1)
    assert f"error[{code}]" in ran.stderr and f"{Path('own', name)}:3" in ran.stderr
