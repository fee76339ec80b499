"""The rules of the game: options, moves, the immutable `Game`, and the `Dealer` who keeps the secrets.

The referee, the bots and the simulation all play through it. It reads and writes nothing.
"""

from berlin_kit.engine.board import Board, slot_of
from berlin_kit.engine.dealer import Dealer, draw_theme, tiles_needed
from berlin_kit.engine.errors import IllegalMove, InvalidRules
from berlin_kit.engine.game import Game, Phase
from berlin_kit.engine.moves import Compare, Count, End, Guess, Lay, Leave, Move, Outcome, Reveal, Tally
from berlin_kit.engine.players import LONGEST_NAME, PLAYERS, Players, checked_name, listed_names, visible_name
from berlin_kit.engine.renaming import Renaming
from berlin_kit.engine.rules import OPTIONS, ResolvedRules, RoundEnd, RuleOption, Rules, Ties
from berlin_kit.engine.scoring import Round, Score, Stone, arithmetic, counted_points, scored

__all__ = [
    "LONGEST_NAME",
    "OPTIONS",
    "PLAYERS",
    "Board",
    "Compare",
    "Count",
    "Dealer",
    "End",
    "Game",
    "Guess",
    "IllegalMove",
    "InvalidRules",
    "Lay",
    "Leave",
    "Move",
    "Outcome",
    "Phase",
    "Players",
    "Renaming",
    "ResolvedRules",
    "Reveal",
    "Round",
    "RoundEnd",
    "RuleOption",
    "Rules",
    "Score",
    "Stone",
    "Tally",
    "Ties",
    "arithmetic",
    "checked_name",
    "counted_points",
    "draw_theme",
    "listed_names",
    "scored",
    "slot_of",
    "tiles_needed",
    "visible_name",
]
