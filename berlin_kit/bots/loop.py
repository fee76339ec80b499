"""A round played by bots through the dealer and the engine."""

from collections.abc import Iterator, Mapping

from berlin_kit.bots.bot import Bot
from berlin_kit.engine import Dealer, Game, Guess, Move

# Penalties can outweigh slots for ever, so a game of bots alone is cut off here.
MOST_ROUNDS = 200


def play_round(
    game: Game, dealer: Dealer, bots: Mapping[str, Bot], theme: str
) -> Iterator[tuple[Move, Game]]:
    """Each move of one round, from the lay to the reveal, with the game after it."""
    for name in game.seated:
        dealer.pick(name, bots[name].pick(game, dealer.hand(name)))
    own = {name: dealer.picked(name) for name in game.seated}
    # Asking bots that never guess would take a quarter of a simulation's time.
    guessers = [name for name in game.seated if type(bots[name]).guess is not Bot.guess]
    move: Move = dealer.lay(theme)
    yield move, (game := game.apply(move))
    while (player := game.active) is not None:
        move = bots[player].compare(game, own[player])
        yield move, (game := game.apply(move))
        for name in guessers:
            while game.stones_held(name, player) and (tile := bots[name].guess(game, own[name])):
                move = Guess(name, tile)
                yield move, (game := game.apply(move))
    move = dealer.reveal()
    yield move, game.apply(move)
