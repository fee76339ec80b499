"""berlin-kit simulate"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer, style

from berlin_kit.bots import BOTS
from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import (
    OUTPUT,
    RULES,
    TABLE,
    AllowPaths,
    AsJson,
    Lang,
    PlayersOption,
    Seed,
    Settings,
    Slots,
    TargetScore,
    listed,
    read_players,
    rule_settings,
)
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import Kit, load_decks
from berlin_kit.processes import cores
from berlin_kit.texts import Phrase

if TYPE_CHECKING:
    from berlin_kit.simulation import Study
    from berlin_kit.simulation.results import Results

_STUDY = "Study"

Variants = Annotated[
    list[str] | None,
    Option(
        "--variant",
        metavar="VARIANT",
        rich_help_panel=RULES,
        help="A variant file, or a built-in name such as quick. Repeat it to compare several.",
    ),
]
Sweeps = Annotated[
    list[str] | None,
    Option(
        "--sweep",
        metavar="NAME=VALUES",
        rich_help_panel=RULES,
        help="Try each value of a rule option or of players, as in slots=5,7,9 or target_score=10..20:5. "
        "Repeat it for every combination.",
    ),
]
Bots = Annotated[
    str,
    Option(
        "--bots",
        metavar="KINDS",
        rich_help_panel=TABLE,
        help=f"One kind for all seats, or one for each: {', '.join(BOTS)}.",
    ),
]
Games = Annotated[
    int, Option("--games", metavar="N", rich_help_panel=_STUDY, help="Games for each combination.")
]
Jobs = Annotated[
    int | None,
    Option("--jobs", metavar="N", rich_help_panel=_STUDY, help="Processes to play in. Default: one a core."),
]
ComparisonSeconds = Annotated[
    float,
    Option(
        "--comparison-seconds",
        metavar="S",
        rich_help_panel=_STUDY,
        help="How long people take over a comparison.",
    ),
]
RoundSeconds = Annotated[
    float,
    Option(
        "--round-seconds",
        metavar="S",
        rich_help_panel=_STUDY,
        help="How long they take over the rest of a round.",
    ),
]
ReportOut = Annotated[
    Path | None,
    Option(
        "--out",
        metavar="DIR",
        rich_help_panel=OUTPUT,
        help="Write report.pdf and results.csv into this folder.",
    ),
]


def register(app: Typer) -> None:
    add_command(app, "simulate", simulate)


def simulate(
    deck: Annotated[
        str | None,
        Argument(
            metavar="DECK", show_default=False, help="Start from this deck's rules, and count its cards."
        ),
    ] = None,
    variants: Variants = None,
    settings: Settings = None,
    target_score: TargetScore = None,
    slots: Slots = None,
    sweeps: Sweeps = None,
    players: PlayersOption = None,
    bots: Bots = "bluffer",
    seed: Seed = None,
    games: Games = 2000,
    jobs: Jobs = None,
    comparison_seconds: ComparisonSeconds = 15,
    round_seconds: RoundSeconds = 60,
    allow_paths: AllowPaths = None,
    out: ReportOut = None,
    lang: Lang = None,
    as_json: AsJson = False,
) -> None:
    """Measure a variant with bots: how long it is, whether it is fair, and whether skill and bluffing pay.

    Example: berlin-kit simulate --variant quick --players 4 --sweep target_score=10..20:5 --out study
    """
    from berlin_kit import simulation

    fixed, sweep = rule_settings(settings, target_score, slots), simulation.read_sweeps(sweeps or ())
    jobs = cores() if jobs is None else jobs
    kit = load_decks(deck, allow_paths=allow_paths or ()) if deck else None
    terminal.notes(kit.notes if kit else ())
    if out:
        simulation.check_writable(out, terminal.words)
    try:
        with terminal.progress() as progress:
            study = simulation.simulate(
                *variants or (),
                deck=kit,
                players=_seats(players),
                bots=listed([bots]),
                games=games,
                seed=seed,
                settings=fixed,
                sweep=sweep,
                comparison_seconds=comparison_seconds,
                round_seconds=round_seconds,
                jobs=jobs,
                progress=progress,
            )
    except simulation.Interrupted as interrupted:
        _tell(interrupted.study, kit, out, jobs)
        raise
    _tell(study, kit, out, jobs)


def _seats(typed: str | None) -> int | None:
    """A bare number is left for the lab to check, like one in a sweep."""
    return (
        int(typed) if typed and typed.strip().isdecimal() and len(typed) < 10 else read_players(typed).count
    )


def _tell(study: "Study", kit: Kit | None, out: Path | None, jobs: int) -> None:
    """A full disk must not cost the results on screen, nor a closed pipe the files."""
    from berlin_kit.simulation import for_terminal
    from berlin_kit.simulation.supplies import Supplies

    supplies = Supplies.of(kit, study) if kit else None
    empty = study.interrupted and not any(run.games for run in study.runs)
    try:
        terminal.json(study.worded_json(terminal.words) | ({"deck": supplies.to_json()} if supplies else {}))
        if not terminal.as_json and not empty:
            for line, heading in for_terminal(study, terminal.words):
                terminal.result(style(line, bold=True) if heading else line)
            if supplies:
                terminal.result("\n".join(["", *map(terminal.words.say, supplies.verdicts())]))
        if study.interrupted:
            terminal.note(Phrase("lab.interrupted-early" if empty else "lab.interrupted"))
    finally:
        if out and not empty:
            _write_report(study, out, jobs)


def _write_report(study: "Results", out: Path, jobs: int) -> None:
    """Ctrl-C during the report's own games leaves their questions open, and the rest is still written."""
    from berlin_kit.simulation import with_follow_ups, write_report

    try:
        with terminal.progress() as progress:
            study = with_follow_ups(study, jobs, progress)
    finally:
        written = write_report(study, out, terminal.words)
        terminal.notes(written.notes)
        terminal.result(Phrase("lab.written", report=written.report, results=written.results))
