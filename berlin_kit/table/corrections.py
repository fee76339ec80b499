"""The round on the board, replayed with one thing put right."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from berlin_kit.engine import Compare, Game, Guess, IllegalMove, Lay, Leave, Move
from berlin_kit.problems import Refused, error
from berlin_kit.table.entries import Fix, Insert, Swap
from berlin_kit.texts import Phrase


@dataclass(frozen=True)
class RoundSoFar:
    game: Game
    label: Callable[[str], str]

    def before_move(self, number: int) -> Game:
        """The game just before move `number`, counted from 1."""
        moves = self.game.moves
        if not 1 <= number <= len(moves):
            raise Refused(
                error("no-such-move", number=number, count=len(moves)) if moves else error("no-moves-yet")
            )
        return self._replayed(moves[: number - 1])

    def before_insert(self, number: int) -> Game:
        """The game in which a missed move `number` would be made."""
        moves = self.game.moves
        if not 2 <= number <= len(moves) + 1:
            raise Refused(
                error("cannot-insert-there", last=len(moves) + 1) if moves else error("no-moves-yet")
            )
        return self._replayed(moves[: number - 1])

    def corrected(self, entry: Fix | Insert | Swap) -> Game:
        if isinstance(entry, Swap):
            return self._swapped(entry)
        if not isinstance(entry.move, Lay if entry.number == 1 else Compare | Guess | Leave):
            raise Refused(error("cannot-fix-with"))
        moves, index = self.game.moves, entry.number - 1
        if isinstance(entry, Fix):
            before, later = self.before_move(entry.number), moves[index + 1 :]
        else:
            before, later = self.before_insert(entry.number), moves[index:]
        before.apply(entry.move)  # so that a mistake in this move is not blamed on a later one
        return self._replayed((*moves[:index], entry.move, *later))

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
        game = self.game.opening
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


def _renamed(move: Move, names: Mapping[str, str]) -> Move:
    match move:
        case Lay():
            return Lay(move.theme, tuple(names.get(tile, tile) for tile in move.tiles))
        case Compare():
            return Compare(names.get(move.up, move.up), names.get(move.down, move.down))
        case Guess():
            return Guess(move.by, names.get(move.tile, move.tile))
    return move
