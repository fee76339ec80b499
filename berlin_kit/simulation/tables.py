"""The tables that the terminal and the report both show, with their cells in words."""

from dataclasses import dataclass

from berlin_kit.simulation.estimates import Estimate
from berlin_kit.simulation.results import FIGURES, Run
from berlin_kit.simulation.wording import NOTHING, Wording
from berlin_kit.texts import printable


@dataclass(frozen=True)
class FigureRow:
    label: str
    cells: list[str]
    note: str = ""  # why there are no cells, or what to know about them


@dataclass(frozen=True)
class FigureTable:
    corner: str  # what the rows' labels are
    heads: list[str]
    rows: list[FigureRow]
    title: str = ""


def figures(say: Wording, run: Run, *, wins: bool) -> FigureTable:
    """One run: a row for each figure, and with `wins` for each seat and bot too."""
    words = say.words

    def row(label: str, estimate: Estimate | None, share: bool = True) -> FigureRow:
        return FigureRow(label, [say.value(estimate, share), say.interval(estimate, share)])

    rows = [row(words(f"lab.figure.{name}"), getattr(run, name), share) for name, share in FIGURES.items()]
    if wins:
        rows += [row(words("lab.seat-wins", seat=seat), each) for seat, each in enumerate(run.seat_wins, 1)]
    if wins and len(run.bots) > 1:
        rows += [
            row(words("lab.bot-wins", bot=bot, count=run.bots[bot]), each)
            for bot, each in run.bot_wins.items()
        ]
    return FigureTable("", [words("lab.head.mean"), words("lab.head.interval")], rows)


def comparison(say: Wording) -> list[FigureTable]:
    """Several runs: a row for each. With mixed bots, their wins are a second table."""
    runs, words = say.study.runs, say.words
    corner = " · ".join(say.axes(runs[0]))
    columns = "minutes", "rounds", "comparisons", "seat", "shared", "leader", "guesses"
    heads = [words(f"lab.head.{name}") for name in columns]
    tables = [FigureTable(corner, heads, [_compared(say, run) for run in runs])]
    bots = list(dict.fromkeys(bot for run in runs for bot in run.bots))
    if len(bots) > 1 and any(run.wins_a_seat() for run in runs):
        rows = [
            FigureRow(short_label(say, run), [say.brief(wins.get(bot), True) for bot in bots])
            for run in runs
            if (wins := run.wins_a_seat())
        ]
        tables.append(FigureTable(corner, list(map(printable, bots)), rows, words("lab.chart.bots")))
    return tables


def short_label(say: Wording, run: Run) -> str:
    return " · ".join(say.axes(run).values())


def _compared(say: Wording, run: Run) -> FigureRow:
    label, best = short_label(say, run), run.best_seat()
    if run.refused:
        return FigureRow(label, [], run.refused.worded(say.words))
    lengths = [say.brief(run.minutes, False), say.brief(run.rounds, False, 1)]
    if run.cut_off and run.minutes and run.rounds:  # those games would have gone on
        lengths = [f"> {say.number(each.mean, 0)}" for each in (run.minutes, run.rounds)]
    cells = [
        *lengths,
        say.brief(run.comparisons_per_round, False, 1),
        f"{best[0]}: {say.brief(best[1], True)}" if best else NOTHING,
        *(say.brief(each, True) for each in (run.shared_wins, run.first_leader_wins, run.right_guesses)),
    ]
    return FigureRow(
        label, cells, say.words("lab.cut-off", count=run.cut_off, games=run.games) if run.cut_off else ""
    )
