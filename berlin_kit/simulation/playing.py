"""A batch of games, played through the dealer and the engine, and boiled down to sums."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from berlin_kit.bots import MOST_ROUNDS, play_round
from berlin_kit.engine import Dealer, Game
from berlin_kit.simulation.estimates import Sums
from berlin_kit.simulation.plan import Combination

# Each batch has its own seeds, so its size must not depend on the machine.
BATCH = 25
# A whole win, which any number of players up to eight can split into whole numbers.
_WIN = 840

# A figure's name, and the seat or bot that it is about, if any.
Figure = tuple[str, int | str | None]


@dataclass(frozen=True)
class Totals:
    """All that is kept of any number of games."""

    games: int = 0
    cut_off: int = 0
    moves: int = 0
    lengths: Counter[int] = field(default_factory=Counter)  # how many games took each number of rounds
    sums: Mapping[Figure, Sums] = field(default_factory=dict)

    def of(self, figure: str, whose: int | str | None = None) -> Sums:
        return self.sums.get((figure, whose), Sums())

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            self.games + other.games,
            self.cut_off + other.cut_off,
            self.moves + other.moves,
            self.lengths + other.lengths,
            {**self.sums, **{figure: self.of(*figure) + sums for figure, sums in other.sums.items()}},
        )


def play_batch(combination: Combination, seed: int, number: int, games: int) -> Totals:
    assert combination.rules
    # Bots have no opinion on tiles, so a hand of one is as good as six. Then the stock is one round's tiles,
    # dealt afresh each round, and the engine's caches see the same few ids again and again.
    rules = replace(combination.rules, hand_size=1)
    stock = [f"tile-{index}" for index in range(1, rules.tiles_in_play + 1)]
    lineup = list(combination.lineup)
    opening = Game([f"seat-{seat}" for seat in range(1, len(lineup) + 1)], rules)
    seating, dealing, *chances = (
        Random(f"{seed}/{number}/{purpose}") for purpose in ("seating", "dealer", *opening.players)
    )
    pairs: dict[Figure, list[tuple[int, int]]] = defaultdict(list)
    lengths: Counter[int] = Counter()
    all_moves = cut_off = 0
    for _ in range(games):
        seating.shuffle(lineup)
        game, dealer, moves = opening, Dealer(opening, stock, dealing), 0
        bots = {
            seat: kind(seat, chance)
            for seat, (_, kind), chance in zip(game.players, lineup, chances, strict=True)
        }
        while not game.winners and len(game.rounds) < MOST_ROUNDS:
            played = list(play_round(game, dealer, bots, ""))
            moves, game = moves + len(played), played[-1][1]
        for figure, pair in _measured(game, moves, [name for name, _ in lineup]):
            pairs[figure].append(pair)
        lengths[len(game.rounds)] += 1
        all_moves += moves
        if not game.winners:
            cut_off += 1
    return Totals(games, cut_off, all_moves, lengths, {figure: Sums.of(pairs[figure]) for figure in pairs})


def _measured(game: Game, moves: int, bots: Sequence[str]) -> Iterator[tuple[Figure, tuple[int, int]]]:
    """What one game adds to each figure: so many, out of so many."""
    rounds, winners = game.rounds, game.winners
    bot_of = dict(zip(game.players, bots, strict=True))
    stones = [bot_of[stone.colour] for each in rounds for stone in each.stones]
    yield ("length", None), (moves - len(stones) - 2 * len(rounds), len(rounds))  # less the lays and reveals
    if stones:
        found = dict.fromkeys(bots, 0)
        for each in rounds:
            for score in each.scores:
                found[bot_of[score.player]] += score.caught
        yield ("right_guesses", None), (sum(found.values()), len(stones))
        for bot in found.keys() & stones:
            yield ("bot_found", bot), (found[bot], stones.count(bot))
    if not winners:
        return
    part, won = _WIN // len(winners), [bot_of[player] for player in winners]
    for seat, player in enumerate(game.players):
        yield ("seat_wins", seat), (part if player in winners else 0, _WIN)
    for bot in set(bots):
        yield ("bot_wins", bot), (part * won.count(bot), _WIN)
    yield ("shared_wins", None), (len(winners) > 1, 1)
    *_, second, first = sorted(game.scores.values())
    yield ("margin", None), (first - second, 1)
    points = rounds[0].points
    best = max(points.values())
    leaders = [player for player in points if points[player] == best]
    # The mean over joint leaders, so that a lead that meant nothing would win one game in `players`.
    held = sum(player in winners for player in leaders)
    yield ("first_leader_wins", None), (held * part * (_WIN // len(leaders)), _WIN * _WIN)
