"""The referee of a real table, at a prompt: read a line, hand it to the table, say it back."""

from collections.abc import Callable
from functools import partial

from berlin_kit.problems import Refused
from berlin_kit.referee.completion import offer
from berlin_kit.referee.display import Display
from berlin_kit.referee.lines import LineReader
from berlin_kit.referee.narration import question
from berlin_kit.referee.prompt import Prompt
from berlin_kit.referee.replies import answer, refuse
from berlin_kit.table import Note, Table, is_remark


def run_refereed_game(table: Table, display: Display, prompt: Prompt, at_end: Callable[[], None]) -> None:
    """Until `quit` or the end of input. It goes on after the game's end, so that `undo` can reopen it."""

    def show() -> None:
        display.table(table.history)
        if table.history.game.is_over:
            at_end()

    table.open()
    show()
    words = display.words
    while True:
        asked = "\n".join(map(words.say, question(table.history.game)))
        line = prompt.ask(asked, partial(offer, table.history, words))
        if line is None:
            return
        reader = LineReader(table.history, words)
        if reader.is_comment(line):
            continue
        try:
            meant = reader.read(line)
            if meant == "quit":
                return
            if isinstance(meant, str):
                answer(meant, table.history, display)
                continue
            display.change(table.act(None, meant)[0])
            if not is_remark(meant):
                show()
            elif isinstance(meant, Note) and table.history.game.is_over:
                at_end()  # the results have the notes
        except Refused as refusal:
            refuse(refusal, line, prompt, display)
