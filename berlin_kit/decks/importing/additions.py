"""Gathers new cards for a deck, and what they add to those that it has. What it has already is skipped."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from berlin_kit.artwork import Picture, inspect_pictures
from berlin_kit.decks.deck import DeckEntry, Text, Theme, Tile, slug, with_bases
from berlin_kit.decks.importing.photo_folders import Photo, each_once, left_out
from berlin_kit.decks.picture_search import (
    FoundPicture,
    agreed_pictures,
    language_of,
    search_pictures,
)
from berlin_kit.decks.sending.smaller import is_smaller_copy
from berlin_kit.decks.source import limits
from berlin_kit.decks.writing.edit import Edit, ItemChange
from berlin_kit.decks.writing.entry_data import entry_data
from berlin_kit.decks.writing.gestures import set_key
from berlin_kit.decks.writing.outline import Item, NewPhoto, Outline
from berlin_kit.decks.writing.photos import clean_facts
from berlin_kit.decks.writing.values import PICTURE, card_values, picture_value
from berlin_kit.problems import Place, Problem, Refused, error
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import Phrase, Words, first_few, spoken

_LONGEST_ID = 16  # without a label the id is printed, and the table must read it out
_MOST_NAMED = 10  # of the cards that are skipped
_MOST_COMPARED = 50
_SUGGESTIONS = 3


@dataclass(frozen=True)
class Doubt:
    """A new tile for which no picture is sure."""

    id: str
    word: str
    language: str

    def suggestions(self) -> list[FoundPicture]:
        """The likeliest first. It takes milliseconds, so ask only for those that are shown."""
        return search_pictures(self.word[:80], self.language)[:_SUGGESTIONS]


@dataclass(frozen=True)
class Import:
    """What bringing something in would do. Nothing has been written."""

    edit: Edit
    notes: list[Phrase] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    skipped: int = 0  # since the deck has them already
    columns: tuple[str, ...] = ()  # the language of each column of a list. "" for one that is left out


@dataclass(eq=False)
class _Known:
    """A card as it will be."""

    entry: DeckEntry
    before: Item | None = None  # None for a new one, and for one of a base
    is_new: bool = False
    batch: int = 0
    origin: Item | None = None  # in the deck that it comes from
    photo: NewPhoto | None = None
    wants_picture: bool = False


class Additions:
    def __init__(self, outline: Outline) -> None:
        self.outline, self.language = outline, outline.language
        self.notes: list[Phrase] = []
        self.warnings: list[Problem] = []
        self._deck = outline.deck
        self._skipped: list[Phrase] = []
        self._cards: list[_Known] = []
        self._by_text: dict[tuple[type, str, str], list[_Known]] = defaultdict(list)
        self._by_picture: dict[str, list[_Known]] = defaultdict(list)
        self._ids = {Tile: set(outline.items["tiles"]), Theme: set(outline.items["themes"])}
        self._numbers = Counter[str]()
        self._batch, self._count = 0, len(self._deck.entries)
        for entry in (entry for base in with_bases(self._deck.bases) for entry in base.entries):
            self._index(_Known(entry))
        for item in (*outline.items["tiles"].values(), *outline.items["themes"].values()):
            assert item.entry
            self._cards.append(self._index(_Known(item.entry, item)))

    @property
    def is_empty(self) -> bool:
        return not self._count

    def count_known(self, language: str, texts: Sequence[str]) -> int:
        """How many of them a card has in that language."""
        return sum(
            (kind, language, text.lower()) in self._by_text for text in texts for kind in (Tile, Theme)
        )

    def add_photos(self, photos: Sequence[Photo], progress: Progress = no_progress) -> None:
        self._begin(0)
        inspected = inspect_pictures((photo.path for photo in photos), progress)
        pictures = {path: each for path, each in inspected.items() if isinstance(each, Picture)}
        self.warnings += [
            left_out(each, bad) for each in photos if not isinstance(bad := inspected[each.path], Picture)
        ]
        for photo in each_once([each for each in photos if each.path in pictures], pictures, self.notes):
            self._add_photo(photo, pictures[photo.path])

    def add_entries(
        self, entries: Sequence[DeckEntry], *, find_pictures: bool = False, source: Outline | None = None
    ) -> None:
        """Those of one source, which may have a text twice in other capitals, or two parts of one picture."""
        self._begin(len(entries) - len(self._cards))
        for entry in entries:
            picture = entry.picture if isinstance(entry, Tile) else None
            photo = NewPhoto(picture.path, picture.path.name) if picture and picture.kind != "emoji" else None
            known = self._with_text(entry) if entry.text else None
            if known and not (picture and photo and _is_another_photo(picture, known.entry)):
                self._complete(known, entry, photo)
            elif (
                isinstance(entry, Tile)
                and picture
                and (known or not entry.text)
                and self._has_sight(entry, picture)
            ):
                self._skipped.append(Phrase("note.has-photo", name=picture.path.name))
            else:
                origin = source.items[_section(entry)].get(entry.id) if source else None
                entry = self._renamed(entry) if known else entry
                self._add(_Known(entry, origin=origin, photo=photo, wants_picture=find_pictures))

    def finished(self, search_language: str) -> Import:
        """`search_language` is that of the words, for a deck that states none."""
        doubts = self._find_pictures(search_language)
        changes = [change for card in self._cards if (change := self._change(card))]
        edit = Edit(tuple(changes))
        if self.language != self.outline.language and changes:
            edit = set_key(self.outline, "language", self.language) + edit
        notes = [*self.notes, *self._skipped[:_MOST_NAMED]]
        if len(self._skipped) > _MOST_NAMED:
            notes.append(Phrase("note.more-skipped", count=len(self._skipped) - _MOST_NAMED))
        if filled := [each.item.wording(self.language) for each in changes if each.before]:
            notes.append(Phrase("note.completed", names=first_few(filled, 8), count=len(filled)))
        return Import(edit, notes, self.warnings, doubts, len(self._skipped))

    def _begin(self, at_least: int) -> None:
        self._batch += 1
        if self._count + at_least > limits.ENTRIES:
            raise Refused(error("too-many-entries", Place(self._deck.about.file), most=limits.ENTRIES))

    def _add_photo(self, photo: Photo, picture: Picture) -> None:
        fit = (self._deck.fit or "cover") if picture.natural_fit == "cover" else "contain"
        new_photo = NewPhoto(photo.path, photo.name)
        tile = Tile(slug(photo.name.rpartition(".")[0] or photo.name), None, picture, fit, photo.tags)
        if (bare := self._without_picture(photo.label)) and isinstance(bare.entry, Tile):
            bare.entry, bare.photo = replace(bare.entry, picture=picture, fit=fit), new_photo
            self._by_picture[picture.digest].append(bare)
        elif any(each.batch != self._batch for each in self._with_picture(picture)):
            self._skipped.append(Phrase("note.has-photo", name=photo.name))
        else:
            if photo.label:
                label = self._free_label(photo.label, self.language)
                tile = replace(tile, id=slug(label), label=Text({self.language: label}))
            elif len(tile.id) > _LONGEST_ID:
                word = Words(spoken(self.language))("photo-names.id")  # the tile is printed with it
                tile = replace(tile, id=f"{word}-{len(self._ids[Tile]) + 1}")
            self._add(_Known(tile, photo=new_photo))

    def _renamed(self, entry: DeckEntry) -> DeckEntry:
        assert entry.text
        labels = {each: self._free_label(wish, each) for each, wish in entry.text.by_language.items()}
        renamed = with_text(entry, Text(labels))
        old, new = (each.shown(self.language) for each in (entry, renamed))
        self.notes.append(Phrase("note.another-photo", text=old, label=new))
        return renamed

    def _free_label(self, wish: str, language: str) -> str:
        label, key = wish, f"label {language} {wish}"
        while (Tile, language, label.lower()) in self._by_text:
            self._numbers[key] += 1
            label = f"{wish} {self._numbers[key] + 1}"
        return label

    def _without_picture(self, label: str) -> _Known | None:
        """The deck's own tile of that name, in any language, if it has none. "el-perro" will do for "El perro"."""
        named = self._by_text.get((Tile, "", slug(label, "")), [])[:_MOST_COMPARED] if label else []
        bare = [each for each in named if _lacks_picture(each)]
        return min(bare, key=lambda each: each.entry.shown(self.language) != label, default=None)

    def _with_picture(self, picture: Picture) -> list[_Known]:
        """A copy in the deck has lost its metadata."""
        found = self._by_picture.get(picture.digest)
        if not found and picture.kind != "emoji" and any(each.before for each in self._cards[:1]):
            found = self._by_picture.get(clean_facts(picture)[0])
        return (found or [])[:_MOST_COMPARED]

    def _has_sight(self, tile: Tile, picture: Picture) -> bool:
        others = (each.entry for each in self._with_picture(picture) if each.batch != self._batch)
        return any(isinstance(each, Tile) and each.crop == tile.crop for each in others)

    def _with_text(self, entry: DeckEntry) -> _Known | None:
        """Capitals tell two cards apart only within one source, or where their pictures differ too."""
        assert entry.text
        alike = [
            each
            for language, words in entry.text.by_language.items()
            for each in self._by_text.get((type(entry), language, words.lower()), [])[:_MOST_COMPARED]
            if each.entry.text and not entry.text.differs_from(each.entry.text, str.lower)
        ]
        same = (each for each in alike if each.entry.text and not entry.text.differs_from(each.entry.text))
        others = (
            each for each in alike if each.batch != self._batch and not _differ_in_picture(each.entry, entry)
        )
        return next(same, None) or next(others, None)

    def _complete(self, known: _Known, entry: DeckEntry, photo: NewPhoto | None) -> None:
        """A card that the deck has takes the translations and the picture that it lacks."""
        had, text = known.entry, entry.text
        assert had.text and text
        if known.before or known.is_new:
            more = {
                each: words for each, words in text.with_breaks.items() if each not in had.text.by_language
            }
            by_language = {**had.text.by_language, **text.by_language, **had.text.by_language}
            known.entry = with_text(had, Text(by_language, {**more, **had.text.with_breaks}))
            if (
                isinstance(entry, Tile)
                and entry.picture
                and isinstance(known.entry, Tile)
                and _lacks_picture(known)
            ):
                looks = {each: getattr(entry, each) for each in ("picture", "fit", "crop", "credit")}
                known.entry, known.photo = replace(known.entry, **looks), photo
        if known.entry == had:
            key = "note.listed-twice" if known.batch == self._batch else "note.has-text"
            self._skipped.append(Phrase(key, text=entry.shown(self.language)))
        else:
            self._index(known)

    def _add(self, card: _Known) -> None:
        self._count += 1
        if self._count > limits.ENTRIES:
            raise Refused(error("too-many-entries", Place(self._deck.about.file), most=limits.ENTRIES))
        ids, id = self._ids[type(card.entry)], card.entry.id
        while id in ids:
            self._numbers[key := f"{_section(card.entry)} {card.entry.id}"] += 1
            id = f"{card.entry.id}-{self._numbers[key] + 1}"
        ids.add(id)
        card.entry, card.is_new, card.batch = replace(card.entry, id=id), True, self._batch
        self._cards.append(self._index(card))

    def _index(self, card: _Known) -> _Known:
        entry = card.entry
        for language, text in entry.text.by_language.items() if entry.text else ():
            self._by_text[type(entry), language, text.lower()].append(card)
            if _lacks_picture(card):
                self._by_text[Tile, "", slug(text, "")].append(card)
        if isinstance(entry, Tile) and entry.picture:
            self._by_picture[entry.picture.digest].append(card)
        return card

    def _find_pictures(self, unstated: str) -> list[Doubt]:
        """No two tiles get the same one, since the table must tell them apart."""
        bare = [card for card in self._cards if card.wants_picture and _lacks_picture(card)]
        words = [card.entry.shown(self.language) for card in bare]
        is_stated = self._deck.states_language or self.language != self.outline.language
        usual = self.language if is_stated else unstated
        search_in = {self.language: language_of(words, rather_than=usual) or usual} if bare else {}
        doubts = []
        for card in bare:
            assert isinstance(card.entry, Tile) and card.entry.label
            texts = [(text, search_in.get(each, each)) for each, text in card.entry.label.by_language.items()]
            free = (each for each in agreed_pictures(texts) if each.digest not in self._by_picture)
            if picture := next(free, None):
                card.entry = replace(card.entry, picture=picture)
                self._by_picture[picture.digest].append(card)
            else:
                doubts.append(Doubt(card.entry.id, *texts[0]))
        return doubts

    def _change(self, card: _Known) -> ItemChange | None:
        entry, before, origin = card.entry, card.before, card.origin
        if before and entry == before.entry:
            return None
        section, picture = _section(entry), entry.picture if isinstance(entry, Tile) else None
        values = card_values(section, entry_data(entry, self.language, "", self._deck.fit), self.language)
        if not (origin and "id" in origin.values):
            values.pop("id", None)  # it is written where it is needed
        else:
            values["id"] = entry.id
        if picture:
            values[PICTURE] = picture_value(picture)
        if before:
            values = {**before.values, **values, **before.values}
            return ItemChange(
                before, replace(before, values=values, entry=entry, picture=picture, photo=card.photo)
            )
        item = Item(section, entry.id, values, entry=entry, picture=picture, photo=card.photo)
        if origin:
            item = replace(item, source=origin.portable_source, comments=origin.comments, gap=origin.gap)
        return ItemChange(None, item)


def with_text(entry: DeckEntry, text: Text) -> DeckEntry:
    return replace(entry, text=text) if isinstance(entry, Theme) else replace(entry, label=text)


def in_language(entries: Iterable[DeckEntry], old: str, new: str) -> list[DeckEntry]:
    """The texts that are only in `old` are taken to be in `new`."""
    return [
        with_text(
            each,
            Text({new: each.text.shown()}, dict.fromkeys([new] * len(each.text.with_breaks), each.printed())),
        )
        if each.text and list(each.text.by_language) == [old]
        else each
        for each in entries
    ]


def _section(entry: DeckEntry) -> str:
    return "tiles" if isinstance(entry, Tile) else "themes"


def _lacks_picture(card: _Known) -> bool:
    """One whose picture is only missing from the folder keeps its name."""
    is_open = card.is_new or (card.before is not None and PICTURE not in card.before.values)
    return is_open and isinstance(card.entry, Tile) and not card.entry.picture


def _is_another_photo(photo: Picture, entry: DeckEntry) -> bool:
    """Than the picture that this card has. One that has only lost its metadata or its size is the same."""
    own = entry.picture if isinstance(entry, Tile) else None
    if not own or own.digest == photo.digest:
        return False
    if own.kind == "emoji":
        return True
    is_resized = is_smaller_copy(photo, own) or is_smaller_copy(own, photo)
    return not is_resized and clean_facts(own)[0] != clean_facts(photo)[0]


def _differ_in_picture(one: DeckEntry, other: DeckEntry) -> bool:
    kinds = [each.picture for each in (one, other) if isinstance(each, Tile) and each.picture]
    return len({each.digest for each in kinds}) == 2 and all(each.kind == "emoji" for each in kinds)
