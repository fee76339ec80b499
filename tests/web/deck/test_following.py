"""Which changes on disk are noticed, and what is shown after them."""

import os
import re
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from berlin_kit import Refused
from tests.command import save


def photo(name, colour):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (600, 600), colour).save(name)


def codes(shown):
    return [problem["code"] for problem in shown["report"]["problems"]]


def labels(shown):
    return [card["label"] for card in shown["piles"]["tiles"]["cards"]]


def warned(shown):
    return [card["id"] for pile in shown["piles"].values() for card in pile["cards"] if card["remarks"]]


class Followed:
    """A read-only deck, stepped by the test in place of its thread."""

    def __init__(self, opened):
        self.opened = opened
        self.revision = self.opened.scene()["revision"]  # which stamps the files that the first reading found

    def scene(self, language=""):
        return self.opened.post("scene", {}, cards=language).json()

    def noticed(self):
        assert self.opened.scene()["revision"] > self.revision
        self.revision = (shown := self.opened.scene())["revision"]
        return shown

    def picture_name(self):
        html = self.opened.face(self.opened.cards()[0]["key"])
        return re.search(r'src="_/assets/(.*?)"', html)[1]


@pytest.fixture
def follow(previewed):
    return lambda *decks, **options: Followed(previewed(*decks, **options))


@pytest.mark.parametrize("folder", ["photos/2026", "../family photos"])
def test_a_picture_is_followed_while_missing_damaged_and_replaced(follow, folder):
    save("deck.yaml", f"tiles: [{{label: Gran, image: {folder}/gran.png}}]\nthemes: [Old]")
    followed = follow("deck.yaml", allow_paths=(Path(folder),))
    assert codes(followed.scene()) == ["picture-missing"]
    save(f"{folder}/gran.png", "half a download")
    assert followed.noticed()["report"]["broken"]
    photo(f"{folder}/gran.png", "red")
    red = followed.noticed() and followed.picture_name()
    photo("new.png", "blue")
    os.replace("new.png", f"{folder}/gran.png")
    blue = followed.noticed() and followed.picture_name()
    assert followed.opened.deck.drawer.assets.content(blue).startswith(b"\xff\xd8")
    with pytest.raises(Refused):
        followed.opened.deck.drawer.assets.content(red)


def test_a_missing_picture_is_noticed_in_another_letter_case(follow):
    save("deck.yaml", "tiles: [{label: Gran, image: photos/gran.png}]\nthemes: [Old]")
    save("Photos/other.txt", "")
    os.utime("Photos", (0, 0))  # a file system's clock may not tick within this test
    followed = follow("deck.yaml")
    photo("Photos/Gran.PNG", "red")
    assert codes(followed.noticed()) == ["picture-case"]


def test_a_workbook_is_followed_through_excels_way_of_saving(follow):
    def write(name, label):
        workbook = openpyxl.Workbook()
        for row in ["label", "emoji"], [label, "car"]:
            workbook.active.append(row)
        workbook.save(name)

    write("deck.xlsx", "Car")
    followed = follow("deck.xlsx")
    write("4F2A1000", "Taxi")
    os.rename("deck.xlsx", "9B3C.tmp")
    assert labels(followed.noticed()) == ["Car"]
    os.rename("4F2A1000", "deck.xlsx")
    assert labels(shown := followed.noticed()) == ["Taxi"] and codes(shown) == []


def test_other_files_beside_the_deck_are_not_looked_at(follow):
    save("deck.yaml", "tiles: [{label: Car, emoji: car}]")
    followed = follow("deck.yaml")
    save("Downloads/film.mp4", "")
    save("notes.yaml", "")
    assert followed.opened.scene()["revision"] == followed.revision


def test_a_new_deck_in_a_named_folder_is_noticed(follow):
    save("decks/more/a.yaml", "tiles: [{label: Car, emoji: car}]")
    os.utime("decks/more", (0, 0))
    followed = follow("decks")
    save("decks/more/b.yaml", "tiles: [{label: Cat, emoji: cat}]")
    assert labels(followed.noticed()) == ["Car", "Cat"]


def test_a_broken_template_is_located_and_the_last_good_cards_stay(follow):
    save("deck.yaml", "tiles: [{label: Car, emoji: car}]\nthemes: [Old]")
    save("mine/tile.html", '<img src="../logo.png">')
    photo("logo.png", "red")
    followed = follow("deck.yaml", templates=Path("mine"))
    red = followed.picture_name()
    photo("new.png", "blue")
    os.replace("new.png", "logo.png")
    assert (blue := followed.noticed() and followed.picture_name()) != red

    save("mine/tile.html", "\n{{ nonsense }}")
    shown = followed.noticed()
    assert [problem["place"] for problem in shown["report"]["problems"]] == [f"{Path('mine/tile.html')}:2"]
    assert followed.picture_name() == blue

    os.remove("mine/tile.html")
    save("mine/custom.css", ".tile { color: teal }")
    assert "teal" in (shown := followed.noticed())["css"] and codes(shown) == []


def test_a_broken_variant_keeps_its_last_rules_and_does_not_hold_up_the_deck(follow):
    save("deck.yaml", "tiles: [{label: Car, emoji: car}]\nthemes: [Old]")
    save("variant.yaml", "rules: {slots: 9}")
    followed = follow("deck.yaml", variant="variant.yaml")
    save("variant.yaml", "rules: {slots: 99}")
    assert codes(followed.noticed()) == ["out-of-range"]
    save("deck.yaml", "tiles: [{label: Taxi, emoji: car}]\nthemes: [Old]")
    assert labels(shown := followed.noticed()) == ["Taxi"] and shown["roundSize"] == 9


def test_the_last_good_version_can_be_seen_in_any_of_the_decks_languages(follow):
    save("deck.yaml", "tiles: [{label: {en: Car, fr: Voiture}, emoji: car}]\nthemes: [Old]")
    followed = follow("deck.yaml")
    save("deck.yaml", "tiles: [")
    assert followed.noticed()["languages"] == ["de", "en", "es", "fr"]
    assert labels(followed.scene("fr")) == ["Voiture"]


def test_each_warning_marks_its_own_tile_in_whatever_order_the_keys_come(follow):
    Image.new("RGB", (40, 40)).save("tiny.png")
    save("Dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    deck = """\
tiles:
  - label: Car
    emoji: car
  - emoji: car
    label: Twice
  - {label: Cat, emoji: cat}
  - image: tiny.png
    label: Coarse
  - {label: Dog, emoji: dog}
  - image: dot.svg
    label: Case
  - label:
      en: Garbled

      es: LÃ¡piz
    emoji: pencil
  - label: Bare
  - emoji: owl
    label: Fan #1
themes:
  - Fine
name: LÃ¡piz
"""
    save("deck.yaml", deck)
    assert warned(follow("deck.yaml").scene()) == ["twice", "coarse", "case", "garbled", "bare", "fan-1"]


def test_every_text_that_lacks_the_language_is_marked_unless_all_do(follow):
    save(
        "deck.yaml",
        "tiles: [{label: {en: Car, es: Auto}, emoji: car}, {label: Cat, emoji: cat}]\nthemes: [Old]",
    )
    followed = follow("deck.yaml")
    assert warned(followed.scene("es")) == ["cat", "old"]
    assert warned(shown := followed.scene("de")) == [] and codes(shown) == ["missing-translation"]


def test_a_label_is_marked_if_it_is_too_long_for_the_size_asked_for(follow):
    save(
        "deck.yaml",
        "tiles: [{label: The old lighthouse keeper and his seven cats, emoji: cat}]\nthemes: [Old]",
    )
    assert codes(follow("deck.yaml").scene()) == []
    assert codes(shown := follow("deck.yaml", tile_size_mm=20).scene()) == ["label-too-long"]
    assert len(warned(shown)) == 1


def test_choosing_the_second_language_makes_the_two_change_places(follow):
    save(
        "deck.yaml",
        "language: en\ntiles: [{label: {en: Car, de: Auto}, emoji: car}]\nthemes: [{text: {en: Old, de: Alt}}]",
    )
    followed = follow("deck.yaml", second_language="de")
    assert codes(shown := followed.scene("de")) == [] and labels(shown) == ["Auto"]
    followed.opened.query["cards"] = "de"
    assert re.search("Auto.*Car", followed.opened.face("tiles/car"), re.DOTALL)


def test_a_built_in_tag_has_a_name_in_the_pages_language(previewed):
    assert previewed("kids").get("_/words?lang=de").json()["texts"]["tag.vehicles"] == "Fahrzeuge"
