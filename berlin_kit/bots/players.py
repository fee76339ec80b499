"""The built-in bots."""

from berlin_kit.bots.bluffer import Bluffer, Honest
from berlin_kit.bots.bot import Bot
from berlin_kit.engine import Compare, Game
from berlin_kit.problems import Refused, did_you_mean, error, near
from berlin_kit.texts import AnyOf, Setting


class RandomBot(Bot):
    """Each legal comparison is equally likely, and it never guesses."""

    def compare(self, game: Game, tile: str) -> Compare:
        legal = game.comparisons()
        return legal[int(self.random.random() * len(legal))]  # a third of the cost of `choice`


class Greedy(Bot):
    """Pushes its own tile, and guesses the tile that was just pushed."""

    def compare(self, game: Game, tile: str) -> Compare:
        legal = game.comparisons()
        return self.random.choice([move for move in legal if move.up == tile] or legal)

    def guess(self, game: Game, tile: str) -> str | None:
        pushed = next(move.up for move in reversed(game.moves) if isinstance(move, Compare))
        return None if pushed == tile else pushed


BOTS: dict[str, type[Bot]] = {"random": RandomBot, "greedy": Greedy, "bluffer": Bluffer, "honest": Honest}


def bot_named(name: str) -> type[Bot]:
    if (kind := BOTS.get(name.strip().lower())) is None:
        hint = did_you_mean(near(name, BOTS))
        raise Refused(
            error("unknown-value", None, hint, option=Setting("bots"), value=name, choices=AnyOf(BOTS))
        )
    return kind
