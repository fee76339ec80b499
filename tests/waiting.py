"""Waiting for what another process does, however busy the machine is."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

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
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
