"""PDFs on a computer without Pango, and what is said when there is no way to make them."""

import os
import sys
import tempfile
from pathlib import Path
from unittest.mock import Mock

import pytest
from PIL import Image, ImageChops, ImageStat

from berlin_kit.printing.pdf import browser_process, browser_search, pango, weasy
from tests import ruler
from tests.command import installed, kit, needs_posix, save, without_pango
from tests.waiting import PATIENCE_S, eventually

DECK = "tiles:\n  - {label: Cat, emoji: cat}\n  - {label: 'asset:Bold.ttf <b>', image: a.png}\nthemes: [One, Two]\n"
PINK = (230, 20, 200)


@pytest.fixture(autouse=True)
def deck(desk):
    Image.new("RGB", (500, 500), PINK).save("a.png")
    save("deck.yaml", DECK)


@pytest.fixture
def no_pango(monkeypatch):
    def load():
        raise weasy.NoPango("wrong architecture")

    monkeypatch.setattr(weasy, "load", load)


def fake_browser(monkeypatch, script):
    path = save("fake-browser", f"#!/bin/sh\necho $$ >> launches\n{script}\n").resolve()
    path.chmod(0o755)
    monkeypatch.setenv("BERLIN_KIT_BROWSER", str(path))


def has_ended(pid):
    def is_gone():
        try:
            return " Z " in Path(f"/proc/{pid}/stat").read_text("utf-8")
        except (FileNotFoundError, ProcessLookupError):
            return True

    return eventually(is_gone)


def test_a_browser_draws_the_same_box_in_one_launch_and_leaves_nothing(chromium, monkeypatch):
    options = ["deck.yaml", "--players", "8", "--backs", "duplex", "--flip", "short", "--paper", "letter"]
    kit("print", *options, "--out", "weasy")
    fake_browser(monkeypatch, f'exec {chromium} "$@"')
    with tempfile.TemporaryDirectory() as scratch:
        ran = installed("print", *options, "--out", "browser", env=without_pango() | {"TMPDIR": scratch})
        assert os.listdir(scratch) == []
    (launch,) = Path("launches").read_text("utf-8").split()
    assert ran.stderr.count("drew the pages") == 1 and "banner" not in ran.stdout and has_ended(launch)
    for pdf in Path("weasy").glob("*.pdf"):
        other = Path("browser", pdf.name)
        assert ruler.page_sizes(other) == ruler.page_sizes(pdf)
        ours, theirs = ruler.picture(pdf), ruler.picture(other)
        assert max(ImageStat.Stat(ImageChops.difference(ours, theirs)).mean) < (
            12 if pdf.stem in ("rules", "score-pad") else 4
        )
    photos = [
        ruler.extent(ruler.mask(ruler.picture(f"{each}/tiles.pdf"), PINK)) for each in ("weasy", "browser")
    ]
    assert photos[1] == pytest.approx(photos[0], abs=0.15)
    assert ruler.absent("browser/tiles.pdf", ["asset:Bold.ttf <b>"]) == []


def test_a_browser_keeps_the_size_of_sheets_whose_captions_stand_sideways(chromium, monkeypatch, caplog):
    options = ["deck.yaml", "--only", "tiles,carton", "--tile-size", "69"]
    kit("print", *options, "--out", "weasy")
    monkeypatch.setattr(weasy, "load", Mock(side_effect=weasy.NoPango))
    kit("print", *options, "--out", "browser")
    for part in "tiles", "carton":
        ours, theirs = (
            ruler.extent(ruler.ink(ruler.picture(f"{each}/{part}.pdf"))) for each in ("weasy", "browser")
        )
        assert theirs == pytest.approx(ours, abs=0.5)
    assert [each.message for each in caplog.records if each.name.startswith("pypdf")] == []


@pytest.mark.parametrize("size", ["45", "50.9", "31.3"])
def test_a_card_from_a_browser_has_no_white_edge(chromium, no_pango, size):
    kit("export", "png", "deck.yaml", "--tile-size", size, "--bleed", "2", "--out", "shop")
    card = Image.open("shop/tiles/tile-cat.png")
    edges = [card.crop((card.width - 1, 0, *card.size)), card.crop((0, card.height - 1, *card.size))]
    assert all(edge.getchannel("B").getextrema()[1] < 240 for edge in edges)  # cream has 232


def test_a_browser_runs_no_script_of_a_template_and_names_its_mistakes(chromium, no_pango):
    save(
        "own/tile.html",
        "<p>Plain</p><script>document.body.append('Ran')</script><img src='a.png' onload='this.after(`Ran`)'>",
    )
    save("own/a.png", Path("a.png").read_bytes())
    options = ["print", "deck.yaml", "--only", "tiles", "--templates", "own", "--out", "out"]
    kit(*options)
    assert ruler.absent("out/tiles.pdf", ["Plain", "Ran"]) == ["Ran"]
    save("own/custom.css", "\n.tile { colr: red }")
    assert "custom.css:2:9" in kit(*options, status=1).stderr


@needs_posix("shell")
@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("sleep 600 & echo $! >> launches; wait", "browser-hung"),
        (
            "echo DevTools remote debugging is disallowed by the system admin. >&2; sleep 600",
            "browser-forbidden",
        ),
        ("exit 0", "browser-forbidden"),
        ("echo libnss3.so is missing >&2; exit 127", "browser-failed"),
    ],
)
def test_a_browser_that_does_not_start_is_ended_and_explained(no_pango, monkeypatch, script, code):
    # A script that is slow to start must not be taken for one that hangs.
    monkeypatch.setattr(browser_process, "START_SECONDS", 1 if code == "browser-hung" else PATIENCE_S)
    monkeypatch.setattr(browser_process, "_RELAUNCH_SECONDS", 0.1)
    fake_browser(monkeypatch, script)
    said = kit("print", "deck.yaml", "--out", "out", status=1).stderr
    assert f"[{code}]" in said and "--html" in said and not Path("out").exists()
    assert all(map(has_ended, Path("launches").read_text("utf-8").split()))


def test_a_browser_that_stops_answering_is_ended(chromium, no_pango, monkeypatch):
    monkeypatch.setattr(browser_process, "ANSWER_SECONDS", 3)
    monkeypatch.setattr(
        "berlin_kit.printing.pdf.browser_pages._PREPARE",
        save("never.js", "new Promise(window.kept = (end) => { window.end = end })"),
    )
    fake_browser(monkeypatch, f'exec {chromium} "$@"')
    assert "[browser-hung]" in kit("print", "deck.yaml", "--only", "board", status=1).stderr
    assert has_ended(Path("launches").read_text("utf-8").strip())


def test_the_next_browser_is_tried_when_the_first_is_forbidden(chromium, no_pango, monkeypatch):
    save("bin/microsoft-edge", "#!/bin/sh\necho Headless mode is disallowed >&2").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path("bin").resolve()), prepend=os.pathsep)
    assert "Chrom" in kit("print", "deck.yaml", "--only", "board").stderr


def test_with_no_engine_printing_is_refused_with_the_real_reason_and_a_cure_that_exists(
    no_pango, monkeypatch
):
    monkeypatch.setenv("BERLIN_KIT_BROWSER", "none")
    said = kit("print", "deck.yaml", "--out", "out", status=1).stderr
    assert "wrong architecture" in said and "--html" in said and not Path("out").exists()
    assert "--html" not in kit("export", "png", "deck.yaml", status=1).stderr
    monkeypatch.setenv("BERLIN_KIT_BROWSER", "no-such-browser")
    assert "[browser-not-found]" in kit("print", "deck.yaml", status=1).stderr


def test_with_no_engine_the_referee_writes_pages_that_say_how_to_print_them(no_pango, monkeypatch):
    monkeypatch.setenv("BERLIN_KIT_BROWSER", "none")
    options = [
        "--players",
        "Ana,Ben",
        "--paper",
        "letter",
        "--backs",
        "duplex",
        "--merge",
        "--json",
        "--out",
        "out",
    ]
    ran = kit("referee", "kids", *options, typed="points Ana=15, Ben=1\n")
    assert ran.json["winners"] == ["Ana"] and ran.stderr.count("you get pages to print") == 1
    tiles, results = (Path(f"out/{name}.html").read_text("utf-8") for name in ("tiles", "results"))
    assert "on Letter paper" in tiles and "both sides, flipped on the long edge" in tiles
    assert "on Letter paper" in results and "one side only" in results


@pytest.mark.parametrize(
    ("platform", "variable", "path"),
    [
        ("win32", "LOCALAPPDATA", r"BraveSoftware\Brave-Browser\Application\brave.exe"),
        ("darwin", "HOME", "Applications/Brave Browser.app/Contents/MacOS/Brave Browser"),
    ],
)
def test_a_browser_is_found_where_its_system_keeps_it(monkeypatch, desk, platform, variable, path):
    save(path, "")
    for name in variable, "USERPROFILE":
        monkeypatch.setenv(name, str(desk))
    with monkeypatch.context() as patched:
        patched.setattr(sys, "platform", platform)
        found = browser_search.installed_browsers()
    assert browser_search.InstalledBrowser("Brave", desk / path) in found


def test_homebrews_pango_is_searched_for_and_no_command_needs_a_separator(monkeypatch):
    monkeypatch.setenv("DYLD_FALLBACK_LIBRARY_PATH", "/mine")
    with monkeypatch.context() as patched:
        patched.setattr(sys, "platform", "darwin")
        pango.widen_search()
        patched.setattr(sys, "platform", "win32")
        commands = pango.install_commands()
    assert os.environ["DYLD_FALLBACK_LIBRARY_PATH"].startswith("/mine:/opt/homebrew/lib:")
    assert len(commands) == 2 and not set(";&") & set("".join(commands))


def test_a_font_that_does_not_load_is_a_refusal(monkeypatch):
    monkeypatch.setattr(
        "berlin_kit.printing.pages.renderer.font_file", lambda weight: save("no.ttf", "no font")
    )
    weasy._fonts.cache_clear()
    assert "[font-not-loaded]" in kit("print", "deck.yaml", "--only", "themes", status=1).stderr


def test_our_font_is_used_although_the_temporary_folder_has_an_accent():
    (folder := Path("José").resolve()).mkdir()
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    installed(
        "print", "deck.yaml", "--only", "themes", "--out", "odd", env={"TMPDIR": str(folder), **ascii_only}
    )
    kit("print", "deck.yaml", "--only", "themes", "--out", "plain")
    assert ruler.picture("odd/themes.pdf") == ruler.picture("plain/themes.pdf")
