"""Remakes the manual's pictures of the preview, the editor and the table, in headless Chromium."""

import base64
import io
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, sync_playwright

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
PUBLIC_URL = "https://table.example.org"  # shown in place of an address of this computer
TABLE = "--browser", "--lang", "en", "--seed", "3"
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
FINISHED_DECK = re.sub(r", tags: \[\w+\]", "", DECK).replace("morning}", "morning, emoji: ⏰}")
SIDE_BY_SIDE = """\
<body style="margin: 0; height: 100vh; display: flex; gap: 28px; align-items: center;
             justify-content: center; background: #e4e1da">
<img src="{screen}" style="width: 1040px; border: 12px solid #111; border-radius: 16px">
<img src="{phone}" style="height: 585px; border: 12px solid #111; border-radius: 34px">
"""


@contextmanager
def serving(*args: str, deck: str = "") -> Iterator[str]:
    """Runs a command in a folder of its own, and gives its page's address."""
    command = [sys.executable, "-m", "berlin_kit", *args, "--no-open"]
    with TemporaryDirectory() as folder:
        Path(folder, "deck.yaml").write_text(deck, "utf-8")
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield server.stdout.readline().strip()
            finally:
                server.terminate()


def device(browser: Browser, url: str, width: int, height: int) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=1.5,
        locale="en-GB",
        reduced_motion="reduce",
    )
    page.goto(url)
    return page


def press(within: Page | Locator, name: str) -> None:
    within.get_by_role("button", name=name, exact=True).click()


def taken(page: Page) -> bytes:
    page.mouse.move(0, 0)
    page.evaluate("document.fonts.ready")
    page.locator("img").evaluate_all("images => Promise.all(images.map(image => image.decode()))")
    return page.screenshot(animations="disabled")


def keep(name: str, page: Page) -> None:
    """With 256 colours, a picture is a third of the size."""
    path = IMAGES / f"{name}.png"
    picture = Image.open(io.BytesIO(taken(page))).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(path, optimize=True)
    print(f"{path}: {path.stat().st_size // 1000} kB")


def preview(browser: Browser) -> None:
    with serving("preview", "deck.yaml", "--lang", "en", deck=DECK) as url:
        page = device(browser, url, 1160, 960)
        page.locator("#themes .card").first.wait_for()
        keep("preview", page)


def editor(browser: Browser) -> None:
    with serving("edit", "deck.yaml", "--lang", "en", deck=FINISHED_DECK) as url:
        page = device(browser, url, 1160, 940)
        page.locator("#themes .card").first.wait_for()
        page.add_style_tag(content="footer { visibility: hidden }")  # it names the deck's folder
        keep("editor", page)


def view(url: str, after: int | None = None) -> dict[str, Any]:
    """What the screen at this address knows. With `after`, it waits for a later revision."""
    address = urlsplit(url)
    query = "" if after is None else f"?after={after}"
    headers = {"Authorization": f"Bearer {address.fragment}"}
    with urlopen(Request(f"http://{address.netloc}/api/view{query}", headers=headers)) as reply:
        return json.load(reply)


def choose_pair(phone: Page) -> None:
    """The first two tiles of the fullest slot."""
    slots = phone.locator(".slot:not(:first-child, :last-child)").all()
    max(slots, key=lambda slot: slot.locator(".tile").count()).locator(".tile").first.click()
    phone.locator('.slot:has([aria-pressed="true"]) .tile[aria-pressed="false"]').first.click()


def table(browser: Browser) -> None:
    with serving("play", "kids", *TABLE, "--pause", "0", "--public-url", PUBLIC_URL) as url:
        screen = device(browser, url, 1280, 720)
        code = screen.locator(".invitation .code").inner_text()
        phones = {}
        for name in "Ana", "Ben", "Cleo":
            phones[name] = device(browser, f"http://{urlsplit(url).netloc}/#{code}", 390, 760)
            phones[name].get_by_label("Your name").fill(name)
            press(phones[name], "Join")
            screen.locator(".seat", has_text=name).wait_for()
        keep("lobby", screen)

        press(screen, "Start the game")
        for phone in phones.values():
            phone.locator(".spread .tile").first.click()
            press(phone, "Play this tile")
        screen.locator(".tower .tile").first.wait_for()
        for move in range(5):
            now = view(url)
            phone = phones[now["waiting"][0]]
            phone.locator("#prompt", has_text="Your turn!").wait_for()
            choose_pair(phone)
            if move < 4:
                press(phone, "Say it")
                view(url, after=now["revision"])
        screen.wait_for_timeout(1000)
        shots = {
            name: f"data:image/png;base64,{base64.b64encode(taken(page)).decode()}"
            for name, page in {"screen": screen, "phone": phone}.items()
        }
    both = device(browser, "about:blank", 1470, 660)
    both.set_content(SIDE_BY_SIDE.format(**shots))
    keep("table", both)


def referee(browser: Browser) -> None:
    slots = {"Ana": 6, "Ben": 3, "Cleo": 4, "Dev": 1, "Eva": 3}
    with serving("referee", "kids", *TABLE, "--no-print", "--players", ",".join(slots)) as url:
        tablet = device(browser, url, 1133, 560)
        for name, slot in slots.items():
            press(tablet.get_by_role("group", name=f"The slot of {name}’s tile"), str(slot))
        press(tablet.get_by_role("group", name="Who found Ana’s tile"), "Dev")
        keep("referee", tablet)


def main() -> None:
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if chromium is None:
        sys.exit("Chromium is not on the PATH.")
    IMAGES.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        for scene in preview, editor, table, referee:
            with playwright.chromium.launch(executable_path=chromium) as browser:
                scene(browser)


if __name__ == "__main__":
    main()
