"""Decks combined, and the built-in content."""

import pytest

from berlin_kit import Refused, Rules, load_decks
from berlin_kit.decks import DeckChoices, KitReader, built_in, find, load_rules, read
from berlin_kit.texts import languages
from tests.command import save

MINE = """\
language: es
tiles:
  - {label: Auto, emoji: taxi, tags: [viajes]}
  - {label: Vaca, emoji: cow, tags: [Campo]}
themes:
  - {text: Uno, tags: [viajes]}
  - Dos
"""


def shown(entries):
    return [entry.shown("es") for entry in entries]


def refusal(*args, **options):
    with pytest.raises(Refused) as refused:
        load_decks(*args, **options)
    return [problem.code for problem in refused.value.problems]


@pytest.mark.parametrize("name", built_in("decks"))
@pytest.mark.parametrize("language", languages())
def test_a_built_in_deck_is_whole_in_each_language(name, language):
    reading = read(built_in("decks")[name], language)
    tiles, themes = (120, 120) if name == "classic" else (48, 36)
    assert reading.problems == () and len(reading.deck.tiles) >= tiles and len(reading.deck.themes) >= themes


@pytest.mark.parametrize("deck", built_in("decks"))
def test_a_built_in_deck_seats_five_under_every_variant(deck):
    kit = load_decks(deck)
    assert not any(kit.shortage(load_rules(variant, {}), 5) for variant in built_in("variants"))


def test_the_deck_named_first_wins_and_a_note_says_so():
    kit = load_decks(save("mine.yaml", MINE), "classic")
    assert [tile.id for tile in kit.tiles if tile.shown("es") == "Auto"] == ["auto"]
    assert kit.language == "es" and "Auto" in kit.words.say(kit.notes)


def test_classic_supplies_what_is_lacking_and_a_note_says_so():
    kit = load_decks(save("mine.yaml", "themes: [One]"))
    assert (len(kit.tiles), shown(kit.themes), [note.key for note in kit.notes]) == (
        119,
        ["One"],
        ["note.classic-tiles"],
    )


def test_themes_can_come_from_one_deck_alone():
    assert shown(load_decks("kids", themes=save("mine.yaml", MINE)).themes) == ["Uno", "Dos"]


@pytest.mark.parametrize(
    ("options", "tiles", "themes"),
    [
        ({"tags": ["viajes"]}, ["Auto"], ["Uno"]),
        ({"tags": ["campo"]}, ["Vaca"], ["Uno", "Dos"]),
        ({"without": ["viajes"]}, ["Vaca"], ["Dos"]),
    ],
)
def test_tags_choose(options, tiles, themes):
    kit = load_decks(save("mine.yaml", MINE), **options)
    assert (shown(kit.tiles), shown(kit.themes)) == (tiles, themes)


def test_the_language_is_the_one_asked_for_else_the_decks_else_the_systems(monkeypatch):
    monkeypatch.setenv("LANG", "de_CH.UTF-8")
    mine = save("mine.yaml", MINE)
    assert [
        kit.language for kit in (load_decks(mine, language="EN-gb"), load_decks("kids", mine), load_decks())
    ] == ["en", "es", "de"]


def test_a_deck_may_be_in_a_language_that_the_product_lacks():
    kit = load_decks(
        save("mine.yaml", "tiles: [{label: {en: Cow, fr: Vache}, emoji: cow}]\nthemes: [A]"), language="fr"
    )
    assert (kit.tiles[0].shown(kit.language), kit.words.language) == ("Vache", "en")


def test_what_cannot_be_combined_is_refused():
    mine, variant = save("mine.yaml", MINE), save("house.yaml", "rules: {slots: 5}")
    assert refusal("clasic", variant) == ["not-found", "variant-as-deck"]
    assert refusal(mine, without=["viages"]) == ["unknown-tag"]
    assert refusal(mine, without=["viajes", "campo"]) == ["nothing-left"]
    own = save("own.yaml", "tiles: [Owl]\nthemes:\n  - {text: What floats, tags: lent}\n")
    assert refusal(own, without=["lent"]) == ["nothing-left"]
    assert len(KitReader(DeckChoices((str(own),), without=("lent",))).kit(["tiles"]).tiles) == 1
    assert refusal(mine, language="xx") == ["language-not-spoken"]


def test_leaving_out_what_is_not_there_is_only_a_warning():
    assert [problem.code for problem in load_decks("kids", without=["spooky"]).warnings] == ["unknown-tag"]


def test_a_shortage_says_how_many_tiles_are_missing():
    shortage = str(load_decks(save("mine.yaml", MINE)).shortage(Rules(), 3))
    assert "20 are missing" in shortage and "top the deck up" in shortage


def test_a_folder_gives_its_decks_and_variants_broken_or_not_and_nothing_else():
    ours = {
        "a.yaml": MINE,
        "sub/b.YML": "rules:\n\tslots: 5",
        "c.csv": "theme\nOne",
        "d.yaml": "Tile:\n  - A",
        "temas.csv": "Uno",
    }
    others = {
        ".hidden.yaml": MINE,
        "~$c.xlsx": "x",
        "mkdocs.yml": "theme:\n  name: x",
        "costs.csv": "a,b\n1,2",
        "out/manifest.csv": "label\nA",
    }
    for name, content in (ours | others).items():
        save(f"mine/{name}", content)
    assert sorted(path.relative_to("mine").as_posix() for path in find("mine", "decks")) == sorted(ours)


def test_a_folder_of_output_does_not_hide_a_built_in_name():
    save("berlin/tiles.pdf", "")
    assert find("berlin", "decks") == [built_in("decks")["berlin"]]
