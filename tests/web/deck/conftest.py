"""Decks that are open in this process, behind the real routes; and their pages, served by the command."""

import json
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

from berlin_kit.decks import DeckChoices
from berlin_kit.printing import PrintChoices, PrintSetup
from berlin_kit.web.deck import OpenDeck, deck_app
from berlin_kit.web.print_process import ReadyProcess
from berlin_kit.web.server import Server
from berlin_kit.web.table import OpenTables
from tests.waiting import event_loop_thread
from tests.web.deck.editing import LAPTOP

httpx = pytest.importorskip("httpx")

KEY = "k" * 32


class Opened:
    """It is mounted under a prefix, as Home does it."""

    def __init__(self, portal, server, deck):
        self.portal, self.deck, self.query = portal, deck, {"lang": "en"}
        app = Starlette(routes=[Mount("/d/1", deck_app(deck, KEY, OpenTables(server), server.stopping))])
        self.client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1/d/1/")

    def get(self, path):
        return self.portal.call(self.client.get, path)

    def post(self, route, body, key=KEY, **query):
        content = body if isinstance(body, bytes) else json.dumps(body)
        path, headers = f"_/{route}?{urlencode(self.query | query)}", {"Authorization": f"Bearer {key}"}
        return self.portal.call(partial(self.client.post, path, content=content, headers=headers))

    def ask(self, route, /, status=200, **fields):
        reply = self.post(route, fields)
        assert reply.status_code == status, reply.text
        return reply.json()

    def change(self, name, /, status=200, **fields):
        return self.ask(f"change/{name}", status, **fields)

    def scene(self):
        self.deck.refresh()
        return self.ask("scene")

    def cards(self, section="tiles"):
        return self.scene()["piles"][section]["cards"]

    def labels(self, section="tiles"):
        return [card["label"] for card in self.cards(section)]

    def face(self, key):
        return self.ask("faces", cards={key: None})[key]["face"]["html"]

    def upload(self, files):
        """Those whose names begin with the same folder are one item."""
        items = list(dict.fromkeys(name.split("/")[0] for name in files))
        for name, content in files.items():
            content = content.read_bytes() if isinstance(content, Path) else content
            reply = self.post("upload", content, drop="d", name=name, item=items.index(name.split("/")[0]))
            assert reply.status_code == 200, reply.text
        return "d"

    def drop(self, files, **fields):
        return self.change("files", drop=self.upload(files), **fields)


@pytest.fixture
def has_ready_process():
    """Most tests that open the Print panel print nothing, and the process takes a second to start."""
    return False


@pytest.fixture
def opened(has_ready_process, monkeypatch):
    if not has_ready_process:
        monkeypatch.setattr(ReadyProcess, "start", lambda self: None)
    decks, server = [], Server()

    def open_deck(*names, is_read_only=False, variant=None, games=None, language=None, **setup):
        cards = DeckChoices(
            tuple(map(str, names)), language=language, allow_paths=setup.get("allow_paths", ())
        )
        choices = PrintChoices(cards, variant, setup=PrintSetup(**setup))
        decks.append(OpenDeck.named(choices, is_read_only=is_read_only, games=games))
        return Opened(portal, server, decks[-1])

    with event_loop_thread() as portal:
        yield open_deck
    server.stopping.set()
    for deck in decks:
        deck.close()


@pytest.fixture
def previewed(opened):
    return partial(opened, is_read_only=True)


@pytest.fixture
def preview(serve):
    return partial(serve, "preview")


@pytest.fixture
def visit(device):
    def open_page(server, size=LAPTOP, query="", **options):
        page = device(server.url.replace("#", f"{query}#"), *size, **options)
        page.locator("h1").first.wait_for()
        return page

    return open_page
