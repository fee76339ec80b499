"""One request of a deck's page: the deck, as that page is showing it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from berlin_kit.decks import DeckEntry
from berlin_kit.decks.importing import ImportOptions
from berlin_kit.decks.writing.deck_file import Saved, Version
from berlin_kit.decks.writing.edit import Edit
from berlin_kit.printing import Card, PrintSetup
from berlin_kit.texts import Phrase, Words, is_language_code
from berlin_kit.web.deck.draft import Draft
from berlin_kit.web.deck.drawing import card_of
from berlin_kit.web.deck.open_deck import OpenDeck
from berlin_kit.web.deck.page_json import FaceJson
from berlin_kit.web.requests import malformed

# The usual words name a deck and a tag by their codes.
_OWN_WORDS = {"note.classic-tiles": "editor.our-tiles", "note.classic-themes": "editor.our-themes"}


@dataclass(frozen=True)
class Asked:
    deck: OpenDeck
    words: Words  # the page's
    card_language: str | None = None  # None: the one that was chosen last
    low_ink: bool | None = None  # None: as it would print
    group: str | None = None  # the changes of one group are undone together
    notes: list[Phrase] = field(default_factory=list)  # what to tell the designer

    @property
    def draft(self) -> Draft:
        return self.deck.draft(self.card_language)

    @property
    def language(self) -> str:
        """That in which the cards are shown."""
        kit = self.draft.kit
        return self.card_language or (kit.language if kit and not self.deck.is_new else self.words.language)

    @property
    def setup(self) -> PrintSetup:
        setup = self.draft.choices.setup
        return setup if self.low_ink is None else replace(setup, low_ink=self.low_ink)

    def import_options(self, *, as_tiles: bool) -> ImportOptions:
        """Words are meant in the language in which the cards are shown."""
        deck = self.deck.last_good
        is_other = deck and deck.entries and self.language != deck.language
        language, allowed = self.language if is_other else None, self.setup.allow_paths
        return ImportOptions(
            as_tiles, language, user_language=self.words.language, allow_paths=allowed, guesses_second=True
        )

    def face(self, card: Card) -> FaceJson:
        kit = self.draft.kit
        return self.deck.drawer.face(card, self.setup, kit.words if kit else self.words)

    def face_of(self, entry: DeckEntry) -> FaceJson:
        return self.face(card_of(entry, self.draft, self.setup))

    def save(self, make: Callable[[Version], Edit]) -> Saved:
        saved = self.deck.change(make, self.words.language, self.group)
        self.notes.extend(saved.notes)
        return saved

    def said(self, phrases: Iterable[Phrase]) -> list[str]:
        own = (Phrase(_OWN_WORDS[each.key]) if each.key in _OWN_WORDS else each for each in phrases)
        return list(map(self.words.say, own))


def checked_language(code: str) -> str:
    if not is_language_code(code):
        raise malformed("language")
    return code
