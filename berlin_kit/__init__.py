"""berlin-kit: check, print, referee and balance Conexión Berlin. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from berlin_kit.engine import (
    Compare,
    End,
    Game,
    Guess,
    IllegalMove,
    InvalidRules,
    Lay,
    Leave,
    Reveal,
    Rules,
    Tally,
)
from berlin_kit.problems import Refused

if TYPE_CHECKING:
    from berlin_kit.bots import Bot
    from berlin_kit.decks import load_decks
    from berlin_kit.printing import Paper, PrintSetup, print_kit
    from berlin_kit.simulation import simulate

__all__ = [
    "Bot",
    "Compare",
    "End",
    "Game",
    "Guess",
    "IllegalMove",
    "InvalidRules",
    "Lay",
    "Leave",
    "Paper",
    "PrintSetup",
    "Refused",
    "Reveal",
    "Rules",
    "Tally",
    "load_decks",
    "print_kit",
    "simulate",
]

# Loaded on first use, so that importing the engine costs next to nothing.
_HOMES = {
    "Bot": "bots",
    "load_decks": "decks",
    "Paper": "printing",
    "PrintSetup": "printing",
    "print_kit": "printing",
    "simulate": "simulation",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
