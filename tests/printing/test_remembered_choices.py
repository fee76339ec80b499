"""What counts as a change to a box, and which choices a folder remembers. All on pages, which is quick."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path

import pytest

from berlin_kit import PrintSetup, Refused
from berlin_kit.decks import DeckChoices
from berlin_kit.engine import Players
from berlin_kit.printing import (
    ALL_PARTS,
    Paper,
    PrintChoices,
    PrintedFile,
    how_to_print,
    last_choices,
    load_job,
    matching_last_print,
    pending_changes,
    print_job,
    read_offset,
    read_size,
)
from tests.command import kit, save

BOX = Path("box")
DECK = "language: en\ntiles: [{label: {en: Owl, de: Eule}}]\nthemes: [{text: {en: Old, de: Alt}}]\n"
USUAL = PrintChoices(
    DeckChoices(("deck.yaml",)), players=Players(2), setup=PrintSetup(html=True, only=ALL_PARTS)
)


def pages(*args):
    return kit("print", *args, "--html", "--out", BOX)


@pytest.fixture(autouse=True)
def deck():
    return save("deck.yaml", DECK)


def test_just_the_parts_that_would_come_out_differently_have_changed():
    print_job(load_job(USUAL), BOX)
    for choices, more, parts in [
        (USUAL, "", ""),
        (USUAL.with_setup(paper=Paper.named("letter")), "", "cover carton"),
        (USUAL.with_setup(bleed_mm=2, dpi=150, back_offset_mm=(1, 1)), "", ""),
        (USUAL.with_setup(backs="duplex"), "", "cover"),
        (USUAL.with_setup(card_thickness_mm=3), "", "carton"),
        (USUAL.with_setup(tile_size_mm=40), "", "tiles board carton"),
        (USUAL.with_setup(theme_size_mm=(80, 40)), "", "themes carton"),
        (USUAL.with_setup(second_language="de"), "", "cover tiles themes carton"),
        (USUAL.with_setup(low_ink=True), "", " ".join(ALL_PARTS)),
        (USUAL.with_setup(sets=2), "", " ".join(ALL_PARTS)),
        (replace(USUAL, players=Players.of(["Ana", "Ben"])), "", "stones score-pad"),
        (USUAL, "rules: {target_score: 16}", "score-pad rules"),
    ]:
        save("deck.yaml", DECK + more)
        pending = pending_changes(load_job(choices.with_setup(changed=True)), BOX)
        changed = {*pending.other_parts, *(name for name, cards in pending.cards.items() if cards)}
        assert changed == set(parts.split()), choices


def test_a_back_of_ones_own_changes_the_cards_only_if_backs_are_printed():
    for backs, count in ("none", 0), ("duplex", 1):
        choices = USUAL.with_setup(only=("tiles",), backs=backs)
        (
            save("deck.yaml", DECK),
            print_job(load_job(choices), BOX),
            save("deck.yaml", DECK + "look: {back: anchor}"),
        )
        assert len(pending_changes(load_job(choices), BOX).cards["tiles"]) == count


def test_every_choice_is_found_again_after_the_whole_folder_has_moved(monkeypatch):
    for name in "deck.yaml", "more.yaml", "lender.yaml":
        save(f"old/{name}", DECK)
    save("old/short.yaml", "rules: {slots: 5}"), save("old/mine/custom.css", ""), save("old/shared/a", "")
    cards = DeckChoices(
        ("deck.yaml", "kids"), "more.yaml", (), ("adult",), "lender.yaml", "es", (Path("shared"),), "de"
    )
    setup = PrintSetup(
        Paper(200, 300),
        40,
        (80, 40),
        1,
        "duplex",
        "short",
        (1, -1),
        True,
        templates=Path("mine"),
        allow_paths=cards.allow_paths,
        sets=2,
    )
    choices = PrintChoices(cards, "short.yaml", {"stones": 2}, Players(3, ("Ana",)), setup, with_bases=True)
    monkeypatch.chdir("old")
    stored = json.dumps(choices.stored_in(BOX))
    monkeypatch.chdir(".."), os.rename("old", "new"), monkeypatch.chdir("new")
    assert PrintChoices.from_stored(json.loads(stored), BOX) == choices and "old" not in stored
    monkeypatch.chdir("..")
    from_above = json.dumps(PrintChoices.from_stored(json.loads(stored), "new" / BOX).to_json())
    for name in "deck.yaml", "more.yaml", "lender.yaml", "short.yaml", "mine", "shared":
        assert re.search(rf'"new[/\\]+{name}"', from_above), name


def test_a_file_that_is_called_like_a_built_in_deck_is_remembered_as_the_file():
    save("box/kids/deck.yaml", DECK), pages("box/kids", "--only", "tiles")
    assert last_choices(BOX)["tiles"].cards.decks == ("box/kids",)


@pytest.mark.parametrize("damage", [{"setup": {"sets": 99}}, {"players": {"count": 9}}, {"cards": 3}])
def test_choices_that_were_edited_beyond_use_are_left_out(damage):
    pages("deck.yaml", "--only", "tiles,board")
    record = json.loads((BOX / ".berlin-kit.json").read_bytes())
    record["choices"]["tiles"] |= damage
    save(BOX / ".berlin-kit.json", json.dumps(record))
    assert list(last_choices(BOX)) == ["board"]


@pytest.mark.parametrize(("options", "language"), [([], None), (["--second-lang", "en"], "de")])
def test_only_the_same_deck_takes_over_the_last_prints_setup(options, language):
    pages("deck.yaml", "--only", "tiles", "--lang", "de", "--paper", "letter", *options)
    matching = matching_last_print(PrintChoices().with_cards(decks=("kids", "./deck.yaml")), BOX)
    assert (matching.setup.paper.name, matching.setup.html, matching.cards.language) == (
        "Letter",
        False,
        language,
    )
    assert [matching_last_print(PrintChoices().with_cards(decks=each), BOX) for each in ((), ("gone",))] == [
        None
    ] * 2


def test_a_test_page_is_not_remembered_and_changed_cards_leave_the_other_parts_choices():
    pages("deck.yaml", "--only", "tiles,board,cover", "--players", "3")
    pages("deck.yaml", "--calibrate", "--paper", "a3")
    assert "--only cover,board" in pages("--changed", "--low-ink").stderr
    remembered = {
        part: (each.setup.low_ink, each.setup.changed, each.setup.paper.name)
        for part, each in last_choices(BOX).items()
    }
    assert remembered["tiles"] == (True, False, "A4") and remembered["board"] == remembered["cover"] == (
        False,
        False,
        "A4",
    )


def test_a_deck_that_states_no_language_is_reprinted_in_that_of_its_first_print(monkeypatch):
    (
        save("deck.yaml", "tiles: [Owl]"),
        monkeypatch.setenv("LANG", "de_DE.UTF-8"),
        pages("deck.yaml", "--only", "tiles"),
    )
    assert last_choices(BOX)["tiles"].cards.language == "de"


def test_a_whole_print_takes_away_only_its_own_parts_sheet_of_changes():
    (
        pages("deck.yaml", "--only", "tiles,themes"),
        save("deck.yaml", DECK.replace("Owl", "Yak").replace("Old", "New")),
    )
    pending = pending_changes(load_job(USUAL.with_setup(only=("tiles", "themes"), sets=3)), BOX)
    assert (pending.sheets, pending.take_out) == (2, {"tiles": ["Owl"], "themes": ["Old"]})
    pages("--changed"), pages("deck.yaml", "--only", "tiles")
    assert sorted(os.listdir(BOX))[1:] == ["themes-changed.html", "themes.html", "tiles.html"]


@pytest.mark.parametrize(
    ("name", "sheets", "setup", "advice"),
    [
        ("tiles.pdf", 1, {}, "actual-size opaque-card"),
        ("tiles.html", 1, {"backs": "fold"}, "from-browser fold"),
        ("tiles.pdf", 1, {"backs": "duplex"}, "actual-size duplex"),
        ("board.pdf", 1, {"backs": "fold", "only": ("board",)}, "actual-size"),
        ("kit.pdf", 9, {"only": ("rules", "carton")}, "actual-size carton"),
        ("themes.pdf", 3, {}, "actual-size themes-optional"),
        ("themes.pdf", 4, {"sets": 2}, "actual-size"),
    ],
)
def test_the_advice_after_a_print(name, sheets, setup, advice):
    file = PrintedFile(Path(name), sheets, two_sided=setup.get("backs") == "duplex")
    assert (
        " ".join(each.key.removeprefix("done.") for each in how_to_print([file], PrintSetup(**setup)))
        == advice
    )


@pytest.mark.parametrize(
    ("option", "low", "high"),
    [("tile_size_mm", 20, 1200), ("bleed_mm", 0, 10), ("card_thickness_mm", 0.1, 3), ("sets", 1, 12)],
)
def test_a_size_may_be_at_its_limit_and_not_beyond(option, low, high):
    PrintSetup(**{option: low}), PrintSetup(**{option: high})
    for value in low - 1, high + 1:
        with pytest.raises(Refused):
            PrintSetup(**{option: value})


def test_sizes_are_read_as_they_are_typed():
    assert (read_size(" 90,5 × 45.5MM", "paper"), read_offset("-.5, +2")) == ((90.5, 45.5), (-0.5, 2))
