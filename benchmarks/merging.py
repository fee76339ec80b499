"""`berlin-kit merge` at two sizes, beside `validate`. A merge reads four decks: ours, theirs, the base, the result."""

import shutil
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measuring import cost, medians, program

KIT = program("berlin-kit")


def deck(cards, side=None):
    """No card has an id. Each side rewords, deletes and adds a twentieth of them."""
    lines = ["themes:"]
    for number in range(cards):
        kind = number % 20 - 10 * side if side is not None else None
        text = f"What would pirate {number} bury{' at night' if kind == 1 else ''}?"
        lines += (
            [] if kind == 2 else [f"  - text: {{en: '{text}', es: '¿{text}'}}  # note", "    tags: [sea]"]
        )
        lines += [f"  - Side {side} asks what floats in lake {number}"] if kind == 3 else []
    return "\n".join(lines) + "\n"


def prepare(folder, cards):
    (folder / "start").mkdir()
    (folder / "start/deck.yaml").write_text(deck(cards), "utf-8")
    cost([KIT, "export", "deck", "start", "--out", "sent"], folder)
    cost([KIT, "new", "theirs", "--from", "sent/start-deck.zip"], folder)
    for side, name in enumerate(["start", "theirs"]):
        (folder / name / "deck.yaml").write_text(deck(cards, side), "utf-8")
    cost([KIT, "export", "deck", "theirs", "--out", "sent"], folder)


def merged(folder):
    shutil.rmtree(folder / "ours", ignore_errors=True)
    shutil.copytree(folder / "start", folder / "ours")
    return cost([KIT, "merge", "ours/deck.yaml", "sent/theirs-deck.zip"], folder)


def main():
    print(f"{'cards':>6}  {'merge':>17}  {'validate':>17}  ratio  ms each")
    for cards in 1_200, 12_000:
        with tempfile.TemporaryDirectory() as name:
            prepare(folder := Path(name), cards)
            validate = partial(cost, [KIT, "validate", "ours/deck.yaml"], folder)
            mine, peer = medians(3, partial(merged, folder), validate)
            figures = f"{mine.seconds / peer.seconds:5.2f}  {mine.seconds * 1000 / cards:7.2f}"
            print(f"{cards:>6}  {mine}  {peer}  {figures}", flush=True)


if __name__ == "__main__":
    main()
