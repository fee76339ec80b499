"""Where each set's letter goes: in a corner of every front, clear of the cut."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from berlin_kit.artwork import SET_COLOURS
from berlin_kit.printing.layout.cards import Card
from berlin_kit.printing.layout.parts import Part, Placed
from berlin_kit.printing.setup import Paper

_CLEAR_MM = 2.2
_LARGEST_MM, _SMALLEST_MM = 5.6, 3.4
Spot = tuple[float, float, float]  # the left, the top and the side of a mark


def spots_on(cards: Sequence[Placed]) -> tuple[Spot, ...]:
    """A theme's is in its band, where no text comes. Every other piece's is at its top right, and a carton has
    one on each wall."""
    spots = []
    for placed in cards:
        card, kind = placed.card, placed.card.style.split()[0]
        inset = card.bleed_mm + _CLEAR_MM
        side = min(
            _LARGEST_MM, max(_SMALLEST_MM, (min(card.width_mm, card.height_mm) - 2 * card.bleed_mm) / 8)
        )
        if kind in ("tile", "theme", "board", "stone", "marker", "take-out", "wall"):
            left = inset if kind == "theme" else card.width_mm - inset - side
            spots.append((placed.x_mm + left, placed.y_mm + inset, side))
    return tuple(spots)


def spot_on_page(paper: Paper) -> tuple[Spot, ...]:
    return ((paper.width_mm - 23, 13, 9),)


def marks(spots: Sequence[Spot], number: int) -> list[Placed]:
    """For the set of that number, from 0."""
    fill, ink = SET_COLOURS[number]
    return [
        Placed(
            Card(
                "set-mark.html",
                "set-mark",
                side,
                side,
                facts={"letter": ascii_uppercase[number], "fill": fill, "ink": ink},
            ),
            x,
            y,
        )
        for x, y, side in spots
    ]


def with_letters(part: Part, numbers: Sequence[int], cards_a_sheet: int) -> Part:
    """For sheets that several sets share. `numbers` has the set of each of its first cards."""
    sheets = []
    for index, sheet in enumerate(part.sheets):
        own = zip(sheet.cards, numbers[index * cards_a_sheet : (index + 1) * cards_a_sheet], strict=False)
        letters = [mark for placed, number in own for mark in marks(spots_on([placed]), number)]
        sheets.append(replace(sheet, cards=[*sheet.cards, *letters]))
    return replace(part, sheets=sheets, holds_all_sets=True)
