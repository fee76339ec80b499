"""Remakes docs/images/preview.png: the preview of a small deck with one warning, in headless Chromium."""

import io
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "images" / "preview.png"
DECK = """\
name: Ana's birthday
language: en
tiles:
  - {label: Lipstick, emoji: 💄, tags: [things]}
  - {label: Car, emoji: 🚗, tags: [vehicles]}
  - {label: Birthday cake, emoji: 🎂, tags: [food]}
  - {label: Octopus, emoji: 🐙, tags: [animals]}
  - {label: Violin, emoji: 🎻, tags: [things]}
  - {label: Cactus, emoji: 🌵, tags: [nature]}
  - {label: Bicycle, emoji: 🚲, tags: [vehicles]}
  - {label: Pretzel, emoji: 🥨, tags: [food]}
  - {label: Monday morning}
  - {label: Sloth, emoji: 🦥, tags: [animals]}
  - {label: Volcano, emoji: 🌋, tags: [nature]}
  - {label: Rocket, emoji: 🚀, tags: [vehicles]}
themes:
  - What would Ana take to a desert island?
  - What is harder to wrap?
  - What makes the better excuse for being late?
"""


def screenshot(url: str, chromium: str) -> bytes:
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        page = browser.new_page(viewport={"width": 1160, "height": 960}, device_scale_factor=1.5)
        page.goto(url)
        page.locator("#themes .card").first.wait_for()
        page.locator("img").evaluate_all("images => Promise.all(images.map(image => image.decode()))")
        return page.screenshot(animations="disabled")


def main() -> None:
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if chromium is None:
        sys.exit("Chromium is not on the PATH.")
    command = [sys.executable, "-m", "berlin_kit", "preview", "deck.yaml", "--no-open"]
    with TemporaryDirectory() as folder:
        Path(folder, "deck.yaml").write_text(DECK, "utf-8")
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                taken = screenshot(server.stdout.readline().strip(), chromium)
            finally:
                server.terminate()
    PICTURE.parent.mkdir(parents=True, exist_ok=True)
    Image.open(io.BytesIO(taken)).convert("RGB").save(PICTURE, optimize=True)
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
