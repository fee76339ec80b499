"""Remakes the pictures of printed pages in docs/images, from real PDFs."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from finished_box import DECK, finished_box
from PIL import Image, ImageOps

from berlin_kit.artwork import palette

IMAGES = Path(__file__).parent.parent / "docs/images"


def berlin_kit(line, out, *decks):
    subprocess.run(
        [sys.executable, "-m", "berlin_kit", *line.split(), *decks, "--out", out],
        check=True,
        stdout=subprocess.DEVNULL,
    )


def page(pdf, number=0, dpi=64):
    return ImageOps.expand(
        pypdfium2.PdfDocument(pdf)[number].render(scale=dpi / 72).to_pil().convert("RGB"), 1, palette.STEEL
    )


def save(image, name):
    image.quantize(200, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
        IMAGES / f"{name}.png", optimize=True
    )


def main():
    with tempfile.TemporaryDirectory() as scratch:
        box, other = Path(scratch, "box"), Path(scratch, "other")
        berlin_kit("referee --demo --players Ana,Ben,Cleo,Dani --seed 3 --lang en --backs duplex", box)
        berlin_kit("print kids --low-ink --only tiles --lang es", other)
        for name in "tiles", "themes", "board", "stones", "score-pad", "rules", "results":
            save(page(box / f"{name}.pdf"), name)
        save(page(box / "tiles.pdf", 1), "backs")
        save(page(other / "tiles.pdf"), "low-ink")
        berlin_kit("print --top-up kids --only cover,carton --lang en", other, DECK)
        for name in "cover", "carton":
            page(other / f"{name}.pdf").save(IMAGES / f"{name}.jpg", quality=88, subsampling=0)
        pages = [page(box / f"{name}.pdf") for name in ("tiles", "board", "results")]
    width, height = pages[0].size
    row = Image.new("RGB", (3 * width + 64, height + 32), palette.SKY)
    for index, each in enumerate(pages):
        row.paste(each, (16 + index * (width + 16), 16))
    save(row, "box")
    finished_box().save(IMAGES / "finished-box.jpg", quality=88, subsampling=0)


if __name__ == "__main__":
    main()
