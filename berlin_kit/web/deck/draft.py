"""What a deck's files say at one moment, in one language."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from berlin_kit.artwork import DEFAULT_THEME_MM
from berlin_kit.decks import DeckEntry, Kit, KitReader, Reading, find, legibility, load_rules
from berlin_kit.decks.checks.warnings import SIZE_CODES
from berlin_kit.engine import OPTIONS, PLAYERS, Rules
from berlin_kit.printing import PrintChoices, job_of, unused_templates
from berlin_kit.problems import Place, Problem, Refused, error
from berlin_kit.texts import Setting, spoken
from berlin_kit.web.replies import collecting

# The editor shows these in its own way: as an empty field, as pictures to choose from, or as its first step.
_SELF_EVIDENT = ("missing-translation", "missing-second-language", "no-picture", "no-pictures", "empty-deck")


@dataclass(frozen=True)
class Draft:
    """What could not be read is None, or else the last good version, and `problems` says why."""

    choices: PrintChoices  # with which it is shown
    kit: Kit | None
    rules: Rules | None
    problems: tuple[Problem, ...]
    files: set[Path] = field(default_factory=set)  # all that were looked for
    is_current: bool = True  # whether the kit is what the files say now

    @cached_property
    def cards(self) -> Mapping[str, DeckEntry]:
        """By their keys, such as `tiles/car`."""
        sections = self.kit.sections if self.kit else {}
        return {f"{section}/{each.id}": each for section, entries in sections.items() for each in entries}

    def completed_from(self, earlier: "Draft | None") -> "Draft":
        if not earlier:
            return self
        completed = replace(self, rules=self.rules or earlier.rules)
        if self.kit or not earlier.kit:
            return completed
        cards = self.choices.cards
        kit = replace(earlier.kit, language=cards.card_language or cards.language or earlier.kit.language)
        return replace(completed, kit=kit, files=self.files | earlier.files, is_current=False)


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


def draft_of_box(choices: PrintChoices) -> Draft:
    """All that `print` would print."""
    read = kit = rules = None
    problems: list[Problem] = []
    reader = KitReader(choices.cards)
    with collecting(problems):
        read = reader.kit()
    with collecting(problems):
        loaded = load_rules(choices.variant, choices.settings, read.rules if read else None)
        loaded.for_players(choices.players.count or PLAYERS[0])
        rules = loaded
    if read:
        with collecting(problems):
            job = job_of(choices, read, rules or Rules())
            kit, shortage = job.kit, rules and choices.players.count and job.shortage()
            problems += [*kit.warnings, *([shortage] if shortage else [])]
    return Draft(choices, kit, rules, tuple(problems), reader.files)


def draft_of_deck(choices: PrintChoices, reading: Reading) -> Draft:
    """The deck alone, even with errors. What a game would add to it is not the designer's to edit."""
    files, setup = {reading.path, *reading.looked_for}, choices.setup
    problems = [each for each in reading.problems if each.code not in (*SIZE_CODES, *_SELF_EVIDENT)]
    if not (deck := reading.partial_deck):
        return Draft(choices, None, None, tuple(problems), files)
    language, theme_mm = choices.cards.card_language or deck.language, setup.theme_size_mm or DEFAULT_THEME_MM
    sized = legibility(deck.tiles, deck.themes, setup.face, theme_mm, language, setup.second_language)
    problems += (each for each in sized if each.code not in _SELF_EVIDENT)
    # A second card with the same id is an error that the page cannot mend, since it knows cards by their ids.
    tiles = {each.id: each for each in reversed(deck.tiles)}
    themes = {each.id: each for each in reversed(deck.themes)}
    kit = Kit(
        tuple(each for each in deck.tiles if tiles[each.id] is each),
        tuple(each for each in deck.themes if themes[each.id] is each),
        language,
        (deck,),
        (deck,),
        notes=tuple(unused_templates(setup.templates)),
        own_decks=(deck,),
        box_language=spoken(choices.cards.language or language),
    )
    rules = None
    with suppress(Refused):
        rules = load_rules(choices.variant, choices.settings, deck.rules_with_bases)
    return Draft(choices, kit, rules, tuple(problems), files)
