"""berlin-kit export tts, png and pnp"""

from dataclasses import dataclass
from typing import Annotated

from typer import Option, Typer

from berlin_kit.artwork import PRINT_DPI
from berlin_kit.cli.choosing import chosen, read_game_files, told_job
from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import OUTPUT, DeckOptions, Out, PlayersOption, RuleOptions
from berlin_kit.cli.print_options import (
    PAPER,
    REVERSE,
    Bleed,
    CardThickness,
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
PnpBacks = Annotated[
    str | None,
    Option(
        "--backs",
        metavar="KIND",
        rich_help_panel=REVERSE,
        help="none, duplex or fold. Default: duplex for a deck with a look, else none.",
    ),
]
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
    low_ink: LowInk = None
    templates: Templates = None
    second_lang: SecondLang = None

    def printing(self, bleed: float | None = None) -> PrintOptions:
        """On the largest paper, since these cards go on none."""
        return PrintOptions(paper="1200x1200", bleed=bleed, **vars(self))


def register(app: Typer) -> None:
    export = Typer(
        no_args_is_help=True,
        help="Make files for Tabletop Simulator, for print-on-demand shops, and for others to print.",
        epilog="Example: berlin-kit export tts party.yaml --players 4",
    )
    add_command(export, "tts", tts)
    add_command(export, "png", png)
    add_command(export, "pnp", pnp)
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


def pnp(
    *,
    decks: DeckOptions,
    rules: RuleOptions,
    tile_size: TileSize = None,
    theme_size: ThemeSize = None,
    templates: Templates = None,
    second_lang: SecondLang = None,
    card_thickness: CardThickness = None,
    backs: PnpBacks = None,
    players: PlayersOption = None,
    out: Out = DEFAULT_OUT,
) -> None:
    """Make one zip to print and play: the whole box for A4 and Letter, in colour and in low ink.

    Example: berlin-kit export pnp party.yaml --card-thickness 1
    """
    from berlin_kit.export import export_pnp

    printing = PrintOptions(
        tile_size=tile_size,
        theme_size=theme_size,
        templates=templates,
        second_lang=second_lang,
        card_thickness=card_thickness,
        backs=backs,
    )
    choices = chosen(decks, rules, printing, players)
    kit, in_force = read_game_files(choices)
    if kit.look and not backs:  # the backs are part of what the designer has made
        choices = choices.with_setup(backs="duplex")
    job = told_job(choices, (kit, in_force))
    with terminal.progress() as progress:
        made = export_pnp(job, out, progress)
    terminal.problems(made.warnings)
    terminal.notes(made.notes)
    terminal.result(Phrase("export.pnp", path=made.path))
    width = max(map(len, made.sheets))
    for name, sheets in made.sheets.items():
        terminal.result(f"  {name:<{width}}  {terminal.words('done.sheets', count=sheets)}")


def _tell_removed(count: int) -> None:
    if count:
        terminal.note(Phrase("export.removed", count=count))
