"""Measures the time from a save to the frame that shows it, and the frames of a scroll."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from berlin_kit.decks.picture_search import search_pictures

SAVES = 11
PAINTED = """id => void (window.painted = new Promise(done => {
    const look = () => document.querySelector(`[data-id="${id}"]`)
        ? setTimeout(() => done(Date.now())) : requestAnimationFrame(look);
    look();
}))"""
SCROLLED = """async () => {
    const times = [];
    for (let frame = 0; frame < 240; frame++) {
        scrollBy(0, 40);
        times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]);
}"""


def pictures(folder, kind, count):
    if kind == "built-in":
        return [f'emoji: "{each.character}"' for each in search_pictures("", "en")[:count]]
    ground = Image.effect_mandelbrot((600, 600), (-2, -1.5, 1, 1.5), 30).convert("RGB")
    for number in range(count):
        photo = ground.copy()
        ImageDraw.Draw(photo).text((20, 20), str(number), font_size=90)
        photo.save(folder / f"{number}.jpg")
    return [f"image: {number}.jpg" for number in range(count)]


def measure(page, folder, kind, count):
    tiles = "".join(
        f"  - label: Tile {n}\n    {line}\n" for n, line in enumerate(pictures(folder, kind, count))
    )
    deck, text = folder / "deck.yaml", f"themes: [Heavy]\ntiles:\n{tiles}"
    deck.write_text(text, "utf-8")
    command = [sys.executable, "-m", "berlin_kit", "preview", deck, "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            page.goto(server.stdout.readline().strip())
            page.locator("#tiles .card").first.wait_for()
            delays = []
            for save in range(SAVES):
                time.sleep(2 + save / 37)  # out of step with the server's looking
                page.evaluate(PAINTED, f"edit-{save}")
                (folder / "new").write_text(text.replace("Tile 1\n", f"Edit {save}\n"), "utf-8")
                saved = time.time()
                os.replace(folder / "new", deck)
                delays.append(page.evaluate("painted") / 1000 - saved)
            frames = page.evaluate(SCROLLED)
        finally:
            server.terminate()
    print(
        f"{count} tiles, {kind}: median {statistics.median(delays):.2f} s, slowest {max(delays):.2f} s; "
        f"{1000 / statistics.mean(frames):.0f} frames a second; load {os.getloadavg()[0]:.1f}",
        flush=True,
    )


if __name__ == "__main__":
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        for kind in sys.argv[1:] or ("built-in", "photos"):
            for count in 120, 1200:
                with TemporaryDirectory() as folder, browser.new_page() as page:
                    page.set_viewport_size({"width": 960, "height": 1000})
                    measure(page, Path(folder), kind, count)
