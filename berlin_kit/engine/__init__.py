"""The rules of the game: options, moves, the immutable `Game`, and the `Dealer` who keeps the secrets.

The referee, the bots and the simulation all play through it. It reads and writes nothing.
"""

from berlin_kit.engine.board import Board, slot_of
from berlin_kit.engine.dealer import Dealer, draw_theme, tiles_needed
from berlin_kit.engine.errors import IllegalMove, InvalidRules
from berlin_kit.engine.game import Game, Phase
from berlin_kit.engine.moves import Compare, End, Guess, Lay, Leave, Move, Reveal, Tally
from berlin_kit.engine.rules import OPTIONS, PLAYERS, Option, RoundEnd, Rules, Ties, check_players
from berlin_kit.engine.scoring import Round, Score, Stone, arithmetic, scored

__all__ = [
    "OPTIONS",
    "PLAYERS",
    "Board",
    "Compare",
    "Dealer",
    "End",
    "Game",
    "Guess",
    "IllegalMove",
    "InvalidRules",
    "Lay",
    "Leave",
    "Move",
    "Option",
    "Phase",
    "Reveal",
    "Round",
    "RoundEnd",
    "Rules",
    "Score",
    "Stone",
    "Tally",
    "Ties",
    "arithmetic",
    "check_players",
    "draw_theme",
    "scored",
    "slot_of",
    "tiles_needed",
]
