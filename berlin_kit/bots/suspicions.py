"""What anyone can read from the table: whose tile is whose, and how soon the round may end."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from berlin_kit.engine import Compare, Game, Guess, Lay, Round, RoundEnd

_HARMS = 0.02  # how likely anyone is to pull their own tile down, or to put a stone on it
_ENDS_NEEDED: dict[str, int] = {RoundEnd.EITHER_END: 1, RoundEnd.BOTH_ENDS: 2}


class Habits:
    """How often each player pushed their own tile when they could, in the rounds revealed so far."""

    def __init__(self) -> None:
        self._chances: Counter[str] = Counter()
        self._pushes: Counter[str] = Counter()

    def note(self, player: str, *, pushed: bool) -> None:
        self._chances[player] += 1
        if pushed:
            self._pushes[player] += 1

    def pushes(self, player: str) -> float:
        """A half for a stranger. Never 0 or 1, since anyone may change their ways."""
        return min(max(round((self._pushes[player] + 0.5) / (self._chances[player] + 1), 1), 0.1), 0.9)


class Suspicions:
    """One round as its moves come in: for each player and tile, how well owning it would explain their moves."""

    def __init__(self, game: Game, player: str, habits: Habits) -> None:
        lay, rules = game.moves[0], game.rules
        assert isinstance(lay, Lay)
        self.lay = lay
        others = [other for other in game.players if other != player]
        self._pushes = {other: habits.pushes(other) for other in others}
        self._weights = {other: dict.fromkeys(lay.tiles, 1.0) for other in others}
        self._slots = dict.fromkeys(lay.tiles, rules.start)
        self._counts = [0] * rules.slots
        self._counts[rules.start] = len(lay.tiles)
        self._turns: list[tuple[str, str, list[str]]] = []  # who pushed what, and what they could have
        self._seen = 1

    def catch_up(self, game: Game) -> None:
        for index in range(self._seen, len(game.moves)):
            move, mover = game.moves[index], game.movers[index]
            if isinstance(move, Compare) and mover:
                self._compared(mover, move.up, move.down)
            elif isinstance(move, Guess) and move.by in self._weights:
                self._weights[move.by][move.tile] *= _HARMS
        self._seen = len(game.moves)

    def of(self, players: Iterable[str], own: str) -> dict[str, float]:
        """The chance that each tile is one of these players', to one who knows that `own` is not."""
        chances = dict.fromkeys(self._slots, 0.0)
        for player in players:
            weights = self._weights[player]
            weights[own] = 0.0
            total = sum(weights.values()) or 1
            for tile, weight in weights.items():
                chances[tile] += weight / total
        return chances

    def learn(self, revealed: Round, habits: Habits) -> None:
        owned = {score.player: score.tile for score in revealed.scores}
        for player, up, movable in self._turns:
            if owned.get(player) in movable:
                habits.note(player, pushed=up == owned[player])

    def _compared(self, player: str, up: str, down: str) -> None:
        slots, counts = self._slots, self._counts
        if weights := self._weights.get(player):
            odds = _odds(tuple(counts), self._pushes[player])
            movable = [tile for tile, slot in slots.items() if slot in odds]
            for tile in movable:
                pushed, spared = odds[slots[tile]]
                weights[tile] *= pushed if tile == up else _HARMS if tile == down else spared
            if len(movable) > 2:  # with one pair left, a push shows no habit
                self._turns.append((player, up, movable))
        slot = slots[up]
        slots[up], slots[down] = slot + 1, slot - 1
        _compare_in(counts, slot)


def _compare_in(counts: list[int], slot: int) -> None:
    counts[slot] -= 2
    counts[slot + 1] += 1
    counts[slot - 1] += 1


@lru_cache(maxsize=4096)
def _odds(counts: tuple[int, ...], pushes: float) -> dict[int, tuple[float, float]]:
    """For an owner in each open slot: how much likelier than chance is a given push of their tile, or a feint."""
    legal = sum(count * (count - 1) for count in counts[1:-1])
    odds = {}
    for slot, count in enumerate(counts[1:-1], 1):
        if count > 1:
            feints = legal - 2 * (count - 1)
            odds[slot] = (pushes if feints else 1) * legal / (count - 1), (1 - pushes) * legal / (feints or 1)
    return odds


def may_end_within(game: Game, turns: int) -> bool:
    """Whether the comparing could be over after that many more comparisons."""
    return game.active is None or _may_end(tuple(map(len, game.board)), turns, game.rules.round_end)


@lru_cache(maxsize=4096)
def _may_end(position: tuple[int, ...], turns: int, round_end: str) -> bool:
    # One hurried playout, always in the slot nearest to an empty end, stands in for a search of all of them.
    counts, top = list(position), len(position) - 1
    for _ in range(turns):
        goals = [end for end in (0, top) if not counts[end]] or [0]
        slot = min(
            (slot for slot in range(1, top) if counts[slot] > 1),
            key=lambda slot: min(abs(slot - goal) for goal in goals),
        )
        _compare_in(counts, slot)
        reached = len([end for end in (0, top) if counts[end]])
        if max(counts[1:top]) < 2 or reached >= _ENDS_NEEDED.get(round_end, 3):
            return True
    return False
