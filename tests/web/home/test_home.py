"""Home, from its page and from its icon."""

import configparser
import os
import plistlib
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from berlin_kit.table import read_game
from berlin_kit.web.home import DeckList
from berlin_kit.web.home.shortcut import mac_app
from tests.command import installed, kit, needs_posix, save
from tests.waiting import PATIENCE_S, eventually
from tests.web.buttons import press
from tests.web.deck.editing import drop
from tests.web.looks import check

expect = pytest.importorskip("playwright.sync_api").expect
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs the desktop of Linux")


@pytest.fixture(autouse=True)
def own_home(monkeypatch, tmp_path):
    """So that no test touches the real desktop or bin."""
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in "XDG_DATA_HOME", "XDG_CONFIG_HOME", "BERLIN_KIT_HOME":
        monkeypatch.delenv(name, raising=False)


def in_new_tab(page, name):
    with page.context.expect_page() as opened:
        press(page, name)
    return opened.value


def family_deck(folder="decks/Family"):
    for number in range(4):
        Image.new("RGB", (600, 600), (70 * number, 120, 160)).save(save(f"{folder}/{number}.jpg", b""))
    tiles = "".join(f"  - {{label: Photo {number}, image: {number}.jpg}}\n" for number in range(4))
    return save(
        f"{folder}/deck.yaml",
        f"# Ours\nname: Family <3\nextends: kids\nlook: {{colour: teal}}\ntiles:\n{tiles}",
    )


def ids(server):
    return {each["name"]: each["id"] for each in server.call("/_/home", server.key, {})["decks"]}


def test_a_week_later_the_deck_is_refereed_and_continued_with_nothing_retyped(serve, device):
    deck = family_deck()
    (
        save("decks/broken.yaml", "tiles:\n  - lable: Cat\n"),
        save("decks/short.yaml", "rules: {target_score: 5}\n"),
    )
    save("decks/words.csv", "Label\nel banco\nla maleta\n")
    kit(
        "print",
        deck,
        "kids",
        "--players",
        "Ana,Ben,Cleo",
        "--only",
        "tiles",
        "--html",
        "--out",
        "decks/Family/berlin-kit-out",
    )
    server = serve("home", "decks")
    home = device(server.url, 1280, 720)
    expect(home.locator(".deck .mistake")).to_contain_text("to mend")
    expect(home.locator(".deck")).to_have_count(3)
    press(home, "Play: Family <3")
    expect(home.get_by_label("Who plays")).to_have_value("Ana, Ben, Cleo")
    check(home, "home-play")
    table = in_new_tab(home, "With the printed box")
    for name in "Ana", "Ben", "Cleo":
        press(table.get_by_role("group", name=f"The slot of {name}’s tile"), "4")
    press(table, "Add the points")
    expect(table.locator("#kicker")).to_have_text("Round 2 · playing to 15 · Family <3")
    check(table, "own-look")
    table.close(), server.kill()
    again = serve("home", "decks")
    assert again.url == server.url
    home.reload()
    expect(home.locator(".deck").first).to_contain_text("Played today, to round 2: Ana, Ben")
    check(home, "home")
    press(home, "Play: Family <3")
    home.get_by_label("Your name").fill("Ana")
    home.set_viewport_size({"width": 768, "height": 1024})
    check(home, "home-play-tablet")
    alone = in_new_tab(home, "Against bots")
    alone.locator(".spread .tile").first.click(), press(alone, "Play this tile")
    expect(alone.locator(".tower")).to_be_visible()
    press(home, "Play: Family <3")
    expect(home.locator(".going-on li")).to_contain_text(["With the printed box", "Against bots"])
    with home.context.expect_page() as opened:
        home.locator(".going-on li", has_text="printed box").get_by_role("button").click()
    expect(opened.value.locator(".player .total")).to_have_text(["4", "4", "4"])
    expect(alone.locator("main")).to_contain_text("Another game was begun")
    check(alone, "table-closed")
    press(home, "Play: Family <3")
    with home.context.expect_page():
        home.locator(".going-on li", has_text="Against bots").get_by_role("button").click()
    expect(alone.locator(".tower")).to_be_visible()
    press(home, "Quit"), press(home.locator("dialog"), "Quit")
    expect(home.locator("h1")).to_contain_text("has stopped")
    assert again.process.wait(PATIENCE_S) == 0
    assert not read_game(Path("decks/Family/berlin-kit-out/game.jsonl")).history.is_untouched


def test_a_game_that_is_refused_says_why_and_leaves_no_tab_open(serve, device):
    family_deck()
    home = device(serve("home", "decks").url, 1280, 720)
    press(home, "Play: Family <3")
    home.get_by_label("Who plays").fill("Ana, Ana")
    tab = in_new_tab(home, "With the printed box")
    expect(home.locator("dialog .mistake")).to_contain_text("Ana")
    eventually(lambda: home.title() and tab.is_closed())  # Playwright hears of it only during a call


@linux_only
def test_a_deck_is_begun_duplicated_renamed_and_binned(serve, device, tmp_path):
    server = serve("home", "decks")
    home = device(server.url, 1280, 720, locale="es-MX")
    expect(home.locator("h2")).to_have_text("Haz tu primer mazo")
    home.get_by_label("Idioma").select_option("en")
    home.get_by_label("What is it called?").fill("Joe: 70?")
    check(home, "home-first")
    home.get_by_role("button", name="From photos").click()
    home.wait_for_url(re.compile("/d/"))
    assert not Path("decks").exists()
    deck = family_deck()
    home.goto(server.url)
    press(home, "More for Family <3")
    check(home, "home-more")
    press(home, "Duplicate"), press(home, "Duplicate")
    press(home, "More for Family <3 (copy)"), press(home, "Rename")
    home.keyboard.type("Zoe\n")
    expect(home.locator(".deck h3")).to_have_text(["Zoe", "Family <3"])
    (copy,) = set(Path("decks").glob("*/deck.yaml")) - {deck}
    assert "# Ours\nname: Zoe\n" in copy.read_text("utf-8") and kit("validate", copy)
    press(home, "More for Family <3"), press(home, "Move to the bin")
    expect(home.locator("dialog")).to_contain_text("Its folder “Family”")
    press(home, "Cancel"), press(home, "More for Family <3"), press(home, "Move to the bin")
    expect(home.locator("dialog")).to_contain_text("Its folder “Family”")
    press(home, "Move to the bin")
    expect(home.locator(".deck")).to_have_count(1)
    assert (tmp_path / ".local/share/Trash/files/Family/0.jpg").is_file() and not deck.parent.exists()
    home.set_viewport_size({"width": 390, "height": 760})
    check(home, "home-phone")


def test_a_sent_deck_becomes_one_of_home_and_the_next_copy_offers_to_merge(serve, device):
    kit("export", "deck", family_deck("friend"), "--out", "post")
    (sent,) = Path("post").glob("*.zip")
    server = serve("home", "decks")
    arrival = server.call("/_/arrive?name=..%5CFamily.zip", server.key, sent.read_bytes())
    made = server.call("/_/keep", server.key, {"ticket": arrival["ticket"]})["deck"]
    assert arrival["relatives"] == [] and ids(server) == {"Family": made} and kit("validate", "decks/Family")
    assert server.call("/_/arrive?name=b.zip", server.key, sent.read_bytes())["relatives"] == [made]
    server.call("/_/arrive?name=photo.jpg", server.key, b"x", 409)
    broken = server.call("/_/arrive?name=b.zip", server.key, b"PK nonsense")
    server.call("/_/keep", server.key, {"ticket": broken["ticket"]}, 409)
    page = device(server.url, 1280, 800)
    for answer in lambda: page.keyboard.press("Escape"), lambda: page.locator("dialog button.main").click():
        page.locator("h2").first.wait_for()
        drop(page, {"b.zip": sent.read_bytes()})
        expect(page.locator("dialog")).to_contain_text("Family")
        answer()
        expect(page.locator("dialog.small")).to_have_count(0)
    expect(page.locator("dialog.merging")).to_contain_text("nothing", ignore_case=True)
    assert os.listdir("decks") == ["Family"]


def test_home_needs_its_key_knows_only_its_decks_and_is_not_reached_through_a_table(serve):
    family_deck(), family_deck("elsewhere"), family_deck("private")
    kit("play", "elsewhere/deck.yaml", "--players", "Ana,Ben", "--out", "anywhere", typed="1\nquit\n")
    server = serve("home", "decks")
    decks = ids(server)
    assert list(decks) == ["elsewhere", "Family"]
    for path in "home", "cards", "bin", "quit", "arrive", "play", "play/new":
        server.call(f"/_/{path}", "wrong", {}, 401)
    for deck in "../private/deck.yaml", str(Path("private/deck.yaml").resolve()):
        server.call("/_/bin", server.key, {"deck": deck}, 409)
    assert server.call("/_/binned", server.key, {"deck": decks["elsewhere"]}) == {
        "name": "deck.yaml",
        "isFolder": False,
    }
    (game,) = server.call(f"/_/play?deck={decks['elsewhere']}", server.key, {})["unfinished"]
    assert game["players"] == ["Ana", "Ben"]
    choices = server.call(f"/_/play?deck={decks['Family']}", server.key, {})["choices"] | {"way": "here"}
    url = server.call(f"/_/play/new?deck={decks['Family']}", server.key, {"choices": choices})["url"]
    home_port, server.port = server.port, int(re.search(r":(\d+)/", url)[1])
    assert home_port != server.port
    assert {
        server.get(path, {"Authorization": f"Bearer {server.key}"}, {}).status
        for path in ("/_/home", f"/d/{decks['Family']}/")
    } == {404}


def test_the_folder_that_home_was_started_in_gives_a_deck_no_picture(serve):
    Image.new("RGB", (600, 600)).save(save("private.jpg", b""))
    deck = save("decks/Sent/deck.yaml", "tiles:\n  - {label: Private, image: ../../private.jpg}\n")
    server = serve("home", "decks")
    (card,) = server.call("/_/cards", server.key, {"decks": list(ids(server).values())})["cards"]
    assert (card["errors"], card["pictures"]) == (1, []) and kit("validate", deck.resolve())


def test_a_small_deck_gets_as_many_bots_as_it_has_tiles_for(serve):
    save("decks/deck.yaml", f"themes: [One]\ntiles: {[f'Tile {number}' for number in range(22)]}")
    server = serve("home", "decks")
    query = f"?deck={ids(server)['decks']}"
    offer = server.call(f"/_/play{query}", server.key, {})
    server.call(f"/_/play/new{query}", server.key, {"choices": offer["choices"] | {"way": "here"}})
    assert (
        offer["mostPlayers"]
        == len(read_game(Path("decks/berlin-kit-out/game.jsonl")).history.game.players)
        == 3
    )


def test_a_second_home_gives_the_firsts_address(serve):
    assert serve("home", "decks").url == installed("home", "decks", "--no-open").stdout.strip()


@pytest.mark.parametrize(
    ("name", "folder"),
    [("a/b: c?", "a b c"), ("CON", "CON 1"), ("..", "deck"), (".x.", "x"), ("Taken", "Taken 2")],
)
def test_any_name_gives_a_folder_that_every_system_can_have(name, folder):
    Path("Taken").mkdir()
    assert DeckList(Path()).new(name).path == Path.cwd().resolve() / folder / "deck.yaml"


@linux_only
def test_a_home_that_no_page_asks_anything_stops_by_itself():
    script = "from berlin_kit.cli import from_shortcut as it; it.LONGEST_IDLE_S = 0.3; it.main('', 'decks')"
    no_desktop = {name: value for name, value in os.environ.items() if "DISPLAY" not in name} | {
        "BROWSER": "true"
    }
    assert subprocess.run([sys.executable, "-c", script], env=no_desktop, timeout=PATIENCE_S).returncode == 0


@linux_only
def test_the_shortcut_opens_home_and_takes_the_place_of_no_other_file(tmp_path, monkeypatch):
    folder = Path('my $decks "100%"').resolve()
    theirs = save(tmp_path / f"Desktop/Berlin Kit - {folder.name}.desktop", "theirs")
    for _ in range(2):
        kit("home", folder, "--shortcut")
    (ours,) = set(theirs.parent.iterdir()) - {theirs}
    (entry := configparser.ConfigParser(interpolation=None)).read(ours, "utf-8")
    facts = entry["Desktop Entry"]
    assert (
        theirs.read_text() == "theirs"
        and facts["Terminal"] == "false"
        and Image.open(facts["Icon"]).size == (512, 512)
    )
    browser = save("browser", f'#!/bin/sh\necho "$1" > "{Path.cwd()}/opened"\n')
    browser.chmod(0o755), monkeypatch.setenv("BROWSER", f"{browser.resolve()} %s")
    with subprocess.Popen(
        "exec " + facts["Exec"].replace("\\\\", "\\").replace("%%", "%"), shell=True
    ) as first:
        try:
            wait_for(Path("opened"))
            assert installed("home", folder, "--no-open").stdout == Path("opened").read_text()
        finally:
            first.terminate()


@needs_posix("shell scripts")
def test_a_macs_app_starts_its_command_and_ends_at_once():
    app = mac_app(
        Path("Desktop"),
        "Berlin Kit",
        [sys.executable, "-c", "open('opened', 'w').write('berlin_kit.cli.from_shortcut')"],
    )
    facts = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    subprocess.run([app / "Contents/MacOS" / facts["CFBundleExecutable"]], check=True)
    wait_for(Path("opened"))
    assert Image.open(app / "Contents/Resources" / facts["CFBundleIconFile"]).format == "ICNS"


def wait_for(path):
    eventually(lambda: path.exists() and path.stat().st_size)


def test_a_phone_gives_up_its_seat_at_a_closed_table_and_keeps_its_new_one(serve, device):
    def new_table():
        choices = home.call(f"/_/play?deck={deck}", home.key, {})["choices"] | {"way": "phones"}
        url = home.call(f"/_/play/new?deck={deck}", home.key, {"choices": choices})["url"]
        screen = device(url, 1280, 720)
        expect(screen.locator(".invitation")).to_be_visible()
        address, _, key = url.partition("#")
        view = screen.request.get(f"{address}_/view", headers={"Authorization": f"Bearer {key}"}).json()
        return screen, address, view["host"]["code"]

    family_deck()
    home = serve("home", "decks")
    (deck,) = ids(home).values()
    screen, address, code = new_table()
    phone = device(f"{address}#{code}", 390, 760)
    phone.get_by_label("Your name").fill("Ana"), press(phone, "Join")
    press(screen, "Add a bot"), press(screen, "Start the game")
    phone.locator(".spread .tile").first.click(), press(phone, "Play this tile")
    expect(phone.locator(".tower")).to_be_visible()
    *_, code = new_table()
    expect(phone.locator("main")).to_contain_text("Another game was begun"), check(phone, "phone-closed")
    press(phone, "Give up this seat, and join another game")
    phone.locator("input.code").fill(code), press(phone, "Join")
    expect(phone.locator("#prompt")).to_contain_text("You are in, Ana"), phone.reload()
    expect(phone.locator("#prompt")).to_contain_text("You are in, Ana")
