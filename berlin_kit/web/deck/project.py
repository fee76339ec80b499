"""What is being previewed, and what its files say at one moment."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from berlin_kit.decks import Kit, KitReader, find, load_rules
from berlin_kit.engine import OPTIONS, PLAYERS, Players, Rules
from berlin_kit.printing import PrintSetup, topped_up
from berlin_kit.problems import Place, Problem, Refused, Severity, error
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


@dataclass(frozen=True)
class Project:
    """The command line's options. Files are only named here, since they are read again at each save."""

    decks: tuple[str, ...] = ()
    themes: str | None = None
    tags: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    top_up: str | None = None
    language: str | None = None
    variant: str | None = None
    settings: Mapping[str, object] = field(default_factory=dict)
    players: Players = field(default_factory=Players)
    setup: PrintSetup = field(default_factory=PrintSetup)

    def check(self) -> None:
        """Refuses what only another command line would cure. A broken file is for the page to show."""
        for name in filter(None, (*self.decks, self.themes, self.top_up)):
            find(name, "decks")
        for name, value in self.settings.items():
            OPTIONS[name].checked(value)
        if self.variant is not None:
            find(self.variant, "variants")
        if self.setup.templates and not os.path.isdir(self.setup.templates):
            raise Refused(error("no-templates", Place(str(self.setup.templates))))
        if self.setup.changed:
            raise Refused(error("changed-in-preview", option=Setting("changed")))

    def read(self, language: str | None) -> Draft:
        kit = rules = None
        problems: list[Problem] = []
        reader = KitReader(language, self.setup.allow_paths)
        with collecting(problems):
            kit = reader.kit(self.decks, self.themes, self.tags, self.without, self.top_up)
        with collecting(problems):
            rules = self._rules(kit)
        if read := kit:
            kit = None
            with collecting(problems):
                kit = self.for_table(read, rules or Rules())
                problems += kit.warnings
        if kit and rules and self.players.count and (shortage := kit.shortage(rules, self.players.count)):
            problems.append(replace(shortage, severity=Severity.WARNING))
        return Draft(kit, rules, tuple(problems), reader.files)

    def for_table(self, kit: Kit, rules: Rules) -> Kit:
        setup = self.setup
        return topped_up(kit, rules, self.players, setup).at_sizes(
            setup.face, setup.theme_size_mm, setup.second_language
        )

    def round_size(self, rules: Rules) -> int:
        """How many tiles a round lays. Refuses rules with which it could get stuck."""
        return rules.for_players(self.players.count or PLAYERS[0]).tiles_in_play

    def _rules(self, kit: Kit | None) -> Rules:
        rules = load_rules(self.variant, self.settings, kit.rules if kit else None)
        self.round_size(rules)
        return rules
