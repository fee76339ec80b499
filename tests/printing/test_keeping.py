"""A PDF is kept only while drawing it again would give the same."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from berlin_kit.printing import box
from berlin_kit.printing.pdf import engines
from tests import ruler
from tests.command import kit, save

DECK = "language: en\ntiles: [{label: Ana, image: a.png}]\nthemes: [Who snores]\n"
PRINT = "print", "deck.yaml", "--only", "tiles,board", "--out", "box"


@pytest.fixture
def drawn(monkeypatch):
    """Prints, and gives the titles of the parts that were drawn for it."""
    Image.new("RGB", (600, 800), "red").save("a.png")
    save("deck.yaml", DECK)
    titles, pdfs = [], engines.PdfEngine.pdfs

    def noting(engine, pages, *more):
        titles.extend(page.facts["title"] for page in pages if "title" in page.facts)
        return pdfs(engine, pages, *more)

    def run(*more):
        titles.clear()
        run.said = kit(*PRINT, *more).stdout
        return sorted(set(titles))

    monkeypatch.setattr(engines.PdfEngine, "pdfs", noting)
    return run


def test_only_the_file_whose_inputs_or_bytes_have_changed_is_drawn_again(drawn):
    assert drawn() == ["Board", "Tiles"]
    first = drawn.said
    assert drawn() == [] and drawn.said == first
    for old, new in ("Ana", "Eva"), ("a.png", "a.png, focus: bottom"), ("label: Eva", "id: Eva"):
        save("deck.yaml", Path("deck.yaml").read_text("utf-8").replace(old, new))
        assert drawn() == ["Tiles"] and drawn.said == first
    Image.new("RGB", (600, 800), "blue").save("a.png")
    assert drawn() == ["Tiles"]
    assert drawn("--slots", "5") == ["Board"]
    save("box/tiles.pdf", "mine now")
    assert drawn("--slots", "5") == ["Tiles"] and Path("box/tiles-old.pdf").read_text("utf-8") == "mine now"
    assert drawn("--slots", "5", "--low-ink") == ["Board", "Tiles"]


def test_a_merged_file_is_kept_whole_or_drawn_whole(drawn):
    options = "--merge", "--backs", "duplex"
    assert drawn(*options) == ["Board", "Tiles"]
    first = drawn.said
    assert drawn(*options) == [] and drawn.said == first
    assert drawn(*options, "--only", "rules") == ["Board", "Rules", "Tiles"]


def test_a_changed_template_or_a_picture_outside_its_folder_is_never_missed(drawn):
    save("mine/custom.css", ".tile { background: #cfe }")
    drawn("--templates", "mine")
    assert drawn("--templates", "mine") == []
    save("mine/custom.css", ".tile { background: url(../logo.png) }")
    for colour in (0, 128, 0), (255, 0, 255):
        Image.new("RGB", (60, 60), colour).save("logo.png")
        drawn("--templates", "mine")
        assert ruler.extent(ruler.mask(ruler.picture("box/tiles.pdf"), colour))


def test_weasyprint_is_not_loaded_when_everything_is_kept(drawn):
    drawn()
    command = [sys.executable, "-X", "importtime", "-m", "berlin_kit", *PRINT]
    imports = subprocess.run(command, capture_output=True, text=True, env=os.environ, check=True).stderr
    assert "berlin_kit.printing" in imports and "jinja2" not in imports
    assert "weasyprint" not in imports or os.name == "nt"


def test_another_version_of_the_program_draws_again(drawn, monkeypatch):
    drawn()
    monkeypatch.setattr(box, "program_fingerprint", lambda: "another")
    assert drawn() == ["Board", "Tiles"]


def test_a_changed_translation_draws_again_where_it_is_printed(drawn):
    save("deck.yaml", DECK.replace("label: Ana", "label: {en: Gran, es: Abuela}"))
    drawn("--second-lang", "es")
    save("deck.yaml", DECK.replace("label: Ana", "label: {en: Gran, es: Yaya}"))
    assert drawn("--second-lang", "es") == ["Tiles"]
