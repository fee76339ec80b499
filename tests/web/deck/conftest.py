from functools import partial

import pytest


@pytest.fixture
def preview(serve):
    return partial(serve, "preview")


@pytest.fixture
def visit(device):
    """Opens a server's page in half a screen."""
    from playwright.sync_api import expect

    def open_page(server):
        page = device(server.url, 700, 800, permissions=["clipboard-read", "clipboard-write"])
        expect(page.locator("#find")).not_to_be_empty()
        return page

    return open_page
