"""berlin-kit preview"""

import sys
from functools import partial
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from berlin_kit.web.deck import Project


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
    from berlin_kit.web.deck import serve_preview

    project = project_of(decks, rules, printing, players)
    serve_preview(project, port, partial(announce, Phrase("preview.running"), no_open=no_open))


def announce(note: Phrase, url: str, *, no_open: bool) -> None:
    from berlin_kit.web.server import open_in_browser

    terminal.result(url)
    sys.stdout.flush()
    terminal.note(note)
    if not no_open:
        open_in_browser(url)


def project_of(
    decks: DeckOptions, rules: RuleOptions, printing: PrintOptions, players: str | None
) -> "Project":
    from berlin_kit.web.deck import Project

    return Project(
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
