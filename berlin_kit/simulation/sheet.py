"""results.csv: a row for each combination, with three columns for each figure."""

import csv
import io
from collections.abc import Iterator

from berlin_kit.files import spreadsheet_text
from berlin_kit.simulation.estimates import Estimate
from berlin_kit.simulation.results import FIGURES, Results, Run
from berlin_kit.simulation.wording import typed
from berlin_kit.texts import Words, printable


def to_csv(study: Results, words: Words) -> bytes:
    """The columns are named as in the JSON, in every language, so that a script can rely on them."""
    seats = max(run.players for run in study.runs)
    bots = list(dict.fromkeys(bot for run in study.runs for bot in run.bots))
    rows = [_facts(study, run, words) | dict(_figures(run, seats, bots)) for run in study.runs]
    writer = csv.DictWriter(out := io.StringIO(), list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _facts(study: Results, run: Run, words: Words) -> dict[str, object]:
    return {
        "variant": spreadsheet_text(printable(run.variant or "")),
        "players": run.players,
        "bots": spreadsheet_text(",".join(bot for bot, seats in run.bots.items() for _ in range(seats))),
        **{name: "" if value is None else typed(value) for name, value in run.rules.items()},
        "seed": study.seed,
        "games": run.games,
        "cut_off": run.cut_off,
        "moves": run.moves,
        "refused": spreadsheet_text(run.refused.worded(words)) if run.refused else "",
    }


def _figures(run: Run, seats: int, bots: list[str]) -> Iterator[tuple[str, object]]:
    by_seat = dict(enumerate(run.seat_wins, 1))
    estimates: dict[str, Estimate | None] = {
        **{name: getattr(run, name) for name in FIGURES},
        **{f"seat_wins_{seat}": by_seat.get(seat) for seat in range(1, seats + 1)},
        **{f"bot_wins_{bot}": run.bot_wins.get(bot) for bot in bots},
        **{f"bot_found_{bot}": run.bot_found.get(bot) for bot in bots},
    }
    for name, estimate in estimates.items():
        values = estimate.to_json().values() if estimate else (None,) * 3
        yield from zip((name, f"{name}_low", f"{name}_high"), values, strict=True)
