"""What anyone can read from the table: whose tile is whose, and how soon the round may end."""

from collections.abc import Iterable
from functools import lru_cache

from berlin_kit.engine import Compare, Game, Guess, Lay, RoundEnd

# The opponent that we imagine pushes their own tile on half their chances, and hardly ever harms it.
_PUSHES = 0.5
_HARMS = 0.02
_ENDS_NEEDED: dict[str, int] = {RoundEnd.EITHER_END: 1, RoundEnd.BOTH_ENDS: 2}


class Suspicions:
    """One round as its moves come in: for each player and tile, how well owning it would explain their moves."""

    def __init__(self, game: Game) -> None:
        self.lay = lay = game.moves[0]
        assert isinstance(lay, Lay)
        self._weights = {player: dict.fromkeys(lay.tiles, 1.0) for player in game.players}
        self._slots = dict.fromkeys(lay.tiles, game.rules.start)
        self._counts = [len(lay.tiles) * (slot == game.rules.start) for slot in range(game.rules.slots)]
        self._seen = 1

    def catch_up(self, game: Game) -> None:
        moves, seated = game.moves[self._seen :], game.seated
        self._seen += len(moves)
        # Moves don't say who compared, but turns go round the table, and the last was the suspect's.
        seat = seated.index(game.suspect) if game.suspect else 0
        seat -= sum([isinstance(move, Compare) for move in moves])
        for move in moves:
            if isinstance(move, Compare):
                seat += 1
                self._compared(self._weights[seated[seat % len(seated)]], move.up, move.down)
            elif isinstance(move, Guess):  # nobody takes their own tile for someone else's
                self._weights[move.by][move.tile] *= _HARMS

    def of(self, players: Iterable[str], own: str) -> dict[str, float]:
        """The chance that each tile is one of these players', to one who knows that `own` is not."""
        chances = dict.fromkeys(self._slots, 0.0)
        for player in players:
            weights = {**self._weights[player], own: 0.0}
            total = sum(weights.values()) or 1
            for tile, weight in weights.items():
                chances[tile] += weight / total
        return chances

    def _compared(self, weights: dict[str, float], up: str, down: str) -> None:
        slots, counts = self._slots, self._counts
        pushed, spared = _odds(tuple(counts))
        for tile, slot in slots.items():
            weights[tile] *= pushed[slot] if tile == up else _HARMS if tile == down else spared[slot]
        slot = slots[up]
        slots[up], slots[down] = slot + 1, slot - 1
        _fire(counts, slot)


def _fire(counts: list[int], slot: int) -> None:
    counts[slot] -= 2
    counts[slot + 1] += 1
    counts[slot - 1] += 1


@lru_cache(maxsize=4096)
def _odds(counts: tuple[int, ...]) -> tuple[list[float], list[float]]:
    """For an owner in each slot: how much likelier than chance is a given push of their tile, or another move."""
    legal = sum(count * (count - 1) for count in counts[1:-1])
    pushed, spared = [1.0] * len(counts), [1.0] * len(counts)
    for slot, count in enumerate(counts[1:-1], 1):
        if count > 1:
            others = legal - 2 * (count - 1)
            pushed[slot] = (_PUSHES if others else 1) * legal / (count - 1)
            spared[slot] = (1 - _PUSHES) * legal / (others or 1)
    return pushed, spared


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
        _fire(counts, slot)
        reached = bool(counts[0]) + bool(counts[top])
        if max(counts[1:top]) < 2 or reached >= _ENDS_NEEDED.get(round_end, 3):
            return True
    return False
