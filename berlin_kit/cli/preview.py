"""berlin-kit preview"""

import sys

from typer import Typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import (
    DeckOptions,
    PlayersOption,
    RuleOptions,
    listed,
    read_players,
    rule_settings,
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
    from berlin_kit.web.deck import Project, serve_preview
    from berlin_kit.web.server import open_in_browser

    def ready(url: str) -> None:
        terminal.result(url)
        sys.stdout.flush()
        terminal.note(Phrase("preview.running"))
        if not no_open:
            open_in_browser(url)

    project = Project(
        decks=tuple(decks.decks or ()),
        themes=decks.themes,
        tags=tuple(listed(decks.tags)),
        without=tuple(listed(decks.without)),
        top_up=decks.top_up,
        language=decks.lang,
        variant=rules.variant,
        settings=rule_settings(rules.settings, rules.target_score, rules.slots),
        players=read_players(players),
        setup=printing.setup(decks),
    )
    serve_preview(project, port, ready)
