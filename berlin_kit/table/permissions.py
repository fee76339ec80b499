"""Who may do what, and when. The names are the values of `do` in the table's API."""

from berlin_kit.engine import PLAYERS, Compare, End, Leave, Phase
from berlin_kit.table.actions import Action, GuessAt, PassStones, PickTile, RevealNow
from berlin_kit.table.entries import Amend, Note, Play, Rate, Rename, Reword, Seat, Undo
from berlin_kit.table.history import History
from berlin_kit.table.session import Session


def may_in_lobby(session: Session, seat: str | None) -> list[str]:
    if seat is not None:
        return ["take_back"] if any(each.name == seat and each.bot for each in session.occupants) else []
    if session.kind != "play":
        return ["start"]
    seats = len(session.occupants)
    return _allowed(
        start=len(session.present) >= PLAYERS[0],
        add_bot=seats < PLAYERS[-1],
        order=seats > 1,
        remove=seats > 0,
        rename=seats > 0,
        hand_over=any(each.token for each in session.occupants),
    )


def may_as_host(history: History) -> list[str]:
    game, is_dealt = history.game, bool(history.dealer)
    goes_on = not game.is_over
    return _allowed(
        line=not is_dealt,
        rate=history.rated_round > 0,
        note=history.rated_round > 0 or history.theme is not None,
        reword=bool(history.remarks.notes or history.remarks.votes),
        amend=bool(game.rounds),
        rename=True,
        end=goes_on,
        again=game.is_over,
        remove=goes_on and len(game.seated) > PLAYERS[0],
        reveal=is_dealt and game.phase is Phase.REVEAL,
        hand_over=is_dealt and goes_on,
        give_to_bot=is_dealt and goes_on,
        theme=not is_dealt and game.phase is Phase.LAY,
        move=not is_dealt and goes_on,
        undo=bool(history.taken_back_by(Undo(keeps_remarks=True))),
        redo=bool(history.undone),
    )


def may_as_seat(history: History, seat: str, *, holds_for_stones: bool) -> list[str]:
    game = history.game
    if not history.dealer or seat not in game.seated:
        return []
    plays = seat not in history.bots
    is_deciding = plays and seat in history.deciding
    return _allowed(
        rate=history.rated_round > 0,
        pick=plays and game.phase is Phase.LAY,
        compare=plays and seat == game.active and not holds_for_stones,
        guess=is_deciding,
        ready=is_deciding,
        take_back=not plays and not game.is_over,
    )


def is_for_host(action: Action, history: History) -> bool:
    """Whether it is the host's business at all. If so, only the rules can refuse it, and they say why."""
    may = may_as_host(history)
    match action:
        case PickTile() | Compare() | GuessAt() | PassStones():
            return False
        case Rate() | Note() | Reword() | Amend() | Rename() | Play(move=Leave() | End()):
            return True
        case Seat():
            return "give_to_bot" in may
        case RevealNow():
            return "reveal" in may
    return "line" in may


def _allowed(**actions: bool) -> list[str]:
    return [name for name, is_allowed in actions.items() if is_allowed]
