"""`berlin-kit add` at two sizes, beside `validate` of the deck that it made, which has to read all of that too."""

import random
import shutil
import tempfile
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from PIL import Image

from benchmarks.measuring import cost, medians, program
from berlin_kit.artwork import emoji_names


def words(folder, count):
    """Half of them name a picture, and the others are looked for in vain."""
    chance = random.Random(1)
    names = islice(cycle(name for _, name in emoji_names("en")), count // 2)
    made_up = ("".join(chance.choices("bcdfgklmnprstaeiou", k=8)) for _ in range(count // 2))
    lines = [f"{name} {number // 1500 or ''}" for number, name in enumerate(names)] + list(made_up)
    (folder / "words.txt").write_text("\n".join(lines), "utf-8")
    return ["words.txt", "--as", "tiles"]


def photos(folder, count):
    """Small ones, so that the time is that of the files and not of their pixels. Each has a place to take out."""
    exif = Image.Exif()
    exif[0x8825] = {1: "N", 2: (52.0, 31.0, 12.0)}
    for number in range(count):
        album = folder / "camera" / f"album {number // 250}"
        album.mkdir(parents=True, exist_ok=True)
        shapes = Image.frombytes("RGB", (6, 6), random.Random(number).randbytes(108))
        shapes.resize((480, 360), Image.Resampling.BILINEAR).save(album / f"IMG_{number:04}.jpg", exif=exif)
    return ["camera"]


def added(folder, sources):
    shutil.rmtree(folder / "deck", ignore_errors=True)
    (folder / "deck").mkdir()
    (folder / "deck/deck.yaml").write_text("language: en\nthemes: [One]\n", "utf-8")
    return cost([program("berlin-kit"), "add", "deck/deck.yaml", *sources], folder)


def main():
    print(f"{'':>13}  {'add':>17}  {'validate':>17}  ratio  ms each")
    for make, count in (words, 1_000), (words, 10_000), (photos, 500), (photos, 5_000):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            validate = partial(cost, [program("berlin-kit"), "validate", "deck/deck.yaml"], folder)
            mine, peer = medians(1, partial(added, folder, make(folder, count)), validate)
            figures = f"{mine.seconds / peer.seconds:5.2f}  {mine.seconds * 1000 / count:7.2f}"
            print(f"{count:>6} {make.__name__:<6}  {mine}  {peer}  {figures}", flush=True)


if __name__ == "__main__":
    main()
