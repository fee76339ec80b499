"""The JSON that the table's pages get. `make lint` checks their scripts against these types."""

from typing import TypedDict

from berlin_kit.engine import Board
from berlin_kit.table.views import OwnView, StoneView
from berlin_kit.web.looks import LookJson


class TextJson(TypedDict):
    text: str
    second: str | None  # in the second language


class TileJson(TextJson):
    id: str
    picture: str | None
    fit: str


class DeckTileJson(TileJson):
    aliases: list[str]


class ThemeJson(TextJson):
    aliases: list[str]


class CardsJson(TypedDict):
    tiles: list[DeckTileJson]  # none where the program deals, since they are a secret there
    themes: list[ThemeJson]


class SeatJson(TypedDict):
    name: str
    isBot: bool
    isOpen: bool  # it waits for a phone
    isAway: bool
    hasLeft: bool


class RulesJson(TypedDict):
    target_score: int
    slots: int
    tiles_in_play: int | None
    stones: int
    guess_penalty: int
    guess_reward: int
    round_end: str


class ScoreJson(TypedDict):
    name: str
    tile: str | None
    slot: int | None
    foundBy: list[str]
    points: int
    counted: int | None  # what the board gave
    sum: str


class RoundJson(TypedDict):
    number: int
    theme: TextJson
    scores: list[ScoreJson]


class MoveJson(TypedDict, total=False):
    by: str | None
    up: str
    down: str
    tile: str


class VotesJson(TypedDict):
    game: str
    round: int
    theme: str
    stars: list[int]  # the reader's own


class NoteJson(TypedDict):
    id: int
    round: int
    about: str
    text: str


class VoteJson(TypedDict):
    id: int
    round: int
    stars: int


class EarlierJson(VotesJson):
    verdict: str


class HostJson(TypedDict):
    may: list[str]
    code: str | None
    undo: str | None
    redo: str | None
    cannotStart: str | None
    asking: list[str]  # the seats that a new phone has asked for
    notes: list[NoteJson]
    votes: list[VoteJson]  # those that were tapped on the screen
    hasHadGuest: bool  # whether any other device has reached the table
    isFromPage: bool  # else it was opened in a terminal
    lastNames: list[str]  # for a referee to begin with


class GameJson(TypedDict):
    theme: TextJson | None
    tiles: dict[str, TileJson]
    totals: list[list[int]]  # of each seat: after each of its rounds
    last: RoundJson | None
    moves: list[MoveJson]  # the last comparison, and the stones since
    comparable: list[str]
    guessers: list[str]
    votes: VotesJson
    verdict: str | None


class TableJson(GameJson):
    revision: int
    game: str
    kind: str
    name: str | None  # in a class
    look: LookJson
    language: str  # of the cards
    areCardsFixed: bool
    hasCardsInOwnLanguage: bool  # which they are not shown in, though they may be
    rules: RulesJson
    pause: float
    pause_left: float | None
    phase: str
    round: int
    players: tuple[str, ...]
    seats: list[SeatJson]
    scores: dict[str, int]
    winners: tuple[str, ...]
    board: Board
    stones: list[StoneView]
    active: str | None
    suspect: str | None
    waiting: tuple[str, ...]
    you: OwnView | None
    may: list[str]
    earlier: EarlierJson | None  # the last round of the game before, which can still be voted on
    trouble: str | None
    host: HostJson | None


class SheetJson(TypedDict):
    rounds: list[RoundJson]
    tiles: list[list[TileJson]]  # those that each round is known to have had, the present one's too


class DoorJson(TypedDict):
    look: LookJson
    name: str | None
    open: list[str]
    taken: list[str]
    closed: str | None  # why no new name can join
    asked: str | None  # "waiting" or "allowed", for a phone that has asked for a seat


class AddressJson(TypedDict):
    url: str
    qr: str


class InvitationJson(TypedDict):
    addresses: list[AddressJson]
    hasNoNetwork: bool
    system: str


class ClassTableJson(TypedDict):
    name: str | None
    key: str
    code: str
    phase: str
    round: int
    players: tuple[str, ...]
    scores: dict[str, int]


class OverviewTableJson(ClassTableJson):
    game: str
    may: list[str]
    winners: tuple[str, ...]
    away: list[str]
    asking: list[str]
    trouble: str | None


class OverviewJson(TypedDict):
    look: LookJson
    tables: list[OverviewTableJson]
    hasHadGuest: bool
    isFromPage: bool
