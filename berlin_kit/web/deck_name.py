"""Renaming a deck, from Home and from its own page."""

from berlin_kit.decks.writing.edit import Edit
from berlin_kit.decks.writing.gestures import changed, set_key
from berlin_kit.decks.writing.outline import DECK, Outline


def renamed(outline: Outline, name: str, language: str | None = None) -> Edit:
    """A name that is the same in all its languages stays so. Otherwise only that language's changes."""
    item = outline.items[DECK].get("name")
    if item and len(item.values) > 1 and len(set(item.values.values())) == 1:
        return Edit((changed(item, dict.fromkeys(item.values, name)),))
    return set_key(outline, "name", name, language)
