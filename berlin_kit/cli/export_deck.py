"""berlin-kit export deck"""

from typing import Annotated

from typer import Argument, Option, Typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import OUTPUT, AllowPaths, Lang, Out
from berlin_kit.cli.terminal import terminal
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.texts import AllOf, Phrase, tiles_and_themes


def register(app: Typer) -> None:
    """Among the other exports."""
    (export,) = (each.typer_instance for each in app.registered_groups if each.name == "export")
    assert export
    add_command(export, "deck", deck)


def deck(
    name: Annotated[str, Argument(metavar="DECK", help="A deck's file or folder.")],
    smaller: Annotated[
        bool,
        Option(
            "--smaller-photos", rich_help_panel=OUTPUT, help="For an email. They are still sharp in print."
        ),
    ] = False,
    allow_paths: AllowPaths = None,
    out: Out = DEFAULT_OUT,
    lang: Lang = None,
) -> None:
    """Make one .zip of a deck and its pictures, to send to someone. It holds nothing else.

    Example: berlin-kit export deck party/deck.yaml
    """
    from berlin_kit.decks.sending import export_deck

    with terminal.progress() as progress:
        copy = export_deck(
            name, out, smaller=smaller, allow_paths=allow_paths or (), language=lang, progress=progress
        )
    terminal.problems(copy.warnings)
    terminal.notes(copy.notes)
    cards = tiles_and_themes(len(copy.deck.tiles), len(copy.deck.themes))
    size = Phrase("send.megabytes", size=terminal.words.number(copy.size_bytes / 1e6))
    if copy.size_bytes < 1e6:
        size = Phrase("send.kilobytes", size=max(1, round(copy.size_bytes / 1e3)))
    terminal.result(Phrase("send.written", path=out / copy.file_name, size=size, cards=cards))
    if copy.pictures:
        terminal.result(Phrase("send.pictures", count=copy.pictures))
    if copy.bases:
        names = AllOf(Phrase("quoted", text=each.about.name.shown(lang)) for each in copy.bases)
        terminal.result(Phrase("send.bases", names=names))
    if not copy.suits_email:
        terminal.note(Phrase("send.too-large"))
