"""What is being previewed, and what its files say at one moment."""

import os
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from berlin_kit.decks import Kit, find, load_decks, load_rules, rules_from
from berlin_kit.engine import PLAYERS, Rules
from berlin_kit.printing import PARTS, PrintJob, PrintSetup
from berlin_kit.problems import Place, Problem, Refused, Severity, error, unexpected


@dataclass(frozen=True)
class View:
    """What the page's switches ask for."""

    language: str | None  # None: the deck's own
    low_ink: bool


@dataclass(frozen=True)
class Draft:
    """One reading of the files. What could not be read is None, and `problems` says why."""

    kit: Kit | None
    rules: Rules | None
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class Project:
    """The command line's options. Files are only named here, since they are read again at each save."""

    decks: tuple[str, ...] = ()
    themes: str | None = None
    tags: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    language: str | None = None
    variant: str | None = None
    settings: Mapping[str, object] = field(default_factory=dict)
    players: tuple[str, ...] | int | None = None
    setup: PrintSetup = field(default_factory=PrintSetup)

    @property
    def seats(self) -> int | None:
        return len(self.players) if isinstance(self.players, tuple) else self.players

    def check(self) -> None:
        """Refuses what only another command line would cure. A broken file is for the page to show."""
        for name in filter(None, (*self.decks, self.themes)):
            find(name, "decks")
        if self.variant is None:
            self._rules()
        else:
            find(self.variant, "variants")
        if self.setup.templates and not os.path.isdir(self.setup.templates):
            raise Refused(error("no-templates", Place(str(self.setup.templates))))
        if self.setup.changed:
            raise Refused(error("changed-in-preview"))

    def read(self, language: str | None) -> Draft:
        kit = rules = None
        problems: list[Problem] = []
        with noted(problems):
            kit = load_decks(
                *self.decks,
                themes=self.themes,
                language=language,
                tags=self.tags,
                without=self.without,
                allow_paths=self.setup.allow_paths,
            )
            problems += self._doubts(kit)
        with noted(problems):
            rules = self._rules()
        if kit and rules and self.seats and (shortage := kit.shortage(rules, self.seats)):
            problems.append(replace(shortage, severity=Severity.WARNING))
        return Draft(kit, rules, tuple(problems))

    def round_size(self, rules: Rules) -> int:
        """How many tiles a round lays. Refuses rules with which it could get stuck."""
        return rules_from(rules.to_json(), self.seats or PLAYERS[0]).tiles_in_play or 0

    def _rules(self) -> Rules:
        rules = load_rules(self.variant, self.settings)
        self.round_size(rules)
        return rules

    def _doubts(self, kit: Kit) -> list[Problem]:
        """The decks' own warnings, and those that come of the sizes asked for."""
        whole_box = PrintJob(kit, replace(self.setup, only=PARTS), Rules(), None)  # the page shows every card
        return [*kit.warnings, *whole_box.warnings()]


@contextmanager
def noted(problems: list[Problem]) -> Iterator[None]:
    """Adds any failure to `problems`: the preview must outlive it, since the next save may cure it."""
    try:
        yield
    except Refused as refusal:
        problems += refusal.problems
    except Exception as failure:
        if os.environ.get("BERLIN_KIT_DEBUG"):
            traceback.print_exc()
        problems.append(unexpected(failure))
