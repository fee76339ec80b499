"""The commands. Each file reads one command's options, calls the parts below, and shows the result."""

from typing import Annotated

import typer

from berlin_kit.cli import listing, new, play, print_box, referee, validate
from berlin_kit.cli.command import add_command
from berlin_kit.cli.screen import prepare_streams

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
    epilog="Example: berlin-kit referee --players Ana,Ben,Cleo",
)
add_command(app, "validate", validate.validate)
add_command(app, "referee", referee.referee)
add_command(app, "print", print_box.print_box)
add_command(app, "new", new.new)
add_command(app, "list", listing.listing)
add_command(app, "play", play.play)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"berlin-kit {version('berlin-kit')}")
        raise typer.Exit


@app.callback()
def _berlin_kit(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Check, print, referee and balance Conexión Berlin, the bluffing party game."""


def main() -> None:
    prepare_streams()
    app(prog_name="berlin-kit")
