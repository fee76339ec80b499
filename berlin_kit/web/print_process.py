"""Printing in a process of its own.

WeasyPrint is not safe among threads. Apart, it also uses every core, leaves the server free to answer, and can be
stopped at once.
"""

import signal
import sys
import warnings
from collections.abc import Callable
from functools import partial
from threading import Event, Lock, Thread

from berlin_kit.printing import Printed, load_libraries
from berlin_kit.problems import Problem, Refused, error
from berlin_kit.processes import WaitingWorker
from berlin_kit.web.replies import collecting

_LONGEST_WAIT_S = 300  # a waiting process holds 100 MB
_one_at_a_time = Lock()


class ReadyProcess:
    """A process that loads what draws PDFs while the user is still choosing what to print."""

    def __init__(self, stopping: Event) -> None:
        self._stopping, self._lock = stopping, Lock()
        self._worker: WaitingWorker | None = None

    def start(self) -> None:
        with self._lock:
            if self._worker is None:
                self._worker = WaitingWorker(load_libraries)
                Thread(target=self._end_if_unused, args=[self._worker]).start()

    def take(self) -> WaitingWorker | None:
        with self._lock:
            worker, self._worker = self._worker, None
        return worker

    def _end_if_unused(self, worker: WaitingWorker) -> None:
        self._stopping.wait(_LONGEST_WAIT_S)
        with self._lock:
            if self._worker is worker:
                self._worker = None
                worker.end()


def print_in_own_process(
    work: Callable[[], Printed], stopping: Event, ready: ReadyProcess | None = None
) -> Printed:
    """`work` must be fit to pickle. Raises what it raises, as `Refused`."""
    with _one_at_a_time:
        worker = (ready and ready.take()) or WaitingWorker()
        try:
            result = worker.result(partial(_done, work), stopping) or [error("printing-stopped")]
        finally:
            worker.end()
    if isinstance(result, list):
        raise Refused(*result)
    return result


def _done(work: Callable[[], Printed]) -> Printed | list[Problem]:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that it ends its browser and tidies up
    warnings.simplefilter("ignore")
    problems: list[Problem] = []
    with collecting(problems):
        return work()
    return problems
