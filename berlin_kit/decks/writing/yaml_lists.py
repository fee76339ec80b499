"""Writes a list of cards again in another order. A card takes its comments along, and the others stay."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from berlin_kit.decks.source.nodes import Node
from berlin_kit.decks.writing.yaml_layout import LINE_END, Extent, YamlLayout
from berlin_kit.decks.writing.yaml_text import Data, item_lines, on_one_line

_BLOCK_TEXT = re.compile(r"[:-] +[|>][-+0-9]*[ \t]*(?:#.*)?\r?$", re.MULTILINE)
_FIRST_COMMENTS = re.compile(r"(?:[ \t]*(?:#[^\r\n]*)?[\r\n]+)*")


@dataclass(eq=False)
class ListedCard:
    """One entry of a list as it is to be."""

    data: Data
    origin: int | None = None  # its index in the list as it was
    stays: bool = False  # in its place
    source: str = ""  # lines that say `data` after a dash, to be used as they are
    comments: Sequence[str] = ()  # to stand above it, unless it is written from its `source`
    gap: str = ""  # the blank lines and the group's heading that it follows
    reworded: Sequence[tuple[str, str]] = ()  # its comments that change, each with its new text or with none


def card_lines(card: ListedCard, lead: str, *, in_braces: bool = False, quote: str = "") -> list[str]:
    """For a card that is new in its list. `lead` is what stands before the others."""
    indent = lead.partition("-")[0]
    if card.source and "-" in lead:
        return _indented(card.source.removesuffix("\n").split("\n"), indent)
    is_one_line = in_braces or "-" not in lead
    own = (
        [lead + on_one_line(card.data, in_braces="-" not in lead, quote=quote)]
        if is_one_line
        else item_lines(card.data, lead)
    )
    return [*(indent + each for each in card.comments if not quote), *own]


def heading_lines(card: ListedCard, layout: YamlLayout, indent: str) -> list[str]:
    """The heading of its group, if the file lacks that."""
    comments = [line.strip() for line in card.gap.split("\n") if line.strip()]
    if all(each in layout.text for each in comments):
        return []
    return ["", *(indent + each for each in comments), ""]


def rewritten(
    layout: YamlLayout,
    node: Node,
    extents: Sequence[Extent],
    cards: Sequence[ListedCard],
    patched: Callable[[int, int, int], str],
    quote: str,
) -> tuple[int, int, str]:
    """A part of the text, and what replaces it. `patched` gives an entry's own text between two offsets."""
    assert isinstance(node.value, list)
    text, newline, nodes = layout.text, layout.newline, node.value
    gaps = gaps_before(layout, node, extents)
    lead = extents[-1].lead
    indent = lead.partition("-")[0]
    in_braces = next((each.inline for each in reversed(nodes) if isinstance(each.value, dict)), False)
    ends_with_comma = text[layout.span(nodes[-1])[1] : extents[-1].end].lstrip().startswith(",")

    def own_text(card: ListedCard) -> str:
        comma = "," if node.inline and (ends_with_comma or card is not cards[-1]) else ""
        if card.origin is None or (card.source and not node.inline):
            return newline.join(card_lines(card, lead, in_braces=in_braces, quote=quote)) + comma + newline
        start, end, own_lead = extents[card.origin]
        above = "".join(own_lead.partition("-")[0] + each + newline for each in card.comments if not quote)
        if node.inline:
            stop = layout.span(nodes[card.origin])[1]
            own = patched(card.origin, start, stop) + re.sub("^( *,)?", comma, text[stop:end], count=1)
        else:
            own = patched(card.origin, start, end)
        for old, new in card.reworded:
            own = with_comment(own, old, new)
        return above + own

    below = _gaps_below(layout, extents[-1].end, cards)
    woven = _woven(layout, cards, [*gaps, below], own_text, indent, has_comments=not quote)
    return extents[0].start - len(gaps[0]), extents[-1].end + len(below), woven


def filled(layout: YamlLayout, start: int, cards: Sequence[ListedCard], lead: str) -> tuple[int, int, str]:
    """The same for a list that is empty. `start` is that of the line below its key."""

    def own_text(card: ListedCard) -> str:
        return "".join(line + layout.newline for line in card_lines(card, lead))

    below = _gaps_below(layout, start, cards)
    return start, start + len(below), _woven(layout, cards, [below], own_text, lead.partition("-")[0])


def with_comment(lines: str, old: str, new: str) -> str:
    """In a card's or a key's lines. With no `new` one, a comment that has a line to itself takes that along."""
    ending_with_it = re.finditer(
        rf"(?<![^\r\n])(|[^\r\n]*[^ \t\r\n](?=[ \t]))([ \t]*){re.escape(old)}[^\S\r\n]*(\r\n?|\n|\Z)", lines
    )
    # It may also be the end of a longer comment.
    found = min(ending_with_it, key=lambda each: each[1].count("#"), default=None)
    if not found:
        return lines
    before, space, line_end = found.groups()
    line = before + space + new + line_end if new else before and before + line_end
    return lines[: found.start()] + line + lines[found.end() :]


def _woven(
    layout: YamlLayout,
    cards: Sequence[ListedCard],
    gaps: list[str],
    own_text: Callable[[ListedCard], str],
    indent: str,
    *,
    has_comments: bool = True,
) -> str:
    """`gaps` has one for each of the list's old entries, and one for its end."""
    pieces: list[str] = []
    passed, waiting = 0, ""  # the gaps up to the next card that stays, as far as they are not yet written
    for card, upto in zip(cards, _next_staying(cards, len(gaps) - 1), strict=True):
        waiting += "".join(gaps[passed : upto + 1])
        passed = upto + 1
        gap = card.gap.replace("\n", layout.newline)
        if card.stays:
            written = waiting
        elif gap and gap in waiting and (gap.strip() or waiting.startswith(gap)):
            written = waiting[: waiting.index(gap) + len(gap)]
        else:
            written = ""
            pieces += [each + layout.newline for each in heading_lines(card, layout, indent) if has_comments]
        waiting = waiting[len(written) :]
        pieces += [written, own_text(card)]
    return "".join(_apart([*pieces, waiting + "".join(gaps[passed:])], indent))


def _gaps_below(layout: YamlLayout, start: int, cards: Sequence[ListedCard]) -> str:
    """The lines after a list, as far as they are the headings of groups whose cards now come back."""
    found = _FIRST_COMMENTS.match(layout.text, start)
    below = found[0] if found else ""
    headings = (card.gap.replace("\n", layout.newline) for card in cards if card.gap.strip())
    return below[: max((below.index(each) + len(each) for each in headings if each in below), default=0)]


def gaps_before(layout: YamlLayout, node: Node, extents: Sequence[Extent]) -> list[str]:
    """The lines before each entry that belong to none."""
    first = extents[0].start
    while first and layout.text[(above := layout.line_start(first - 1)) : first].strip()[:1] in ("", "#"):
        first = above
    ends = [first, *(each.end for each in extents)]
    return [layout.text[end : each.start] for end, each in zip(ends, extents, strict=False)]


def with_newlines(text: str) -> str:
    return LINE_END.sub("\n", text) if "\r" in text else text


def _next_staying(cards: Sequence[ListedCard], count: int) -> list[int]:
    """For each card, the origin of the first from there on that stays."""
    found, origin = [], count
    for card in reversed(cards):
        origin = card.origin if card.stays and card.origin is not None else origin
        found.append(origin)
    return found[::-1]


def _indented(lines: list[str], indent: str) -> list[str]:
    dash = next(line for line in lines if not line.lstrip().startswith("#"))
    if (had := dash.index("-")) == len(indent):
        return lines
    return [indent + re.sub(f"^ {{0,{had}}}", "", line) if line.strip() else line for line in lines]


def _apart(pieces: list[str], indent: str) -> list[str]:
    """After a `|` or a `>`, a comment that is indented further would become part of the text."""
    result, is_open = [], False
    for piece in pieces:
        comments = _FIRST_COMMENTS.match(piece)
        assert comments
        rest = piece[comments.end() :]
        above = re.sub(rf"(?<![^\r\n]){indent}[ \t]+#", f"{indent}#", comments[0]) if is_open else comments[0]
        result.append(above + rest)
        is_open = bool(_BLOCK_TEXT.search(rest)) if rest else is_open
    return result
