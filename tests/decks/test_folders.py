"""A folder stands for all that looks meant as a deck or a variant, and `validate` starts from the user's own."""

import json
import os
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from berlin_kit import load_decks
from tests.command import ROOT, kit, save

GOOD = "tiles: [{label: Owl, emoji: owl}]\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("long.yaml", "name: Long\ntarget_score: 20\n"),
        ("long.yaml", "name: Long\ntraget_score: 20\n"),
        ("ideas.yaml", "- What floats\n- What sinks\n"),
        ("ideas.yaml", "What floats\nWhat sinks\n"),
        ("ideas.yaml", "- text: What floats\n  tags: [easy]\n"),
        ("begun.yml", "name: Party\nauthor: Ana\n"),
        ("more.yaml.txt", "themes:\n  - {txt: One}\n"),
        ("words.csv", "lable,emjoi\nCat,cat\n"),
        ("Themen.xls", b"\xd0\xcf\x11\xe0\0\0\0"),
    ],
)
def test_a_broken_file_fails_its_folder(name, content):
    save("mine/good.yaml", GOOD), save(f"mine/{name}", content)
    assert name in kit("validate", "mine", status=1).stdout


def test_other_files_are_named_once_and_fail_nothing():
    save("good.yaml", GOOD)
    others = {
        "ci.yml": "name: CI\non: push\n",
        "play.yml": "- hosts: all\n  tasks: []\n",
        "notes.txt": "Buy glue\n",
        "costs.csv": "item,price\n",
    }
    for name, content in others.items():
        save(name, content)
    (
        save("berlin-kit-out/deck.yaml", "tiles: 3"),
        save("venv/pyvenv.cfg", ""),
        save("venv/deck.yaml", "tiles: 3"),
    )
    done = kit("validate", "--strict")
    assert [done.stderr.count(name) for name in others] == [1] * 4 and "good.yaml" in done.stdout


def test_with_nothing_named_and_no_deck_of_ones_own_the_built_in_ones_are_checked(monkeypatch):
    done = kit("validate")
    assert "has no deck" in done.stderr and "classic" in done.stdout
    save("party.yaml", "tiles: 3")
    kit("validate", status=1)
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(Path.cwd()))
    assert "home folder" in kit("validate").stderr


@pytest.mark.parametrize("name", ["themes.txt", "Mis temas.txt", "ideas.txt"])
def test_a_list_of_themes_in_the_folder_is_read(name):
    save("party/deck.yaml", GOOD), save(f"party/{name}", "What floats?\nWho snores?\nBest at sea...\n")
    assert len(load_decks("party").themes) == 3


def test_a_spreadsheet_gives_way_to_its_edited_copy_but_not_to_a_mere_namesake():
    (
        save("party/words.csv", "label\nGrandma\nBoris\n"),
        save("party/words.yaml", "tiles: [{label: Granny, id: grandma}]"),
    )
    read = load_decks("party")
    assert [tile.shown() for tile in read.tiles] == ["Granny"] and read.notes[0].key == "note.has-copy"
    save("party/words.yaml", "themes: [What floats]")
    assert [tile.shown() for tile in load_decks("party").tiles] == ["Grandma", "Boris"]


def test_what_the_schema_would_reject_is_advice_with_the_usual_spelling():
    deck = "Rules: {target-score: 9, allow_negative: yes, ties: Play On, stones: '2', slots: 5}\ntiles:\n"
    deck += (
        "  - {Label: {en-GB: Owl}, emoji: owl, rotate: -90, zoom: '1,5', focus: oben}\nthemes:\n  - en: One\n"
    )
    report = kit("validate", save("deck.yaml", deck), "--strict", "--json").json
    assert [each["hint"].removeprefix("Write: ") for each in report["advice"]] == [
        *("rules", "target_score", "true", "play_on", "2"),
        *("label", "270", "1.5", "top", "text: {en: …}"),
    ]


def test_the_schema_that_editors_get_completes_pictures_and_accepts_the_built_in_decks():
    text = kit("schema", "deck", "--lang", "de").stdout
    schema = json.loads(text)
    assert text.isascii() and "katze" in schema["definitions"]["tile"]["properties"]["emoji"]["examples"]
    assert "adult" in schema["definitions"]["tags"]["items"]["examples"]
    Draft7Validator(schema).validate(yaml.safe_load((ROOT / "content/decks/kids.yaml").read_bytes()))
    assert "target_score" in kit("schema", "variant").json["properties"]["rules"]["properties"]


def test_the_hook_checks_the_whole_repository():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    save("decks/more.yaml", "extends: gone.yaml\nthemes: [One]")
    assert not hook["pass_filenames"] and "more.yaml" in kit(*hook["entry"].split()[1:], status=1).stdout


def test_an_expansion_of_a_spreadsheet_is_played_with_its_edited_copy_alone():
    save("box/harbour.csv", "label,theme\nCrab,Old\nGull,\n")
    save("box/harbour.yaml", "tiles: [Hermit crab, Gull]\nthemes: [Old]\n")
    save("box/storm.yaml", "extends: harbour.csv\ntiles: [Rain]\n")
    assert [each.shown() for each in load_decks("box").tiles] == ["Hermit crab", "Gull", "Rain"]


def test_a_spreadsheet_and_its_edited_copy_never_drift_apart_in_silence():
    sheet, copy = save("words.csv", "label\nCrab\nGull\n"), save("words.yaml", "tiles: [Gull]\n")
    assert "has an edited copy" in kit("validate", sheet).stderr
    assert "saved later" not in kit("validate").stderr
    os.utime(copy, (1e9, 1e9))
    assert "saved later" in kit("validate").stderr


def test_a_pictures_near_name_is_suggested_with_its_folder():
    save("art/lighthouse.jpg", b""), save("deck.yaml", "tiles: [{label: Light, image: art/lighthous.jpg}]")
    assert 'Did you mean "art/lighthouse.jpg"' in kit("validate", status=1).stdout
