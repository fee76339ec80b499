"""More games for the report, where a study's own bots cannot tell whether skill and bluffing pay."""

from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from berlin_kit.bots import BOTS
from berlin_kit.engine import Rules
from berlin_kit.progress import Progress
from berlin_kit.simulation.batches import play_all
from berlin_kit.simulation.plan import Combination
from berlin_kit.simulation.playing import Totals
from berlin_kit.simulation.results import Results, Run
from berlin_kit.simulation.verdicts import JUDGES, RIVALS


def with_follow_ups(study: Results, jobs: int, progress: Progress) -> Results:
    """Each open question gets as many games again, with the bluffer beside the bot that settles it."""
    if study.interrupted:
        return study
    open_questions = {
        (row, question): _beside(rival, run)
        for row, run in enumerate(study.runs)
        for question, judge in JUDGES.items()
        if run.games and (rival := RIVALS.get(judge(run)))
    }
    combinations, totals = list(open_questions.values()), [Totals()] * len(open_questions)
    play_all(combinations, totals, max(run.games for run in study.runs), study.seed, jobs, progress)
    runs = (Run.of(each, total, study.pace) for each, total in zip(combinations, totals, strict=True))
    return replace(study, follow_ups=dict(zip(open_questions, runs, strict=True)))


def _beside(rival: str, run: Run) -> Combination:
    options: dict[str, Any] = dict(run.rules)
    lineup = tuple((name, BOTS[name]) for name in islice(cycle(["bluffer", rival]), run.players))
    return Combination(run.variant, run.swept, run.rules, lineup, Rules(**options).for_players(run.players))
