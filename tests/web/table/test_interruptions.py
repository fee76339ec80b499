"""What comes between: a restart in the middle of a turn, and a phone that asks while the menu is open."""

import pytest

from tests.waiting import eventually
from tests.web.buttons import press
from tests.web.looks import check
from tests.web.table.gestures import PLAY, join, pick

expect = pytest.importorskip("playwright.sync_api").expect


def compare_any(server, token):
    up, down = next(slot for slot in server.view(token)["board"] if len(slot) > 1)[:2]
    server.act(token, "compare", up=up, down=down)


def test_a_comparison_that_was_kept_counts_although_a_restart_begins_the_pause_again(serve, device):
    server = serve(*PLAY, "--pause", "2")
    ana, ben = server.join("Ana")["Ana"], join(device, server, "Ben")
    server.act(server.key, "start"), pick(ben)
    server.act(ana, "pick", tile=server.view(ana)["you"]["hand"][0])
    eventually(lambda: "compare" in server.view(ana)["may"])
    compare_any(server, ana)
    expect(ben.locator("#prompt")).to_contain_text("should go up")
    tiles = ben.locator(".tower .tile:enabled")
    tiles.nth(1).click(), tiles.nth(2).click()
    before = server.view(ana)["board"]
    server.kill(), press(ben, "Say it")
    expect(ben.locator("#said")).to_contain_text("Your tap is kept")
    again = serve("play", "--browser", "--resume", "night", "--public-url", "http://table.test")
    eventually(lambda: again.view(ana)["board"] != before)


def test_a_phone_that_is_refused_a_seat_is_told_so(serve, device):
    server = serve(*PLAY)
    tokens = server.join("Ana", "Ben")
    server.act(server.key, "start")
    screen = device(server.url, 1280, 720)
    phone = device(f"http://table.test:{server.port}/#{server.code}", 390, 760)
    press(phone, "I am Ben"), press(screen.locator("#alert"), "No")
    expect(phone.locator(".joining .mistake")).to_have_text("The host has not given that seat to this phone.")
    assert server.view(tokens["Ben"])["you"]["hand"]


def test_the_menu_shows_who_asks_for_a_seat_and_takes_a_note_on_the_round_that_is_on_show(serve, device):
    server = serve(*PLAY, "--pause", "0", "--set", "stones=0")
    tokens = server.join("Ana", "Ben")
    server.act(server.key, "start")
    for token in tokens.values():
        server.act(token, "pick", tile=server.view(token)["you"]["hand"][0])
    while (view := server.view(server.key))["round"] == 1:
        compare_any(server, tokens[view["active"]])
    screen = device(server.url, 1280, 640)
    press(screen, "Menu"), press(screen, "Add a note")
    expect(screen.locator(".notes h2")).to_have_text("Notes on round 1")
    press(screen.locator(".notes"), "Close")
    phone = device(f"http://table.test:{server.port}/#{server.code}", 390, 760, locale="de")
    press(phone, "Ich bin Ben")
    expect(screen.get_by_role("button", name="Allow", exact=True)).to_be_in_viewport()
    check(screen, "menu-asking"), press(screen.locator(".menu"), "Allow")
    expect(phone.locator(".rating")).to_be_visible()
    english = phone.locator("#title").inner_text()
    press(phone, "Menü"), check(phone, "menu-cards-too"), press(phone, "Auch die Karten auf Deutsch zeigen")
    expect(phone.locator("#title")).not_to_have_text(english)
    expect(phone.get_by_role("button", name="Auch die Karten")).to_have_count(0)
    press(screen, "New phone: Ana"), press(screen.locator("dialog.small"), "New phone")
    expect(screen.locator(".menu .code")).to_be_in_viewport()
    check(screen, "menu-new-phone")
