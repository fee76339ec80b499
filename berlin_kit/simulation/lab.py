"""The one call that runs a study."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence

from berlin_kit.bots import Bot
from berlin_kit.decks import Kit
from berlin_kit.engine import Players
from berlin_kit.problems import Refused, error
from berlin_kit.progress import no_progress
from berlin_kit.simulation.batches import play_all
from berlin_kit.simulation.plan import VariantSource, plan
from berlin_kit.simulation.playing import Totals
from berlin_kit.simulation.results import Pace, Run
from berlin_kit.simulation.study import Study
from berlin_kit.texts import Setting

_MOST_GAMES = 10**9
_MOST_JOBS = 1024
_MOST_SECONDS = 3600


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the `study` of the games that had finished."""

    def __init__(self, study: Study) -> None:
        super().__init__()
        self.study = study


def simulate(
    *variants: VariantSource,
    deck: Kit | None = None,
    players: Players | Sequence[str] | int | None = None,
    bots: str | type[Bot] | Sequence[str | type[Bot]] = "bluffer",
    games: int = 2000,
    seed: int | None = None,
    settings: Mapping[str, object] | None = None,
    sweep: Mapping[str, Iterable[object]] | None = None,
    comparison_seconds: float = 15,
    round_seconds: float = 60,
    jobs: int = 1,
    progress: Callable[[str, int, int], None] | None = None,
) -> Study:
    """Lets bots play each variant (a `Rules`, a file or a built-in name) with each combination of `sweep`.

    The rules of `deck` count wherever nothing else sets an option.
    Raises `Refused` for bad input, before any game is played.
    """
    for option, value, most in ("games", games, _MOST_GAMES), ("jobs", jobs, _MOST_JOBS):
        if type(value) is not int or not 1 <= value <= most:
            raise Refused(error("out-of-range", option=Setting(option), value=value, low=1, high=most))
    for option, seconds in ("comparison-seconds", comparison_seconds), ("round-seconds", round_seconds):
        if not 0 <= seconds <= _MOST_SECONDS:
            raise Refused(error("bad-seconds", option=Setting(option), value=seconds, most=_MOST_SECONDS))
    lineup = bots.split(",") if isinstance(bots, str) else bots if isinstance(bots, Sequence) else [bots]
    axes = {
        name: each if isinstance(each, Iterable) and not isinstance(each, str) else [each]
        for name, each in (sweep or {}).items()
    }
    combinations = plan(variants, settings or {}, axes, _seats(players), lineup, deck.rules if deck else {})
    seed = secrets.randbelow(10**9) if seed is None else seed
    pace = Pace(float(comparison_seconds), float(round_seconds))
    totals = [Totals()] * len(combinations)

    def study(*, interrupted: bool) -> Study:
        runs = (Run.of(each, total, pace) for each, total in zip(combinations, totals, strict=True))
        return Study(tuple(runs), seed, pace, interrupted)

    try:
        play_all(combinations, totals, games, seed, jobs, progress or no_progress)
    except KeyboardInterrupt:
        raise Interrupted(study(interrupted=True)) from None
    return study(interrupted=False)


def _seats(players: Players | Sequence[str] | int | None) -> int | None:
    """Only their number matters here, and `plan` checks it."""
    if isinstance(players, Players):
        return players.count
    return len(players) if isinstance(players, Sequence) else players
