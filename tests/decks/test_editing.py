"""An edit changes what was meant, and leaves every other byte of the designer's file."""

import json
import os
import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from berlin_kit import Refused
from berlin_kit.artwork import Crop, find_emoji
from berlin_kit.decks import read, slug
from berlin_kit.decks.writing import gestures
from berlin_kit.decks.writing.deck_file import DeckFile
from berlin_kit.decks.writing.edit import Edit, ItemChange
from berlin_kit.decks.writing.outline import Item
from berlin_kit.decks.writing.showing import described
from berlin_kit.decks.writing.sitting import Sitting
from berlin_kit.texts import Words
from tests.command import WINDOWS, link, save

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


def edit(make, content=None):
    if content is not None:
        save(DECK, content)
    return DeckFile(DECK).change(lambda version: make(version.outline))


class Editor(Sitting):
    def __init__(self, content):
        super().__init__(DeckFile(save(DECK, content)))

    def do(self, gesture, *args, **how):
        return self.change(lambda version: gesture(version.outline, *args, **how))


def new_themes(*texts):
    return Edit(
        tuple(ItemChange(None, Item("themes", slug(each, "theme"), {"text.en": each})) for each in texts)
    )


def text():
    return DECK.read_text("utf-8")


def meaning():
    deck = read(DECK).partial_deck
    return {
        section: [
            [entry.id, {each: entry.text.printed(each) for each in entry.text.by_language}, list(entry.tags)]
            for entry in entries
        ]
        for section, entries in (("tiles", deck.tiles), ("themes", deck.themes))
    }


def with_sorted_tags(meant):
    return {key: [[id, texts, sorted(tags)] for id, texts, tags in cards] for key, cards in meant.items()}


def written(chance):
    """A deck in some layout, and each card's own lines by its id. Every comment is `# c` and a number."""
    numbers = iter(range(1000))

    def comment(before="  ", likelihood=0.4):
        return f"{before}# c{next(numbers)}." if chance.random() < likelihood else ""

    def comment_lines(indent, likelihood=0.25):
        return list(filter(None, [comment(indent, likelihood)]))

    lines, own = ["# head ü"], {}
    lines += chance.choice(
        [[], ["name: 'Mine'" + comment()], ["description: >-" + comment(), "  Some words"]]
    )
    if chance.random() < 0.6:
        lines += [
            "rules:" + comment(),
            *comment_lines("  "),
            "  target_score: 14" + comment(),
            *comment_lines("  "),
        ]
    for section, key in chance.sample([("tiles", "label"), ("themes", "text")], 2):
        dash, is_flow = chance.choice(["- ", "  - ", "    -   "]), chance.random() < 0.2
        lines.append(f"{section}:" + " [" * is_flow + comment())
        indent, pad = ("  ", "    ") if is_flow else (dash.partition("-")[0], " " * len(dash))
        for number in range(chance.randint(1, 4)):
            id = f"{section}{number}"
            typed = chance.choice([id, f"'{id}'", f'"{id}"', f"{{en: {id}, es: es{id}}}"])
            forms = [[f"{{{key}: {typed}}}"], [f"{{tags: [a, b], {key}: {typed}, id: {id}}}"], [id]]
            if not is_flow:
                forms = [[each + comment()] for (each,) in forms] + [
                    [f"{key}: {typed}{comment()}", *comment_lines(pad), f"{pad}tags: a{comment()}"],
                    [f"tags: [a]{comment()}", *comment_lines(pad), f"{pad}{key}: {typed}"],
                    [
                        f"tags:{comment()}",
                        f"{pad}  - a{comment()}",
                        f"{pad}  - b{id}",
                        f"{pad}{key}: {typed}",
                    ],
                    [f"{key}: {chance.choice(['|', '>-'])}{comment()}", f"{pad}  {id}"],
                    [f"{key}:{comment()}", f"{pad}  en: {id}{comment()}", f"{pad}  es: es{id}{comment()}"],
                    [f"{{{key}: {typed},{comment()}", f"{pad} tags: [a]}}{comment()}"],
                ]
                if section == "tiles":
                    forms += [
                        [
                            f"{key}: {typed}",
                            f"{pad}image: a.jpg",
                            f"{pad}focus: top{comment()}",
                            f"{pad}zoom: 2{comment()}",
                        ]
                    ] * 3
            first, *rest = chance.choice(forms)
            card = [f"  {first},{comment()}"] if is_flow else [dash + first, *rest]
            own[id] = [*comment_lines(chance.choice([indent, ""])), *card, *comment_lines(pad, 0.15)]
            lines += chance.choice([[], [], [""], ["", comment(indent, 1), ""]]) + own[id]
        lines += ["]"] if is_flow else []
    lines += chance.choice([[], ["# tail"], ["author: Ana" + comment()]])
    newline = chance.choice(["\n", "\r\n"])
    return newline.join(lines) + chance.choice(["", newline]), newline, own


def comments(text):
    return Counter(re.findall(r"# (?:c\d+\.|head|tail)", text))


def random_gesture(chance, editor, expected, step):
    """Makes one, and changes `expected` to match. Returns what it touched, and a call that does the opposite."""
    section, typed = chance.choice(["tiles", "themes"]), chance.choice(TEXTS) + "x" * step
    entries, deck = expected[section], read(DECK).partial_deck
    kind = chance.choice(["text", "text", "tag", "delete", "move", "add", "author", "rule", "crop"])
    if kind == "author":
        editor.do(gestures.set_key, "author", typed.replace("\n", " "))
        return "author", lambda: editor.do(gestures.set_key, "author", deck.about.author or "")
    if kind == "rule":
        for score in chance.choice([[15, 16], [15], [None], [9]]):
            editor.do(gestures.set_rules, {"target_score": score})
        assert read(DECK).partial_deck.rules.get("target_score", 15) == (score or 15)
        had = deck.rules.get("target_score", 15)
        return "rules", None if had == (score or 15) else lambda: editor.do(
            gestures.set_rules, {"target_score": had}
        )
    if kind == "add" or not entries:
        editor.change(lambda _: new_themes(typed.replace("\n", " ")))
        expected["themes"].append([id := meaning()["themes"][-1][0], {"en": typed.replace("\n", " ")}, []])
        return id, lambda: editor.do(gestures.delete, "themes", [id])
    entry = chance.choice(entries)
    id, texts, tags = entry
    if kind == "text":
        language = chance.choice(["en", "es"])
        had, typed = texts.get(language, ""), "" if language == "es" and chance.random() < 0.4 else typed
        editor.do(gestures.set_text, section, id, language, typed)
        entry[1] = {each: words for each, words in (texts | {language: typed}).items() if words}
        return id, lambda: editor.do(gestures.set_text, section, id, language, had)
    if kind == "crop" and (
        tile := next((each for each in deck.tiles if each.id == id and each.picture), None)
    ):
        editor.do(gestures.set_crop, id, Crop(), "contain")
        return id, lambda: editor.do(gestures.set_crop, id, tile.crop, tile.fit)
    if kind in ("tag", "crop"):
        tag = chance.choice(["a", "new"])
        editor.do(gestures.tag, section, [id], tag, carried=tag not in tags)
        entry[2] = [each for each in tags if each != tag] if tag in tags else [*tags, tag]
        return id, lambda: editor.do(gestures.tag, section, [id], tag, carried=tag in tags)
    following = next((each[0] for each in entries[entries.index(entry) + 1 :]), None)
    entries.remove(entry)
    if kind == "delete":
        deletion = editor.do(gestures.delete, section, [id]).edit
        return id, lambda: editor.restore(deletion)
    at = chance.randint(0, len(entries))
    before = entries[at][0] if at < len(entries) else None
    editor.do(gestures.move, section, [id], before)
    entries.insert(at, entry)
    return None, None if before == following else lambda: editor.do(gestures.move, section, [id], following)


@settings(max_examples=int(os.environ.get("EXAMPLES", 120)))
@given(st.randoms(use_true_random=True))
@pytest.mark.slow
def test_random_edits_lose_no_comment_touch_no_other_line_and_can_all_be_taken_back(chance):
    original, newline, own = written(chance)
    encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    Image.new("L", (8, 8)).save("a.jpg")
    editor = Editor(original.encode(encoding))
    expected, touched = meaning(), set()
    for step in range(chance.randint(1, 4)):
        before = DECK.read_bytes()
        id, opposite = random_gesture(chance, editor, expected, step)
        touched.add(id)
        assert with_sorted_tags(meaning()) == with_sorted_tags(expected)
        if opposite and chance.random() < 0.3:
            opposite()
            assert DECK.read_bytes() == before
            expected = meaning()
    content = DECK.read_bytes()
    after = content.decode("utf-8-sig" if content.startswith(b"\xef\xbb\xbf") else encoding)
    assert after.count("\n") == after.count(newline)
    assert encoding == "cp1252" or content[:2] == original.encode(encoding)[:2]
    ids = {each[0] for section in expected.values() for each in section}
    deleted = comments(" ".join(line for id in own.keys() - ids for line in own[id]))
    assert comments(after) == comments(original) - deleted
    for id in own.keys() & ids - touched:
        assert re.sub(r"[\s,]", "", "".join(own[id])) in re.sub(r"[\s,]", "", after)
    while editor.undo():
        pass
    assert DECK.read_bytes() == original.encode(encoding)


@settings(max_examples=int(os.environ.get("EXAMPLES", 60)))
@given(st.randoms(use_true_random=True))
@pytest.mark.slow
def test_random_edits_can_be_undone_after_a_save_from_elsewhere(chance):
    original, newline, _ = written(chance)
    Image.new("L", (8, 8)).save("a.jpg")
    editor = Editor(original)
    first, expected = meaning(), meaning()
    for step in range(chance.randint(1, 3)):
        random_gesture(chance, editor, expected, step)
    save(DECK, f"# elsewhere{newline}".encode() + DECK.read_bytes())
    while editor.undo():
        pass
    assert with_sorted_tags(meaning()) == with_sorted_tags(first)
    assert text().startswith("# elsewhere") and comments(text()) == comments(original)


COMMENTED = """\
# Ours
rules:  # tried twice
  # not too long
  target_score: 14  # our choice
tiles:
  # People

  # from Ben
  - label: Gran
    image: a.jpg
    focus: top  # her face
    zoom: 1.5  # closer
    # rotate: 90
  - Owl

  # Things

  - {label: Car, emoji: car}  # red
themes:
  - text: >-  # too long?
      What would
      float?
  # too easy
  - What sinks
"""


@pytest.fixture
def editor():
    Image.new("L", (900, 900)).save("a.jpg")
    return Editor(COMMENTED)


def test_a_rule_passes_through_its_usual_value_and_keeps_its_comments(editor):
    for score in 15, 16:
        editor.do(gestures.set_rules, {"target_score": score})
    assert text() == COMMENTED.replace("14", "16")


def test_a_card_is_as_it_was_after_the_opposite_though_other_things_changed_between(editor):
    editor.do(gestures.set_crop, "gran", Crop(), "contain")
    assert "    # her face\n    # closer\n    fit: contain\n" in text()
    editor.do(gestures.set_text, "tiles", "owl", "en", "Owlet")
    editor.do(gestures.set_key, "author", "Ana")
    editor.do(gestures.set_crop, "gran", Crop((0.5, 0), 1.5), "cover")
    editor.do(gestures.set_text, "tiles", "owl", "en", "Owl")
    assert text() == COMMENTED.replace("rules:", "author: Ana\nrules:")


def test_a_cards_comments_move_and_go_with_it_and_a_heading_stays(editor):
    gran = COMMENTED[COMMENTED.index("  # from Ben") : COMMENTED.index("  - Owl")]
    editor.do(gestures.move, "tiles", ["gran"], None)
    assert text() == COMMENTED.replace(gran, "").replace("themes:", f"{gran}themes:")
    editor.do(gestures.delete, "tiles", ["gran"]), editor.do(gestures.delete, "themes", ["what-sinks"])
    assert text() == COMMENTED.replace(gran, "").replace("  # too easy\n  - What sinks\n", "")


def test_rewording_a_block_text_keeps_its_first_line(editor):
    editor.do(gestures.set_text, "themes", "what-would-float", "en", "What would FLOAT")
    assert text() == COMMENTED.replace("would\n      float?", "would FLOAT")


def test_restore_brings_cards_back_to_their_groups_whatever_came_between(editor):
    deletion = editor.do(gestures.delete, "tiles", ["gran", "car"]).edit
    editor.do(gestures.set_text, "tiles", "owl", "en", "OWL")
    save(DECK, text().replace("What sinks", "What flies"))
    editor.restore(deletion), editor.restore(deletion)
    assert text() == COMMENTED.replace("Owl", "OWL").replace("What sinks", "What flies")


def test_undo_leaves_what_someone_else_has_changed_since_and_says_so(editor):
    editor.do(gestures.set_text, "tiles", "car", "en", "Taxi"), editor.do(gestures.set_key, "author", "Ana")
    save(DECK, text().replace("Taxi", "Bus"))
    assert editor.undo().notes == [] and "Ana" not in text()
    assert "Bus" in Words().say(editor.undo().notes[0]) and "Bus" in text()


def test_a_card_that_is_reworded_elsewhere_is_followed(editor):
    editor.do(gestures.tag, "tiles", ["gran"], "old", carried=True)
    save(DECK, text().replace("Gran\n", "Oma\n").replace("- Owl", "- Eagle"))
    editor.undo()
    assert [editor.present_id("tiles", each) for each in ("gran", "owl", "car")] == ["oma", "eagle", "car"]
    assert meaning()["tiles"][0] == ["oma", {"en": "Oma"}, []]


def test_an_edit_is_worked_out_from_two_decks_shown_and_applied_to_a_third(editor):
    file = editor.file
    later = (
        COMMENTED.replace("14", "12").replace("  - Owl\n", "").replace("What sinks", "What sinks first")
        + "  - New  # hers\n"
    )
    change = Edit.between(file.version().outline, file.version(later.encode()).outline)
    assert [[Words().say(line) for line in described(each)] for each in change.changes] == [
        ["Changed: the deck's rules.target_score", '"14"  ->  "12"'],
        ['Deleted: tile "Owl"'],
        ['Changed: theme "What sinks"', '"What sinks"  ->  "What sinks first"'],
        ['Added: theme "New"'],
    ]
    edit(lambda _: change, "rules: {target_score: 14}\nthemes:\n- What sinks\ntiles: [Owl, Cat]\n")
    assert text() == "rules: {target_score: 12}\nthemes:\n- What sinks first\n- New  # hers\ntiles: [Cat]\n"


def test_json_stays_json():
    def change(outline):
        rules = gestures.set_rules(outline, {"slots": 5, "allow_negative": False})
        return new_themes("Two") + rules + gestures.set_picture(outline, "cat", find_emoji("owl", "en"))

    edit(change, json.dumps({"tiles": [{"label": "Cat"}], "themes": ["One"]}, indent=2))
    assert json.loads(DECK.read_bytes()) == {
        "tiles": [{"label": "Cat", "emoji": "🦉"}],
        "themes": ["One", "Two"],
        "rules": {"slots": 5, "allow_negative": False},
    }


def test_a_crop_rules_and_a_look_are_set_and_taken_away_again_in_another_sitting():
    Image.new("RGB", (2000, 2000)).save("a.jpg")
    before = "name: A\ntiles:\n  - label: Gran\n    image: a.jpg\n"

    def change(crop, slots, colour):
        return lambda outline: (
            gestures.set_crop(outline, "gran", crop, "cover")
            + gestures.set_rules(outline, {"slots": slots})
            + gestures.set_key(outline, "look.colour", colour)
        )

    edit(change(Crop((0.5, 0.25), 2, 90), 5, "#1b7f5c"), before)
    deck = read(DECK).deck
    assert (deck.tiles[0].crop, deck.rules, deck.look.colour) == (
        Crop((0.5, 0.25), 2, 90),
        {"slots": 5},
        "#1b7f5c",
    )
    edit(change(Crop(), 7, ""))
    assert text() == before


def test_one_label_is_one_line_and_keeps_its_id_and_its_quotes():
    edit(
        lambda outline: gestures.set_text(outline, "tiles", "car", "en", "Ben's taxi"),
        "tiles:\n  - {label: 'Car', emoji: car}  # old\n  - Owl\n",
    )
    assert (
        DECK.read_text("utf-8") == "tiles:\n  - {label: 'Ben''s taxi', emoji: car, id: car}  # old\n  - Owl\n"
    )


def test_an_id_that_was_numbered_stays_when_its_twin_goes():
    edit(lambda outline: gestures.delete(outline, "tiles", ["papa"]), "tiles: [Papa, Papá]")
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
    edit(lambda outline: new_themes("One, two"), content)
    assert meaning()["themes"] == [["one-two", {"en": "One, two"}, []]] and (
        "#" not in content or "# " in DECK.read_text("utf-8")
    )


def test_an_alias_is_changed_alone_and_an_anchor_that_others_use_is_refused():
    content = "tiles:\n  - {label: Cat, tags: &pets [pets]}\n  - {label: Dog, tags: *pets}\n"
    with pytest.raises(Refused, match="anchor"):
        edit(lambda outline: gestures.tag(outline, "tiles", ["cat"], "soft", carried=True), content)
    assert DECK.read_text("utf-8") == content
    edit(lambda outline: gestures.tag(outline, "tiles", ["dog"], "loud", carried=True))
    assert [tags for _, _, tags in meaning()["tiles"]] == [["pets"], ["pets", "loud"]]


def test_an_encoding_that_cannot_hold_the_text_becomes_utf_8_with_a_note():
    assert edit(lambda outline: new_themes("Tür"), "themes: [Käse]".encode("cp1252")).notes == []
    assert len(edit(lambda outline: new_themes("Łódź")).notes) == 1
    assert DECK.read_text("utf-8-sig") == "themes: [Käse, Tür, Łódź]"


def test_a_save_from_elsewhere_is_never_overwritten_and_a_new_error_is_never_written():
    with pytest.raises(Refused, match="meantime"):
        edit(
            lambda outline: (new_themes("Two"), save(DECK, "themes: [Theirs, Too]"))[0],
            "themes: [One]",
        )
    with pytest.raises(Refused, match="already"):
        edit(lambda outline: gestures.set_text(outline, "themes", "too", "en", "Theirs"))
    assert DECK.read_text("utf-8") == "themes: [Theirs, Too]" and os.listdir() == ["deck.yaml"]


@pytest.mark.skipif(WINDOWS, reason="Windows has no such permissions")
def test_a_linked_deck_stays_a_link_and_keeps_its_permissions():
    save("real.yaml", "themes: [One]").chmod(0o640)
    link(DECK, "real.yaml")
    edit(lambda outline: new_themes("Two"))
    assert DECK.is_symlink() and DECK.stat().st_mode & 0o777 == 0o640 and len(meaning()["themes"]) == 2
