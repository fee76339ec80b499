"""Two people work on one deck by email, and neither loses a word."""

import os
import re
import shutil
import tempfile
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from berlin_kit import load_decks
from berlin_kit.decks import read
from berlin_kit.decks.sending import export_deck, key_of, merge_of
from berlin_kit.decks.writing import gestures
from berlin_kit.decks.writing.deck_file import DeckFile
from berlin_kit.decks.writing.sitting import Sitting
from tests.command import kit, save
from tests.decks.photos import photo, tagged, unzipped, zipped

DECK = """\
# Ours
name: Office
rules: {slots: 7}
tiles:
  - {label: Canoe, image: photos/Canoe.jpg}
  - label: {en: Owl, de: Eule}  # wise
    emoji: owl
themes:
  - What would a pirate bury?
  - What floats  # easy
  - What burns
  - What melts
"""
MAILS = count()
UNEDITED = {0}, {0}


@pytest.fixture(autouse=True)
def copies(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    save("ours/deck.yaml", DECK), photo("ours/photos/Canoe.jpg", exif=tagged())
    kit("new", "theirs", "--from", sent("ours"))


def sent(home):
    out = Path(f"mail/{next(MAILS)}")
    return out / export_deck(home, out).file_name


def text(home="ours"):
    return Path(home, "deck.yaml").read_text("utf-8")


def retype(home, *pairs):
    for old, new in pairs:
        assert old in text(home)
        save(f"{home}/deck.yaml", text(home).replace(old, new))


def merged(*flags, home="ours", other=None, status=0):
    report = kit(
        "merge", home, other or sent("theirs" if home == "ours" else "ours"), "--json", *flags, status=status
    )
    return {key: ids for key, ids in report.json.items() if ids}


def test_a_reworded_theme_keeps_its_id_and_a_replaced_one_does_not_pass_its_id_on():
    retype(
        "theirs",
        ("a pirate bury", "pirates bury at night"),
        ("What burns", "What sings"),
        ("  - What melts\n", ""),
    )
    assert merged() == {
        "added": ["what-sings"],
        "changed": ["what-would-a-pirate-bury"],
        "removed": ["what-burns", "what-melts"],
    }
    ids = ["what-would-a-pirate-bury", "what-floats", "what-sings"]
    assert merged(home="theirs") == {"changed": ["what-would-pirates-bury-at-night"]}
    assert [[each.id for each in load_decks(home).themes] for home in ("ours", "theirs")] == [ids, ids]


def test_cards_are_merged_key_by_key_and_language_by_language_and_so_are_the_decks_keys():
    retype(
        "theirs",
        ("Eule}", "Uhu, es: Búho}"),
        ("slots: 7", "slots: 5"),
        ("name: Office", "name: Office\nauthor: Ben"),
    )
    retype(
        "ours",
        ("en: Owl", "en: Barn owl"),
        ("emoji: owl", "emoji: 🦉\n    tags: birds"),
        ("7}", "7, stones: 2}"),
    )
    expected = (
        text()
        .replace("Eule}", "Uhu, es: Búho}")
        .replace("slots: 7", "slots: 5")
        .replace("Office\n", "Office\nauthor: Ben\n")
    )
    assert merged() == {"added": ["author"], "changed": ["rules.slots", "barn-owl"]} and text() == expected


def test_their_new_cards_come_with_their_comments_and_pictures_and_never_over_a_file_of_ours():
    mine = photo("ours/photos/Tent.jpg", 1).read_bytes()
    photo("theirs/art/Tent.jpg", 2), photo("theirs/Lake.jpg")
    new = "  # by the lake\n  - label: Tent  # blue\n    image: art/Tent.jpg\n"
    retype(
        "theirs",
        ("  - label: {en", f"{new}  - label: {{en"),
        ("melts", "melts  # too hard"),
        ("# Ours", "# Ben was here\nlook: {back: Lake.jpg}"),
    )
    said = kit("merge", "ours", sent("theirs")).stderr
    assert new.replace("art/Tent", "photos/Tent-2") + "  - label: {en" in text() and "# Ben was here" in said
    assert "  # too hard\n  - What melts" in text() and text().startswith("# Ours")
    assert (
        Path("ours/photos/Tent.jpg").read_bytes() == mine
        and load_decks("ours").look.back.path.name == "Lake.jpg"
    )


@pytest.mark.parametrize(
    ("size", "seed", "expected"), [((160, 160), "Canoe.jpg", {}), ((160, 160), 9, {"changed": ["canoe"]})]
)
def test_a_photo_that_was_only_made_smaller_has_not_changed(size, seed, expected):
    photo("theirs/photos/Canoe.jpg", seed, size)
    assert merged() == expected and len(os.listdir("ours/photos")) == 1 + len(expected)


@pytest.mark.parametrize("name", ["IMG_0001.jpg", "WhatsApp Image 2024-05-01 at 10.15.02.jpg"])
def test_two_photos_that_machines_gave_one_name_both_stay_on_both_sides(name):
    for home in "ours", "theirs":
        kit("add", home, photo(f"camera/{name}", home))
    ids = [load_decks(home).tiles[-1].id for home in ("ours", "theirs")]
    assert [list(merged(home=home)) for home in ("ours", "theirs", "ours")] == [["added"], ["added"], []]
    ours, theirs = (load_decks(home).tiles[2:] for home in ("ours", "theirs"))
    assert [each.picture.digest for each in ours] == [each.picture.digest for each in theirs]
    assert [ours[0].id, theirs[1].id] == ids


def test_a_conflict_stays_open_on_both_sides_until_it_is_settled():
    retype("theirs", ("What floats", "What swims"), ("  - What melts\n", ""), ("Canoe,", "Kayak,"))
    retype("ours", ("What floats", "What drifts"), ("What melts", "What melts first"))
    back, conflicts = sent("theirs"), {"conflicts": ["what-drifts", "what-melts-first"]}
    said = kit("merge", "ours", back, status=1).stdout
    assert all(
        each in said
        for each in ('yours:  "What drifts"', 'theirs: "What swims"', "theirs: deleted", "--theirs")
    )
    retype("ours", ("Kayak,", "Boat,"))
    before = text()
    assert merged(other=back, status=1) == conflicts == merged(status=1) and text() == before
    assert merged("--dry-run", home="theirs", status=1)["conflicts"] == ["what-swims", "what-melts-first"]
    assert merged("--ours", other=back) == {} == merged(other=back) and text() == before
    merged(home="theirs")
    assert [each.shown() for each in read(Path("theirs/deck.yaml")).deck.entries] == [
        each.shown() for each in read(Path("ours/deck.yaml")).deck.entries
    ]


@pytest.mark.parametrize("wording", ["What floats best", "Grandma's attic"])
def test_whoever_is_overruled_is_told_so_once_with_both_texts(wording):
    retype("ours", ("What floats", "What floats away")), retype("theirs", ("What floats", wording))
    said = kit("merge", "theirs", sent("ours"), "--ours").stdout
    assert f'yours:  "{wording}"' in said and 'theirs: "What floats away"' in said
    told = " ".join(kit("merge", "ours", sent("theirs")).stderr.split())
    assert f'kept theirs over yours. Yours: "What floats away". Theirs: "{wording}"' in told
    retype("theirs", (wording, f"{wording} now"))
    assert "over yours" not in kit("merge", "ours", sent("theirs")).stderr and f"{wording} now" in text()


def test_a_change_or_a_deletion_that_they_refused_is_named_when_it_comes_back():
    retype(
        "ours", ("What burns", "What burns best"), ("  - What melts\n", ""), ("themes:", "themes:\n  - New")
    )
    offer = merge_of((file := DeckFile(Path("theirs/deck.yaml"))).version(), sent("ours"))
    file.change(lambda _: offer.edit(refused=[key_of(each.before or each.item) for each in offer.changes]))
    notes = merge_of(DeckFile(Path("ours/deck.yaml")).version(), sent("theirs")).notes
    assert [each.key for each in notes] == ["note.overruled"] * 3


def test_a_comment_of_ours_goes_only_with_its_card_and_is_then_shown():
    retype(
        "ours", ("pirate bury?", "pirate bury?  # mine"), ("  - What melts", "  # - Parked\n  - What melts")
    )
    retype("theirs", ("What would a pirate bury?", "Grandma's attic"), ("  - What melts\n", ""))
    said = kit("merge", "ours", back := sent("theirs"), status=1).stdout
    assert "# mine" in said and "# - Parked" in said
    said = kit("merge", "ours", back, "--theirs").stdout
    assert 'Deleted: theme "What melts"\n    with the comment # - Parked' in said
    assert "# mine" in next(line for line in text().splitlines() if "attic" in line)


def test_a_comment_is_reworded_in_its_place_and_one_that_is_deleted_stays_away():
    for old, new in ("# easy", "# easy? No"), ("? No", "? No, tested"), ("  # wise", ""):
        retype("theirs", (old, new))
        assert list(merged()) == ["changed"] and merged(home="theirs") == {}
        assert text() == text("theirs")
    retype("ours", ("tested", "tested twice")), retype("theirs", ("tested", "tested once"))
    merged(), merged(home="theirs")
    assert all(text(home).count("# easy") == 2 for home in ("ours", "theirs"))


@pytest.mark.parametrize(
    "themes",
    [
        "themes:\n  # a\n  - One  # b # a\n    # c\n  - Two  # d\n",
        "themes: [\r\n  # a\r\n  One,  # b # a\r\n  Two,  # c\r\n  Three,  # d\r\n]\r\n",
    ],
)
def test_a_deleted_comment_takes_nothing_else_along(themes):
    save("a/deck.yaml", themes.encode()), kit("new", "b", "--from", "a")
    after = re.sub(r"(?m)^ +# [ac]\r?\n|  # c", "", themes).encode()
    save("b/deck.yaml", after), merged(home="a", other="b")
    assert Path("a/deck.yaml").read_bytes() == after


def test_a_copy_that_has_lost_all_its_comments_deletes_none():
    retype("theirs", ("# Ours\n", ""), ("  # wise", ""), ("  # easy", ""))
    assert merged() == {} and text() == DECK


@pytest.mark.parametrize("second", ["Two", "Two  # hard"])
def test_a_spreadsheet_deletes_nothing_that_it_has_no_place_for(second):
    deck = f"name: Ours\nrules: {{slots: 9}}\nthemes:\n  - One  # easy\n  - {second}\n"
    save("ours/deck.yaml", deck), save("base/deck.yaml", deck)
    said = kit("merge", "ours", save("back.csv", "theme\nOne\nTwo\nThree\n"), "--base", "base")
    assert text() == deck + "  - Three\n" and not said.stderr


def test_the_only_comment_of_a_deck_can_be_deleted_too():
    save("a/deck.yaml", "themes:\n  - One  # easy\n  - Two\n"), kit("new", "b", "--from", "a")
    retype("b", ("  # easy", ""))
    assert merged(home="a", other="b") == {"changed": ["one"]}
    assert text("a") == "themes:\n  - One\n  - Two\n"


def test_a_comment_that_does_not_cross_is_named_once():
    retype("theirs", ("# Ours", "# Ben was here"))
    for is_new in True, False:
        assert ("# Ben was here" in kit("merge", "ours", sent("theirs")).stderr) == is_new
        assert "# Ours" not in kit("merge", "theirs", sent("ours")).stderr


def test_a_sentence_with_one_other_word_in_its_old_place_is_a_rewording():
    retype("theirs", ("a pirate bury", "a ghost bury"))
    assert merged() == {"changed": ["what-would-a-pirate-bury"]}
    assert "with the id" in kit("merge", "theirs", sent("ours")).stdout


@pytest.mark.parametrize(
    ("before", "theirs", "after"),
    [
        ("rules:\n  slots: 7  # short\n", "rules:\n  slots: 9  # 7 was too few\n", None),
        ("rules:\n  slots: 7  # short\n", "rules:\n  slots: 9\n", None),
        ("rules:\n  slots: 7\n", "rules:\n  slots: 7  # one\n    # two\n  stones: 2  # more\n", None),
        ("rules: {slots: 7}\n", "rules:\n  slots: 9  # long\n", "rules: {slots: 9}  # long\n"),
        (
            "description: >\n  For Joe\n",
            "description: For Jo  # her name\n",
            "description: >  # her name\n  For Jo\n",
        ),
        ("description: |\n For Joe\n", "description: |  # why\n For Joe\n", None),
        ("rules:\n  slots: 7  # too many for kids\n", "rules:\n  slots: 7  # too many\n", None),
        ("rules:\n  slots: 7  # why\n  stones: 2\n", "rules:\n  slots: 7\n  stones: 2  # why\n", None),
    ],
)
def test_a_comment_beside_a_key_of_the_deck_crosses_with_it(before, theirs, after):
    retype("ours", ("rules: {slots: 7}\n", before)), merged(home="theirs")
    save("theirs/deck.yaml", DECK.replace("rules: {slots: 7}\n", theirs))
    said = kit("merge", "ours", sent("theirs"))
    assert text() == DECK.replace("rules: {slots: 7}\n", after or theirs) and not said.stderr
    assert merged() == {}


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("rules: {slots: 7}\n", "rules:\n  slots: 7  # why\n"),
        ("look:\n  colour: #336699\n", "look:\n  colour: #993366\n"),
    ],
)
def test_a_merge_from_a_named_base_settles_whatever_stands_beside_a_key(ours, theirs):
    for home, keys in ("ours", ours), ("base", ours), ("other", theirs):
        save(f"{home}/deck.yaml", f"{keys}themes: [Old]\n")
    assert merged("--base", "base", other="other") and merged("--base", "base", other="other") == {}
    assert text().count("#993366") <= 1


def test_a_zip_in_place_of_ones_own_deck_is_told_to_go_second():
    assert "Your own deck goes first" in kit("merge", sent("theirs"), "ours", status=2).stderr


def test_another_deck_in_the_folder_is_named_when_it_is_not_sent():
    save("ours/rain.yaml", "extends: deck.yaml\nthemes: [What drips]\n")
    assert "rain.yaml is a deck of its own" in kit("export", "deck", "ours").stderr
    assert "of its own" not in kit("export", "deck", "ours/rain.yaml").stderr


def test_a_mistyped_folder_is_suggested():
    assert 'Did you mean "theirs"' in kit("merge", "ours", "thiers", status=1).stderr


def test_two_labelled_photos_with_one_id_both_stay_on_both_sides():
    for seed, (home, label) in enumerate({"ours": "Beach", "theirs": "Barn"}.items(), 1):
        photo(f"{home}/photos/IMG_1.jpg", seed)
        retype(home, ("themes:", f"  - {{id: img-1, label: {label}, image: photos/IMG_1.jpg}}\nthemes:"))
    merged(), merged(home="theirs")
    ours, theirs = (
        {each.label.shown("en"): each.picture.digest for each in load_decks(home).tiles[2:]}
        for home in ("ours", "theirs")
    )
    assert ours == theirs and list(ours) == ["Beach", "Barn"] and ours["Beach"] != ours["Barn"]
    assert merged() == {}


@pytest.mark.parametrize(("cropping", "replacing"), [("ours", "theirs"), ("theirs", "ours")])
def test_a_crop_is_never_put_on_a_photo_that_has_replaced_its_own(cropping, replacing):
    retype(cropping, ("Canoe.jpg}", "Canoe.jpg, zoom: 2}"))
    photo(f"{replacing}/photos/Kayak.jpg", seed=7), retype(replacing, ("Canoe.jpg", "Kayak.jpg"))
    before = text()
    assert merged(status=1) == {"conflicts": ["canoe"]} and text() == before
    merged("--theirs")
    assert ("zoom" in text(), "Kayak" in text()) == (cropping == "theirs", replacing == "theirs")


def test_a_replaced_photo_is_called_new():
    photo("theirs/photos/Canoe.jpg", 9)
    assert '"Canoe.jpg"  ->  a new picture, "Canoe.jpg"' in kit("merge", "ours", sent("theirs")).stdout


def test_changes_that_are_sound_only_apart_are_conflicts():
    retype("theirs", ("slots: 7", "slots: 3"), ("What burns", "What burns best"))
    retype("ours", ("7}", "7, start_slot: 4}"), ("What melts\n", "What melts\n  - What burns best\n"))
    assert merged(status=1) == {"conflicts": ["rules.slots", "what-burns"]}


def test_a_rewording_into_another_cards_words_stays_a_conflict_and_can_be_settled_their_way():
    retype("theirs", ("What burns", "{id: what-burns, text: What glows}"))
    retype("ours", ("What melts\n", "What melts\n  - What glows\n"))
    assert merged(status=1) == {"conflicts": ["what-burns"]} == merged(status=1)
    assert merged("--theirs") == {"removed": ["what-burns"]} and text().count("What glows") == 1


def test_one_undo_takes_a_merge_back_and_a_refused_change_is_not_offered_again():
    retype("theirs", ("What burns", "What burns best"), ("melts\n", "melts\n  - New\n"))
    sitting, back = Sitting(file := DeckFile(Path("ours/deck.yaml"))), sent("theirs")
    offer = merge_of(file.version(), back)
    assert [
        (each.before and each.before.entry.shown(), each.after.entry.shown()) for each in offer.changes
    ] == [("What burns", "What burns best"), (None, "New")]
    sitting.change(lambda _: offer.edit(refused=[key_of(offer.changes[0].before)]))
    assert text() == f"{DECK}  - New\n" and merge_of(file.version(), back).changes == ()
    sitting.undo()
    assert text() == DECK and merge_of(file.version(), back).changes == offer.changes


@pytest.mark.parametrize("way", ["folder", "file", "zipped by hand", "unzipped by hand", "renamed", "base"])
def test_the_common_copy_is_found_however_the_deck_comes_back(way):
    other, flags = {"folder": "theirs", "file": "theirs/deck.yaml"}.get(way), []
    if way == "unzipped by hand":
        shutil.rmtree("theirs")
        for name, content in unzipped(sent("ours")).items():
            save(f"theirs/{name}", content)
    if way == "base":
        shutil.copytree("ours", "old", copy_function=shutil.copyfile)
        shutil.rmtree("ours/.berlin-kit-copies")
        flags = ["--base", "old"]
    retype("theirs", ("  - What melts\n", ""))
    if way.endswith("by hand"):
        other = zipped(
            "back.zip",
            {each.as_posix(): each.read_bytes() for each in Path("theirs").rglob("*") if each.is_file()},
        )
    if way == "renamed":
        Path("ours/deck.yaml").rename("ours/office.yaml")
    assert merged(*flags, other=other) == {"removed": ["what-melts"]}


def test_a_copy_on_this_computer_is_merged_from_again_and_again_and_is_never_written_to():
    save("a/deck.yaml", "themes:\n  - {id: one, text: First}\n  - Two\n")
    kit("new", "b", "--from", "a")
    for old, new in ("First", "Second"), ("Second", "Third"):
        retype("b", (old, new))
        files = {each: each.read_bytes() for each in Path("b").rglob("*.*") if each.is_file()}
        assert merged(home="a", other="b") == {"changed": ["one"]}
        assert files == {each: each.read_bytes() for each in Path("b").rglob("*.*") if each.is_file()}


def test_with_no_common_copy_differences_are_conflicts_and_nothing_is_deleted():
    other = save("other.csv", "id,label,theme\nowl,Little owl,What flies\n")
    result = kit("merge", "ours", other, "--json", status=1)
    assert (
        result.json == {"added": ["what-flies"], "changed": [], "removed": [], "conflicts": ["owl"]}
        and "--base" in result.stderr
    )
    merged("--theirs", other=other)
    assert (
        text()
        == DECK.replace("en: Owl", "en: Little owl").replace("emoji: owl\n", "emoji: owl\n    id: owl\n")
        + "  - What flies\n"
    )


def test_a_language_that_they_only_stated_changes_no_card():
    retype("theirs", ("name:", "language: es\nname:"))
    retype("ours", ("What burns", "What burns best"))
    assert merged() == {"added": ["language"]} and "- What burns best\n" in text()


class Home:
    """A deck, and for each of its values the edits that wrote it, and all edits of it that are known here."""

    def __init__(self, name, history):
        self.name, self.history, self.inbox = name, dict(history), []
        self.file = DeckFile(Path(name, "deck.yaml"))

    def cards(self):
        """By the word that all of a card's wordings have."""
        items = self.file.version().outline.items["themes"].values()
        cards = {item.wording("en").split()[0]: item for item in items}
        assert len(cards) == len(items)
        return cards

    def values(self):
        return {
            (word, name): value
            for word, item in self.cards().items()
            for name, value in item.values.items()
            if name != "id"
        }

    def record(self, before, edits):
        after = self.values()
        for key in {**before, **after}:
            if before.get(key) != after.get(key):
                edit = next(edits)
                self.history[key] = {edit}, self.history.get(key, UNEDITED)[1] | {edit}


def edit_at_random(chance, home, edits):
    before, cards, number = home.values(), home.cards(), next(edits)
    word = "".join(chance.choices("bcdfghjklmnpqrstvwxz", k=14))
    short = "".join("abcdefghij"[int(digit)] for digit in str(number)) + "q"
    kind = (
        chance.choice(["add", "add", "reword", "retype", "translate", "tag", "delete"])
        if len(cards) > 1
        else "add"
    )
    first, item = chance.choice(list(cards.items()))
    if kind == "add":
        line = chance.choice([f"{word} new", f"{{id: card{number}, text: {word} new}}"])
        save(home.file.path, f"{text(home.name)}  - {line}  # note {number}\n")
    elif kind == "retype":
        retype(home.name, (item.wording("en"), f"{first} {short}"))
    else:
        home.file.change(
            lambda version: {
                "reword": lambda: gestures.set_text(
                    version.outline, "themes", item.id, "en", f"{first} {short}"
                ),
                "translate": lambda: gestures.set_text(
                    version.outline, "themes", item.id, "es", f"es{short}"
                ),
                "tag": lambda: gestures.tag(version.outline, "themes", [item.id], short, carried=True),
                "delete": lambda: gestures.delete(version.outline, "themes", [item.id]),
            }[kind]()
        )
    home.record(before, edits)


def receive(home, mail, settle):
    """Unless there is a conflict, a value may go only if the other side knew of it when it wrote its own."""
    path, their_values, their_history = mail
    ours, offer = home.values(), merge_of(home.file.version(), path)
    disputed = {
        side.wording("en").split()[0]: key_of(each.item)
        for each in offer.conflicts
        for side in filter(None, (each.ours, each.theirs))
    }
    choices = {key: settle() for key in disputed.values()}
    sides = {word: choices[key] for word, key in disputed.items()}
    chosen = {side: [disputed[word] for word in sides if sides[word] == side] for side in ("ours", "theirs")}
    assert not home.file.change(lambda _: offer.edit(**chosen)).notes
    now = home.values()
    for key in {*home.history, *their_history}:
        (mine, known), (other, they_know) = home.history.get(key, UNEDITED), their_history.get(key, UNEDITED)
        if ours.get(key) == their_values.get(key):
            home.history[key] = mine | other, known | they_know
            continue
        if key[0] not in disputed:
            outdated = [
                each.get(key)
                for each, edit, seen in ((ours, mine, they_know), (their_values, other, known))
                if edit & seen
            ]
            lost = their_values.get(key) if now.get(key) == ours.get(key) else ours.get(key)
            assert lost in outdated and now.get(key) in (ours.get(key), their_values.get(key)), key
        if now.get(key) == their_values.get(key):
            home.history[key] = other, known | they_know
        elif sides.get(key[0], "ours"):
            home.history[key] = mine, known | they_know


@settings(max_examples=int(os.environ.get("EXAMPLES", 25)))
@given(st.randoms(use_true_random=True))
@pytest.mark.slow
def test_over_several_exchanges_no_edit_is_lost_in_silence_and_both_end_with_the_same_cards(chance):
    for name in "ana", "ben":
        shutil.rmtree(name, ignore_errors=True)
    save(
        "ana/deck.yaml",
        "tiles: [Owl]\nthemes:\n  - pirateship old\n  - {id: b, text: lighthouses old}\n  - windjammers old\n",
    )
    kit("new", "ben", "--from", sent("ana"))
    edits, homes = count(1), [Home("ana", {}), Home("ben", {})]

    def send(home, other):
        other.inbox.append((sent(home.name), home.values(), dict(home.history)))

    for _ in range(chance.randint(8, 24)):
        home, other = chance.sample(homes, 2)
        if (step := chance.random()) < 0.45:
            edit_at_random(chance, home, edits)
        elif step < 0.7:
            send(home, other)
        elif home.inbox:  # mails cross, and are opened late or twice
            receive(home, chance.choice(home.inbox[-2:]), lambda: chance.choice(["ours", "theirs", None]))
    for home, other in homes, homes[::-1], homes:  # either may have a conflict of their own still open
        send(home, other)
        receive(other, other.inbox[-1], lambda: chance.choice(["ours", "theirs"]))
    assert homes[0].values() == homes[1].values()
    assert {word: item.comments for word, item in homes[0].cards().items()} == {
        word: item.comments for word, item in homes[1].cards().items()
    }


def test_their_new_order_is_not_taken_and_a_note_says_so_once():
    turned = DECK.replace("  - What burns\n", "") + "  - What burns\n"
    save("theirs/deck.yaml", turned)
    assert "order" in kit("merge", "ours", sent("theirs")).stderr
    assert Path("ours/deck.yaml").read_text("utf-8") == DECK
    save("theirs/deck.yaml", turned + "  - What flies\n")
    assert "order" not in kit("merge", "ours", sent("theirs")).stderr


def test_a_change_is_shown_in_the_decks_language():
    other = save("other.yaml", "tiles: [{label: {es: Zorro, en: Fox}, emoji: fox}]")
    assert '"Fox"' in kit("merge", "ours", other).stdout
