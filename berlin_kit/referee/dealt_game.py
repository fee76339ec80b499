"""A game that the program deals, at a prompt. The people who share it are asked in turn."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial

from berlin_kit.engine import Compare, Phase
from berlin_kit.problems import Refused, error
from berlin_kit.referee.completion import Offer, among, comparison, tiles_of
from berlin_kit.referee.display import Display
from berlin_kit.referee.lines import QUERIES, LineReader, choose, keywords, split
from berlin_kit.referee.prompt import Prompt
from berlin_kit.referee.replies import answer, refuse
from berlin_kit.table import (
    Action,
    Change,
    GuessAt,
    History,
    Named,
    PassStones,
    PickTile,
    Play,
    ShowTheme,
    Table,
)
from berlin_kit.texts import Phrase, folded

_HELP = ("compare", "log", "board", "scores", "quit")


class _Quit(Exception):
    pass


class DealtGame:
    def __init__(self, table: Table, display: Display, prompt: Prompt) -> None:
        self._table = table
        self._display = display
        self._prompt = prompt
        self._last_shown: object = None

    def run(self) -> None:
        """Returns when the game is over, is cut off, or someone quits."""
        table = self._table
        self._tell(table.open())
        self._show(table.history)
        with suppress(_Quit):
            self._tell(table.move_bots())
            while waiting := table.waiting():
                may = table.may(waiting[0])
                ask = self._pick if "pick" in may else self._guess if "guess" in may else self._compare
                self._tell(ask(waiting[0]))
                self._tell(table.move_bots())

    @property
    def _people(self) -> list[str]:
        history = self._table.history
        return [name for name in history.game.seated if name not in history.bots]

    def _tell(self, changes: list[Change]) -> None:
        for change in changes:
            if isinstance(change.entry, Play):
                self._display.change(change)
            before, after = change.before.game, change.after.game
            is_last_comparison = after.phase is Phase.REVEAL and before.phase is Phase.COMPARE
            if isinstance(change.entry, ShowTheme) or after.is_over or is_last_comparison:
                self._show(change.after)

    def _show(self, history: History, *, again: bool = False) -> None:
        """A person's own tile is marked on the board only when nobody else is looking."""
        if again or self._last_shown is not history.game:
            self._last_shown, people = history.game, self._people
            own = history.dealer.picks.get(people[0]) if history.dealer and len(people) == 1 else None
            self._display.table(history, own)

    def _pick(self, player: str) -> list[Change]:
        history, display = self._table.history, self._display
        hand = history.hands()[player]
        tiles = tiles_of(history, hand)

        def read(line: str) -> Action:
            numbers = {str(number): tile for number, tile in enumerate(hand, 1)}
            return PickTile(numbers.get(line) or choose(line, tiles, "hand"))

        is_shared = len(self._people) > 1 and self._prompt.at_terminal
        if (
            is_shared
            and self._prompt.ask(display.words("play.pass-screen", player=player), secret=True) is None
        ):
            raise _Quit
        with display.private() if is_shared else nullcontext():
            if is_shared:
                display.table(history)
            display.hand(player, [history.label(tile) for tile in hand])
            asked = Phrase("play.pick", player=player)
            return self._ask(player, asked, read, lambda typed: among(typed, tiles), secret=True, names=tiles)

    def _compare(self, player: str) -> list[Change]:
        history = self._table.history

        def read(line: str) -> Action:
            entry = LineReader(history, self._display.words).read(line) if ">" in line else None
            if not isinstance(entry, Play) or not isinstance(entry.move, Compare):
                raise Refused(error("misshapen-line", example=Phrase("help.compare.example")))
            return entry.move

        self._show(history)
        return self._ask(
            player, Phrase("ask.compare", player=player), read, partial(comparison, history, history.game)
        )

    def _guess(self, player: str) -> list[Change]:
        history, words = self._table.history, self._display.words
        suspect = history.game.suspect or ""

        def read(line: str) -> Action:
            if folded(line) in ("", "-", "pass", *map(folded, words.synonyms("word.pass"))):
                return PassStones()
            if len(split(line, ">")) > 1:
                raise Refused(error("unreadable-line", None, Phrase("hint.guess-first"), line=line))
            return GuessAt(LineReader(history, words).laid_tile(split(line, "?")[-1]), suspect)

        self._show(history)
        laid = tiles_of(history, sum(history.game.board[::-1], ()))
        asked = Phrase("play.guess", player=player, suspect=suspect)
        return self._ask(player, asked, read, lambda typed: among(typed, laid), optional=True, names=laid)

    def _ask(
        self,
        player: str,
        question: Phrase,
        read: Callable[[str], Action],
        complete: Callable[[str], Offer],
        *,
        secret: bool = False,
        optional: bool = False,
        names: Sequence[Named] = (),
    ) -> list[Change]:
        """Until the table takes the answer. One of `names`, typed whole, is an answer even if it is also a command."""
        display, words, history = self._display, self._display.words, self._table.history
        while True:
            if not self._prompt.at_terminal:
                display.say(question)
            line = self._prompt.ask(words.say(question), complete, secret=secret)
            if line is None:
                raise _Quit
            is_a_name = folded(line.strip()) in {folded(each.label) for each in names}
            command = None if is_a_name else keywords(words).get(folded(line.strip()))
            if command == "quit":
                raise _Quit
            if command == "help":
                display.help(_HELP)
            elif command in ("undo", "redo", "end"):
                display.say(Phrase("play.no-undo"))
            elif command == "board":
                self._show(history, again=True)
            elif command in QUERIES:
                answer(command, history, display)
            elif (
                is_a_name
                or (optional and not line.strip())
                or not LineReader(history, words).is_comment(line)
            ):
                try:
                    return self._table.act(player, read(line.strip()))
                except Refused as refusal:
                    refuse(refusal, line, self._prompt, display)
