"""Which tile or theme each warning is about. A warning knows only its place in a file."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from berlin_kit.decks import Deck, Kit, Text, Theme, Tile
from berlin_kit.problems import Place, Problem
from berlin_kit.texts import Phrase

Entry = Tile | Theme


def marks(kit: Kit, problems: Sequence[Problem]) -> dict[Place | None, list[Phrase]]:
    """What to say beside each entry, by the entry's place."""
    said: dict[Place | None, list[Phrase]] = defaultdict(list)
    for file, deck in {deck.about.file: deck for deck in (*kit.tile_decks, *kit.theme_decks)}.items():
        own = [problem for problem in problems if problem.place and problem.place.file == file]
        for entry, phrase in _in_deck(deck, own) if own else ():
            said[entry.place].append(phrase)
    return said


def text_of(entry: Entry) -> Text | None:
    return entry.label if isinstance(entry, Tile) else entry.text


def _in_deck(deck: Deck, problems: list[Problem]) -> Iterator[tuple[Entry, Phrase]]:
    entries: list[Entry] = [*deck.tiles, *deck.themes]
    entries.sort(key=lambda entry: _position(entry.place))
    positions = [_position(entry.place) for entry in entries]
    exact: dict[Place | None, Entry] = {tile.picture_place: tile for tile in deck.tiles}
    exact |= {entry.place: entry for entry in entries}
    repeats = _repeats(deck)
    for problem in problems:
        if problem.code == "missing-translation":
            yield from _untranslated(entries, str(problem.message.facts["language"]))
            continue
        if problem.code == "picture-twice":  # these come in the order of their tiles
            found: Entry | None = next(repeats, None)
        elif (found := exact.get(problem.place)) is None:
            after = bisect_right(positions, _position(problem.place))
            found = next((e for e in entries[max(after - 1, 0) : after + 1] if _concerns(problem, e)), None)
        if found:
            yield found, problem.message


def _concerns(problem: Problem, entry: Entry) -> bool:
    """For an entry just before or after the problem's place."""
    if actual := problem.message.facts.get("actual"):
        picture = entry.picture if isinstance(entry, Tile) else None
        return picture is not None and picture.path.name == str(actual).rpartition("/")[2]
    (sheet, line, _), (own_sheet, first, _) = _position(problem.place), _position(entry.place)
    text, is_row = text_of(entry), entry.place and entry.place.cell
    # In YAML each language of a text may have a line of its own.
    return sheet == own_sheet and 0 <= line - first < (len(text.by_language) if text and not is_row else 1)


def _repeats(deck: Deck) -> Iterator[Tile]:
    first: dict[str, Tile] = {}
    return (t for t in deck.tiles if t.picture and first.setdefault(t.picture.digest, t) is not t)


def _untranslated(entries: list[Entry], language: str) -> Iterator[tuple[Entry, Phrase]]:
    """Nothing for a deck that lacks the language altogether: a mark on every tile would tell nothing."""
    texts = [(entry, text) for entry in entries if (text := text_of(entry))]
    lacking = [entry for entry, text in texts if language not in text.by_language]
    if len(lacking) < len(texts):
        yield from ((entry, Phrase("preview.untranslated", language=language)) for entry in lacking)


def _position(place: Place | None) -> tuple[str, int, int]:
    place = place or Place("")
    return place.worksheet, place.line or 0, place.column or 0
