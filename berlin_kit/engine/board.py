"""A board is the tiles beside each slot, from slot 0 up. A slot's tiles are sorted by id."""

from functools import lru_cache
from itertools import permutations

from berlin_kit.engine.moves import Compare

Board = tuple[tuple[str, ...], ...]


def laid(slots: int, start_slot: int, tiles: tuple[str, ...]) -> Board:
    return ((),) * start_slot + (tuple(sorted(tiles)),) + ((),) * (slots - start_slot - 1)


def slot_of(board: Board, tile: str) -> int | None:
    for slot, tiles in enumerate(board):
        if tile in tiles:
            return slot
    return None


def open_slots(board: Board) -> dict[int, tuple[str, ...]]:
    """The slots in which two tiles can be compared, with their tiles."""
    return {slot: tiles for slot, tiles in enumerate(board[:-1]) if slot and len(tiles) > 1}


def comparisons(board: Board) -> tuple[Compare, ...]:
    legal: tuple[Compare, ...] = ()
    for tiles in board[1:-1]:
        if len(tiles) > 1:
            legal += _pairs(tiles)
    return legal


def compared(board: Board, slot: int, up: str, down: str) -> Board:
    slots = list(board)
    slots[slot - 1] = _with(board[slot - 1], down)
    slots[slot] = _without(board[slot], up, down)
    slots[slot + 1] = _with(board[slot + 1], up)
    return tuple(slots)


# A simulation lays the same few ids every round, so the same slots come up again and again.
@lru_cache(maxsize=2048)
def _pairs(tiles: tuple[str, ...]) -> tuple[Compare, ...]:
    return tuple(_compare(up, down) for up, down in permutations(tiles, 2))


_compare = lru_cache(maxsize=2048)(Compare)


@lru_cache(maxsize=16384)
def _with(tiles: tuple[str, ...], tile: str) -> tuple[str, ...]:
    return tuple(sorted((*tiles, tile)))


@lru_cache(maxsize=16384)
def _without(tiles: tuple[str, ...], up: str, down: str) -> tuple[str, ...]:
    return tuple(tile for tile in tiles if tile != up and tile != down)
