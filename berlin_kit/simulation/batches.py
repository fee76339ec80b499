"""Spreads the games of several combinations over the cores, a batch at a time."""

import math
from collections.abc import Sequence
from contextlib import closing
from functools import partial

from berlin_kit.processes import in_parallel
from berlin_kit.progress import Progress
from berlin_kit.simulation.plan import Combination
from berlin_kit.simulation.playing import BATCH, Totals, play_batch


def play_all(
    combinations: Sequence[Combination],
    totals: list[Totals],
    games: int,
    seed: int,
    jobs: int,
    progress: Progress,
) -> None:
    """Adds to each combination's `totals` as it goes, so that Ctrl-C loses nothing that has finished."""
    playable = [(row, each) for row, each in enumerate(combinations) if each.rules]
    work, done = partial(_play_task, playable, seed, games), 0
    tasks = range(len(playable) * math.ceil(games / BATCH))
    has_own_bot = any(kind.__module__ == "__main__" for _, each in playable for _, kind in each.lineup)
    with closing(in_parallel(work, tasks, jobs if jobs > 1 else 0, needs_main=has_own_bot)) as batches:
        for row, batch in batches:
            totals[row] += batch
            done += batch.games
            progress("games", done, games * len(playable))


def _play_task(
    playable: Sequence[tuple[int, Combination]], seed: int, games: int, task: int
) -> tuple[int, Totals]:
    # The combinations take turns, so that an interrupted sweep has some games of each.
    number, turn = divmod(task, len(playable))
    row, combination = playable[turn]
    return row, play_batch(combination, seed, number, min(BATCH, games - number * BATCH))
