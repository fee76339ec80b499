"""The face of the box, for the cover and the lid: a picture, and beside or beneath it the emblem and the title."""

import math
from collections.abc import Sequence
from dataclasses import replace

from berlin_kit.artwork import DEFAULT_THEME_MM, Box, Fit, Rendition, fills_its_frame
from berlin_kit.decks.tags import NOT_FOR_EVERYONE
from berlin_kit.printing.job import PrintJob
from berlin_kit.printing.layout.card_sheets import cards_of
from berlin_kit.printing.layout.cards import Caption, Card, CardFacts, Turned, caption
from berlin_kit.printing.layout.contents import byline, dedication, expands, for_whom
from berlin_kit.printing.layout.emblems import centred, emblem_in, ground_of

_TILTS = (-5, 3, -2, 4, -3, 5, 2, -4)  # degrees
_LEGIBLE_PT = 8


def poster_card(job: PrintJob, width_mm: float, height_mm: float, *, stands_alone: bool) -> Card:
    """One that `stands_alone`, with no page beneath it, also has the dedication and the number of players."""
    look, setup = job.look, job.setup
    ground, ink = ground_of(look, setup)
    across, down = look.crop_of(look.cover).turned(*look.cover.size) if look.cover else (1, 1)
    if across < down or width_mm > 1.5 * height_mm:
        split = max(width_mm * 0.45, width_mm - height_mm * 1.4)
        area, panel = Box(split, 0, width_mm - split, height_mm), Box(0, 0, split, height_mm)
    else:
        split = height_mm * 0.7
        area, panel = Box(0, 0, width_mm, split), Box(0, split, width_mm, height_mm - split)
    emblem, captions = _title_block(job, panel, ink, stands_alone=stands_alone)
    facts = CardFacts(ground=ground, captions=captions, cards=[_picture_panel(job, area)])
    return Card(
        "panel.html",
        "poster",
        width_mm,
        height_mm,
        facts=facts,
        shades=look.shades,
        emblem=emblem_in(emblem, look, ground, setup),
    )


def _title_block(job: PrintJob, panel: Box, ink: str, *, stands_alone: bool) -> tuple[Box, list[Caption]]:
    """The emblem stands beside the texts in a wide panel, and above them in any other."""
    is_wide, language = panel.width > 2 * panel.height, job.words.language
    inner = panel.inset(min(panel.width, panel.height) * (0.14 if is_wide else 0.09))
    side = inner.height if is_wide else min(inner.height * 0.3, inner.width * 0.52)
    gap, style = side * 0.16, "left" if is_wide else ""
    if is_wide:
        box = Box(inner.x + side + gap, inner.y, inner.width - side - gap, inner.height)
    else:
        box = Box(inner.x, inner.y, inner.width, inner.height - side - gap)

    def text(words: str, share: float, largest_pt: float, kind: str = "") -> Caption:
        room = replace(box, height=box.height * share)
        return caption(words, room, largest_pt, ink, f"{style} {kind}", language)

    small_pt = min(max(box.width / 6.5, _LEGIBLE_PT), 14)
    dedicated, players = (dedication(job), for_whom(job)) if stands_alone else ("", "")
    line = " · ".join(filter(None, [*expands(job), byline(job), players]))
    below = [text(dedicated, 0.3, small_pt + 1, "plain")] if dedicated else []
    below = [each for each in below if each.text.size_pt >= _LEGIBLE_PT]  # the tray has room for a long one
    if line:
        below.append(text(line, 0.16, small_pt - 1.5) if below else text(line, 0.22, small_pt, "plain"))
    space = min(box.height * 0.05, 4)
    share = 1 - sum(each.box.height + space for each in below) / box.height
    texts = [text(job.title_lines, min(share, 0.72), max(box.width * 0.4, 14)), *below]
    height = sum(each.box.height + space for each in texts) - space
    if is_wide:
        return Box(inner.x, inner.y, side, side), stacked(texts, inner.y + (inner.height - height) / 2, space)
    top = inner.y + (inner.height - side - gap - height) / 2
    return centred(inner.x + inner.width / 2, top + side / 2, side), stacked(texts, top + side + gap, space)


def stacked(captions: Sequence[Caption], top_mm: float, space_mm: float) -> list[Caption]:
    moved = []
    for each in captions:
        moved.append(replace(each, box=replace(each.box, y=top_mm)))
        top_mm += each.box.height + space_mm
    return moved


def _picture_panel(job: PrintJob, area: Box) -> Turned:
    setup, shades, cover = job.setup, job.look.shades, job.look.cover
    whole, ground = Box(0, 0, area.width, area.height), shades.white if setup.low_ink else shades.sky
    card = Card("panel.html", "view", area.width, area.height, shades=shades)
    if cover or not job.look.colour or not job.kit.tiles:  # only tiles stand out on the deck's colour
        card = replace(card, facts={"ground": ground})
    if cover:
        fills = fills_its_frame(cover)
        box = whole if fills and not setup.low_ink else whole.inset(min(area.width, area.height) * 0.07)
        fit: Fit = "cover" if fills else "contain"
        picture = Rendition(
            cover, box.width, box.height, fit, ground, setup.low_ink, setup.dpi, job.look.crop_of(cover)
        )
        card = replace(card, picture=picture, picture_box=box)
    else:
        card = replace(
            card, facts=card.facts | CardFacts(cards=_some_cards(job, whole.inset(area.height * 0.05)))
        )
    return Turned(card, area.x + area.width / 2, area.y + area.height / 2, 0)


def _some_cards(job: PrintJob, box: Box) -> list[Turned]:
    """From all over the deck, lying a little askew. Those with pictures are preferred, and borrowed ones are not."""
    kit = job.kit
    files = {deck.about.file for deck in kit.title_decks}
    own = [tile for tile in kit.tiles if tile.place and tile.place.file in files] or list(kit.tiles)
    suitable = [tile for tile in own if NOT_FOR_EVERYONE.isdisjoint(tile.tags)] or own
    entries = [tile for tile in suitable if tile.picture] or suitable or kit.themes
    shape = 1 if kit.tiles else DEFAULT_THEME_MM[0] / DEFAULT_THEME_MM[1]

    def height_in(grid: tuple[int, int]) -> float:
        return min(box.width / grid[0] / shape, box.height / grid[1])

    def filled(grid: tuple[int, int]) -> float:
        return (
            math.pow(math.prod(grid), 1.15) * height_in(grid) ** 2
        )  # a few more are better than one that is huge

    grids = [
        (across, down) for across in range(1, 5) for down in range(1, 4) if across * down <= len(entries)
    ]
    columns, rows = max((grid for grid in grids if math.prod(grid) <= 9), key=filled)
    pitch, count = height_in((columns, rows)), columns * rows
    side = max(20.0, pitch * 0.88)
    setup = replace(job.setup, tile_size_mm=side, theme_size_mm=(side * shape, side), bleed_mm=0)
    cards = cards_of(
        [entries[index * len(entries) // count] for index in range(count)], replace(job, setup=setup)
    )
    return [
        Turned(
            card,
            box.x + box.width / 2 + (index % columns - (columns - 1) / 2) * pitch * shape,
            box.y + box.height / 2 + (index // columns - (rows - 1) / 2) * pitch,
            _TILTS[index % len(_TILTS)] / shape,
        )
        for index, card in enumerate(cards)
    ]
