"""`berlin-kit print` beside protograf: the same 600 px pictures, 24 tiles of 45 mm on A4, and a cold cache.

protograf needs Python 3.13. Set PROTOGRAF_PYTHON to a Python that has it; without one, the peer is bare Jinja2
and WeasyPrint, which checks and prepares nothing.
"""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from PIL import Image, ImageFilter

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


def make_deck(folder, count, ending, size):
    """Every picture differs, and has a photo's mix of smooth shapes and grain."""
    grain = Image.effect_noise(size, 40).filter(ImageFilter.GaussianBlur(0.6)).convert("RGB")
    for number in range(count):
        shapes = Image.merge("RGB", [Image.effect_noise((8, 6), 90) for _ in "RGB"])
        picture = Image.blend(shapes.resize(size, Image.Resampling.BILINEAR), grain, 0.3)
        picture.save(folder / f"p{number:04}.{ending}", quality=90, compress_level=3)
    tiles = "".join(f"  - {{label: Tile {n}, image: p{n:04}.{ending}}}\n" for n in range(count))
    (folder / "deck.yaml").write_text(f"tiles:\n{tiles}themes: [One]\n")


def main():
    python = os.environ.get("PROTOGRAF_PYTHON")
    print(f"{'':>11}  {'berlin-kit':>17}  {'protograf' if python else 'bare WeasyPrint':>17}  times as fast")
    for count, ending in (120, "jpg"), (120, "png"), (1200, "jpg"):
        with tempfile.TemporaryDirectory() as folder:
            make_deck(Path(folder), count, ending, (600, 600))
            Path(folder, "draw.py").write_text(PROTOGRAF if python else BARE)
            peer = partial(cost, [python or sys.executable, "draw.py"], folder)
            mine, theirs = medians(3, partial(cost, OURS, folder), peer)
            print(f"{count:>7} {ending}  {mine}  {theirs}  {theirs.seconds / mine.seconds:.2f}", flush=True)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as cache:
        make_deck(Path(folder), 120, "jpg", (4000, 3000))
        cost(OURS, folder, cache)
        cold, warm = medians(3, partial(cost, OURS, folder), partial(cost, OURS, folder, cache))
        megabytes = Path(folder, "out/tiles.pdf").stat().st_size / 1e6
        print(f"120 photos of 12 MP: a PDF of {megabytes:.1f} MB; cold {cold}; from the cache {warm}")
        print(f"From the cache it is {cold.seconds / warm.seconds:.2f} times as fast.")


if __name__ == "__main__":
    main()
