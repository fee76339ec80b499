"""The one way to work on several cores: worker processes that never outlive their use."""

import gc
import math
import operator
import os
import signal
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_HELD = 2  # items that a worker holds, so that it never waits for the next
_HELD_MEANWHILE = 16  # while this process does something else
_AHEAD = 2  # times as many results may wait for a slower one before them
_MOST_WORKERS = 60  # Windows cannot wait on more
# Work that is shorter than this is over before the workers have started.
_WORTH_FORKING_S, _WORTH_SPAWNING_S = 0.05, 1.5
_TIDYING_S = 3  # for work that has asked to hear of its end
_starting = threading.Lock()
_meanwhile: ContextVar[Callable[[], None] | None] = ContextVar("meanwhile", default=None)


def cores() -> int:
    """Those that this process may really use: a scheduler or a container may allow fewer than there are."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text("ascii").split()
        count = min(count, math.ceil(int(quota) / int(period)))
    return count


def can_fork() -> bool:
    """Forking is safe only on Linux, and only while no other thread could be holding a lock."""
    others = [each for each in threading.enumerate() if each.name != _follow_parent.__name__]
    return sys.platform == "linux" and len(others) == 1


def workers_for(seconds: float, most: int = _MOST_WORKERS) -> int:
    """How many workers are worth starting for work that would take about so long on one core."""
    if seconds < (_WORTH_FORKING_S if can_fork() else _WORTH_SPAWNING_S):
        return 0
    count = min(cores(), most)
    return count if count > 1 else 0


def in_parallel(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    workers: int,
    *,
    needs_main: bool = False,
    stop: threading.Event | None = None,
) -> Generator[Result, None, None]:
    """`work` of each item, in order. Close the generator, or set `stop`, to end the workers at once.

    With no workers it is done here. So is an item on which a worker failed, which then raises as usual.
    Where there is no fork, `work` and the items are pickled; `needs_main` says that they may name a class of the
    running script, which each worker must then import.
    """
    with ExitStack() as stack:
        pool: _Pool[Result] = _Pool()
        stack.callback(pool.end)
        pool.start(min(workers, len(items), _MOST_WORKERS), needs_main, job=(work, items))
        pool.give(work, items)
        if (other_work := _meanwhile.get()) and pool.is_working_on(0, _HELD_MEANWHILE):
            _meanwhile.set(None)
            other_work()
        for index, item in enumerate(items):
            while pool.is_working_on(index):
                if stop and stop.is_set():
                    return
                pool.collect()
            yield pool.results.pop(index) if index in pool.results else work(item)


@contextmanager
def meanwhile(other_work: Callable[[], None]) -> Iterator[None]:
    """If workers start within the block, this process does the other work once, in place of waiting for them."""
    before = _meanwhile.set(other_work)
    try:
        yield
    finally:
        _meanwhile.reset(before)


class WaitingWorker:
    """It starts, and does what gets it ready, before its one piece of work is known. It must be ended."""

    def __init__(self, getting_ready: Callable[[], None] | None = None) -> None:
        self._pool: _Pool[Any] = _Pool()
        self._pool.start(1, needs_main=False, getting_ready=getting_ready)

    def result(self, work: Callable[[], Result], stop: threading.Event) -> Result | None:
        """None if it has failed, or was stopped. `work` must be fit to pickle."""
        self._pool.give(operator.call, [work])
        while self._pool.is_working_on(0) and not stop.is_set():
            self._pool.collect()
        return self._pool.results.get(0)

    def end(self) -> None:
        self._pool.end()


class _Pool(Generic[Result]):
    def __init__(self) -> None:
        self.results: dict[int, Result] = {}
        self._count = 0
        self._has_inherited_job = False
        self._workers: list[Any] = []
        self._held: dict[Any, deque[int]] = {}  # by each worker's pipe
        self._handed_out = 0
        self._scratch: tempfile.TemporaryDirectory[str] | None = None

    def start(
        self, count: int, needs_main: bool, job: Any = None, getting_ready: Callable[[], None] | None = None
    ) -> None:
        """A forked worker inherits the job, which then need not be fit to pickle."""
        if not count:
            return
        import multiprocessing

        forks = can_fork()
        self._has_inherited_job = forks and job is not None
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        # If the system allows no more processes, those that did start will do.
        with _interrupts_held(), _safe_spawning(needs_main), suppress(OSError):
            self._scratch = tempfile.TemporaryDirectory(prefix="berlin-kit-", ignore_cleanup_errors=True)
            for _ in range(count):
                ours, theirs = context.Pipe()
                with theirs:
                    worker = context.Process(
                        target=_serve,
                        args=(theirs, self._scratch.name, job if forks else None, getting_ready),
                    )
                    worker.start()
                self._workers.append(worker)
                self._held[ours] = deque()

    def give(self, work: Callable[[Item], Result], items: Sequence[Item]) -> None:
        """Apart from `start`, so that the workers start side by side."""
        self._count = len(items)
        for pipe in () if self._has_inherited_job else self._held:
            with suppress(OSError):
                pipe.send((work, items))

    def is_working_on(self, index: int, most_held: int = _HELD) -> bool:
        """Hands out more work, as far as the results after `index` may pile up."""
        last = min(self._count, index + _AHEAD * most_held * len(self._held))
        for most in range(1, most_held + 1):
            for pipe, held in self._held.items():
                if len(held) < most and self._handed_out < last:
                    held.append(self._handed_out)
                    self._handed_out += 1
                    with suppress(OSError):  # a dead worker is noticed when it is read
                        pipe.send(held[-1])
        return any(index in held for held in self._held.values())

    def collect(self) -> None:
        from multiprocessing.connection import wait

        ready: list[Any] = wait([pipe for pipe, held in self._held.items() if held], timeout=0.1)
        for pipe in ready:
            try:
                self.results[self._held[pipe][0]] = pipe.recv()
                self._held[pipe].popleft()
            except (EOFError, OSError):
                del self._held[pipe]
                pipe.close()

    def end(self) -> None:
        with _interrupts_held():
            for worker in self._workers:
                worker.terminate()
            for worker in self._workers:
                worker.join(_TIDYING_S)
                worker.kill()
                worker.join()
            for pipe in self._held:
                pipe.close()
            if self._scratch:
                self._scratch.cleanup()


def _serve(pipe: Any, scratch: str, job: Any, getting_ready: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT, signal.SIGTERM})
    threading.Thread(target=_follow_parent, name=_follow_parent.__name__, daemon=True).start()
    tempfile.tempdir = scratch  # a worker is ended without tidying up
    with suppress(Exception):  # the parent does the item again, and reports what went wrong
        with collector_paused():  # a spawned worker imports its libraries here
            if getting_ready:
                getting_ready()
            work, items = job or pipe.recv()
            gc.freeze()
        while True:
            pipe.send(work(items[pipe.recv()]))


def _follow_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _safe_spawning(needs_main: bool) -> Iterator[None]:
    """A spawned worker must not run the user's script again, nor import a Python file that came with a deck."""
    if can_fork():
        yield
        return
    with _starting:
        main, was_safe = sys.modules["__main__"], "PYTHONSAFEPATH" in os.environ
        os.environ.setdefault("PYTHONSAFEPATH", "1")
        sys.modules["__main__"] = main if needs_main else ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = main
            if not was_safe:
                del os.environ["PYTHONSAFEPATH"]


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C waits until the block is over, so that no worker is half started or half stopped."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that builds many small objects and no garbage: collecting meanwhile would double its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
