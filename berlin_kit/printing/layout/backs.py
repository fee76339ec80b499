"""The one back of all tiles and of all themes, and the page of backs that follows each sheet."""

from dataclasses import replace

from berlin_kit.artwork import NO_LOOK, Box, Look, Rendition
from berlin_kit.printing.layout.cards import Card, CardFacts, blank_card
from berlin_kit.printing.layout.emblems import centred, emblem_in
from berlin_kit.printing.layout.grid import MARK_MM, Grid
from berlin_kit.printing.layout.parts import Placed, Sheet
from berlin_kit.printing.setup import PrintSetup


def back_card(of: str, setup: PrintSetup, look: Look = NO_LOOK) -> Card:
    """Of the "tiles" or of the "themes". It knows no language, and has only as much of the look as it shows."""
    front = blank_card(of, setup)
    width, height, shades = front.width_mm, front.height_mm, look.shades
    card = Card("back.html", f"back of-{of}", width, height, front.bleed_mm, facts={"of": of})
    own = look.back if of == "tiles" else None
    if own and own.kind == "emoji":
        look = replace(look, emblem=own)
    elif own and not setup.low_ink:
        # A photo hides its ground, so a new colour does not change it.
        ground = look.colour if look.colour and own.natural_fit == "contain" else shades.white
        picture = Rendition(own, width, height, "cover", ground, dpi=setup.dpi, crop=look.turn_of(own))
        facts = card.facts | CardFacts(ground=ground)
        return replace(card, picture=picture, picture_box=Box(0, 0, width, height), facts=facts)
    card, ground = replace(card, shades=shades), shades.white
    if of == "tiles" and look.colour and not setup.low_ink:
        ground = look.colour
        card = replace(card, facts=card.facts | CardFacts(ground=ground))
    if not look.emblem:
        return card
    side = min(width, height) - 2 * front.bleed_mm
    box = centred(width / 2, height / 2, side * 0.58)
    if of == "themes":  # inside the speech bubble
        box = centred(width / 2, height / 2 - side * 0.025, side * 0.42)
    return replace(card, emblem=emblem_in(box, look, ground, setup))


def sheet_of_backs(grid: Grid, back: Card, setup: PrintSetup) -> Sheet:
    """The grid is centred and always full, so it is its own mirror image whichever way the sheet turns."""
    right, down = setup.back_offset_mm
    upside_down, area = turns_upside_down(setup), grid.area
    if "ground" not in back.facts:
        cards = [Placed(back, x + right, y + down) for row in grid.cells() for x, y in row]
        return Sheet(grid, cards, upside_down=upside_down)
    # The pattern runs on beyond the outer cuts, or a printer's slip would leave a white edge on just those tiles.
    wider = replace(
        grid, widths=(*grid.widths, *[back.width_mm] * 2), heights=(*grid.heights, *[back.height_mm] * 2)
    )
    cards = [Placed(back, x + right, y + down) for row in wider.cells() for x, y in row]
    shown = Box(
        area.x + right - MARK_MM, area.y + down - MARK_MM, area.width + 2 * MARK_MM, area.height + 2 * MARK_MM
    )
    return Sheet(grid, cards, upside_down=upside_down, shown=shown)


def turns_upside_down(setup: PrintSetup) -> bool:
    """Whether the printer turns the sheet over its top edge, and not its side."""
    return (setup.flip == "short") == (setup.paper.height_mm >= setup.paper.width_mm)
