"""How large a carton's inside must be: the cards stand in stacks, and all else lies flat on top of them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from berlin_kit.artwork import DEFAULT_THEME_MM, Box
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.board import board_part
from berlin_kit.printing.layout.card_sheets import cards_a_sheet
from berlin_kit.printing.layout.contents import stone_count, usual_box
from berlin_kit.printing.layout.stones import STONE_MM, marker_card

_PLAY_MM = 4  # along each side, for cuts that are a little off
_HEADROOM_MM = 2
_SHALLOWEST_MM = 18  # a wall that still has room for its title and its tabs
_SHORTEST_MM = 60
_LOOSE = 1.1  # a stack of cards is never pressed flat
_PAPERS, _PAPER_MM = 3, 0.13  # the rules, the pad and the cover


@dataclass(frozen=True)
class Stack:
    box: Box  # on the floor
    cards: int
    height_mm: float


@dataclass(frozen=True)
class Inside:
    length_mm: float
    width_mm: float
    depth_mm: float
    stacks: tuple[Stack, ...]


@dataclass(frozen=True)
class _Pile:
    """All the tiles, or all the themes, with the blanks that fill their last sheet."""

    length_mm: float
    width_mm: float
    cards: int


def possible_insides(job: PrintJob) -> Iterator[Inside]:
    """With two rows of stacks, which is the handiest shape; then with one, and with three."""
    job = usual_box(job)
    setup = job.setup
    theme = sorted(setup.theme_size_mm or DEFAULT_THEME_MM, reverse=True)
    sizes = {"themes": theme, "tiles": [setup.tile_size_mm] * 2}
    piles = []
    for part, (length, width) in sizes.items():
        if count := len(job.kit.sections[part]):
            a_sheet = cards_a_sheet(part, setup)
            piles.append(_Pile(length, width, math.ceil(count / a_sheet) * a_sheet))
    has_board = "board" in job.parts
    pieces = [each.card for sheet in board_part(job).sheets for each in sheet.cards] if has_board else []
    flat = sorted((pieces[0].width_mm, pieces[0].height_mm)) if pieces else [0, 0]
    # Folded sheets are two cards thick.
    card_mm = setup.card_thickness_mm * (2 if setup.backs == "fold" else 1) * _LOOSE
    for rows in 2, 1, 3:
        longest = max(pile.length_mm for pile in piles)
        length = max(flat[1], longest if rows > 1 else sum(pile.length_mm for pile in piles), _SHORTEST_MM)
        stacks = _lowest_stacks(piles, length, rows, card_mm)
        width = max(flat[0], _SHORTEST_MM, *(each.box.y + each.box.height for each in stacks))
        on_top = _flat_things_mm(job, len(pieces), length, width) if has_board else 0
        depth = max(each.height_mm for each in stacks) + on_top + _HEADROOM_MM
        yield Inside(length + _PLAY_MM, width + _PLAY_MM, max(math.ceil(depth), _SHALLOWEST_MM), stacks)


def _lowest_stacks(piles: Sequence[_Pile], length_mm: float, rows: int, card_mm: float) -> tuple[Stack, ...]:
    counts = product(*(range(1, rows * int(length_mm // pile.length_mm) + 1) for pile in piles))
    fitting = filter(None, (_in_rows(piles, each, length_mm, rows, card_mm) for each in counts))
    return min(fitting, key=lambda stacks: max(each.cards for each in stacks))


def _in_rows(
    piles: Sequence[_Pile], counts: Sequence[int], length_mm: float, rows: int, card_mm: float
) -> tuple[Stack, ...]:
    """Each pile in so many stacks, or nothing if the floor has no room for them."""
    stacks: list[Stack] = []
    x = y = 0.0
    for pile, count in zip(piles, counts, strict=True):
        cards = math.ceil(pile.cards / count)
        for _ in range(count):
            if x + pile.length_mm > length_mm + 1e-6:
                x, y, rows = 0, max(each.box.y + each.box.height for each in stacks), rows - 1
            stacks.append(Stack(Box(x, y, pile.length_mm, pile.width_mm), cards, cards * card_mm))
            x += pile.length_mm
    return tuple(stacks) if rows > 0 else ()


def _flat_things_mm(job: PrintJob, board_pieces: int, length_mm: float, width_mm: float) -> float:
    """The board, the loose stones and markers, and the papers, folded until they fit."""
    paper, marker = job.setup.paper, marker_card(0, "")
    loose_mm2 = stone_count(job) * STONE_MM**2 + job.players.seats * marker.width_mm * marker.height_mm
    layers = board_pieces + math.ceil(2 * loose_mm2 / (length_mm * width_mm))
    sides, leaves = sorted((paper.width_mm, paper.height_mm)), 1
    while sides[0] > min(length_mm, width_mm) or sides[1] > max(length_mm, width_mm):
        sides, leaves = sorted((sides[0], sides[1] / 2)), leaves * 2
    return layers * job.setup.card_thickness_mm * _LOOSE + _PAPERS * leaves * _PAPER_MM
