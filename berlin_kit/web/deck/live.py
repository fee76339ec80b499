"""The project as it stands now, and as it last stood without errors."""

from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event, Lock

from berlin_kit.decks import Kit
from berlin_kit.engine import Rules
from berlin_kit.printing import PrintChoices
from berlin_kit.problems import Problem, has_errors
from berlin_kit.processes import collector_paused
from berlin_kit.web.deck import watched_files
from berlin_kit.web.deck.drawing import CardDrawer, Drawing
from berlin_kit.web.deck.project import Draft, Switches, read_draft
from berlin_kit.web.deck.watching import Stamps, stamps, wait_for_change
from berlin_kit.web.replies import collecting

_RETRY_S = 1.0


@dataclass(frozen=True)
class Showing:
    """With errors among the problems, the drawing and the rules may be the last good ones."""

    drawing: Drawing | None
    rules: Rules
    problems: tuple[Problem, ...]  # for the report
    on_cards: tuple[Problem, ...]


class LiveProject:
    """Shared by the thread that follows the files and those that answer the page."""

    def __init__(self, project: PrintChoices) -> None:
        self.project = project
        self.drawer = CardDrawer(project.setup)
        self.revision = 0
        self._lock = Lock()
        self._drafts: dict[str | None, Draft] = {}
        self._language = project.cards.language  # the last asked for, which is the one worth reading ahead
        self._kit: Kit | None = None
        self._rules = Rules()
        self._drawing: Drawing | None = None
        self._templates: Stamps = {}
        self._found: set[Path] = set()

    def follow(self, stopping: Event) -> None:
        """Reads the files again whenever one changes, until `stopping`."""
        while not stopping.is_set():
            known, at_most_s = self.refresh()
            wait_for_change(known, stopping, at_most_s)

    def refresh(self) -> tuple[Stamps, float]:
        """Returns the files' stamps from before they were read, and for how long those can be trusted."""
        with self._lock:
            templates = stamps({*watched_files.template_files(self.project), *self.drawer.looked_for})
            known = templates | stamps({*watched_files.named_files(self.project), *self._found})
            if templates != self._templates:
                self._templates = templates
                self.drawer.forget_templates()
            self._drafts.clear()
            draft = self._draft(self._language)
            # The last good version stays on the page, so its pictures still count.
            self._found = draft.files if draft.kit else self._found | draft.files
            if self._kit and self.project.setup.templates:
                with collecting([]):  # only by drawing does it come out which files the templates name
                    self.drawer.draw(self._kit, self.project.setup.low_ink)
            self.revision += 1
        if not self._found | self.drawer.looked_for <= known.keys():
            return known, 0  # a newly named picture may have changed between its reading and any stamp
        # A program that lets go of a locked file leaves no trace on it.
        locked = any(problem.code == "cannot-read" for problem in draft.problems)
        return known, _RETRY_S if locked else float("inf")

    def draft(self, language: str | None) -> Draft:
        with self._lock:
            return self._draft(language)

    def showing(self, switches: Switches) -> Showing:
        with self._lock, collector_paused():
            self._language = switches.language
            problems = list(self._draft(switches.language).problems)
            if kit := self._drafts[switches.language].kit or self._last_good(switches.language):
                with collecting(problems):
                    self._drawing = self.drawer.draw(kit, switches.low_ink)
            # The problems of a broken file have lines that the last good version does not share.
            on_cards = (
                self._drawing.kit.warnings if self._drawing and has_errors(problems) else tuple(problems)
            )
            return Showing(self._drawing, self._rules, tuple(problems), on_cards)

    def _last_good(self, language: str | None) -> Kit | None:
        return self._kit and replace(self._kit, language=language or self._kit.language)

    def _draft(self, language: str | None) -> Draft:
        if language not in self._drafts:
            draft = self._drafts[language] = read_draft(self.project, language)
            self._kit, self._rules = draft.kit or self._kit, draft.rules or self._rules
        return self._drafts[language]
