"""berlin-kit: check, print, referee and balance Conexión Berlin. docs/python.md describes these names."""

TYPE_CHECKING = False  # importing `typing` for it would delay the moment from which Ctrl-C is quiet
if TYPE_CHECKING:
    from berlin_kit.bots import Bot
    from berlin_kit.decks import load_decks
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
    from berlin_kit.printing import Paper, PrintSetup, print_kit
    from berlin_kit.problems import Refused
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

# Each name is loaded on first use. Those that are not listed here are the engine's.
_HOMES = {
    "Bot": "bots",
    "load_decks": "decks",
    "Paper": "printing",
    "PrintSetup": "printing",
    "print_kit": "printing",
    "Refused": "problems",
    "simulate": "simulation",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES.get(name, 'engine')}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
