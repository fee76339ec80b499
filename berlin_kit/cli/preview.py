"""berlin-kit preview"""

import sys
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
from berlin_kit.cli.server_options import NoOpen, Port
from berlin_kit.cli.terminal import terminal
from berlin_kit.texts import Phrase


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
    from berlin_kit.web.deck import OpenDeck, serve_deck

    deck = OpenDeck.named(chosen(decks, rules, printing, players), is_read_only=True)
    serve_deck(deck, port, partial(announce, Phrase("preview.running"), no_open=no_open))


def announce(note: Phrase, url: str, *, no_open: bool) -> None:
    from berlin_kit.web.server import open_in_browser

    terminal.result(url)
    sys.stdout.flush()
    terminal.note(note)
    if not no_open:
        open_in_browser(url)
