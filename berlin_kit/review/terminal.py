"""A review as lines of text that fit 80 columns."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import TypeVar

from berlin_kit.review.figures import ThemeFigures, TileFigures
from berlin_kit.review.findings import Findings
from berlin_kit.texts import printable

Row = TypeVar("Row")
_WIDTH = 79
_AT_EACH_END = 6
_MOST_LEFT_OUT = 10


def for_terminal(findings: Findings) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is a heading."""
    review, words = findings.review, findings.words
    yield findings.scope, True
    for finding in findings.all():
        yield from _heading(finding.question)
        for paragraph in finding.answer:
            is_command = paragraph.startswith("berlin-kit ")
            yield from [(f"  {paragraph}", False)] if is_command else _wrapped(paragraph, "  ")
    yield from _themes(findings)
    yield from _tiles(findings)
    yield from _notes(findings)
    if review.left_out:
        yield from _heading(words("review.left-out.title"))
    for each in review.left_out[:_MOST_LEFT_OUT]:
        yield f"  {printable(str(each.path))}: {words.say(each.reason)}", False
    if (more := len(review.left_out) - _MOST_LEFT_OUT) > 0:
        yield f"  {words('review.more', count=more)}", False


def _themes(findings: Findings) -> Iterator[tuple[str, bool]]:
    words = findings.words
    if themes := findings.review.present_themes:
        yield from _heading(words("review.themes"))
    for theme in _both_ends(themes):
        if isinstance(theme, int):
            yield f"  {words('review.more', count=theme)}", False
            continue
        yield from _wrapped(findings.name(theme), "  ")
        yield from _wrapped(findings.theme_counts(theme), "      ")


def _notes(findings: Findings) -> Iterator[tuple[str, bool]]:
    review = findings.review
    cards: list[ThemeFigures | TileFigures] = [*review.themes, *review.tiles]
    if noted := [card for card in cards if card.notes]:
        yield from _heading(findings.words("review.notes"))
    for card in noted:
        yield from _wrapped(findings.name(card), "  ")
        for note in card.notes:
            yield from _wrapped(findings.words("review.quoted", text=note), "      ")


def _tiles(findings: Findings) -> Iterator[tuple[str, bool]]:
    if tiles := [tile for tile in findings.review.tiles if tile.offered or tile.picked]:
        yield from _heading(findings.words("review.tiles"))
    for tile in _both_ends(tiles):
        if isinstance(tile, int):
            yield f"  {findings.words('review.more', count=tile)}", False
        else:
            yield from _wrapped(f"{findings.name(tile)}: {findings.tile_counts(tile)}", "  ")


def _both_ends(rows: Sequence[Row]) -> list[Row | int]:
    """With the number of the others between them."""
    if len(rows) <= 2 * _AT_EACH_END + 1:
        return list(rows)
    return [*rows[:_AT_EACH_END], len(rows) - 2 * _AT_EACH_END, *rows[-_AT_EACH_END:]]


def _heading(text: str) -> list[tuple[str, bool]]:
    return [("", False), (text, True)]


def _wrapped(text: str, indent: str) -> Iterator[tuple[str, bool]]:
    lines = textwrap.wrap(
        printable(text), _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    return ((line, False) for line in lines)
