"""What a round is worth, and how the game stands between rounds."""

from collections.abc import Mapping
from typing import NamedTuple

from berlin_kit.engine.board import Board
from berlin_kit.engine.moves import Move
from berlin_kit.engine.rules import ResolvedRules, Rules, Ties


class Stone(NamedTuple):
    """`by` thinks that `tile` belongs to the player `colour`."""

    by: str
    colour: str
    tile: str


class Score(NamedTuple):
    """One player's round. A tallied round knows only the points."""

    player: str
    points: int
    tile: str | None = None
    slot: int | None = None
    caught: int = 0  # stones of this player's colour on their tile
    right_guesses: int = 0


class Round(NamedTuple):
    """A finished round. One that was tallied or counted has an empty board."""

    theme: str
    scores: tuple[Score, ...]
    board: Board = ()
    stones: tuple[Stone, ...] = ()
    moves: tuple[Move, ...] = ()  # from the lay, without the one that ended it
    movers: tuple[str | None, ...] = ()  # who made each

    @property
    def points(self) -> dict[str, int]:
        return {score.player: score.points for score in self.scores}


def scored(
    rules: Rules, board: Board, stones: tuple[Stone, ...], owners: Mapping[str, str]
) -> tuple[Score, ...]:
    colours, guessers = [], []  # of the stones that are right
    for by, colour, tile in stones:
        if owners.get(colour) == tile:
            colours.append(colour)
            guessers.append(by)
    slots = {tile: slot for slot, tiles in enumerate(board) for tile in tiles}
    return tuple(
        [
            score_of(rules, player, tile, slots[tile], colours.count(player), guessers.count(player))
            for player, tile in owners.items()
        ]
    )


def score_of(
    rules: Rules, player: str, tile: str | None, slot: int, caught: int, right_guesses: int
) -> Score:
    points = slot - caught * rules.guess_penalty
    if points < 0 and not rules.allow_negative:
        points = 0
    return Score(player, points + right_guesses * rules.guess_reward, tile, slot, caught, right_guesses)


def arithmetic(score: Score, rules: Rules) -> str:
    """How the points came about, as in `4 − 2 = 2`."""
    working = ""
    if score.slot is not None and rules.stones:
        lost = score.caught * rules.guess_penalty
        working = f"{score.slot} − {lost}" if rules.guess_penalty else str(score.slot)
        if lost > score.slot and not rules.allow_negative:
            working = f"({working} → 0)"
        if rules.guess_reward:
            working += f" + {score.right_guesses * rules.guess_reward}"
    counted = counted_points(score, rules)
    points = str(score.points if counted is None else counted)
    if counted not in (None, score.points):
        points += f" → {score.points}"
    return (f"{working} = {points}" if " " in working else points).replace("-", "−")


def counted_points(score: Score, rules: Rules) -> int | None:
    """What the board gave, whatever was amended since. None for a round that was only tallied."""
    if score.slot is None:
        return None
    return score_of(rules, score.player, score.tile, score.slot, score.caught, score.right_guesses).points


class Standing(NamedTuple):
    """All of a game that outlasts a round."""

    rules: ResolvedRules
    players: tuple[str, ...]
    seated: tuple[str, ...]
    totals: tuple[int, ...]
    opener: str  # who compares first in this round
    rounds: tuple[Round, ...] = ()
    playing_on: bool = False  # the target was reached in a tie
    winners: tuple[str, ...] = ()
    is_ended: bool = False  # by the move `End`, and not by the totals

    def after(self, player: str) -> str:
        """The next player round the table who has not left."""
        following = self.players[(self.players.index(player) + 1) % len(self.players)]
        return following if following in self.seated else self.after(following)

    def leaders(self) -> tuple[str, ...]:
        totals = dict(zip(self.players, self.totals, strict=True))
        best = max(totals[name] for name in self.seated)
        return tuple(name for name in self.seated if totals[name] == best)

    def with_round(self, finished: Round) -> "Standing":
        points = finished.points
        totals = tuple(
            [total + points.get(name, 0) for name, total in zip(self.players, self.totals, strict=True)]
        )
        rounds, opener = (*self.rounds, finished), self.after(self.opener)
        return Standing(
            self.rules, self.players, self.seated, totals, opener, rounds, self.playing_on
        ).judged()

    def with_rounds(self, rounds: tuple[Round, ...]) -> "Standing":
        """With those in place of its own, and no winners yet."""
        then = self._replace(totals=(0,) * len(self.players), rounds=(), playing_on=False)
        for each in rounds:
            then = then.with_round(each)
        return then._replace(opener=self.opener, winners=(), is_ended=self.is_ended)

    def judged(self) -> "Standing":
        """With its winners, if the game is over."""
        rules = self.rules
        if self.is_ended or len(self.rounds) == rules.max_rounds:
            return self._replace(winners=self.leaders() if self.rounds else ())
        if not self.playing_on and max(self.totals) < rules.target_score:
            return self
        leaders = self.leaders()
        if not self.playing_on and self.totals[self.players.index(leaders[0])] < rules.target_score:
            return self  # only someone who has left is there
        if len(leaders) > 1 and rules.ties == Ties.PLAY_ON:
            return self._replace(playing_on=True)
        return self._replace(winners=leaders)
