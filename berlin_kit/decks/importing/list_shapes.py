"""What the lines of a list come to once it is known what they are for: one line of words, or pairs under a title."""

import re
from dataclasses import replace

from berlin_kit.decks.from_list import ListedLine
from berlin_kit.texts import Phrase, Words, first_few, languages, tidied

_BETWEEN_PAIRS = (r" *; *", r" *= *", r" [-–—] ", r",(?! )")
_BETWEEN_TRANSLATIONS = (", ", ": ", " / ")  # which a label may well have in it
_FEWEST_PAIRS = 3
_MOST_TITLE_LINES = 4


def shaped(
    lines: list[ListedLine], notes: list[Phrase], *, are_words: bool, are_translated: bool
) -> list[ListedLine]:
    if are_words and len(lines) == 1 and not lines[0].others:
        lines = [replace(lines[0], text=word) for word in _words_of(lines[0].text)] or lines
    if not any(line.others for line in lines):
        between = _BETWEEN_PAIRS if are_words and len(lines) >= _FEWEST_PAIRS else ()
        lines = _as_pairs(lines, _BETWEEN_PAIRS + _BETWEEN_TRANSLATIONS if are_translated else between)
    if title := _title(lines):
        notes.append(Phrase("note.title-left-out", texts=first_few([line.text for line in title])))
    if are_translated and not any(line.others for line in lines):
        notes.append(Phrase("note.no-second-parts"))
    return lines[len(title) :]


def _words_of(line: str) -> list[str]:
    """A comma between digits or brackets is part of its word."""
    words = [
        tidied(each)
        for each in re.split(r"(?:[;，、]|(?<!\d),|,(?!\d))(?![^()]{0,80}\))", line.removesuffix("."))
    ]
    if len(words) < 2:
        return [line]
    joining = "|".join(Words(each)("list.and", first="", last="").strip() for each in languages())
    return [*filter(None, [*words[:-1], re.sub(f"^(?:{joining}) ", "", words[-1])])]


def _as_pairs(lines: list[ListedLine], signs: tuple[str, ...]) -> list[ListedLine]:
    """If one sign stands once in every line, it does what a tab would."""
    for sign in signs:
        parts = [re.split(sign, line.text) for line in lines]
        if all(len(each) == 2 and all(re.search(r"[^\W\d]", part) for part in each) for each in parts):
            return [
                replace(line, text=text, others=(other,))
                for line, (text, other) in zip(lines, parts, strict=True)
            ]
    return lines


def _title(lines: list[ListedLine]) -> list[ListedLine]:
    """Above nothing but pairs: the lines before an empty one, or those that begin with a #."""
    count = next((index for index, line in enumerate(lines) if line.others), 0)
    title, pairs = lines[:count], lines[count:]
    if (
        not 0 < count <= _MOST_TITLE_LINES
        or len(pairs) < _FEWEST_PAIRS
        or not all(each.others for each in pairs)
    ):
        return []
    is_apart = pairs[0].number > title[-1].number + 1 and pairs[1].number == pairs[0].number + 1
    return title if is_apart or all(line.text.startswith("#") for line in title) else []
