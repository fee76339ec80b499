"""berlin-kit add"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option, Typer

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import DECKS, TABLE, AllowPaths, CardLang, Lang, read_players
from berlin_kit.cli.terminal import terminal
from berlin_kit.problems import Refused, error
from berlin_kit.texts import Phrase, base_language, first_few, is_language_code, tiles_and_themes

if TYPE_CHECKING:
    from berlin_kit.decks.importing import ImportOptions
    from berlin_kit.decks.importing.additions import Doubt


class ListedAs(StrEnum):
    TILES = "tiles"
    THEMES = "themes"


@dataclass(frozen=True)
class SourceOptions:
    listed_as: Annotated[
        ListedAs | None,
        Option(
            "--as",
            case_sensitive=False,
            rich_help_panel=DECKS,
            help="What the lines of a .txt list are. Without it, themes.",
        ),
    ] = None
    card_lang: CardLang = None
    second_lang: Annotated[
        str | None,
        Option(
            "--second-lang",
            metavar="LANG",
            parser=base_language,
            rich_help_panel=DECKS,
            help="In a list, what follows a tab is the translation into this language.",
        ),
    ] = None
    allow_paths: AllowPaths = None
    lang: Lang = None

    def for_importer(self) -> "ImportOptions":
        from berlin_kit.decks.importing import ImportOptions

        for language in filter(None, (self.card_lang, self.second_lang)):
            if not is_language_code(language):
                raise Refused(error("unknown-language", language=language))
        as_tiles = self.listed_as is ListedAs.TILES if self.listed_as else None
        return ImportOptions(as_tiles, self.card_lang, self.second_lang, self.lang, self.allow_paths or ())


def register(app: Typer) -> None:
    add_command(app, "add", add)


def add(
    deck: Annotated[str, Argument(metavar="DECK", help="The YAML deck to add to, or its folder.")],
    options: SourceOptions,
    sources: Annotated[
        list[str] | None,
        Argument(
            metavar="SOURCE",
            show_default=False,
            help="Photos, folders, zips, .txt lists, spreadsheets or other decks.",
        ),
    ] = None,
    top_up: Annotated[
        str | None,
        Option(
            "--top-up",
            metavar="DECK",
            rich_help_panel=DECKS,
            help='Copy from this deck just what the table lacks, tagged "borrowed".',
        ),
    ] = None,
    players: Annotated[
        str | None,
        Option(
            "--players", metavar="NAMES|N", rich_help_panel=TABLE, help="The table for --top-up. Default: 5."
        ),
    ] = None,
) -> None:
    """Add photos, words or themes to a deck. What it has already is skipped.

    Example: berlin-kit add party/deck.yaml more-photos themes.txt
    """
    from berlin_kit.decks.importing import add_to_deck
    from berlin_kit.decks.importing.top_up import USUAL_PLAYERS

    if not top_up and (players or not sources):
        raise BadParameter(terminal.words("hint.players-need-top-up" if sources else "hint.name-a-source"))
    loan = (top_up, (players and read_players(players).count) or USUAL_PLAYERS) if top_up else None
    with terminal.progress() as progress:
        result, saved = add_to_deck(deck, sources or (), options.for_importer(), loan, progress)
    terminal.problems(result.warnings)
    terminal.notes([*result.notes, *saved.notes])
    tell_doubts(result.doubts)
    cards = tiles_and_themes(*(len(result.edit.items("added", each)) for each in ("tiles", "themes")))
    path = saved.version.reading.path
    if result.edit.items("added"):
        terminal.result(Phrase("done.added", cards=cards, path=path))
    else:
        terminal.result(Phrase("done.completed" if result.edit.changes else "done.unchanged", path=path))


def tell_doubts(doubts: "list[Doubt]") -> None:
    if words := [each.word for each in doubts]:
        terminal.note(Phrase("note.words-without-picture", count=len(words), words=first_few(words, 8)))
