"""Workers give the same results with and without fork, and never outlive their use."""

import multiprocessing
import os
import subprocess
import sys
import threading
from functools import partial

import pytest

from berlin_kit import processes
from berlin_kit.processes import WaitingWorker, in_parallel
from tests.command import save


@pytest.fixture(params=["fork", "spawn"], autouse=True)
def start(request, monkeypatch):
    if request.param == "spawn":
        monkeypatch.setattr(processes, "can_fork", lambda: False)


def test_results_come_in_order_from_other_processes():
    assert list(in_parallel(abs, range(0, -50, -1), 2)) == list(range(50))
    pids = set(in_parallel(eval, ["__import__('os').getpid()"] * 8, 2))
    assert len(pids) == 2 and os.getpid() not in pids and not multiprocessing.active_children()


def test_other_work_is_done_once_and_only_while_workers_are_busy():
    workers_seen = []
    with processes.meanwhile(lambda: workers_seen.append(len(multiprocessing.active_children()))):
        for workers in 0, 2, 2:
            assert list(in_parallel(abs, range(-90, 0), workers)) == list(range(90, 0, -1))
    assert workers_seen == [2]


def test_a_failure_is_raised_here_after_the_results_before_it():
    results = in_parallel(int, ["1", "2", "three", "4"], 2)
    assert [next(results), next(results)] == [1, 2]
    with pytest.raises(ValueError, match="three"):
        next(results)
    assert not multiprocessing.active_children()


def test_stop_ends_a_worker_in_the_middle_of_its_work():
    (stop := threading.Event()).set()
    assert list(in_parallel(eval, ["__import__('time').sleep(600)"], 1, stop=stop)) == []
    assert not multiprocessing.active_children()


def test_a_waiting_worker_gets_ready_first_and_gives_none_for_work_that_kills_it():
    ready, dying = WaitingWorker(partial(os.mkdir, "ready")), WaitingWorker()
    assert ready.result(os.listdir, threading.Event()) == ["ready"]
    assert dying.result(partial(os._exit, 1), threading.Event()) is None
    ready.end(), dying.end()
    assert not multiprocessing.active_children()


def test_a_worker_runs_neither_the_users_script_again_nor_a_file_beside_the_deck():
    save("multiprocessing.py", "open('ran', 'w')")
    script = "from berlin_kit import processes as p\np.can_fork = lambda: False\nprint(list(p.in_parallel(abs, [-1, -2], 2)))"
    done = subprocess.run([sys.executable, save("../script.py", script)], capture_output=True, text=True)
    assert (done.stdout, done.stderr, os.path.exists("ran")) == ("[1, 2]\n", "", False)


@pytest.mark.skipif(
    not hasattr(os, "sched_setaffinity"), reason="the system does not say which cores we may use"
)
def test_only_the_cores_that_we_may_use_are_counted():
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(before)})
    try:
        assert (processes.cores(), processes.workers_for(1000)) == (1, 0)
    finally:
        os.sched_setaffinity(0, before)
