"""berlin-kit referee"""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import (
    DEFAULT_OUT,
    TABLE,
    AsJson,
    DeckOptions,
    Out,
    Players,
    RuleOptions,
    Seed,
    check_table,
    named,
    read_players,
    seed_or_any,
)
from berlin_kit.cli.play import bot_names, play_and_save
from berlin_kit.cli.print_box import or_as_pages, print_and_tell
from berlin_kit.cli.print_options import FILES, PrintOptions
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import Kit, check_language
from berlin_kit.engine import Rules
from berlin_kit.files import shell_word
from berlin_kit.printing import Paper, PrintSetup, print_results
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import Phrase, Words, spoken

if TYPE_CHECKING:
    from berlin_kit.referee import Asker, GameFolder, Table


def register(app: typer.Typer) -> None:
    add_command(app, "referee", referee)


def referee(
    *,
    decks: DeckOptions,
    players: Players = None,
    seed: Seed = None,
    resume: Annotated[
        Path | None,
        Option(
            "--resume", metavar="DIR", rich_help_panel=TABLE, help="Go on with the game saved in this folder."
        ),
    ] = None,
    demo: Annotated[
        bool, Option("--demo", rich_help_panel=TABLE, help="Let bots play; nothing is asked.")
    ] = False,
    rules: RuleOptions,
    printing: PrintOptions,
    print_only: Annotated[
        bool, Option("--print-only", rich_help_panel=FILES, help="Print for this table, and stop.")
    ] = False,
    no_print: Annotated[
        bool, Option("--no-print", rich_help_panel=FILES, help="Write no PDF: only referee.")
    ] = False,
    out: Out = DEFAULT_OUT,
    as_json: AsJson = False,
) -> None:
    """Print what this table needs, then referee its game.

    Example: berlin-kit referee party.yaml --players Ana,Ben,Cleo
    """
    from berlin_kit.bots import Bluffer
    from berlin_kit.referee import Asker, GameFolder, Header, Table

    if print_only and (no_print or demo):
        raise typer.BadParameter("it cannot go with --no-print or --demo", param_hint="--print-only")
    setup, asker = printing.setup(decks), Asker(terminal.out)
    results = _Results(None if no_print else setup, own_paper=printing.paper is not None)
    if resume:
        if (
            decks != DeckOptions(lang=decks.lang, allow_paths=decks.allow_paths)
            or rules != RuleOptions()
            or players
            or demo
            or print_only
            or seed is not None
        ):
            raise typer.BadParameter(
                "a saved game has its own decks, players, rules and seed", param_hint="--resume"
            )
        _resume(resume.parent if resume.name == "game.jsonl" else resume, decks.lang, asker, results)
        return
    kit, in_force = decks.load(), rules.load()
    seats = (
        read_players(players)
        if players is not None
        else bot_names(4)
        if demo
        else _ask_players(asker, kit, in_force)
    )
    check_table(names := named(seats), in_force, kit)
    header = Header.of("demo" if demo else "table", kit, names, in_force, seed_or_any(seed))
    header = replace(header, paper_mm=(setup.paper.width_mm, setup.paper.height_mm))
    if print_only or setup.calibrate:
        or_as_pages(partial(print_and_tell, kit, out, in_force, seats), setup)
        terminal.json(Table.new(header).to_json())
        return
    with GameFolder(out) as folder:
        folder.check_free()
        if not no_print:
            or_as_pages(partial(print_and_tell, kit, out, in_force, seats), setup)
        if demo:
            results.write(play_and_save(header, dict.fromkeys(names, Bluffer), folder), out)
        else:
            if kept := folder.start(header):
                terminal.note(Phrase("note.game-kept", path=kept))
            _sit(Table.new(header), folder, asker, results)
    results.finish()


class _Results:
    """Writes results.pdf. If it cannot, the table still gets its prompt, and the command fails at the end."""

    def __init__(self, setup: PrintSetup | None, *, own_paper: bool) -> None:
        """Without a paper of its own, it takes the one saved with the game."""
        self._own_paper = own_paper
        self._setup = setup
        self._failed = False

    def write(self, table: "Table", out: Path) -> None:
        if self._setup is None or not table.game.winners:
            return
        setup = self._setup if self._own_paper else replace(self._setup, paper=Paper(*table.header.paper_mm))
        try:
            printed = or_as_pages(partial(print_results, table.game, table.label, terminal.words, out), setup)
        except Refused as refusal:
            terminal.problems(refusal.problems)
            self._failed = True
        else:
            terminal.notes(printed.notes)
            terminal.result(Phrase("done.results", path=printed.files[0].path))
            self._failed = False

    def finish(self) -> None:
        if self._failed:
            raise typer.Exit(1)


def _resume(out: Path, language: str | None, asker: "Asker", results: _Results) -> None:
    from berlin_kit.referee import GameFolder

    check_language(language)
    if not (folder := GameFolder(out)).path.is_file():
        raise Refused(error("no-saved-game", Place(str(out))))
    with folder:
        loaded = folder.resume()
        terminal.words = Words(spoken(language, loaded.table.header.language))
        if loaded.torn_line:
            terminal.note(Phrase("note.torn-line", path=folder.path, line=loaded.torn_line))
        _sit(loaded.table, folder, asker, results)
    results.finish()


def _sit(table: "Table", folder: "GameFolder", asker: "Asker", results: _Results) -> None:
    from berlin_kit.referee import Display, Sitting

    sitting = Sitting(
        table,
        folder,
        Display(terminal.out, terminal.words),
        asker,
        lambda over: results.write(over, folder.folder),
    )
    try:
        sitting.run()
    except Refused as refusal:
        terminal.refuse(refusal.problems, beside=sitting.table.to_json())
        raise typer.Exit(1) from None
    finally:
        if not sitting.table.game.winners:
            terminal.note(Phrase("note.saved", folder=shell_word(folder.folder)))
    terminal.json(sitting.table.to_json())


def _ask_players(asker: "Asker", kit: Kit, rules: Rules) -> list[str] | int:
    while asker.at_terminal and (line := asker.ask(terminal.words("ask.players"), secret=True)) is not None:
        try:
            check_table(named(players := read_players(line)), rules, kit)
        except Refused as refusal:
            terminal.problems(refusal.problems)
        else:
            return players
    raise Refused(error("no-players"))
