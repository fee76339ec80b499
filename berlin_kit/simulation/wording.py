"""Figures and combinations as they are written in a language."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass

from berlin_kit.engine import Rules
from berlin_kit.simulation.estimates import Estimate
from berlin_kit.simulation.results import Results, Run
from berlin_kit.texts import Words, printable

NOTHING = "–"


@dataclass(frozen=True)
class Wording:
    study: Results
    words: Words

    def number(self, value: float, digits: int = 1) -> str:
        return self.words.number(value, digits)

    def percent(self, share: float, digits: int = 0) -> str:
        return self.words("lab.percent", number=self.number(100 * share, digits))

    def value(self, estimate: Estimate | None, share: bool) -> str:
        if estimate is None:
            return NOTHING
        return self.percent(estimate.mean, 1) if share else self.number(estimate.mean, 2)

    def interval(self, estimate: Estimate | None, share: bool) -> str:
        if estimate is None or estimate.low is None or estimate.high is None:
            return ""
        low = self.number(100 * estimate.low) if share else self.number(estimate.low, 2)
        return self.words("lab.interval", low=low, high=self.value(Estimate(estimate.high), share))

    def brief(self, estimate: Estimate | None, share: bool, digits: int = 0) -> str:
        """`26 ±2`, with the reach rounded up, so that it never looks surer than it is."""
        if estimate is None:
            return NOTHING
        scale = 100 if share else 1
        mean = self.number(scale * estimate.mean, digits)
        if math.isinf(estimate.reach):
            return mean
        return f"{mean} ±{self.number(math.ceil(scale * estimate.reach * 10**digits) / 10**digits, digits)}"

    def axes(self, run: Run) -> dict[str, str]:
        """What tells this run from the study's others."""
        several = len({each.variant for each in self.study.runs}) > 1
        variant = {self.words("lab.variant"): printable(run.variant or "")} if several else {}
        return variant | {name: typed(value) for name, value in run.swept.items()}

    def label(self, run: Run) -> str:
        axes = self.axes(run).items()
        return " ".join(f"{name}={value}" if name in run.swept else value for name, value in axes)

    def table(self, *runs: Run) -> str:
        """What these runs have in common: the variant, the players, the bots and the games."""
        words = self.words
        facts = [
            {printable(run.variant or "") for run in runs},
            {words("lab.players", count=run.players) for run in runs},
            {_lineup(run.bots, counted=len({run.players for run in runs}) == 1) for run in runs},
        ]
        shared = [fact for each in facts if len(each) == 1 for fact in each if fact]
        if games := sorted({run.games for run in runs if not run.refused}):
            count = games[0] if len(games) == 1 else words("lab.interval", low=games[0], high=games[-1])
            shared.append(words("lab.games" if len(runs) == 1 else "lab.games-each", count=count))
        return " · ".join([*shared, words("lab.seed", seed=self.study.seed)])

    def rules(self, *runs: Run) -> str:
        """The options that these runs share, where they are not the defaults."""
        changed = [
            f"{name}={typed(value)}"
            for name, value in runs[0].rules.items()
            if value is not None
            and all(run.rules[name] == value for run in runs)
            and any(value != _usual(run.players)[name] for run in runs)
        ]
        return self.words("lab.rules", options=changed) if changed else ""

    def small_print(self) -> list[str]:
        pace = self.study.pace
        return [
            self.words("lab.pace", comparison=pace.comparison, round=pace.round),
            self.words("lab.no-opinion"),
        ]


def typed(value: object) -> str:
    """A rule option's value as `--set` takes it."""
    return "none" if value is None else str(value) if isinstance(value, str) else json.dumps(value)


def _usual(players: int) -> Mapping[str, object]:
    return Rules().for_players(players).to_json()


def _lineup(bots: Mapping[str, int], *, counted: bool) -> str:
    counted &= len(bots) > 1
    return printable(
        ", ".join(f"{seats} × {bot}" if counted and seats > 1 else bot for bot, seats in bots.items())
    )
