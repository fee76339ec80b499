"""What a host and a guest do on a table's pages."""

import pytest

from tests.web.buttons import press

expect = pytest.importorskip("playwright.sync_api").expect

PLAY = "play", "kids", "--browser", "--seed", "3", "--public-url", "http://table.test", "--out", "night"
REFEREE = "referee", "kids", "--browser", "--seed", "3", "--out", "night"


def join(device, server, name, size=(390, 760)):
    phone = device(f"http://table.test:{server.port}/#{server.code}", *size, has_touch=True)
    phone.get_by_label("Your name").fill(name)
    press(phone, "Join")
    expect(phone.locator("#prompt")).to_contain_text(f"You are in, {name}")
    return phone


def pick(phone):
    phone.locator(".spread .tile").first.click()
    press(phone, "Play this tile")
