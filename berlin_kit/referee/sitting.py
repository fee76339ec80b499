"""The referee at a real table: read a line, check it, save it, say it back."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from berlin_kit.engine import Phase
from berlin_kit.problems import Place, Refused
from berlin_kit.referee.asking import Asker
from berlin_kit.referee.completion import offer
from berlin_kit.referee.display import Display
from berlin_kit.referee.entries import Entry, Theme
from berlin_kit.referee.lines import LineReader, Query
from berlin_kit.referee.saved import GameFolder
from berlin_kit.referee.table import Table
from berlin_kit.referee.telling import question


class Sitting:
    """One sitting of a game, new or resumed. `table` is always what is on disk."""

    def __init__(
        self,
        table: Table,
        folder: GameFolder,
        display: Display,
        asker: Asker,
        at_end: Callable[[Table], None],
    ) -> None:
        self.table = table
        self._folder = folder
        self._display = display
        self._asker = asker
        self._at_end = at_end

    def run(self) -> None:
        """Until `quit` or the end of input. It goes on after the game's end, so that `undo` can reopen it."""
        self._save(self.table, [])
        self._show()
        words = self._display.words
        while True:
            asked = "\n".join(map(words.say, question(self.table.game)))
            line = self._asker.ask(asked, partial(offer, self.table, words))
            if line is None:
                return
            if not line.strip() or line.lstrip().startswith("#"):
                continue
            try:
                meant = LineReader(self.table, words).read(line)
                if meant == "quit":
                    return
                if isinstance(meant, str):
                    answer(meant, self.table, self._display)
                else:
                    self._enter(meant)
            except Refused as refusal:
                refuse(refusal, line, self._asker, self._display)

    def _enter(self, entry: Entry) -> None:
        before, after = self.table, self.table.after(entry)
        self._save(after, [entry])
        if before.game.winners:
            self._folder.drop_results()
        self._display.change(entry, before, after)
        self._show()

    def _save(self, table: Table, entries: list[Entry]) -> None:
        """With the theme of a round that has none yet."""
        if table.game.phase is Phase.LAY and table.theme is None:
            entries.append(Theme(table.next_theme(), drawn=True))
            table = table.after(entries[-1])
        self._folder.append(entries)
        self.table = table

    def _show(self) -> None:
        self._display.table(self.table)
        if self.table.game.winners:
            self._at_end(self.table)


def answer(query: Query, table: Table, display: Display) -> None:
    if query == "help":
        display.help()
    else:
        {"board": display.table, "scores": display.scores, "log": display.log}[query](table)


def refuse(refusal: Refused, line: str, asker: Asker, display: Display) -> None:
    """At the prompt, explains and lets the table try again. Piped, ends the run with the line's place."""
    if not asker.at_terminal:
        place = Place(display.words("table.line", number=asker.number), excerpt=line, span=(0, len(line)))
        raise Refused(*(replace(problem, place=problem.place or place) for problem in refusal.problems))
    asker.drop_pasted()
    for problem in refusal.problems:
        display.refuse(problem)
