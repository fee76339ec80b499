"""berlin-kit edit"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from berlin_kit.cli.choosing import chosen
from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import DECKS, OUTPUT, DeckOptions, PlayersOption, RuleOptions
from berlin_kit.cli.print_options import PrintOptions
from berlin_kit.cli.server_options import NoOpen, Port, announce
from berlin_kit.files import DEFAULT_OUT

EditorOut = Annotated[
    Path | None,
    Option(
        "--out",
        metavar="DIR",
        rich_help_panel=OUTPUT,
        help=f"The folder for its prints and its games. Default: {DEFAULT_OUT} beside the deck.",
    ),
]
Games = Annotated[
    Path | None,
    Option(
        "--games",
        metavar="DIR",
        rich_help_panel=DECKS,
        help="Show what the games in this folder say of each card.",
    ),
]


@dataclass(frozen=True)
class _EditedDeckOptions(DeckOptions):
    decks: Annotated[
        list[str] | None,
        Argument(
            metavar="DECK_OR_FOLDER",
            show_default=False,
            help="The deck to edit, or the folder to begin one in. Default: this folder.",
        ),
    ] = None


def register(app: Typer) -> None:
    add_command(app, "edit", edit)


def edit(
    decks: _EditedDeckOptions,
    rules: RuleOptions,
    printing: PrintOptions,
    players: PlayersOption = None,
    games: Games = None,
    out: EditorOut = None,
    port: Port = 0,
    no_open: NoOpen = False,
) -> None:
    """Make, print and play a deck in your browser.

    Example: berlin-kit edit birthday-photos
    """
    from berlin_kit.web.app import App
    from berlin_kit.web.deck import OpenDeck

    deck = OpenDeck.named(chosen(decks, rules, printing, players), out=out, games=games)
    App().run_deck(deck, port, partial(announce, no_open=no_open))
