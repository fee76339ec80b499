"""The JSON that the Play dialog gets and sends."""

from typing import Literal

from typing_extensions import TypedDict


class PlayChoicesJson(TypedDict):
    way: Literal["box", "phones", "here"]
    names: str  # as typed, for the referee
    you: str  # against bots
    tables: int
    cards: str  # their language; empty where each page may choose
    second: str
    pause: float


class UnfinishedJson(TypedDict):
    id: str
    kind: str
    round: int
    players: tuple[str, ...]
    tables: int
    isBegun: bool  # else a new game takes its place
    at: float  # when it was last played, in seconds since 1970


class PlayJson(TypedDict):
    title: str
    choices: PlayChoicesJson
    languages: list[str]  # that the deck's cards have
    mostPlayers: int  # that it has enough tiles for
    mostTables: int
    isPrinted: bool
    open: str | None  # the address of its table, if that is open
    unfinished: list[UnfinishedJson]
