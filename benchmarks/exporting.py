"""Time and peak memory of the exports, beside the plain way: one PDF of the same cards, then pdftoppm.

    python -m benchmarks.exporting [TILES]

Memory is that of the whole process tree, sampled from Linux's /proc.
"""

import os
import random
import resource
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import cost, program

SHOP = ["--tile-size", "50.8", "--bleed", "3.175"]
ROOT = str(Path(__file__).parent.parent)
PLAIN = f"import sys; sys.path.append({ROOT!r}); from benchmarks.exporting import plain; plain()"


def photo_deck(folder: Path, count: int) -> None:
    """Each tile has its own 700 px JPEG, grainy enough to compress as badly as a photo."""
    from PIL import Image

    chance = random.Random(1)
    grain = Image.frombytes("RGB", (700, 700), chance.randbytes(700 * 700 * 3))
    for number in range(count):
        blobs = Image.frombytes("RGB", (12, 12), chance.randbytes(12 * 12 * 3)).resize(grain.size)
        Image.blend(blobs, grain, 0.06).save(folder / f"{number}.jpg", quality=85)
    _save_deck(folder, [f"image: {number}.jpg" for number in range(count)])


def drawing_deck(folder: Path, count: int) -> None:
    """Each tile has a different built-in picture, as far as they go."""
    import emoji

    from berlin_kit.artwork import find_emoji

    known = [each for each in emoji.EMOJI_DATA if len(each) == 1 and find_emoji(each, "en")]
    _save_deck(folder, [f"emoji: {known[number % len(known)]}" for number in range(count)])


def _save_deck(folder: Path, pictures: list[str]) -> None:
    tiles = "".join(f"  - {{label: Tile {number}, {each}}}\n" for number, each in enumerate(pictures))
    (folder / "deck.yaml").write_text(f"themes: [What floats]\ntiles:\n{tiles}", "utf-8")


def plain() -> None:
    """Runs in the deck's folder."""
    from berlin_kit.decks import load_decks
    from berlin_kit.printing import Page, PrintSetup, pdf_engine, tile_card

    kit, setup = load_decks("deck.yaml"), PrintSetup(tile_size_mm=50.8, bleed_mm=3.175)
    cards = [tile_card(tile, kit.language, setup) for tile in kit.tiles]
    with pdf_engine(setup, kit.words) as engine:
        (pdf,) = engine.pdfs([Page("cards.html", {"title": "", "paper": cards[0], "cards": cards})])
    Path("out").mkdir()
    Path("cards.pdf").write_bytes(pdf)
    os.execvp("pdftoppm", ["pdftoppm", "-png", "-r", "300", "cards.pdf", "out/tile"])


def measured(command: list[str], folder: Path) -> str:
    """A row of the table. On a busy machine the CPU time wanders less than the clock's."""
    shutil.rmtree(folder / "out", ignore_errors=True)
    before = _cpu_seconds()
    spent = cost(command, folder)
    written = sum(path.stat().st_size for path in (folder / "out").rglob("*.*")) / 2**20
    return f"{spent.seconds:.0f} s | {_cpu_seconds() - before:.0f} s | {spent.megabytes:.0f} MB | {written:.0f} MB"


def _cpu_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main(count: int) -> None:
    export = [program("berlin-kit"), "export"]
    ours = {
        "`export png`": [*export, "png", "deck.yaml", *SHOP, "--out", "out"],
        "`export tts`": [*export, "tts", "deck.yaml", "--out", "out"],
    }
    baseline = {"one PDF, then `pdftoppm`": [sys.executable, "-c", PLAIN]}
    if not shutil.which("pdftoppm"):
        print("No baseline: pdftoppm (poppler-utils) is not installed.", file=sys.stderr)
        baseline = {}
    print(f"| {count:,} tiles | Command | Time | CPU time | Peak memory | Written |")
    print("| --- " * 6 + "|")
    # The baseline is left out on photos, where it takes minutes.
    for kind, make, commands in ("drawings", drawing_deck, ours | baseline), ("photos", photo_deck, ours):
        with tempfile.TemporaryDirectory() as folder:
            make(Path(folder), count)
            for name, command in commands.items():
                print(f"| {kind} | {name} | {measured(command, Path(folder))} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1200)
