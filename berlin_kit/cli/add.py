"""berlin-kit add"""

from enum import StrEnum
from typing import Annotated

from typer import Argument, Option, Typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import DECKS, AllowPaths, Lang
from berlin_kit.cli.terminal import terminal
from berlin_kit.texts import Phrase, first_few, tiles_and_themes


class ListedAs(StrEnum):
    TILES = "tiles"
    THEMES = "themes"


def register(app: Typer) -> None:
    add_command(app, "add", add)


def add(
    deck: Annotated[str, Argument(metavar="DECK", help="The YAML deck to add to, or its folder.")],
    sources: Annotated[
        list[str],
        Argument(
            metavar="SOURCE", help="Photos, folders of photos, .txt lists, spreadsheets or other decks."
        ),
    ],
    listed_as: Annotated[
        ListedAs,
        Option(
            "--as", case_sensitive=False, rich_help_panel=DECKS, help="What the lines of a .txt list are."
        ),
    ] = ListedAs.THEMES,
    allow_paths: AllowPaths = None,
    lang: Lang = None,
) -> None:
    """Add photos, words or themes to a deck. What it has already is skipped.

    Example: berlin-kit add party/deck.yaml more-photos themes.txt
    """
    from berlin_kit.decks.writing.adding import add_to_deck

    with terminal.progress() as progress:
        path, added, notes = add_to_deck(
            deck,
            sources,
            as_tiles=listed_as is ListedAs.TILES,
            language=lang,
            allow_paths=allow_paths or [],
            progress=progress,
        )
    terminal.problems(added.warnings)
    terminal.notes(notes)
    if bare := [tile.shown() for tile in added.tiles if not tile.picture]:
        terminal.note(Phrase("note.words-without-picture", count=len(bare), words=first_few(bare, 8)))
    cards = tiles_and_themes(len(added.tiles), len(added.themes))
    terminal.result(Phrase("done.added", cards=cards, path=path))
