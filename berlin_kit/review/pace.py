"""How long people really take, from the times in their saved games. A long break is not play."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby, pairwise
from statistics import fmean
from typing import Literal, NamedTuple

from berlin_kit.engine import Compare, Lay
from berlin_kit.table import GameEntry, History, Play, Redo, Undo

# A longer wait for one of these is a break. A round that was only counted is one wait from its start to its end.
_LONGEST_S = {"comparison": 180, "bot": 180, "lay": 600, "end": 600, "counted": 1200}


class _Moment(NamedTuple):
    kind: Literal["start", "lay", "comparison", "bot", "end", "counted"]
    round: int
    seconds: float
    before: "_Moment | None"


@dataclass(frozen=True)
class Timings:
    """In seconds."""

    comparisons: list[float] = field(default_factory=list)  # each that a person made
    rests: list[float] = field(default_factory=list)  # of each round, all but its comparisons
    rounds: list[float] = field(default_factory=list)  # whole
    breaks: int = 0


@dataclass(frozen=True)
class MeasuredPace:
    timings: Timings

    @staticmethod
    def of(games: Iterable[Timings]) -> "MeasuredPace":
        comparisons, rests, rounds, breaks = [], [], [], 0
        for game in games:
            comparisons += game.comparisons
            rests += game.rests
            rounds += game.rounds
            breaks += game.breaks
        return MeasuredPace(Timings(comparisons, rests, rounds, breaks))

    @property
    def comparison_seconds(self) -> float | None:
        return _mean(self.timings.comparisons)

    @property
    def round_seconds(self) -> float | None:
        """As the lab means it: without the comparisons."""
        return _mean(self.timings.rests)

    @property
    def whole_round_seconds(self) -> float | None:
        return _mean(self.timings.rounds)


class Stopwatch:
    """Keeps the moments that lead to each state of a game, so that `undo` takes a move's time back with it."""

    def __init__(self) -> None:
        self._latest: dict[History, _Moment | None] = {}

    def note(self, entry: GameEntry, at: str | None, before: History, after: History) -> None:
        if isinstance(entry, Undo) and (taken_back := before.taken_back_by(entry)) and taken_back.before:
            self._latest[after] = self._latest.get(taken_back.before)
        if isinstance(entry, Undo | Redo):
            return
        latest = self._latest[after] = self._latest.get(before)
        if (seconds := _seconds(at)) is None:
            return
        number, move = before.game.round, entry.move if isinstance(entry, Play) else None
        if latest is None:
            latest = _Moment("start", 0, seconds, None)
        if len(after.game.rounds) > len(before.game.rounds):
            latest = _Moment("end" if after.game.rounds[-1].board else "counted", number, seconds, latest)
        elif isinstance(move, Lay):
            latest = _Moment("lay", number, seconds, latest)
        elif isinstance(move, Compare):
            latest = _Moment(
                "bot" if before.game.active in before.bots else "comparison", number, seconds, latest
            )
        self._latest[after] = latest

    def timings(self, last: History) -> Timings:
        comparisons, rests, rounds, breaks = [], [], [], 0
        finished = (each for each in self._waits(last) if each[0].round <= len(last.game.rounds))
        for _, of_round in groupby(finished, lambda each: each[0].round):
            waits = [(moment.kind, seconds) for moment, seconds in of_round]
            play = [(kind, seconds) for kind, seconds in waits if 0 <= seconds <= _LONGEST_S[kind]]
            breaks += len(waits) - len(play)
            comparisons += [seconds for kind, seconds in play if kind == "comparison"]
            if len(rest := [seconds for kind, seconds in play if kind in ("lay", "end")]) == 2:
                rests.append(sum(rest))
            if play == waits:
                rounds.append(sum(seconds for _, seconds in play))
        return Timings(comparisons, rests, rounds, breaks)

    def _waits(self, last: History) -> Iterator[tuple[_Moment, float]]:
        moments, moment = [], self._latest.get(last)
        while moment:
            moments.append(moment)
            moment = moment.before
        for earlier, later in pairwise(reversed(moments)):
            yield later, later.seconds - earlier.seconds


def _seconds(at: str | None) -> float | None:
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(at or "").timestamp()
    return None


def _mean(values: list[float]) -> float | None:
    return round(fmean(values), 1) if values else None
