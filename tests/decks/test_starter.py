import json
from pathlib import Path

import pytest
import yaml
from jsonschema import validate
from PIL import Image

from berlin_kit.decks import built_in, read
from berlin_kit.texts import languages
from tests.command import kit, save
from tests.decks.reading import summary


def photo(name, shade):
    Image.new("RGB", (600, 600), (shade, 0, 0)).save(save(name, ""))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("flags", "name"), [([], "deck.yaml"), (["--sheet"], "deck.xlsx")])
def test_a_new_deck_has_no_problem_and_is_in_the_users_language(language, flags, name):
    kit("new", "mine", "--lang", language, *flags)
    reading = read(Path("mine", name))
    assert (reading.problems, reading.deck.language, len(reading.deck.tiles)) == ((), language, 6)


def test_a_copy_of_a_built_in_deck_keeps_its_licence_but_not_our_name_or_our_version():
    kit("new", "mine", "--from", "kids")
    about = read(Path("mine/deck.yaml")).deck.about
    assert (about.author, about.version, about.license) == (None, None, "MIT")


def test_an_editor_finds_the_schema_beside_the_deck_and_has_no_complaint():
    kit("new", "mine", "--from", "classic")
    text = Path("mine/deck.yaml").read_text("utf-8")
    schema = Path("mine", text.splitlines()[0].removeprefix("# yaml-language-server: $schema="))
    validate(yaml.safe_load(text), json.loads(schema.read_text("utf-8")))


@pytest.mark.parametrize(("flags", "name"), [([], "deck.yaml"), (["--sheet"], "deck.xlsx")])
def test_a_copy_is_the_same_deck_whatever_its_texts(flags, name):
    awkward = [
        "No",
        "007",
        "=1+1",
        "a: b",
        "Fan #1",
        "- x",
        '"Hi", she said',
        "back\\slash",
        "¿Qué?",
        "{x}",
        "é'",
    ]
    entries = {
        "tiles": [{"label": each, "emoji": "☂", "tags": ["a?"]} for each in awkward],
        "themes": awkward,
    }
    for number, source in enumerate([save("a.yaml", json.dumps(entries)), built_in("decks")["berlin"]]):
        kit("new", f"copy{number}", "--from", source, *flags)
        copy, original = read(Path(f"copy{number}", name)).deck, read(source).deck
        assert (summary(copy), copy.tiles, copy.themes) == (
            summary(original),
            original.tiles,
            original.themes,
        )


def test_photos_are_copied_in_and_named_after_their_files():
    for shade, name in enumerate(
        [
            "Mi_tía.JPG",
            "IMG_2041.jpg",
            "PXL_20260101_1200.jpg",
            "1984.png",
            "trip/Mi tía.png",
            "trip/1984.png",
        ]
    ):
        photo(f"camera/{name}", shade * 40)
    save("camera/broken.jpg", b"\xff\xd8\xff")
    assert "broken.jpg" in kit("new", "mine", "--from", "camera").stderr
    Path("camera").rename("../gone")
    deck = read(Path("mine").rename("moved") / "deck.yaml").deck
    assert [tile.label and tile.shown() for tile in deck.tiles] == [
        "1984",
        None,
        "Mi tía",
        None,
        "1984 2",
        "Mi tía 2",
    ]


def test_a_deck_can_be_started_in_the_folder_of_its_photos():
    photo("mine/Cat.png", 0)
    kit("new", "mine", "--from", "mine")
    assert read(Path("mine/deck.yaml")).deck.tiles[0].picture.path == Path("mine/Cat.png").resolve()
    assert not Path("mine/photos").exists()


def test_nothing_is_overwritten_but_templates_can_be_added():
    deck = save("mine/deck.yaml", "my work")
    assert "already-exists" in kit("new", "mine", status=1).stderr
    assert list(Path("mine").iterdir()) == [deck]
    kit("new", "mine", "--templates")
    assert deck.read_text("utf-8") == "my work" and Path("mine/templates/tile.html").is_file()
    kit("new", "mine", "--templates", status=1)
