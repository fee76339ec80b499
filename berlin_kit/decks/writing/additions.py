"""New tiles and themes for a deck: from photos, from a list, or from another deck. What it has already is skipped."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from berlin_kit.artwork import BadPicture, Picture, inspect_pictures
from berlin_kit.decks.deck import Deck, DeckEntry, Text, Theme, Tile, numbered, slug, with_bases
from berlin_kit.decks.picture_search import language_of, search_pictures
from berlin_kit.decks.source import limits
from berlin_kit.decks.writing.photos import Photo, left_out
from berlin_kit.problems import Place, Problem, Refused, error
from berlin_kit.progress import Progress, no_progress
from berlin_kit.texts import Phrase

_LONGEST_ID = 16  # without a label the id is printed, and the table must read it out


class Additions:
    def __init__(self, deck: Deck) -> None:
        self.tiles: list[Tile] = []
        self.themes: list[Theme] = []
        self.wishes: dict[str, str] = {}  # an upload's file name, by its picture's digest
        self.skipped: list[Phrase] = []
        self.warnings: list[Problem] = []
        self._deck = deck
        self._digests = {
            tile.picture.digest for tile in deck.tiles if tile.picture and tile.picture.kind != "emoji"
        }
        self._ids = {Tile: {tile.id for tile in deck.tiles}, Theme: {theme.id for theme in deck.themes}}
        self._texts: dict[tuple[type, str, str], list[Text]] = {}
        for entry in (entry for each in with_bases([deck]) for entry in each.entries):
            self._remember_text(entry)

    def add_photos(
        self, photos: Sequence[Photo], progress: Progress = no_progress, *, copies_too: bool = False
    ) -> None:
        pictures = inspect_pictures((photo.path for photo in photos), progress)
        for photo in photos:
            if isinstance(picture := pictures[photo.path], BadPicture):
                self.warnings.append(left_out(photo, picture))
            elif picture.digest in self._digests and not copies_too:
                self.skipped.append(Phrase("note.has-photo", name=photo.name))
            else:
                self._add_photo(photo, picture)

    def add_themes(self, texts: Iterable[str]) -> None:
        self.add_entries(Theme(slug(text, "theme"), self._own(text)) for text in texts)

    def add_words(self, words: Sequence[str], language: str) -> None:
        """A word gets its picture where the match is sure. It is searched in `language`, unless it is in another."""
        self._check_room(len(words))
        language = language_of(words, language)
        for word in words:
            found = search_pictures(word[:80], language)[:1]
            self.add_entries(
                [Tile(slug(word), self._own(word), found[0].picture if found and found[0].is_sure else None)]
            )

    def add_entries(self, entries: Iterable[DeckEntry]) -> None:
        for entry in entries:
            picture = entry.picture if isinstance(entry, Tile) else None
            if entry.text and self._has_text(type(entry), entry.text):
                self.skipped.append(Phrase("note.has-text", text=entry.shown(self._deck.language)))
            elif picture and picture.digest in self._digests:
                self.skipped.append(Phrase("note.has-photo", name=picture.path.name))
            else:
                self._add(entry)

    def _add_photo(self, photo: Photo, picture: Picture) -> None:
        label, number = photo.label, 1
        while label and self._has_text(Tile, self._own(label)):
            label = f"{photo.label} {(number := number + 1)}"
        id = slug(label or photo.name.rpartition(".")[0] or photo.name)
        if not label and len(id) > _LONGEST_ID:
            id = f"photo-{len(self._deck.tiles) + len(self.tiles) + 1}"
        fit = (self._deck.fit or "cover") if picture.natural_fit == "cover" else "contain"
        if photo.path.name != photo.name:
            self.wishes[picture.digest] = photo.name
        self._add(Tile(id, self._own(label) if label else None, picture, fit, photo.tags))

    def _check_room(self, count: int) -> None:
        if len(self._deck.entries) + len(self.tiles) + len(self.themes) + count > limits.ENTRIES:
            raise Refused(error("too-many-entries", Place(self._deck.about.file), most=limits.ENTRIES))

    def _add(self, entry: DeckEntry) -> None:
        self._check_room(1)
        ids = self._ids[type(entry)]
        entry = replace(entry, id=numbered(entry.id, ids))
        ids.add(entry.id)
        self._remember_text(entry)
        if isinstance(entry, Theme):
            self.themes.append(entry)
            return
        self.tiles.append(entry)
        if entry.picture and entry.picture.kind != "emoji":
            self._digests.add(entry.picture.digest)

    def _own(self, text: str) -> Text:
        return Text({self._deck.language: text})

    def _remember_text(self, entry: DeckEntry) -> None:
        if entry.text:
            for language, text in entry.text.by_language.items():
                self._texts.setdefault((type(entry), language, text.casefold()), []).append(entry.text)

    def _has_text(self, kind: type, text: Text) -> bool:
        alike = (
            each
            for language, words in text.by_language.items()
            for each in self._texts.get((kind, language, words.casefold()), ())
        )
        return any(not text.differs_from(each, str.casefold) for each in alike)
