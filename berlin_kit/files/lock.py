"""One writer at a time in a folder. A lock library would leave its file behind in the user's folder."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    from berlin_kit.files import windows

    _DENIALS = (
        5  # a lock that is being let go is denied for a moment; a folder that we may not write, for good
    )

    @contextmanager
    def locked(folder: Path) -> Iterator[None]:
        """Waits for any other process that holds the folder."""
        with ExitStack() as stack:
            denials = 0
            while denials < _DENIALS:
                try:
                    stack.enter_context(windows.held_alone(folder / ".berlin-kit.lock"))
                    break
                except OSError as failure:
                    denials += failure.winerror != windows.SHARING_VIOLATION
                    time.sleep(0.05)
            yield

else:
    import fcntl

    @contextmanager
    def locked(folder: Path) -> Iterator[None]:
        """Waits for any other process that holds the folder."""
        with ExitStack() as stack:
            with suppress(OSError):  # some network drives have no locks
                descriptor = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                # Closing is not enough: a forked worker shares the descriptor.
                stack.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)
            yield
