"""Starts and stops a server. Only this computer can reach it, unless it is opened to the network."""

import errno
import os
import socket
import sys
from collections.abc import Callable
from threading import Event, Thread
from types import FrameType
from typing import TYPE_CHECKING

from berlin_kit.problems import Refused, error

if TYPE_CHECKING:
    from starlette.types import ASGIApp

LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"


class Server:
    """It has its port from the start. Port 0 is any free one."""

    def __init__(self, port: int, *, lan: bool = False) -> None:
        # Set as soon as it is told to stop: Uvicorn waits for every answer, and a waiting page's has no other end.
        self.stopping = Event()
        try:
            self._listener = socket.create_server((_EVERY_INTERFACE if lan else LOOPBACK, port))
        except OSError as failure:
            if failure.errno == errno.EADDRINUSE:
                raise Refused(error("port-in-use", port=port)) from None
            raise Refused(error("port-refused", port=port, reason=os.strerror(failure.errno or 0))) from None
        # Accepted connections inherit it. Without it a small answer may wait 40 ms for an acknowledgement.
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port: int = self._listener.getsockname()[1]

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    def run(
        self, app: "ASGIApp", ready: Callable[[], None], on_stop: Callable[[], None] = lambda: None
    ) -> None:
        """Until Ctrl-C, or until `stopping` is set. `ready` is called once the address can be opened."""
        import uvicorn

        stopping = self.stopping

        class Uvicorn(uvicorn.Server):
            async def startup(self, sockets: list[socket.socket] | None = None) -> None:
                await super().startup(sockets)
                ready()

            def handle_exit(self, sig: int, frame: FrameType | None) -> None:
                stopping.set()
                super().handle_exit(sig, frame)

            async def on_tick(self, counter: int) -> bool:
                return await super().on_tick(counter) or stopping.is_set()

            async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
                on_stop()
                await super().shutdown(sockets)

        config = uvicorn.Config(
            app,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            log_config=None,
            log_level="error" if os.environ.get("BERLIN_KIT_DEBUG") else "critical",
            timeout_graceful_shutdown=3,
        )
        try:
            Uvicorn(config).run([self._listener])
        finally:
            self.close()

    def close(self) -> None:
        self.stopping.set()
        self._listener.close()


def open_in_browser(url: str) -> None:
    """Returns at once. Where there is no desktop it does nothing: a text browser would take the terminal."""
    import webbrowser

    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        Thread(target=webbrowser.open, args=(url,), daemon=True).start()
