"""What the lines of a list come to once it is known what they are for: one line of words, or pairs under a title."""

import re
from dataclasses import replace
from functools import cache

from berlin_kit.artwork import Picture, find_emoji
from berlin_kit.decks.from_list import ListedLine, under_headings
from berlin_kit.decks.from_sheets.columns import two_languages
from berlin_kit.decks.picture_search import language_of, sure_picture
from berlin_kit.texts import ENGLISH, Phrase, Words, first_few, languages, tidied

_DASH = r" [-–—] | *(?:=>?|→|->) *"  # or what is typed in its place
_TIGHT_DASH = r" ?[–—] ?| -|(?<=\w)- (?!und |oder )"
_BETWEEN_PAIRS = (_DASH, r" *; *", r",(?! )")
_BETWEEN_TRANSLATIONS = (
    _TIGHT_DASH,
    r" ?[.…_]{4,} ?",
    ": ",
    " / ",
    ", ",
)  # which a label may well have in it
_BRACKET = r" \((?=[^()]*$)"
_NUMBERED = re.compile(r"[^\W\d] \d")  # as in "Unit 3"
_FEWEST_PAIRS = 3
_MOST_TITLE_LINES = 4


def shaped(
    lines: list[ListedLine], notes: list[Phrase], *, are_words: bool, are_translated: bool
) -> tuple[list[ListedLine], tuple[str, str] | None]:
    """With the languages of its two columns, if their headers name them."""
    lines = under_headings(lines, notes, are_words=are_words)
    if len(lines) == 1 and (are_words or are_translated or lines[0].others):
        lines = _pairs_in(lines[0]) or lines
    if are_words and not any(line.others for line in lines) and _is_run_of_words(lines):
        lines = [
            replace(line, text=word)
            for line in lines
            for word in _words_of(line.text, is_alone=len(lines) == 1)
        ] or lines
    if not _are_most([bool(line.others) for line in lines]):
        lines = _split(lines, are_words=are_words, are_translated=are_translated)
    count, named = _headers(lines)
    count = count or _title_length(lines, are_words=are_words)
    if title := lines[: count - 1 if named else count]:
        notes.append(Phrase("note.title-left-out", texts=first_few([line.text for line in title])))
    lines = lines[count:]
    if are_words and _are_most([bool(line.others) for line in lines]):  # the rest may have another sign
        lines = [_as_pair(_as_pair(line, _DASH), _TIGHT_DASH) for line in lines]
    if are_translated and not any(line.others for line in lines):
        notes.append(Phrase("note.no-second-parts"))
    return lines, named


def _are_most(facts: list[bool]) -> bool:
    return sum(facts) * 2 > len(facts)


def _split(lines: list[ListedLine], *, are_words: bool, are_translated: bool) -> list[ListedLine]:
    """A sign that may be part of a text counts only if translations are expected, or plainly stand after it."""
    is_long = len(lines) >= _FEWEST_PAIRS
    if pairs := _as_pairs(lines, _BETWEEN_PAIRS):
        is_plain = are_translated or (are_words and is_long)
        return pairs if is_plain or ((are_words or is_long) and _are_bilingual(pairs)) else lines
    if are_translated and (pairs := _as_pairs(lines, _BETWEEN_TRANSLATIONS)):
        return pairs
    # A table that is copied from a PDF has only a space before the translation's article.
    before_article = f" (?=(?:{'|'.join(each for code in languages() for each in _articles(code))}) )"
    signs = (*_BETWEEN_TRANSLATIONS, _BRACKET, before_article) if is_long else _BETWEEN_TRANSLATIONS
    splits = (_as_pairs(lines, (sign,)) for sign in signs)
    return next(filter(_are_bilingual, splits), lines) if are_words else lines


def is_turned(pair: list[str], columns: tuple[str, ...]) -> bool:
    """Whether each part begins with an article of the other's column."""
    return len(pair) == 2 and all(
        text.partition(" ")[0].lower() in _articles(language)
        for text, language in zip(pair, columns[::-1], strict=True)
    )


@cache
def _articles(language: str) -> tuple[str, ...]:
    return tuple(Words(language).synonyms("search.articles")) if language in languages() else ()


def _are_bilingual(lines: list[ListedLine]) -> bool:
    pairs = [(line.text, line.others[0]) for line in lines if line.others]
    return len({language_of(column) for column in zip(*pairs, strict=True)} - {None}) == 2


def _pairs_in(line: ListedLine) -> list[ListedLine]:
    """Quizlet can write all on one line, with a semicolon after each pair."""
    rows = [each.strip() for each in "\t".join((line.text, *line.others)).split(";")]
    lines = [replace(line, text=each, others=()) for each in rows if each]
    pairs = _as_pairs(lines, ("\t", *_BETWEEN_PAIRS))
    return pairs if len(pairs) > 1 and all(line.others for line in pairs) else []


def _is_run_of_words(lines: list[ListedLine]) -> bool:
    """One line; or several, if each but the last ends with a comma, or each has three words between commas."""
    is_run = all(line.text.endswith(",") for line in lines[:-1]) or all(
        line.text.count(", ") > 1 for line in lines
    )
    return is_run and not _are_bilingual(_as_pairs(lines, (_DASH,)))  # a translation may have commas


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


def _as_pairs(lines: list[ListedLine], signs: tuple[str, ...]) -> list[ListedLine]:
    """A sign that stands once in most lines does what a tab would. With no such sign, there are none."""
    splits = ([_as_pair(line, sign) for line in lines] for sign in signs)
    best = max(splits, key=lambda split: sum(bool(line.others) for line in split))
    return best if _are_most([bool(line.others) for line in best]) else []


def _as_pair(line: ListedLine, sign: str) -> ListedLine:
    first, *others = parts = re.split(sign, line.text.removesuffix(")") if sign == _BRACKET else line.text)
    is_pair = not line.others and len(parts) == 2 and all(re.search(r"[^\W\d]", part) for part in parts)
    return replace(line, text=first, others=tuple(others)) if is_pair else line


def _headers(lines: list[ListedLine]) -> tuple[int, tuple[str, str] | None]:
    """How many lines end with a pair such as "Term" and "Definition", or with two languages; and those."""
    known = {tuple(pair.split("/")) for each in languages() for pair in Words(each).synonyms("pair-headers")}
    for count, line in enumerate(lines[:-1][: _MOST_TITLE_LINES + 1], 1):
        cells = (line.text, *line.others[:1])
        if (named := two_languages(cells)) or tuple(map(str.lower, cells)) in known:
            return count, named
        if _is_like_an_entry(line) or (line.others and count > 1):
            break
    return 0, None


def _title_length(lines: list[ListedLine], *, are_words: bool) -> int:
    """A title is the lines above bullets or above pairs, if they stand apart or do not read like entries."""
    has_pairs = _are_most([bool(line.others) for line in lines])
    for is_entry in [line.has_marker for line in lines], [bool(line.others) for line in lines]:
        count = is_entry.index(True) if any(is_entry) else 0
        title, entries = lines[:count], lines[count:]
        if not 0 < count <= _MOST_TITLE_LINES or len(entries) < 2 or not _are_most(is_entry[count:]):
            continue
        if (has_pairs or (are_words and count == 1)) and not any(map(_is_like_an_entry, title)):
            return count
        # Above plain bullets, several lines or a question may well be entries.
        may_be_title = has_pairs or (count == 1 and not title[0].text.endswith("?"))
        is_marked = _is_apart(title[-1], entries) or all(line.text.startswith("#") for line in title)
        if may_be_title and is_marked and all(is_entry[count:]) and not any(line.others for line in title):
            return count
    return int(has_pairs and _is_title_in_two_parts(lines[0], lines[1:]))


def _is_title_in_two_parts(line: ListedLine, entries: list[ListedLine]) -> bool:
    """Such as "Unit 3 – At the market", which only its number or an empty line tells from a pair."""
    numbered = [each for each in (line, *entries) if _NUMBERED.search(each.text)]
    return (
        len(entries) > 1 and not _is_like_an_entry(line) and (numbered == [line] or _is_apart(line, entries))
    )


def _is_apart(line: ListedLine, entries: list[ListedLine]) -> bool:
    """Whether it has an empty line under it, which the entries have not."""
    first, second = entries[:2]
    return len(entries) >= _FEWEST_PAIRS and line.number + 1 < first.number == second.number - 1


def _is_like_an_entry(line: ListedLine) -> bool:
    return (
        line.has_marker
        or line.text.endswith(("?", ".", "…"))
        or line.text[:1].islower()
        or any(sure_picture(line.text, each) for each in languages())
    )
