"""What the lines of a list come to once it is known what they are for: one line of words, or pairs under a title."""

import re
from dataclasses import replace

from berlin_kit.artwork import Picture, find_emoji
from berlin_kit.decks.from_list import ListedLine, under_headings
from berlin_kit.decks.picture_search import sure_picture
from berlin_kit.texts import ENGLISH, Phrase, Words, first_few, languages, tidied

_BETWEEN_PAIRS = (r" *; *", r" *= *", r" [-–—] ", r" *(?:→|->) *", r",(?! )")
_BETWEEN_TRANSLATIONS = (", ", ": ", " / ")  # which a label may well have in it
_FEWEST_PAIRS = 3
_MOST_TITLE_LINES = 4


def shaped(
    lines: list[ListedLine], notes: list[Phrase], *, are_words: bool, are_translated: bool
) -> list[ListedLine]:
    lines = under_headings(lines, notes, are_words=are_words)
    if len(lines) == 1 and (are_words or are_translated or lines[0].others):
        lines = _pairs_in(lines[0]) or lines
    if are_words and not any(line.others for line in lines) and _is_run_of_words(lines):
        lines = [
            replace(line, text=word)
            for line in lines
            for word in _words_of(line.text, is_alone=len(lines) == 1)
        ] or lines
    if not any(line.others for line in lines):
        between = _BETWEEN_PAIRS if are_words and len(lines) >= _FEWEST_PAIRS else ()
        signs = _BETWEEN_PAIRS + _BETWEEN_TRANSLATIONS if are_translated else between
        lines = _as_pairs(lines, signs, most_will_do=are_translated)
        if len(lines) > _FEWEST_PAIRS and not any(line.others for line in lines):  # the first may be a title
            lines = [lines[0], *_as_pairs(lines[1:], signs)]
    if title := _title(lines) or _headers(lines):
        notes.append(Phrase("note.title-left-out", texts=first_few([line.text for line in title])))
    if are_translated and not any(line.others for line in lines):
        notes.append(Phrase("note.no-second-parts"))
    return lines[len(title) :]


def _pairs_in(line: ListedLine) -> list[ListedLine]:
    """Quizlet can write all on one line, with a semicolon after each pair."""
    rows = [each.strip() for each in "\t".join((line.text, *line.others)).split(";")]
    lines = [replace(line, text=each, others=()) for each in rows if each]
    pairs = _as_pairs(lines, ("\t", *_BETWEEN_PAIRS))
    return pairs if len(pairs) > 1 and pairs[0].others else []


def _is_run_of_words(lines: list[ListedLine]) -> bool:
    """One line; or several, if each but the last ends with a comma, or each has three words between commas."""
    return all(line.text.endswith(",") for line in lines[:-1]) or all(
        line.text.count(", ") > 1 for line in lines
    )


def own_emoji(text: str) -> tuple[str, Picture | None]:
    """One that stands before a word or after it is the word's picture."""
    words = text.split(" ")
    for sign, rest in (words[0], words[1:]), (words[-1], words[:-1]):
        is_sign = not sign.isascii() and not any(map(str.isalnum, sign))
        if (
            is_sign
            and any(map(str.isalpha, label := " ".join(rest)))
            and (picture := find_emoji(sign, ENGLISH))
        ):
            return label, picture
    return text, None


def _words_of(line: str, *, is_alone: bool) -> list[str]:
    """A comma between digits or brackets is part of its word."""
    words = [
        tidied(each)
        for each in re.split(r"(?:[;，、]|(?<!\d),|,(?!\d))(?![^()]{0,80}\))", line.removesuffix("."))
    ]
    if len(words) < 2:
        return [line if is_alone else words[0]]
    joining = "|".join(Words(each)("list.and", first="", last="").strip() for each in languages())
    return [*filter(None, [*words[:-1], re.sub(f"^(?:{joining}) ", "", words[-1])])]


def _as_pairs(
    lines: list[ListedLine], signs: tuple[str, ...], *, most_will_do: bool = False
) -> list[ListedLine]:
    """If one sign stands once in every line, it does what a tab would."""
    for sign in signs:
        split = [_as_pair(line, sign) for line in lines]
        count = sum(1 for line in split if line.others)
        if count == len(lines) or (most_will_do and count >= max(_FEWEST_PAIRS, len(lines) * 3 / 4)):
            return split
    return lines


def _as_pair(line: ListedLine, sign: str) -> ListedLine:
    first, *others = parts = re.split(sign, line.text)
    is_pair = len(parts) == 2 and all(re.search(r"[^\W\d]", part) for part in parts)
    return replace(line, text=first, others=tuple(others)) if is_pair else line


def _headers(lines: list[ListedLine]) -> list[ListedLine]:
    """A first pair such as "Term" and "Definition"."""
    known = {tuple(pair.split("/")) for each in languages() for pair in Words(each).synonyms("pair-headers")}
    return [
        line
        for line in lines[:-1][:1]
        if tuple(each.lower() for each in (line.text, *line.others[:1])) in known
    ]


def _title(lines: list[ListedLine]) -> list[ListedLine]:
    """Above nothing but pairs, or nothing but bullets: the lines before an empty one, or those that begin with a #.

    One line directly above pairs is a title too, unless it reads like an entry that lacks its second part.
    """
    is_entry = [bool(line.others) for line in lines]
    if not any(is_entry):
        is_entry = [line.has_marker for line in lines]
    count = is_entry.index(True) if any(is_entry) else 0
    title, pairs = lines[:count], lines[count:]
    if not 0 < count <= _MOST_TITLE_LINES or len(pairs) < _FEWEST_PAIRS or not all(is_entry[count:]):
        return []
    if not pairs[0].others and (count > 1 or title[0].text.endswith("?")):  # those may well be entries
        return []
    if pairs[0].others and count == 1 and not _is_like_an_entry(title[0]):
        return title
    is_apart = pairs[0].number > title[-1].number + 1 and pairs[1].number == pairs[0].number + 1
    return title if is_apart or all(line.text.startswith("#") for line in title) else []


def _is_like_an_entry(line: ListedLine) -> bool:
    is_sentence = line.text.endswith(("?", ".", "…"))
    is_small = line.text.islower()
    return (
        line.has_marker
        or is_sentence
        or is_small
        or any(sure_picture(line.text, each) for each in languages())
    )
