"""The table's lesser controls: what each offers, and what it leaves in the saved game."""

import re

import pytest

from tests.web.buttons import press
from tests.web.table.gestures import PLAY, REFEREE, join

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_count_with_two_stones_each_and_a_player_who_leaves_is_mended_and_rated(serve, device):
    rules = "stones=2", "guess_penalty=1", "guess_reward=1", "slots=3", "tiles_in_play=5"
    server = serve(
        *REFEREE, "--players", "Ana,Ben,Cleo,Dev", "--no-print", *(f"--set={each}" for each in rules)
    )
    page = device(server.url, 1280, 900)
    add, found = (
        page.get_by_role("button", name="Add the points"),
        page.get_by_role("group", name="Who found Ana’s tile"),
    )

    def slots(name):
        return page.get_by_role("group", name=f"The slot of {name}’s tile")

    expect(slots("Ana").get_by_role("button")).to_have_text(["0", "1", "2"])
    expect(found.get_by_role("button")).to_have_count(3)
    for name in "Ben", "Ben", "Cleo", "Cleo", "Cleo", "Dev":
        press(found, re.compile(name))
    press(page, "Which tile was Ana’s?")
    search, tiles = page.get_by_label("Search for a tile"), page.locator(".tile-grid .tile")
    for typed, label in ("katze", "Cat"), ("ENGUI", "Penguin"), ("pengu", "Penguin"):
        search.fill(typed), expect(tiles).to_have_text([label])
    search.press("Enter"), press(page, "Which tile was Ben’s?")
    expect(tiles.filter(has_text="Penguin")).to_be_disabled()
    press(page, "Close"), press(slots("Ana"), "2"), press(slots("Ben"), "0")
    press(page, "Menu"), press(page, "Remove: Dev"), press(page.locator("dialog.small"), "Cancel")
    press(page, "Remove: Dev"), press(page.locator("dialog.small"), "Remove")
    expect(page.locator(".outcome")).to_have_count(3)
    expect(page.get_by_role("button", name="Remove: Dev")).to_have_count(0)
    expect(page.locator(".menu")).to_contain_text("2 stones")
    press(page, "Close"), expect(add).to_be_disabled(), press(slots("Cleo"), "1")
    with page.expect_request(re.compile("api/act")) as asked:
        add.click()
    assert asked.value.post_data_json["move"]["count"]["outcomes"] == {
        "Ana": {"slot": 2, "tile": "penguin", "found_by": ["Ben", "Ben"]},
        "Ben": {"slot": 0, "tile": None, "found_by": []},
        "Cleo": {"slot": 1, "tile": None, "found_by": []},
    }
    expect(page.locator(".player .total")).to_have_text(["0", "2", "1", "0"])
    expect(page.locator(".outcome [aria-pressed=true]")).to_have_count(0)

    for stars in 5, 5, 2:
        press(page, f"{stars} stars")
    expect(page.locator(".rating span")).to_contain_text("5 5 2")
    page.locator(".remarks > button.plain").click()
    expect(page.locator(".rating span")).to_contain_text(re.compile(r"5 5\D*$"))

    press(page, "Score sheet"), press(page, "Ben, round 1: 2")
    expect(page.locator(".numbers button")).to_have_text(
        [str(each).replace("-", "−") for each in range(-6, 9)]
    )
    page.locator(".other-number input").fill("-20"), page.keyboard.press("Enter")
    expect(page.locator(".player .total")).to_have_text(["0", "−20", "1", "0"])
    press(page, "Ben, round 1: −20"), press(page.locator(".numbers"), "0")
    expect(page.locator(".player .total")).to_have_text(["0", "0", "1", "0"])
    press(page, "Close"), press(page, "Follow every move")
    lay = page.get_by_role("button", name="Lay these tiles")
    for label in "Cat", "Dog", "Dog", "Lion", "Frog", "Pizza":
        press(page, label)
    expect(lay).to_be_disabled(), press(page, "Robot")
    expect(tiles.filter(has_text="Rocket")).to_be_disabled(), lay.click()
    press(page, re.compile("^Cat,")), press(page, re.compile("^Lion,"))
    expect(page.locator(".tower .slot").first.locator(".tile")).to_have_text(["Cat"])
    expect(page.locator(".tower .slot").last.locator(".tile")).to_have_text(["Lion"])
    expect(page.locator(".guessers button:enabled")).to_have_count(2)
    for name, label in ("Cleo", "Frog"), ("Cleo", "Robot"):
        press(page.locator(".guessers"), name), press(page, re.compile(f"^{label},"))
        expect(page.locator("#said")).to_contain_text(label)
    expect(page.locator("#said")).not_to_contain_text("Frog")
    press(page, "Menu"), press(page, "Count at the end"), press(page, "Which tile was Ana’s?")
    expect(tiles).to_have_text(["Cat", "Frog", "Lion", "Pizza", "Robot"])


def test_a_phone_changes_its_mind_hides_its_tile_and_is_told_each_step(serve, device):
    rules = "slots=3", "guess_penalty=2", "guess_reward=0", "round_end=settled", "tiles_in_play=5"
    server = serve(*PLAY, "--pause", "0", *(f"--set={each}" for each in rules))
    ana = server.join("Ana")["Ana"]
    ben = join(device, server, "Ben")
    prompt, pressed, buttons = (
        ben.locator(each) for each in ("#prompt", "main [aria-pressed=true]", "#buttons button")
    )
    expect(ben.locator(".seat small")).to_have_text(["", "you"])
    expect(ben.locator("main")).to_contain_text(
        re.compile("no two tiles can be compared.+costs you 2 points.$")
    )
    server.act(server.key, "start")
    hand, play = ben.locator(".spread .tile"), ben.get_by_role("button", name="Play this tile")
    expect(play).to_be_disabled()
    for place in 0, 1:
        hand.nth(place).click(), play.click()
        expect(prompt).to_have_text("You have picked. Waiting for Ana.")
        expect(hand.nth(place)).to_have_attribute("aria-pressed", "true")
    press(ben, "Hide which tile is mine"), expect(pressed).to_have_count(0)
    press(ben, "Show which tile is mine"), expect(pressed).to_have_count(1)
    own = pressed.locator(".label").inner_text()
    server.act(ana, "pick", tile=server.view(ana)["you"]["hand"][0])
    expect(prompt).to_have_text("Ana compares two tiles.")
    expect(ben.locator(".tile.own .label")).to_have_text(own)
    expect(ben.locator(".tower .tile:enabled")).to_have_count(0)
    up, down, first, second, last = server.view(ana)["board"][1]
    server.act(ana, "compare", up=up, down=down)
    expect(prompt).to_contain_text("Your turn!")

    def tap(id):
        ben.locator(f'[data-tile="{id}"]').click()

    tap(up), expect(prompt).to_contain_text("no partner")
    expect(buttons).to_have_text(["Cancel", "Stone: it’s Ana’s"])
    tap(last), expect(buttons).to_have_text(["Or guess: it’s Ana’s"])
    tap(second), expect(buttons).to_have_text(["Cancel", "Say it"])
    tap(last), expect(pressed).to_have_count(0)
    tap(first), tap(second), press(ben, "Say it")
    expect(ben.locator(".way.up")).to_have_count(1), expect(prompt).to_contain_text("which tile is yours")
    assert [sorted(each) for each in server.view(ana)["board"]] == [
        sorted([down, second]),
        [last],
        sorted([up, first]),
    ]
    server.act(ana, "ready"), press(ben, "4 stars")
    expect(ben.locator(".stars .lit")).to_have_count(4)
    press(ben, "2 stars"), expect(ben.locator(".stars .lit")).to_have_count(2)
    press(ben, "Next round"), expect(prompt).to_contain_text("Pick the tile")
    ben.reload(), expect(prompt).to_contain_text("Pick the tile")
    expect(ben.locator(".player .total")).to_have_text(
        [str(each) for each in server.view(ana)["scores"].values()]
    )
