"""What goes with either export: the credits, and the warnings that depend on its sizes."""

from collections.abc import Iterator

from berlin_kit.artwork import DEFAULT_THEME_MM
from berlin_kit.decks import legibility
from berlin_kit.printing import Order
from berlin_kit.problems import Problem


def credit_lines(order: Order) -> dict[str, str]:
    """For "tiles" and for "themes", the line that stands at the foot of their printed sheets."""
    kit = order.kit
    art = any(tile.picture and tile.picture.kind == "emoji" for tile in kit.tiles)
    return {
        "tiles": order.credits(kit.tile_decks, art=art),
        "themes": order.credits(kit.theme_decks, art=False),
    }


def credits_file(order: Order) -> bytes:
    words = order.words
    lines = [
        words("export.credit", part=words(f"part.{part}"), credit=credit)
        for part, credit in credit_lines(order).items()
    ]
    return "\n\n".join([words("export.credits"), *lines]).encode() + b"\n"


def size_warnings(order: Order) -> Iterator[Problem]:
    """Those that were not already given when the decks were read."""
    kit, setup = order.kit, order.setup
    told = {(problem.code, problem.place) for problem in kit.warnings}
    doubts = legibility(
        kit.tiles, kit.themes, setup.face, setup.theme_size_mm or DEFAULT_THEME_MM, kit.language
    )
    return (problem for problem in doubts if (problem.code, problem.place) not in told)
