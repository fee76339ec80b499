"""Numbered tasks done on several cores, by workers that never outlive their use."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from typing import Any, TypeVar

from berlin_kit.processes import can_fork, follow_parent

Result = TypeVar("Result")
_AHEAD = 2  # tasks that a worker holds, so that it never waits for the next
_MOST_WORKERS = 60  # Windows cannot wait on more


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(work: Callable[[int], Result], count: int, jobs: int) -> Generator[Result, None, None]:
    """`work(0)` to `work(count - 1)`, as they finish. Close the generator to stop the workers."""
    tasks: Iterator[int] = iter(range(count))
    dropped: list[int] = []
    if (jobs := min(jobs, count, _MOST_WORKERS)) > 1:
        yield from _in_workers(work, tasks, jobs, dropped)
    # What a worker died on is done here: a bot's mistake is then raised with its own traceback.
    yield from map(work, chain(dropped, tasks))


def _in_workers(
    work: Callable[[int], Result], tasks: Iterator[int], jobs: int, dropped: list[int]
) -> Iterator[Result]:
    import multiprocessing
    from multiprocessing.connection import wait

    # A forked worker starts at once, and knows a bot's class wherever it was defined.
    context: Any = multiprocessing.get_context("fork" if can_fork() else "spawn")
    workers = []
    held: dict[Any, deque[int]] = {}

    def hand_out(pipe: Any) -> None:
        for task in islice(tasks, _AHEAD - len(held[pipe])):
            held[pipe].append(task)
            with suppress(OSError):  # a dead worker is noticed when it is read
                pipe.send(task)

    try:
        # If the system allows no more processes, those that did start will do.
        with _interrupts_held(), suppress(OSError):
            for _ in range(jobs):
                ours, theirs = context.Pipe()
                with theirs:
                    worker = context.Process(target=_serve, args=(work, theirs), daemon=True)
                    worker.start()
                workers.append(worker)
                held[ours] = deque()
        for pipe in held:
            hand_out(pipe)
        while busy := [pipe for pipe in held if held[pipe]]:
            ready: list[Any] = wait(busy)
            for pipe in ready:
                try:
                    result = pipe.recv()
                except (EOFError, OSError):
                    dropped += held.pop(pipe)
                    continue
                held[pipe].popleft()
                hand_out(pipe)
                yield result
    finally:
        with _interrupts_held():
            for worker in workers:
                worker.kill()
            for worker in workers:
                worker.join()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C waits until the block is over, so that no worker is half started or half stopped."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(work: Callable[[int], object], pipe: Any) -> None:
    follow_parent()
    with suppress(Exception):  # the parent does the task again, and reports what went wrong
        while True:
            pipe.send(work(pipe.recv()))
