"""`berlin-kit validate` beside check-jsonschema with our own schema, on the same files."""

import tempfile
from functools import partial
from itertools import cycle
from pathlib import Path

from benchmarks.measuring import cost, medians, program
from berlin_kit.decks.picture_search import search_pictures
from berlin_kit.resources import SCHEMAS


def deck(tiles):
    pictures = cycle(each.character for each in search_pictures("", "en"))
    entries = (
        f'  - id: t{n}\n    label: {{es: Loseta {n}, en: Tile {n}}}\n    emoji: "{next(pictures)}"\n    tags: [a, b]\n'
        for n in range(tiles)
    )
    return "language: es\ntiles:\n" + "".join(entries)


def main():
    ours = [program("berlin-kit"), "validate", "deck.yaml"]
    peer = [program("check-jsonschema"), "--schemafile", SCHEMAS / "deck.schema.json", "deck.yaml"]
    print(f"{'tiles':>6}  {'berlin-kit':>17}  {'check-jsonschema':>17}  times as fast")
    with tempfile.TemporaryDirectory() as folder:
        for tiles, runs in (120, 21), (1_200, 5), (12_000, 3):
            Path(folder, "deck.yaml").write_text(deck(tiles), "utf-8")
            mine, theirs = medians(runs, partial(cost, ours, folder), partial(cost, peer, folder))
            print(f"{tiles:>6}  {mine}  {theirs}  {theirs.seconds / mine.seconds:.2f}", flush=True)


if __name__ == "__main__":
    main()
