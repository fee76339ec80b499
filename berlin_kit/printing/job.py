"""What is asked for: the decks, the rules, the table and the printing options, checked together."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from berlin_kit.artwork import DEFAULT_THEME_MM, split_emoji
from berlin_kit.decks import Kit, legibility
from berlin_kit.engine import PLAYERS, Players, ResolvedRules, Rules
from berlin_kit.printing.setup import PrintSetup
from berlin_kit.problems import Problem, Severity
from berlin_kit.texts import Words


@dataclass(frozen=True)
class PrintJob:
    kit: Kit
    setup: PrintSetup
    rules: Rules = field(default_factory=Rules)
    players: Players = field(default_factory=Players)

    def __post_init__(self) -> None:
        self.rules.for_players(self.players.count or PLAYERS[0])  # refuses rules that would get stuck

    @property
    def words(self) -> Words:
        return self.kit.words

    @property
    def seats(self) -> tuple[str, ...]:
        """The name for each, or "" where one is to be written in."""
        return self.players.names or ("",) * self.players.seats

    @property
    def resolved_rules(self) -> ResolvedRules:
        """For this table, or else for the smallest."""
        return self.rules.for_players(self.players.count or PLAYERS[0])

    def credits(self, part: str) -> str:
        """Who made the "tiles" or the "themes", on one line."""
        kit, lines = self.kit, []
        for about in (deck.about for deck in (kit.tile_decks if part == "tiles" else kit.theme_decks)):
            version = about.version and self.words("sheet.version", version=about.version)
            lines.append(
                " · ".join(
                    filter(None, (about.name.shown(kit.language), version, about.author, about.license))
                )
            )
        texts = (each.shown(kit.language) for each in (kit.tiles if part == "tiles" else kit.themes))
        has_pictures = part == "tiles" and any(
            tile.picture and tile.picture.is_openmoji for tile in kit.tiles
        )
        if has_pictures or any(len(split_emoji(text)) > 1 for text in texts):
            lines.append(self.picture_credit)
        return "  |  ".join(lines)

    @property
    def picture_credit(self) -> str:
        return self.words("sheet.openmoji-modified" if self.setup.low_ink else "sheet.openmoji")

    def warnings(self) -> Iterator[Problem]:
        """What depends on this table or these sizes, and so was not known when the decks were read."""
        kit, setup = self.kit, self.setup
        if self.players.count and (shortage := kit.shortage(self.rules, self.players.count)):
            yield replace(shortage, severity=Severity.WARNING)
        told = {(problem.code, problem.place) for problem in kit.warnings}
        tiles = kit.tiles if "tiles" in setup.only else ()
        themes = kit.themes if "themes" in setup.only else ()
        found = legibility(
            tiles,
            themes,
            setup.face,
            setup.theme_size_mm or DEFAULT_THEME_MM,
            kit.language,
            setup.second_language,
        )
        yield from (problem for problem in found if (problem.code, problem.place) not in told)
