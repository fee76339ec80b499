"""The list of commands, and the start of the one that is asked for."""

import atexit
import gc
import os
import signal
import sys
from importlib import import_module
from typing import Annotated

import typer

from berlin_kit.cli.plain_values import PlainGroup
from berlin_kit.cli.streams import prepare_streams
from berlin_kit.texts import Words, spoken

# Each command's module, which has a function `register`.
COMMANDS = {
    "home": "home",
    "edit": "edit",
    "validate": "validate",
    "referee": "referee",
    "print": "print_box",
    "new": "new",
    "add": "add",
    "merge": "merge",
    "list": "listing",
    "schema": "schema",
    "play": "play",
    "simulate": "simulate",
    "review": "review",
    "preview": "preview",
    "export": "export",
}


def build_app(command: str | None = None) -> typer.Typer:
    """With just `command` if it is one of ours, so that it starts without loading the others."""
    app = typer.Typer(
        cls=PlainGroup,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
        epilog="Start here: berlin-kit home",
    )
    app.callback()(_berlin_kit)
    for module in [COMMANDS[command]] if command in COMMANDS else COMMANDS.values():
        import_module(f"berlin_kit.cli.{module}").register(app)
    if command == "export" or command not in COMMANDS:
        import_module("berlin_kit.cli.export_deck").register(app)
    return app


def run() -> None:
    # Start-up and shutdown make and drop many objects but no garbage: collecting then costs a fifth of a short run.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # Being ended, or losing the terminal, counts as Ctrl-C, so that nothing is left half written.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    prepare_streams()
    if not sys.argv[1:] and "_BERLIN_KIT_COMPLETE" not in os.environ:
        print(Words(spoken())("start"))
        sys.exit(2)  # as for any command line that asks for nothing
    try:
        build_app(sys.argv[1] if sys.argv[1:] else None)(prog_name="berlin-kit")
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the work is done, and only tidying up is left


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"berlin-kit {version('berlin-kit')}")
        raise typer.Exit


def _berlin_kit(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Make, print, play and balance Conexión Berlin, the bluffing party game."""
