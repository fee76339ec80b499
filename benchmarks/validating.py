"""`berlin-kit validate` beside check-jsonschema with our own schema, on the same files.

A third run leaves fastjsonschema out, to show whether that library earns its place.
"""

import sys
import tempfile
from functools import partial
from itertools import cycle
from pathlib import Path

from benchmarks.installing import compile_as_installed
from benchmarks.measuring import cost, medians, program
from berlin_kit.decks.picture_search import search_pictures
from berlin_kit.resources import SCHEMAS

JSONSCHEMA_ALONE = """
import gc, sys
gc.set_threshold(50_000)
from berlin_kit.cli import main
from berlin_kit.decks.checks import schema
schema.matches_schema = lambda *asked: False
sys.argv[1:] = ["validate", "deck.yaml"]
main()
"""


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
    print(f"{'tiles':>6}  {'berlin-kit':>17}  {'check-jsonschema':>17}  times as fast  with jsonschema alone")
    alone = [sys.executable, "-c", JSONSCHEMA_ALONE]
    with tempfile.TemporaryDirectory() as folder:
        for tiles, runs in (120, 21), (1_200, 5), (12_000, 3):
            Path(folder, "deck.yaml").write_text(deck(tiles), "utf-8")
            mine, theirs, slower = medians(
                runs, *(partial(cost, each, folder) for each in (ours, peer, alone))
            )
            ratios = f"{theirs.seconds / mine.seconds:13.2f}  {theirs.seconds / slower.seconds:21.2f}"
            print(f"{tiles:>6}  {mine}  {theirs}  {ratios}", flush=True)


if __name__ == "__main__":
    compile_as_installed()
    main()
