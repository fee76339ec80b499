"""berlin-kit preview"""

import sys
from typing import Annotated

from typer import Option, Typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import (
    DeckOptions,
    Players,
    RuleOptions,
    listed,
    named,
    read_players,
    rule_settings,
)
from berlin_kit.cli.print_options import PrintOptions
from berlin_kit.cli.terminal import terminal
from berlin_kit.engine import InvalidRules, check_players
from berlin_kit.problems import Refused
from berlin_kit.texts import Phrase

SERVER = "Server"

Port = Annotated[
    int,
    Option(
        "--port",
        metavar="N",
        min=0,
        max=65535,
        show_default=False,
        rich_help_panel=SERVER,
        help="The port to listen on. Default: a free one.",
    ),
]
NoOpen = Annotated[
    bool, Option("--no-open", rich_help_panel=SERVER, help="Print the address, and open no browser.")
]


def register(app: Typer) -> None:
    add_command(app, "preview", preview)


def preview(
    decks: DeckOptions,
    rules: RuleOptions,
    printing: PrintOptions,
    players: Players = None,
    port: Port = 0,
    no_open: NoOpen = False,
) -> None:
    """See the tiles and themes in a browser while you edit them.

    Example: berlin-kit preview party.yaml --paper letter --backs duplex
    """
    from berlin_kit.preview import Project, open_in_browser, serve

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
        language=decks.lang,
        variant=rules.variant,
        settings=rule_settings(rules.settings, rules.target_score, rules.slots),
        players=None if players is None else _checked(read_players(players)),
        setup=printing.setup(decks),
    )
    serve(project, port, ready)


def _checked(players: list[str] | int) -> tuple[str, ...] | int:
    try:
        check_players(named(players))
    except InvalidRules as invalid:
        raise Refused(invalid.problem()) from None
    return players if isinstance(players, int) else tuple(players)
