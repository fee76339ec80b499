"""A deck as one file, and the merging of what was changed in another copy of it."""

from berlin_kit.decks.sending.merging import Conflict, Merge, descends_from, key_of, merge_of
from berlin_kit.decks.sending.packing import CopyToSend, copy_to_send, export_deck

__all__ = [
    "Conflict",
    "CopyToSend",
    "Merge",
    "copy_to_send",
    "descends_from",
    "export_deck",
    "key_of",
    "merge_of",
]
