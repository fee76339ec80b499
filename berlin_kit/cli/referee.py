"""berlin-kit referee"""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from berlin_kit.cli.choosing import chosen, read_game_files, told_job
from berlin_kit.cli.command import add_command
from berlin_kit.cli.games import ResultsFile, Resume, check_resuming, resumed, run_at_prompt, started
from berlin_kit.cli.options import (
    TABLE,
    AsJson,
    DeckOptions,
    Out,
    PlayersOption,
    RuleOptions,
    Seed,
    read_players,
)
from berlin_kit.cli.print_box import tell_of_printing
from berlin_kit.cli.print_options import FILES, PrintOptions
from berlin_kit.cli.server_options import BrowserOptions
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import Kit
from berlin_kit.engine import Players, Rules
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.printing import (
    PrintJob,
    PrintSetup,
    choices_for_changes,
    matching_last_print,
    print_job_or_pages,
    topped_up,
)
from berlin_kit.problems import Refused, error
from berlin_kit.table import GameFolder, Header, History, NewGame, bot_names, summary
from berlin_kit.texts import Phrase

if TYPE_CHECKING:
    from berlin_kit.referee import Prompt

_DEMO_BOTS = 4


def register(app: typer.Typer) -> None:
    add_command(app, "referee", referee)


def referee(
    *,
    decks: DeckOptions,
    players: PlayersOption = None,
    seed: Seed = None,
    resume: Resume = None,
    demo: Annotated[
        bool, Option("--demo", rich_help_panel=TABLE, help="Let bots play; nothing is asked.")
    ] = False,
    rules: RuleOptions,
    browser: BrowserOptions,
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
    from berlin_kit.referee import Prompt

    if print_only and (no_print or demo):
        raise typer.BadParameter("it cannot go with --no-print or --demo", param_hint="--print-only")
    browser.check({"demo": demo, "print-only": print_only, "calibrate": printing.calibrate})
    terminal.keeps_stdout = browser.browser
    choices = chosen(decks, rules, printing)
    if printing.changed and not resume:
        notes: list[Phrase] = []
        last, *_ = choices_for_changes(out, partial(chosen, decks, rules, printing, None), notes)
        choices = last.with_setup(only=choices.setup.only)
        terminal.notes(notes)
    elif not resume and not no_print and (earlier := matching_last_print(choices, out)):
        choices = chosen(decks, rules, printing, None, earlier)
    choices = replace(choices, with_bases=True)
    setup, prompt = choices.setup, Prompt(terminal.out)
    results = ResultsFile(None if no_print else setup, own_paper=printing.paper is not None)
    if resume:
        check_resuming(decks, rules, players, demo, print_only, seed)
        if browser.browser:
            from berlin_kit.cli.browser_table import run_saved

            run_saved(resume, "table", browser, results, decks.lang)
            return
        with GameFolder.to_resume(resume) as folder:
            run_at_prompt(resumed(folder, "table", decks.lang), prompt, results)
        return
    kit, in_force = read_game_files(choices)
    kit = kit.at_sizes(setup.face, setup.theme_size_mm, setup.second_language)
    if browser.browser and players is None:
        from berlin_kit.cli.browser_table import run_new

        run_new(
            NewGame("table", kit, in_force, setup, seed=seed, variant=choices.variant),
            out,
            browser,
            results,
            to_print=None if no_print else choices,
        )
        return
    if players is not None:
        seats = read_players(players)
    else:
        seats = Players.of(bot_names(_DEMO_BOTS)) if demo else _ask_players(prompt, kit, in_force)
    job, named = (
        told_job(replace(choices, players=seats), (kit, in_force)),
        Players.of(seats.named(terminal.words)),
    )
    wanted = NewGame(
        "demo" if demo else "table", kit, in_force, setup, named, seed=seed, variant=choices.variant
    )
    if print_only or setup.calibrate:
        _print_box(job, out)
        terminal.json(summary(History.new(Header.of("table", job.kit, named.names, in_force, 0))))
        return
    with GameFolder(out) as folder:
        folder.check_free()
        if not no_print:
            _print_box(replace(job, is_before_game=True), out)
        if not browser.browser:
            run_at_prompt(started(folder, wanted), prompt, results)
            return
    from berlin_kit.cli.browser_table import run_new

    run_new(wanted, out, browser, results)


def _print_box(job: PrintJob, out: Path) -> None:
    with terminal.progress() as progress:
        printed = print_job_or_pages(job, out, progress)
    tell_of_printing([(printed, job.setup)], out)


def _ask_players(prompt: "Prompt", kit: Kit, rules: Rules) -> Players:
    while prompt.at_terminal and (line := prompt.ask(terminal.words("ask.players"), secret=True)) is not None:
        try:
            players = read_players(line)
            topped_up(kit, rules, players, PrintSetup()).check_enough(rules, players.seats)
        except Refused as refusal:
            terminal.problems(refusal.problems)
        else:
            return players
    raise Refused(error("no-players"))
