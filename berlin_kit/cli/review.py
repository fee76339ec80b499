"""berlin-kit review"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer, style

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import DECKS, OUTPUT, AllowPaths, AsJson, Lang
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import DeckChoices, KitReader, check_language
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import Phrase

Games = Annotated[
    list[Path] | None,
    Argument(
        metavar="GAMES",
        show_default=False,
        help=f"Saved games, or folders to search for them. Default: {DEFAULT_OUT}.",
    ),
]
Decks = Annotated[
    list[str] | None,
    Option(
        "--deck",
        metavar="DECK",
        rich_help_panel=DECKS,
        help="List all of this deck's themes and tiles, in their present wording. May be repeated.",
    ),
]
ReviewOut = Annotated[
    Path | None,
    Option(
        "--out",
        metavar="DIR",
        rich_help_panel=OUTPUT,
        help="Write review.pdf and review.csv into this folder.",
    ),
]


def register(app: Typer) -> None:
    add_command(app, "review", review)


def review(
    games: Games = None,
    decks: Decks = None,
    allow_paths: AllowPaths = None,
    out: ReviewOut = None,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Read saved games together, and say which themes and tiles work.

    Example: berlin-kit review playtests --deck party.yaml --out review
    """
    from berlin_kit.printing import PrintSetup
    from berlin_kit.review import Findings, for_terminal, review_games, saved_games_in, write_review

    places = games or [DEFAULT_OUT]
    with terminal.progress() as progress:
        choices = DeckChoices(tuple(decks or ()), language=lang, allow_paths=tuple(allow_paths or ()))
        named = KitReader(choices, progress).decks()
        check_language(lang, named)
        if not (paths := saved_games_in(places)):
            raise Refused(*(error("no-games", Place(str(place))) for place in places))
        result = review_games(paths, named, progress)
    language = lang or next((deck.language for deck in named if deck.states_language), result.language)
    terminal.speak(lang or result.box_language or language)
    findings = Findings(result, terminal.words, language)
    try:
        terminal.json(result.to_json(terminal.words, language))
        if not as_json:
            for line, is_heading in for_terminal(findings):
                terminal.result(style(line, bold=True) if is_heading else line)
            terminal.result()
            if not out:
                terminal.result(Phrase("review.use-out"))
    finally:  # a closed pipe must not cost the files
        if out:
            written = write_review(findings, out, PrintSetup(), named)
            terminal.notes(written.notes)
            terminal.result(Phrase("lab.written", report=written.report, results=written.sheet))
