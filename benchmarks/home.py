"""Home with 200 decks: how soon its page shows them. The peer is the same start with one deck."""

import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.installing import compile_as_installed
from benchmarks.servers import chromium, serving
from berlin_kit.resources import CONTENT


def seconds_to_show(browser, decks):
    """From the start of the command: until every deck is listed, the first has its card, and all have."""
    with TemporaryDirectory() as folder:
        for number in range(decks):
            Path(folder, f"Deck {number}").mkdir()
            shutil.copy(CONTENT / "decks/kids.yaml", Path(folder, f"Deck {number}/deck.yaml"))
        page, times, began = browser.new_page(locale="en"), [], time.perf_counter()
        with serving("home", folder, folder=folder) as server:
            page.goto(server.stdout.readline().strip(), wait_until="commit")
            for selector, count in (".deck", decks), (".faces:has(img)", 1), (".faces:has(img)", decks):
                page.wait_for_function(f"() => document.querySelectorAll('{selector}').length >= {count}")
                times.append(time.perf_counter() - began)
        page.close()
    return times


if __name__ == "__main__":
    compile_as_installed()
    with chromium() as browser:
        one, many = (min(seconds_to_show(browser, decks) for _ in range(3)) for decks in (1, 200))
    print(
        f"200 decks: listed after {many[0]:.2f} s, {many[0] / one[0]:.1f} times as long as one deck; "
        f"the first cards after {many[1]:.2f} s, and all after {many[2]:.1f} s"
    )
