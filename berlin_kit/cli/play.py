"""berlin-kit play"""

from dataclasses import replace
from typing import Annotated

from typer import BadParameter, Option, Typer

from berlin_kit.bots import BOTS, bot_named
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
    listed,
    read_players,
)
from berlin_kit.cli.print_options import PrintOptions, SecondLang, Templates
from berlin_kit.cli.server_options import BrowserOptions, Pause, TableCount
from berlin_kit.cli.terminal import terminal
from berlin_kit.engine import PLAYERS, Players
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.table import USUAL_BOT, GameFolder, NewGame

_ALONE_WITH = 3  # bots


def register(app: Typer) -> None:
    add_command(app, "play", play)


def play(
    *,
    decks: DeckOptions,
    players: PlayersOption = None,
    bots: Annotated[
        str | None,
        Option(
            "--bots",
            metavar="KINDS|N",
            rich_help_panel=TABLE,
            help=f"Bots to add: how many, or a kind for each of {', '.join(BOTS)}. "
            "Default: 3 if you are alone at a terminal.",
        ),
    ] = None,
    seed: Seed = None,
    resume: Resume = None,
    rules: RuleOptions,
    browser: BrowserOptions,
    pause: Pause = None,
    tables: TableCount = None,
    second_lang: SecondLang = None,
    templates: Templates = None,
    out: Out = DEFAULT_OUT,
    as_json: AsJson = False,
) -> None:
    """Play with no paper: in the terminal, or with --browser at a screen with phones as hands.

    Example: berlin-kit play party.yaml --browser --lan
    """
    from berlin_kit.referee import Prompt

    browser.check(pause=pause, tables=tables)
    choices = replace(
        chosen(decks, rules, PrintOptions(second_lang=second_lang, templates=templates)), with_bases=True
    )
    if resume:
        check_resuming(decks, rules, players, bots, seed, tables, second_lang)
        if browser.browser:
            from berlin_kit.cli.browser_table import run_saved

            run_saved(resume, "play", browser, ResultsFile(choices.setup), decks.lang, pause)
            return
        with GameFolder.to_resume(resume) as folder:
            run_at_prompt(resumed(folder, "play", decks.lang), Prompt(terminal.out), ResultsFile(None))
        return
    kit, in_force = read_game_files(choices)
    people, kinds = read_players(players, 0), () if bots is None else _kinds(bots)
    if browser.browser:
        from berlin_kit.cli.browser_table import run_new

        if tables and people.names:
            raise BadParameter("with --tables it is how many may join each table", param_hint="--players")
        kit = replace(kit, warnings=(*kit.warnings, *kit.second_language_warnings(second_lang)))
        wanted = NewGame("play", kit, in_force, choices.setup, people, kinds, seed, choices.variant)
        run_new(wanted, out, browser, ResultsFile(choices.setup), pause=pause, count=tables or 1)
        return
    names = (terminal.words("play.you"),) if players is None else people.named(terminal.words)
    if bots is None and len(names) < PLAYERS[0]:
        kinds = (USUAL_BOT,) * _ALONE_WITH
    wanted = NewGame("play", kit, in_force, choices.setup, Players.of(names, 0), kinds, seed, choices.variant)
    told_job(replace(choices, players=Players(len(names) + len(kinds))), (kit, in_force))
    with GameFolder(out) as folder:
        run_at_prompt(started(folder, wanted), Prompt(terminal.out), ResultsFile(None))


def _kinds(typed: str) -> tuple[str, ...]:
    """From how many bots, or a kind for each."""
    if typed.strip().lstrip("-").isdecimal():
        return (USUAL_BOT,) * read_players(typed, 0).seats
    names = {kind: name for name, kind in BOTS.items()}
    return tuple(names[bot_named(each)] for each in listed([typed]) or [""])
