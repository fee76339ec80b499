"""Advice on sound decks: what a designer may want to look at. It never fails a run."""

from collections.abc import Sequence

from berlin_kit.decks.advice.photos import alike_photos, unused_pictures
from berlin_kit.decks.advice.wording import alike_themes, placeholders, same_labels
from berlin_kit.decks.deck import Deck, with_bases
from berlin_kit.problems import Problem


def advise(decks: Sequence[Deck], language: str | None = None) -> list[Problem]:
    """For decks that are used together, and with their bases. Where two entries are alike, it stands at the later."""
    named = {deck.path: deck for deck in decks}
    played = [named.get(deck.path, deck) for deck in with_bases(decks)]
    found = [
        *alike_themes(played, language),
        *same_labels(decks),
        *placeholders(decks),
        *alike_photos(played),
        *unused_pictures(played),
    ]
    files = {deck.about.file: index for index, deck in enumerate(decks)}
    return sorted(
        (each for each in found if not each.place or each.place.file in files),
        key=lambda each: (files.get(each.place.file, 0), each.place.line or 10**9) if each.place else (0, 0),
    )
