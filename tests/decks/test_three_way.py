"""What one card comes to in a merge, case by case; and what is believed of a copy's record."""

import json
import os
from pathlib import Path

import pytest
from PIL import ImageDraw

from berlin_kit import Refused
from berlin_kit.artwork import inspect_pictures
from berlin_kit.decks.sending import copy_to_send, descends_from, export_deck, merge_of
from berlin_kit.decks.sending.lineage import COPIES, Lineage, lineage_of
from berlin_kit.decks.sending.smaller import is_smaller_copy
from berlin_kit.decks.writing.deck_file import DeckFile
from berlin_kit.decks.writing.sitting import Sitting
from tests.command import kit, link, save
from tests.decks.photos import encoded, photo, sight, unzipped

A, B = "a" * 32, "b" * 32


def deck(cards):
    return "language: en\ntiles:\n  - First\n" + "".join(
        f"  - {each}\n" for each in cards.split(" / ") if each
    )


def offer(base, ours, theirs):
    files = [
        save(f"{name}/deck.yaml", text)
        for name, text in {"base": base, "ours": ours, "theirs": theirs}.items()
    ]
    return merge_of(DeckFile(files[1]).version(), files[2], base=files[0])


def after(edit):
    file = DeckFile(Path("ours/deck.yaml"))
    return file.changed(file.version(), edit).content.decode()


def sent(home, **how):
    return Path("mail", export_deck(home, Path("mail"), **how).file_name)


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "merged", "as_theirs"),
    [
        ("{label: Owl, emoji: owl}", "{label: Owl, emoji: owl}", "{label: Owl}", "{label: Owl}", None),
        ("{label: Owl, emoji: owl}", "{label: Owl}", "{label: Owl, emoji: owl}", "{label: Owl}", None),
        (
            "{label: Owl, emoji: owl}",
            "{label: Owl, emoji: cat}",
            "{label: Owl, emoji: cat}",
            "{label: Owl, emoji: cat}",
            None,
        ),
        (
            "{label: Owl, emoji: owl}",
            "{label: Owl, emoji: cat}",
            "{label: Owl}",
            "{label: Owl, emoji: cat}",
            "{label: Owl}",
        ),
        (
            "{label: Owl}",
            "{label: Owl, credit: A}",
            "{label: Owl, credit: B, emoji: 🦉}",
            "{label: Owl, credit: A, emoji: 🦉}",
            "{label: Owl, credit: B, emoji: 🦉}",
        ),
        (
            "{label: Owl, tags: [a, b]}",
            "{label: Owl, tags: [a, b, c]}",
            "{label: Owl, tags: [b, d]}",
            "{label: Owl, tags: [b, c, d]}",
            None,
        ),
        ("Owl", "", "Owl", "", None),
        ("Owl", "", "", "", None),
        ("Owl", "{id: bird, label: Owl}", "", "", None),
        ("Owl", "", "{label: Owl, emoji: owl}", "", "{label: Owl, emoji: owl}"),
        ("Owl", "{label: Owl, emoji: owl}", "", "{label: Owl, emoji: owl}", ""),
        ("Owl", "Owl  # mine", "", "Owl  # mine", ""),
        ("", "Owl", "Owl", "Owl", None),
        (
            "",
            "{label: Owl, credit: A}",
            "{label: Owl, credit: B}",
            "{label: Owl, credit: A}",
            "{label: Owl, credit: B}",
        ),
        ("{label: Owl, id: a}", "{label: Owl, id: a}", "{label: Owl, id: b}", "{label: Owl, id: b}", None),
        ("{label: Owl, id: a}", "{label: Owl, id: a}", "{label: Owl, id: a-2}", "{label: Owl, id: a}", None),
        (
            "{label: Owl, id: a}",
            "{label: Owl, id: c}",
            "{label: Owl, id: b}",
            "{label: Owl, id: c}",
            "{label: Owl, id: b}",
        ),
        (
            "{label: Owl, id: a}",
            "{label: Owl, id: a} / Bee",
            "{label: Owl, id: bee}",
            "{label: Owl, id: a} / Bee",
            None,
        ),
        ("Owl", "Owl / Mine", "Ant / Bee / Owl / Cat", "Ant / Bee / Owl / Mine / Cat", None),
        ("Owl / Yak", "Yak", "Owl / Ant / Yak", "Ant / Yak", None),
        (
            "Room 12",
            "{label: Room 12, credit: A}",
            "Room 13",
            "{label: Room 12, credit: A} / Room 13",
            "Room 13",
        ),
        (
            "{label: Tent, emoji: tent}",
            "{label: Tent, emoji: tent, credit: A}",
            "{label: Camp, emoji: tent}",
            "{label: Camp, emoji: tent, credit: A, id: tent}",
            None,
        ),
    ],
)
def test_a_card_of_three_sides(base, ours, theirs, merged, as_theirs):
    merge = offer(deck(base), deck(ours), deck(theirs))
    assert (after(merge.edit()), len(merge.conflicts)) == (deck(merged), as_theirs is not None)
    keys = [f"tiles/{each.item.id}" for each in merge.conflicts]
    assert after(merge.edit(theirs=keys)) == deck(merged if as_theirs is None else as_theirs)
    assert after(
        merge.edit(refused=[f"tiles/{(each.before or each.item).id}" for each in merge.changes], ours=keys)
    ) == deck(ours)


@pytest.mark.parametrize(
    ("ours", "theirs", "notes"),
    [
        ("", "extends: ../more.yaml\n", ["note.bases-differ"]),
        ("extends: ../more.yaml\n", "extends: ./../more.yaml\n", []),
        ("", "format: 1\n", []),
    ],
)
def test_the_path_of_a_base_and_the_format_are_not_merged(ours, theirs, notes):
    save("more.yaml", "tiles: [More]")
    merge = offer(deck(""), ours + deck(""), theirs + deck(""))
    assert (merge.changes, merge.conflicts, [each.key for each in merge.notes]) == ((), (), notes)


@pytest.mark.parametrize("side", [0, 1, 2])
def test_a_deck_with_an_error_is_not_merged(side):
    with pytest.raises(Refused, match="lable"):
        offer(*(deck("{lable: Owl}" if each == side else "Owl") for each in range(3)))


def test_their_photo_is_copied_in_unless_we_have_it_under_any_name():
    photo("ours/mine.jpg", 1), photo("theirs/same.jpg", 1), photo("theirs/new.jpg", 2)
    ours = deck("{label: Mine, image: mine.jpg}")
    merge = offer(
        deck(""), ours, deck("{label: Same, image: same.jpg, zoom: 2} / {label: New, image: new.jpg}")
    )
    DeckFile(Path("ours/deck.yaml")).change(lambda _: merge.edit())
    added = "  - {label: Same, image: mine.jpg, zoom: 2}\n  - {label: New, image: photos/new.jpg}\n"
    assert Path("ours/deck.yaml").read_text("utf-8") == ours + added and os.listdir("ours/photos") == [
        "new.jpg"
    ]


def test_a_copy_that_was_sent_after_a_merge_is_still_known_when_the_merge_is_undone():
    save("ours/deck.yaml", deck("Owl")), kit("new", "theirs", "--from", sent("ours"))
    save("theirs/deck.yaml", deck("Owl / Ant"))
    sitting = Sitting(file := DeckFile(Path("ours/deck.yaml")))
    sitting.change(lambda version: merge_of(version, sent("theirs")).edit())
    save(file.path, deck("Owl / Ant / Bee")), sent("ours")
    first, theirs, later = lineage_of(file.path).ancestors
    sitting.undo()
    assert (
        lineage_of(file.path).ancestors == (first, later)
        and theirs in lineage_of(Path("theirs/deck.yaml")).ancestors
    )


def test_another_deck_in_a_renamed_decks_place_does_not_take_over_its_copies():
    (
        save("ours/old.yaml", deck("Ant / Bee / Cat / Dog / Eel")),
        kit("new", "theirs", "--from", back := sent("ours")),
    )
    Path("ours/old.yaml").unlink()
    for cards, has_base in ("Ant", True), ("Zebra", False):
        assert merge_of(DeckFile(save("ours/new.yaml", deck(cards))).version(), "theirs").has_base == has_base
    assert not descends_from(back, Path("ours/new.yaml"))


def test_only_digests_are_believed_of_a_record():
    record = {
        "ancestors": [A, "../x", f"{A}/..", 3, A, B],
        "content": "x",
        "overruled": A,
        "open_conflicts": {A: [B, "x"], "..": [B]},
        "originals": {A: B, B: "x"},
        "neighbours": [A],
    }
    save("berlin-kit-copy.json", json.dumps(record))
    assert lineage_of(Path("deck.yaml")) == Lineage((A, B), "", {A: (B,)}, {A: B})
    assert lineage_of(Path("other.yaml")) == Lineage()


def test_a_zip_tells_nothing_of_other_decks_on_this_computer():
    (
        save("a/deck.yaml", f"# yaml-language-server: $schema=/home/ana/deck.schema.json\n{deck('')}"),
        kit("new", "b", "--from", "a"),
    )
    inside = unzipped(sent("b"))
    assert (
        lineage_of(Path("b/deck.yaml")).neighbours
        and json.loads(inside["berlin-kit-copy.json"])["neighbours"] == {}
    )
    assert b"$schema=./deck.schema.json\n" in inside["deck.yaml"]


def test_a_deck_is_sent_although_its_copy_cannot_be_kept():
    (
        save("ours/deck.yaml", deck("")),
        Path("elsewhere").mkdir(),
        link(f"ours/{COPIES}", Path("elsewhere").resolve()),
    )
    assert export_deck("ours", Path("mail")).warnings[-1].code == "copy-not-kept"
    assert os.listdir("elsewhere") == [] and Path("mail/ours-deck.zip").is_file()


@pytest.mark.parametrize(
    ("path", "keys", "name"),
    [
        ("party/deck.yaml", "", "party-deck.zip"),
        ("a/my deck.yaml", "", "my-deck.zip"),
        ("a/deck.yaml", "name: Con\nversion: ../2 b\n", "photo-con-2-b-deck.zip"),
    ],
)
def test_the_name_of_a_zip(path, keys, name):
    assert copy_to_send(save(path, keys + deck(""))).file_name == name


def test_opening_a_copy_overwrites_no_photo_and_leaves_nothing_if_it_cannot():
    (
        photo("ours/a.jpg", 1),
        photo("ours/b.jpg", 2),
        save("ours/deck.yaml", deck("{image: a.jpg} / {image: b.jpg}")),
    )
    mine = photo("new/b.jpg", 3).read_bytes()
    assert "already-exists" in kit("new", "new", "--from", sent("ours"), status=1).stderr
    assert os.listdir("new") == ["b.jpg"] and Path("new/b.jpg").read_bytes() == mine
    photo("new/b.jpg", 2), kit("new", "new", "--from", sent("ours"))


def test_a_smaller_photo_suits_its_largest_use_and_keeps_its_clear_parts():
    photo("a.jpg", 1, (2100, 2100), quality=100), photo("small.jpg", 2, quality=20)
    (clear := sight(3, (1200, 1200)).convert("RGBA")).paste((0, 0, 0, 0), (0, 0, 600, 600))
    save("clear.tiff", encoded(clear, "TIFF"))
    save(
        "deck.yaml",
        "look: {cover: a.jpg, back: a.jpg}\n"
        + deck("{image: a.jpg} / {image: small.jpg} / {image: clear.tiff}"),
    )
    files = {
        name: save(f"got/{name}", each)
        for name, each in unzipped(sent("deck.yaml", smaller=True)).items()
        if name[-1] == "g"
    }
    found = inspect_pictures(files.values())
    assert {name: (found[path].width_px, found[path].transparent) for name, path in files.items()} == {
        "a.jpg": (2000, False),
        "small.jpg": (320, False),
        "photos/clear.png": (830, True),
    }
    assert files["small.jpg"].read_bytes() == Path("small.jpg").read_bytes()


@pytest.mark.parametrize(
    ("size", "is_retouched", "is_copy"),
    [
        ((200, 200), False, True),
        ((200, 200), True, False),
        ((200, 190), False, False),
        ((320, 320), False, False),
    ],
)
def test_a_smaller_copy_has_the_same_shape_and_sight(size, is_retouched, is_copy):
    copy = sight(1, size)
    if is_retouched:
        ImageDraw.Draw(copy).rectangle((90, 90, 100, 100), "white")
    paths = save("copy.jpg", encoded(copy, quality=95)), photo("original.jpg", 1)
    assert is_smaller_copy(*map(inspect_pictures(paths).get, paths)) == is_copy


@pytest.mark.parametrize(("ours", "theirs"), [("de", "en"), ("en", "de")])
def test_whoever_corrects_the_decks_language_is_followed_and_no_text_changes(ours, theirs):
    found = offer(
        deck("Hund"), deck("Hund").replace("en", ours, 1), deck("Hund / Katze").replace("en", theirs, 1)
    )
    assert not found.conflicts and after(found.edit()) == deck("Hund / Katze").replace("en", "de", 1)
