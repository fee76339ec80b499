"""What every worker process needs, whatever its work."""

import os
import signal
import sys
import threading


def can_fork() -> bool:
    """Forking is safe only on Linux, and only while no other thread could be holding a lock."""
    return sys.platform == "linux" and threading.active_count() == 1


def follow_parent() -> None:
    """Called in a worker: it leaves Ctrl-C to its parent, and ends when the parent does."""
    import multiprocessing

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
