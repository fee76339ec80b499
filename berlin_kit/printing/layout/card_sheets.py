"""The sheets of tiles and of themes, with their backs."""

import math
from collections.abc import Sequence
from dataclasses import replace

from berlin_kit.artwork import DEFAULT_THEME_MM
from berlin_kit.decks import DeckEntry, Kit
from berlin_kit.engine import Players, Rules, tiles_needed
from berlin_kit.printing.job import USUAL_TABLE, PrintJob
from berlin_kit.printing.layout.backs import back_card, sheet_of_backs, turns_upside_down
from berlin_kit.printing.layout.cards import Card, blank_card, entry_card
from berlin_kit.printing.layout.grid import fullest, largest_scale
from berlin_kit.printing.layout.parts import Part, Placed, cut_part
from berlin_kit.printing.setup import PrintSetup
from berlin_kit.problems import Refused, error
from berlin_kit.texts import Setting


def fitted_to_paper(setup: PrintSetup) -> PrintSetup:
    """The setup with its theme size decided. Refuses a size that cannot fit, with the largest that can."""

    def scale(width: float, height: float) -> float:
        return largest_scale(setup.paper, width, height, setup.bleed_mm, fold=setup.backs == "fold")

    def largest(sides: Sequence[float], by: float) -> list[float]:
        return [math.floor(side * by * 10) / 10 for side in sides]

    tile, theme = (setup.tile_size_mm,) * 2, setup.theme_size_mm or DEFAULT_THEME_MM
    checks: list[tuple[str, Sequence[float], float]] = []
    if "tiles" in setup.only or "board" in setup.only:
        checks.append(("tile-size", tile[:1], scale(*tile)))
    if setup.theme_size_mm and "themes" in setup.only:
        checks.append(("theme-size", theme, scale(*theme)))
    for option, sides, by in checks:
        if by < 1:
            asked, most = ("x".join(f"{side:g}" for side in each) for each in (sides, largest(sides, by)))
            raise Refused(
                error(
                    "does-not-fit", option=Setting(option), value=asked, largest=most, paper=setup.paper.title
                )
            )
    width = theme[0] if scale(*theme) >= 1 else max(20.0, largest(theme, scale(*theme))[0])
    return replace(setup, theme_size_mm=(width, theme[1]))


def cards_of(entries: Sequence[DeckEntry], job: PrintJob) -> list[Card]:
    return [entry_card(each, job.kit.language, job.setup, job.look) for each in entries]


def cards_part(name: str, job: PrintJob, cards: list[Card]) -> Part:
    """The sheets of these "tiles" or "themes". Blanks fill the last one."""
    setup = job.setup
    blank = blank_card(name, setup, job.look)
    fold, back = setup.backs == "fold", back_card(name, setup, job.look_of_backs)
    grid = fullest(setup.paper, blank.width_mm, blank.height_mm, setup.bleed_mm, fold=fold)
    assert grid, "fitted_to_paper has seen to it"
    columns = len(grid.widths) // 2 if fold else len(grid.widths)
    fronts = [cell for row in grid.cells() for cell in row[:columns]]
    beside = [Placed(back, *cell) for row in grid.cells() for cell in row[columns:]]
    cards = cards + [blank] * (-len(cards) % len(fronts))
    pages = [
        [Placed(card, *cell) for card, cell in zip(cards[start:], fronts, strict=False)] + beside
        for start in range(0, len(cards), len(fronts))
    ]
    part = cut_part(name, job, grid, pages, job.credits(name), folded=fold)
    if setup.backs != "duplex":
        return part
    return replace(part, back=sheet_of_backs(grid, back, setup), two_sided=True)


def calibration_part(job: PrintJob) -> Part:
    facts: dict[str, object] = {"upside_down": turns_upside_down(job.setup), "flip": job.setup.flip}
    return Part("calibration", job.words("part.calibration"), "calibration.html", facts=facts, two_sided=True)


def cards_a_sheet(name: str, setup: PrintSetup) -> int:
    """How many "tiles" or "themes" one sheet holds."""
    card, fold = back_card(name, setup), setup.backs == "fold"
    grid = fullest(setup.paper, card.width_mm, card.height_mm, setup.bleed_mm, fold=fold)
    cells = len(grid.widths) * len(grid.heights) if grid else 2
    return cells // 2 if fold else cells


def topped_up(kit: Kit, rules: Rules, players: Players, setup: PrintSetup) -> Kit:
    """From the kit's reserve: the tiles that the table lacks, as many more as fill the last sheet, and themes up
    to one full sheet."""
    if kit.reserve is None:
        return kit
    setup = fitted_to_paper(replace(setup, only=("rules",)))  # only for the size of the themes
    needed, a_sheet = tiles_needed(rules, players.count or USUAL_TABLE), cards_a_sheet("tiles", setup)
    return kit.topped_up(
        math.ceil(max(needed, len(kit.tiles)) / a_sheet) * a_sheet, cards_a_sheet("themes", setup)
    )
