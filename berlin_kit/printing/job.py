"""What is to be printed: the cards, the rules, the table and the printing options, checked together."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from berlin_kit.artwork import DEFAULT_THEME_MM, Look, split_emoji
from berlin_kit.decks import GAME, Deck, Kit, first_look, legibility
from berlin_kit.engine import PLAYERS, InvalidRules, Players, ResolvedRules, Rules, tiles_needed
from berlin_kit.printing.choices import PrintChoices, variant_name
from berlin_kit.printing.setup import ALL_PARTS, CARD_PARTS, PARTS, PartName, PrintSetup
from berlin_kit.problems import Problem, Severity, warning
from berlin_kit.texts import Phrase, Words

USUAL_TABLE = 5  # players, where their number is not known


@dataclass(frozen=True)
class PrintJob:
    kit: Kit
    setup: PrintSetup
    rules: Rules = field(default_factory=Rules)
    players: Players = field(default_factory=Players)
    choices: PrintChoices | None = None  # that it was made from
    whole_kit: Kit | None = None  # with the bases, where `kit` is an expansion's own cards
    is_before_game: bool = False  # not asked for itself, so the table may well play with the box that it has

    def __post_init__(self) -> None:
        self.rules.for_players(self.players.count or PLAYERS[0])  # refuses rules that would get stuck

    def without_bases(self) -> "PrintJob":
        """Of an expansion, only its own cards. Any other job stays as it is."""
        if not self.kit.expansions or self.whole_kit:
            return self
        return replace(self, kit=self.kit.without_bases(), whole_kit=self.kit)

    @property
    def parts(self) -> tuple[PartName, ...]:
        """In the order of the box. An expansion's others come only if they are named."""
        only = set(self.setup.only)
        if self.whole_kit and only >= set(PARTS):
            only -= set(PARTS) - set(CARD_PARTS)
        return tuple(part for part in ALL_PARTS if part in only and self.kit.sections.get(part, True))

    @property
    def look(self) -> Look:
        return self.kit.look

    @property
    def look_of_backs(self) -> Look:
        """An expansion's own cards are shuffled into its base's, so they have those backs."""
        bases = [base for deck in self.kit.expansions for base in deck.bases]
        return first_look(bases) if self.whole_kit else self.look

    @property
    def title_lines(self) -> str:
        """The title for where it stands large: a built-in deck's name has a line of its own."""
        return self.kit.title.replace(f"{GAME} · ", f"{GAME}\n")

    @property
    def variant_name(self) -> str:
        return variant_name(self.choices.variant if self.choices else None, self.words.language)

    @property
    def words(self) -> Words:
        return self.kit.words

    @property
    def seats(self) -> tuple[str, ...]:
        """The name for each, or "" where one is to be written in."""
        names = self.players.names
        return names + ("",) * (self.players.seats - len(names))

    @property
    def resolved_rules(self) -> ResolvedRules:
        """For this table, or else for the smallest."""
        return self.rules.for_players(self.players.count or PLAYERS[0])

    def credits(self, part: str) -> str:
        """Who made the "tiles" or the "themes", on one line."""
        kit = self.kit
        lines = list(map(self.credit_of, kit.tile_decks if part == "tiles" else kit.theme_decks))
        texts = (each.shown(kit.language) for each in kit.sections[part])
        has_pictures = part == "tiles" and any(
            tile.picture and tile.picture.is_openmoji for tile in kit.tiles
        )
        of_look = (self.look.emblem, self.look_of_backs.emblem, self.look_of_backs.back)
        if (
            has_pictures
            or any(each and each.is_openmoji for each in of_look)
            or any(len(split_emoji(text)) > 1 for text in texts)
        ):
            lines.append(self.picture_credit)
        return "  |  ".join(lines)

    def credit_of(self, deck: Deck) -> str:
        about = deck.about
        version = about.version and self.words("sheet.version", version=about.version)
        return " · ".join(
            filter(None, (about.name.shown(self.kit.language), version, about.author, about.license))
        )

    @property
    def picture_credit(self) -> str:
        return self.words("sheet.openmoji-modified" if self.setup.low_ink else "sheet.openmoji")

    @property
    def emblem_credit(self) -> list[str]:
        return [self.picture_credit] if self.look.emblem and self.look.emblem.is_openmoji else []

    def notes(self) -> list[Phrase]:
        if not self.whole_kit:
            return []
        bases = {base.about.file: None for deck in self.kit.expansions for base in deck.bases}
        has_own_rules = any(deck.rules for deck in self.kit.expansions) and "rules" not in self.parts
        notes = [Phrase("note.expansion-alone", name=self.kit.own_name, bases=" ".join(bases))]
        return notes + ([Phrase("note.expansion-rules")] if has_own_rules else [])

    def warnings(self) -> Iterator[Problem]:
        """What depends on this table or these sizes, and so was not known when the decks were read."""
        kit, setup = self.kit, self.setup
        if shortage := self.shortage():
            yield shortage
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

    def shortage(self) -> Problem | None:
        """The warning that the tiles are too few for this table; or, of a whole box, for a usual one."""
        kit = self.whole_kit or self.kit
        if self.players.count:
            shortage = kit.shortage(self.rules, self.players.count)
            return shortage and replace(shortage, severity=Severity.WARNING)
        lacking = {}
        for players in range(PLAYERS[0], USUAL_TABLE + 1):
            with suppress(InvalidRules):  # these rules are not for so many
                lacking[players] = tiles_needed(self.rules, players) - len(kit.tiles)
        players, count = max(lacking.items())
        if (
            count <= 0
            or not {"tiles", "board"} <= set(self.parts)
            or self.setup.changed
            or self.setup.calibrate
        ):
            return None
        facts = {"have": len(kit.tiles), "players": players, "lacking": count}
        if most := max((each for each, lacks in lacking.items() if lacks <= 0), default=0):
            return warning("small-box", most=most, **facts)
        return warning(
            "unplayable-box", None, Phrase("problem.small-box.hint"), fewest=lacking[PLAYERS[0]], **facts
        )
