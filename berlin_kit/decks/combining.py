"""The entries of several decks put together, and chosen by their tags."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from berlin_kit.decks.deck import Deck, Theme, Tile, numbered
from berlin_kit.decks.picture_search import bare_noun
from berlin_kit.problems import Problem, Refused, Severity, did_you_mean, error, near
from berlin_kit.texts import AllOf, Phrase, first_few, folded

TileOrTheme = TypeVar("TileOrTheme", Tile, Theme)
_NOT_FOR_EVERYONE = {"adult", "gender"}


def combined(
    sources: list[tuple[Deck, tuple[TileOrTheme, ...]]], language: str, notes: list[Phrase], note: str
) -> list[TileOrTheme]:
    """Where decks share an id or a shown text, the one named first wins. Different photos are different tiles."""
    kept: list[TileOrTheme] = []
    for deck, entries in sources:
        ids, texts = {entry.id for entry in kept}, {entry.shown(language) for entry in kept}
        unlabelled = {digest for entry in kept if (digest := _unlabelled_picture(entry))}
        in_use, shared = ids | texts | {entry.id for entry in entries}, []
        for entry in entries:
            is_taken = entry.id in ids or entry.shown(language) in texts
            digest = _unlabelled_picture(entry)
            if is_taken and digest and digest not in unlabelled:  # its id is only a number or a camera's name
                kept.append(replace(entry, id=numbered(entry.id, in_use)))
                in_use.add(kept[-1].id)
            elif is_taken:
                shared.append(entry.shown(language))
            else:
                kept.append(entry)
        if shared:
            examples = first_few(shared)
            notes.append(Phrase(note, file=deck.about.file, count=len(shared), examples=examples))
    return kept


def _unlabelled_picture(entry: Tile | Theme) -> str | None:
    return entry.picture.digest if isinstance(entry, Tile) and entry.picture and not entry.label else None


def check_tags(
    entries: list[Tile | Theme], tags: Sequence[str], without: Sequence[str], warnings: list[Problem]
) -> None:
    known = {folded(tag): tag for entry in entries for tag in entry.tags}
    for tag in (*tags, *without):
        if folded(tag) not in known and (tag in tags or folded(tag) not in _NOT_FOR_EVERYONE):
            meant = did_you_mean(near(tag, known.values()))
            hint = meant or (None if known else Phrase("hint.no-tags"))
            problem = error("unknown-tag", None, hint, tag=tag, known=AllOf(sorted(known.values())[:30]))
            # Leaving out what is not there does no harm, but a slip would let through what it should keep out.
            if meant or tag in tags:
                raise Refused(problem)
            warnings.append(replace(problem, severity=Severity.WARNING))


def tagged(
    entries: list[TileOrTheme], tags: Sequence[str], without: Sequence[str]
) -> tuple[TileOrTheme, ...]:
    def carries(entry: TileOrTheme, wanted: Sequence[str]) -> bool:
        return any(folded(tag) == folded(each) for each in wanted for tag in entry.tags)

    chosen = [entry for entry in entries if carries(entry, tags)] or entries
    return tuple(entry for entry in chosen if not carries(entry, without))


def in_top_up_order(
    spare: Sequence[TileOrTheme], own: Sequence[TileOrTheme], language: str
) -> tuple[TileOrTheme, ...]:
    """One of each tag in turn, without what the decks have already. What is not for every table comes last."""
    taken = {each for entry in own for each in _marks(entry, language)}
    turns: Counter[str] = Counter()
    ranked = []
    for entry in spare:
        if taken.isdisjoint(marks := _marks(entry, language)):
            taken |= marks
            turns[tag := "".join(entry.tags[:1])] += 1
            ranked.append(((bool(set(entry.tags) & _NOT_FOR_EVERYONE), turns[tag]), entry))
    return tuple(entry for _, entry in sorted(ranked, key=lambda each: each[0]))


def _marks(entry: Tile | Theme, language: str) -> set[str]:
    picture = entry.picture if isinstance(entry, Tile) else None
    texts = entry.text.by_language if entry.text else {}
    return {
        f"id {entry.id}",
        f"text {entry.shown(language).casefold()}",
        *(f"{spoken} {noun}" for spoken, text in texts.items() if (noun := bare_noun(text, spoken))),
        *([picture.digest] if picture else []),
    }
