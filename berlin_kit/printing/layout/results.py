"""The results of a game: the score pad, filled in, under a chart."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from berlin_kit.artwork import NO_LOOK, Look, Rendition, palette
from berlin_kit.decks import GAME, Tile
from berlin_kit.engine import Game, arithmetic
from berlin_kit.printing.layout.masthead import masthead
from berlin_kit.printing.layout.parts import Part
from berlin_kit.printing.layout.score_pad import MARGIN_MM, columns, goal
from berlin_kit.printing.setup import PrintSetup
from berlin_kit.texts import AllOf, Words

_PICTURE_MM = 9
_ROUND_MM = 23.5
_NOTE_MM = 5.5  # a line
_AROUND_MM = 79  # the title, the winner, the names, the totals, the legend and the credit
_LOWEST_CHART_MM, _TALLEST_CHART_MM = 30, 58


class ResultsNote(NamedTuple):
    round: int  # from 1. It may be one that was never finished
    about: str  # the theme's text or the tile's label, if it is about one
    text: str


def results_part(
    game: Game,
    tiles: Mapping[str, Tile],
    language: str,
    words: Words,
    setup: PrintSetup,
    *,
    notes: Sequence[ResultsNote] = (),
    title: str = GAME,
    look: Look = NO_LOOK,
    variant: str = "",
) -> Part:
    def label(tile: str) -> str:
        return tiles[tile].shown(language)

    def picture(tile: str) -> Rendition | None:
        if not (found := tiles[tile].picture):
            return None
        return Rendition(found, _PICTURE_MM, _PICTURE_MM, tiles[tile].fit, palette.WHITE, setup.low_ink)

    paper = setup.paper
    # The chart gives up some of its height, so that a usual game stays on one page.
    spare_mm = paper.height_mm - 2 * MARGIN_MM - _AROUND_MM - len(game.rounds) * _ROUND_MM
    spare_mm -= sum(_NOTE_MM * (1 + len(note.about + note.text) // 100) for note in notes) + 9 * bool(notes)
    chart_mm = min(spare_mm, _TALLEST_CHART_MM) if spare_mm >= _LOWEST_CHART_MM else _TALLEST_CHART_MM
    totals = {
        name: list(accumulate((each.points.get(name, 0) for each in game.rounds), initial=0))
        for name in game.players
    }
    rounds = []
    for number, played in enumerate(game.rounds, 1):
        cells = {
            score.player: {
                "tile": label(score.tile) if score.tile else "",
                "picture": picture(score.tile) if score.tile else None,
                "sum": arithmetic(score, game.rules),
                "total": totals[score.player][number],
            }
            for score in played.scores
        }
        ranking = [(slot, ", ".join(map(label, laid))) for slot, laid in enumerate(played.board) if laid][
            ::-1
        ]
        rounds.append(
            {"theme": played.theme, "ranking": ranking, "cells": [cells.get(name) for name in game.players]}
        )
    played_by = [
        totals[name][: 1 + sum(name in each.points for each in game.rounds)] for name in game.players
    ]
    page, line = words("part.results"), goal(words, game.rules, variant)
    facts = columns(game.players, paper) | {
        "rules": game.rules,
        "goal": line,
        "head": masthead(title, page, line, paper.width_mm - 2 * MARGIN_MM, look, setup),
        "verdict": _verdict(game, words),
        "notes": sorted(notes, key=lambda note: note.round),
        "rounds": rounds,
        "has_openmoji": any(
            each and each.is_openmoji for each in (look.emblem, *(t.picture for t in tiles.values()))
        ),
        "totals": [
            (total, name in game.winners, name not in game.seated) for name, total in game.scores.items()
        ],
        "chart": _chart(played_by, game.rules.target_score, paper.width_mm - 2 * MARGIN_MM, chart_mm),
    }
    return Part("results", page, "results.html", facts=facts, shades=look.shades)


def _verdict(game: Game, words: Words) -> str:
    if not (winners := game.winners):
        return words("results.no-winner") if game.is_over else ""
    return words("table.wins", names=AllOf(winners), count=len(winners), points=game.scores[winners[0]])


def _chart(totals: list[list[int]], target: int, width_mm: float, height_mm: float) -> dict[str, object]:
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

    rise = step(high - low, int(height_mm / 8))
    return {
        "width": width_mm,
        "height": height_mm,
        "target": y(target),
        "levels": [(total, y(total)) for total in range(math.ceil(low / rise) * rise, high + 1, rise)],
        "rounds": [(number, x(number)) for number in range(0, rounds + 1, step(rounds, 15)) if number],
        "lines": [[(x(number), y(total)) for number, total in enumerate(each)] for each in totals],
    }
