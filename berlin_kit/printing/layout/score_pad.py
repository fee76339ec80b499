"""The score pad: blank for a table to write on, or filled in as the results of a game."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate

from berlin_kit.artwork import COLOURS, fit_text
from berlin_kit.engine import Game, Rules, arithmetic
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.parts import Part
from berlin_kit.printing.setup import Paper
from berlin_kit.texts import AllOf, Words

MARGIN_MM = 10
_NUMBER_MM = 9
_HEAD_MM = 50  # the title, the names and the footer
_ROW_MM = 11.5
_NARROWEST_MM = 9.5  # a column that two handwritten digits fit
_MOST_PAGES = 5


def pad_part(job: PrintJob) -> Part:
    rules, paper = job.rules, job.setup.paper
    fields = [
        "slot",
        *["stones"] * bool(rules.stones and rules.guess_penalty),
        *["reward"] * bool(rules.stones and rules.guess_reward),
    ]
    fields += ["points"] * (len(fields) > 1) + ["total"]
    if (paper.width_mm - 2 * MARGIN_MM - _NUMBER_MM) / len(job.seats) / len(fields) < _NARROWEST_MM:
        paper = Paper(max(paper.width_mm, paper.height_mm), min(paper.width_mm, paper.height_mm))
    height = paper.height_mm - 2 * MARGIN_MM - _HEAD_MM
    per_page = max(1, int(height // _ROW_MM))
    likely = math.ceil(
        rules.target_score / max(1, (rules.slots - 1) / 2)
    )  # the winner does better than the middle
    rounds = per_page * min(math.ceil(likely / per_page), _MOST_PAGES)
    if rules.max_rounds and rules.max_rounds <= rounds + per_page:
        rounds = rules.max_rounds
    facts = _heading(job.words, rules, job.seats, paper) | {
        "fields": fields,
        "row_mm": min(height / min(rounds, per_page), 18),
        "pages": [
            range(start, min(start + per_page, rounds + 1)) for start in range(1, rounds + 1, per_page)
        ],
    }
    return Part("score-pad", job.words("part.score-pad"), "score-pad.html", facts=facts)


def results_part(game: Game, label: Callable[[str], str], words: Words, paper: Paper) -> Part:
    totals = {
        name: list(accumulate((each.points.get(name, 0) for each in game.rounds), initial=0))
        for name in game.players
    }
    rounds = []
    for number, played in enumerate(game.rounds, 1):
        cells = {
            score.player: {
                "tile": label(score.tile) if score.tile else "",
                "sum": arithmetic(score, game.rules),
                "total": totals[score.player][number],
            }
            for score in played.scores
        }
        ranking = [(slot, ", ".join(map(label, tiles))) for slot, tiles in enumerate(played.board) if tiles][
            ::-1
        ]
        rounds.append(
            {"theme": played.theme, "ranking": ranking, "cells": [cells.get(name) for name in game.players]}
        )
    best = game.scores[game.winners[0]]
    played_by = [
        totals[name][: 1 + sum(name in each.points for each in game.rounds)] for name in game.players
    ]
    facts = _heading(words, game.rules, game.players, paper) | {
        "verdict": words("table.wins", names=AllOf(game.winners), count=len(game.winners), points=best),
        "rounds": rounds,
        "totals": [
            (total, name in game.winners, name not in game.seated) for name, total in game.scores.items()
        ],
        "chart": _chart(played_by, game.rules.target_score, paper.width_mm - 2 * MARGIN_MM),
    }
    return Part("results", words("part.results"), "results.html", facts=facts)


def _heading(words: Words, rules: Rules, names: Sequence[str], paper: Paper) -> dict[str, object]:
    column = (paper.width_mm - 2 * MARGIN_MM - _NUMBER_MM) / len(names)
    goal = words("pad.goal", target=rules.target_score, slots=rules.slots, top=rules.slots - 1)
    if rules.max_rounds:
        goal += " · " + words("pad.max-rounds", count=rules.max_rounds)
    seats = [
        (fit_text(name, max(column - 10, 3), 9, 14) if name else None, colour)
        for name, colour in zip(names, COLOURS, strict=False)
    ]
    return {
        "paper": paper,
        "rules": rules,
        "goal": goal,
        "seats": seats,
        "column_mm": column,
        "number_mm": _NUMBER_MM,
    }


def _chart(totals: list[list[int]], target: int, width_mm: float, height_mm: float = 58) -> dict[str, object]:
    """Each player's running total as a line, in millimetres from the chart's top left corner."""
    values = [total for each in totals for total in each]
    low, high, rounds = min(values), max(*values, target), max(1, *(len(each) - 1 for each in totals))

    def x(number: int) -> float:
        return round(10 + number / rounds * (width_mm - 16), 2)

    def y(total: int) -> float:
        return round(4 + (high - total) / (high - low) * (height_mm - 12), 2)

    def step(span: int, most: int) -> int:
        sizes = (int(digit * 10**power) for power in range(12) for digit in (1, 2, 5))
        return next(size for size in sizes if span / size <= most)

    rise = step(high - low, 7)
    return {
        "width": width_mm,
        "height": height_mm,
        "target": y(target),
        "levels": [(total, y(total)) for total in range(math.ceil(low / rise) * rise, high + 1, rise)],
        "rounds": [(number, x(number)) for number in range(0, rounds + 1, step(rounds, 15)) if number],
        "lines": [[(x(number), y(total)) for number, total in enumerate(each)] for each in totals],
    }
