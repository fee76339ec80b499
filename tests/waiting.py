"""Waiting for what another process does, however busy the machine is."""

import time

PATIENCE_S = 60  # only a failing test waits this long


def eventually(ask):
    """The first answer that is neither false nor empty."""
    deadline = time.monotonic() + PATIENCE_S
    while not (answer := ask()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return answer
