"""The score pad: blank for a table to write on, or filled in as the results of a game."""

import math
from collections.abc import Sequence

from berlin_kit.artwork import COLOURS, fit_text
from berlin_kit.engine import Rules
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.masthead import masthead
from berlin_kit.printing.layout.parts import Part
from berlin_kit.printing.setup import Paper
from berlin_kit.texts import Words

MARGIN_MM = 10
_NUMBER_MM = 9
_HEAD_MM = 50  # the title, the names and the footer
_ROW_MM = 11.5
_NARROWEST_MM = 9.5  # a column that two handwritten digits fit
_MOST_PAGES = 5


def pad_part(job: PrintJob) -> Part:
    rules, paper = job.rules, job.setup.paper
    fields = ["slot"]
    if rules.stones and rules.guess_penalty:
        fields.append("stones")
    if rules.stones and rules.guess_reward:
        fields.append("reward")
    fields += ["points", "total"] if len(fields) > 1 else ["total"]
    if (paper.width_mm - 2 * MARGIN_MM - _NUMBER_MM) / len(job.seats) / len(fields) < _NARROWEST_MM:
        paper = Paper(max(paper.width_mm, paper.height_mm), min(paper.width_mm, paper.height_mm))
    height = paper.height_mm - 2 * MARGIN_MM - _HEAD_MM
    per_page = max(1, int(height // _ROW_MM))
    # The winner does better than the middle slot.
    likely = math.ceil(rules.target_score / max(1, (rules.slots - 1) / 2))
    rounds = per_page * min(math.ceil(likely / per_page), _MOST_PAGES)
    if rules.max_rounds and rules.max_rounds <= rounds + per_page:
        rounds = rules.max_rounds
    title, line = job.words("part.score-pad"), goal(job.words, rules, job.variant_name)
    facts = columns(job.seats, paper) | {
        "rules": rules,
        "goal": line,
        "head": masthead(job.kit.title, title, line, paper.width_mm - 2 * MARGIN_MM, job.look, job.setup),
        "fields": fields,
        "row_mm": min(height / min(rounds, per_page), 18),
        "pages": [
            range(start, min(start + per_page, rounds + 1)) for start in range(1, rounds + 1, per_page)
        ],
    }
    return Part("score-pad", title, "score-pad.html", facts=facts, shades=job.look.shades)


def goal(words: Words, rules: Rules, variant: str) -> str:
    target = words("pad.goal", target=rules.target_score, slots=rules.slots, top=rules.slots - 1)
    last_round = words("pad.max-rounds", count=rules.max_rounds) if rules.max_rounds else ""
    return " · ".join(filter(None, (variant, target, last_round)))


def columns(names: Sequence[str], paper: Paper) -> dict[str, object]:
    column = (paper.width_mm - 2 * MARGIN_MM - _NUMBER_MM) / len(names)
    seats = [
        (fit_text(name, max(column - 10, 3), 9, 14) if name else None, colour)
        for name, colour in zip(names, COLOURS, strict=False)
    ]
    return {
        "paper": paper,
        "seats": seats,
        "column_mm": column,
        "number_mm": _NUMBER_MM,
    }
