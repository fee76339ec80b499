"""`berlin-kit print` beside protograf: the same 600 px pictures, 24 tiles of 45 mm on A4.

protograf needs Python 3.13. Set PROTOGRAF_PYTHON to a Python that has it; without one, the peer is bare Jinja2
and WeasyPrint, which checks and prepares nothing.
"""

import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.decks import TWELVE_MP, photo_deck
from benchmarks.installing import compile_as_installed
from benchmarks.measuring import cost, medians, program

OURS = [program("berlin-kit"), "print", "deck.yaml", "--only", "tiles", "--out", "out"]
PROTOGRAF = """
import glob
from protograf import *
names = sorted(glob.glob("p*.*g"))
Create(filename="peer.pdf", paper="A4", margin=1.3)
Data(data_list=[["label", "picture"], *([f"Tile {n}", name] for n, name in enumerate(names))])
Deck(cards=len(names), width=4.5, height=4.5, grid_marks=True)
Card("*", image(T("{{ picture }}"), x=0.6, y=0.2, width=3.3, height=3.3))
Card("*", text(T("{{ label }}"), x=2.25, y=4.15, font_size=14))
Save()
"""
BARE = """
import glob, jinja2, weasyprint
page = jinja2.Template('''<style>@page { size: A4; margin: 0 } section { position: relative; height: 296mm }
div { position: absolute; width: 45mm; text-align: center } img { width: 33mm; display: block; margin: auto }</style>
{% for sheet in names|batch(24) %}<section>{% for name in sheet %}
<div style="left: {{ 15 + loop.index0 % 4 * 45 }}mm; top: {{ 13.5 + loop.index0 // 4 * 45 }}mm">
<img src="{{ name }}">{{ name }}</div>{% endfor %}</section>{% endfor %}''')
weasyprint.HTML(string=page.render(names=sorted(glob.glob("p*.*g"))), base_url=".").write_pdf("peer.pdf")
"""


def first_print(folder, cache=None):
    shutil.rmtree(Path(folder, "out"), ignore_errors=True)
    return cost(OURS, folder, cache)


def beside_the_peer():
    python = os.environ.get("PROTOGRAF_PYTHON")
    print(f"{'':>17}  {'berlin-kit':>17}  {'protograf' if python else 'bare WeasyPrint':>17}  times as fast")
    for count, ending in (120, "jpg"), (120, "png"), (1200, "jpg"):
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as cache:
            photo_deck(Path(folder), count, ending)
            Path(folder, "draw.py").write_text(PROTOGRAF if python else BARE)
            cost(OURS, folder, cache)
            cold, again, theirs = medians(
                5 if count < 1000 else 3,
                partial(first_print, folder),
                partial(cost, OURS, folder, cache),
                partial(cost, [python or sys.executable, "draw.py"], folder),
            )
            for name, mine in ("cold", cold), ("again", again):
                ratio = theirs.seconds / mine.seconds
                print(f"{count:>7} {ending} {name:<5}  {mine}  {theirs}  {ratio:.2f}", flush=True)


def large_pictures():
    for count, ending, size in (120, "jpg", TWELVE_MP), (1, "jpg", (9200, 6930)), (1, "png", (9200, 6930)):
        with tempfile.TemporaryDirectory() as folder:
            photo_deck(Path(folder), count, ending, size)
            (cold,) = medians(3, partial(first_print, folder))
            megabytes = Path(folder, "out/tiles.pdf").stat().st_size / 1e6
            print(
                f"{count} {ending} of {size[0] * size[1] / 1e6:.0f} MP: {cold}; a PDF of {megabytes:.1f} MB"
            )


def after_a_check():
    """The editor checks each photo that it is given, as `validate` does, and that prepares it for the print."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as cache:
        photo_deck(Path(folder), 60, "jpg", TWELVE_MP)
        cost([program("berlin-kit"), "validate", "deck.yaml"], folder, cache)
        cold, checked = medians(3, partial(first_print, folder), partial(first_print, folder, cache))
        ratio = cold.seconds / checked.seconds
        print(f"60 photos of 12 MP: cold {cold}; once they were checked {checked}; {ratio:.2f} times as fast")


def sets():
    with tempfile.TemporaryDirectory() as folder:

        def box(count):
            shutil.rmtree(Path(folder, "berlin-kit-out"), ignore_errors=True)
            return cost([program("berlin-kit"), "print", "--sets", str(count)], folder)

        one, six = medians(3, partial(box, 1), partial(box, 6))
        print(
            f"The default box: one set {one}; six sets {six}; {six.seconds / one.seconds:.2f} times as long"
        )


if __name__ == "__main__":
    compile_as_installed()
    beside_the_peer()
    large_pictures()
    after_a_check()
    sets()
