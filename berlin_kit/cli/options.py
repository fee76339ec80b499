"""The options that several commands share, each declared once."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from berlin_kit.decks import read_setting
from berlin_kit.engine import OPTIONS, PLAYERS, Players, listed_names
from berlin_kit.texts import base_language, languages

DECKS, RULES, TABLE, OUTPUT = "Decks", "Rules", "Table", "Output"

Lang = Annotated[
    str | None,
    Option(
        "--lang",
        metavar="|".join(languages()),
        parser=base_language,
        rich_help_panel=OUTPUT,
        help="The language, which may be any that the deck has. "
        "Default: on paper and at the table the deck's; else the system's.",
    ),
]
CardLang = Annotated[
    str | None,
    Option(
        "--card-lang",
        metavar="LANG",
        parser=base_language,
        rich_help_panel=DECKS,
        help="The language of tiles and themes, whatever --lang says.",
    ),
]
Out = Annotated[
    Path, Option("--out", metavar="DIR", rich_help_panel=OUTPUT, help="The folder to write into.")
]
AsJson = Annotated[bool, Option("--json", rich_help_panel=OUTPUT, help="Print the result as one JSON value.")]
AllowPaths = Annotated[
    list[Path] | None,
    Option(
        "--allow-path",
        metavar="DIR",
        rich_help_panel=DECKS,
        help="Also read pictures from this folder. May be repeated.",
    ),
]
PlayersOption = Annotated[
    str | None,
    Option(
        "--players",
        metavar="NAMES|N",
        rich_help_panel=TABLE,
        help="Names in seat order, such as Ana,Ben,Cleo, or how many.",
    ),
]
Seed = Annotated[
    int | None,
    Option(
        "--seed",
        metavar="N",
        rich_help_panel=TABLE,
        help="The same number gives the same chance events again.",
    ),
]
Settings = Annotated[
    list[str] | None,
    Option(
        "--set",
        metavar="NAME=VALUE",
        rich_help_panel=RULES,
        help=f"Set a rule option: {', '.join(OPTIONS)}. May be repeated.",
    ),
]
TargetScore = Annotated[
    int | None, Option("--target-score", metavar="N", rich_help_panel=RULES, help="Points that end the game.")
]
Slots = Annotated[
    int | None, Option("--slots", metavar="N", rich_help_panel=RULES, help="Rows on the board.")
]


@dataclass(frozen=True)
class DeckOptions:
    decks: Annotated[
        list[str] | None,
        Argument(
            metavar="DECK",
            show_default=False,
            help="Deck files, folders or built-in names. Default: classic.",
        ),
    ] = None
    themes: Annotated[
        str | None,
        Option(
            "--themes", metavar="DECK", rich_help_panel=DECKS, help="Take the themes from this deck alone."
        ),
    ] = None
    tags: Annotated[
        list[str] | None,
        Option(
            "--tag",
            metavar="TAG",
            rich_help_panel=DECKS,
            help="Keep only the tiles with this tag, and likewise the themes if any has it. May be repeated.",
        ),
    ] = None
    without: Annotated[
        list[str] | None,
        Option(
            "--without",
            metavar="TAG",
            rich_help_panel=DECKS,
            help="Leave out what has this tag. May be repeated.",
        ),
    ] = None
    top_up: Annotated[
        str | None,
        Option(
            "--top-up",
            metavar="DECK",
            rich_help_panel=DECKS,
            help="Take from this deck only what the table lacks.",
        ),
    ] = None
    allow_paths: AllowPaths = None
    lang: Lang = None
    card_lang: CardLang = None

    def given(self) -> dict[str, Any]:
        """As fields of `DeckChoices`."""
        values = {
            "decks": tuple(self.decks or ()),
            "themes": self.themes,
            "tags": tuple(listed(self.tags)),
            "without": tuple(listed(self.without)),
            "top_up": self.top_up,
            "language": self.lang,
            "card_language": self.card_lang,
            "allow_paths": tuple(self.allow_paths or ()),
        }
        return {name: value for name, value in values.items() if value}


@dataclass(frozen=True)
class RuleOptions:
    variant: Annotated[
        str | None,
        Option(
            "--variant",
            metavar="VARIANT",
            rich_help_panel=RULES,
            help="A variant file, or a built-in name such as quick.",
        ),
    ] = None
    settings: Settings = None
    target_score: TargetScore = None
    slots: Slots = None


def rule_settings(
    settings: list[str] | None, target_score: int | None, slots: int | None
) -> dict[str, object]:
    """The named flags outrank --set."""
    flags = {"target_score": target_score, "slots": slots}
    return dict(map(read_setting, settings or ())) | {
        name: value for name, value in flags.items() if value is not None
    }


def listed(values: list[str] | None) -> list[str]:
    """The values of an option that may be repeated, or given once with commas."""
    return [each.strip() for value in values or () for each in value.split(",") if each.strip()]


def read_players(typed: str | None, fewest: int = PLAYERS[0]) -> Players:
    """Names, or how many."""
    if typed is None:
        return Players()
    if re.fullmatch(r"\s*-?[0-9]{1,9}\s*", typed):
        return Players.of(int(typed), fewest)
    return Players.of(listed_names(typed) or [""], fewest)
