"""The stones: a strip for each player, with their own marker and then a stone in each opponent's colour."""

from berlin_kit.artwork import COLOURS, Box, fit_text
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.cards import Card
from berlin_kit.printing.layout.grid import Grid, room
from berlin_kit.printing.layout.parts import Part, Placed, cut_part

STONE_MM = 18.0
_MARKER_STONES = 3  # a marker is as wide as so many stones


def stone_card(colour: int, holder: int, size_mm: float = STONE_MM) -> Card:
    """A stone in the colour of one seat, with the small symbol of the seat that holds it."""
    return Card(
        "stone.html", "stone", size_mm, size_mm, facts={"colour": COLOURS[colour], "holder": COLOURS[holder]}
    )


def marker_card(seat: int, name: str, size_mm: float = STONE_MM) -> Card:
    width = size_mm * _MARKER_STONES
    box = Box(size_mm, 2.2, width - size_mm - 2.5, size_mm - 4.4)
    text = fit_text(name, box.width, box.height, 16) if name else None
    return Card(
        "marker.html", "marker", width, size_mm, text=text, text_box=box, facts={"colour": COLOURS[seat]}
    )


def stones_part(job: PrintJob) -> Part:
    seats, stones = job.seats, job.rules.stones
    across, down = room(job.setup.paper)
    opponents = len(seats) - 1 if stones else 0
    size = min(STONE_MM, across / (_MARKER_STONES + opponents))
    # All of a player's stones on one strip if they fit, else a strip for each stone held.
    strips = 1 if (_MARKER_STONES + opponents * stones) * size <= across else stones
    rows: list[list[Card | None]] = []
    for seat, name in enumerate(seats):
        held = [stone_card(other, seat, size) for other in range(len(seats)) if other != seat] * (
            stones // strips
        )
        rows += [[None if strip else marker_card(seat, name, size), *held] for strip in range(strips)]
    per_page = min(len(rows), max(strips, int(down // size) // strips * strips))
    grid = Grid(job.setup.paper, (size * _MARKER_STONES, *[size] * (len(rows[0]) - 1)), (size,) * per_page)
    pages = [
        [
            Placed(card, *cell)
            for row, cells in zip(rows[start:], grid.cells(), strict=False)
            for card, cell in zip(row, cells, strict=True)
            if card
        ]
        for start in range(0, len(rows), per_page)
    ]
    return cut_part("stones", job, grid, pages, job.words("stones.how" if stones else "stones.how-markers"))
