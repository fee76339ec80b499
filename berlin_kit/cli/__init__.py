"""The commands. Each file reads one command's options, calls the parts below, and shows the result."""

import atexit
import gc
import os
import signal
import sys
from importlib import import_module
from typing import Annotated

import typer

from berlin_kit.cli.terminal import prepare_streams

# Each command's module, which has a function `register`.
COMMANDS = {
    "validate": "validate",
    "referee": "referee",
    "print": "print_box",
    "new": "new",
    "list": "listing",
    "play": "play",
    "simulate": "simulate",
    "preview": "preview",
    "export": "export",
}


def build_app(command: str | None = None) -> typer.Typer:
    """With just `command` if it is one of ours, so that it starts without loading the others."""
    app = typer.Typer(
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
        epilog="Example: berlin-kit referee --players Ana,Ben,Cleo",
    )
    app.callback()(_berlin_kit)
    for module in [COMMANDS[command]] if command in COMMANDS else COMMANDS.values():
        import_module(f"{__name__}.{module}").register(app)
    return app


def main() -> None:
    # Start-up and shutdown make and drop many objects but no garbage: collecting then costs a fifth of a short run.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    _stop_cleanly_when_told_to()
    prepare_streams()
    build_app(sys.argv[1] if sys.argv[1:] else None)(prog_name="berlin-kit")


def _stop_cleanly_when_told_to() -> None:
    """As on Ctrl-C, so that no half-written file stays behind. Workers just end."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: signal.signal(signal.SIGTERM, signal.SIG_DFL))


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
    """Check, print, referee and balance Conexión Berlin, the bluffing party game."""
