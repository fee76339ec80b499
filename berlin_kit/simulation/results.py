"""What a study found: for each combination, its figures with their intervals."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from berlin_kit.problems import Problem
from berlin_kit.simulation.estimates import Estimate
from berlin_kit.simulation.plan import Combination
from berlin_kit.simulation.playing import Totals

# The figures that a run has one of, and whether each is a share from 0 to 1.
FIGURES = {
    "rounds": False,
    "comparisons_per_round": False,
    "minutes": False,
    "margin": False,
    "shared_wins": True,
    "first_leader_wins": True,
    "right_guesses": True,
}


@dataclass(frozen=True)
class Pace:
    """The seconds that people are taken to need. A round's are for picking, laying, revealing and scoring."""

    comparison: float
    round: float


@dataclass(frozen=True)
class Run:
    """One combination's games. A figure is None where there was nothing to measure."""

    variant: str | None
    swept: Mapping[str, object]
    rules: Mapping[str, object]
    players: int
    bots: Mapping[str, int]  # how many seats each has
    refused: Problem | None
    games: int
    cut_off: int
    moves: int
    lengths: Mapping[int, int]  # how many games took each number of rounds
    rounds: Estimate | None
    comparisons_per_round: Estimate | None
    minutes: Estimate | None
    margin: Estimate | None
    shared_wins: Estimate | None
    first_leader_wins: Estimate | None
    right_guesses: Estimate | None
    seat_wins: tuple[Estimate | None, ...]
    bot_wins: Mapping[str, Estimate | None]  # summed over the bot's seats
    bot_found: Mapping[str, Estimate | None]  # the right stones among those in the bot's colour

    @staticmethod
    def of(combination: Combination, totals: Totals, pace: Pace) -> "Run":
        bots, length = dict(Counter(name for name, _ in combination.lineup)), totals.of("length")
        return Run(
            variant=combination.variant,
            swept=combination.swept,
            rules=combination.options,
            players=len(combination.lineup),
            bots=bots,
            refused=combination.refused,
            games=totals.games,
            cut_off=totals.cut_off,
            moves=totals.moves,
            lengths=dict(sorted(totals.lengths.items())),
            rounds=length.mean(0, 1),
            comparisons_per_round=length.ratio(),
            minutes=length.mean(pace.comparison / 60, pace.round / 60),
            margin=totals.of("margin").mean(),
            shared_wins=totals.of("shared_wins").share(),
            first_leader_wins=totals.of("first_leader_wins").share(),
            right_guesses=totals.of("right_guesses").share(),
            seat_wins=tuple(totals.of("seat_wins", seat).share() for seat in range(len(combination.lineup))),
            bot_wins={bot: totals.of("bot_wins", bot).share() for bot in bots},
            bot_found={bot: totals.of("bot_found", bot).share() for bot in bots},
        )

    def wins_a_seat(self) -> dict[str, Estimate]:
        """Each bot's wins over its number of seats, by which bots can be compared."""
        return {bot: wins.over(self.bots[bot]) for bot, wins in self.bot_wins.items() if wins}

    def best_seat(self) -> tuple[int, Estimate] | None:
        """Its number, from 1, and its wins."""
        seats = [(seat, wins) for seat, wins in enumerate(self.seat_wins, 1) if wins]
        return max(seats, key=lambda each: each[1].mean, default=None)


@dataclass(frozen=True)
class Results:
    """What was measured. A `Study` can also write it down."""

    runs: tuple[Run, ...]
    seed: int
    pace: Pace
    interrupted: bool = False
    # For the report alone: the games that answer a question which a row left open.
    follow_ups: Mapping[tuple[int, str], Run] = field(default_factory=dict)

    def answering(self, question: str, run: Run) -> Run:
        row = next(row for row, each in enumerate(self.runs) if each is run)
        return self.follow_ups.get((row, question), run)
