"""The JSON that Home's page gets."""

from typing import TypedDict

from berlin_kit.web.play.page_json import UnfinishedJson


class ListedDeckJson(TypedDict):
    id: str
    name: str  # of its folder or file, until its card has come
    place: str | None  # for one that is not in the home's folder
    changed: str  # differs whenever its card may have


class DeckCardJson(TypedDict):
    id: str
    isDeck: bool  # and no variant
    title: str
    tiles: int
    themes: int
    errors: int
    isEmpty: bool
    colour: str
    pictures: list[str]
    words: list[str]  # for a deck that has no pictures
    canRename: bool
    playedAt: float | None
    unfinished: UnfinishedJson | None


class HomeJson(TypedDict):
    language: str
    texts: dict[str, str]
    folder: str
    decks: list[ListedDeckJson]
    openTables: int


class ArrivalJson(TypedDict):
    ticket: str
    relatives: list[str]  # the decks that it can be merged into
