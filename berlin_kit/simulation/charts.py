"""Where the report's bars go, in hundredths of a chart's scale. The template decides how they look."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from berlin_kit.simulation.estimates import Estimate
from berlin_kit.simulation.results import Run
from berlin_kit.simulation.tables import short_label
from berlin_kit.simulation.wording import Wording
from berlin_kit.texts import printable

_MOST_COLUMNS = 14


@dataclass(frozen=True)
class Bar:
    label: str
    text: str
    length: float
    interval: tuple[float, float] | None = None
    even: float | None = None  # where it would end if all were equal
    seat: int | None = None  # from 0, for its colour


@dataclass(frozen=True)
class Chart:
    title: str
    bars: list[Bar]


def of_wins(say: Wording, run: Run) -> list[Chart]:
    """Wins by seat and, with mixed bots, by bot."""
    even, charts = 1 / run.players, []
    if seats := [
        (say.words("lab.seat", seat=seat), wins) for seat, wins in enumerate(run.seat_wins, 1) if wins
    ]:
        top = _top([wins for _, wins in seats], even)
        bars = [_bar(say, label, wins, top, even, seat) for seat, (label, wins) in enumerate(seats)]
        charts.append(Chart(say.words("lab.chart.seats"), bars))
    if len(bots := run.wins_a_seat()) > 1:
        top = _top(list(bots.values()), even)
        bars = [_bar(say, printable(bot), wins, top, even) for bot, wins in bots.items()]
        charts.append(Chart(say.words("lab.chart.bots"), bars))
    return charts


def of_lengths(say: Wording, run: Run) -> Chart:
    """How many games took each number of rounds, in groups if there are many numbers."""
    low, high = min(run.lengths), max(run.lengths)
    step = math.ceil((high - low + 1) / _MOST_COLUMNS)
    games: Counter[int] = Counter()
    for rounds, count in run.lengths.items():
        games[rounds - (rounds - low) % step] += count
    bars = [
        Bar(
            f"{start}+" if step > 1 else str(start),
            _share(say, games[start] / run.games),
            100 * games[start] / max(games.values()),
        )
        for start in range(low, high + 1, step)
    ]
    return Chart(say.words("lab.chart.lengths"), bars)


def of_study(say: Wording) -> list[Chart]:
    """The combinations side by side: how long they take, and how much their best seat wins."""
    runs = say.study.runs
    # A game that was cut off has no length, and its 200 rounds would flatten every other bar.
    timed = [(run, run.minutes) for run in runs if run.minutes and not run.cut_off]
    seated = [(run, best[1]) for run in runs if (best := run.best_seat())]
    longest = _top([minutes for _, minutes in timed])
    most = _top([wins for _, wins in seated])
    minutes = [_bar(say, short_label(say, run), each, longest) for run, each in timed]
    seats = [_bar(say, short_label(say, run), wins, most, 1 / run.players) for run, wins in seated]
    charts = [Chart(say.words("lab.figure.minutes"), minutes), Chart(say.words("lab.chart.best-seat"), seats)]
    return [chart for chart in charts if chart.bars]


def _share(say: Wording, share: float) -> str:
    return "" if not share else say.number(100 * share, 0) if share >= 0.01 else "<1"


def _top(estimates: Sequence[Estimate], least: float = 0) -> float:
    return max([least, *(each.high or each.mean for each in estimates)]) or 1


def _bar(
    say: Wording, label: str, value: Estimate, top: float, even: float | None = None, seat: int | None = None
) -> Bar:
    """A bar with an `even` mark is a share."""
    scale = 100 / top
    interval = None if value.low is None or value.high is None else (value.low * scale, value.high * scale)
    text = say.brief(value, even is not None, 1)
    return Bar(label, text, value.mean * scale, interval, even and even * scale, seat)
