"""Starts and stops the server, which only this computer can reach."""

import errno
import os
import socket
import sys
from collections.abc import Callable
from dataclasses import replace
from threading import Event, Thread
from types import FrameType

from berlin_kit.preview.project import Project
from berlin_kit.printing import fitted_to_paper
from berlin_kit.problems import Refused, error

_LOOPBACK = "127.0.0.1"


def serve(project: Project, port: int, ready: Callable[[str], None]) -> None:
    """Runs until interrupted. Port 0 is any free one. `ready` gets the URL once it can be opened."""
    import uvicorn

    from berlin_kit.preview.app import build_app
    from berlin_kit.preview.live import Live

    project.check()
    live, stopping = Live(replace(project, setup=fitted_to_paper(project.setup))), Event()

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            ready(f"http://{_LOOPBACK}:{listener.getsockname()[1]}/")

        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            stopping.set()  # Uvicorn waits for every answer, and an open page's has no other end
            super().handle_exit(sig, frame)

    config = uvicorn.Config(
        build_app(live, stopping),
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        log_config=None,
        log_level="error" if os.environ.get("BERLIN_KIT_DEBUG") else "critical",
        timeout_graceful_shutdown=3,
    )
    with _listening(port) as listener:
        Thread(target=live.follow, args=(stopping,), daemon=True).start()
        try:
            Server(config).run([listener])
        finally:
            stopping.set()


def open_in_browser(url: str) -> None:
    """Returns at once. Where there is no desktop it does nothing: a text browser would take the terminal."""
    import webbrowser

    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as failure:
        if failure.errno == errno.EADDRINUSE:
            raise Refused(error("port-in-use", port=port)) from None
        raise Refused(error("port-refused", port=port, reason=os.strerror(failure.errno or 0))) from None
