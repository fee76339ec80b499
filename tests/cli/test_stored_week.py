"""All that the commands say in a designer's week, to which stream, and with which status."""

import re
from pathlib import Path

import pytest

from berlin_kit.decks.sending import packing
from tests.command import kit, needs_pdfs, save
from tests.decks.photos import photo
from tests.stored import assert_as_stored

DECK = """\
name: Our Party
version: 1.2 beta
author: Ana
language: en
tiles:
  - {label: Car, emoji: car}  # red
  - {label: Gran, image: gran.jpg, credit: Ben}
  - {label: Owl, emoji: owl}
themes:
  - Who snores?
  - What floats?
"""
SLOPPY = f"""\
Name: Sloppy
rules: {{allow_negative: yes, slots: "5", ties: Play On}}
tiles:
  - {{label: {{en: One, de: Eins}}, image: small.jpg, zoom: "1,5"}}
  - {{label: {{en: Two, de: Zwei}}, image: photos/copy.jpg, fit: contain}}
  - {{label: {"Long " * 30}, emoji: owl}}
  - {{label: {{en: LÃ¡piz, de: Stift, es: Lápiz}}, emoji: pencil}}
themes:
  - {{en: Who is the loudest singer?, de: Wer singt?}}
  - text: {{en: Who is the loudest singer here?, de: asdf}}
  - text: {{en: New theme 2, de: {"Lang " * 190}}}
"""


class Week(list):
    def run(self, line, status=0):
        done = kit(*line.split(), status=status)
        self += [f"\n$ berlin-kit {line}  # {status}", *done.stdout.splitlines()]
        self += [f"! {each}" for each in done.stderr.splitlines()]

    def check(self, name):
        text = "\n".join(self)
        assert_as_stored(name, re.sub(r"\d+ kB", "N kB", re.sub(r"\\+", "/", text)))


@pytest.fixture
def week():
    save("party/deck.yaml", DECK), photo("party/gran.jpg", 1, (600, 600))
    return Week()


def test_checking_adding_sending_and_merging(week, monkeypatch):
    (
        save("sloppy/deck.yaml", SLOPPY),
        photo("sloppy/small.jpg", 2, (300, 300)),
        photo("sloppy/photos/copy.jpg", 2, (600, 600)),
    )
    for name in "photos/spare.jpg", ".hidden.jpg", "back-of-tiles.png", "elsewhere/other.jpg":
        photo(f"sloppy/{name}")
    save(
        "broken.yaml",
        "tiles:\n" + "".join(f"  - {{id: x, label: L{number}, emoji: car}}\n" for number in range(7)),
    )
    save("wide.yaml", f"tiles: [{{label: {'a' * 20}, id: {'b' * 40}, zoom: 9, tags: {'c' * 60}}}]")
    save("more.yaml", "extends: broken.yaml\nthemes: [One]")
    week.run("validate sloppy"), week.run("validate sloppy --strict --format github --lang es", 1)
    (
        week.run("validate broken.yaml more.yaml wide.yaml nothing", 1),
        week.run("validate party party/deck.yaml quick --json"),
    )
    week.run("list variants quick"), week.run("list decks zzz"), week.run("list decks kinder --json")
    week.run("export deck party"), week.run(f"new theirs --from {next(Path().glob('*/*.zip'))}")
    week.run("new theirs", 1), week.run("new sheet --from party --sheet --templates")
    save("words.txt", "Pizza\nXyzzy\nCar\n"), save("pairs.txt", "Who snores?\tWer schnarcht?\n")
    for line in "words.txt --as tiles", "words.txt --as tiles", "pairs.txt --second-lang de":
        week.run(f"add theirs {line}")
    theirs = Path("theirs/deck.yaml")
    save(
        theirs,
        theirs.read_text("utf-8")
        .replace("  - {label: Owl, emoji: owl}\n", "")
        .replace("emoji: car", "emoji: taxi"),
    )
    save("party/deck.yaml", DECK.replace("emoji: car", "emoji: bus"))
    (
        week.run("merge party theirs --dry-run --json", 1),
        week.run("merge party theirs --theirs"),
        week.run("merge party theirs"),
    )
    week += ["", *Path("party/deck.yaml").read_text("utf-8").splitlines()]
    save("extra.yaml", "extends: party\nthemes: [One]"), week.run("export deck extra.yaml")
    week.run("new again --from berlin-kit-out/extra-deck.zip")
    week += sorted(
        each.as_posix()
        for each in Path("again").rglob("*.*")
        if each.suffix in (".yaml", ".jpg") and ".berlin" not in str(each)
    )
    week.run("validate again/deck.yaml quick")
    monkeypatch.setattr(packing.CopyToSend, "suits_email", False), week.run("export deck party")
    week.check("week")


@pytest.mark.slow
def test_exporting(week):
    needs_pdfs()
    week.run("export png party --dpi 72 --bleed 1.5")
    week += Path("berlin-kit-out/manifest.csv").read_text("utf-8-sig").splitlines()
    week += Path("berlin-kit-out/credits.txt").read_text("utf-8").splitlines()
    save("party/deck.yaml", DECK.replace("  - What floats?\n", ""))
    week.run("export png party --dpi 72")
    week.check("exports")
