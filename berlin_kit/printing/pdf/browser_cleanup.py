"""Ends a browser and removes its profile.

Run as a script, it does so when its input closes, which happens however the process that started it has ended.
So it may import nothing of ours.
"""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path


def kill(process_id: int) -> None:
    """With all the processes that it has started."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process_id)], capture_output=True)
        else:
            os.killpg(process_id, signal.SIGKILL)


def remove_profile(folder: Path) -> None:
    # A killed browser leaves the folder of its socket in the system's temporary folder.
    with suppress(OSError):
        socket = (folder / "profile" / "SingletonSocket").readlink()
        for name in socket.name, "SingletonCookie":
            socket.with_name(name).unlink(missing_ok=True)
        socket.parent.rmdir()
    for _ in range(20):  # its last processes may hold their files for a moment longer
        shutil.rmtree(folder, ignore_errors=True)
        if not folder.exists():
            return
        time.sleep(0.05)


if __name__ == "__main__":
    sys.stdin.buffer.read()
    kill(int(sys.argv[1]))
    remove_profile(Path(sys.argv[2]))
