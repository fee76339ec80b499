"""Runs commands turn about, so that a busy moment on the machine hits both sides alike."""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:6.2f} s {self.megabytes:5.0f} MB"


def program(name):
    return str(Path(sys.executable).with_name(name))


def cost(command, folder, cache=None, status=0, env=None):
    """Wall time, and the peak memory of the process and its children together. The cache is cold unless given."""
    with tempfile.TemporaryDirectory() as cold, tempfile.TemporaryFile() as said:
        env = os.environ | {"BERLIN_KIT_CACHE": str(cache or cold)} | (env or {})
        began = time.perf_counter()
        child = subprocess.Popen(command, cwd=folder, env=env, stdout=said, stderr=said)
        samples, ended = [0], threading.Event()

        def sample():
            while not ended.wait(0.1):
                samples.append(tree_kilobytes(child.pid))

        threading.Thread(target=sample, daemon=True).start()
        child.wait()
        seconds = time.perf_counter() - began
        ended.set()
        if child.returncode != status:
            said.seek(0)
            sys.exit(f"{command} failed:\n{said.read().decode()[-2000:]}")
    return Cost(seconds, max(samples) / 1024)


def medians(runs, *measures):
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [
        Cost(statistics.median(each.seconds for each in costs), max(each.megabytes for each in costs))
        for costs in zip(*rounds, strict=True)
    ]


def tree_kilobytes(pid):
    """Proportional set size, which counts a page shared by forked workers once. Linux only; elsewhere 0."""
    with suppress(OSError, StopIteration):
        rollup = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        own = next(int(line.split()[1]) for line in rollup if line.startswith("Pss:"))
        children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
        return own + sum(map(tree_kilobytes, children.split()))
    return 0
