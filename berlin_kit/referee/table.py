"""The game as the referee knows it: the engine's `Game`, the theme, the tiles' names, and the way back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random

from berlin_kit.engine import Compare, Game, Guess, IllegalMove, Lay, Leave, Move, Phase, draw_theme
from berlin_kit.problems import Refused, error
from berlin_kit.referee.entries import Entry, Fix, Header, Named, Play, Swap, Theme, Undo
from berlin_kit.texts import Phrase


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """Immutable, like the game, so a refused entry changes nothing."""

    header: Header
    game: Game
    tiles: Mapping[str, Named]
    opening: Game  # as it stood before this round's lay
    theme: str | None = None
    shown: tuple[str, ...] = ()  # every theme so far, those passed over too
    last: Entry | None = None  # what `undo` would take back
    before: "Table | None" = None

    @staticmethod
    def new(header: Header) -> "Table":
        game = Game(header.players, header.rules)
        return Table(header, game, {tile.id: tile for tile in header.tiles}, game)

    def label(self, tile: str) -> str:
        return self.tiles[tile].label if tile in self.tiles else tile

    def next_theme(self) -> str:
        """The same for the same seed and history, in any process."""
        random = Random(f"{self.header.seed}/{len(self.shown)}")
        return draw_theme(self.header.themes, [each.theme for each in self.game.rounds], self.shown, random)

    def after(self, entry: Entry) -> "Table":
        """Raises `Refused`, with the rule that the entry breaks."""
        if isinstance(entry, Undo):
            if self.before is None:
                raise Refused(error("nothing-to-undo"))
            return self.before
        if isinstance(entry, Theme):
            if self.game.phase is not Phase.LAY:
                raise self._illegal(IllegalMove("game-over" if self.game.winners else "theme-too-late"))
            table = replace(self, theme=entry.text, shown=(*self.shown, entry.text))
            return table if entry.drawn else replace(table, last=entry, before=self)
        table = self
        if entry.new_tiles:
            table = replace(
                self, tiles={**self.tiles, **{id: Named(id, label) for id, label in entry.new_tiles.items()}}
            )
        game = table._game_after(entry)
        theme = self.theme if len(game.rounds) == len(self.game.rounds) and not game.winners else None
        opening = game if game.phase is Phase.LAY else self.opening
        return replace(table, game=game, opening=opening, theme=theme, last=entry, before=self)

    def before_move(self, number: int) -> Game:
        """The game just before this round's move `number`, counted from 1."""
        moves = self.game.moves
        if not 1 <= number <= len(moves):
            raise Refused(
                error("no-such-move", number=number, count=len(moves)) if moves else error("no-moves-yet")
            )
        return self._replayed(moves[: number - 1])

    def to_json(self) -> dict[str, object]:
        game = self.game
        return {
            "players": game.players,
            "phase": game.phase.value,
            "round": game.round,
            "active": game.active,
            "board": game.board,
            "rounds": [{"theme": each.theme, "points": each.points} for each in game.rounds],
            "scores": game.scores,
            "winners": game.winners,
        }

    def _game_after(self, entry: Play | Fix | Swap) -> Game:
        moves = self.game.moves
        try:
            if isinstance(entry, Play):
                return self.game.apply(entry.move)
            if isinstance(entry, Swap):
                return self._swapped(entry)
            if not isinstance(entry.move, Lay | Compare | Guess | Leave) or (entry.number == 1) != isinstance(
                entry.move, Lay
            ):
                raise Refused(error("cannot-fix-with"))
            self.before_move(entry.number).apply(entry.move)
        except IllegalMove as illegal:
            raise self._illegal(illegal) from None
        return self._replayed((*moves[: entry.number - 1], entry.move, *moves[entry.number :]))

    def _swapped(self, swap: Swap) -> Game:
        laid = sorted(sum(self.game.board, ()))
        if not laid:
            raise Refused(error("no-moves-yet"))
        if swap.old not in laid:
            raise IllegalMove("not-laid", tile=swap.old, tiles=laid)
        if swap.new in laid:
            raise IllegalMove("tile-twice", tile=swap.new)
        return self._replayed(_renamed(move, {swap.old: swap.new}) for move in self.game.moves)

    def _replayed(self, moves: Iterable[Move]) -> Game:
        game = self.opening
        for number, move in enumerate(moves, 1):
            try:
                game = game.apply(move)
            except IllegalMove as illegal:
                facts = {"number": number, "move": self.as_typed(move), "reason": illegal.phrase(self.label)}
                raise Refused(error("fix-breaks-later-move", **facts)) from None
        return game

    def as_typed(self, move: Move) -> Phrase:
        """One of a round's moves, as the line that would make it."""
        match move:
            case Lay():
                return Phrase("typed.lay", tiles=[self.label(tile) for tile in move.tiles])
            case Compare():
                return Phrase("typed.compare", up=self.label(move.up), down=self.label(move.down))
            case Guess():
                return Phrase("typed.guess", by=move.by, tile=self.label(move.tile))
            case Leave():
                return Phrase("typed.leave", player=move.player)
        raise TypeError(f"{move} ends a round")

    def _illegal(self, illegal: IllegalMove) -> Refused:
        return Refused(error("illegal-move", reason=illegal.phrase(self.label)))


def _renamed(move: Move, names: Mapping[str, str]) -> Move:
    match move:
        case Lay():
            return Lay(move.theme, tuple(names.get(tile, tile) for tile in move.tiles))
        case Compare():
            return Compare(names.get(move.up, move.up), names.get(move.down, move.down))
        case Guess():
            return Guess(move.by, names.get(move.tile, move.tile))
    return move
