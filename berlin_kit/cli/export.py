"""berlin-kit export tts, and berlin-kit export png"""

from dataclasses import dataclass, replace
from typing import Annotated

from typer import Option, Typer

from berlin_kit.artwork import DEFAULT_TILE_MM, PRINT_DPI
from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import (
    DEFAULT_OUT,
    OUTPUT,
    DeckOptions,
    Out,
    PlayersOption,
    RuleOptions,
    for_table,
    load_game,
    read_players,
)
from berlin_kit.cli.print_options import PAPER, Bleed, LowInk, SecondLang, Templates, ThemeSize, TileSize
from berlin_kit.cli.terminal import terminal
from berlin_kit.printing import PrintSetup, read_size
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
    tile_size: TileSize = DEFAULT_TILE_MM
    theme_size: ThemeSize = None
    low_ink: LowInk = False
    templates: Templates = None
    second_lang: SecondLang = None

    def setup(self, decks: DeckOptions) -> PrintSetup:
        return PrintSetup(
            tile_size_mm=self.tile_size,
            theme_size_mm=read_size(self.theme_size, "theme-size") if self.theme_size else None,
            low_ink=self.low_ink,
            second_language=self.second_lang,
            templates=self.templates,
            allow_paths=tuple(decks.allow_paths or ()),
        )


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

    setup, (kit, in_force), seats = cards.setup(decks), load_game(decks, rules), read_players(players)
    kit = for_table(kit, in_force, seats, setup)
    with terminal.progress() as progress:
        files = export_tts(kit, out, setup, progress, rules=in_force, players=seats, base_url=base_url)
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
    decks: DeckOptions, cards: CardOptions, bleed: Bleed = 0, dpi: Dpi = PRINT_DPI, out: Out = DEFAULT_OUT
) -> None:
    """Make a PNG of each tile, theme and back, for a print-on-demand shop.

    Example: berlin-kit export png party.yaml --tile-size 50.8 --theme-size 44.45x63.5 --bleed 3.175
    """
    from berlin_kit.export import export_png

    setup, (kit, rules) = (
        replace(cards.setup(decks), bleed_mm=bleed, dpi=dpi),
        load_game(decks, RuleOptions()),
    )
    kit = for_table(kit, rules, read_players(None), setup)
    with terminal.progress() as progress:
        files = export_png(kit, out, setup, progress)
    terminal.problems(files.warnings)
    terminal.notes(files.notes)
    _tell_removed(files.removed)
    for part, count, (width, height) in (
        ("tiles", len(kit.tiles), files.tile_px),
        ("themes", len(kit.themes), files.theme_px),
    ):
        what = Phrase(f"count.{part}", count=count)
        terminal.result(
            Phrase("export.faces", folder=out / part, what=what, width=width, height=height, dpi=dpi)
        )
    terminal.result(Phrase("export.listed", manifest=files.manifest, credits=files.credits))
    if not bleed:
        terminal.note(Phrase("export.no-bleed"))


def _tell_removed(count: int) -> None:
    if count:
        terminal.note(Phrase("export.removed", count=count))
