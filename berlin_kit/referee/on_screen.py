"""A whole game through the dealer, with people and bots in any seats. Hands and picks are never saved."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from random import Random
from typing import TypeVar

from berlin_kit.bots import MOST_ROUNDS, Bot, play_round
from berlin_kit.engine import Compare, Dealer, Game, Guess, Phase
from berlin_kit.problems import Refused, error
from berlin_kit.referee.asking import Asker
from berlin_kit.referee.completion import Offer, among, comparison, tiles_of
from berlin_kit.referee.display import Display
from berlin_kit.referee.entries import Entry, Header, Named, Play, Theme
from berlin_kit.referee.lines import QUERIES, LineReader, choose, keywords, split
from berlin_kit.referee.sitting import answer, refuse
from berlin_kit.referee.table import Table
from berlin_kit.texts import Phrase, folded

Answer = TypeVar("Answer")
_HELP = ("compare", "log", "board", "scores", "quit")


def play_on_screen(
    header: Header, bots: Mapping[str, type[Bot]], display: Display, asker: Asker
) -> tuple[Table, list[Entry]]:
    """The seats not in `bots` are people's. Returns when the game is over, is cut off, or someone quits."""
    screen = _Screen(Table.new(header), display, asker, people=len(header.players) - len(bots))
    dealer = Dealer(screen.table.game, screen.table.tiles, Random(f"{header.seed}/dealer"))
    seats = {
        name: bots.get(name, partial(_Person, screen=screen))(name, Random(f"{header.seed}/seat/{seat}"))
        for seat, name in enumerate(header.players)
    }
    with suppress(_Quit):
        while not screen.table.game.winners and (
            screen.people or len(screen.table.game.rounds) < MOST_ROUNDS
        ):
            theme = screen.table.next_theme()
            screen.enter(Theme(theme, drawn=True))
            for move, _ in play_round(screen.table.game, dealer, seats, theme):
                screen.enter(Play(move))
    return screen.table, screen.entries


class _Quit(Exception):
    pass


class _Screen:
    def __init__(self, table: Table, display: Display, asker: Asker, people: int) -> None:
        self.table = table
        self.display = display
        self.asker = asker
        self.people = people
        self.entries: list[Entry] = []
        self.own_tile: str | None = None  # marked on the board, when nobody else is looking
        self._last_shown: Table | None = None

    def enter(self, entry: Entry) -> None:
        before, self.table = self.table, self.table.after(entry)
        self.entries.append(entry)
        if isinstance(entry, Play):
            self.display.change(entry, before, self.table)
        game = self.table.game
        last_comparison = game.phase is Phase.REVEAL and before.game.phase is Phase.COMPARE
        if isinstance(entry, Theme) or game.winners or last_comparison:
            self.show()

    def show(self) -> None:
        if self._last_shown is not self.table:
            self._last_shown = self.table
            self.display.table(self.table, self.own_tile)

    def ask(
        self,
        question: Phrase,
        read: Callable[[str], Answer],
        complete: Callable[[str], Offer],
        *,
        secret: bool = False,
        optional: bool = False,
        names: Sequence[Named] = (),
    ) -> Answer:
        """One of `names`, typed whole, is an answer even if it is also a command."""
        words = self.display.words
        while True:
            if not self.asker.at_terminal:
                self.display.say(question)
            line = self.asker.ask(words.say(question), complete, secret=secret)
            command = "quit" if line is None else keywords(words).get(folded(line.strip()))
            if line and folded(line.strip()) in {folded(each.label) for each in names}:
                command = None
            if line is None or command == "quit":
                raise _Quit
            if command == "help":
                self.display.help(_HELP)
            elif command in ("undo", "end"):
                self.display.say(Phrase("play.no-undo"))
            elif command == "board":
                self.display.table(self.table, self.own_tile)
            elif command in QUERIES:
                answer(command, self.table, self.display)
            elif (line.strip() or optional) and not line.lstrip().startswith("#"):
                try:
                    return read(line.strip())
                except Refused as refusal:
                    refuse(refusal, line, self.asker, self.display)


class _Person(Bot):
    """A seat whose choices are typed. Like a bot, it is given only the game and its own tiles."""

    def __init__(self, name: str, random: Random, screen: _Screen) -> None:
        super().__init__(name, random)
        self._screen = screen

    def pick(self, game: Game, hand: tuple[str, ...]) -> str:
        screen, display = self._screen, self._screen.display
        tiles = tiles_of(screen.table, hand)

        def read(line: str) -> str:
            numbers = {str(number): tile for number, tile in enumerate(hand, 1)}
            return numbers.get(line) or choose(line, tiles, "hand")

        shared = screen.people > 1 and screen.asker.at_terminal
        if (
            shared
            and screen.asker.ask(display.words("play.pass-screen", player=self.name), secret=True) is None
        ):
            raise _Quit
        with display.private() if shared else nullcontext():
            if shared:
                display.table(screen.table)
            display.hand(self.name, [tile.label for tile in tiles])
            tile = screen.ask(
                Phrase("play.pick", player=self.name),
                read,
                lambda typed: among(typed, tiles),
                secret=True,
                names=tiles,
            )
        screen.own_tile = tile if screen.people == 1 else None
        return tile

    def compare(self, game: Game, tile: str) -> Compare:
        screen = self._screen

        def read(line: str) -> Compare:
            entry = LineReader(screen.table, screen.display.words).read(line) if ">" in line else None
            if not isinstance(entry, Play) or not isinstance(entry.move, Compare):
                raise Refused(error("misshapen-line", example=Phrase("help.compare.example")))
            screen.table.after(entry)
            return entry.move

        screen.show()
        return screen.ask(
            Phrase("ask.compare", player=self.name), read, partial(comparison, screen.table, game)
        )

    def guess(self, game: Game, tile: str) -> str | None:
        screen, words = self._screen, self._screen.display.words

        def read(line: str) -> str | None:
            if folded(line) in ("", "-", "pass", *map(folded, words.synonyms("word.pass"))):
                return None
            if len(split(line, ">")) > 1:
                raise Refused(error("unreadable-line", None, Phrase("hint.guess-first"), line=line))
            guessed = LineReader(screen.table, words).laid_tile(split(line, "?")[-1])
            screen.table.after(Play(Guess(self.name, guessed)))
            return guessed

        screen.show()
        laid = tiles_of(screen.table, sum(game.board[::-1], ()))
        return screen.ask(
            Phrase("play.guess", player=self.name, suspect=game.suspect),
            read,
            lambda typed: among(typed, laid),
            optional=True,
            names=laid,
        )
