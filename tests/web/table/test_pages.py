"""Whole games, from the pages alone."""

import re
from pathlib import Path

import pytest

from tests import ruler
from tests.command import kit
from tests.waiting import eventually
from tests.web.buttons import press
from tests.web.looks import check
from tests.web.table.gestures import PLAY, REFEREE, join, pick

expect = pytest.importorskip("playwright.sync_api").expect

SHORT_ROUNDS = "--set", "round_end=either_end"
SIZES = {"Ana": (320, 568), "Ben": (390, 760), "Cleo <b>": (667, 375)}


def compare(page, confirm=True):
    """The first two tiles of a slot that has two."""
    slots = page.locator(".slot:not(:first-child, :last-child)").filter(has=page.locator(".tile + .tile"))
    slots.first.locator(".tile").first.click()
    page.locator('.slot:has([aria-pressed="true"]) .tile[aria-pressed="false"]').first.click()
    if confirm:
        press(page, "Say it")


def wait_for_move(server, view):
    """The revision alone does not tell: it also grows when a phone only chooses a tile."""
    eventually(lambda: server.view(server.key) | {"revision": 0} != view | {"revision": 0})


def set_time(page, seconds):
    """It then stands still, so that no step of a reveal is over before it has been looked at."""
    page.evaluate(
        """(ms) => {
          window.stoppedAt ??= Math.ceil(performance.now());
          performance.now = () => window.stoppedAt + ms;
          dispatchEvent(new Event("resize"));
        }""",
        seconds * 1000,
    )


def play_round(server, phones, each_move=lambda: None):
    """The server says who is waited for; the moves are made on the pages."""
    number = server.view(server.key)["round"]
    while (view := server.view(server.key))["round"] == number and view["phase"] in ("compare", "reveal"):
        phone = phones[view["waiting"][0]]
        if view["phase"] == "reveal":
            expect(phone.locator("#prompt")).to_contain_text(view["suspect"])
            press(phone, "No stone")
        else:
            expect(phone.locator("#prompt")).to_contain_text("Your turn!")
            compare(phone)
        wait_for_move(server, view)
        each_move()


def test_a_screen_and_three_phones_play_a_game_to_its_end_and_again(serve, device):
    server = serve(*PLAY, "--pause", "0", "--set", "max_rounds=2", *SHORT_ROUNDS)
    screen = device(server.url, 1920, 1080, reduced_motion="no-preference")
    expect(screen.locator(".invitation .code")).to_have_text(server.code)
    expect(screen).not_to_have_url(re.compile(server.key))
    phones = {name: join(device, server, name, size) for name, size in SIZES.items()}
    ana, ben, cleo = phones.values()
    assert not ana.evaluate("isSecureContext")

    def look(name):
        for who, page in {"screen": screen, "small": ana, "sideways": cleo}.items():
            check(page, f"{name}-{who}", with_axe=page is not cleo)  # hers has the same markup as Ana's

    press(screen, "Add a bot")
    press(screen, "Move Fritz up")
    expect(screen.locator(".seat b")).to_have_text(["Ana", "Ben", "Fritz", "Cleo <b>"])
    look("1-lobby")
    press(screen, "Start the game")
    pick(ben)
    expect(screen.locator(".picker.picked")).to_have_count(2)
    look("2-pick")
    pick(ana), pick(cleo)
    expect(ana.locator(".tile.own")).to_have_count(1)
    expect(screen.locator(".tower .tile")).to_have_count(7)
    assert screen.locator(".own").count() == 0
    expect(ben.locator(".tile.own")).to_have_count(1)
    press(ben, "Hide which tile is mine")
    assert "yours" not in ben.locator("main").inner_html()
    compare(ana, confirm=False)
    expect(ana.locator("#prompt")).to_have_text(re.compile("“.+ fits better than .+”"))
    look("3-laid")
    ana.get_by_role("button", name="Say it").dblclick()
    expect(screen.locator("#said")).to_contain_text("Ana: “")
    cleo.locator(".tile").first.click()
    press(cleo, "Stone: it’s Ana’s")
    expect(screen.locator(".stones .disc")).to_have_count(1)
    moves = iter(range(99))
    set_time(screen, 0)
    play_round(server, phones, lambda: next(moves) == 2 and look("4-midway"))
    expect(screen.locator(".owner.secret")).to_have_count(4)
    press(ana, "4 stars"), press(ben, "2 stars")
    for seconds, secret in (1, 4), (2, 3), (3, 2), (6, 0):
        set_time(screen, seconds)
        expect(screen.locator(".owner.secret")).to_have_count(secret)
    look("5-reveal")
    for phone in phones.values():
        press(phone, "Next round")
        pick(phone)
    expect(screen.locator(".tower .tile")).to_have_count(7)
    play_round(server, phones)
    press(ana, "See who won"), press(cleo, "See who won")
    expect(screen.locator(".owner.secret")).to_have_count(4)
    set_time(screen, 16)
    expect(screen.locator(".ending h2")).to_contain_text(server.view(server.key)["winners"][0])
    look("6-ending")
    with screen.expect_download() as download:
        press(screen, "Results as PDF")
    assert "Cleo <b>" in ruler.words(download.value.path())
    press(screen, "Play again"), press(ben, "To the new game")
    expect(ben.locator(".spread .tile")).to_have_count(6)
    assert sorted(theme["rating"] or 0 for theme in kit("review", "night", "--json").json["themes"]) == [0, 3]


def test_phones_come_back_after_a_reload_and_a_power_cut_and_the_host_moves_seats(serve, device):
    server = serve(*PLAY, "--pause", "0")
    screen, ana, ben = device(server.url, 1280, 720), join(device, server, "Ana"), join(device, server, "Ben")
    press(screen, "Add a bot"), press(screen, "Start the game")
    pick(ana)
    expect(ana.locator("#prompt")).to_contain_text("Waiting for Ben")
    hand = ana.locator(".spread").inner_text()
    server.kill()
    expect(ana.locator("#kicker")).to_contain_text("No connection")
    check(ana, "lost")
    again = serve(
        "play", "--resume", "night", "--browser", "--pause", "0", "--public-url", "http://table.test"
    )
    assert again.url == server.url
    expect(ana.locator("#kicker")).to_contain_text("Round 1")
    ana.reload()
    expect(ana.locator(".spread")).to_have_text(hand, use_inner_text=True)
    press(screen, "Menu"), press(screen, "New phone: Ben"), press(screen, "New phone")
    expect(ben.locator("main")).to_contain_text("no longer has a seat")
    check(screen, "menu")
    new = device(f"http://table.test:{server.port}/", 320, 568, locale="de-AT")
    new.get_by_label("Der Code").fill(server.code.lower())
    expect(new.get_by_role("button", name="Ich bin Ben")).to_be_visible()
    check(new, "join")
    press(new, "Ich bin Ben")
    expect(new.locator("#prompt")).to_contain_text("Wähle das Plättchen")
    press(screen, "Give to a bot: Ben")
    expect(ana.locator("#prompt")).to_contain_text("Your turn!")
    press(new, "Ich bin wieder da")
    press(screen, "Remove: Ana"), press(screen, "Remove")
    expect(new.locator("#prompt")).to_contain_text("Du bist dran!")


def test_the_screen_offers_a_bot_for_a_silent_phone_and_new_players_for_the_next_game(serve, device):
    server = serve(*PLAY, "--pause", "0", "--bots", "1")
    screen = device(server.url, 1280, 720)

    def as_if_silent(route):
        view = (reply := route.fetch()).json()
        route.fulfill(
            response=reply, json=view | {"seats": [each | {"isAway": True} for each in view["seats"]]}
        )

    server.join("Ana"), server.act(server.key, "start")
    screen.route(re.compile(r"/_/view\?lang"), as_if_silent)  # the server would wait 40 s to say so
    screen.reload()
    expect(screen.locator("#said")).to_contain_text("Ana’s phone is off")
    check(screen, "away")
    press(screen, "Give to a bot")
    press(screen, "Change the players")
    expect(screen.locator(".seat b")).to_have_text(["Ana", "Fritz"])
    screen.unroute_all(behavior="ignoreErrors")  # or it would fetch from a server that is gone
    server.kill()
    again = serve("play", "--resume", "night", "--browser", "--public-url", "http://table.test")
    again.join("Eve")
    assert sorted(again.act(again.key, "start")["players"]) == ["Ana", "Eve", "Fritz"]
    assert Path("night/game-1.jsonl").is_file()


def test_one_person_plays_bots_on_one_laptop(serve, device):
    server = serve("play", "--browser", "--pause", "1", "--seed", "1")
    laptop = device(server.url, 1280, 720)
    expect(laptop.locator(".invitation")).to_contain_text("--lan")
    press(laptop, "Add a bot")
    expect(laptop.locator("footer .main")).to_have_text("Play on this computer")
    check(laptop, "alone-lobby")
    laptop.locator("footer .main").click()
    laptop.keyboard.type("fritz\n")
    expect(laptop.locator("dialog .mistake")).to_contain_text("Fritz")
    laptop.get_by_role("textbox").fill("Ana"), laptop.keyboard.press("Enter")
    expect(laptop.locator(".seat")).to_have_count(2)
    press(laptop, "Start the game")
    pick(laptop), compare(laptop)
    expect(laptop.locator("#said")).to_contain_text("Fritz: “")
    check(laptop, "alone")


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1280, 720)], ids=str)
def test_eight_players_fifteen_slots_and_thirty_tiles_fit(serve, device, size):
    rules = "--slots", "15", "--set", "tiles_in_play=30", "--set", "round_end=settled", "--set", "hand_size=8"
    server = serve(
        "play",
        "--browser",
        "--pause",
        "0",
        "--bots",
        "7",
        "--lang",
        "en",
        "--public-url",
        "http://table.test",
        *rules,
    )
    phone = join(device, server, "Wolfgang Amadeus Mozart von Salzburg III", size)
    server.act(server.key, "start")
    expect(phone.locator(".spread .tile")).to_have_count(8)
    check(phone, f"large-hand-{size[0]}", with_axe=False)
    pick(phone), compare(phone)
    expect(phone.locator("#said")).not_to_be_empty()
    check(phone, f"large-{size[0]}", with_axe=size[0] == 320)
    if size[0] == 1280:
        screen = device(server.url, *size)
        expect(screen.locator(".tile")).to_have_count(30)
        check(screen, "large-screen")
        main = screen.locator("main")
        eventually(lambda: main.evaluate("(main) => main.scrollHeight <= main.clientHeight"))


def test_a_referee_counts_one_round_and_follows_the_next(serve, device):
    server = serve(*REFEREE, "--only", "score-pad", "--set", "guess_reward=2", *SHORT_ROUNDS)
    screen = device(server.url, 1024, 768)
    screen.get_by_label("Player 1").click()
    screen.keyboard.type("Ana\nBen, Jr.\nCleo\nDev")
    check(screen, "referee-names")
    press(screen, "Start the game")
    expect(screen.locator(".outcome")).to_have_count(4)
    first = screen.locator("h1").inner_text()
    press(screen, "Another theme")
    expect(screen.locator("h1")).not_to_have_text(first)
    for name, slot in ("Ana", 6), ("Ben, Jr.", 3), ("Cleo", 3), ("Dev", 0):
        press(screen.get_by_role("group", name=f"The slot of {name}’s tile"), str(slot))
    press(screen.get_by_role("group", name="Who found Ana’s tile"), "Dev")
    press(screen, "Which tile was Ana’s?")
    screen.get_by_label("Search for a tile").fill("pengu")
    press(screen, "Penguin")
    check(screen, "referee-count")
    press(screen, "Add the points")
    expect(screen.locator(".player .total")).to_have_text(["5", "3", "3", "2"])
    press(screen, re.compile("^Undo"))
    expect(screen.locator("#said")).to_contain_text("Taken back")
    screen.reload()
    press(screen, "Add the points")  # nothing has to be tapped again
    expect(screen.locator(".player .total")).to_have_text(["5", "3", "3", "2"])
    press(screen, "5 stars"), press(screen, "Add a note")
    screen.keyboard.type("a > b?\n")
    expect(screen.locator(".notes li")).to_contain_text("a > b?")
    press(screen, "Close")
    expect(screen.get_by_role("button", name="1 note")).to_be_visible()
    phone = device(server.url, 320, 568)
    expect(phone.locator(".outcome")).to_have_count(4)
    check(phone, "referee-count-phone")
    press(screen, "Follow every move")
    for label in "Cat", "Dog", "Lion", "Frog", "Pizza", "Robot", "Rocket":
        press(screen, label)
    check(screen, "referee-lay")
    press(screen, "Lay these tiles")
    expect(screen.locator(".tower .tile")).to_have_count(7)
    press(screen, re.compile("^Undo")), press(screen, "Lay these tiles")
    compare(screen, confirm=False)
    press(screen.locator(".guessers"), "Cleo")
    press(screen, re.compile("^Cat,"))
    expect(screen.locator(".stones .disc")).to_have_count(1)
    check(screen, "referee-follow"), check(phone, "referee-follow-phone")
    press(screen, re.compile("^Undo: Cleo thinks Cat"))
    expect(screen.locator(".stones .disc")).to_have_count(0)
    while (view := server.view(server.key))["phase"] == "compare":
        expect(screen.locator("#prompt")).to_contain_text(f"{view['active']} compares")
        compare(screen, confirm=False)
        wait_for_move(server, view)
    expect(screen.locator("#prompt")).to_contain_text("Tap Ana’s tile")
    for label in "Cat", "Dog", "Lion", "Frog":
        press(screen, re.compile(f"^{label},"))
    check(screen, "referee-owners")
    press(screen, "Add the points")
    expect(screen.locator("#kicker")).to_contain_text("Round 3")
    press(screen, "Menu"), press(screen, "End the game")
    press(screen.locator("dialog.small"), "End the game")
    expect(screen.locator(".ending h2")).to_be_visible()
    check(screen, "referee-ending")
    with screen.expect_download():
        press(screen, "Results as PDF")
    assert Path("night/results.pdf").is_file() and "Ben, Jr." in ruler.words("night/score-pad.pdf")
    assert server.view(server.key)["rounds"][1]["owners"] == {
        "Ana": "cat",
        "Ben, Jr.": "dog",
        "Cleo": "lion",
        "Dev": "frog",
    }
