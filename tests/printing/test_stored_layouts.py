"""Several boxes, as they are laid out. Whatever moves here, `--changed` has users print again."""

from dataclasses import astuple

import pytest
from PIL import Image

from berlin_kit import Compare, Game, Guess, Lay, Leave, PrintSetup, Reveal, Rules, Tally, load_decks
from berlin_kit.decks import DeckChoices
from berlin_kit.engine import Players
from berlin_kit.export.face_sheets import face_sheets
from berlin_kit.export.layout import Layout
from berlin_kit.printing import (
    ALL_PARTS,
    Paper,
    PrintChoices,
    ResultsNote,
    load_job,
    results_part,
    sheet_counts,
)
from berlin_kit.printing.fingerprints import fingerprint
from berlin_kit.printing.layout.box_parts import laid_out
from berlin_kit.printing.layout.cards import take_out_cards
from berlin_kit.printing.layout.set_marks import spots_on
from berlin_kit.texts import Words
from tests.command import save
from tests.stored import assert_as_stored

CARDS = """\
language: en
tiles:
  - {label: {en: Owl, de: Eule}, emoji: owl}
  - {label: {en: Gran, de: Oma}, image: upright.bmp, credit: Ana, zoom: 2}
  - {image: wide.bmp, fit: contain, rotate: 90, credit: Ana}
  - {label: {en: Only words, de: Nur Wörter}, tags: adult}
themes: [{text: {en: What floats, de: Was schwimmt}}]
"""
GIFT = "name: Joe's 70th\nauthor: Ana\nversion: '2'\nlicense: CC0\ndescription: For Joe\n"
BOXES = {
    "plain": (CARDS, None, {}, {}),
    "gift": (
        f"{CARDS}{GIFT}look: {{colour: teal, emblem: anchor, cover: upright.bmp}}",
        ["Ana", "Ben"],
        {"stones": 3, "guess_reward": 2, "allow_negative": False, "max_rounds": 4, "ties": "play_on"},
        {
            "backs": "duplex",
            "bleed_mm": 2,
            "back_offset_mm": (1, -2),
            "second_language": "de",
            "card_thickness_mm": 1,
        },
    ),
    "folded": (
        f"{CARDS}{GIFT}look: {{colour: navy, emblem: wide.bmp, back: wide.bmp, cover: wide.bmp}}",
        8,
        {
            "stones": 2,
            "guess_penalty": 0,
            "guess_reward": 1,
            "slots": 11,
            "target_score": 150,
            "round_end": "settled",
        },
        {
            "backs": "fold",
            "paper": Paper.named("letter"),
            "tile_size_mm": 30,
            "theme_size_mm": (45, 63),
            "sets": 2,
        },
    ),
    "low-ink": (
        f"{CARDS}{GIFT}look: {{colour: gold, back: rocket}}",
        4,
        {
            "stones": 0,
            "slots": 5,
            "start_slot": 1,
            "tiles_in_play": 4,
            "round_end": "either_end",
            "max_rounds": 90,
        },
        {"low_ink": True, "backs": "duplex", "flip": "short", "paper": Paper(297, 210), "tile_size_mm": 60},
    ),
    "expansion": (
        f"{CARDS}name: Tango night\nextends: kids\nlook: {{colour: teal}}",
        None,
        {},
        {"backs": "duplex", "sets": 2},
    ),
}


@pytest.fixture(autouse=True)
def photos(desk):
    """Not compressed, so that they are the same file on every computer."""
    for name, size in ("upright", (600, 900)), ("wide", (900, 600)):
        Image.new("RGB", size, "teal").save(f"{name}.bmp")


def texts(value):
    if isinstance(value, str):
        return [value] if value else []
    values = value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()
    return [text for each in values for text in texts(each)]


def described(part):
    lines = [f"{part.name}: {fingerprint(part)}", *(f"  {text}" for text in texts(part.facts))]
    for sheet in part.sheets:
        area = ", ".join(f"{side:.1f}" for side in astuple(sheet.grid.area))
        marks = fingerprint(sheet.grid.marks(), sheet.grid.crosses(), spots_on(sheet.cards))
        lines.append(f"  {sheet.heading}: {len(sheet.cards)} cards in ({area}), marks {marks}")
    return "\n".join([*lines, *(f"  {sheet.footer}" for sheet in part.sheets[:1])])


@pytest.mark.parametrize("name", BOXES)
def test_a_box(name):
    deck, players, rules, setup = BOXES[name]
    cards = DeckChoices((str(save("deck.yaml", deck)),))
    job = load_job(PrintChoices(cards, None, rules, Players.of(players), PrintSetup(only=ALL_PARTS, **setup)))
    notes = [take_out_cards(of, "ABCDEFG", Words(), job.setup) for of in ("tiles", "themes")]
    lines = [
        f"sheets: {sheet_counts(job)}",
        f"notes to take out: {list(map(len, notes))}, {fingerprint(notes)}",
    ]
    assert_as_stored(
        f"box-{name}", "\n".join([*lines, *(described(laid_out(part, job)) for part in ALL_PARTS)])
    )


def test_the_results():
    tiles = {tile.id: tile for tile in load_decks(save("deck.yaml", CARDS)).tiles}
    game = Game(["Ana", "Ben", "Cleo"], Rules(slots=3, tiles_in_play=4))
    for move in (
        Lay("One", tiles),
        Compare("owl", "gran"),
        Guess("Ben", "owl"),
        Reveal({"Ana": "owl", "Ben": "gran", "Cleo": "only-words"}),
        Leave("Ben"),
        Tally("Two", {"Ana": -4, "Cleo": 21}),
    ):
        game = game.apply(move)
    part = results_part(
        game,
        tiles,
        "de",
        Words(),
        PrintSetup(),
        notes=[ResultsNote(2, "Owl", "Late"), ResultsNote(1, "", "Early")],
    )
    figures = [
        f"{name}: {each}" for name, each in {"totals": part.facts["totals"], **part.facts["chart"]}.items()
    ]
    assert_as_stored("results", "\n".join([described(part), *figures]))


def test_the_table_in_tabletop_simulator():
    lines = []
    for slots, tiles in (3, 4), (7, 7), (15, 30):
        layout = Layout(slots, tiles, 4 / 3)
        spots = {
            "board": layout.board,
            "stock": layout.stock,
            "themes": layout.themes(2),
            "tall themes": layout.themes(0.7),
        }
        spots |= {"marker": layout.marker(0, 4), "stone": layout.stone(3, 4, 2, 1)}
        values = {name: astuple(spot) for name, spot in spots.items()} | {
            "places": layout.places[0] + layout.places[-1]
        }
        lines += [
            f"{slots} slots, lanes of {layout.lane}",
            *(f"  {name}: {[round(each, 2) for each in at]}" for name, at in values.items()),
        ]
    for count in 3, 4, 55, 56:
        lines.append(f"{count} cards: {[astuple(each) for each in face_sheets(count, (512, 512))]}")
    assert_as_stored("tabletop", "\n".join(lines))
