"""berlin-kit preview"""

from functools import partial

from typer import Typer

from berlin_kit.cli.choosing import chosen
from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import (
    DeckOptions,
    PlayersOption,
    RuleOptions,
)
from berlin_kit.cli.print_options import PrintOptions
from berlin_kit.cli.server_options import NoOpen, Port, announce


def register(app: Typer) -> None:
    add_command(app, "preview", preview)


def preview(
    decks: DeckOptions,
    rules: RuleOptions,
    printing: PrintOptions,
    players: PlayersOption = None,
    port: Port = 0,
    no_open: NoOpen = False,
) -> None:
    """See the tiles and themes in a browser while you edit them.

    Example: berlin-kit preview party.yaml --paper letter --backs duplex
    """
    from berlin_kit.web.app import App
    from berlin_kit.web.deck import OpenDeck

    deck = OpenDeck.named(chosen(decks, rules, printing, players), is_read_only=True)
    App().run_deck(deck, port, partial(announce, no_open=no_open))
