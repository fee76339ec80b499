"""The bot that works out the others' tiles and hides its own, and its twin that hides nothing."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from berlin_kit.bots.bot import Bot
from berlin_kit.bots.suspicions import Habits, Suspicions, may_end_within
from berlin_kit.engine import Compare, Game

Choice = TypeVar("Choice")


class Honest(Bot):
    """Pushes its own tile whenever it can, and pulls down those that it takes for its rivals'.

    It is the bluffer without the feints, so the gap between the two is what bluffing is worth.
    """

    def __init__(self, name: str, random: Random) -> None:
        super().__init__(name, random)
        self._habits = Habits()
        self._suspicions: Suspicions | None = None
        self._round = 0  # that the suspicions are of

    def compare(self, game: Game, tile: str) -> Compare:
        legal = game.comparisons()
        moves = [move for move in legal if move.up == tile]
        if not moves or self.feints(game):
            moves = [move for move in legal if tile != move.up and tile != move.down] or moves
        rivals = self._read(game).of([player for player in game.seated if player != self.name], tile)
        return self._best(moves, [rivals[move.down] - rivals[move.up] for move in moves])

    def guess(self, game: Game, tile: str) -> str | None:
        if not game.suspect or not may_end_within(game, len(game.seated) - 1):
            return None  # the suspect will compare again, and tell more
        chances = self._read(game).of([game.suspect], tile)
        return self._best(list(chances), list(chances.values()))

    def feints(self, game: Game) -> bool:
        """Whether to let this chance of pushing its own tile go by."""
        return False

    def _read(self, game: Game) -> Suspicions:
        if self._suspicions is None or self._suspicions.lay is not game.moves[0]:
            if self._suspicions and len(game.rounds) >= self._round:
                self._suspicions.learn(game.rounds[self._round - 1], self._habits)
            self._suspicions, self._round = Suspicions(game, self.name, self._habits), game.round
        self._suspicions.catch_up(game)
        return self._suspicions

    def _best(self, choices: Sequence[Choice], worth: Sequence[float]) -> Choice:
        most = max(worth) - 1e-9  # or rounding would break ties by the order of the ids
        return self.random.choice([each for each, value in zip(choices, worth, strict=True) if value >= most])


class Bluffer(Honest):
    """Hides its tile: the more that being found out would cost, the more often it moves others."""

    def feints(self, game: Game) -> bool:
        rules, rounds = game.rules, game.rounds
        # Those who placed no stone in the last round are taken not to guess.
        guessers = {stone.by for stone in rounds[-1].stones} if rounds else set(game.seated)
        guessers.discard(self.name)
        spent = [stone for stone in game.stones if stone.colour == self.name and stone.by in guessers]
        # A reward lifts only one of the opponents, where a penalty is ground lost to them all.
        cost = rules.guess_penalty + rules.guess_reward / (len(game.seated) - 1)
        at_stake = (len(guessers) * rules.stones - len(spent)) * cost
        odds = max(at_stake - 1, 0) ** 2  # a feint gives up a slot, so one point is not worth hiding for
        return self.random.random() < odds / (1 + odds)
