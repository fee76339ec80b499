"""Moves a CPU second beside python-chess's random play, the gain from a second job, and memory.

    python -m benchmarks.simulating [GAMES]

Ours is the whole of `simulate`: dealer, bots, engine and statistics. The two-job figure is wall time, start-up
included, so it needs two idle cores.
"""

import platform
import random
import statistics
import subprocess
import sys
import time

import chess

from berlin_kit import simulate
from berlin_kit.processes import cores

REPEATS = 5
# Linux's own figure: getrusage would give the peak of the parent, which a child inherits.
_PEAK = (
    "import berlin_kit; berlin_kit.simulate(bots='random', games={games}, seed=1);"
    "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
)


def our_speed(bots: str, games: int, seed: int) -> float:
    began = time.process_time()
    (run,) = simulate(players=4, bots=bots, games=games, seed=seed, jobs=1).runs
    return run.moves / (time.process_time() - began)


def chess_speed(games: int, seed: int) -> float:
    """The leanest loop: no test for a draw, and no statistics."""
    chance, moves, began = random.Random(seed), 0, time.process_time()
    for _ in range(games):
        board = chess.Board()
        while len(board.move_stack) < 200 and (legal := list(board.legal_moves)):
            board.push(chance.choice(legal))
        moves += len(board.move_stack)
    return moves / (time.process_time() - began)


def command_seconds(games: int, jobs: int) -> float:
    command = ["simulate", "--json", "--seed", "1", "--games", str(games), "--jobs", str(jobs)]
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "berlin_kit", *command], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def peak_mb(games: int) -> float:
    peak = int(subprocess.check_output([sys.executable, "-c", _PEAK.format(games=games)]))
    return peak / 1024


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 4000
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}, {cores()} cores")
    # In turns, so that a slow spell of the machine falls on both.
    pairs = [
        (our_speed("random", games, seed), chess_speed(games // 30 + 1, seed)) for seed in range(REPEATS)
    ]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    ratios = sorted(a / b for a, b in pairs)
    print(f"python-chess, random play  {theirs:>9,.0f} moves a CPU second (median of {REPEATS})")
    print(f"berlin-kit, random         {ours:>9,.0f}")
    print(f"berlin-kit, bluffer        {our_speed('bluffer', games // 4 + 1, 1):>9,.0f}")
    print(
        f"random over python-chess   {statistics.median(ratios):>9.1f} ({ratios[0]:.1f} to {ratios[-1]:.1f})"
    )
    one, two = command_seconds(games, 1), command_seconds(games, 2)
    print(
        f"{games:,} games of bluffers: {one:.1f} s with one job, {two:.1f} s with two, {one / two:.2f} times as fast"
    )
    if sys.platform == "linux":
        for count in games, games * 10:
            print(f"peak memory for {count:,} games: {peak_mb(count):.1f} MB")


if __name__ == "__main__":
    main()
