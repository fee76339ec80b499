"""From a command's options to its choices, and from those to what is printed or played."""

from dataclasses import replace

from berlin_kit.cli.options import DeckOptions, RuleOptions, read_players, rule_settings
from berlin_kit.cli.print_options import PrintOptions
from berlin_kit.cli.terminal import terminal
from berlin_kit.decks import Kit
from berlin_kit.engine import Rules
from berlin_kit.printing import PrintChoices, PrintJob, job_of, load_game


def chosen(
    decks: DeckOptions,
    rules: RuleOptions,
    printing: PrintOptions,
    players: str | None = None,
    earlier: PrintChoices | None = None,
) -> PrintChoices:
    """What is not given stays as in the `earlier` choices, or else at its default."""
    choices = (earlier or PrintChoices()).with_cards(**decks.given())
    return replace(
        choices.with_setup(**printing.given(), allow_paths=choices.cards.allow_paths),
        variant=rules.variant or choices.variant,
        settings={**choices.settings, **rule_settings(rules.settings, rules.target_score, rules.slots)},
        players=choices.players if players is None else read_players(players),
    )


def read_game_files(choices: PrintChoices) -> tuple[Kit, Rules]:
    """From here on the terminal speaks the kit's language."""
    with terminal.progress() as progress:
        kit, rules = load_game(choices, progress)
    terminal.speak(kit.words.language)
    return kit, rules


def told_job(choices: PrintChoices, game: tuple[Kit, Rules] | None = None) -> PrintJob:
    """Shows the job's warnings and notes."""
    job = job_of(choices, *game or read_game_files(choices))
    terminal.problems(job.kit.warnings)
    terminal.notes(job.kit.notes)
    return job
