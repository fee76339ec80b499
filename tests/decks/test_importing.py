"""Whatever is brought in becomes the cards that its owner meant."""

from pathlib import Path

import pytest
from PIL import Image

from berlin_kit.decks import read
from tests.command import kit, link, save


def photo(name, shade):
    Image.new("L", (600, 600), shade).save(save(name, ""), "JPEG")


def test_add_takes_every_kind_of_source_and_skips_what_the_deck_has():
    save("mine/deck.yaml", "language: es\ntiles: [{id: gato, label: Michi, emoji: gato}]\nthemes: [Uno]\n")
    (
        photo("may/pets/Rex.jpg", 0),
        photo("may/IMG_0001.jpg", 50),
        photo("may/scan", 99),
        photo("june/IMG_0001.jpg", 150),
        photo("june/copy.jpg", 0),
    )
    save("may/broken.png", "x"), save("may/film.mp4", "x"), save("mine/photos/Rex.jpg", "mine")
    sheet, listed = (
        save("more.csv", "nombre,emoji\nGato,gato\nMichi,gato\n"),
        save("words.txt", "- el perro\n- la nostalgia\n"),
    )
    said = kit("add", "mine", "may", "june", sheet, listed, "--as", "tiles").stderr
    assert all(
        each in said
        for each in ("broken.png", "film.mp4", '"copy.jpg" is skipped', '"Michi" is skipped', "la nostalgia")
    )
    tiles = read(Path("mine/deck.yaml")).deck.tiles
    assert [(tile.id, bool(tile.picture), tile.tags) for tile in tiles[1:]] == [
        ("img-0001", True, ()),
        ("rex", True, ("pets",)),
        ("scan", True, ()),
        ("img-0001-2", True, ()),
        ("gato-2", True, ()),
        ("el-perro", True, ()),
        ("la-nostalgia", False, ()),
    ]
    once = Path("mine/deck.yaml").read_bytes()
    kit("add", "mine", "may", "june", sheet)
    assert (
        Path("mine/deck.yaml").read_bytes() == once
        and Path("mine/photos/Rex.jpg").read_text("utf-8") == "mine"
    )


@pytest.mark.parametrize(
    ("deck", "code"),
    [
        ("classic", "not-editable"),
        ("a.csv", "not-editable"),
        ("broken.yaml", "unknown-key"),
        ("absent.yaml", "not-found"),
    ],
)
def test_add_refuses_what_it_must_not_change(deck, code):
    save("a.csv", "label\nCat\n"), save("broken.yaml", "tiles: [{lable: Cat}]"), photo("new/Cat.jpg", 0)
    assert f"[{code}]" in kit("add", deck, "new", status=1).stderr and not Path("photos").exists()


def test_new_follows_linked_folders_once_and_takes_a_list():
    photo("elsewhere/Gran.jpg", 0), photo("photos/Dog.jpg", 99)
    link("photos/linked", "../elsewhere"), link("photos/loop", ".")
    kit("new", "a", "--from", "photos")
    assert [tile.shown() for tile in read(Path("a/deck.yaml")).deck.tiles] == ["Dog", "Gran"]
    kit("new", "b", "--from", save("temas.txt", "1. ¿Qué: flota?\n"), "--lang", "es")
    assert read(Path("b/deck.yaml")).deck.themes[0].text.by_language == {"es": "¿Qué: flota?"}
