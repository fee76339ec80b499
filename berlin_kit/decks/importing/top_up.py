"""What a deck lacks for a table, and the borrowing of just that from another deck."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from berlin_kit.decks.combining import TileOrTheme, combined, in_top_up_order
from berlin_kit.decks.deck import Deck, DeckEntry, Theme, Tile, with_bases
from berlin_kit.decks.importing.additions import Additions, Import, in_language
from berlin_kit.decks.kit import DeckChoices
from berlin_kit.decks.kit_reader import KitReader
from berlin_kit.decks.tags import BORROWED, unsuitability
from berlin_kit.decks.variants import load_rules
from berlin_kit.decks.writing.deck_file import Version
from berlin_kit.decks.writing.edit import Edit, ItemChange
from berlin_kit.decks.writing.outline import Item
from berlin_kit.engine import tiles_needed
from berlin_kit.problems import Refused, error, warning
from berlin_kit.texts import Phrase, tiles_and_themes

USUAL_PLAYERS = 5
_THEMES = 6
_SMALLEST_HAND = 2  # with one tile there is nothing to choose


@dataclass(frozen=True)
class Shortfall:
    tiles: int
    themes: int
    smaller_hand: int | None  # the largest for which no tile is lacking, if the present one lacks some


def shortfall(deck: Deck, players: int = USUAL_PLAYERS) -> Shortfall:
    """With its own rules and its bases' cards. Raises `Refused` if those rules cannot be played by so many."""
    return _shortfall(deck, players, _cards(deck))


def borrowed(
    version: Version,
    lender: str | Path,
    players: int = USUAL_PLAYERS,
    *,
    allow_paths: Sequence[Path] = (),
    beside: Sequence[Item] = (),
) -> Import:
    """Exactly what the table lacks. `beside` are cards that will be added at the same time."""
    deck = version.outline.deck
    own = [*_cards(deck), *(item.entry for item in beside if item.entry)]
    lacking = _shortfall(deck, players, own)
    tiles, themes = _spare(deck, own, lender, allow_paths)
    result = _taken(version, [*tiles[: lacking.tiles], *themes[: lacking.themes]])
    if not lacking.tiles and not lacking.themes:
        result.notes.append(Phrase("note.nothing-lacking", players=players))
    if lacking.smaller_hand:
        result.notes.append(Phrase("note.smaller-hand", size=lacking.smaller_hand))
    if len(tiles) < lacking.tiles or len(themes) < lacking.themes:
        cards = tiles_and_themes(max(0, lacking.tiles - len(tiles)), max(0, lacking.themes - len(themes)))
        result.warnings.append(warning("lender-too-small", name=lender, cards=cards, players=players))
    return result


def swapped(
    version: Version,
    section: str,
    id: str,
    lender: str | Path,
    *,
    passed_over: Collection[str] = (),
    allow_paths: Sequence[Path] = (),
) -> Edit:
    """Another of the lender's cards in that one's place. `passed_over` has the ids of those swapped out before."""
    deck, old = version.outline.deck, version.outline.card(section, id)
    tiles, themes = _spare(deck, _cards(deck), lender, allow_paths)
    spare = [each for each in (tiles if section == "tiles" else themes) if each.id not in passed_over]
    if not spare:
        raise Refused(error("nothing-to-swap"))
    (new,) = _taken(version, spare[:1]).edit.items("added")
    new = replace(new, number=old.number, follows=old.follows, gap=old.gap)
    return Edit((ItemChange(old, None), ItemChange(None, new)))


def _cards(deck: Deck) -> list[DeckEntry]:
    """As they are played: a card that a base has too counts once."""
    decks = with_bases([deck])
    tiles = combined([(each, each.tiles) for each in decks], deck.language, [], "")
    return [*tiles, *combined([(each, each.themes) for each in decks], deck.language, [], "")]


def _shortfall(deck: Deck, players: int, cards: Sequence[DeckEntry]) -> Shortfall:
    rules, tiles = load_rules(None, {}, deck.rules_with_bases), sum(isinstance(each, Tile) for each in cards)
    lacking = max(0, tiles_needed(rules, players) - tiles)
    smaller = range(rules.hand_size - 1, _SMALLEST_HAND - 1, -1) if lacking else ()
    hand = next(
        (size for size in smaller if tiles_needed(replace(rules, hand_size=size), players) <= tiles), None
    )
    return Shortfall(lacking, max(0, _THEMES - (len(cards) - tiles)), hand)


def _spare(
    deck: Deck, own: Sequence[DeckEntry], lender: str | Path, allow_paths: Sequence[Path]
) -> tuple[list[DeckEntry], list[DeckEntry]]:
    """The lender's tiles and themes that the deck has nothing like. Those that suit anyone come first."""
    cards: list[DeckEntry] = []
    for each in KitReader(DeckChoices((str(lender),), allow_paths=tuple(allow_paths))).decks():
        is_clear = each.states_language and deck.states_language
        cards += each.entries if is_clear else in_language(each.entries, each.language, deck.language)
    tiles = in_top_up_order(_of(Tile, cards), _of(Tile, own), deck.language)
    themes = in_top_up_order(_of(Theme, cards), _of(Theme, own), deck.language)
    return sorted(tiles, key=_rank), sorted(themes, key=_rank)


def _of(kind: type[TileOrTheme], cards: Sequence[DeckEntry]) -> list[TileOrTheme]:
    return [each for each in cards if isinstance(each, kind)]


def _rank(card: DeckEntry) -> int:
    return unsuitability(card.tags)


def _taken(version: Version, cards: Sequence[DeckEntry]) -> Import:
    additions = Additions(version.outline)
    additions.add_entries(
        [replace(each, tags=tuple(dict.fromkeys((*each.tags, BORROWED)))) for each in cards]
    )
    return additions.finished(additions.language)
