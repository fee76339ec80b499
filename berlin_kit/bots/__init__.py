"""Players that need nobody, and the loop that plays a game with them."""

from berlin_kit.bots.bluffer import Bluffer, Honest
from berlin_kit.bots.bot import Bot
from berlin_kit.bots.loop import MOST_ROUNDS, play_round
from berlin_kit.bots.players import BOTS, Greedy, RandomBot, bot_named

__all__ = [
    "BOTS",
    "MOST_ROUNDS",
    "Bluffer",
    "Bot",
    "Greedy",
    "Honest",
    "RandomBot",
    "bot_named",
    "play_round",
]
