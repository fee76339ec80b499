"""The installed command, serving its pages on loopback."""

import http.client
import json
import os
import signal
import subprocess
import uuid
from contextlib import closing
from dataclasses import dataclass
from urllib.parse import urlsplit

import pytest

from tests.command import COMMAND, WINDOWS, hear_ctrl_c
from tests.waiting import PATIENCE_S


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class TableClient:
    """The table's public routes. A subclass has `get`, `key` and `code`."""

    def call(self, path, secret=None, body=None, status=200):
        reply = self.get(path, {"Authorization": f"Bearer {secret}"} if secret else {}, body)
        assert reply.status == status, reply.body
        return reply.json

    def join(self, *names, code=None):
        return {
            name: self.call("/api/join", body={"code": code or self.code, "name": name})["token"]
            for name in names
        }

    def view(self, secret):
        return self.call("/api/view", secret)

    def act(self, secret, do, status=200, **facts):
        return self.call("/api/act", secret, {"id": uuid.uuid4().hex, "do": do, **facts}, status)


class Server(TableClient):
    def __init__(self, args, env):
        self.process = subprocess.Popen(
            [*COMMAND, *map(str, args)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
            env=os.environ | env,
            preexec_fn=None if WINDOWS else hear_ctrl_c,
        )
        self.is_preview = args[0] == "preview"
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.process.stderr.read()
        self.port, self.key = urlsplit(self.url).port, urlsplit(self.url).fragment
        self.invitation = self.process.stdout.readline().strip() if args[0] == "play" else ""
        self.code = urlsplit(self.invitation).fragment

    def send(self, path, headers=None, body=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        with_key = {"Authorization": f"Bearer {self.key}"} if self.is_preview else {}
        connection.request("GET" if body is None else "POST", path, content, with_key | (headers or {}))
        return closing(connection)

    def get(self, path, headers=None, body=None):
        with self.send(path, headers, body) as connection:
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read())

    def interrupt(self):
        """The exit status, and all that was said after the addresses."""
        if WINDOWS:
            pytest.skip("Windows has no signals")
        self.process.send_signal(signal.SIGINT)
        said = "".join(self.process.communicate(timeout=PATIENCE_S))
        return self.process.returncode, said

    def kill(self):
        if self.process.returncode is None:
            if WINDOWS:  # the command is a launcher, and the server its child
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(self.process.pid)], capture_output=True)
            self.process.kill()
            said = self.process.communicate()[1]
            assert "Traceback" not in said, said
