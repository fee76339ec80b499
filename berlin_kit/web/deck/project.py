"""What the files of a preview say at one moment."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from berlin_kit.decks import Kit, KitReader, find, load_rules
from berlin_kit.engine import OPTIONS, PLAYERS, Rules
from berlin_kit.printing import PrintChoices, job_of
from berlin_kit.problems import Place, Problem, Refused, error
from berlin_kit.texts import Setting
from berlin_kit.web.replies import collecting


@dataclass(frozen=True)
class Switches:
    """What the page's switches ask for."""

    language: str | None  # None: the deck's own
    low_ink: bool
    page_language: str | None = None  # None: that of the cards


@dataclass(frozen=True)
class Draft:
    """One reading of the files. What could not be read is None, and `problems` says why."""

    kit: Kit | None
    rules: Rules | None
    problems: tuple[Problem, ...]
    files: set[Path]  # all that were looked for


def check_names(choices: PrintChoices) -> None:
    """Refuses what only another command line would cure. A broken file is for the page to show."""
    cards, setup = choices.cards, choices.setup
    for name in filter(None, (*cards.decks, cards.themes, cards.top_up)):
        find(name, "decks")
    for name, value in choices.settings.items():
        OPTIONS[name].checked(value)
    if choices.variant is not None:
        find(choices.variant, "variants")
    if setup.templates and not os.path.isdir(setup.templates):
        raise Refused(error("no-templates", Place(str(setup.templates))))
    if setup.changed:
        raise Refused(error("changed-in-preview", option=Setting("changed")))


def read_draft(choices: PrintChoices, language: str | None) -> Draft:
    read = kit = rules = None
    problems: list[Problem] = []
    reader = KitReader(replace(choices.cards, language=language))
    with collecting(problems):
        read = reader.kit()
    with collecting(problems):
        round_size(
            choices, loaded := load_rules(choices.variant, choices.settings, read.rules if read else None)
        )
        rules = loaded
    if read:
        with collecting(problems):
            job = job_of(choices, read, rules or Rules())
            kit, shortage = job.kit, rules and choices.players.count and job.shortage()
            problems += [*kit.warnings, *([shortage] if shortage else [])]
    return Draft(kit, rules, tuple(problems), reader.files)


def round_size(choices: PrintChoices, rules: Rules) -> int:
    """How many tiles a round lays. Refuses rules with which it could get stuck."""
    return rules.for_players(choices.players.count or PLAYERS[0]).tiles_in_play
