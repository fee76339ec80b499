"""berlin-kit play"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Option, Typer

from berlin_kit.bots import BOTS, MOST_ROUNDS, Bluffer, Bot, bot_named
from berlin_kit.cli.command import add_command
from berlin_kit.cli.options import (
    DEFAULT_OUT,
    TABLE,
    AsJson,
    DeckOptions,
    Out,
    Players,
    RuleOptions,
    Seed,
    check_table,
    named,
    read_players,
    seed_or_any,
)
from berlin_kit.cli.terminal import terminal
from berlin_kit.engine import PLAYERS
from berlin_kit.problems import Refused, error
from berlin_kit.texts import Phrase

if TYPE_CHECKING:
    from berlin_kit.referee import GameFolder, Header, Table

_BOT_NAMES = ("Fritz", "Greta", "Otto", "Lotte", "Emil", "Marlene", "Kurt", "Nina", "Paul", "Rosa")


def register(app: Typer) -> None:
    add_command(app, "play", play)


def play(
    *,
    decks: DeckOptions,
    players: Players = None,
    bots: Annotated[
        str | None,
        Option(
            "--bots",
            metavar="KINDS|N",
            rich_help_panel=TABLE,
            help=f"Bots to add: how many, or a kind for each of {', '.join(BOTS)}. Default: 3 if you are alone.",
        ),
    ] = None,
    seed: Seed = None,
    rules: RuleOptions,
    out: Out = DEFAULT_OUT,
    as_json: AsJson = False,
) -> None:
    """Play on screen, with bots in any seats.

    Example: berlin-kit play --players Ana,Ben --bots 2
    """
    from berlin_kit.referee import GameFolder, Header

    kit, in_force = decks.load(), rules.load()
    people = [terminal.words("play.you")] if players is None else named(read_players(players))
    wanted = 3 * (len(people) < 2) if bots is None else read_players(bots)
    kinds = (
        [Bluffer for _ in named(wanted)] if isinstance(wanted, int) else [bot_named(kind) for kind in wanted]
    )
    names = bot_names(len(kinds), people)
    if bots is not None and (seats := len(people) + len(kinds)) not in PLAYERS:
        raise Refused(error("player-count", None, Phrase("hint.change-bots"), count=seats))
    check_table(people + names, in_force, kit)
    with GameFolder(out) as folder:
        folder.check_free()
        play_and_save(
            Header.of("play", kit, people + names, in_force, seed_or_any(seed)),
            dict(zip(names, kinds, strict=True)),
            folder,
        )


def bot_names(count: int, taken: Sequence[str] = ()) -> list[str]:
    return [name for name in _BOT_NAMES if name.casefold() not in map(str.casefold, taken)][:count]


def play_and_save(header: "Header", bots: Mapping[str, type[Bot]], folder: "GameFolder") -> "Table":
    """The game is written only once it is over: until then its seed would give the hands away."""
    from berlin_kit.referee import Asker, Display, play_on_screen

    table, entries = play_on_screen(header, bots, Display(terminal.out, terminal.words), Asker(terminal.out))
    cut_off = not table.game.winners and len(bots) == len(header.players)
    if cut_off:
        terminal.result(Phrase("table.cut-off", rounds=MOST_ROUNDS))
    elif not table.game.winners:
        terminal.note(Phrase("play.dropped"))
    if (table.game.winners or cut_off) and (kept := folder.start(header, entries)):
        terminal.note(Phrase("note.game-kept", path=kept))
    terminal.json(table.to_json() | ({"cut_off": True} if cut_off else {}))
    return table
