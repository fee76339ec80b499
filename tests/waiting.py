"""Waiting for what another process does, however busy the machine is."""

import asyncio
import time

from anyio.from_thread import start_blocking_portal

PATIENCE_S = 60  # only a failing test waits this long


def eventually(ask):
    """The first answer that is neither false nor empty."""
    deadline = time.monotonic() + PATIENCE_S
    while not (answer := ask()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return answer


def awaited(coroutine):
    """In a thread of its own: once a test has used the browser, Playwright's loop is running in this one."""
    with event_loop_thread() as portal:
        return portal.call(lambda: coroutine)


def event_loop_thread():
    """With the server's own kind of loop. Under Wine, Windows' usual one now and then misses its waking."""
    return start_blocking_portal(backend_options={"loop_factory": asyncio.SelectorEventLoop})
