"""The editor, in Chromium: a typed label, 60 dropped photos, a print after they were seen, and two whole ways.

The peer for saving a label is ruamel.yaml, which also keeps comments: it only loads, changes and dumps the same file.
The peer for the photos is Pillow, making their thumbnails on one core. Name jobs to run only those.
"""

import io
import os
import re
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from ruamel.yaml import YAML

from benchmarks.decks import DECKS, TWELVE_MP, photo_deck
from benchmarks.installing import compile_as_installed
from benchmarks.measuring import program
from benchmarks.servers import chromium, serving

EDITS = 11
READING_S = 2  # from the opening of the Print panel to the press of its button
# Each waits from the next key to the first frame in which it holds. The card is drawn by the server, in a shadow tree.
WATCH = """([label, isSaved]) => void (window.shown = new Promise(done => {
    addEventListener("keydown", ({timeStamp}) => {
        const card = document.querySelector("#tiles li:nth-child(2)");
        const holds = () => isSaved
            ? card.querySelector("textarea").ariaLabel.includes(label)
            : card.querySelector(".proof").shadowRoot.querySelector(".text").textContent.includes(label);
        const look = () => holds()
            ? setTimeout(() => done(performance.now() - timeStamp)) : requestAnimationFrame(look);
        look();
    }, {once: true, capture: true});
}))"""
PICTURES_LOADED = """count => {
    const faces = [...document.querySelectorAll("#tiles .proof")];
    return document.querySelectorAll("#tiles li").length === count && faces.length > 0
        && faces.every(each => each.shadowRoot.querySelector(".picture")?.naturalWidth);
}"""
LESSON = """el perro/der Hund, el gato/die Katze, la vaca/die Kuh, el caballo/das Pferd, el queso/der Käse,
el pan/das Brot, la manzana/der Apfel, la zanahoria/die Karotte, la leche/die Milch, el huevo/das Ei, la casa/das Haus,
la silla/der Stuhl, la cama/das Bett, la puerta/die Tür, la llave/der Schlüssel, el libro/das Buch,
el lápiz/der Bleistift, la mochila/der Rucksack, las tijeras/die Schere, el reloj/die Uhr, la pelota/der Ball,
el coche/das Auto, el tren/der Zug, el barco/das Schiff, el árbol/der Baum, la flor/die Blume, el sol/die Sonne,
la lluvia/der Regen, el zapato/der Schuh, la grapadora/der Tacker"""


@contextmanager
def editor(browser, folder, *args, query=""):
    with serving("edit", *args, folder=folder) as server, browser.new_page(locale="en") as page:
        page.set_default_timeout(300_000)
        page.goto(server.stdout.readline().strip().replace("#", f"{query}#"))
        page.locator("h1").wait_for()
        page.evaluate("document.fonts.ready")
        yield page


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def label_seconds(page):
    """From the last letter until it is on the card, and from Enter until it is saved."""
    for edit in range(EDITS):
        page.locator("#tiles li:nth-child(2) textarea").fill(f"Edit{edit:02}")
        seconds = []
        for key in "x", "Enter":
            time.sleep(1)
            page.evaluate(WATCH, [f"Edit{edit:02}x", key == "Enter"])
            page.keyboard.press(key)
            seconds.append(page.evaluate("shown") / 1000)
        yield seconds


def edit_with_ruamel(folder):
    data = (yaml := YAML()).load((folder / "deck.yaml").read_text("utf-8"))
    data["tiles"][1]["label"] = "Edit"
    yaml.dump(data, io.StringIO())


def labels(browser, folder):
    for kind, write_deck in DECKS.items():
        shown = {}
        for count in 120, 1200:
            write_deck(folder, count)
            with editor(browser, folder) as page:
                shown[count], saved = map(statistics.median, zip(*label_seconds(page), strict=True))
            peer = statistics.median(timed(lambda: edit_with_ruamel(folder)) for _ in range(5))
            print(
                f"{count} {kind}: on its card after {1000 * shown[count]:.0f} ms, saved after {1000 * saved:.0f} ms; "
                f"ruamel.yaml {1000 * peer:.0f} ms; {peer / saved:.2f} times as fast"
            )
        print(
            f"{kind}: with 1,200 a label takes {shown[1200] / shown[120]:.2f} times as long to be on its card"
        )


def make_thumbnails(photos):
    for photo in photos:
        with Image.open(photo) as image:
            image.thumbnail((512, 512))
            image.save(io.BytesIO(), "JPEG")


def choose_photos(page, photos):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose photos").click()
    chooser.value.set_files(photos)
    page.wait_for_function(PICTURES_LOADED, arg=len(photos))


def make_pdf(page):
    with page.expect_download():
        page.get_by_role("button", name="Make the PDF").click()


def photos(browser, folder):
    made = photo_deck(folder, 60, size=TWELVE_MP)
    files = [
        each.rename(folder / f"Cousin {chr(65 + n // 26)}{chr(97 + n % 26)}.jpg")
        for n, each in enumerate(made)
    ]
    with editor(browser, folder, "new") as page:
        ours, peer = timed(lambda: choose_photos(page, files)), timed(lambda: make_thumbnails(files))
        page.locator("#print").click()
        page.locator(".summary b").wait_for()
        time.sleep(READING_S)
        seen = timed(lambda: make_pdf(page))
    with running_cold(folder) as run:
        cold = timed(run)
    print(
        f"60 photos of 12 MP: all in after {ours:.1f} s; Pillow {peer:.1f} s; {peer / ours:.2f} times as fast"
    )
    print(f"Printing them: {seen:.1f} s once seen, and {cold:.1f} s cold; {cold / seen:.2f} times as fast")


@contextmanager
def running_cold(folder):
    """The same print from the command line, with an empty cache."""
    with TemporaryDirectory() as cache:
        command = [
            program("berlin-kit"),
            "print",
            "new",
            "--merge",
            "--players",
            "4",
            "--out",
            cache + "/out",
        ]
        env = os.environ | {"BERLIN_KIT_CACHE": cache}
        yield lambda: subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True)


class Way:
    """Counts a user's clicks and keys, and the time in which the page cannot take the next."""

    def __init__(self, page):
        self.page, self.clicks, self.keys, self.waited = page, 0, 0, 0

    def wait(self, work):
        self.waited += timed(work)

    def click(self, name):
        button = self.page.get_by_role("button", name=re.compile(name)).last
        self.wait(lambda: button.click(trial=True))
        time.sleep(0.6)  # or it would be taken for the second half of a double tap
        button.click()
        self.clicks += 1

    def type(self, text):
        self.page.keyboard.type(text, delay=60)
        self.keys += len(text)

    def finish(self, name, offer):
        self.click("^Print$"), self.click(offer)
        self.wait(self.page.get_by_text("enough tiles").wait_for)
        time.sleep(0.6)
        self.wait(lambda: make_pdf(self.page))
        print(f"{name}: {self.clicks + 1} clicks, {self.keys} keys, and {self.waited:.1f} s of waiting")


def ways(browser, folder):
    files = [
        each.rename(folder / f"IMG_{2000 + n}.jpg")
        for n, each in enumerate(photo_deck(folder, 24, size=TWELVE_MP))
    ]
    with editor(browser, folder, "present") as page:
        way = Way(page)
        way.clicks, way.keys = 2, 1  # the button, and in the system's dialog Ctrl+A and Open
        way.wait(lambda: choose_photos(page, files))
        way.type("".join(f"Cousin {letter}\n" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"))
        way.finish("24 photos to one PDF", "^Play with")
    with editor(browser, folder, "lesson", query="?begin=list") as page:
        way = Way(page)
        way.keys = 1
        page.locator("dialog textarea").fill(re.sub(r",\s", "\n", LESSON).replace("/", "\t"))
        way.click("^Add 30 tiles"), way.click("all the suggestions"), way.click("Check them")
        way.wait(page.locator("#word").wait_for)
        while page.locator("#word").count():
            way.type("\n")
            time.sleep(0.5)
        print(f"{page.locator('.suggestions').count()} of the 30 words are left without a picture")
        way.finish("A bilingual list of 30 words to one PDF", "^Borrow")


def main():
    compile_as_installed()
    with chromium() as browser:
        for job in labels, photos, ways:
            if job.__name__ in (sys.argv[1:] or [job.__name__]):
                with TemporaryDirectory() as folder:
                    job(browser, Path(folder))


if __name__ == "__main__":
    main()
