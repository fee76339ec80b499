"""Which files of a folder are read, which cards a kit gets, and what it is called."""

from pathlib import Path

import pytest

from berlin_kit import Refused, load_decks
from berlin_kit.decks.folders import files_in, is_meant
from berlin_kit.decks.kit import DeckChoices
from berlin_kit.decks.kit_reader import KitReader
from berlin_kit.decks.lookup import find, main_deck
from berlin_kit.decks.source import limits
from berlin_kit.decks.tags import unsuitability
from berlin_kit.decks.variants import load_rules, load_variant
from tests.command import save
from tests.decks.photos import photo, zipped
from tests.decks.reading import deck_of, found_in


def code_of(act, *args, **options):
    with pytest.raises(Refused) as refusal:
        act(*args, **options)
    return [each.code for each in refusal.value.problems]


@pytest.mark.parametrize(
    ("name", "content", "meant"),
    [
        ("a.yaml", "- One\n- Two", True),
        ("a.yaml", "- run: one\n- run: two", False),
        ("a.yaml", "# nothing", False),
        ("a.yaml", "slots: 5\nmine: 1", True),
        ("a.yaml", "target_scor: 5", True),
        ("a.yaml", "tils:\n- One", True),
        ("a.yaml", "name: Ours", True),
        ("a.yaml", "name: CI\njobs: 1", False),
        ("a.yaml", "- text: One\n  tags: a", True),
        ("a.yaml", "mine:\n  - emoji: car", True),
        ("a.csv", "lable\nOne", True),
        ("a.csv", "day,price\n1,2", False),
        ("a.csv", "", False),
        ("~$a.csv", "label\nOne", False),
        ("results.csv", "label\nOne", False),
        ("a.txt", "A?\nB?\nC…", True),
        ("a.txt", "A?\nB?", False),
        ("a.txt", "A?\nB?\nC?\nD", False),
        ("a.txt", "label,tags\nOne,a", True),
        ("our themes.txt", "One", True),
    ],
)
def test_which_file_is_meant(name, content, meant):
    assert is_meant(save(name, content)) == meant


def test_other_programs_folders_are_not_searched_and_the_main_deck_is_found():
    for folder in ".", ".git", "__MACOSX", "node_modules", "berlin-kit-out", "env", "more":
        save(f"ours/{folder}/deck.yaml", "themes: [One]")
    save("ours/env/pyvenv.cfg", ""), save("ours/a.yaml", "themes: [Two]")
    assert files_in(Path("ours"))[0] == [
        Path("ours", each) for each in ("a.yaml", "deck.yaml", "more/deck.yaml")
    ]
    assert len(files_in(Path("ours"), below_too=False)[0]) == 2 and main_deck("ours") == Path(
        "ours/deck.yaml"
    )
    (
        save("sheet/deck.csv", "label\nOne"),
        save("sheet/a.yaml", "rules: {slots: 5}"),
        save("sheet/b.yaml", "themes: [Two]"),
    )
    assert main_deck("sheet") == Path("sheet/b.yaml")
    assert (
        find(save("kids", "themes: [One]"), "decks") == [Path("kids")]
        and find("BERLIN", "decks")[0].stem == "berlin"
    )


@pytest.mark.parametrize(
    ("limit", "members", "code"),
    [
        ({"ZIPPED_FILES": 1}, {"a.txt": ""}, "zip-too-many-files"),
        ({"UNPACKED_BYTES": 9000}, {"a.txt": " " * 9000}, "zip-too-large"),
        ({"FILE_BYTES": 99}, {"a.yml": " " * 100}, "file-too-large"),
        ({}, {"a\\..\\b.txt": ""}, "zip-leads-outside"),
        ({}, {"a/" * 20 + "b.txt": ""}, "zip-leads-outside"),
    ],
)
def test_a_zip_is_judged_before_it_is_unpacked(monkeypatch, limit, members, code):
    for name, value in limit.items():
        monkeypatch.setattr(limits, name, value)
    assert code_of(find, zipped("a.zip", {"deck.yaml": "themes: [One]", **members})) == [code]


def test_a_folder_whose_name_only_begins_alike_is_outside(monkeypatch):
    photo("ours-too/a.jpg"), save("ours/deck.yaml", "tiles: [{image: ../ours-too/a.jpg}]")
    monkeypatch.chdir("ours")
    assert code_of(load_decks, "deck.yaml") == ["picture-outside"]
    assert load_decks("deck.yaml", allow_paths=["../ours-too"]).tiles[0].id == "a"


def test_a_path_from_another_computer_is_followed_only_where_it_is_plain():
    for name in "one/a.jpg", "two/a.jpg", ".old/b.jpg", "new/b b.jpg":
        photo(name)
    deck = deck_of("tiles: [{image: 'Q:\\Ana\\TWO\\a.jpg'}]\nlook: {back: 'file:///Ana/b%20b.jpg'}")
    assert [each.path.parent.name for each in (deck.tiles[0].picture, deck.look.back)] == ["two", "new"]
    for name in "a", "b":
        assert [each[0] for each in found_in(f"tiles: [{{image: /Ana/{name}.jpg}}]")[0]] == [
            "picture-outside"
        ]


def test_borrowed_cards_come_a_tag_at_a_time_the_adult_last_and_none_that_is_there():
    save("own.yaml", "tiles: [{id: yak, label: The Cat, emoji: car}]\nthemes: [One]")
    tiles = {"Beer": "adult", "cat": "pets", "Dog": "pets", "Yak": "pets", "Oak": "trees", "DOG": "trees"}
    save(
        "lender.csv",
        "label,tags,emoji,theme\nVan,,car,Two\n"
        + "".join(f"{each},{tag},,\n" for each, tag in tiles.items()),
    )
    kit = KitReader(DeckChoices(("own.yaml",), top_up="lender.csv")).kit()
    assert [each.id for each in kit.topped_up(9, 0).tiles] == ["yak", "dog", "oak", "yak-2", "beer"]
    less = kit.topped_up(0, 2)
    assert (len(less.tiles), len(less.themes), len(less.tile_decks), len(less.theme_decks)) == (1, 2, 1, 2)
    assert len(kit.topped_up(2, 0).topped_up(9, 0).tiles) == 2
    kit = KitReader(DeckChoices(("own.yaml",), top_up="lender.csv", without=("pets",))).kit()
    assert [each.id for each in kit.topped_up(9, 0).tiles] == ["yak", "oak", "dog-2", "beer"]


def test_a_third_deck_repeats_no_card_and_no_id():
    lists = "[{id: x, text: A}]", "[{id: x, text: B}, {id: x-2, text: C}]", "[b, {id: x, text: D}]"
    kit = load_decks(*(save(f"{number}.yaml", f"themes: {each}") for number, each in enumerate(lists)))
    assert [(each.id, each.shown()) for each in kit.themes] == [
        ("x", "A"),
        ("x-3", "B"),
        ("x-2", "C"),
        ("x-4", "D"),
    ]


def test_what_a_box_is_called():
    decks = [save(f"{name}.yaml", f"name: {name}\ntiles: [{name}]") for name in "ABCD"]
    bare = save("bare.yaml", "tiles: [One]")
    titles = [load_decks(*each).title for each in (decks[:3], decks, ["kids", decks[0]], [bare])]
    assert titles == ["A + B + C", "A", "A", "Conexión Berlin"]
    assert load_decks("kids").title == f"Conexión Berlin · {load_decks('kids').name}"


def test_rules_go_from_the_deck_to_the_variant_to_the_settings():
    variant = save("rules/a.yaml", "rules: {slots: 9, target_score: 20}")
    rules = load_rules(variant, {"slots": 11}, {"slots": 5, "target_score": 10, "allow_negative": True})
    assert (rules.slots, rules.target_score, rules.allow_negative) == (11, 20, True)
    save("rules/b.yaml", "rules: {slots: 9}")
    assert (
        code_of(load_variant, "rules")
        == code_of(load_variant, save("deck.yaml", "themes: [One]"))
        == ["not-one-variant"]
    )


def test_how_unsuitable_a_tag_is():
    tags = "Adults", "adlut humour", "gender", "delicate", "not adult", "pets"
    assert [unsuitability([each]) for each in tags] == [2, 2, 2, 1, 0, 0]
