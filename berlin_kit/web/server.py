"""Listeners, and the one event loop that serves them all."""

import asyncio
import atexit
import errno
import math
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import TYPE_CHECKING

from berlin_kit.problems import Refused, error

if TYPE_CHECKING:
    from starlette.types import ASGIApp, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"
_TICK_S = 0.1
_OPENING_S = 5


class Listener:
    """A port. Only this computer can reach it, unless it is opened to the network. Port 0 is any free one."""

    def __init__(self, port: int, *, lan: bool = False) -> None:
        try:
            self.socket = socket.create_server((_EVERY_INTERFACE if lan else LOOPBACK, port))
        except OSError as failure:
            if failure.errno == errno.EADDRINUSE:
                raise Refused(error("port-in-use", port=port)) from None
            raise Refused(error("port-refused", port=port, reason=os.strerror(failure.errno or 0))) from None
        # Accepted connections inherit it. Without it a small answer may wait 40 ms for an acknowledgement.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port: int = self.socket.getsockname()[1]

    @staticmethod
    def preferring(port: int, *, lan: bool = False) -> "Listener":
        """On that port if it is free, so that pages which are still open find it again."""
        try:
            return Listener(port, lan=lan)
        except Refused:
            return Listener(0, lan=lan)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"


class Server:
    def __init__(self) -> None:
        # Set as soon as it is told to stop: Uvicorn waits for every answer, and a waiting page's has no other end.
        self.stopping = Event()
        self.on_stop: list[Callable[[], None]] = []
        self._serving: list[asyncio.Task[None]] = []
        self._open_requests = 0
        self._idle_s = 0.0

    def serve(self, listener: Listener, app: "ASGIApp") -> None:
        """From the event loop, until the server stops. Those who connect meanwhile wait in the socket's queue."""
        import uvicorn

        stopping = self.stopping

        class Uvicorn(uvicorn.Server):
            @contextmanager
            def capture_signals(self) -> Iterator[None]:
                yield  # they are for all listeners at once

            async def on_tick(self, counter: int) -> bool:
                return await super().on_tick(counter) or stopping.is_set()

        async def counted(scope: "Scope", receive: "Receive", send: "Send") -> None:
            self._open_requests, self._idle_s = self._open_requests + 1, 0
            try:
                await app(scope, receive, send)
            finally:
                self._open_requests -= 1

        config = uvicorn.Config(
            counted,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            log_config=None,
            log_level="error" if os.environ.get("BERLIN_KIT_DEBUG") else "critical",
            timeout_graceful_shutdown=3,
        )
        self._serving.append(asyncio.create_task(Uvicorn(config).serve([listener.socket])))

    def run(self, begin: Callable[[], None], longest_idle_s: float = math.inf) -> None:
        """Calls `begin` in the event loop, and goes on until `stopping` is set, or until Ctrl-C, which it raises.

        It also stops once no page has asked anything for that long. A computer's sleep does not count.
        """

        async def until_stopped() -> None:
            try:
                begin()
                while not self.stopping.is_set() and self._idle_s < longest_idle_s:
                    await asyncio.sleep(_TICK_S)
                    self._idle_s = 0 if self._open_requests else self._idle_s + _TICK_S
            finally:
                self.stopping.set()
                for each in self.on_stop:
                    each()
                await asyncio.gather(*self._serving)

        # Windows' usual loop closes its listener after one connection that fails while it is being accepted.
        with self._stopped_by_signals(), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(until_stopped())

    @contextmanager
    def _stopped_by_signals(self) -> Iterator[None]:
        received: list[int] = []

        def stop(number: int, frame: object) -> None:
            received.append(number)
            self.stopping.set()

        interrupting = [
            each for each in signal.valid_signals() if signal.getsignal(each) is signal.default_int_handler
        ]
        for each in interrupting:
            signal.signal(each, stop)
        try:
            yield
        finally:
            for each in interrupting:
                signal.signal(each, signal.default_int_handler)
        if received:
            raise KeyboardInterrupt


def open_in_browser(url: str) -> None:
    """Returns at once. Where there is no desktop it does nothing: a text browser would take the terminal."""
    import webbrowser

    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        (opening := Thread(target=webbrowser.open, args=(url,), daemon=True)).start()
        atexit.register(opening.join, _OPENING_S)  # a command may have nothing else to do
