"""berlin-kit new"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from berlin_kit.cli.add import SourceOptions, tell_doubts
from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import DECKS, OUTPUT
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import check_language
from berlin_kit.files import shell_word
from berlin_kit.texts import Phrase


def register(app: Typer) -> None:
    add_command(app, "new", new)


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder for the new deck.")],
    options: SourceOptions,
    source: Annotated[
        str | None,
        Option(
            "--from",
            metavar="SOURCE",
            rich_help_panel=DECKS,
            help="A spreadsheet, a .txt list, another deck, a folder or a zip to start from.",
        ),
    ] = None,
    sheet: Annotated[
        bool,
        Option(
            "--sheet", rich_help_panel=OUTPUT, help="Write deck.xlsx, to edit in Excel, instead of deck.yaml."
        ),
    ] = False,
    templates: Annotated[
        bool,
        Option(
            "--templates", rich_help_panel=OUTPUT, help="Copy our templates to DIR/templates, to start from."
        ),
    ] = False,
) -> None:
    """Start a deck. Nothing is ever overwritten.

    Example: berlin-kit new party --from holiday-photos
    """
    from berlin_kit.decks.importing import new_deck

    if source is None:
        check_language(options.lang)
    asked = replace(options.for_importer(), language=options.card_lang or options.lang)
    path = folder / ("deck.xlsx" if sheet else "deck.yaml")
    with terminal.progress() as progress:
        made = new_deck(path, source, asked, templates=templates, progress=progress)
    terminal.problems(made.warnings)
    terminal.notes(made.notes)
    tell_doubts(made.doubts)
    for path in made.written:
        terminal.result(
            Phrase("done.new-templates" if path.is_dir() else "done.new-deck", path=shell_word(path))
        )
