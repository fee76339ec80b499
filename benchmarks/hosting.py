"""One table of eight phones, and twelve: how soon a move reaches the last phone, and what that costs.

A phone here is a connection that waits for the page's own view. The peer is a bare Starlette server, which syncs
a line to disk and then wakes the same number of waiting connections with a reply of the same size.
"""

import asyncio
import json
import os
import socket
import statistics
import subprocess
import sys
import time
import uuid
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from benchmarks.decks import TWELVE_MP, photo_deck
from benchmarks.measuring import tree_kilobytes
from benchmarks.servers import chromium, serving

PHONES, ROUNDS, IDLE_S = 8, 200, 30
TABLES, CLASS_ROUNDS, MOVE_S = 12, 3, 0.5
PLAY = "play", "--browser", "--pause", "0"
BARE = """
import asyncio, os, socket, sys, uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route
view, changed, log = {"revision": 0, "rest": "x" * int(sys.argv[2])}, asyncio.Event(), open("log", "ab", 0)
async def wait(request):
    while view["revision"] <= int(request.query_params["after"]):
        await changed.wait()
    return JSONResponse(view)
async def act(request):
    log.write(await request.body()), os.fsync(log.fileno())
    view["revision"] += 1
    changed.set(), changed.clear()
    return JSONResponse(view)
app = Starlette(routes=[Route("/_/view", wait), Route("/api/act", act, methods=["POST"])])
uvicorn.Server(uvicorn.Config(app, log_level="error")).run([socket.socket(fileno=int(sys.argv[1]))])
"""


class Connection:
    """Just enough HTTP to keep one open, so that the client's own work hides little."""

    def __init__(self, port, secret=""):
        self.port, self.secret, self.streams = port, secret, None

    async def ask(self, path, body=None):
        reader, writer = self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        content = json.dumps(body).encode() if body else b""
        head = (
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Authorization: Bearer {self.secret}\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        writer.write(head.encode() + content)
        headers = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        reply = await reader.readexactly(int(headers.partition("content-length:")[2].split()[0]))
        assert headers.startswith("http/1.1 200"), reply
        return reply


class Party:
    def __init__(self, port, secrets, thinking_s=lambda: 0):
        self.port, self.thinking_s = port, thinking_s
        self.followers = [Connection(port, secret) for secret in secrets]
        self.revision, self.delays, self.sizes = -1, [], []

    def waiting(self):
        return asyncio.gather(*(each.ask(f"/_/view?after={self.revision}") for each in self.followers))

    async def act(self, secret, do, **facts):
        """Times it until the last follower has the new view."""
        replies = self.waiting()
        await asyncio.sleep(0.004 + self.thinking_s())  # until all are waiting
        sender, began = Connection(self.port, secret), time.perf_counter()
        answer = await sender.ask("/api/act", {"id": uuid.uuid4().hex, "do": do, **facts})
        self.sizes.append(len((await replies)[0]))
        self.delays.append(time.perf_counter() - began)
        sender.streams[1].close()
        view = json.loads(answer)
        self.revision = view["revision"]
        return view

    def p95(self):
        return 1000 * statistics.quantiles(self.delays, n=20)[-1]


async def play_round(party, tokens, view, random):
    finished = len(view["rounds"])
    while len(view["rounds"]) == finished:
        token = tokens[view["waiting"][0]]
        asking = Connection(party.port, token)
        own = json.loads(await asking.ask("/api/view"))
        asking.streams[1].close()
        if "pick" in own["may"]:
            view = await party.act(token, "pick", tile=own["you"]["hand"][0])
        elif "compare" in own["may"]:
            up, down = random.sample(random.choice([slot for slot in own["board"][1:-1] if len(slot) > 1]), 2)
            view = await party.act(token, "compare", up=up, down=down)
        else:
            view = await party.act(token, "ready")
    return view


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def long_evening(server):
    screen, invitation = (urlsplit(server.stdout.readline().strip()) for _ in range(2))
    door, tokens = Connection(screen.port), {}
    for name in (f"Guest {number}" for number in range(PHONES)):
        tokens[name] = json.loads(await door.ask("/api/join", {"code": invitation.fragment, "name": name}))[
            "token"
        ]
    party, random = Party(screen.port, [*tokens.values(), screen.fragment]), Random(1)
    view = await party.act(screen.fragment, "start")
    for number in range(1, ROUNDS + 1):
        if view["phase"] == "over":
            view = await party.act(screen.fragment, "again")
        if view["phase"] == "lobby":
            view = await party.act(screen.fragment, "start")
        view = await play_round(party, tokens, view, random)
        if number in (10, 50, 100, ROUNDS):
            print(f"After {number} rounds: {tree_kilobytes(server.pid) / 1024:.0f} MB", flush=True)
    before, began = cpu_seconds(server.pid), time.perf_counter()
    while time.perf_counter() - began < IDLE_S:
        await party.waiting()
    print(f"Idle: {(cpu_seconds(server.pid) - before) / (time.perf_counter() - began):.2%} of a core")
    return party


async def bare_party(folder, size):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        command = [sys.executable, "-c", BARE, str(listener.fileno()), str(size)]
        with subprocess.Popen(command, cwd=folder, pass_fds=[listener.fileno()]) as server:
            party = Party(listener.getsockname()[1], [""] * (PHONES + 1))
            for _ in range(1000):
                await party.act("", "ready")
            server.terminate()
    return party


def moves():
    with TemporaryDirectory() as folder:
        with serving(*PLAY, folder=folder) as server:
            ours = asyncio.run(long_evening(server))
        bare = asyncio.run(bare_party(folder, statistics.median_low(ours.sizes)))
    print(
        f"Of {len(ours.delays)} moves, 95 in 100 reach the last phone within {ours.p95():.1f} ms; "
        f"with the bare server {bare.p95():.1f} ms; {ours.p95() / bare.p95():.1f} times as long"
    )


async def whole_class(server, pause_s):
    """Every table plays at once. With no pause between moves, that is far faster than people could."""
    overview = urlsplit(server.stdout.readline().strip())
    door = Connection(overview.port, overview.fragment)

    async def play(table, seed):
        tokens, random, own_door = {}, Random(seed), Connection(overview.port)
        for name in (f"Guest {number}" for number in range(PHONES)):
            tokens[name] = json.loads(await own_door.ask("/api/join", {"code": table["code"], "name": name}))[
                "token"
            ]
        party = Party(overview.port, [*tokens.values(), table["key"]], lambda: random.uniform(0, 2 * pause_s))
        view = await party.act(table["key"], "start")
        for _ in range(CLASS_ROUNDS):
            view = await play_round(party, tokens, view, random)
        return party

    tables = json.loads(await door.ask("/api/tables"))["tables"]
    parties = await asyncio.gather(*map(play, tables, range(TABLES)))
    parties[0].delays = [delay for party in parties for delay in party.delays]
    return parties[0]


def classes():
    with TemporaryDirectory() as folder:
        with serving(*PLAY, "--tables", TABLES, "--target-score", "99", folder=folder) as server:
            ours, megabytes = asyncio.run(whole_class(server, MOVE_S)), tree_kilobytes(server.pid) / 1024
        bare = asyncio.run(bare_party(folder, statistics.median_low(ours.sizes)))
    print(
        f"{TABLES} tables of {PHONES} phones, each moving every {MOVE_S} s: 95 in 100 of {len(ours.delays)} moves "
        f"take {ours.p95():.1f} ms or less, {ours.p95() / bare.p95():.1f} times the bare server's for one table; "
        f"{megabytes:.0f} MB"
    )


def first_load():
    """All that a phone is sent from the invitation until it shows its hand."""
    with TemporaryDirectory() as folder, chromium() as browser:
        photo_deck(Path(folder), 30, size=TWELVE_MP)
        with serving(*PLAY, "deck.yaml", "--bots", "1", folder=folder) as server:
            screen, invitation = (server.stdout.readline().strip() for _ in range(2))
            phone, sizes = browser.new_page(viewport={"width": 390, "height": 844}, locale="en"), []
            devtools = phone.context.new_cdp_session(phone)
            devtools.send("Network.enable")
            devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
            phone.goto(invitation)
            phone.get_by_role("textbox").fill("Ana")
            phone.keyboard.press("Enter")
            wall = browser.new_page(locale="en")
            wall.goto(screen)
            wall.get_by_role("button", name="Start").click()
            phone.locator("img[src*=pictures]").nth(5).wait_for()
            phone.wait_for_timeout(1000)
    print(f"A phone's first load, up to its hand: {sum(sizes) / 1000:.0f} kB in {len(sizes)} requests")


if __name__ == "__main__":
    first_load()
    moves()
    classes()
