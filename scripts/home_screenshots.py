"""Remakes the manual's pictures of Home and of a class's overview."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from playwright.sync_api import Browser, sync_playwright
from screenshot import FINISHED_DECK, PUBLIC_URL, TABLE, device, keep, serving

GROUPS = ["Ana", "Ben", "Cleo", "Dev"], ["Eva", "Finn", "Gus"], ["Hana", "Ivo", "Jo", "Kim"]


def run(*args: object, typed: str = "") -> None:
    command = [sys.executable, "-m", "berlin_kit", *map(str, args)]
    subprocess.run(command, input=typed, text=True, check=True, capture_output=True)


def home(browser: Browser, folder: Path) -> None:
    shutil.copytree(Path(__file__).parent / "harbour", folder / "Harbour")
    run("new", folder / "Berlin", "--from", "berlin")
    (birthday := folder / "Ana" / "deck.yaml").parent.mkdir()
    birthday.write_text(f"{FINISHED_DECK}look: {{colour: orchid}}\n", "utf-8")
    options = (
        "--players",
        "Ana,Ben",
        "--set",
        "hand_size=3",
        "--no-print",
        "--out",
        birthday.parent / "berlin-kit-out",
    )
    run("referee", birthday, *options, typed="points Ana=4, Ben=2\n")
    with serving("home", str(folder), "--lang", "en") as url:
        page = device(browser, url, 1000, 440)
        page.locator(".faces:has(img)").nth(2).wait_for()
        page.add_style_tag(content=".where { visibility: hidden }")  # it names the folder
        keep("home", page)


def whole_class(browser: Browser) -> None:
    with serving("play", "kids", *TABLE, "--tables", "6", "--public-url", PUBLIC_URL) as url:
        page = device(browser, url, 1280, 720)
        page.locator(".class-table img").first.wait_for()
        for code, names in zip(page.locator(".class-table .code").all_inner_texts(), GROUPS, strict=False):
            for name in names:
                body = json.dumps({"code": code, "name": name}).encode()
                urlopen(Request(f"http://{urlsplit(url).netloc}/api/join", body)).close()
        page.get_by_text("3 of 6").wait_for()
        keep("class", page)


if __name__ == "__main__":
    with sync_playwright() as driver, TemporaryDirectory() as decks, TemporaryDirectory() as state:
        os.environ["XDG_STATE_HOME"] = state  # or the decks that were opened lately would show
        with driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--no-proxy-server"]
        ) as browser:
            home(browser, Path(decks))
            whole_class(browser)
