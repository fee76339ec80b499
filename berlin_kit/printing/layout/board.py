"""The board: a strip with each slot as tall as a tile, in pieces to lay end to end.

It is the television tower, unless the deck has an emblem. Then it is a track that climbs towards that.
"""

import math
from dataclasses import replace

from berlin_kit.artwork import Box
from berlin_kit.decks import GAME
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.cards import Card, CardFacts, caption
from berlin_kit.printing.layout.emblems import centred, emblem_in, ground_of
from berlin_kit.printing.layout.grid import Grid, room
from berlin_kit.printing.layout.parts import Part, Placed, cut_part

WIDTH_MM = 60.0
_CLEAR_MM = 3
_HANDY_MM = 200


def board_card(
    job: PrintJob, tile_mm: float, above: int = 1, below: int = 0, piece: range | None = None
) -> Card:
    """The whole board, or a `piece` of it. All is counted in tile heights: `above` the top slot is its head."""
    rules = job.rules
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
    template = "track.html" if job.look.emblem else "board.html"
    card = Card(template, "board", WIDTH_MM, len(piece) * tile_mm, facts=facts, shades=job.look.shades)
    return card if piece.start else _with_head(card, min(above, len(piece)) * tile_mm, job)


def _with_head(card: Card, height_mm: float, job: PrintJob) -> Card:
    look, language = job.look, job.words.language
    if not look.emblem:
        if job.kit.title == GAME:
            return card
        beside_antenna = Box(30.5, _CLEAR_MM, WIDTH_MM - 30.5 - _CLEAR_MM, height_mm * 0.86 - _CLEAR_MM)
        title = caption(job.title_lines, beside_antenna, 16, look.shades.night, "left", language)
        return replace(card, facts=card.facts | CardFacts(captions=[title]))
    ground, ink = ground_of(look, job.setup)
    room_mm = height_mm - 2 * _CLEAR_MM
    if height_mm >= 36:
        side = min(room_mm * 0.58, 46)
        top = (height_mm - min(room_mm, side * 1.8)) / 2
        emblem = centred(WIDTH_MM / 2, top + side / 2, side)
        box = Box(_CLEAR_MM, top + side + 1, WIDTH_MM - 2 * _CLEAR_MM, height_mm - 2 * top - side - 1)
    else:
        side = min(room_mm, 16)
        emblem = centred(_CLEAR_MM + side / 2, height_mm / 2, side)
        box = Box(_CLEAR_MM + side + 2, _CLEAR_MM, WIDTH_MM - 2 * _CLEAR_MM - side - 2, room_mm)
    facts = card.facts | CardFacts(captions=[caption(job.title_lines, box, 20, ink, "", language)])
    return replace(card, facts=facts, emblem=emblem_in(emblem, look, ground, job.setup))


def board_part(job: PrintJob) -> Part:
    paper, tile_mm, heights = job.setup.paper, job.setup.tile_size_mm, job.rules.slots + 1
    sideways = room(paper)[1] < tile_mm
    across, down = room(paper, sideways=sideways)
    count = math.ceil(heights / int(down // tile_mm))
    # Shorter pieces make a handier carton, but are not worth another sheet.
    handy = math.ceil(heights / max(1, int(_HANDY_MM // tile_mm)))
    count = handy if count < handy <= across // WIDTH_MM else count
    each = math.ceil(heights / count)
    # Equal pieces share their cuts, so the head and the foot take up the rest.
    spare = count * each - heights
    pieces = [
        board_card(job, tile_mm, 1 + spare // 2, spare - spare // 2, range(index * each, (index + 1) * each))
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
    footer = [job.words("board.how", count=count), *job.emblem_credit]
    return cut_part("board", job, grid, pages, "  |  ".join(footer))
