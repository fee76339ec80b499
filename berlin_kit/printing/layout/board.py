"""The board: the television tower as a strip, each slot as tall as a tile, in pieces to lay end to end."""

import math

from berlin_kit.engine import Rules
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.cards import Card, CardFacts
from berlin_kit.printing.layout.grid import Grid, room
from berlin_kit.printing.layout.parts import Part, Placed, cut_part

WIDTH_MM = 60.0


def board_card(
    rules: Rules, tile_mm: float, above: int = 1, below: int = 0, piece: range | None = None
) -> Card:
    """The whole tower, or a `piece` of it. All is counted in tile heights: `above` the top slot is the antenna."""
    whole = above + rules.slots + below
    piece = piece or range(whole)
    middles = {slot: (above + rules.slots - slot - 0.5) * tile_mm for slot in range(rules.slots)}
    facts: CardFacts = {
        "slot_mm": tile_mm,
        "top_mm": piece.start * tile_mm,
        "whole_mm": whole * tile_mm,
        "middles": middles,
        "shown": [slot for slot, middle in middles.items() if piece.start < middle / tile_mm < piece.stop],
        "start": rules.start,
    }
    return Card("board.html", "board", WIDTH_MM, len(piece) * tile_mm, facts=facts)


def board_part(job: PrintJob) -> Part:
    paper, tile_mm, heights = job.setup.paper, job.setup.tile_size_mm, job.rules.slots + 1
    sideways = room(paper)[1] < tile_mm
    across, down = room(paper, sideways=sideways)
    count = math.ceil(heights / int(down // tile_mm))
    each = math.ceil(heights / count)
    # Equal pieces share their cuts, so the antenna and the base take up the rest.
    spare = count * each - heights
    pieces = [
        board_card(
            job.rules, tile_mm, 1 + spare // 2, spare - spare // 2, range(index * each, (index + 1) * each)
        )
        for index in range(count)
    ]
    columns = min(count, int(across // WIDTH_MM))
    rows = min(math.ceil(count / columns), int(down // (each * tile_mm)))
    grid = Grid(paper, (WIDTH_MM,) * columns, (each * tile_mm,) * rows, sideways=sideways)
    cells = [cell for row in grid.cells() for cell in row]
    pages = [
        [Placed(card, *cell) for card, cell in zip(pieces[start:], cells, strict=False)]
        for start in range(0, count, len(cells))
    ]
    return cut_part("board", job.words, grid, pages, job.words("board.how", count=count))
