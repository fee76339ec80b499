import json
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from berlin_kit.artwork import COLOURS
from berlin_kit.export.face_sheets import cell_px, face_sheets
from berlin_kit.export.layout import Layout
from berlin_kit.printing import Card
from tests.command import kit
from tests.export.decks import colour, is_near, photo_tiles, save_deck
from tests.ruler import mask

HOST = "https://example.test/my%20game/"


def export(*options, status=0):
    return kit("export", "tts", "deck.yaml", "--out", "out", *options, status=status)


def saved_objects():
    (path,) = Path("out").glob("[!.]*.json")
    return json.loads(path.read_bytes())["ObjectStates"]


def fetched(url):
    with Image.open(url.replace(HOST, "out/").removeprefix("file:///")) as image:
        assert image.mode == "RGB" and max(image.size) <= 4096
        return image.copy()


def cut_out(deck, card_id, fetch=fetched):
    """As the program does it."""
    sheet = deck["CustomDeck"][str(card_id // 100)]
    image, (row, column) = fetch(sheet["FaceURL"]), divmod(card_id % 100, sheet["NumWidth"])
    width, height = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
    assert width.is_integer() and height.is_integer() and row < sheet["NumHeight"]
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def same(one, other):
    return one.size == other.size and not ImageChops.difference(one, other).getbbox()


def test_a_large_deck_is_split_and_each_id_cuts_out_its_own_tile(cores):
    cores(2)
    save_deck(photo_tiles(58), ["What floats", "What sinks"])
    told = export("--players", "2", "--base-url", "https://example.test/my game").stdout
    tiles, themes, *others = saved_objects()
    cards, fetch = tiles["ContainedObjects"], cache(fetched)
    assert [card["Nickname"] for card in cards] == [f"Tile {number}" for number in range(58)]
    assert [card["CardID"] for card in cards] == tiles["DeckIDs"]
    for number, card in enumerate(cards):
        face = cut_out(tiles, card["CardID"], fetch)
        assert all(is_near(face.getpixel(at), colour(number)) for at in ((40, 40), (470, 300)))
        assert card["CustomDeck"].items() <= tiles["CustomDeck"].items()
    assert (list(tiles["CustomDeck"]), list(themes["CustomDeck"])) == (["1", "2"], ["3"])
    assert len({sheet["BackURL"] for sheet in tiles["CustomDeck"].values()}) == 1
    everything = [tiles, themes, *others, *cards, *themes["ContainedObjects"]]
    assert len({state["GUID"] for state in everything}) == len(everything)
    assert f"{HOST}tabletop/" in told and "file:" not in json.dumps(everything)


def test_a_card_cut_from_its_sheet_is_the_shops_picture_of_it():
    save_deck(["Car", {"label": "Key", "emoji": "🔑"}, {"label": "Words"}], ["What floats", "What sinks"])
    sizes = "--tile-size", "50.8", "--theme-size", "50.8x50.8"
    export("--players", "2", *sizes)
    kit("export", "png", "deck.yaml", "--dpi", "256", *sizes, "--out", "shop")
    for kind, deck in zip(("tile", "theme"), saved_objects(), strict=False):
        for card in deck["ContainedObjects"]:
            name = card["Nickname"].lower().replace(" ", "-")
            assert same(cut_out(deck, card["CardID"]), fetched(f"shop/{kind}s/{kind}-{name}.png"))


def test_a_hidden_card_shows_its_back_and_not_its_name():
    save_deck(["Car", "Key", "Rose", "Sock"])
    assert "other players will not see them" in export("--players", "2").stdout
    tiles, theme = saved_objects()[:2]
    sheet = tiles["CustomDeck"]["1"]
    last = 100 + sheet["NumWidth"] * sheet["NumHeight"] - 1
    assert sheet["BackIsHidden"] and not sheet["UniqueBack"] and last not in tiles["DeckIDs"]
    assert same(cut_out(tiles, last), fetched(sheet["BackURL"]))
    assert Path(sheet["BackURL"].removeprefix("file:///")).is_absolute()
    for state in tiles, theme, *tiles["ContainedObjects"]:
        assert state["HideWhenFaceDown"] and state["Transform"]["rotZ"] == 180
    assert (theme["Name"], theme["Nickname"]) == ("Card", "What floats")  # a deck needs two


def test_no_text_is_read_as_bbcode():
    save_deck(["[b]Bold[/b]", "[ff0000]Red"], name="[i]Mine", author="[u]Ana")
    export("--players", "[s]Ana,Ben")
    tiles, *others = saved_objects()
    assert [card["Nickname"] for card in tiles["ContainedObjects"]] == ["(b)Bold(/b)", "(ff0000)Red"]
    assert "(u)Ana" in tiles["Description"] and "OpenMoji" in tiles["Description"]
    assert not [state for state in (tiles, *others) if "[" in state["Nickname"] + state["Description"]]


def test_each_player_holds_stones_in_each_opponents_colour():
    save_deck(["Car", "Key"])
    names = ["Ana", "Ben", "Cleo"]
    assert "warning[too-few-tiles]" in export("--players", ",".join(names), "--set", "stones=2").stderr
    markers, stones = saved_objects()[3:6], saved_objects()[6:]
    assert [marker["Nickname"] for marker in markers] == names
    due = [(holder, other) for holder in names for other in names if other != holder for _ in range(2)]
    for stone, (holder, other) in zip(stones, due, strict=True):
        assert holder in stone["Description"] and other in stone["Nickname"]
        assert stone["Transform"]["posZ"] == markers[names.index(holder)]["Transform"]["posZ"]
        image = fetched(stone["CustomImage"]["ImageURL"])
        assert [
            seat for seat in range(3) if mask(image, bytes.fromhex(COLOURS[seat].fill[1:]), 2).getbbox()
        ] == [names.index(other)]
    assert len({tuple(stone["Transform"].values()) for stone in stones}) == len(stones)


def test_the_board_follows_the_rules_and_tiles_snap_to_its_lanes():
    save_deck(["Car", "Key"])
    export("--players", "2", "--slots", "5", "--set", "start_slot=1", "--set", "stones=0", "--lang", "de")
    _, _, board, *markers = saved_objects()
    image, lanes = fetched(board["CustomImage"]["ImageURL"]), {}
    for point in (point["Position"] for point in board["AttachedSnapPoints"]):
        # The board's own frame runs from -1 to 1 down its picture, and from right to left.
        x, y = image.width / 2 - point["x"] * image.height / 2, (1 + point["z"]) * image.height / 2
        lanes.setdefault(round(y), set()).add(image.getpixel((round(x), round(y))))
    cream, sky = {(0xFD, 0xF7, 0xE8)}, {(0xE4, 0xF0, 0xF6)}
    assert [lanes[y] for y in sorted(lanes, reverse=True)] == [sky, cream, sky, sky, sky]
    assert [marker["Nickname"] for marker in markers] == ["Person 1", "Person 2"]


@pytest.mark.parametrize("slots, tiles", [(3, 2), (3, 30), (7, 7), (7, 10), (15, 15)])
@pytest.mark.parametrize("theme_shape", [0.7, 2])
def test_nothing_overlaps_or_lies_off_the_table(slots, tiles, theme_shape):
    layout = Layout(slots, tiles, 60 / 45)
    pieces = [
        (layout.board, layout.board_shape),
        (layout.stock, 1),
        (layout.themes(theme_shape), theme_shape),
    ]
    pieces += [(layout.marker(seat, 8), 3) for seat in range(8)]
    pieces += [(layout.stone(seat, 8, other, 0), 1) for seat in range(8) for other in range(7)]
    boxes = [(spot.x, spot.z, spot.depth * shape / 2, spot.depth / 2) for spot, shape in pieces]
    assert all(abs(x) + across < 28 and abs(z) + along < 18 for x, z, across, along in boxes)
    for one, other in combinations(boxes, 2):
        assert abs(one[0] - other[0]) > one[2] + other[2] or abs(one[1] - other[1]) > one[3] + other[3]
    assert layout.board_shape >= 1 and layout.stock.depth < layout.board.depth / (slots + 1)


@pytest.mark.parametrize("size_mm", [(45, 45), (90, 45), (63.5, 88.9), (1200, 20), (20, 1200)])
def test_sheets_keep_to_the_programs_limits_and_hold_each_card_once(size_mm):
    width, height = cell_px(Card("", "", *size_mm))
    for count in range(1, 145):
        sheets = list(face_sheets(count, (width, height)))
        assert [card for sheet in sheets for card in sheet.cards] == list(range(count))
        for sheet in sheets:
            assert 2 <= sheet.columns <= 10 and 2 <= sheet.rows <= 7
            assert max(sheet.columns * width, sheet.rows * height) <= 4096
            assert len(sheet.cards) < sheet.columns * sheet.rows


@pytest.mark.parametrize(
    "options, said",
    [
        (["--base-url", "example.test/game"], "bad-base-url"),
        (["--base-url", "https://example.test/folder?id=3"], "bad-base-url"),
        (["--base-url", "https://"], "bad-base-url"),
        (["--base-url", ""], "bad-base-url"),
        (["--players", "0"], "player-count"),
        (["--players", "9"], "player-count"),
        (["--players", "Ana,Ana"], "Ana"),
        (["--slots", "9", "--set", "tiles_in_play=5"], "stuck"),
    ],
)
def test_a_bad_address_or_table_is_refused_and_nothing_is_written(options, said):
    save_deck(["Car"])
    assert said in export(*options, status=1).stderr and not Path("out").exists()
