import http.client
import json
import os
import signal
import subprocess
from contextlib import closing
from dataclasses import dataclass
from urllib.parse import urlsplit

import pytest

from tests.command import COMMAND, WINDOWS, hear_ctrl_c

PATIENCE_S = 60  # only a failing test waits this long


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    """The installed command, running."""

    def __init__(self, args, env):
        self.process = subprocess.Popen(
            [*COMMAND, "preview", *args],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | env,
            preexec_fn=None if WINDOWS else hear_ctrl_c,
        )
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.process.stderr.read()
        self.port = urlsplit(self.url).port

    def send(self, path, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)
        connection.request("GET", path, headers=headers or {})
        return closing(connection)

    def get(self, path, headers=None):
        with self.send(path, headers) as connection:
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read())

    def interrupt(self):
        """The exit status, and all that was said after the URL."""
        if WINDOWS:
            pytest.skip("Windows has no signals")
        self.process.send_signal(signal.SIGINT)
        said = "".join(self.process.communicate(timeout=PATIENCE_S))
        return self.process.returncode, said


@pytest.fixture
def preview():
    servers = []

    def start(*args, env=None, opening=False):
        servers.append(Server([*args, *["--no-open"] * (not opening)], env or {}))
        return servers[-1]

    yield start
    for server in servers:
        if server.process.returncode is None:
            server.process.kill()
            assert "Traceback" not in server.process.communicate()[1]


@pytest.fixture
def visit(browser):
    """Opens a server's page in half a screen. No script may fail, and nothing be asked of another address."""
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE_S * 1000)
    context = browser.new_context(
        viewport={"width": 700, "height": 800}, permissions=["clipboard-read", "clipboard-write"]
    )
    faults = []

    def open_page(server):
        page = context.new_page()
        page.set_default_timeout(PATIENCE_S * 1000)
        page.on("pageerror", faults.append)
        page.on("request", lambda request: server.url in request.url or faults.append(request.url))
        page.goto(server.url)
        expect(page.locator("#find")).not_to_be_empty()
        return page

    yield open_page
    context.close()
    assert faults == []
