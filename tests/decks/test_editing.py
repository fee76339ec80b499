"""An edit changes what was meant, and leaves every other byte of the designer's file."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from berlin_kit import Refused
from berlin_kit.artwork import Crop, find_emoji
from berlin_kit.decks import read
from berlin_kit.decks.writing.additions import Additions
from berlin_kit.decks.writing.deck_file import DeckFile
from tests.command import WINDOWS, kit, link, save

DECK = Path("deck.yaml")
TEXTS = [
    "Plain",
    "No",
    "007",
    "a: b",
    "Fan #1",
    "it's",
    '"Hi", she said',
    "¿Qué?",
    "[x]",
    "- y",
    "C:\\dir",
    "猫 🐈",
    "*",
    "one\ntwo",
    "~",
]


def edit(change, content=None):
    if content is not None:
        save(DECK, content)
    file = DeckFile(DECK)
    change(revision := file.revision(version := file.version()))
    return file.save(version, revision)


def add_themes(revision, *texts):
    (additions := Additions(revision.deck)).add_themes(texts)
    revision.add(additions)


def meaning():
    deck = read(DECK).partial_deck
    return {
        section: [
            [entry.id, {each: entry.text.printed(each) for each in entry.text.by_language}, list(entry.tags)]
            for entry in entries
        ]
        for section, entries in (("tiles", deck.tiles), ("themes", deck.themes))
    }


def written(chance):
    """A deck in some layout, and for each entry's id the marks on its own lines."""
    lines, own = ["# head ü"], {}
    if chance.random() < 0.5:
        lines.append("name: 'Mine'   # keep")
    for section, key in chance.sample([("tiles", "label"), ("themes", "text")], 2):
        lines.append(f"{section}:" + chance.choice(["", "  # list"]))
        dash, is_flow = chance.choice(["- ", "  - ", "    -   "]), chance.random() < 0.2
        if is_flow:
            lines[-1] = f"{section}: ["
        for number in range(chance.randint(1, 4)):
            text, pad = f"{section}{number}", " " * len(dash)
            typed = chance.choice([text, f"'{text}'", f'"{text}"', f"{{en: {text}, es: es{text}}}"])
            forms = [[f"{{{key}: {typed}}}"], [f"{{tags: [a, b], {key}: {typed}, id: {text}}}"], [text]]
            if not is_flow:
                forms += [
                    [f"{key}: {typed}  # on {text}", f"{pad}tags: a"],
                    ["tags:", f"{pad}  - a", f"{pad}  - b{text}", f"{pad}{key}: {typed}"],
                    [f"{key}: |", f"{pad}  {text}"],
                    [f"{key}:", f"{pad}  en: {text}", f"{pad}  de: de{text}"],
                ]
            first, *rest = chance.choice(forms)
            entry = [f"  {first},  # on {text}"] if is_flow else [dash + first, *rest]
            own[text] = entry
            lines += entry + chance.choice(
                [[], [], [""], [] if is_flow or "|" in first else [f"# after {number}"]]
            )
        lines += ["]"] if is_flow else []
    lines += chance.choice([[], ["# tail"], ["author: Ana"]])
    newline = chance.choice(["\n", "\r\n"])
    return newline.join(lines) + chance.choice(["", newline]), newline, own


@settings(max_examples=150)
@given(st.randoms(use_true_random=True))
@pytest.mark.slow
def test_random_edits_in_random_layouts_keep_the_meaning_and_all_other_lines(chance):
    text, newline, own = written(chance)
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    save(DECK, text.encode(encoding))
    expected, touched, moved = meaning(), set(), set()
    for step in range(chance.randint(1, 4)):
        section, typed = chance.choice(["tiles", "themes"]), chance.choice(TEXTS) + "x" * step
        entries = expected[section]
        kind = chance.choice(["text", "translate", "tag", "untag", "delete", "move", "add", "author"])
        if kind == "add" or not entries:
            edit(lambda revision, typed=typed: add_themes(revision, typed.replace("\n", " ")))
            expected["themes"].append([meaning()["themes"][-1][0], {"en": typed.replace("\n", " ")}, []])
            continue
        entry = chance.choice(entries)
        id = entry[0]
        touched.add(id)
        if kind in ("text", "translate"):
            language = "en" if kind == "text" else "es"
            edit(lambda revision: revision.set_text(section, id, language, typed))
            entry[1][language] = typed
        elif kind in ("tag", "untag"):
            tag = "a" if kind == "untag" else f"new{step}"
            edit(lambda revision: revision.tag(section, [id], tag, carried=kind == "tag"))
            entry[2] = [*entry[2], tag] if kind == "tag" else [each for each in entry[2] if each != tag]
        elif kind == "author":
            edit(lambda revision: revision.set_about("author", typed.replace("\n", " ")))
            touched.add("author")
        else:
            entries.remove(entry)
            at = chance.randint(0, len(entries))
            before = entries[at][0] if at < len(entries) else None
            edit(
                lambda revision: (
                    revision.delete(section, [id])
                    if kind == "delete"
                    else revision.move(section, [id], before)
                )
            )
            if kind == "move":
                entries.insert(at, entry)
                moved.add(id)
        assert meaning() == expected
    content = DECK.read_bytes()
    after = content.decode("utf-8-sig" if content.startswith(b"\xef\xbb\xbf") else encoding)
    assert after.count("\n") == after.count(newline) and (
        encoding == "cp1252" or content[:2] == text.encode(encoding)[:2]
    )
    changed = [line for id in touched & own.keys() for line in own[id]] + (
        ["author: Ana"] if "author" in touched else []
    )
    for line in text.split(newline):
        if line.strip() and line not in changed and not line.endswith(("[", "]")):
            assert line in after.split(newline) or line.replace(",  #", "  #") in after.replace(",  #", "  #")


def test_one_label_is_one_line_and_keeps_its_id_and_its_quotes():
    edit(
        lambda revision: revision.set_text("tiles", "car", "en", "Ben's taxi"),
        "tiles:\n  - {label: 'Car', emoji: car}  # old\n  - Owl\n",
    )
    assert (
        DECK.read_text("utf-8") == "tiles:\n  - {label: 'Ben''s taxi', emoji: car, id: car}  # old\n  - Owl\n"
    )


def test_an_id_that_was_numbered_stays_when_its_twin_goes():
    edit(lambda revision: revision.delete("tiles", ["papa"]), "tiles: [Papa, Papá]")
    assert meaning()["tiles"][0][0] == "papa-2"


@pytest.mark.parametrize(
    "content",
    [
        "",
        "# only this",
        "themes:\n",
        "themes: []  # none\n",
        "{}",
        "```yaml\nname: A\n```\n",
        "---\nname: A\n...\n",
    ],
)
def test_an_empty_deck_can_be_added_to(content):
    edit(lambda revision: add_themes(revision, "One, two"), content)
    assert meaning()["themes"] == [["one-two", {"en": "One, two"}, []]] and (
        "#" not in content or "# " in DECK.read_text("utf-8")
    )


def test_json_stays_json():
    def change(revision):
        add_themes(revision, "Two")
        revision.set_rules({"slots": 5, "allow_negative": False})
        revision.set_picture("cat", find_emoji("owl", "en"))

    edit(change, json.dumps({"tiles": [{"label": "Cat"}], "themes": ["One"]}, indent=2))
    assert json.loads(DECK.read_bytes()) == {
        "tiles": [{"label": "Cat", "emoji": "🦉"}],
        "themes": ["One", "Two"],
        "rules": {"slots": 5, "allow_negative": False},
    }


def test_a_crop_and_rules_are_set_and_taken_away_again():
    Image.new("RGB", (2000, 2000)).save("a.jpg")
    before = "name: A\ntiles:\n  - label: Gran\n    image: a.jpg\n"
    edit(
        lambda revision: (
            revision.set_crop("gran", Crop((0.5, 0.25), 2, 90), "cover"),
            revision.set_rules({"slots": 5}),
        ),
        before,
    )
    assert (read(DECK).deck.tiles[0].crop, read(DECK).deck.rules) == (Crop((0.5, 0.25), 2, 90), {"slots": 5})
    edit(lambda revision: (revision.set_crop("gran", Crop(), "cover"), revision.set_rules({})))
    assert DECK.read_text("utf-8") == before


def test_an_alias_is_changed_alone_and_an_anchor_that_others_use_is_refused():
    content = "tiles:\n  - {label: Cat, tags: &pets [pets]}\n  - {label: Dog, tags: *pets}\n"
    with pytest.raises(Refused, match="anchor"):
        edit(lambda revision: revision.tag("tiles", ["cat"], "soft", carried=True), content)
    assert DECK.read_text("utf-8") == content
    edit(lambda revision: revision.tag("tiles", ["dog"], "loud", carried=True))
    assert [tags for _, _, tags in meaning()["tiles"]] == [["pets"], ["pets", "loud"]]


def test_an_encoding_that_cannot_hold_the_text_becomes_utf_8_with_a_note():
    assert edit(lambda revision: add_themes(revision, "Tür"), "themes: [Käse]".encode("cp1252")).notes == []
    assert len(edit(lambda revision: add_themes(revision, "Łódź")).notes) == 1
    assert DECK.read_text("utf-8-sig") == "themes: [Käse, Tür, Łódź]"


def test_a_save_from_elsewhere_is_never_overwritten_and_a_new_error_is_never_written():
    with pytest.raises(Refused, match="meantime"):
        edit(
            lambda revision: (add_themes(revision, "Two"), save(DECK, "themes: [Theirs, Too]")),
            "themes: [One]",
        )
    with pytest.raises(Refused, match="already"):
        edit(lambda revision: revision.set_text("themes", "too", "en", "Theirs"))
    assert DECK.read_text("utf-8") == "themes: [Theirs, Too]" and os.listdir() == ["deck.yaml"]


@pytest.mark.skipif(WINDOWS, reason="Windows has no such permissions")
def test_a_linked_deck_stays_a_link_and_keeps_its_permissions():
    save("real.yaml", "themes: [One]").chmod(0o640)
    link(DECK, "real.yaml")
    edit(lambda revision: add_themes(revision, "Two"))
    assert DECK.is_symlink() and DECK.stat().st_mode & 0o777 == 0o640 and len(meaning()["themes"]) == 2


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
