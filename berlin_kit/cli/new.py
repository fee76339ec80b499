"""berlin-kit new"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import DECKS, OUTPUT, AllowPaths, Lang
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import check_language
from berlin_kit.decks.writing.new_deck import new_deck
from berlin_kit.files import shell_word
from berlin_kit.texts import Phrase


def register(app: Typer) -> None:
    add_command(app, "new", new)


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder for the new deck.")],
    source: Annotated[
        str | None,
        Option(
            "--from",
            metavar="SOURCE",
            rich_help_panel=DECKS,
            help="A spreadsheet, a .txt list, another deck or a folder of photos to start from.",
        ),
    ] = None,
    allow_paths: AllowPaths = None,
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
    lang: Lang = None,
) -> None:
    """Start a deck. Nothing is ever overwritten.

    Example: berlin-kit new party --from holiday-photos
    """
    if source is None:
        check_language(lang)
    made = new_deck(folder, source, lang, allow_paths or [], sheet=sheet, templates=templates)
    terminal.problems(made.warnings)
    terminal.notes(made.notes)
    for path in made.written:
        terminal.result(
            Phrase("done.new-templates" if path.is_dir() else "done.new-deck", path=shell_word(path))
        )
