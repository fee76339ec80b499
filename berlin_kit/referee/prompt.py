"""Where lines come from: a prompt with completion and history at a terminal, or else a pipe."""

import io
import os
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TextIO

from berlin_kit.decks import decode
from berlin_kit.referee.completion import Offer
from berlin_kit.texts import printable

if TYPE_CHECKING:
    from prompt_toolkit.history import History


class Prompt:
    def __init__(self, out: TextIO) -> None:
        """The prompt is drawn on `out`."""
        self.at_terminal = _is_at_terminal()
        self.number = 0  # of the last line read
        self._out = out
        self._piped = _piped_lines()
        self._history: History | None = None
        self._pasted: list[str] = []

    def ask(
        self, question: str, complete: Callable[[str], Offer] | None = None, *, secret: bool = False
    ) -> str | None:
        """One line, or None at the end of input. A secret answer stays out of the history."""
        self.number += 1
        if not self.at_terminal:
            return next(self._piped, None)
        try:
            self._pasted = self._pasted or self._prompt(question, complete, secret).splitlines() or [""]
            return self._pasted.pop(0)
        except (EOFError, OSError):  # Ctrl-D, or the terminal was closed
            return None

    def drop_pasted(self) -> None:
        """Forgets the rest of a paste: after a refused line, those that follow would be out of turn."""
        self._pasted.clear()

    def _prompt(self, question: str, complete: Callable[[str], Offer] | None, secret: bool) -> str:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import Completer, Completion
        from prompt_toolkit.document import Document
        from prompt_toolkit.history import InMemoryHistory
        from prompt_toolkit.output import create_output
        from prompt_toolkit.shortcuts import CompleteStyle

        class Offers(Completer):
            def get_completions(self, document: Document, complete_event: object) -> Iterable[Completion]:
                fragment, offers = complete(document.text_before_cursor) if complete else ("", [])
                return (
                    Completion(printable(each), -len(fragment), printable(each).rstrip(" ,>?=") or each)
                    for each in offers
                )

        self._history = self._history or InMemoryHistory()
        # prompt-toolkit turns a character that the terminal lacks into "?", which here means a guess.
        shown = question.encode(self._out.encoding, self._out.errors or "replace").decode(self._out.encoding)
        output = create_output(self._out, always_prefer_tty=True)
        shown = "\n".join(
            textwrap.fill(line, max(20, output.get_size().columns - 1)) for line in shown.split("\n")
        )
        session: PromptSession[str] = PromptSession(
            [("" if os.environ.get("NO_COLOR") else "bold", f"{shown}\n"), ("", "> ")],
            completer=Offers(),
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=3,
            history=None if secret else self._history,
            output=output,
        )
        return session.prompt()


def _is_at_terminal() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    if sys.platform == "win32":
        from berlin_kit.files.windows import is_console

        return is_console(sys.stdin.fileno())
    return True


def _piped_lines() -> Iterator[str]:
    """Each line as soon as it comes: whoever writes them may be waiting for the answer."""
    if sys.stdin is None:
        return
    stream = sys.stdin.buffer
    # Windows PowerShell writes UTF-16, whose lines do not end at a whole byte, so that is read in one piece.
    is_utf_16 = isinstance(stream, io.BufferedReader) and b"\0" in stream.peek(4)[:4]
    for piece in [stream.read()] if is_utf_16 else stream:
        yield from decode(piece, "stdin").text.removesuffix("\n").split("\n")
