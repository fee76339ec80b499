"""The cards that were deleted in this sitting. Each can be brought back, whatever came between."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from berlin_kit.decks import Deck, DeckEntry, Tile
from berlin_kit.decks.writing.edit import Edit, ItemChange
from berlin_kit.decks.writing.outline import Item
from berlin_kit.files.deck_memory import recall, remember


class Deletions:
    def __init__(self) -> None:
        self._made: list[Edit] = []

    def keep(self, edit: Edit, deck_file: Path) -> int:
        """Returns the number of this deletion."""
        removing = edit.only(lambda change: change.kind == "removed" and bool(change.item.entry))
        self._made.append(Edit(removing.changes, removing.splice))
        if photos := set(filter(None, (_photo(each.item.entry) for each in removing.changes))):
            remember(deck_file, "deleted-photos", sorted(photos | deleted_photos(deck_file)))
        return len(self._made) - 1

    def gone(self, deck: Deck | None) -> Iterator[tuple[int, Item]]:
        """Those that the deck still lacks, the latest first, each with the number of its deletion."""
        if not self._made or not deck:
            return
        known = {_identity(section, each) for section, entries in deck.sections.items() for each in entries}
        for number, edit in reversed(list(enumerate(self._made))):
            for item in edit.items("removed"):
                if item.entry and (identity := _identity(item.section, item.entry)) not in known:
                    known.add(identity)
                    yield number, item

    def edit(self, number: int, items: list[Item]) -> Edit:
        """The part of that deletion which removed these."""
        return self._made[number].only(lambda change: change.item in items)

    def note_restored(self, number: int, items: list[Item]) -> None:
        """A card that moved up into the place of one of these, and was deleted later, comes back behind it."""

        def behind(item: Item, change: ItemChange) -> ItemChange:
            took_its_place = (change.item.section, change.item.follows) == (item.section, item.follows)
            return ItemChange(replace(change.item, follows=item.id), None) if took_its_place else change

        for item in items:
            self._made[number + 1 :] = [
                replace(edit, changes=tuple(behind(item, each) for each in edit.changes))
                for edit in self._made[number + 1 :]
            ]


def deleted_photos(deck_file: Path) -> set[str]:
    """The paths of the photos whose tiles were deleted on the page, in earlier sittings too."""
    kept = recall(deck_file, "deleted-photos")
    return set(map(str, kept)) if isinstance(kept, list) else set()


def _identity(section: str, entry: DeckEntry) -> tuple[str, str, str]:
    """Another photo of the same name may since have taken the id. This one then comes back with a number."""
    photo = _photo(entry)
    return section, re.sub(r"(-[0-9]+)+$", "", entry.id) if photo else entry.id, photo


def _photo(entry: DeckEntry | None) -> str:
    picture = entry.picture if isinstance(entry, Tile) else None
    return str(picture.path.resolve()) if picture and picture.kind != "emoji" else ""
