"""What the table sees on a terminal. Everything is `Text`, so no name is ever read as markup."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from berlin_kit.artwork import COLOURS, palette
from berlin_kit.engine import Compare, Game, Phase, arithmetic
from berlin_kit.problems import Problem
from berlin_kit.referee.narration import Narration, verdict
from berlin_kit.table import Amend, Change, History, Play
from berlin_kit.texts import Phrase, Words, printable

_ACCENT = f"bold {palette.SIGNAL}"
_WIDEST = 100
_NAME_CELLS = 14
_HELP = (
    "theme",
    "lay",
    "compare",
    "guess",
    "reveal",
    "points",
    "log",
    "fix",
    "insert",
    "swap",
    "amend",
    "rename",
    "rate",
    "note",
    "leave",
    "end",
    "undo",
    "board",
    "scores",
    "quit",
)


class Display:
    def __init__(self, out: TextIO, words: Words) -> None:
        self.words = words
        self.console = Console(file=out, highlight=False, markup=False, emoji=False)
        self._encoding, self._errors = out.encoding or "ascii", out.errors or "replace"
        self._unicode = self._encoding.lower().startswith("utf")

    def say(self, phrase: Phrase, style: str = "") -> None:
        # A pipe has no width: whoever reads it wants each sentence on one line.
        self.console.print(Text(self.words.say(phrase), style), soft_wrap=not self.console.is_terminal)

    def refuse(self, problem: Problem) -> None:
        self.console.print(
            Text.assemble(("✗ " if self._unicode else "! ", _ACCENT), problem.worded(self.words))
        )

    def change(self, change: Change) -> None:
        """Says the change back, with the arithmetic if it ended a round."""
        entry, before, after = change.entry, change.before, change.after
        self.say(Narration(before, after).of(entry))
        if isinstance(entry, Amend):
            self.scores(after)
        if isinstance(entry, Play) and len(after.game.rounds) > len(before.game.rounds):
            self._round_scores(after)

    def table(self, history: History, own_tile: str | None = None) -> None:
        """The theme, the tower and the players; or, at the end, the result."""
        game = history.game
        self.console.print()
        if game.phase is Phase.OVER:
            self.say(verdict(game), _ACCENT)
        else:
            heading = self.words("table.round", round=game.round, target=game.rules.target_score)
            self.console.print(
                Text.assemble((heading, "dim"), "  ", (printable(history.theme or ""), _ACCENT))
            )
        lines = [*(self._tower(history, own_tile) if game.moves else ()), *self._players(game)]
        self.console.print(*lines, sep="\n", soft_wrap=True)

    def scores(self, history: History) -> None:
        """Each round's points and theme. Those that the screen has no room for are summed in a first column."""
        game, cells = history.game, self._name_cells(history.game)
        early = max(0, len(game.rounds) - max(1, (self._width - cells - 28) // 4))
        columns = [(f"1-{early}", game.rounds[:early])] if early else []
        columns += [(str(number), (each,)) for number, each in enumerate(game.rounds[early:], early + 1)]
        head = "".join(f" {title:>3}" for title, _ in columns)
        head = f"  {self._padded(self.words('pad.round'), cells)}{head}  {self.words('pad.total'):>6}"
        self.console.print(Text(head, "dim"), soft_wrap=True)
        for name, total in game.scores.items():
            line = self._name(game, name, cells)
            for title, rounds in columns:
                points = [each.points[name] for each in rounds if name in each.points]
                line.append(f" {_signed(sum(points)) if points else '':>{max(3, len(title))}}")
            line.append(f"  {_signed(total):>6}", "bold")
            line.append("" if name in game.seated else f"  {self.words('table.left')}", "dim")
            self.console.print(line, soft_wrap=True)
        for number, played in enumerate(game.rounds, 1):
            theme = self._padded(played.theme, self._width - 6).rstrip()
            self.console.print(Text.assemble((f"{number:>4}  ", "dim"), theme), soft_wrap=True)

    def log(self, history: History) -> None:
        if not history.game.moves:
            self.say(Phrase("problem.no-moves-yet.message"))
        for number, (move, mover) in enumerate(zip(history.game.moves, history.game.movers, strict=True), 1):
            who = f"  ({printable(mover or '')})" if isinstance(move, Compare) else ""
            self.console.print(
                Text.assemble(
                    (f"{number:>3}  ", "bold"),
                    self.words.say(history.round_so_far.as_typed(move)),
                    (who, "dim"),
                )
            )

    def help(self, commands: tuple[str, ...] = _HELP) -> None:
        examples = {each: self.words(f"help.{each}.example") for each in commands}
        cells = max(map(cell_len, examples.values())) + 2
        for command, example in examples.items():
            self.console.print(
                Text.assemble((self._padded(example, cells), "bold"), self.words(f"help.{command}.does"))
            )
        self.say(Phrase("help.names"), "dim")

    def hand(self, player: str, labels: list[str]) -> None:
        self.console.print()
        self.say(Phrase("play.hand", player=player))
        for number, label in enumerate(labels, 1):
            self.console.print(Text.assemble((f"{number:>3}  ", _ACCENT), printable(label)))

    @contextmanager
    def private(self) -> Iterator[None]:
        """What is shown meanwhile is gone afterwards, from the scrollback too."""
        apart = self.console.set_alt_screen(True)
        try:
            yield
        finally:
            self.console.clear()  # some terminals keep, or never leave, the second screen
            if apart:
                self.console.set_alt_screen(False)
            else:
                self.console.line(self.console.height * 4)

    @property
    def _width(self) -> int:
        return max(40, min(self.console.width - 1, _WIDEST))

    def _tower(self, history: History, own_tile: str | None) -> Iterator[Text]:
        game = history.game
        top, wall = game.rules.slots - 1, "│" if self._unicode else "|"
        last = next((move for move in reversed(game.moves) if isinstance(move, Compare)), None)
        yield Text("   ╻" if self._unicode else "   !", _ACCENT)
        for slot in range(top, -1, -1):
            left, right = ("(", ")") if slot == top else ("/", "\\") if slot == 0 else (wall, wall)
            style = _ACCENT if slot in (top, game.rules.start) else "bold"
            line = Text.assemble(" ", (left, "dim"), (f"{slot:>2} ", style), (right, "dim"))
            margin = line.cell_len
            for tile in sorted(game.board[slot], key=history.label):
                chip = self._tile(history, tile, last, own=tile == own_tile)
                if line.cell_len > margin and line.cell_len + chip.cell_len + 1 > self._width:
                    yield line
                    line = Text(f" {wall}   {wall}", "dim")
                line = Text.assemble(line, " ", chip)
            yield line

    def _tile(self, history: History, tile: str, last: Compare | None, *, own: bool) -> Text:
        game = history.game
        moved = last is not None and tile in (last.up, last.down)
        label = self._padded(history.label(tile), 32).rstrip()
        chip = Text.assemble(("[", "dim"), (label, "bold" if moved else ""))
        if own:
            chip.append(f" {self.words('table.yours')}", _ACCENT)
        for colour, count in Counter(stone.colour for stone in game.stones if stone.tile == tile).items():
            symbol = self._symbol(game, colour)
            chip = Text.assemble(chip, " ", *([symbol] * count if count < 4 else [symbol, f"x{count}"]))
        return Text.assemble(chip, ("]", "dim"))

    def _players(self, game: Game) -> Iterator[Text]:
        """Each player's total, and during a round the stones that they still hold."""
        cells, entries = self._name_cells(game), []
        for name, total in game.scores.items():
            turn = ("▸" if self._unicode else ">") if name == game.active else " "
            entry = Text.assemble(
                (turn, _ACCENT), self._name(game, name, cells), (f"{_signed(total):>4}  ", "bold")
            )
            if name not in game.seated:
                entry.append(self.words("table.left"), "dim")
            elif game.moves:
                held = [
                    self._symbol(game, colour)
                    for colour in game.seated
                    for _ in range(game.stones_held(name, colour))
                ]
                entry.append_text(Text(" " if len(held) < 8 else "").join(held))
            entries.append(entry)
        most = (len(game.players) - 1) * game.rules.stones if game.moves else 0
        each = max(
            cells + 9 + (most * 2 if most < 8 else most) + 2, *(entry.cell_len + 2 for entry in entries)
        )
        columns = max(1, self._width // each)
        lines = math.ceil(len(entries) / columns)
        columns = math.ceil(len(entries) / lines)  # as even as that number of lines allows
        for start in range(0, len(entries), columns):
            line = Text.assemble(
                *(
                    Text.assemble(entry, " " * (each - entry.cell_len))
                    for entry in entries[start : start + columns]
                )
            )
            line.rstrip()
            yield line

    def _round_scores(self, history: History) -> None:
        game = history.game
        scores = game.rounds[-1].scores
        tiles = [history.label(score.tile) if score.tile else "" for score in scores]
        cells = min(max(map(cell_len, tiles)), 28)
        for score, tile in zip(scores, tiles, strict=True):
            name = self._name(game, score.player, self._name_cells(game))
            line = Text.assemble(
                " ", name, "  ", self._padded(tile, cells), "  ", arithmetic(score, game.rules)
            )
            self.console.print(line, soft_wrap=True)

    def _name_cells(self, game: Game) -> int:
        return min(max(6, *map(cell_len, game.players)), _NAME_CELLS)

    def _name(self, game: Game, name: str, cells: int) -> Text:
        return Text.assemble(
            self._symbol(game, name), " ", (self._padded(name, cells), "bold" if name == game.active else "")
        )

    def _symbol(self, game: Game, name: str) -> Text:
        colour = COLOURS[game.players.index(name)]
        return Text(colour.symbol if self._unicode else colour.ascii, colour.fill)

    def _padded(self, text: str, cells: int) -> str:
        """Exactly so many cells wide, as this terminal will show it."""
        shown = Text(printable(text).encode(self._encoding, self._errors).decode(self._encoding))
        shown.truncate(cells, overflow="ellipsis" if self._unicode else "crop", pad=True)
        return shown.plain


def _signed(points: int) -> str:
    return str(points).replace("-", "−")
