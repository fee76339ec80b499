"""berlin-kit print"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from typer import Typer

from berlin_kit.cli.choosing import chosen, told_job
from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import DeckOptions, Out, PlayersOption, RuleOptions
from berlin_kit.cli.print_options import PrintOptions
from berlin_kit.cli.terminal import terminal
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.printing import (
    CARD_PARTS,
    Printed,
    PrintSetup,
    choices_for_changes,
    getting_ready,
    how_to_print,
    load_job,
    print_job,
)
from berlin_kit.problems import Refused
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
    with_given, notes = partial(chosen, decks, rules, printing, players), list[Phrase]()
    is_reprint = printing.changed and not printing.calibrate
    groups = choices_for_changes(out, with_given, notes) if is_reprint else [with_given()]
    has_cards = [set(CARD_PARTS) & set(each.setup.only) or each is groups[0] for each in groups]
    with getting_ready(out, groups[0].setup):
        jobs = [told_job(choices) for choices, has in zip(groups, has_cards, strict=True) if has]
    for choices in (each for each, has in zip(groups, has_cards, strict=True) if not has):
        with suppress(Refused):  # a board that was printed for a deck that has gone must not stop the cards
            jobs.append(load_job(choices))
    terminal.notes(notes)
    with terminal.progress() as progress:
        results = [(print_job(job, out, progress), job.setup) for job in jobs]
    tell_of_printing(results, out)


def tell_of_printing(results: Sequence[tuple[Printed, PrintSetup]], out: Path) -> None:
    """Says what was written, how many sheets it is, and how to print them."""
    for printed, setup in results:
        terminal.problems(printed.warnings)
        terminal.notes(printed.notes)
        width = max((len(str(file.path)) for file in printed.files), default=0)
        for file in printed.files:
            sheets = terminal.words("done.sheets", count=file.sheets) if file.sheets else ""
            terminal.result(f"  {printable(str(file.path)):<{width}}  {sheets}".rstrip())
        for advice in (*(how_to_print(printed.files, setup) if printed.files else ()), *printed.take_out):
            terminal.result(advice)
    if not any(printed.files or printed.take_out for printed, _ in results):
        terminal.result(Phrase("done.nothing-changed", folder=out))
