"""What the editor's tests share."""

import base64
import os
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

from tests.command import save
from tests.web.looks import check

LAPTOP, TABLET, PHONE = (1366, 768), (768, 1024), (390, 760)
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


def labels(page, within="tiles"):
    return page.locator(f"#{within} li .text")


def card(page, id):
    return page.locator(f'main [data-id="{id}"]')


def look(page, name, *, with_axe=False):
    """With SCREENSHOTS, every state is also checked for a screen reader, and at a tablet's and a phone's width."""
    if not os.environ.get("SCREENSHOTS"):
        return check(page, name, with_axe=with_axe)
    before = page.viewport_size
    for width, height in LAPTOP, TABLET, PHONE:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_timeout(400)
        check(page, f"deck-{name}-{width}", with_axe=width == LAPTOP[0])
    return page.set_viewport_size(before)


def drop(page, files):
    script = """(files) => {
      const dropped = new DataTransfer();
      for (const [name, text] of Object.entries(files))
        dropped.items.add(new File([Uint8Array.from(atob(text), (each) => each.charCodeAt(0))], name));
      return dropped;
    }"""
    contents = {name: base64.b64encode(content).decode() for name, content in files.items()}
    page.dispatch_event("body", "drop", {"dataTransfer": page.evaluate_handle(script, contents)})
