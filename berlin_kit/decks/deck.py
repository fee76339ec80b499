"""Decks and variants, once they have been checked."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from berlin_kit.artwork import NO_LOOK, Crop, Fit, Look, Picture
from berlin_kit.files.names import with_numbers
from berlin_kit.problems import Place
from berlin_kit.resources import CONTENT
from berlin_kit.texts import folded


@dataclass(frozen=True)
class Text:
    """A text in each language that it was given in, the deck's own first."""

    by_language: Mapping[str, str]
    with_breaks: Mapping[str, str] = field(default_factory=dict)  # those that were typed on several lines

    def language_for(self, wish: str | None) -> str:
        return wish if wish is not None and wish in self.by_language else next(iter(self.by_language))

    def shown(self, language: str | None = None) -> str:
        return self.by_language[self.language_for(language)]

    def beside(self, language: str | None, second: str | None) -> str | None:
        """What is printed on a line of its own in a `second` language, if the text has it."""
        return (
            self.printed(second)
            if second in self.by_language and second != self.language_for(language)
            else None
        )

    def differs_from(self, other: "Text", fold: Callable[[str], str] = str) -> bool:
        """Whether a language that both have tells them apart."""
        shared = self.by_language.keys() & other.by_language.keys()
        return any(fold(self.by_language[each]) != fold(other.by_language[each]) for each in shared)

    def printed(self, language: str | None = None) -> str:
        """With its line breaks."""
        return self.with_breaks.get(self.language_for(language)) or self.shown(language)


@dataclass(frozen=True)
class Tile:
    id: str
    label: Text | None
    picture: Picture | None = None
    fit: Fit = "contain"
    tags: tuple[str, ...] = ()
    place: Place | None = field(default=None, compare=False)
    picture_place: Place | None = field(default=None, compare=False)
    crop: Crop = field(default_factory=Crop)
    initials: str = ""  # of the expansion that it is from, which are printed on it
    credit: str | None = None  # for its picture, on the cover

    @property
    def text(self) -> Text | None:
        return self.label

    def shown(self, language: str | None = None) -> str:
        """What the table calls it: its label, or else its id."""
        return self.label.shown(language) if self.label else self.id

    def printed(self, language: str | None = None) -> str:
        return self.label.printed(language) if self.label else self.id


@dataclass(frozen=True)
class Theme:
    id: str
    text: Text
    tags: tuple[str, ...] = ()
    place: Place | None = field(default=None, compare=False)
    initials: str = ""

    def shown(self, language: str | None = None) -> str:
        return self.text.shown(language)

    def printed(self, language: str | None = None) -> str:
        return self.text.printed(language)


DeckEntry = Tile | Theme


@dataclass(frozen=True)
class About:
    """What a deck or a variant says of itself."""

    file: str
    name: Text
    description: Text | None = None
    author: str | None = None
    license: str | None = None
    version: str | None = None
    states_name: bool = False  # if not, the name is the file's


@dataclass(frozen=True)
class Deck:
    about: About
    language: str
    states_language: bool
    tiles: tuple[Tile, ...]
    themes: tuple[Theme, ...]
    rules: Mapping[str, object] = field(default_factory=dict)  # only the options that it sets
    fit: Fit | None = None  # of its photos
    bases: tuple["Deck", ...] = ()  # those that it extends
    path: Path = Path()  # with links followed, so that it tells one deck from another
    look: Look = NO_LOOK  # only its own

    @property
    def is_built_in(self) -> bool:
        return self.path.is_relative_to(CONTENT.resolve())

    @property
    def rules_with_bases(self) -> dict[str, object]:
        inherited = {
            name: value for base in self.bases[::-1] for name, value in base.rules_with_bases.items()
        }
        return inherited | dict(self.rules)

    @property
    def sections(self) -> dict[str, tuple[DeckEntry, ...]]:
        return {"tiles": self.tiles, "themes": self.themes}

    @property
    def entries(self) -> tuple[DeckEntry, ...]:
        return (*self.tiles, *self.themes)

    def texts(self) -> list[tuple[Text, Place | None]]:
        labels = [(tile.label, tile.place) for tile in self.tiles if tile.label]
        return labels + [(theme.text, theme.place) for theme in self.themes]


def with_bases(decks: Iterable[Deck]) -> list[Deck]:
    """Each deck once, after all that it extends."""
    found: dict[Path, Deck] = {}

    def add(deck: Deck) -> None:
        if deck.path not in found:
            for base in deck.bases:
                add(base)
            found[deck.path] = deck

    for deck in decks:
        add(deck)
    return list(found.values())


def first_look(decks: Iterable[Deck]) -> Look:
    """Of the first deck that has one, of its own or from a base."""
    waiting, seen = list(decks), set()
    while waiting and not waiting[0].look:
        deck = waiting.pop(0)
        waiting[:0] = () if deck.path in seen else deck.bases
        seen.add(deck.path)
    return waiting[0].look if waiting else NO_LOOK


@dataclass(frozen=True)
class Variant:
    about: About
    options: Mapping[str, object]  # only those that the file sets


def slug(text: str, otherwise: str = "tile") -> str:
    """Lower case, no accents on Latin letters, and one hyphen for each run of anything but letters and digits."""
    bare = folded(text)
    if bare.isascii():
        return re.sub("[^a-z0-9]+", "-", bare).strip("-") or otherwise
    # Many scripts write their vowels as marks, which belong to the letter before.
    kept = ""
    for character in bare:
        is_mark = unicodedata.category(character) in ("Mn", "Mc") and character not in "\ufe0e\ufe0f"
        kept += character if character.isalnum() or (is_mark and kept[-1:].strip()) else " "
    return "-".join(kept.split()) or otherwise


def numbered(id: str, taken: Container[str]) -> str:
    """The id, or else the first that is free of `id-2`, `id-3` and so on."""
    return next(each for each in with_numbers(id) if each not in taken)
