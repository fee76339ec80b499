"""Printing in a process of its own.

WeasyPrint is not safe among threads. Apart, it also uses every core, leaves the server free to answer, and can be
stopped at once.
"""

import multiprocessing
import signal
import sys
import warnings
from collections.abc import Callable
from contextlib import closing
from threading import Event, Lock

from berlin_kit.printing import Printed
from berlin_kit.problems import Problem, Refused, error
from berlin_kit.processes import in_parallel
from berlin_kit.web.replies import collecting

_one_at_a_time = Lock()


def print_in_own_process(work: Callable[[], Printed], stopping: Event) -> Printed:
    """`work` must be fit to pickle. Raises what it raises, as `Refused`."""
    with _one_at_a_time, closing(in_parallel(_done, [work], 1, stop=stopping)) as results:
        result = next(results, [error("printing-stopped")])
    if isinstance(result, list):
        raise Refused(*result)
    return result


def _done(work: Callable[[], Printed]) -> Printed | list[Problem]:
    if not multiprocessing.parent_process():  # the worker has died of it, and the server must not
        return [error("printing-stopped")]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that it ends its browser and tidies up
    warnings.simplefilter("ignore")
    problems: list[Problem] = []
    with collecting(problems):
        return work()
    return problems
