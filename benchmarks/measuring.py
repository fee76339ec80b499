"""Runs commands turn about, so that a busy moment on the machine hits both sides alike."""

import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

_is_sampling = ContextVar("is_sampling", default=True)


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
            while not ended.wait(0.05):
                samples.append(tree_kilobytes(child.pid))

        if _is_sampling.get():
            threading.Thread(target=sample, daemon=True).start()
        child.wait()
        seconds = time.perf_counter() - began
        ended.set()
        if child.returncode != status:
            said.seek(0)
            sys.exit(f"{command} failed:\n{said.read().decode()[-2000:]}")
    return Cost(seconds, max(samples) / 1024)


def medians(runs, *measures):
    """Memory is from a first run of its own: sampling it takes time from a command that uses every core."""
    peaks = [measure().megabytes for measure in measures]
    before = _is_sampling.set(False)
    rounds = [[measure().seconds for measure in measures] for _ in range(runs)]
    _is_sampling.reset(before)
    times = map(statistics.median, zip(*rounds, strict=True))
    return [Cost(seconds, megabytes) for seconds, megabytes in zip(times, peaks, strict=True)]


def tree_kilobytes(pid):
    """Proportional set size, which counts a page shared by forked workers once. Linux only; elsewhere 0."""
    with suppress(OSError, StopIteration):
        rollup = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        own = next(int(line.split()[1]) for line in rollup if line.startswith("Pss:"))
        children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
        return own + sum(map(tree_kilobytes, children.split()))
    return 0
