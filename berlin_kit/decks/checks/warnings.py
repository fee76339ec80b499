"""Warnings about a sound deck that depend on how it is used: at what size, and in which language."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from berlin_kit.artwork import DEFAULT_THEME_MM, SMALLEST_PT, Rendition, TileFace, theme_texts
from berlin_kit.decks.deck import Deck, Text, Theme, Tile
from berlin_kit.decks.tags import BORROWED
from berlin_kit.problems import Problem, warning
from berlin_kit.texts import Phrase

FEWEST_DPI = 150
SIZE_CODES = ("label-too-long", "theme-too-long", "low-resolution")  # those that `legibility` gives


def legibility(
    tiles: Iterable[Tile],
    themes: Iterable[Theme],
    face: TileFace,
    theme_mm: tuple[float, float] = DEFAULT_THEME_MM,
    language: str | None = None,
    second: str | None = None,
) -> Iterator[Problem]:
    """What would print too small or too coarse at these sizes, in `language` or else in any."""
    for tile in tiles:
        for spoken, label in _shown(tile.label, language) if tile.label else [("", tile.id)]:
            other = tile.label.beside(spoken, second) if tile.label else None
            is_legible = face.is_legible(
                label, spoken, labelled=bool(tile.label), pictured=bool(tile.picture)
            )
            if not is_legible or (
                other
                and face.second_text(other, second or "", pictured=bool(tile.picture)).size_pt < SMALLEST_PT
            ):
                yield warning("label-too-long", tile.place, size=face.size_mm, points=SMALLEST_PT)
                break
        if tile.picture and tile.picture.kind == "raster":
            box = face.picture_box(tile.fit, labelled=bool(tile.label))
            rendition = Rendition(tile.picture, box.width, box.height, tile.fit, "", crop=tile.crop)
            if (dpi := rendition.sharpness_dpi) < FEWEST_DPI:
                needed = math.ceil(tile.picture.width_px * FEWEST_DPI / dpi)
                facts = {"dpi": int(dpi), "size": face.size_mm, "fewest": FEWEST_DPI, "needed": needed}
                yield warning("low-resolution", tile.picture_place, name=tile.picture.path.name, **facts)
    for theme in themes:
        for spoken, words in _shown(theme.text, language):
            other = theme.text.beside(spoken, second)
            may_be_long = other or "\n" in words or len(words) > theme_mm[0] * theme_mm[1] / 30
            texts = (
                theme_texts(words, spoken, *theme_mm, (other, second or "") if other else None)
                if may_be_long
                else []
            )
            if any(text.size_pt < SMALLEST_PT for _, text in texts):
                yield warning("theme-too-long", theme.place, points=SMALLEST_PT)
                break


def missing_translations(deck: Deck, wanted: str | None, *, is_second: bool = False) -> Iterator[Problem]:
    """One warning at most: for the language asked for, else for one that most of the deck has."""
    texts = deck.texts()
    counts = Counter(language for each, _ in texts for language in each.by_language)
    # Borrowed cards come in languages that the owner never meant to write.
    own = [each.text for each in deck.entries if each.text and BORROWED not in each.tags]
    written = Counter(language for each in own for language in each.by_language)
    for language in [wanted] if wanted else [each for each, count in written.items() if count * 2 > len(own)]:
        if lacking := [place for each, place in texts if language not in each.by_language]:
            hint = (
                None
                if deck.states_language or counts[language]
                else Phrase("hint.state-language", language=language)
            )
            code = "missing-second-language" if is_second else "missing-translation"
            problem = warning(
                code, lacking[0], None if is_second else hint, language=language, count=len(lacking)
            )
            # To name every entry of a deck that lacks the language altogether would tell nothing.
            entries = [place.entry for place in lacking if place and place.entry and counts[language]]
            yield replace(
                problem, entries=tuple(entries), on_card=Phrase("preview.untranslated", language=language)
            )
            return


def _shown(words: Text | None, language: str | None) -> Iterable[tuple[str, str]]:
    if words is None:
        return ()
    return (
        [(words.language_for(language), words.printed(language))]
        if language
        else [(each, words.printed(each)) for each in words.by_language]
    )
