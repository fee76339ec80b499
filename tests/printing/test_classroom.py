"""Two languages, sets and top-ups."""

import re
from pathlib import Path

import pytest
from PIL import ImageChops

from berlin_kit import load_decks
from tests import ruler
from tests.command import kit, needs_pdfs, save

WORDS = "Español,German\nel banco,die Bank\nel banco,die Sitzbank\nla maleta,der Koffer\n"
FEW = "language: en\ntiles:\n" + "".join(
    f"  - {{label: Own {n}, emoji: {each}}}\n" for n, each in enumerate("🐙🎻🌵")
)


def test_both_languages_and_each_sets_mark_are_printed():
    options = "--lang", "es", "--second-lang", "de", "--sets", "3", "--only", "tiles", "--backs", "duplex"
    said = kit("print", save("words.csv", WORDS), *options, "--out", "box").stderr
    assert said.count("warning[") + said.count("aviso[") == 1
    assert not ruler.absent("box/tiles.pdf", ["el banco", "die Sitzbank", "der Koffer"])
    pages = [ruler.picture("box/tiles.pdf", page).convert("L") for page in range(6)]
    assert pages[1].tobytes() == pages[3].tobytes() == pages[5].tobytes()
    for first, second in (0, 2), (2, 4), (0, 4):
        assert ImageChops.difference(pages[first], pages[second]).getextrema()[1] > 60


def test_the_referee_asks_which_of_two_alike_tiles_is_meant():
    options = "--lang", "es", "--players", "2", "--no-print", "--top-up", "kids"
    said = kit(
        "referee", save("words.csv", WORDS), *options, typed="lay el banco, a, b, c, d, e, f\n", status=1
    )
    assert "die Bank" in said.stderr and "die Sitzbank" in said.stderr


def test_a_top_up_fills_the_last_sheet_with_the_same_mix_each_time():
    for out in "a", "b":
        kit("print", save("few.yaml", FEW), "--top-up", "classic", "--players", "2", "--out", out)
    printed = ruler.words("a/tiles.pdf")
    assert printed == ruler.words("b/tiles.pdf") and "Own 2" in printed
    assert len(ruler.page_sizes("a/tiles.pdf")) == len(ruler.page_sizes("a/themes.pdf")) == 1
    taken = [tile for tile in load_decks("classic").tiles if f" {tile.shown('en')} " in printed]
    assert len({tile.tags[0] for tile in taken}) >= 6 and not any("adult" in tile.tags for tile in taken)


def test_a_class_is_told_how_many_sets_it_needs():
    assert "--sets 4" in kit("print", "--players", "28", status=1).stderr


def test_a_deck_can_be_cleared_for_a_school_without_a_warning():
    for deck in "classic", "berlin", "kids":
        cleared = load_decks(deck, without=["adult", "gender"], language="en")
        assert not cleared.warnings and "Beer" not in [tile.shown("en") for tile in cleared.tiles]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_six_rounds_of_results_and_the_rules_fit_one_page_each(paper):
    needs_pdfs()
    options = "--players", "4", "--demo", "--seed", "1", "--set", "max_rounds=6", "--target-score", "99"
    kit("referee", *options, "--paper", paper, "--lang", "de", "--only", "rules", "--out", "box")
    assert len(ruler.page_sizes("box/results.pdf")) == len(ruler.page_sizes("box/rules.pdf")) == 1


def test_a_top_up_leaves_out_a_noun_that_the_deck_has_with_its_article():
    nouns = "\n".join(f"  - el {tile.shown('es').lower()}" for tile in load_decks("kids").tiles[:20])
    kit(
        "print",
        save("own.yaml", f"language: es\ntiles:\n{nouns}\n"),
        "--top-up",
        "kids",
        "--html",
        "--out",
        "box",
    )
    printed = Path("box/tiles.html").read_text("utf-8")
    assert [tile.id for tile in load_decks("kids").tiles[:20] if f">{tile.shown('es')}<" in printed] == []
    assert any(f">{tile.shown('es')}<" in printed for tile in load_decks("kids").tiles[20:])


def test_changed_says_when_the_rules_have_changed_too():
    kit("print", "kids", "--html", "--out", "box")
    assert "--only" not in kit("print", "kids", "--html", "--out", "box", "--changed").stderr
    said = kit("print", "kids", "--html", "--out", "box", "--changed", "--target-score", "9").stderr
    assert "--only score-pad,rules" in said


def test_a_top_up_takes_what_is_not_for_children_last():
    spare = "".join(f"  - {{label: Spare {n}, tags: {'adult' if n < 3 else 'toys'}}}\n" for n in range(40))
    save("spare.yaml", f"language: en\nthemes: [One]\ntiles:\n{spare}")
    kit("print", save("few.yaml", FEW), "--top-up", "spare.yaml", "--players", "2", "--html", "--out", "box")
    taken = re.findall(r">Spare (\d+)<", Path("box/tiles.html").read_text("utf-8"))
    assert sorted(map(int, taken)) == list(range(3, 24))
