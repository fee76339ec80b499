"""Files in; checked decks and variants out; and a new deck. Every command reads through here.

A YAML file or a spreadsheet becomes located nodes, the nodes are checked against the schema, and what passes
is checked for sense. A `Deck`, a `Kit` or a `Rules` that leaves this package is known to be good.
`writing` makes and changes deck files, and is imported by name, since few commands need it.
"""

from berlin_kit.decks.built_in import built_in
from berlin_kit.decks.checks.schema import matches_schema
from berlin_kit.decks.checks.warnings import legibility
from berlin_kit.decks.deck import (
    About,
    Deck,
    DeckEntry,
    Text,
    Theme,
    Tile,
    Variant,
    first_look,
    slug,
    with_bases,
)
from berlin_kit.decks.kit import GAME, DeckChoices, Kit
from berlin_kit.decks.kit_reader import KitReader, load_decks
from berlin_kit.decks.lookup import find
from berlin_kit.decks.reader import DECK_ENDINGS, Reading, check_language, content_of, read
from berlin_kit.decks.source.allowed_folders import AllowedFolders
from berlin_kit.decks.source.encoding import decode
from berlin_kit.decks.variants import load_rules, load_variant, read_setting

__all__ = [
    "DECK_ENDINGS",
    "GAME",
    "About",
    "AllowedFolders",
    "Deck",
    "DeckChoices",
    "DeckEntry",
    "Kit",
    "KitReader",
    "Reading",
    "Text",
    "Theme",
    "Tile",
    "Variant",
    "built_in",
    "check_language",
    "content_of",
    "decode",
    "find",
    "first_look",
    "legibility",
    "load_decks",
    "load_rules",
    "load_variant",
    "matches_schema",
    "read",
    "read_setting",
    "slug",
    "with_bases",
]
