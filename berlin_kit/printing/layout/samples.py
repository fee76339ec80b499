"""The pieces by which a look is judged while it is being chosen."""

from dataclasses import replace

from berlin_kit.artwork import DEFAULT_TILE_MM
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.backs import back_card
from berlin_kit.printing.layout.board import board_card
from berlin_kit.printing.layout.cards import Card
from berlin_kit.printing.layout.poster import poster_card

_USUAL_LID_MM = (186, 97)


def look_samples(job: PrintJob) -> dict[str, Card]:
    """The "lid", a "back" and the whole "board", at their usual sizes, so that no choice of paper refuses them."""
    setup = replace(job.setup, tile_size_mm=DEFAULT_TILE_MM, bleed_mm=0)
    return {
        "lid": poster_card(job, *_USUAL_LID_MM, stands_alone=True),
        "back": back_card("tiles", setup, job.look_of_backs),
        "board": board_card(job, DEFAULT_TILE_MM),
    }
