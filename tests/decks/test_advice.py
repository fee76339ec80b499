from random import Random

import pytest
from PIL import Image

from tests.command import kit, save


def advice(*args):
    report = kit("validate", *args, "--json", "--strict").json
    return [(each["code"], each["file"], each["line"]) for each in report["advice"]]


def photo(name, seed, side=900, quality=90):
    blots = Image.frombytes("L", (12, 12), Random(seed).randbytes(144))
    blots.resize((side, side), Image.Resampling.BICUBIC).save(save(name, b""), quality=quality)


def test_themes_worded_alike_are_named_at_the_later_one_across_decks():
    save("a.yaml", "themes:\n  - What would a pirate bury?\n  - The best thing to take camping\n")
    save("b.yaml", "themes:\n  - What sinks first?\n  - What would pirates bury?\n")
    assert advice("a.yaml") == advice("b.yaml") == []
    assert advice("a.yaml", "b.yaml") == [("worded-alike", "b.yaml", 3)]
    said = kit("validate", "a.yaml", "b.yaml").stdout
    assert "What would a pirate bury?" in said and "a.yaml:2" in said


def test_todo_is_a_placeholder_only_in_capitals():
    save("a.yaml", "themes:\n  - Lo mejor de todo\n  - Todo el verano\n  - TODO later\n  - asdfg\n")
    assert advice("a.yaml") == [("placeholder", "a.yaml", 4), ("placeholder", "a.yaml", 5)]


def test_a_resized_copy_and_an_unused_photo_are_pointed_out():
    for name, seed in ("a", 1), ("b", 2), ("spare", 3):
        photo(f"photos/{name}.jpg", seed)
    photo("photos/small.jpg", 1, 640, 40)
    save(
        "a.yaml",
        "tiles:\n" + "".join(f"  - {{label: {n}, image: photos/{n}.jpg}}\n" for n in ("a", "b", "small")),
    )
    assert advice("a.yaml") == [("looks-alike", "a.yaml", 4), ("unused-picture", "a.yaml", None)]


@pytest.mark.parametrize("language", ["es", "en", "de"])
def test_no_built_in_deck_gets_any(language):
    assert advice("--lang", language) == []


def test_tiles_that_only_a_translation_tells_apart_are_pointed_out():
    save("a.yaml", "tiles:\n  - label: {en: bat, es: bate}\n  - label: {en: bat, es: murciélago}\n")
    assert [each["code"] for each in kit("validate", "a.yaml", "--json").json["advice"]] == ["same-label"]
