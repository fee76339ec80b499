"""The terminal: results to stdout; progress, notes and refusals to stderr; all in the user's language."""

import json
import math
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

import typer

from berlin_kit.cli.diagnostics import for_people
from berlin_kit.problems import Problem, has_errors
from berlin_kit.texts import UNPRINTABLE, Phrase, Words, base_language, spoken

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 0.5  # a run shorter than this needs no progress bar


class Terminal:
    def __init__(self) -> None:
        self.words = Words(on_command_line=True)
        self.as_json = False
        self.keeps_stdout = False  # for an address that a script may read
        self._json_shown = False
        self._notes_shown: set[str] = set()

    def begin(self, language: str | None, *, as_json: bool) -> None:
        self.speak(language and base_language(language))
        self.as_json, self._json_shown, self.keeps_stdout = as_json, False, False
        self._notes_shown.clear()

    def speak(self, *wishes: str | None) -> None:
        self.words = Words(spoken(*wishes), on_command_line=True)

    @property
    def out(self) -> TextIO:
        """Where results in words go: with --json, stdout is kept for the one JSON value."""
        return sys.stderr if self.as_json or self.keeps_stdout else sys.stdout

    def result(self, text: str | Phrase = "") -> None:
        _echo(text if isinstance(text, str) else self.words.say(text), self.out)

    def note(self, phrase: Phrase) -> None:
        _echo(self.words.say(phrase), sys.stderr)

    def notes(self, phrases: Iterable[Phrase]) -> None:
        """Each only once in a run."""
        for phrase in phrases:
            if (text := self.words.say(phrase)) not in self._notes_shown:
                self._notes_shown.add(text)
                self.note(phrase)

    def problems(self, problems: Sequence[Problem], file: TextIO | None = None) -> None:
        """A warning only once in a run."""
        for block in for_people(problems, self.words):
            if block not in self._notes_shown or has_errors(problems):
                self._notes_shown.add(block)
                _echo(block, file or sys.stderr)

    def refuse(self, problems: Sequence[Problem], beside: Mapping[str, object] | None = None) -> None:
        self.problems(problems)
        self.json({**(beside or {}), "problems": [problem.to_json(self.words) for problem in problems]})

    def json(self, value: object) -> None:
        """Shown only with --json, and only once."""
        if self.as_json and not self._json_shown:
            self._json_shown = True
            text = json.dumps(
                value, ensure_ascii=not sys.stdout.encoding.lower().startswith("utf"), allow_nan=False
            )
            sys.stdout.write(UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n")

    @contextmanager
    def progress(self) -> Iterator[Callable[[str, int, int], None]]:
        """Gives a function to call with a stage, the work done and the total. Only a terminal gets a bar."""
        bar: Progress | None = None
        next_at = time.monotonic() + (_QUIET_SECONDS if sys.stderr.isatty() else math.inf)

        def advance(stage: str, done: int, total: int) -> None:
            nonlocal bar, next_at
            if (now := time.monotonic()) >= next_at:
                bar, next_at = bar or _started_bar(), now + 0.1
                description = self.words(f"progress.{stage}")
                bar.update(
                    bar.task_ids[0], description=description, completed=done, total=total, refresh=True
                )

        try:
            yield advance
        finally:
            if bar:
                bar.stop()


terminal = Terminal()


def _echo(text: str, file: TextIO) -> None:
    typer.echo(text, file, color=False if os.environ.get("NO_COLOR") else None)


def _started_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    # No thread to refresh it, so that workers can still be forked safely.
    bar = Progress(console=Console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False)
    bar.add_task("")
    bar.start()
    return bar
