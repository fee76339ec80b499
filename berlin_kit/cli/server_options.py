"""The options of the commands that open a page."""

import math
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from typer import BadParameter, Option

from berlin_kit.cli.terminal import terminal
from berlin_kit.texts import Phrase

SERVER = "Browser"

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
Pause = Annotated[
    float | None,
    Option(
        "--pause",
        metavar="SECONDS",
        min=0,
        max=3600,
        rich_help_panel=SERVER,
        help="The time kept for stones after each comparison, and that a bot takes. Default: 3.",
    ),
]
TableCount = Annotated[
    int | None,
    Option(
        "--tables",
        metavar="N",
        min=2,
        max=12,
        rich_help_panel=SERVER,
        help="Run this many tables at once, for a class, with one overview.",
    ),
]


def announce(url: str, note: Phrase, *, no_open: bool) -> None:
    from berlin_kit.web.server import open_in_browser

    terminal.result(url)
    sys.stdout.flush()
    terminal.note(note)
    if not no_open:
        open_in_browser(url)


@dataclass(frozen=True)
class BrowserOptions:
    browser: Annotated[
        bool, Option("--browser", rich_help_panel=SERVER, help="Run the table in a browser.")
    ] = False
    lan: Annotated[
        bool,
        Option("--lan", rich_help_panel=SERVER, help="Let phones and other devices on this network connect."),
    ] = False
    public_url: Annotated[
        str | None,
        Option(
            "--public-url",
            metavar="URL",
            rich_help_panel=SERVER,
            help="The address under which your own tunnel or proxy offers the table.",
        ),
    ] = None
    port: Port = 0
    no_open: NoOpen = False

    def check(
        self, clashing: Mapping[str, bool] = {}, pause: float | None = None, tables: int | None = None
    ) -> None:
        """`clashing` are the command's flags that cannot go with --browser."""
        if not self.browser and (self != BrowserOptions() or pause is not None or tables):
            raise BadParameter(
                "--lan, --public-url, --port, --no-open, --tables and --pause need --browser: add it."
            )
        if pause is not None and math.isnan(pause):
            raise BadParameter("it is not a number", param_hint="--pause")
        for name, is_given in clashing.items():
            if self.browser and is_given:
                raise BadParameter("it cannot go with --browser", param_hint=f"--{name}")
        if self.public_url is not None:
            from berlin_kit.web.table import checked_public_url

            checked_public_url(self.public_url)
