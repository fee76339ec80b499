"""Edits that meet a deck which has changed since, and cards as they are matched, written and shown."""

from pathlib import Path

import pytest

from berlin_kit import Refused
from berlin_kit.artwork import Crop
from berlin_kit.decks import read
from berlin_kit.decks.source import limits
from berlin_kit.decks.writing import gestures
from berlin_kit.decks.writing.deck_file import DeckFile
from berlin_kit.decks.writing.edit import Edit
from berlin_kit.decks.writing.matching import later_cards, same_cards
from berlin_kit.decks.writing.outline import NewPhoto
from berlin_kit.decks.writing.photos import PhotoCopies, files_of
from berlin_kit.decks.writing.showing import as_entry, described
from berlin_kit.decks.writing.whole_file import as_workbook, as_yaml
from berlin_kit.files import Batch
from berlin_kit.texts import Words
from tests.command import save
from tests.decks.photos import photo
from tests.decks.reading import deck_of
from tests.decks.test_editing import DECK, Editor, edit, new_themes, text

CROPPED = """\
fit: contain
tiles:
  - {label: {en: "Two\\nlines", de: Zwei}, image: a.jpg, tags: [x, y], credit: Ana, id: own}
  - {label: B, image: b.jpg, focus: [0.25, 0.5], zoom: 1.5, rotate: 90}
  - {image: c.jpg, focus: top, fit: contain}
  - {label: D, emoji: car}
themes: [{text: One, tags: z}]
"""


def outline(content):
    return DeckFile(DECK).version(content.encode()).outline


@pytest.mark.parametrize(
    ("before", "after", "now", "result", "notes"),
    [
        ("A, B", "A", "A, {text: B, tags: x}", "A, {text: B, tags: x}", ["changed-since"]),
        ("A, B", "A", "A, {text: B, id: b}", "A", []),
        ("A, B", "A", "A", "A", []),
        ("A, B", "A, {text: B, tags: x}", "A", "A", ["gone-since"]),
        ("A", "A, B", "{text: B, id: q}", "{text: B, id: q}", ["has-text"]),
        ("A", "A, {text: B, id: x}", "A, {text: C, id: x}", "A, {text: B, id: x-2}, {text: C, id: x}", []),
        ("A, B, C", "A, B, X, C", "D, E, C", "D, E, X, C", []),
        ("A, B, C", "C, A, B", "A, B, C, D", "C, A, B, D", []),
    ],
)
def test_an_edit_spares_what_has_changed_since(before, after, now, result, notes):
    change = Edit.between(outline(f"themes: [{before}]"), outline(f"themes: [{after}]"))
    saved = edit(lambda _: change, f"themes: [{now}]")
    assert (text(), [each.key for each in saved.notes]) == (
        f"themes: [{result}]",
        [f"note.{each}" for each in notes],
    )


@pytest.mark.parametrize(
    ("earlier", "later", "strangers", "related"),
    [
        ("{label: A, id: x}", "{label: B, id: x}", True, True),
        ("{label: {en: A, de: B}}", "{label: {en: C, de: B}}", True, True),
        ("Gran", "gran!", True, True),
        ("{label: A, image: a.jpg}", "{label: B, image: a.jpg}", False, True),
        ("{label: A, image: a.jpg, id: x}", "{label: B, image: a.jpg, id: y}", False, False),
        ("{label: A, image: a.jpg, id: x}", "{label: B, image: b.jpg, id: x}", False, True),
        ("{image: a.jpg}", "{image: a.jpg, zoom: 2}", False, True),
        ("{image: a.jpg, id: x}", "{image: a.jpg, id: y}", True, True),
        ("Hotel room", "Hotel rooms", False, True),
        ("Hotel room 12", "Hotel room 13", False, False),
        ("{label: Hotel room, id: x}", "{label: Hotel rooms, id: y}", False, False),
        ("With the cat", "With the dog", False, False),
    ],
)
def test_which_cards_are_one(earlier, later, strangers, related):
    one, other = (outline(f"tiles: [{each}]").items["tiles"] for each in (earlier, later))
    assert (bool(same_cards(one, other, are_related=False)), bool(later_cards(one, other))) == (
        strangers,
        related,
    )


def test_a_step_that_cannot_be_undone_is_dropped_and_a_new_change_ends_redo():
    editor = Editor("themes: [{text: A, id: a}]")
    editor.do(gestures.set_key, "author", "Ana"), editor.do(gestures.set_text, "themes", "a", "en", "B")
    save(DECK, text().replace("}]", "}, {text: A, id: z}]"))
    with pytest.raises(Refused, match="already"):
        editor.undo()
    editor.undo()
    assert ("Ana" in text(), editor.can_undo, editor.can_redo) == (False, False, True)
    editor.do(gestures.set_key, "author", "Ben")
    assert not editor.can_redo


def test_a_group_is_undone_at_once_but_not_across_a_save_from_elsewhere():
    editor = Editor("themes: [A]")
    for name, group in zip("BCD", "122", strict=True):
        editor.change(lambda _, name=name: new_themes(name), group)
    save(DECK, text().replace("A", "A, Theirs"))
    editor.change(lambda _: new_themes("E"), "2")
    assert [editor.undo() and text() for _ in range(3)] == [
        f"themes: [A, Theirs{rest}]" for rest in (", B, C, D", ", B", "")
    ]


def test_a_deck_that_is_read_only_built_in_or_too_large_is_not_written(monkeypatch):
    def code(act, *args):
        with pytest.raises(Refused) as refusal:
            act(*args)
        return refusal.value.problems[0].code

    save(DECK, "themes: [A]").chmod(0o444)
    assert code(edit, lambda _: new_themes("B")) == "file-locked"
    DECK.chmod(0o644), monkeypatch.setattr(limits, "FILE_BYTES", 13)
    assert (code(edit, lambda _: new_themes("B")), text()) == ("file-too-large", "themes: [A]")
    assert code(DeckFile.named, "kids") == "not-editable"


def test_a_reworded_comment_takes_the_place_of_the_likest():
    card = "themes:\n  # {}\n  - A  # {}\n"
    change = Edit.between(
        outline(card.format("from Ana", "too long")), outline(card.format("from Ana", "far too long"))
    )
    assert [each.key for each in described(change.changes[0])] == [
        "change.changed",
        "change.no-comment",
        "change.comment",
    ]
    edit(lambda _: change, card.format("from Ana", "too long") + "  - B\n")
    assert text() == card.format("from Ana", "far too long") + "  - B\n"


def test_a_crop_states_only_the_fit_that_the_deck_would_not_give():
    photo("a.jpg")
    for fit, written in ("cover", ", fit: cover, rotate: 90"), ("contain", ", rotate: 90"):
        edit(
            lambda deck, fit=fit: gestures.set_crop(deck, "a", Crop(rotate=90), fit),
            "fit: contain\ntiles: [{image: a.jpg}]",
        )
        assert text() == f"fit: contain\ntiles: [{{image: a.jpg{written}}}]"


def test_a_card_is_the_same_when_it_is_shown_or_written_out_in_any_form():
    images = {photo(name).resolve(): name for name in ("a.jpg", "b.jpg", "c.jpg")}
    deck, items = deck_of(CROPPED), outline(CROPPED).items
    assert [
        as_entry(each, deck.fit) for section in deck.sections for each in items[section].values()
    ] == list(deck.entries)
    assert [each.path for each in files_of(deck)] == list(images)
    assert deck_of(as_workbook(deck, images), "copy.xlsx").entries == deck.entries
    plain = deck_of(CROPPED.removeprefix("fit: contain\n"))
    assert read(save("copy.yaml", as_yaml(plain, images, Words()))).deck.entries == plain.entries


def test_a_copied_photo_never_takes_anothers_name_and_is_not_copied_twice():
    photo("deck/photos/A.jpg", 1), photo("deck/photos/b.jpg", 2), photo("deck/beside.jpg", 3)
    copies = PhotoCopies(Path("deck"))
    new = [
        (photo("one/a.jpg", 4), "a.jpg"),
        (photo("two/a.jpg", 5), "a.jpg"),
        (Path("one/a.jpg"), "z.jpg"),
        (photo("b.jpg", 2), "b.jpg"),
    ]
    new += [(Path("deck/beside.jpg"), "beside.jpg"), (Path("deck/beside.jpg"), "upload.jpg")]
    names = [copies.name_for(NewPhoto(*each)).removeprefix("photos/") for each in new]
    assert names == ["a-2.jpg", "a-3.jpg", "a-2.jpg", "b.jpg", "beside.jpg", "upload.jpg"]
    with Batch(Path("deck")) as batch:
        copies.stage(batch)
    assert len(list(Path("deck/photos").iterdir())) == 5


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- emoji: car  # red\n  label: Car\n", "- # red\n  label: Car\n"),
        ("- label: Car\n  emoji: car  # red\n", "- label: Car\n  # red\n"),
    ],
)
def test_a_key_that_goes_leaves_its_comment_and_the_cards_other_keys(before, after):
    edit(
        lambda deck: Edit((gestures.changed(deck.card("tiles", "car"), {"picture": ""}),)),
        f"tiles:\n{before}",
    )
    assert text() == f"tiles:\n{after}"


def test_a_tag_that_goes_leaves_the_others_as_they_were_typed():
    before = "themes:\n- text: A\n  tags:\n  - 'a'  # first\n  - b\n  - c  # last\n"
    edit(lambda deck: gestures.tag(deck, "themes", ["a"], "b", carried=False), before)
    assert text() == before.replace("  - b\n", "")
