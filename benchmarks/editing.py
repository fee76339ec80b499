"""The editor: from Enter to the frame that shows the new label, and from a drop to the first photo.

The peer for the label is ruamel.yaml, which also keeps comments: it only loads, changes and dumps the same file.
"""

import io
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from ruamel.yaml import YAML

from benchmarks.decks import DECKS, TWELVE_MP, photo_deck
from benchmarks.servers import chromium, serving

EDITS = 11
# The card is drawn by the server, in a shadow tree, so this is not the text that is being typed over it.
LABEL_SHOWN = """label => void (window.shown = new Promise(done => {
    addEventListener("keydown", ({timeStamp}) => {
        const drawn = () => [...document.querySelectorAll("#tiles li:nth-child(2) *")]
            .some(each => each.shadowRoot?.textContent.includes(label));
        const look = () => drawn()
            ? setTimeout(() => done(performance.now() - timeStamp)) : requestAnimationFrame(look);
        look();
    }, {once: true, capture: true});
}))"""
PHOTO_SHOWN = """() => void (window.shown = new Promise(done => {
    addEventListener("change", ({timeStamp}) => {
        const drawn = () => [...document.querySelectorAll("#tiles li:first-child *")]
            .some(each => each.shadowRoot?.querySelector("img")?.naturalWidth);
        const look = () => drawn()
            ? setTimeout(() => done(performance.now() - timeStamp)) : requestAnimationFrame(look);
        look();
    }, {once: true, capture: true});
}))"""


def label_seconds(page, folder):
    with serving("edit", folder=folder) as server:
        page.goto(server.stdout.readline().strip())
        for edit in range(EDITS):
            page.locator("#tiles li:nth-child(2) textarea").fill(f"Edit{edit:02}")
            time.sleep(1)
            page.evaluate(LABEL_SHOWN, f"Edit{edit:02}")
            page.keyboard.press("Enter")
            yield page.evaluate("shown") / 1000


def peer_seconds(folder):
    began, yaml = time.perf_counter(), YAML()
    data = yaml.load((folder / "deck.yaml").read_text("utf-8"))
    data["tiles"][1]["label"] = "Edit"
    yaml.dump(data, io.StringIO())
    return time.perf_counter() - began


def photo_seconds(page, folder):
    """Until the first of 60 photos shows, and until all are in the deck."""
    photos = photo_deck(folder, 60, size=TWELVE_MP)
    with serving("edit", "new", folder=folder) as server:
        page.goto(server.stdout.readline().strip())
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Choose photos").click()
        page.evaluate(PHOTO_SHOWN)
        began = time.perf_counter()
        chooser.value.set_files(photos)
        first = page.evaluate("shown") / 1000
        page.locator("#tiles li").nth(len(photos) - 1).wait_for(timeout=300_000)
        return first, time.perf_counter() - began


def main():
    with chromium() as browser:
        for kind, write_deck in DECKS.items():
            for count in 120, 1200:
                with TemporaryDirectory() as folder, browser.new_page(locale="en") as page:
                    write_deck(Path(folder), count)
                    ours = list(label_seconds(page, Path(folder)))
                    median = statistics.median(ours)
                    peer = statistics.median(peer_seconds(Path(folder)) for _ in range(5))
                    print(
                        f"{count} {kind}: median {1000 * median:.0f} ms, slowest {1000 * max(ours):.0f} ms; "
                        f"ruamel.yaml {1000 * peer:.0f} ms; {peer / median:.2f} times as fast",
                        flush=True,
                    )
        with TemporaryDirectory() as folder, browser.new_page(locale="en") as page:
            first, last = photo_seconds(page, Path(folder))
            print(
                f"60 photos of 12 MP: the first shows after {first:.2f} s, and all are in after {last:.1f} s"
            )


if __name__ == "__main__":
    main()
