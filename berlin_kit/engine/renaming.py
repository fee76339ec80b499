"""The record of a game, with one player under another name."""

from collections.abc import Iterable
from dataclasses import dataclass

from berlin_kit.engine.moves import Guess, Leave, Move
from berlin_kit.engine.scoring import Round, Standing, Stone


@dataclass(frozen=True)
class Renaming:
    old: str
    new: str

    def name(self, name: str) -> str:
        return self.new if name == self.old else name

    def names(self, names: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self.name, names))

    def movers(self, movers: Iterable[str | None]) -> tuple[str | None, ...]:
        return tuple(each and self.name(each) for each in movers)

    def stones(self, stones: Iterable[Stone]) -> tuple[Stone, ...]:
        return tuple(Stone(self.name(by), self.name(colour), tile) for by, colour, tile in stones)

    def move(self, move: Move) -> Move:
        """Of those that a round keeps, only two name a player."""
        if isinstance(move, Guess):
            return Guess(self.name(move.by), move.tile)
        return Leave(self.name(move.player)) if isinstance(move, Leave) else move

    def round(self, played: Round) -> Round:
        return played._replace(
            scores=tuple(score._replace(player=self.name(score.player)) for score in played.scores),
            stones=self.stones(played.stones),
            moves=tuple(map(self.move, played.moves)),
            movers=self.movers(played.movers),
        )

    def standing(self, standing: Standing) -> Standing:
        return standing._replace(
            players=self.names(standing.players),
            seated=self.names(standing.seated),
            opener=self.name(standing.opener),
            rounds=tuple(map(self.round, standing.rounds)),
            winners=self.names(standing.winners),
        )
