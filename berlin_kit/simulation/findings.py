"""A designer's questions, answered in plain sentences, and only as far as the figures go."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, cycle, islice

from berlin_kit.bots import MOST_ROUNDS
from berlin_kit.simulation.results import Run
from berlin_kit.simulation.sweeps import PLAYERS_AXIS
from berlin_kit.simulation.verdicts import JUDGES, RIVALS, bluffing, fairness, foil, ranking, skill
from berlin_kit.simulation.wording import Wording
from berlin_kit.texts import AllOf

_MOST_NAMED = 6


@dataclass(frozen=True)
class Finding:
    question: str
    answer: list[str]  # paragraphs


def findings(say: Wording, runs: Sequence[Run]) -> list[Finding]:
    """Of one run, with its figures; of several, where each verdict holds."""
    played = [run for run in runs if run.games]
    if not played:
        return []

    def answering(question: str) -> list[Run]:
        return [say.study.answering(question, run) for run in played]

    if len(runs) == 1:
        tellers = {
            "length": _length,
            "fair": _fairness,
            "open": _openness,
            "skill": _skill,
            "bluff": _bluffing,
        }
        answers = {
            question: [" ".join(tell(say, *answering(question)))] for question, tell in tellers.items()
        }
    else:
        answers = {"length": list(_lengths(say, played))}
        answers |= {
            question: list(_where(say, answering(question), judge)) for question, judge in JUDGES.items()
        }
    for question, judge in JUDGES.items():
        answers[question] += _advice(say, answering(question), judge)
        if more := [run for run, own in zip(answering(question), played, strict=True) if run is not own]:
            key = "lab.finding.followed-up" if len(more) == 1 else "lab.finding.followed-up-each"
            answers[question].append(say.words(key, count=more[0].games, bots=AllOf(more[0].bots)))
    return [
        Finding(say.words(f"lab.question.{name}"), answer) for name, answer in answers.items() if any(answer)
    ]


def _length(say: Wording, run: Run) -> Iterator[str]:
    assert run.rounds and run.comparisons_per_round and run.minutes
    yield say.words(
        "lab.finding.at-least" if run.cut_off else "lab.finding.length",
        minutes=say.number(run.minutes.mean, 0),
        rounds=say.number(run.rounds.mean),
        comparisons=say.number(run.comparisons_per_round.mean),
    )
    if run.cut_off:
        yield say.words("lab.finding.cut-off", count=run.cut_off, games=run.games, rounds=MOST_ROUNDS)
        yield say.words("lab.finding.cut-off-cure")
    elif (low := _quantile(run.lengths, 0.05)) < (high := _quantile(run.lengths, 0.95)):
        yield say.words("lab.finding.spread", low=low, high=high)


def _quantile(lengths: Mapping[int, int], part: float) -> int:
    so_far, games = accumulate(lengths.values()), sum(lengths.values())
    return next(rounds for rounds, count in zip(lengths, so_far, strict=True) if count >= part * games)


def _fairness(say: Wording, run: Run) -> Iterator[str]:
    yield _verdict(say, verdict := fairness(run))
    if seats := sorted((wins.mean, seat) for seat, wins in enumerate(run.seat_wins, 1) if wins):
        yield say.words(
            "lab.finding.seats-apart" if verdict in ("unfair", "nearly-fair") else "lab.finding.seats",
            best=seats[-1][1],
            high=say.percent(seats[-1][0], 1),
            worst=seats[0][1],
            low=say.percent(seats[0][0], 1),
            even=say.percent(1 / run.players, 1),
        )


def _openness(say: Wording, run: Run) -> Iterator[str]:
    if run.first_leader_wins and run.margin and run.shared_wins:
        yield say.words(
            "lab.finding.open",
            leader=say.percent(run.first_leader_wins.mean),
            even=say.percent(1 / run.players),
            margin=say.number(run.margin.mean),
            shared=say.percent(run.shared_wins.mean),
        )


def _skill(say: Wording, run: Run) -> Iterator[str]:
    yield _verdict(say, skill(run))
    if len(ranked := ranking(run)) > 1:
        yield _wins(say, run, ranked)


def _bluffing(say: Wording, run: Run) -> Iterator[str]:
    yield _verdict(say, verdict := bluffing(run))
    if (other := foil(run)) and verdict not in ("no-wins", "bluff-no-stakes"):
        yield _wins(say, run, ["bluffer", other])
        if (hidden := run.bot_found["bluffer"]) and (shown := run.bot_found[other]):
            yield say.words(
                "lab.finding.found",
                hidden=say.percent(hidden.mean),
                shown=say.percent(shown.mean),
                other=other,
            )


def _wins(say: Wording, run: Run, bots: Sequence[str]) -> str:
    wins = run.wins_a_seat()
    return say.words("lab.finding.wins", wins=[f"{bot} {say.percent(wins[bot].mean)}" for bot in bots])


def _verdict(say: Wording, verdict: str, where: str = "") -> str:
    return say.words(f"lab.verdict.{verdict}") + (f" ({where})." if where else ".")


def _advice(say: Wording, runs: Sequence[Run], judge: Callable[[Run], str]) -> list[str]:
    rival = next(filter(None, (RIVALS.get(judge(run)) for run in runs)), None)
    if rival is None:
        return []
    seats = 2 if PLAYERS_AXIS in runs[0].swept else runs[0].players  # a sweep of players repeats the list
    return [say.words("lab.finding.try-bots", bots=",".join(islice(cycle(["bluffer", rival]), seats)))]


def _lengths(say: Wording, runs: Sequence[Run]) -> Iterator[str]:
    ended = [(run.minutes.mean, say.label(run)) for run in runs if run.minutes and not run.cut_off]
    if ended:
        (low, shortest), (high, longest) = min(ended), max(ended)
        facts = {
            "low": say.number(low, 0),
            "high": say.number(high, 0),
            "shortest": shortest,
            "longest": longest,
        }
        yield say.words("lab.finding.lengths" if len(ended) > 1 else "lab.finding.one-length", **facts)
    if endless := [run for run in runs if run.cut_off]:
        yield say.words("lab.finding.cut-off-in", rounds=MOST_ROUNDS, where=_named(say, endless))
        yield say.words("lab.finding.cut-off-cure")


def _where(say: Wording, runs: Sequence[Run], judge: Callable[[Run], str]) -> Iterator[str]:
    """The exceptions by name, and then the commonest verdict."""
    holds: dict[str, list[Run]] = {}
    for run in runs:
        holds.setdefault(judge(run), []).append(run)
    *exceptions, usual = sorted(holds, key=lambda verdict: len(holds[verdict]))
    for verdict in exceptions:
        yield _verdict(say, verdict, _named(say, holds[verdict]))
    if not exceptions:
        yield _verdict(say, usual)
    elif (count := len(holds[usual])) > 2:
        yield _verdict(say, usual, say.words("lab.finding.the-others", count=count))
    else:
        yield _verdict(say, usual, _named(say, holds[usual]))


def _named(say: Wording, runs: Sequence[Run]) -> str:
    if len(runs) > _MOST_NAMED:
        return say.words("lab.finding.several", count=len(runs), example=say.label(runs[0]))
    return "; ".join(map(say.label, runs))
