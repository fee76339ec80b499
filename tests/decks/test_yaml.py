"""YAML as people type and save it."""

import shutil
import unicodedata

import pytest
from PIL import Image

from berlin_kit.decks import read, slug
from tests.command import save
from tests.decks.reading import deck_of, found_in, summary

NEAT = """\
language: de
tiles:
  - label: Bär
    emoji: bear
    tags: [tiere]
  - label: Füller
    emoji: fountain pen
themes:
  - Was würde Oma tun?
"""
SAVED_AS = {
    "utf-8 with a mark": NEAT.encode("utf-8-sig"),
    "utf-16": NEAT.encode("utf-16"),
    "utf-16 without a mark": NEAT.encode("utf-16-be"),
    "windows": NEAT.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": NEAT.replace("\n", "\r"),
    "decomposed": unicodedata.normalize("NFD", NEAT),
    "capitals": NEAT.replace("language: de", "LANGUAGE: De_AT").replace("emoji", "Emoji"),
    "empty entries and values": NEAT.replace("themes:", "    image:\n  -\n  - ''\nthemes:"),
    "pasted from a web page": NEAT.replace("    ", "\xa0" * 4).replace(": ", ":\xa0"),
    "a tab on a blank line": NEAT.replace("themes:", "\t\nthemes:"),
    "spaces": NEAT.replace("Was würde", '" Was   würde').replace("tun?", 'tun? "'),
    "one tag": NEAT.replace("[tiere]", "tiere"),
    "characters": NEAT.replace("bear", "🐻").replace("fountain pen", "🖋"),
    "selector": NEAT.replace("fountain pen", "🖋\ufe0f"),
    "other names": NEAT.replace("bear", "OSO").replace("fountain pen", '":fountain_pen:"'),
    "anchors": "usual: &usual {tags: tiere, emoji: cat}\n" + NEAT.replace("tags: [tiere]", "<<: *usual"),
    "only translations": NEAT.replace("Was würde Oma tun?", '{en: "Granny?", de: "Was würde Oma tun?"}'),
    "real comments": NEAT.replace("Bär", "Bär # braun").replace("Füller", "Füller   #alt"),
    "copied from a chat": f"```yaml\n{NEAT}```\n",
    "a closing line of dashes": f"---\n{NEAT}---\n",
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_an_ordinary_file_is_the_same_deck_with_no_complaint(form):
    tiles = [("bar", "Bär", "1F43B", ("tiere",)), ("fuller", "Füller", "1F58B", ())]
    assert summary(deck_of(SAVED_AS[form])) == ("de", tiles, ["Was würde Oma tun?"])
    assert [code for code, *_ in found_in(SAVED_AS[form])[0]] == []


def test_a_text_is_what_was_typed():
    typed = ["No", "007", "12:30", "1.10", "null", "~", "2026-12-25", "0o17", "TRUE", "1_000", ".inf"]
    deck = deck_of("tiles:\n" + "".join(f"  - {each}\n" for each in typed))
    assert [tile.shown() for tile in deck.tiles] == typed


def test_a_name_is_looked_up_in_the_decks_own_language_first():
    foot, pastry = (
        deck_of(f"language: {each}\ntiles: [{{emoji: pie}}]").tiles[0].picture.digest for each in ("es", "en")
    )
    assert (foot, pastry) == ("1F9B6", "1F967")


def test_the_hash_keycap_is_an_emoji_and_no_comment():
    assert deck_of("tiles:\n  - label: Hash\n    emoji: #️⃣\n").tiles[0].picture.digest == "0023-FE0F-20E3"


@pytest.mark.parametrize(
    "typed",
    [
        r"fotos\niño.png",
        r'"fotos\niño.png"',
        r'"fotos\\niño.png"',
        r'"fotos/ni\xF1o.png"',
        "./fotos/niño.png",
    ],
)
def test_a_picture_is_found_however_its_path_is_typed(typed):
    Image.new("RGB", (600, 600)).save(save(unicodedata.normalize("NFD", "fotos/niño.png"), ""))
    reading = read(save("deck.yaml", f"tiles:\n  - image: {typed}\n"))
    assert (reading.problems, reading.deck.tiles[0].id, reading.deck.tiles[0].label) == ((), "nino", None)


@pytest.mark.parametrize(
    ("text", "made"),
    [
        ("¿Qué pesa más?", "que-pesa-mas"),
        ("Straße", "strasse"),
        ("Łódź", "lodz"),
        ("Ёж йод", "ёж-йод"),
        ("किताब", "किताब"),
        ("a_b", "a-b"),
        ("❤️!", "tile"),
    ],
)
def test_slugs(text, made):
    assert slug(text) == made


def test_made_ids_step_round_those_given():
    deck = deck_of("tiles: [Papa, Papá, {label: Pope, id: papa-2}, {emoji: 🐻}]")
    assert [tile.id for tile in deck.tiles] == ["papa", "papa-3", "papa-2", "bear"]


OWL = "tiles:\n  - label: Owl\n    emoji: owl\n"
# What follows the owl; then the one problem's code, line and column, and some of its words.
MISTAKES = [
    ("\t- label: Fox\n", "yaml-tab", 4, 1, "spaces"),
    ("  - label: 'Fox\n    emoji: fox\n", "yaml-open-quote", 4, 12, "closing"),
    ('  - label: "Fox\n    emoji: fox\n  - label: "Cat"\n', "yaml-open-quote", 4, 12, "closing"),
    ("    tags: [birds\n  - label: Fox\n", "yaml-open-bracket", 4, 11, "bracket"),
    ("  - label: Fox\n      emoji: fox\n", "yaml-indentation", 5, 7, "under"),
    ("   - label: Fox\n", "yaml-indentation", 4, 4, "under"),
    ("themes:\n  - One\n    - Two\n", "yaml-indentation", 6, 5, "under"),
    ("  -label: Fox\n", "yaml-space-missing", 4, 3, "- label: Fox"),
    ("  - label:Fox\n    emoji: fox\n", "yaml-space-missing", 4, 10, "label: Fox"),
    ("  - label: Fox\n    emoji:fox\n", "yaml-space-missing", 5, 10, "emoji: fox"),
    ("  - label:Fox\n", "yaml-space-missing", 4, 5, "label: Fox"),
    ("themes\n  - One\n", "yaml-colon-missing", 4, 1, '"themes:"'),
    ("and some notes\n", "yaml-stray-line", 4, 1, "comment"),
    ('  - label: "AC\\DC"\n', "yaml-backslash", 4, 15, "single quotes"),
    ("  - label: !Hola\n", "yaml-tag", 4, 12, '"!Hola"'),
    ("---\nthemes: [One]\n", "yaml-second-document", 5, 1, "dashes"),
    ("  - label: Jaws: the return\n", "colon-in-text", 4, 12, '"Jaws: the return"'),
    ("themes:\n  - Wanted: a hero\n", "colon-in-text", 5, 5, '"Wanted: a hero"'),
    ("themes:\n  - The winner is:\n", "colon-in-text", 5, 5, '"The winner is:"'),
    ("  - {label: Salt, pepper, emoji: salt}\n", "comma-in-text", 4, 19, '"Salt, pepper"'),
    ("themes:\n  - text: {en: Hello, world}\n", "comma-in-text", 5, 23, '"Hello, world"'),
    ('themes:\n  - "Hi" she said\n', "needs-quotes", 5, 5, "'\"Hi\" she said'"),
    ("  - label: *Star*\n", "needs-quotes", 4, 12, '"*Star*"'),
    ("  - {label: Go, team, go, emoji: salt}\n", "comma-in-text", 4, 17, '"Go, team, go"'),
    ("    label: Fox\n    image: fox.png\n", "duplicate-key", 4, 5, "new entry"),
    ("  - Fox\n    emoji: fox\n", "yaml-key-missing", 4, 5, "label: Fox"),
    ("themes:\n  * One\n  * Two\n", "yaml-stray-line", 5, 3, '"- "'),
    ("themes:\n  - Is it big?\n    Is it red?\n", "lines-joined", 6, 5, '"- "'),
    ("themes:\n  - Who is # 1 here?\n", "hash-in-text", 5, 12, '"Who is # 1 here?"'),
    ("themes:\n  - &more things\n", "needs-quotes", 5, 5, '"&more things"'),
    ("  - label:\n    es: Zorro\n    en: Fox\n    emoji: fox\n", "yaml-indentation", 5, 5, '"label:"'),
    ("    label_es: Búho\n", "unknown-key", 4, 5, "label: {es:"),
    ("slots: 5\n", "unknown-key", 4, 1, "rules:"),
    ("  - label: @home\n", "needs-quotes", 4, 12, '"@home"'),
    ("  - label: [redacted]\n    emoji: fox\n", "needs-quotes", 4, 12, '"[redacted]"'),
    ("    label: Fox\n    emoji: fox\n", "duplicate-key", 4, 5, "new entry"),
    ("  - labl: Fox\n", "unknown-key", 4, 5, 'mean "label"'),
    ("  - label: Fox\n    emojy: fox\n", "unknown-key", 5, 5, 'mean "emoji"'),
    ("  - nombre: Zorro\n    emoji: fox\n", "unknown-key", 4, 5, 'mean "label"'),
    ("temas: [Uno]\n", "unknown-key", 4, 1, 'mean "themes"'),
    ("    fit: contian\n", "unknown-value", 4, 10, 'mean "contain"'),
    ("themes: One\n", "wrong-type", 4, 9, "a list"),
    ("language: Spanish\n", "unknown-language", 4, 11, "es-AR"),
    ("format: 7\n", "later-format", 4, 9, "format 7"),
    ("  - {label: Fox, emoji: foxx}\n", "unknown-emoji", 4, 25, '"fox"'),
    ("  - {label: Fox, emoji: fox, image: fox.png}\n", "two-pictures", 4, 25, "both"),
    ("  - {label: Fox, image: https://example.test/a.png}\n", "picture-is-url", 4, 25, "does not download"),
    ("  - {label: Owl, emoji: owl}\n", "duplicate-label", 4, 13, "line 2"),
    ("    id: a\n  - {label: Fox, emoji: fox, id: a}\n", "duplicate-id", 5, 34, "line 4"),
    ("themes: [One, Two, One]\n", "duplicate-theme", 4, 20, "One"),
    ("  - fit: cover\n", "empty-tile", 4, 5, "neither"),
    ("themes: [{id: one}]\n", "theme-without-text", 4, 10, "no text"),
    ('themes: ["a\\eb"]\n', "control-character", 4, 10, "U+001B"),
    ("themes: [a\x07b]\n", "control-character", 4, 11, "U+0007"),
    (f"themes: [{'a' * 1001}]\n", "text-too-long", 4, 10, "1000"),
    ("themes: [CafÃ©]\n", "garbled-text", 4, 10, '"Café"'),
    ("themes:\n  - My #1 fear\n", "hash-in-text", 5, 8, '"My #1 fear"'),
    ("themes:\n  - What sinks #easy\n", "cut-at-hash", 5, 16, '"What sinks #easy"'),
    ("  - {label: Bus, emoji: :bus:, tags: [road]}\n", "needs-quotes", 4, 25, 'quotes: ":bus:"'),
    ("  - {label: {en: Re: hi, es: b}, emoji: cat}\n", "needs-quotes", 4, 18, 'quotes: "Re: hi"'),
    ("  - {label: We are #1, emoji: cat}\n", "needs-quotes", 4, 13, 'quotes: "We are #1"'),
    ("  - {label: [x], emoji: cat}\n", "needs-quotes", 4, 13, 'quotes: "[x]"'),
    ("themes: [One, @home]\n", "needs-quotes", 4, 15, 'quotes: "@home"'),
    ("themes: [Caf\ufffd]\n", "letter-lost", 4, 10, "again"),
    ("themes:\n  - #1 fear\n  - Two\n", "hash-in-text", 5, 5, '"#1 fear"'),
    ("  - Fox\n", "no-picture", 4, 5, "Fox"),
    ("  - {label: Fox, emoji: 🦉}\n", "picture-twice", 4, 25, "line 2"),
    (f"  - {{emoji: fox, label: {'quick brown ' * 14}}}\n", "label-too-long", 4, 25, "7 pt"),
    (f"themes: [{'quick brown ' * 80}]\n", "theme-too-long", 4, 10, "7 pt"),
    ("themes: [a\U000e1234b]\n", "no-font", 4, 10, "U+E1234"),
]


@pytest.mark.parametrize(
    ("rest", "code", "line", "column", "said"),
    MISTAKES,
    ids=[f"{each[1]}-{n}" for n, each in enumerate(MISTAKES)],
)
def test_one_mistake_is_one_problem_with_its_place_and_its_cure(rest, code, line, column, said):
    if code == "no-font" and not shutil.which("fc-list"):
        pytest.skip("there is no fontconfig to ask about the system's fonts")
    problems, words = found_in(OWL + rest)
    assert problems == [(code, line, column)]
    assert said in words


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        ("", "empty-deck", 1),
        ("tiles:\nthemes: []\n", "empty-deck", 1),
        ("- Owl\n- Fox\n", "not-a-deck", 1),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "not-text", None),
        ("themes:\n  - é\n".encode() + b"  - caf\xe9\n", "mixed-encoding", 3),
        ("themes:\n  - Lápiz\n".encode("mac-roman"), "unsure-encoding", 2),
        ("themes:\n  - Papá\n".encode("mac-roman"), "unsure-encoding", 2),
        ("themes:\n  - Tür\n".encode("cp850"), "unsure-encoding", 2),
        ("rules:\nslots: 5\nstones: 2\n", "yaml-indentation", 2),
        ("// my deck\nthemes: [A]\n", "yaml-stray-line", 1),
        ("rules:\n  stones: 4\n", "out-of-range", 2),
        ("rules:\n  slots: seven\n", "out-of-range", 2),
        ("rules:\n  slots: 20\n  start_slot: 10\n", "out-of-range", 2),
        ("rules:\n  slots: 5\n  start_slot: 4\n", "start-at-end", 3),
        ("rules:\n  start_slot: 2\n  tiles_in_play: 7\n", "stuck-round", 3),
        ("rules:\n  allow_negative: maybe\n", "unknown-value", 2),
        ("rule:\n  slots: 5\n", "unknown-key", 1),
    ],
)
def test_what_is_wrong_with_a_whole_file(content, code, line):
    assert [each[:2] for each in found_in(content)[0]] == [(code, line)]


def test_all_problems_come_in_one_run_in_file_order():
    content = "themes: [A, A]\ntiles:\n  - {label: X, emoji: nothing-at-all, colour: red}\n  - {label: X, image: x.png}\nnmae: N\n"
    codes = [
        "duplicate-theme",
        "unknown-emoji",
        "unknown-key",
        "duplicate-label",
        "picture-missing",
        "unknown-key",
    ]
    assert [code for code, *_ in found_in(content)[0]] == codes


def test_a_variants_values_may_be_in_any_case():
    variant = read(
        save(
            "v.yml",
            "Rules:\n  Round End: Either-End\n  allow_negative: No\n  max_rounds: none\n  SLOTS: '9'\n",
        )
    ).variant
    assert variant.options == {"round_end": "either_end", "allow_negative": False, "slots": 9}


def test_a_missing_translation_is_one_warning_for_the_deck():
    content = "themes:\n  - {en: A, es: A}\n  - {en: B, es: B}\n  - {en: C, es: C}\n  - D\n  - E\n"
    assert found_in(content)[0] == found_in(content, language="es")[0] == [("missing-translation", 5, 5)]
    assert found_in(content, language="en")[0] == []
