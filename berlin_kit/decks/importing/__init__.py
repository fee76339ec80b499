"""Brings lists, spreadsheets, photos, zips and other decks into a deck. The result is an edit, yet to be saved."""

from berlin_kit.decks.importing.additions import Import
from berlin_kit.decks.importing.importer import ImportOptions, Pasted, Source, add_to_deck, imported
from berlin_kit.decks.importing.new_deck import new_deck
from berlin_kit.decks.importing.photo_folders import Photo, photos_in
from berlin_kit.decks.importing.top_up import Shortfall, borrowed, shortfall, swapped

__all__ = [
    "Import",
    "ImportOptions",
    "Pasted",
    "Photo",
    "Shortfall",
    "Source",
    "add_to_deck",
    "borrowed",
    "imported",
    "new_deck",
    "photos_in",
    "shortfall",
    "swapped",
]
