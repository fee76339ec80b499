"""A Home that runs in this process, behind the real routes."""

import json
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from berlin_kit.web import server
from berlin_kit.web.app import App
from berlin_kit.web.home import DeckList, HomeRoutes
from tests.waiting import event_loop_thread
from tests.web.servers import Reply, TableClient

httpx = pytest.importorskip("httpx")


class Client(TableClient):
    def __init__(self, portal, app, key):
        self.portal, self.key = portal, key
        self.client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")

    def get(self, path, headers=None, body=None):
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        method = "GET" if body is None else "POST"
        reply = self.portal.call(partial(self.client.request, method, path, content=content, headers=headers))
        return Reply(reply.status_code, reply.headers, reply.content)


class Home(Client):
    def __init__(self, portal):
        self.app, self.served = App(), {}
        self.app.server.serve = self._serve
        super().__init__(
            portal, HomeRoutes(DeckList(Path("decks")), self.app.decks, "key", None).app(), "key"
        )

    def _serve(self, listener, app):
        self.served[listener.port] = listener, app

    def ask(self, route, /, status=200, **fields):
        return self.call(f"/_/{route}", self.key, fields, status)

    @property
    def ids(self):
        return {each["name"]: each["id"] for each in self.ask("home")["decks"]}

    def card(self, name, query=""):
        return self.ask(f"cards{query}", decks=[self.ids[name]])["cards"][0]

    def table(self, url):
        """With the key, and the seat if there is one, that the address holds."""
        key, _, seat = urlsplit(url).fragment.partition(".")
        table = Client(self.portal, self.served[urlsplit(url).port][1], key)
        table.url, table.seat = url, seat
        return table

    def stop(self):
        self.app.server.stopping.set()
        while self.app.server.on_stop:
            self.portal.call(self.app.server.on_stop.pop())
        for listener, _ in self.served.values():
            listener.socket.close()


@pytest.fixture
def start_home(monkeypatch):
    """Each call stops the one before. Even a table for phones stays on loopback."""
    monkeypatch.setattr(server, "_EVERY_INTERFACE", server.LOOPBACK)
    homes = []

    def start():
        while homes:
            homes.pop().stop()
        homes.append(Home(portal))
        return homes[-1]

    with event_loop_thread() as portal:
        yield start
        for each in homes:
            each.stop()
