"""What the editor's tests share."""

from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

from tests.command import save

DECK = """\
# Mine
language: en
tiles:
  - {label: Car, emoji: car}   # fast
  - label: "Cat"
    emoji: cat
  - {label: Rocket, emoji: rocket}
themes:
  - What is heavier?
  - Who snores?
"""


def photo(name, seed, size=(900, 1200)):
    """Someone's head, near the top, before a wall of its own."""
    random, (width, height) = Random(seed), size
    image = Image.frombytes("RGB", (4, 4), random.randbytes(48)).resize(size, Image.Resampling.BICUBIC)
    draw = ImageDraw.Draw(image)
    draw.ellipse((width * 0.2, height * 0.42, width * 0.8, height * 1.3), fill=tuple(random.randbytes(3)))
    draw.ellipse((width * 0.33, height * 0.12, width * 0.67, height * 0.45), fill="#e8b98f")
    image.save(save(name, b""))
    return Path(name)


def deck_text(name="deck.yaml"):
    return Path(name).read_text("utf-8")
