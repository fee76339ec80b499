"""A clumsy evening, on the pages: double taps, a connection that drops, and mistakes that are mended."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from berlin_kit.table import read_game
from tests import ruler
from tests.waiting import eventually
from tests.web.buttons import press
from tests.web.looks import check
from tests.web.table.gestures import PLAY, REFEREE, join, pick

expect = pytest.importorskip("playwright.sync_api").expect

SIX = ["Ana", "Benedikt", "Cleo", "Dev", "Esperanza", "Finn"]
SAVED = Path("night/game.jsonl")


def twice(page, name, *, then=lambda: None, changes=True):
    """Two taps on one spot, the second as soon as the page has changed."""
    page.evaluate(
        """addEventListener("click", (tap) => {
          [window.tapped, window.spot] = [tap.target.closest("button"), [tap.clientX, tap.clientY]];
        }, { capture: true, once: true })"""
    )
    press(page, name)
    spot = page.evaluate("window.spot")
    if changes:
        page.wait_for_function("() => !window.tapped.isConnected")
    (
        page.evaluate("window.isHurried = true"),
        page.mouse.click(*spot),
        page.evaluate("window.isHurried = false"),
    )
    page.wait_for_function("() => (sessionStorage.getItem('queue') ?? '[]') === '[]'")
    then()


def test_an_old_round_a_name_and_a_note_are_mended_and_nothing_else_changes(serve, device):
    server = serve(*REFEREE, "--players", ",".join(SIX), "--no-print", "--target-score", "30")
    for round in range(4):
        outcomes = {name: {"slot": (seat + round) % 7, "found_by": []} for seat, name in enumerate(SIX)}
        server.act(server.key, "move", move={"count": {"theme": "", "outcomes": outcomes}})
        server.act(server.key, "rate", stars=round + 1)
    before = server.view(server.key)
    phone, laptop = device(server.url, 390, 760, has_touch=True), device(server.url, 1280, 720)
    press(phone.get_by_role("group", name="The slot of Cleo’s tile"), "5")
    check(phone, "six-count-phone")
    press(phone, "Score sheet"), press(phone, "Benedikt, round 2: 2")
    check(phone, "six-points")
    press(phone.locator(".numbers"), "6")
    expect(phone.get_by_role("button", name="Benedikt, round 2: 6")).to_contain_text("was 2")
    check(phone, "six-sheet-phone")
    press(phone, "Rename Cleo")
    phone.keyboard.type("ana\n")
    expect(phone.locator(".mistake")).to_contain_text("already called")
    phone.get_by_role("textbox").fill("Clio"), phone.keyboard.press("Enter")
    phone.locator(".score-sheet li").first.get_by_role("button", name="Add a note").click()
    phone.get_by_label("What the note is about").select_option("cat")
    phone.get_by_role("textbox").fill("To drak")
    phone.reload()
    expect(
        phone.get_by_role("group", name="The slot of Clio’s tile").locator("[aria-pressed=true]")
    ).to_have_text("5")
    press(phone, "Score sheet"), press(phone, "Finish the note")
    press(phone, "Save the note"), press(phone, "Change: To drak")
    phone.get_by_role("textbox").fill("Too dark"), phone.keyboard.press("Enter")
    expect(phone.locator(".notes li")).to_have_text("CatToo dark")
    check(phone, "six-notes")
    press(laptop, "Undo: Cleo is now called Clio."), press(laptop, "Redo: Cleo is now called Clio.")
    expect(laptop.locator("#said")).to_contain_text("Put back")
    check(laptop, "six-count-laptop")
    press(laptop, "Score sheet")
    expect(laptop.locator(".score-sheet li")).to_have_count(4)
    check(laptop, "six-sheet-laptop")
    history = read_game(SAVED).history
    assert list(history.game.scores.values()) == [
        total + 4 * (name == "Benedikt") for name, total in before["scores"].items()
    ]
    assert [each.theme for each in history.game.rounds] == [each["theme"] for each in before["rounds"]]
    assert [vote.stars for _, vote in history.remarks.votes] == [1, 2, 3, 4]
    assert [(at.round, note.tile, note.text) for at, note in history.remarks.notes] == [
        (1, "cat", "Too dark")
    ]
    new_tab = laptop.context.new_page()
    new_tab.goto(server.url.partition("#")[0])
    expect(new_tab.locator(".outcome")).to_have_count(6)


def test_a_second_tap_does_not_land_on_what_comes_next(serve, device):
    server = serve(*PLAY, "--pause", "0")
    screen = device(server.url, 1280, 720)
    server.join("Ana", "Ben", "Cleo", "Dev")
    expect(screen.locator(".seat")).to_have_count(4)
    twice(
        screen,
        "Remove Ana",
        then=lambda: expect(screen.locator(".seat b")).to_have_text(["Ben", "Cleo", "Dev"]),
    )
    press(screen, "Start the game"), press(screen, "Menu")
    press(screen, "New phone: Ben")
    twice(screen, "New phone", then=lambda: expect(screen.locator("dialog")).to_have_count(1))
    press(screen, "Play here: Ben")
    expect(screen.locator("dialog.small")).to_contain_text("will show Ben’s hand")
    assert screen.locator(".spread").count() == 0


def test_the_winning_points_do_not_start_another_game_and_the_stars_stand_still(serve, device):
    server = serve(*REFEREE, "--players", "Ana,Ben", "--no-print", "--target-score", "5")
    screen = device(server.url, 1280, 720)
    for name, slot in ("Ana", 6), ("Ben", 1):
        press(screen.get_by_role("group", name=f"The slot of {name}’s tile"), str(slot))
    twice(screen, "Ana", changes=False)
    twice(
        screen,
        "Add the points",
        then=lambda: expect(screen.locator(".ending h2")).to_contain_text("Ana wins"),
    )
    (star := screen.get_by_role("button", name="5 stars")).hover()  # which waits until it has come to rest
    box = eventually(star.bounding_box)
    screen.evaluate("window.isHurried = true")
    for _ in range(12):
        screen.mouse.click(box["x"] + 3, box["y"] + 20)
    screen.evaluate("window.isHurried = false")
    expect(screen.locator(".rating")).to_contain_text("12 votes")
    (
        press(screen, "Play again"),
        press(screen, "Undo: Another game begins."),
        press(screen, "Take back the last vote"),
    )
    expect(screen.locator(".rating")).to_contain_text("11 votes")
    history = read_game(SAVED).history
    assert [vote.stars for _, vote in history.remarks.votes] == [5] * 11 and history.game.scores == {
        "Ana": 6,
        "Ben": 0,
    }
    assert [path.name for path in SAVED.parent.glob("*.jsonl")] == ["game.jsonl"]


@pytest.mark.parametrize("seed", [1, 2])
def test_taps_at_random_on_a_connection_that_drops_leave_exactly_the_accepted_actions(serve, device, seed):
    server, random, network = (
        serve(*REFEREE, "--players", "Ana,Ben", "--no-print", "--target-score", "99"),
        Random(seed),
        Random(-seed),
    )
    server.act(server.key, "line", line="points Ana=1, Ben=1")
    page, sent, accepted = device(server.url, 1024, 768, is_clumsy=True), {}, set()

    def unreliable(route):
        """A request is lost on the way there, or its answer on the way back."""
        action, chance = route.request.post_data_json, network.random()
        sent[action["id"]] = action
        if chance < 0.1:
            return route.abort()
        if (reply := route.fetch()).ok:
            accepted.add(action["id"])
        return route.abort() if chance < 0.2 else route.fulfill(response=reply)

    def tap(target, times):
        box = eventually(target.bounding_box)  # it has none at the moment when it is replaced
        for _ in range(times):
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    page.route("**/api/act*", unreliable)
    expect(page.locator(".outcome")).to_have_count(2)
    stars, notes = Counter(), []
    for step in range(24):
        kind, times = (
            random.choice(["star", "star", "note", "round", "theme", "reload"]),
            random.choice([1, 2]),
        )
        if kind == "star":
            tap(page.locator(".stars button").nth((count := random.randint(1, 5)) - 1), times)
            stars[count] += times
        elif kind == "note":
            page.locator(".notes-button").press("Enter")
            page.get_by_role("textbox").fill(f"Note {step}")
            for _ in range(times):
                page.keyboard.press("Enter")
            page.keyboard.press("Escape"), notes.append(f"Note {step}")
        elif kind == "round":
            for group in page.locator(".outcome .slot").all():
                tap(group.locator("button").nth(random.randrange(7)), 1)
            tap(page.locator("footer .main"), times)
        elif kind == "theme":
            tap(page.get_by_role("button", name="Another theme"), times)
        else:
            page.reload()
            expect(page.locator(".outcome")).to_have_count(2)
    page.wait_for_function("() => sessionStorage.getItem('queue') === '[]'")
    entries = [json.loads(line) for line in SAVED.read_text("utf-8").splitlines()[3:]]
    saved = [next(iter(each)) for each in entries if "action" in each]
    assert saved == [
        {"theme": "another"}.get(each["do"], each["do"]) for id, each in sent.items() if id in accepted
    ]
    history = read_game(SAVED).history
    assert Counter(vote.stars for _, vote in history.remarks.votes) == stars
    assert [note.text for _, note in history.remarks.notes] == notes
    counted = [each["round"] for id, each in sent.items() if id in accepted and each["do"] == "move"]
    assert counted == list(range(2, len(history.game.rounds) + 1)) and counted


def test_eight_players_keep_their_names_and_their_stars_and_a_forgetful_phone_asks_for_its_seat(
    serve, device
):
    server = serve(
        *PLAY,
        "--pause",
        "0",
        "--bots",
        "7",
        "--slots",
        "3",
        "--set",
        "tiles_in_play=8",
        "--set",
        "max_rounds=1",
    )
    screen, first = device(server.url, 1280, 720), join(device, server, "Maximiliane")
    press(screen, "Start the game")
    phone = device(f"http://table.test:{server.port}/#{server.code}", 390, 664)
    press(phone, "I am Maximiliane")
    expect(phone.get_by_text("Ask the host")).to_be_visible()
    expect(screen.locator("#alert")).to_contain_text("asks for Maximiliane’s seat")
    check(screen, "asking")
    phone.route("**/_/pictures/*", lambda route: route.abort())
    press(screen, "Allow")
    expect(first.locator("main")).to_contain_text("no longer has a seat")
    expect(phone.locator(".spread .tile")).to_have_count(6)
    phone.unroute("**/_/pictures/*")
    phone.wait_for_function(
        "() => [...document.querySelectorAll('.tile img')].every((each) => each.naturalWidth)"
    )
    pick(phone)
    (
        phone.locator(".tower .tile").nth(0).click(),
        phone.locator(".tower .tile").nth(1).click(),
        press(phone, "Say it"),
    )
    expect(phone.get_by_role("button", name="5 stars")).to_be_in_viewport(ratio=1)
    widths = phone.locator(".player .name").evaluate_all("(names) => names.map((each) => each.offsetWidth)")
    assert len(widths) == 8 and min(widths) > 20
    check(phone, "eight-reveal")
    server.act(server.key, "again")
    expect(phone.locator("main")).to_contain_text("A new game is beginning")
    press(phone, "4 stars")
    expect(phone.locator(".stars [aria-busy=true]")).to_have_count(0)
    press(phone, "To the new game")
    assert [vote.stars for _, vote in read_game(Path("night/game-1.jsonl")).history.remarks.votes] == [4]


def test_a_class_is_started_and_ended_from_its_overview_and_its_invitations_are_printed(serve, device):
    server = serve(*PLAY, "--tables", "7", "--pause", "0")
    overview, tables = device(server.url, 1280, 720), server.call("/api/tables", server.key)["tables"]
    expect(overview.locator(".class-table .code")).to_have_text([each["code"] for each in tables])
    phone = join(device, server, "Ana")
    server.join("Ben"), server.join(*SIX, code=tables[1]["code"])
    phone.goto(f"http://table.test:{server.port}/#{tables[2]['code']}")
    expect(phone.locator("#kicker")).to_contain_text("Table C")
    expect(overview.locator("#prompt")).to_contain_text("2 of 7")
    check(overview, "overview-lobby")
    press(overview, "Start all")
    phone.goto(f"http://table.test:{server.port}/#{server.code}")
    expect(phone.locator(".spread .tile")).to_have_count(6)
    expect(overview.locator(".class-table .address")).to_have_count(7)
    expect(overview.locator("h2", has_text="Round 1")).to_have_count(2)
    overview.pdf(path="invitations.pdf", format="Letter")
    assert not ruler.absent("invitations.pdf", ["Table G", "table.test"]) and "Benedikt" not in ruler.words(
        "invitations.pdf"
    )
    overview.set_viewport_size({"width": 768, "height": 1024})
    check(overview, "overview-tablet")
    press(overview, "End all"), press(overview.locator("dialog"), "End all")
    expect(overview.locator("h2", has_text="The game is over")).to_have_count(2)


def test_a_screen_that_no_phone_reaches_says_what_to_try_and_an_old_browser_is_told_so(serve, device):
    server = serve(*PLAY)
    screen = device("data:text/html,", 1280, 720)
    screen.clock.install(), screen.goto(server.url)
    expect(screen.locator(".invitation .code")).to_be_visible()
    screen.clock.run_for(41_000)
    expect(screen.locator(".advice")).to_contain_text(re.compile("same Wi-Fi.*firewall.*VPN", re.I | re.S))
    check(screen, "what-to-try", with_axe=False)
    screen.add_init_script("delete window.structuredClone"), screen.reload()
    expect(screen.get_by_text("This browser is too old")).to_be_visible()


def test_a_printed_theme_is_found_by_all_of_the_words_that_are_typed(serve, device):
    screen = device(serve(*REFEREE, "--players", "Ana,Ben", "--no-print").url, 1280, 720)
    press(screen, "Menu"), press(screen, "Choose the theme")
    screen.keyboard.type("bed hid")
    expect(screen.locator("dialog .found button:not(.own)")).to_have_text(["What is hiding under your bed?"])
    screen.keyboard.press("Enter")
    expect(screen.locator("h1")).to_have_text("What is hiding under your bed?")
