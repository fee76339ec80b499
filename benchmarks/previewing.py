"""Measures the time from a save to the frame that shows it, and the frames of a scroll."""

import os
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.decks import DECKS
from benchmarks.servers import chromium, serving

SAVES = 11
PAINTED = """id => void (window.painted = new Promise(done => {
    const look = () => document.querySelector(`[data-id="${id}"] .proof`)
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


def measure(page, folder):
    deck = folder / "deck.yaml"
    text = deck.read_text("utf-8")
    with serving("preview", deck, folder=folder) as server:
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
    return (
        f"median {statistics.median(delays):.2f} s, slowest {max(delays):.2f} s; "
        f"{1000 / statistics.mean(frames):.0f} frames a second"
    )


def main():
    with chromium() as browser:
        for kind, write_deck in DECKS.items():
            for count in 120, 1200:
                with TemporaryDirectory() as folder, browser.new_page() as page:
                    page.set_viewport_size({"width": 960, "height": 1000})
                    write_deck(Path(folder), count)
                    print(f"{count} {kind}: {measure(page, Path(folder))}", flush=True)


if __name__ == "__main__":
    main()
