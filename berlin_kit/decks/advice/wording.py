"""Cards that are worded alike, and texts that were left to be written later."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from berlin_kit.decks.deck import Deck, Theme, Tile
from berlin_kit.problems import Problem, advice
from berlin_kit.texts import Words, folded, small_words

_ALIKE = 0.5  # the cosine from which two texts count as alike
# Each theme is compared with a few likely others, so that the time grows with the deck and not with its square.
_KEYS_A_THEME, _THEMES_A_KEY, _COMPARED = 12, 4, 3
# "Todo" is a Spanish word, so that one counts only in capitals.
_PLACEHOLDER = re.compile(
    r"\b(TODO|FIXME|TBD|XXX+)\b|(?i:\b(asdf\w*|qwert\w*|lorem ipsum)\b)|^(?i:x{3,}|\?{3,}|\.{3}|…)$"
)
_LONGEST_STAND_IN = 14


def alike_themes(decks: Sequence[Deck], language: str | None) -> Iterator[Problem]:
    """In `language`, or else in the first deck's. A theme that lacks it is compared in its own."""
    wanted = language or next((deck.language for deck in decks), None)
    by_language: dict[str, list[Theme]] = defaultdict(list)
    for theme in (theme for deck in decks for theme in deck.themes):
        by_language[theme.text.language_for(wanted)].append(theme)
    for spoken, themes in by_language.items():
        for earlier, later in _alike([theme.shown(spoken) for theme in themes], spoken):
            first, second = themes[earlier], themes[later]
            yield advice(
                "worded-alike",
                second.place,
                text=second.shown(spoken),
                other=first.shown(spoken),
                place=first.place,
            )


def same_labels(decks: Sequence[Deck]) -> Iterator[Problem]:
    """Tiles that only a translation tells apart. It is shown on both, since either may be the one in sight."""
    for deck in decks:
        seen: dict[tuple[str, str], Tile] = {}
        for tile in deck.tiles:
            for language, label in tile.label.by_language.items() if tile.label else ():
                first = seen.setdefault((language, label), tile)
                if first.label and tile.label and first.label.differs_from(tile.label):
                    entries = (each.place.entry for each in (tile, first) if each.place and each.place.entry)
                    yield replace(advice("same-label", tile.place, text=label), entries=tuple(entries))
                    break


def placeholders(decks: Sequence[Deck]) -> Iterator[Problem]:
    for entry in (entry for deck in decks for entry in deck.entries):
        for language, words in entry.text.by_language.items() if entry.text else ():
            is_short_theme = isinstance(entry, Theme) and len(words) <= _LONGEST_STAND_IN
            if _PLACEHOLDER.search(words) or (is_short_theme and _is_stand_in(words, language)):
                yield advice("placeholder", entry.place, text=words)
                break


def _is_stand_in(text: str, language: str) -> bool:
    """What people type where a theme is to come, such as "new theme"."""
    return re.sub(r" ?\d$", "", text.lower()) in Words(language).synonyms("stand-ins")


def _alike(texts: list[str], language: str) -> Iterator[tuple[int, int]]:
    """Pairs of indices, by the cosine of their runs of four letters, in which the rare runs weigh most."""
    small = small_words(language)
    runs = [
        {run for word in re.findall(r"\w+", folded(text)) if word not in small for run in _runs(word)}
        for text in texts
    ]
    counts = Counter(run for each in runs for run in each)
    squares = {run: (1 + math.log((1 + len(texts)) / (1 + count))) ** 2 for run, count in counts.items()}
    lengths = [math.sqrt(sum(map(squares.__getitem__, each))) for each in runs]
    holders: dict[str, list[int]] = defaultdict(list)
    for index, own in enumerate(runs):
        keys = sorted(sorted(run for run in own if counts[run] > 1), key=counts.__getitem__)[:_KEYS_A_THEME]
        likely = Counter(other for key in keys for other in holders[key][-_THEMES_A_KEY:])
        cosines = {
            other: sum(map(squares.__getitem__, own & runs[other])) / lengths[index] / lengths[other]
            for other, _ in likely.most_common(_COMPARED)
        }
        if (
            cosines
            and round(cosines[closest := max(cosines, key=lambda other: round(cosines[other], 9))], 9)
            >= _ALIKE
        ):
            yield closest, index
        for key in keys:
            holders[key].append(index)


@lru_cache(maxsize=20_000)
def _runs(word: str) -> tuple[str, ...]:
    padded = f" {word} "
    return tuple(padded[start : start + 4] for start in range(max(1, len(padded) - 3)))
