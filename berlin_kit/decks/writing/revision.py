"""The changes that can be made to a deck, as changes to its file's data."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from berlin_kit.artwork import Crop, Fit, Picture, emoji_as_typed
from berlin_kit.decks.deck import Deck, DeckEntry, Tile, slug
from berlin_kit.decks.writing.additions import Additions
from berlin_kit.decks.writing.entry_data import crop_data, entry_data, rules_data, shortest
from berlin_kit.decks.writing.photos import PhotoCopies
from berlin_kit.decks.writing.yaml_text import Data
from berlin_kit.problems import Place, Refused, error
from berlin_kit.texts import base_language, folded, languages

Section = Literal["tiles", "themes"]
_TEXT_KEYS = {"tiles": "label", "themes": "text"}


class Revision:
    """Entries are named by their ids, and keep them whatever is done."""

    def __init__(self, data: dict[str, Data], deck: Deck, copies: PhotoCopies) -> None:
        self.data = data
        self.deck = deck  # as it was
        self.copies = copies
        self.place: Place | None = None  # of the entry that was last touched
        # For each entry of the file's lists, its index before this revision, or None for a new one.
        self.origins: dict[str, list[int | None]] = {
            each: list(range(len(self._items(each)))) for each in _TEXT_KEYS
        }
        self._by_id = {
            section: {entry.id: entry for entry in reversed(entries)}
            for section, entries in deck.sections.items()
        }

    @property
    def is_reordered(self) -> bool:
        return any(origins != list(range(len(origins))) for origins in self.origins.values())

    def entry(self, section: Section, id: str) -> DeckEntry:
        if (entry := self._by_id[section].get(id)) is None:
            raise Refused(error("entry-gone"))
        self.place = entry.place
        return entry

    def set_text(self, section: Section, id: str, language: str, text: str) -> None:
        """An empty text takes that language away."""
        entry, fields, key = self.entry(section, id), self._fields(section, id), _TEXT_KEYS[section]
        fields[key] = self._with_text(fields.get(key), language, text)
        if not fields[key]:
            del fields[key]
        if (
            language == self.deck.language
            or not entry.text
            or self.deck.language not in entry.text.by_language
        ):
            self._pin_id(section, entry, unless=slug(text) if text else None)

    def set_picture(self, id: str, picture: Picture, wish: str = "") -> None:
        tile, fields = self.entry("tiles", id), self._fields("tiles", id)
        key = "emoji" if picture.kind == "emoji" else "image"
        for each in {"emoji", "image", "fit", "focus", "zoom", "rotate"} - {key}:
            fields.pop(each, None)
        fields[key] = emoji_as_typed(picture) if key == "emoji" else self.copies.name_for(picture, wish)
        if not tile.text:
            self._pin_id("tiles", tile)

    def set_crop(self, id: str, crop: Crop, fit: Fit) -> None:
        tile, fields = self.entry("tiles", id), self._fields("tiles", id)
        assert isinstance(tile, Tile)
        wanted = crop_data(crop if fit == "cover" else Crop(rotate=crop.rotate))
        for key in "focus", "zoom", "rotate":
            if key not in wanted:
                fields.pop(key, None)
            elif wanted[key] != crop_data(tile.crop).get(key):
                fields[key] = wanted[key]
        is_cropped_unasked = tile.picture and (tile.picture.natural_fit, self.deck.fit or "cover") == (
            "cover",
            "cover",
        )
        if fit != tile.fit or (fit == "cover" and not is_cropped_unasked):
            fields["fit"] = fit

    def tag(self, section: Section, ids: Collection[str], tag: str, *, carried: bool) -> None:
        for id in ids:
            tags = self.entry(section, id).tags
            others: list[Data] = [each for each in tags if folded(each) != folded(tag)]
            if carried == (len(others) == len(tags)):
                fields = self._fields(section, id)
                fields["tags"] = [*others, tag] if carried else others
                if not fields["tags"]:
                    del fields["tags"]

    def delete(self, section: Section, ids: Collection[str]) -> None:
        gone = {self._origin(self.entry(section, id)) for id in ids}
        self._pin_numbered_ids(section)
        self._arrange(section, [origin for origin in self.origins[section] if origin not in gone])

    def move(self, section: Section, ids: Sequence[str], before: str | None) -> None:
        """To stand before that entry, or at the end."""
        moved = [self._origin(self.entry(section, id)) for id in ids]
        rest = [origin for origin in self.origins[section] if origin not in moved]
        at = (
            rest.index(self._origin(self.entry(section, before)))
            if before and before not in ids
            else len(rest)
        )
        self._pin_numbered_ids(section)
        self._arrange(section, [*rest[:at], *moved, *rest[at:]])

    def add(self, additions: Additions) -> None:
        added: dict[str, Sequence[DeckEntry]] = {"tiles": additions.tiles, "themes": additions.themes}
        for section, entries in added.items():
            items = self._items(section)
            for entry in entries:
                picture, image = entry.picture if isinstance(entry, Tile) else None, ""
                if picture and picture.kind != "emoji":
                    image = self.copies.name_for(picture, additions.wishes.get(picture.digest, ""))
                fields = entry_data(entry, self.deck.language, image, self.deck.fit)
                if not entry.text and fields.get("id") == slug(image.rpartition("/")[2].rpartition(".")[0]):
                    del fields["id"]
                items.append(shortest(fields))
                self.origins[section].append(None)
            if items:
                self.data[section] = items

    def set_about(self, key: str, text: str) -> None:
        """The deck's `name`, `author` or `language`."""
        value = self._with_text(self.data.get(key), self.deck.language, text) if key == "name" else text
        if key == "language":  # an id follows the text in the deck's language
            for section in self._by_id:
                for entry in self._by_id[section].values():
                    if entry.text and entry.text.shown(text) != entry.text.shown():
                        self._fields(section, entry.id).setdefault("id", entry.id)
        if value:
            self.data[key] = value
        else:
            self.data.pop(key, None)

    def set_rules(self, options: Mapping[str, object]) -> None:
        before = self.data.get("rules")
        kept = (
            {
                name: typed
                for name, typed in before.items()
                if name in options and options[name] == self.deck.rules.get(name)
            }
            if isinstance(before, dict)
            else {}
        )
        if rules := rules_data(options) | kept:
            self.data["rules"] = rules
        else:
            self.data.pop("rules", None)

    def _with_text(self, before: Data | None, language: str, text: str) -> Data:
        if not isinstance(before, dict):
            if language == self.deck.language:
                return text
            before = {self.deck.language: before} if before else {}
        key = next((tag for tag in before if base_language(tag) == language), language)
        return {tag: each for tag, each in (before | {key: text}).items() if each}

    def _items(self, section: str) -> list[Data]:
        return items if isinstance(items := self.data.get(section), list) else []

    def _origin(self, entry: DeckEntry) -> int:
        assert entry.place and entry.place.entry
        return entry.place.entry.number

    def _fields(self, section: str, id: str) -> dict[str, Data]:
        """The entry's keys. One that was only a text gets some."""
        items = self._items(section)
        index = self.origins[section].index(self._origin(self._by_id[section][id]))
        item = items[index]
        if not isinstance(item, dict) or (section == "themes" and item.keys() & set(languages())):
            item = items[index] = {_TEXT_KEYS[section]: item}
        return item

    def _arrange(self, section: str, origins: list[int | None]) -> None:
        by_origin = dict(zip(self.origins[section], self._items(section), strict=True))
        self.data[section], self.origins[section] = [by_origin[each] for each in origins], origins

    def _pin_id(self, section: str, entry: DeckEntry, unless: str | None = None) -> None:
        """An id that is written down is never given to another entry, so the others' stay as they are."""
        if entry.id != unless:
            self._fields(section, entry.id).setdefault("id", entry.id)

    def _pin_numbered_ids(self, section: str) -> None:
        """`papa` and `papa-2` would change places, or the second take the first's id."""
        entries = self._by_id[section]
        for id, entry in entries.items():
            stem, _, number = id.rpartition("-")
            if number.isdecimal() and stem in entries and not (entry.text and slug(entry.text.shown()) == id):
                self._fields(section, id).setdefault("id", id)
