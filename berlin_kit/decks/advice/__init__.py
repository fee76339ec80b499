"""Advice on sound decks: what a designer may want to look at. It never fails a run."""

from collections.abc import Sequence

from berlin_kit.decks.advice.photos import alike_photos, unused_pictures
from berlin_kit.decks.advice.wording import alike_themes, placeholders
from berlin_kit.decks.deck import Deck
from berlin_kit.problems import Problem


def advise(decks: Sequence[Deck], language: str | None = None) -> list[Problem]:
    """For decks that are used together. Where two entries are alike, it stands at the later one."""
    found = [
        *alike_themes(decks, language),
        *placeholders(decks),
        *alike_photos(decks),
        *unused_pictures(decks),
    ]
    files = {deck.about.file: index for index, deck in enumerate(decks)}
    return sorted(
        found,
        key=lambda each: (files.get(each.place.file, 0), each.place.line or 10**9) if each.place else (0, 0),
    )
