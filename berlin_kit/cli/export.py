"""berlin-kit export tts, and berlin-kit export png"""

from dataclasses import dataclass
from typing import Annotated

from typer import Option, Typer

from berlin_kit.artwork import PRINT_DPI
from berlin_kit.cli.choosing import chosen, told_job
from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import OUTPUT, DeckOptions, Out, PlayersOption, RuleOptions
from berlin_kit.cli.print_options import (
    PAPER,
    Bleed,
    LowInk,
    PrintOptions,
    SecondLang,
    Templates,
    ThemeSize,
    TileSize,
)
from berlin_kit.cli.terminal import terminal
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.printing import CARD_PARTS
from berlin_kit.texts import Phrase

Dpi = Annotated[int, Option("--dpi", metavar="N", rich_help_panel=PAPER, help="Pixels to the inch.")]
BaseUrl = Annotated[
    str | None,
    Option(
        "--base-url",
        metavar="URL",
        rich_help_panel=OUTPUT,
        help="The web address to which you will upload the --out folder. Without it, only you see the pictures.",
    ),
]


@dataclass(frozen=True)
class CardOptions:
    tile_size: TileSize = None
    theme_size: ThemeSize = None
    low_ink: LowInk = False
    templates: Templates = None
    second_lang: SecondLang = None

    def printing(self, bleed: float | None = None) -> PrintOptions:
        """On the largest paper, since these cards go on none."""
        return PrintOptions(paper="1200x1200", bleed=bleed, **vars(self))


def register(app: Typer) -> None:
    export = Typer(
        no_args_is_help=True,
        help="Make files for Tabletop Simulator and print-on-demand shops.",
        epilog="Example: berlin-kit export tts party.yaml --players 4",
    )
    add_command(export, "tts", tts)
    add_command(export, "png", png)
    app.add_typer(export, name="export")


def tts(
    decks: DeckOptions,
    rules: RuleOptions,
    cards: CardOptions,
    players: PlayersOption = None,
    base_url: BaseUrl = None,
    out: Out = DEFAULT_OUT,
) -> None:
    """Make a saved object for Tabletop Simulator: both decks, the board and the stones.

    Example: berlin-kit export tts party.yaml --players 4 --base-url https://example.org/party/
    """
    from berlin_kit.export import export_tts

    job = told_job(chosen(decks, rules, cards.printing(), players))
    kit = job.kit
    with terminal.progress() as progress:
        files = export_tts(job, out, progress, base_url)
    terminal.problems(files.warnings)
    terminal.notes(files.notes)
    _tell_removed(files.removed)
    tiles, themes = Phrase("count.tiles", count=len(kit.tiles)), Phrase("count.themes", count=len(kit.themes))
    terminal.result(Phrase("export.saved-object", path=files.saved_object, tiles=tiles, themes=themes))
    terminal.result(Phrase("export.install"))
    if files.hosted_at:
        terminal.result(Phrase("export.upload", folder=files.pictures, url=files.hosted_at))
    else:
        terminal.result(Phrase("export.local", folder=files.pictures))


def png(
    decks: DeckOptions, cards: CardOptions, bleed: Bleed = None, dpi: Dpi = PRINT_DPI, out: Out = DEFAULT_OUT
) -> None:
    """Make a PNG of each tile, theme and back, for a print-on-demand shop.

    Example: berlin-kit export png party.yaml --tile-size 50.8 --theme-size 44.45x63.5 --bleed 3.175
    """
    from berlin_kit.export import export_png

    job = told_job(chosen(decks, RuleOptions(), cards.printing(bleed)).with_setup(dpi=dpi, only=CARD_PARTS))
    kit = job.kit
    with terminal.progress() as progress:
        files = export_png(job, out, progress)
    terminal.problems(files.warnings)
    terminal.notes(files.notes)
    _tell_removed(files.removed)
    for part, count, (width, height) in (
        ("tiles", len(kit.tiles), files.tile_px),
        ("themes", len(kit.themes), files.theme_px),
    ):
        what = Phrase(f"count.{part}", count=count)
        if count:
            terminal.result(
                Phrase("export.faces", folder=out / part, what=what, width=width, height=height, dpi=dpi)
            )
    terminal.result(Phrase("export.listed", manifest=files.manifest, credits=files.credits))
    if not bleed:
        terminal.note(Phrase("export.no-bleed"))


def _tell_removed(count: int) -> None:
    if count:
        terminal.note(Phrase("export.removed", count=count))
