"""Expansions, several decks together, and tags."""

import pytest

from berlin_kit import Refused, load_decks
from tests.command import kit, save
from tests.decks.reading import deck_of, found_in


def shown(entries):
    return [each.shown() for each in entries]


def test_an_expansion_is_played_with_its_bases_and_takes_their_rules_unless_it_has_its_own():
    save("base/deck.yaml", "language: de\nrules: {slots: 5, hand_size: 4}\ntiles: [Ant]\nthemes: [One]")
    save("more/a.yaml", "extends: ../base\nrules: {hand_size: 3}\ntiles: [Bee]")
    save("more/b.yaml", "extends: [a.yaml, '..\\base\\deck.yaml']\ntiles: [Cat]")
    for names in ["more/b.yaml"], ["base", "more"], ["more/b.yaml", "base/deck.yaml"]:
        read = load_decks(*names)
        assert (shown(read.tiles), shown(read.themes), read.language) == (
            ["Ant", "Bee", "Cat"],
            ["One"],
            "de",
        )
        assert read.rules == {"slots": 5, "hand_size": 3} and read.notes == ()


def test_a_card_that_the_base_has_is_a_warning_and_advice_compares_with_the_base():
    save("base.yaml", "tiles: [{label: Ant, emoji: ant}]\nthemes: ['What would a pirate bury?', TODO]")
    more = "extends: base.yaml\ntiles: [{label: Ant, emoji: bee}]\nthemes: ['What would pirates bury?']"
    assert found_in(more)[0] == [("card-in-base", 2, 17)]
    assert [each["code"] for each in kit("validate", "deck.yaml", "--json").json["advice"]] == [
        "worded-alike"
    ]


@pytest.mark.parametrize(
    ("base", "codes"),
    [
        ("clasic", ["base-missing"]),
        ("deck.yaml", ["base-ring"]),
        ("ring.yaml", ["base-broken", "base-ring"]),
        ("house.yaml", ["base-is-variant"]),
        ("../secrets.yaml", ["base-broken"]),
    ],
)
def test_a_base_that_cannot_be_used_is_an_error_at_its_line(base, codes):
    save("ring.yaml", "name: Ring\nextends: deck.yaml"), save("house.yaml", "rules: {slots: 5}")
    save("../secrets.yaml", "token: hunter2")
    problems, words = found_in(f"themes: [One]\nextends: {base}")
    assert problems == [(code, 2, 10) for code in codes] and "token" not in words


def test_an_anchored_extends_of_an_older_deck_stays_the_designers_own():
    assert deck_of("extends: &mine [easy]\nthemes: [{text: One, tags: *mine}]").bases == ()


def test_a_copy_of_an_expansion_still_finds_its_base():
    save("base.yaml", "tiles: [Ant]"), save("more.yaml", "extends: [base.yaml, kids]\ntiles: [Yak]")
    kit("new", "far/away", "--from", "more.yaml")
    assert len(load_decks("far/away").tiles) == 62


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        ("{id: 1, label: Dog}", "{id: 1, label: Pizza}", ["1", "1-2"]),
        ("schon", "schön", ["schon", "schon-2"]),
        ("Essen", "essen", ["essen", "essen-2"]),
        ("{label: dog, emoji: dog}", "{label: Dog, emoji: dog}", ["dog"]),
        ("{id: a, label: Dog}", "{id: b, label: Dog}", ["a"]),
        ("{label: {en: Bank, es: Banco}}", "{label: {en: Bank, es: Orilla}}", ["bank", "bank-2"]),
        ("{label: {es: Auto}}", "{label: {en: Car, es: Auto}}", ["auto"]),
    ],
)
def test_two_cards_are_the_same_only_if_their_texts_are(first, second, kept):
    read = load_decks(save("a.yaml", f"tiles: [{first}]"), save("b.yaml", f"tiles: [{second}]"))
    assert [tile.id for tile in read.tiles] == kept


def test_rules_are_combined_option_by_option_and_a_note_names_a_clash():
    save("a.yaml", "rules: {hand_size: 4, slots: 5}\nthemes: [One]")
    read = load_decks("a.yaml", save("b.yaml", "rules: {slots: 9, target_score: 30}\ntiles: [Ant]"))
    assert read.rules == {"hand_size": 4, "slots": 5, "target_score": 30}
    assert [(note.key, note.facts["option"]) for note in read.notes] == [("note.rules-differ", "slots")]


def test_the_deck_that_gives_the_themes_brings_its_rules_but_the_named_deck_wins():
    save("a.yaml", "rules: {slots: 5}\ntiles: [Ant]")
    read = load_decks("a.yaml", themes=save("b.yaml", "rules: {slots: 9, target_score: 30}\nthemes: [One]"))
    assert read.rules == {"slots": 5, "target_score": 30}


def test_classic_supplies_nothing_adult_unless_that_is_asked_for():
    save("a.yaml", "tiles: [Ant]")
    assert [each for each in load_decks("a.yaml").themes if "adult" in each.tags] == []
    assert len(load_decks("a.yaml", tags="adult").themes) == 15


@pytest.mark.parametrize("tag", ["adulto", "Adultos", "Erwachsene", "adlut", "18+", "adults only", "#adult"])
def test_what_is_not_for_children_is_left_out_however_its_tag_is_spelt(tag):
    save("a.yaml", f"themes: [{{text: Wedding night, tags: ['{tag}']}}, {{text: One, tags: [not adult]}}]")
    assert shown(load_decks("a.yaml", without="adult").themes) == ["One"]


def test_another_tag_stands_for_its_plural_and_its_translation_and_a_slip_is_pointed_out():
    tags = ["animal", "Tiere", "house", "horse", "level1", "level2"]
    save(
        "a.yaml",
        f"tiles: [{', '.join(f'{{label: {tag}, tags: {tag}, emoji: {n}️⃣}}' for n, tag in enumerate(tags))}]",
    )
    read = load_decks("a.yaml", without=["animals", "house", "level1"])
    assert shown(read.tiles) == ["horse", "level2"]
    assert [each.message.facts for each in read.warnings] == [{"tag": "house", "other": "horse"}]
    with pytest.raises(Refused, match="house"):
        load_decks("a.yaml", without="huose")


def test_an_expansions_own_rule_is_checked_in_place_of_its_bases():
    save("base.yaml", "rules: {slots: 9, start_slot: 6}\ntiles: [Ant]")
    save("a.yaml", "extends: base.yaml\nrules: {slots: 5}\ntiles: [Bee]")
    save("b.yaml", "extends: base.yaml\nrules: {slots: 5, start_slot: 2}\ntiles: [Bee]")
    kit("validate", "a.yaml", status=1), kit("validate", "b.yaml")
