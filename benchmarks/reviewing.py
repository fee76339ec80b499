"""Advice on decks, and the review of saved games."""

import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.decks import drawing_deck
from benchmarks.measuring import cost, medians, program
from berlin_kit import load_decks
from berlin_kit.decks import read
from berlin_kit.decks.advice import advise
from tests.review.playtests import write_playtests

WITHOUT_ADVICE = """
import berlin_kit.decks.advice
berlin_kit.decks.advice.advise = lambda decks, language: []
"""
VALIDATE = """
import sys
sys.argv[1:] = ["validate", "deck.yaml"]
from berlin_kit.cli import main
main()
"""
ONLY_PARSE = """
import json, pathlib
for path in pathlib.Path("games").iterdir():
    [json.loads(line) for line in path.read_text("utf-8").splitlines()]
"""


def similar_themes(count):
    """All begin alike, and draw the rest from the few hundred words of one deck."""
    words = sorted(
        {word for theme in load_decks("classic", language="en").themes for word in theme.shown().split()}
    )
    random, plain = Random(1), [word for word in words if word.isalpha()]
    return "".join(
        f"  - What would you take to the {' '.join(random.sample(plain, 4))}?\n" for _ in range(count)
    )


def advice_seconds(folder, count):
    (path := Path(folder, "themes.yaml")).write_text(
        f"language: en\nthemes:\n{similar_themes(count)}", "utf-8"
    )
    deck, seconds = read(path).deck, []
    for _ in range(5):
        began = time.perf_counter()
        advise([deck])
        seconds.append(time.perf_counter() - began)
    return statistics.median(seconds)


def advice():
    with tempfile.TemporaryDirectory() as folder:
        few, many = (advice_seconds(folder, count) for count in (1200, 12_000))
        print(
            f"Advice: {few:.2f} s for 1,200 themes, {many:.2f} s for 12,000; {many / few:.1f} times as long"
        )
        drawing_deck(Path(folder), 120)
        deck = Path(folder, "deck.yaml")
        deck.write_text(deck.read_text("utf-8").replace(" [Heavy]\n", f"\n{similar_themes(120)}"), "utf-8")
        scripts = VALIDATE, VALIDATE.replace("main()", f"{WITHOUT_ADVICE}main()")
        advised, bare = medians(
            41, *(partial(cost, [sys.executable, "-c", each], folder) for each in scripts)
        )
        slower = advised.seconds / bare.seconds - 1
        print(f"Validating 120 tiles and themes: {advised} with advice, {bare} without; {slower:.0%} slower")


def review():
    with tempfile.TemporaryDirectory() as folder:
        write_playtests(Path(folder, "games"), 1000)
        ours, floor = medians(
            3,
            partial(cost, [program("berlin-kit"), "review", "games", "--deck", "kids"], folder),
            partial(cost, [sys.executable, "-c", ONLY_PARSE], folder),
        )
        ratio = ours.seconds / floor.seconds
        print(f"1,000 games: review {ours}; only parsing their JSON {floor}; {ratio:.1f} times as long")


if __name__ == "__main__":
    advice()
    review()
