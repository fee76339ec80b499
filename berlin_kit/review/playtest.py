"""One saved game, boiled down to what it says about its themes, its tiles and its pace."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from berlin_kit.engine import Lay, Round
from berlin_kit.review.pace import Stopwatch, Timings
from berlin_kit.table import Deal, GameEntry, Header, History, Named, Pick, bot_names, read_game


@dataclass(frozen=True)
class Cards:
    """All that a game was played with. Games that had the same share one."""

    decks: frozenset[str]
    tiles: tuple[Named, ...]
    themes: tuple[Named, ...]


@dataclass(frozen=True)
class PlayedRound:
    theme: str
    laid: frozenset[str]
    picked: frozenset[str]  # by people
    held: tuple[str, ...] | None  # by people, where the hands are known
    slots: Mapping[str, int]
    chances: Mapping[str, float]  # how likely a tile was to be picked, if people had no preference


@dataclass(frozen=True)
class Playtest:
    path: Path
    id: str  # empty in format 1
    language: str  # of the cards
    box_language: str | None  # of all else, if that was chosen apart
    players: int
    cards: Cards
    new_tiles: tuple[Named, ...]  # from no deck
    rounds: tuple[PlayedRound, ...]
    passed: tuple[str, ...]  # the themes for which another was asked
    votes: tuple[tuple[str, tuple[int, ...]], ...]  # for each round that had some, with its theme
    notes: tuple[tuple[str, str], ...]  # each with its theme
    tile_notes: tuple[tuple[str, str], ...]  # each with its tile's id
    timings: Timings
    entries: int
    is_continuation: bool  # it holds only what was played after it parted from another copy of its game


def read_playtest(path: Path, shared_entries: int | None = None) -> Playtest | None:
    """None for a game of bots alone. Raises `Refused` for a damaged file.

    The first `shared_entries` are left out, since another copy of the game has them too.
    """
    follower = _Follower(shared_entries or 0)
    history = read_game(path, follower.replayed).history
    header = history.header
    if header.kind == "demo" or not (_people(header) or any(follower.pickers.values())):
        return None
    shared = follower.at_parting
    first = len(shared.game.rounds) if shared else 0
    counted = set(shared.remarks.made if shared else ())
    votes: dict[tuple[int, str], list[int]] = defaultdict(list)
    for remark, vote in history.remarks.votes:
        if remark not in counted:
            votes[remark.round, history.theme_of_remark(remark)].append(vote.stars)
    notes = [(remark, note) for remark, note in history.remarks.notes if remark not in counted]
    last_round = max([len(history.game.rounds), *(each.round for each in history.remarks.made)])
    passed = history.passed[len(shared.passed) if shared else 0 :]
    return Playtest(
        path,
        header.id,
        header.language,
        header.box_language,
        len(header.players),
        Cards(frozenset(deck["name"] or "" for deck in header.decks), header.tiles, header.themes),
        tuple(history.tiles.values())[len(header.tiles) :],
        tuple(
            _played(number, each, history, follower)
            for number, each in enumerate(history.game.rounds[first:], first + 1)
        ),
        tuple(theme for round, theme in passed if round <= last_round),
        tuple((theme, tuple(stars)) for (_, theme), stars in votes.items()),
        tuple((history.theme_of_remark(remark), note.text) for remark, note in notes if not note.tile),
        tuple((note.tile, note.text) for _, note in notes if note.tile),
        follower.stopwatch.timings(history),
        follower.entries,
        shared_entries is not None,
    )


class _Follower:
    """Notes, while a game is replayed, what its last state no longer shows."""

    def __init__(self, shared_entries: int) -> None:
        self._shared_entries = shared_entries
        self.at_parting: History | None = None
        self.stopwatch = Stopwatch()
        self.hands: dict[int, dict[int, tuple[str, ...]]] = {}  # by round and seat
        self.pickers: dict[tuple[int, int], bool] = {}  # whether a person picked, by round and seat
        self.entries = 0

    def replayed(self, entry: GameEntry, at: str | None, before: History, after: History) -> None:
        self.entries += 1
        if self.entries == self._shared_entries:
            self.at_parting = after
        elif self.entries > self._shared_entries:
            self.stopwatch.note(entry, at, before, after)
        if isinstance(entry, Deal):
            seat_of = after.game.players.index
            self.hands[after.game.round] = {seat_of(name): hand for name, hand in after.hands().items()}
        elif isinstance(entry, Pick):
            self.pickers[before.game.round, before.game.players.index(entry.by)] = entry.by not in before.bots


def _people(header: Header) -> set[int]:
    """Their seats. Format 1 did not say which were bots', but its bots had our names."""
    bots = bot_names(99) if header.kind == "play" and header.format == 1 else header.bots
    return {seat for seat, name in enumerate(header.players) if name not in bots}


def _played(number: int, played: Round, history: History, follower: _Follower) -> PlayedRound:
    hands, people = follower.hands.get(number), _people(history.header)
    if hands is not None:
        people = {seat for seat in hands if follower.pickers.get((number, seat), seat in people)}
    seat_of = history.game.players.index
    owned = {score.tile: score for score in played.scores if score.tile}
    picked = frozenset(tile for tile, score in owned.items() if seat_of(score.player) in people)
    lay = next((move.tiles for move in played.moves if isinstance(move, Lay)), ())
    slots = {tile: score.slot for tile, score in owned.items() if score.slot is not None}
    slots |= {tile: slot for slot, tiles in enumerate(played.board) for tile in tiles}
    held, chances = None, {}
    if hands is not None:
        held = tuple(tile for seat in people for tile in hands[seat])
        stayed = people & {seat_of(score.player) for score in owned.values()}
        chances = {tile: 1 / len(hands[seat]) for seat in stayed for tile in hands[seat]}
    elif played.board and picked:
        chances = dict.fromkeys(lay, len(picked) / len(lay))
    return PlayedRound(
        played.theme,
        frozenset([*lay, *owned]),
        picked,
        held,
        slots,
        chances,
    )
