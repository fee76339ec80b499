"""What each seat may see. A view is built up from that, never by deleting from the whole."""

from typing import TypedDict

from berlin_kit.engine import Board, Phase, Round, Stone
from berlin_kit.table.history import History
from berlin_kit.table.table import Table


class StoneView(TypedDict):
    by: str
    colour: str
    tile: str


class RoundView(TypedDict):
    theme: str
    points: dict[str, int]
    owners: dict[str, str] | None
    board: Board | None
    stones: list[StoneView] | None


class OwnView(TypedDict):
    name: str
    hand: tuple[str, ...]
    pick: str | None


class View(TypedDict):
    players: tuple[str, ...]
    phase: str
    round: int
    active: str | None
    board: Board
    rounds: list[RoundView]
    scores: dict[str, int]
    winners: tuple[str, ...]
    theme: str | None
    suspect: str | None
    stones: list[StoneView]
    waiting: tuple[str, ...]
    pause_left: float | None
    you: OwnView | None
    may: list[str]


def summary(history: History) -> dict[str, object]:
    """What `--json` prints."""
    game = history.game
    return {
        "players": game.players,
        "phase": game.phase.value,
        "round": game.round,
        "active": game.active,
        "board": game.board,
        "rounds": [{"theme": each.theme, "points": each.points} for each in game.rounds],
        "scores": game.scores,
        "winners": game.winners,
    }


def view(table: Table, seat: str | None) -> View:
    """With no seat it is the screen's, which hangs on the wall and so knows no secret."""
    history, game = table.history, table.history.game
    return View(
        players=game.players,
        phase="pick" if history.dealer and game.phase is Phase.LAY else game.phase.value,
        round=game.round,
        active=game.active,
        board=game.board,
        rounds=[_round(each) for each in game.rounds],
        scores=game.scores,
        winners=game.winners,
        theme=None if game.is_over else game.theme or history.theme,
        suspect=game.suspect,
        stones=_stones(game.stones),
        waiting=table.waiting(),
        pause_left=table.pause_left(),
        you=None if seat is None else _own(history, seat),
        may=table.may(seat),
    )


def _own(history: History, seat: str) -> OwnView:
    if not history.dealer or seat not in history.game.seated:
        return OwnView(name=seat, hand=(), pick=None)
    return OwnView(name=seat, hand=history.dealer.hand(seat), pick=history.dealer.picks.get(seat))


def _round(played: Round) -> RoundView:
    return RoundView(
        theme=played.theme,
        points=played.points,
        owners={score.player: score.tile for score in played.scores if score.tile} or None,
        board=played.board or None,
        stones=_stones(played.stones) if played.board else None,
    )


def _stones(stones: tuple[Stone, ...]) -> list[StoneView]:
    return [StoneView(by=stone.by, colour=stone.colour, tile=stone.tile) for stone in stones]
