"""The shape of the JSON that the deck's page is sent."""

from typing import TypedDict

from berlin_kit.problems import ProblemAsJson


class ProblemJson(ProblemAsJson):
    title: str
    place: str
    excerpt: list[str] | None  # before, at and after the mistake


class ReportJson(TypedDict):
    broken: bool
    summary: str
    problems: list[ProblemJson]
    more: str


class CardJson(TypedDict):
    id: str
    label: str
    texts: list[str]
    tags: tuple[str, ...]
    place: str
    line: str
    warnings: list[str]
    html: str


class PileJson(TypedDict):
    title: str
    count: str
    width: float
    height: float
    back: str
    entries: list[CardJson]


class RoundJson(TypedDict):
    size: int
    note: str


class DeckJson(TypedDict):
    name: str
    css: str
    lowInk: bool
    bleed: float
    backsPrinted: bool
    round: RoundJson
    tiles: PileJson
    themes: PileJson


class FileJson(TypedDict):
    name: str
    title: str


class Scene(TypedDict):
    language: str  # of the cards
    languages: list[str]
    spoken: str  # the page's own language
    lowInk: bool
    words: dict[str, str]
    report: ReportJson
    notes: list[str]
    files: list[FileJson]
    deck: DeckJson | None
