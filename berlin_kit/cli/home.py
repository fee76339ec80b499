"""berlin-kit home"""

import os
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import Lang
from berlin_kit.cli.server_options import SERVER, NoOpen, Port, announce
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import check_language
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import Phrase

Folder = Annotated[
    Path | None,
    Argument(
        metavar="FOLDER",
        show_default=False,
        help="Where your decks are. Default: $BERLIN_KIT_HOME, or else Berlin Kit in your documents.",
    ),
]
Shortcut = Annotated[
    bool,
    Option(
        "--shortcut",
        rich_help_panel=SERVER,
        help="Put an icon for it on the desktop and in the system's menu.",
    ),
]


def register(app: Typer) -> None:
    add_command(app, "home", home)


def home(
    folder: Folder = None,
    shortcut: Shortcut = False,
    port: Port = 0,
    no_open: NoOpen = False,
    lang: Lang = None,
) -> None:
    """See all your decks in your browser, and make, print and play them there. Start here.

    Example: berlin-kit home --shortcut
    """
    from berlin_kit.web.app import App
    from berlin_kit.web.home import home_folder
    from berlin_kit.web.home.shortcut import make_shortcuts

    check_language(lang)
    if os.path.isfile(place := folder or home_folder()):
        raise Refused(error("home-is-file", Place(str(place))))
    if shortcut:
        # An icon is not started with this terminal's environment.
        own = place.resolve() if folder or os.environ.get("BERLIN_KIT_HOME") else None
        paths = make_shortcuts(own, lang, terminal.words)
        terminal.result(Phrase("done.shortcut", name=paths[0].stem, paths=paths))
    else:
        App().run_home(place, lang, port, partial(announce, no_open=no_open))
