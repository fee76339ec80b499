"""Files in; checked decks and variants out; and a new deck. Every command reads through here.

A YAML file or a spreadsheet becomes located nodes, the nodes are checked against the schema, and what passes
is checked for sense. A `Deck`, a `Kit` or a `Rules` that leaves this package is known to be good.
`starter` writes new decks, and is imported by name, since only `new` needs it.
"""

from berlin_kit.decks.checks.schema import mismatch
from berlin_kit.decks.checks.warnings import legibility
from berlin_kit.decks.deck import About, Deck, Text, Theme, Tile, Variant, slug
from berlin_kit.decks.kit import Kit, load_decks
from berlin_kit.decks.lookup import built_in, find
from berlin_kit.decks.reader import DECK_ENDINGS, Reading, check_language, content_of, read
from berlin_kit.decks.source.encoding import decode, decode_line
from berlin_kit.decks.variants import load_rules, load_variant, read_setting, rules_from

__all__ = [
    "DECK_ENDINGS",
    "About",
    "Deck",
    "Kit",
    "Reading",
    "Text",
    "Theme",
    "Tile",
    "Variant",
    "built_in",
    "check_language",
    "content_of",
    "decode",
    "decode_line",
    "find",
    "legibility",
    "load_decks",
    "load_rules",
    "load_variant",
    "mismatch",
    "read",
    "read_setting",
    "rules_from",
    "slug",
]
