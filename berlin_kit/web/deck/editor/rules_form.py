"""The rules form: each option with its range, and the lab's estimate of a game's length."""

from collections.abc import Mapping
from contextlib import closing
from enum import StrEnum
from functools import partial
from threading import Event, Timer

from berlin_kit.decks import load_rules
from berlin_kit.engine import OPTIONS, Rules
from berlin_kit.processes import in_parallel
from berlin_kit.texts import Words

_GAMES = 100
_PATIENCE_S = 15


def form_fields() -> list[dict[str, object]]:
    fields = []
    for name, option in OPTIONS.items():
        field: dict[str, object] = {"name": name, "usual": option.default}
        if isinstance(option.allowed, range):
            field |= {"min": option.allowed[0], "max": option.allowed[-1]}
        elif issubclass(option.allowed, StrEnum):
            field["choices"] = list(option.allowed)
        fields.append(field)
    return fields


class Estimator:
    """The bots play in a process of their own, so that rules that never end can be given up on."""

    def __init__(self) -> None:
        self._stop = Event()

    def stop(self) -> None:
        self._stop.set()

    def estimate(self, options: Mapping[str, object], players: int, words: Words) -> str:
        rules = load_rules(None, {}, options)
        rules.for_players(players)
        self.stop()  # nobody waits for the one before
        stop = self._stop = Event()
        (timer := Timer(_PATIENCE_S, stop.set)).start()
        try:
            with closing(in_parallel(partial(_length, rules), [players], 1, stop=stop)) as results:
                length = next(results, None)
        finally:
            timer.cancel()
        if length is None:
            return words("editor.very-long")
        minutes, rounds = map(round, length)
        return words("editor.estimate", minutes=minutes, count=rounds, games=_GAMES)


def _length(rules: Rules, players: int) -> tuple[float, float] | None:
    """In minutes and in rounds. None if a game did not end."""
    from berlin_kit.simulation import simulate

    (run,) = simulate(rules, players=players, games=_GAMES, seed=1).runs
    return (run.minutes.mean, run.rounds.mean) if run.minutes and run.rounds and not run.cut_off else None
