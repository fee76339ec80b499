"""berlin-kit play"""

from dataclasses import replace
from typing import Annotated

from typer import Option, Typer

from berlin_kit.bots import BOTS, bot_named
from berlin_kit.cli import browser_table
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
    seed_or_any,
)
from berlin_kit.cli.print_options import PrintOptions
from berlin_kit.cli.server_options import BrowserOptions, Pause
from berlin_kit.cli.terminal import terminal
from berlin_kit.engine import PLAYERS, Players
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.problems import Refused, error
from berlin_kit.table import GameFolder, Header, Table, bot_names
from berlin_kit.texts import Phrase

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
    out: Out = DEFAULT_OUT,
    as_json: AsJson = False,
) -> None:
    """Play with no paper: in the terminal, or with --browser at a screen with phones as hands.

    Example: berlin-kit play party.yaml --browser --lan
    """
    from berlin_kit.referee import Prompt

    browser.check(pause=pause)
    if resume:
        check_resuming(decks, rules, players, bots, seed)
        with GameFolder.to_resume(resume, lobby_will_do=browser.browser) as folder:
            if browser.browser:
                browser_table.play_saved_game(folder, browser, pause, decks.lang)
            else:
                saved = resumed(folder, "play", decks.lang)
                run_at_prompt(Table(saved, folder), Prompt(terminal.out), ResultsFile(None))
        return
    choices = replace(chosen(decks, rules, PrintOptions()), with_bases=True)
    kit, in_force = read_game_files(choices)
    if browser.browser:
        kinds = [] if bots is None else _kinds(bots)
        browser_table.play_new_table(
            kit, in_force, read_players(players, 0), kinds, seed, out, browser, pause
        )
        return
    people = (
        (terminal.words("play.you"),) if players is None else read_players(players, 0).named(terminal.words)
    )
    kinds = _kinds(bots) if bots is not None else ["bluffer"] * _ALONE_WITH if len(people) < 2 else []
    if bots is not None and (seats := len(people) + len(kinds)) not in PLAYERS:
        raise Refused(error("player-count", None, Phrase("hint.change-bots"), count=seats))
    named_bots = dict(zip(bot_names(len(kinds), people), kinds, strict=True))
    names = Players.of([*people, *named_bots]).names
    kit = told_job(replace(choices, players=Players.of(names)), (kit, in_force)).kit
    kit.check_enough(in_force, len(names))
    header = Header.of("play", kit, names, in_force, seed_or_any(seed), bots=named_bots)
    with GameFolder(out) as folder:
        saved = started(folder, header, kit, seed=seed)
        run_at_prompt(Table(saved, folder), Prompt(terminal.out), ResultsFile(None))


def _kinds(typed: str) -> list[str]:
    """From how many bots, or a kind for each."""
    if typed.strip().lstrip("-").isdecimal():
        return ["bluffer"] * read_players(typed, 0).seats
    names = {kind: name for name, kind in BOTS.items()}
    return [names[bot_named(each)] for each in listed([typed]) or [""]]
