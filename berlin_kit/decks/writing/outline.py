"""A deck's text, cut into its items: each card, and each of the deck's own keys."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from berlin_kit.artwork import Picture
from berlin_kit.decks.checks.schema import schema
from berlin_kit.decks.deck import Deck, DeckEntry, Tile
from berlin_kit.decks.source.nodes import Node
from berlin_kit.decks.writing.values import TEXT, VALUE, Values, card_values, key_values, under
from berlin_kit.decks.writing.yaml_edits import data_of
from berlin_kit.decks.writing.yaml_layout import YamlLayout
from berlin_kit.decks.writing.yaml_lists import gaps_before, with_newlines
from berlin_kit.problems import Refused, error

DECK, SECTIONS = "deck", ("tiles", "themes")
_GROUPS = ("look", "rules")


@dataclass(frozen=True)
class NewPhoto:
    """A picture's file that has yet to be copied into the deck's folder."""

    path: Path
    name: str  # what its owner calls it, which an upload's `path` does not say
    may_stay: bool = True  # where it is, if that is in the deck's folder


@dataclass(frozen=True)
class Item:
    section: str  # "tiles", "themes", or "deck" for one of the deck's own keys
    id: str  # a card's id, or a key such as `name` or `rules.slots`
    values: Values
    source: str = ""  # its lines, with its comments, if it has lines of its own
    comments: tuple[str, ...] = ()
    entry: DeckEntry | None = field(default=None, compare=False)  # the card, for a page to draw
    picture: Picture | None = field(default=None, compare=False)  # the tile's, or that of a key of the look
    photo: NewPhoto | None = None
    # Where a card stands:
    number: int = 0
    follows: str | None = None  # the id of the card before it. Empty for the first, and None for "at the end"
    gap: str = ""  # the blank lines and the heading between the two

    @property
    def portable_source(self) -> str:
        """For another deck, in which an anchor's name may mean something else."""
        return "" if re.search(r"[\s\[{,][&*]\w", self.source) else self.source

    def wording(self, language: str | None = None) -> str:
        """Its text, on one line. One that has none goes by its id."""
        texts = under(TEXT, self.values)
        return (texts.get(language or "") or next(iter(texts.values()), self.id)).replace("\n", " ")


class Outline:
    def __init__(self, layout: YamlLayout, deck: Deck, language: str | None = None) -> None:
        """Texts that name no language are taken to be in `language`, or else in the deck's."""
        self.layout, self.deck, self.language = layout, deck, language or deck.language

    @cached_property
    def items(self) -> dict[str, dict[str, Item]]:
        """By section and by id, in the file's order."""
        found: dict[str, dict[str, Item]] = {each: {} for each in (DECK, *SECTIONS)}
        for item in (*self._keys(), *self._cards("tiles"), *self._cards("themes")):
            found[item.section].setdefault(item.id, item)
        return found

    @cached_property
    def loose_comments(self) -> list[str]:
        """Those that belong to no card and to no key."""
        owned = {each for items in self.items.values() for item in items.values() for each in item.comments}
        found = self.layout.comments(0, len(self.layout.text), self.layout.root)
        return [each for each in found if each not in owned]

    def in_language(self, language: str) -> "Outline":
        return self if language == self.language else Outline(self.layout, self.deck, language)

    def card(self, section: str, id: str) -> Item:
        if (item := self.items[section].get(id)) is None:
            raise Refused(error("entry-gone"))
        return item

    def comments_in(self, key: str) -> list[str]:
        """Those beside one of the deck's top keys, within its value, and indented under it."""
        root = self.layout.root
        keys, values = root.keys or {}, root.value if isinstance(root.value, dict) else {}
        return self._lines_of(keys[key], values[key])[1] if key in keys else []

    def _keys(self) -> Iterator[Item]:
        known = schema("deck")["properties"]
        for name, key, node in _pairs(self.layout.root):
            if name in _GROUPS and not (node.anchored and not getattr(self.deck, name)):
                yield from (self._key(f"{name}.{each}", *pair) for each, *pair in _pairs(node))
            elif name in known and name not in (*_GROUPS, *SECTIONS):
                yield self._key(name, key, node)

    def _key(self, id: str, key: Node, node: Node) -> Item:
        values, (source, comments) = key_values(id, data_of(node), self.language), self._lines_of(key, node)
        shown = getattr(self.deck.look, id.removeprefix("look."), None) if id.startswith("look.") else None
        if isinstance(shown, str) and not values:  # a colour without quotes
            values, comments = {VALUE: shown}, comments[1:]
        picture = shown if isinstance(shown, Picture) else None
        return Item(DECK, id, values, source, tuple(comments), picture=picture)

    def _lines_of(self, key: Node, node: Node) -> tuple[str, list[str]]:
        layout = self.layout
        start, stop = layout.span(key)[0], layout.span(node)[1]
        if layout.text[layout.line_start(start) : start].strip():
            return layout.text[start:stop], layout.comments(start, stop, key, node)
        end = layout.after_comments_under(stop, key.column - 1)
        return with_newlines(layout.text[start:end]), layout.comments(start, end, key, node)

    def _cards(self, section: str) -> Iterator[Item]:
        layout, follows = self.layout, ""
        node = next((node for name, _, node in _pairs(layout.root) if name == section), None)
        if node is None or not isinstance(node.value, list):
            return
        extents = layout.extents(node)
        gaps = gaps_before(layout, node, extents) if extents else []
        for entry in self.deck.sections[section]:
            assert entry.place and entry.place.entry
            own, source, comments, gap = node.value[number := entry.place.entry.number], "", [], ""
            if extents:
                start, end, _ = extents[number]
                source = "" if node.inline else with_newlines(layout.text[start:end])
                comments, gap = layout.comments(start, end, own), with_newlines(gaps[number])
            values = card_values(section, data_of(own), self.language)
            picture = entry.picture if isinstance(entry, Tile) else None
            yield Item(
                section, entry.id, values, source, tuple(comments), entry, picture, None, number, follows, gap
            )
            follows = entry.id


def _pairs(node: Node) -> list[tuple[str, Node, Node]]:
    if not isinstance(node.value, dict) or node.keys is None:
        return []
    return [(name, node.keys[name], each) for name, each in node.value.items()]
