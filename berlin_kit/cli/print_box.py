"""berlin-kit print"""

from pathlib import Path

from typer import Typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import (
    DEFAULT_OUT,
    DeckOptions,
    Out,
    PlayersOption,
    RuleOptions,
    for_table,
    load_game,
    read_players,
)
from berlin_kit.cli.print_options import PrintOptions
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import Kit
from berlin_kit.engine import Players, Rules
from berlin_kit.printing import Printed, PrintSetup, how_to_print, print_kit, print_kit_or_pages
from berlin_kit.texts import Phrase, printable


def register(app: Typer) -> None:
    add_command(app, "print", print_box)


def print_box(
    decks: DeckOptions,
    rules: RuleOptions,
    printing: PrintOptions,
    players: PlayersOption = None,
    out: Out = DEFAULT_OUT,
) -> None:
    """Print the box: tiles, themes, board, stones, score pad and rules.

    Example: berlin-kit print party.yaml --players 4 --paper letter --backs duplex
    """
    setup = printing.setup(decks)
    (kit, in_force), seats = load_game(decks, rules), read_players(players)
    print_and_tell(for_table(kit, in_force, seats, setup), out, in_force, seats, setup)


def print_and_tell(
    kit: Kit, out: Path, rules: Rules, players: Players, setup: PrintSetup, *, pages_will_do: bool = False
) -> None:
    with terminal.progress() as progress:
        if pages_will_do:
            printed = print_kit_or_pages(kit, out, rules, players, setup, progress)
        else:
            printed = print_kit(kit, out, rules=rules, players=players, setup=setup, progress=progress)
    tell_of_printing(printed, out, setup)


def tell_of_printing(printed: Printed, out: Path, setup: PrintSetup) -> None:
    """Says what was written, how many sheets it is, and how to print them."""
    terminal.problems(printed.warnings)
    terminal.notes(printed.notes)
    if not printed.files:
        terminal.result(Phrase("done.nothing-changed", folder=out))
        return
    width = max(len(str(file.path)) for file in printed.files)
    for file in printed.files:
        sheets = terminal.words("done.sheets", count=file.sheets) if file.sheets else ""
        terminal.result(f"  {printable(str(file.path)):<{width}}  {sheets}".rstrip())
    for advice in how_to_print(printed, setup):
        terminal.result(advice)
