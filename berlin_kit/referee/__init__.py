"""A game at a prompt: the line language, and what the terminal shows. The game itself is a `Table`'s."""

from berlin_kit.referee.dealt_game import DealtGame
from berlin_kit.referee.display import Display
from berlin_kit.referee.lines import LineReader
from berlin_kit.referee.narration import Narration, verdict
from berlin_kit.referee.prompt import Prompt
from berlin_kit.referee.refereed_game import run_refereed_game

__all__ = [
    "DealtGame",
    "Display",
    "LineReader",
    "Narration",
    "Prompt",
    "run_refereed_game",
    "verdict",
]
