"""berlin-kit print"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from typer import Typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import DEFAULT_OUT, DeckOptions, Out, Players, RuleOptions, read_players
from berlin_kit.cli.print_options import PrintOptions
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import Kit
from berlin_kit.engine import Rules
from berlin_kit.printing import PrintSetup, lacks_engine, print_kit
from berlin_kit.problems import Refused
from berlin_kit.texts import AllOf, Phrase, printable

Result = TypeVar("Result")


def register(app: Typer) -> None:
    add_command(app, "print", print_box)


def print_box(
    decks: DeckOptions,
    rules: RuleOptions,
    printing: PrintOptions,
    players: Players = None,
    out: Out = DEFAULT_OUT,
) -> None:
    """Print the box: tiles, themes, board, stones, score pad and rules.

    Example: berlin-kit print party.yaml --players 4 --paper letter --backs duplex
    """
    setup = printing.setup(decks)
    print_and_tell(decks.load(), out, rules.load(), None if players is None else read_players(players), setup)


def print_and_tell(
    kit: Kit, out: Path, rules: Rules, players: list[str] | int | None, setup: PrintSetup
) -> None:
    """Says what was written, how many sheets it is, and how to print them."""
    with terminal.progress() as progress:
        printed = print_kit(kit, out, rules=rules, players=players, setup=setup, progress=progress)
    terminal.problems(printed.warnings)
    terminal.notes(printed.notes)
    if not printed.files:
        terminal.result(Phrase("done.nothing-changed", folder=out))
        return
    width = max(len(str(file.path)) for file in printed.files)
    for file in printed.files:
        sheets = terminal.words("done.sheets", count=file.sheets) if file.sheets else ""
        terminal.result(f"  {printable(str(file.path)):<{width}}  {sheets}".rstrip())
    terminal.result(Phrase("done.from-browser" if setup.html else "done.actual-size", paper=setup.paper.name))
    if two_sided := [file.path.name for file in printed.files if file.two_sided]:
        terminal.result(Phrase("done.duplex", files=AllOf(two_sided), flip=Phrase(f"done.flip-{setup.flip}")))
    elif setup.backs == "fold" and {"tiles", "themes"} & set(setup.only):
        terminal.result(Phrase("done.fold"))
    elif "tiles" in setup.only:
        terminal.result(Phrase("done.opaque-card"))


def or_as_pages(work: Callable[[PrintSetup], Result], setup: PrintSetup) -> Result:
    """Where this computer cannot make PDFs, says so and does the work again for pages: a table is waiting."""
    try:
        return work(setup)
    except Refused as refusal:
        if not lacks_engine(refusal):
            raise
        terminal.notes([*(problem.message for problem in refusal.problems), Phrase("note.pages-instead")])
        return work(replace(setup, html=True, merge=False))
