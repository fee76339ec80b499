"""What is asked for: the decks, the rules, the table and the printing options, checked together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from berlin_kit.artwork import ATTRIBUTION, DEFAULT_THEME_MM
from berlin_kit.decks import Kit, legibility
from berlin_kit.engine import PLAYERS, InvalidRules, Rules, check_players
from berlin_kit.printing.setup import PrintSetup
from berlin_kit.problems import Problem, Refused, Severity
from berlin_kit.texts import Words


@dataclass(frozen=True)
class PrintJob:
    kit: Kit
    setup: PrintSetup
    rules: Rules  # as given: what depends on the players may be unset
    names: tuple[str, ...] | None  # "" for a name to be written in; None if even their number is unknown

    @staticmethod
    def of(kit: Kit, setup: PrintSetup, rules: Rules, players: Sequence[str] | int | None) -> "PrintJob":
        """Refuses players who cannot make a table, and rules that would get stuck for them."""
        try:
            if isinstance(players, int):
                if players not in PLAYERS:
                    raise InvalidRules("player-count", count=players)
                players = ("",) * players
            elif players is not None:
                check_players(players)
            rules.for_players(len(players) if players else PLAYERS[0])
        except InvalidRules as invalid:
            raise Refused(invalid.problem()) from None
        return PrintJob(kit, setup, rules, tuple(players) if players else None)

    @property
    def words(self) -> Words:
        return self.kit.words

    @property
    def seats(self) -> tuple[str, ...]:
        return self.names or ("",) * PLAYERS[-1]

    @property
    def resolved_rules(self) -> Rules:
        """For this table, or else for the smallest."""
        return self.rules.for_players(len(self.names) if self.names else PLAYERS[0])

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
        has_art = part == "tiles" and any(tile.picture and tile.picture.kind == "emoji" for tile in kit.tiles)
        return "  |  ".join(lines + [ATTRIBUTION] * has_art)

    def warnings(self) -> Iterator[Problem]:
        """What depends on this table or these sizes, and so was not known when the decks were read."""
        kit, setup = self.kit, self.setup
        if self.names and (shortage := kit.shortage(self.rules, len(self.names))):
            yield replace(shortage, severity=Severity.WARNING)
        told = {(problem.code, problem.place) for problem in kit.warnings}
        tiles, themes = kit.tiles * ("tiles" in setup.only), kit.themes * ("themes" in setup.only)
        doubts = legibility(tiles, themes, setup.face, setup.theme_size_mm or DEFAULT_THEME_MM, kit.language)
        yield from (problem for problem in doubts if (problem.code, problem.place) not in told)
