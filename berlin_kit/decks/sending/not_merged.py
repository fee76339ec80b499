"""Says what a merge does not take over, so that nothing of theirs is passed over in silence."""

from collections.abc import Iterable, Iterator
from itertools import chain

from berlin_kit.decks.deck import Deck, with_bases
from berlin_kit.decks.sending.sides import Sides
from berlin_kit.decks.writing.matching import Cards
from berlin_kit.decks.writing.outline import SECTIONS, Item
from berlin_kit.texts import Phrase, first_few

_LONGEST_COMMENT = 1_000


def notes_on_the_rest(sides: Sides, new_cards: Iterable[Item]) -> Iterator[Phrase]:
    if sides.base is None:
        yield Phrase("note.no-common-copy")
    elif any(_is_reordered(sides.base[each], sides.ours[each], sides.theirs[each]) for each in SECTIONS):
        yield Phrase("note.order-differs")
    ours, theirs = sides.our_outline, sides.their_outline
    are_paths = any(not base.is_built_in for base in (*ours.deck.bases, *theirs.deck.bases))
    if are_paths and _extended(ours.deck) != _extended(theirs.deck):
        yield Phrase("note.bases-differ")
    left = sides.their_loose_comments
    for text in chain([ours.layout.text, "".join(item.gap for item in new_cards)], sides.earlier_texts()):
        if not left:
            break
        known = set(_ends_of_lines(text))
        left = [each for each in left if each not in known]
    if left:
        yield Phrase("note.comments-left", comments=first_few(left, 10))


def _is_reordered(base: Cards, ours: Cards, theirs: Cards) -> bool:
    """By them, and otherwise than by us."""
    old, own, other = (
        [id for id in side if id in base and id in ours and id in theirs] for side in (base, ours, theirs)
    )
    return other not in (old, own)


def _extended(deck: Deck) -> list[object]:
    return [entry.text for base in with_bases(deck.bases) for entry in base.entries]


def _ends_of_lines(text: str) -> Iterator[str]:
    """Every one that could be a comment."""
    for line in (each[-_LONGEST_COMMENT:] for each in text.splitlines() if "#" in each):
        yield from (line[at:].rstrip() for at, character in enumerate(line) if character == "#")
