"""berlin-kit schema"""

import sys
from enum import StrEnum
from typing import Annotated

from typer import Argument, Typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import Lang
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import check_language
from berlin_kit.decks.schema_text import schema_text


class SchemaKind(StrEnum):
    DECK = "deck"
    VARIANT = "variant"


def register(app: Typer) -> None:
    add_command(app, "schema", schema)


def schema(
    kind: Annotated[SchemaKind, Argument(metavar="KIND", case_sensitive=False, help="deck or variant.")],
    lang: Lang = None,
) -> None:
    """Print the JSON Schema with which a text editor checks and completes a file.

    Example: berlin-kit schema deck > deck.schema.json
    """
    check_language(lang)
    sys.stdout.write(schema_text("deck" if kind is SchemaKind.DECK else "variant", terminal.words.language))
