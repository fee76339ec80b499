"""What a bot is asked, and all that it is told: the `Game` and its own tiles."""

from abc import ABC, abstractmethod
from random import Random

from berlin_kit.engine import Compare, Game


class Bot(ABC):
    """One seat for one game. Draw all chance from `self.random`, so that a seed repeats the game."""

    def __init__(self, name: str, random: Random) -> None:
        self.name = name
        self.random = random

    def pick(self, game: Game, hand: tuple[str, ...]) -> str:
        """The tile to lay face down. Bots have no opinion on themes, so any will do."""
        return self.random.choice(hand) if len(hand) > 1 else hand[0]

    @abstractmethod
    def compare(self, game: Game, tile: str) -> Compare:
        """One of `game.comparisons()`. `tile` is this bot's own."""

    def guess(self, game: Game, tile: str) -> str | None:
        """The tile on which to put a stone of `game.suspect`'s colour, or None to keep the stone."""
        return None
