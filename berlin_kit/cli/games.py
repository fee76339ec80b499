"""What `referee` and `play` share: starting or resuming a saved game, and running it at the prompt."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from berlin_kit.bots import MOST_ROUNDS
from berlin_kit.cli.options import TABLE, DeckOptions, RuleOptions
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import check_language
from berlin_kit.printing import PrintSetup
from berlin_kit.problems import Refused
from berlin_kit.table import (
    GameFolder,
    GameKind,
    NewGame,
    Table,
    new_session,
    start_game,
    summary,
    write_results,
)
from berlin_kit.texts import Phrase

if TYPE_CHECKING:
    from berlin_kit.referee import Prompt

Resume = Annotated[
    Path | None,
    typer.Option(
        "--resume", metavar="DIR", rich_help_panel=TABLE, help="Go on with the game saved in this folder."
    ),
]


def check_resuming(decks: DeckOptions, rules: RuleOptions, *others: object) -> None:
    """`others` are the command's further options that only a new game can have."""
    only_language = DeckOptions(lang=decks.lang, allow_paths=decks.allow_paths)
    if (
        decks != only_language
        or rules != RuleOptions()
        or any(each is not None and each is not False for each in others)
    ):
        raise typer.BadParameter(
            "a saved game has its own decks, players, rules and seed", param_hint="--resume"
        )
    check_language(decks.lang)


def started(folder: GameFolder, wanted: NewGame) -> Table:
    with terminal.progress() as progress:
        saved = start_game(folder, new_session(folder, wanted, progress))
    terminal.notes(folder.notes)
    return Table(saved, folder)


def resumed(folder: GameFolder, kind: GameKind, language: str | None) -> Table:
    saved = folder.resume(kind)
    terminal.speak(language, saved.history.header.words.language)
    terminal.notes(folder.notes)
    return Table(saved, folder)


@dataclass
class ResultsFile:
    """Writes results.pdf. If it cannot, the table still gets its prompt, and the command fails at the end."""

    setup: PrintSetup | None  # None writes nothing
    own_paper: bool = False  # else it is the one saved with the game
    has_failed: bool = False

    def write(self, table: Table) -> None:
        if self.setup is None or not table.history.game.is_over:
            return
        try:
            printed = write_results(
                table.history,
                table.folder.folder,
                table.folder.results_name,
                terminal.words,
                self.setup,
                own_paper=self.own_paper,
            )
        except Refused as refusal:
            terminal.problems(refusal.problems)
            self.has_failed = True
        else:
            terminal.notes(printed.notes)
            terminal.result(Phrase("done.results", path=printed.files[0].path))
            self.has_failed = False


def run_at_prompt(table: Table, prompt: "Prompt", results: ResultsFile) -> None:
    from berlin_kit.referee import DealtGame, Display, run_refereed_game

    display, kind = Display(terminal.out, terminal.words), table.history.header.kind
    try:
        if kind == "table":
            run_refereed_game(table, display, prompt, lambda: results.write(table))
        else:
            DealtGame(table, display, prompt).run()
            results.write(table)
    except Refused as refusal:
        terminal.refuse(refusal.problems, beside=summary(table.history))
        raise typer.Exit(1) from None
    finally:
        if not table.history.game.is_over and kind != "demo" and not table.is_cut_off:
            command = "referee" if kind == "table" else "play"
            terminal.note(Phrase("note.saved", command=command, folder=table.folder.resume_word))
    if table.is_cut_off:
        terminal.result(Phrase("table.cut-off", rounds=MOST_ROUNDS))
    terminal.json(summary(table.history) | ({"cut_off": True} if table.is_cut_off else {}))
    if results.has_failed:
        raise typer.Exit(1)
