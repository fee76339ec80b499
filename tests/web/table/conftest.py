"""Tables that run in this process, behind the real routes."""

import json
from functools import partial
from pathlib import Path
from threading import Event

import pytest

from berlin_kit import Rules, load_decks
from berlin_kit.engine import Players
from berlin_kit.table import NewGame
from berlin_kit.web.table import Addresses, TableOptions, Tables, new_tables, resumed_tables
from berlin_kit.web.table.routes import TableRoutes
from tests.waiting import event_loop_thread
from tests.web.servers import Reply, TableClient

httpx = pytest.importorskip("httpx")


class Hosted(TableClient):
    def __init__(self, portal, hosts):
        self.portal, self.hosts, self.tables = portal, hosts, Tables(Addresses(8000), Event())
        for host in hosts:
            portal.call(self.tables.add, host)
        self.key, self.code = hosts[0].session.key, hosts[0].session.code
        self.client = httpx.AsyncClient(
            transport=httpx.ASGITransport(TableRoutes(self.tables).app()), base_url="http://127.0.0.1:8000"
        )

    def get(self, path, headers=None, body=None):
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        headers = {name: value.encode() for name, value in (headers or {}).items()}
        reply = self.portal.call(
            partial(
                self.client.request, "GET" if body is None else "POST", path, content=content, headers=headers
            )
        )
        return Reply(reply.status_code, reply.headers, reply.content)

    def stop(self):
        for host in self.tables.hosts:
            self.portal.call(partial(self.tables.remove, host, may_come_back=False))

    def resumed(self):
        self.stop()
        hosts, self.problems = resumed_tables(Path("night"), self.hosts[0].session.kind, TableOptions())
        return Hosted(self.portal, hosts)


@pytest.fixture(scope="session")
def kids():
    return load_decks("kids", language="en")


@pytest.fixture
def host(kids):
    def start(kind="play", players=None, *, cards=None, bots=0, count=1, pause=0, **rules):
        wanted = NewGame(
            kind,
            cards or kids,
            Rules(**rules),
            people=Players.of(players, 0),
            bots=("bluffer",) * bots,
            seed=1,
        )
        return Hosted(portal, new_tables(wanted, Path("night"), TableOptions(), count=count, pause=pause))

    with event_loop_thread() as portal:
        yield start
