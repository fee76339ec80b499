"""The one way from what is asked for to the cards and the rules of a game."""

from dataclasses import replace

from berlin_kit.decks import Kit, KitReader, load_rules
from berlin_kit.engine import Rules
from berlin_kit.printing.choices import PrintChoices
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.card_sheets import fitted_to_paper, topped_up
from berlin_kit.printing.pages.own_templates import unused_templates
from berlin_kit.progress import Progress, no_progress


def load_job(choices: PrintChoices, progress: Progress = no_progress) -> PrintJob:
    """Reads the files that are named. Raises `Refused` with all that is wrong in them."""
    return job_of(choices, *load_game(choices, progress))


def load_game(choices: PrintChoices, progress: Progress = no_progress) -> tuple[Kit, Rules]:
    """For a table whose players are not known yet, so that nothing is borrowed so far."""
    kit = KitReader(choices.cards, progress).kit(choices.setup.only)
    return kit, load_rules(choices.variant, choices.settings, kit.rules)


def job_of(choices: PrintChoices, kit: Kit, rules: Rules) -> PrintJob:
    """The kit is topped up for these players, and has the warnings that hold at these sizes."""
    setup = choices.setup
    kit = topped_up(kit, rules, choices.players, setup)
    kit = kit.at_sizes(setup.face, setup.theme_size_mm, setup.second_language)
    kit = replace(kit, notes=(*kit.notes, *unused_templates(setup.templates)))
    job = PrintJob(kit, fitted_to_paper(setup), rules, choices.players, choices)
    return job if choices.with_bases else job.without_bases()
