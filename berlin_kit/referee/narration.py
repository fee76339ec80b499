"""Each change said back in words, so that a slip is seen at once; and what may be typed now."""

from berlin_kit.engine import (
    Compare,
    Count,
    End,
    Game,
    Guess,
    Lay,
    Leave,
    Move,
    Phase,
    Reveal,
    Tally,
    slot_of,
)
from berlin_kit.referee.lines import as_typed
from berlin_kit.table import (
    Deal,
    Fix,
    GameEntry,
    History,
    Insert,
    Note,
    Pick,
    Play,
    Rate,
    Ready,
    Seat,
    ShowTheme,
    Swap,
    Together,
    Undo,
)
from berlin_kit.texts import AllOf, Phrase


def narrated(entry: GameEntry, before: History, after: History) -> Phrase:
    match entry:
        case ShowTheme():
            return Phrase("said.theme", theme=entry.text)
        case Play():
            return _move(entry.move, before.game, after)
        case Fix():
            return Phrase(
                "said.fix",
                number=entry.number,
                move=_move(entry.move, before.round_so_far.before_move(entry.number), after),
            )
        case Insert():
            game = before.round_so_far.before_insert(entry.number)
            return Phrase("said.insert", number=entry.number, move=_move(entry.move, game, after))
        case Rate():
            return Phrase(
                "said.rate", count=entry.stars, theme=after.theme_of(entry.round or after.rated_round)
            )
        case Together():
            stars = [each.stars for each in entry.entries if isinstance(each, Rate)]
            return Phrase(
                "said.votes", count=len(stars), stars=AllOf(stars), theme=after.theme_of(after.rated_round)
            )
        case Note():
            return Phrase("said.note", text=entry.text, theme=after.theme_of(after.rated_round))
        case Seat():
            return Phrase("said.seat-to-bot" if entry.bot else "said.seat-to-person", player=entry.player)
        case Deal() | Pick() | Ready():
            raise TypeError(f"{entry} is not said aloud")
        case Swap():
            return Phrase("said.swap", old=after.label(entry.old), new=after.label(entry.new))
        case Undo():
            assert before.last, "a table with a way back knows what led to it"
            return Phrase("said.undo", change=narrated(before.last, after, before))


def _move(move: Move, game: Game, history: History) -> Phrase:
    """`game` is as it stood before the move."""
    match move:
        case Lay():
            return Phrase("said.lay", tiles=AllOf(map(history.label, move.tiles)), slot=game.rules.start)
        case Compare():
            slot = slot_of(game.board, move.up) or 0
            labels = {"up": history.label(move.up), "down": history.label(move.down)}
            return Phrase("said.compare", player=game.active, up_slot=slot + 1, down_slot=slot - 1, **labels)
        case Guess():
            return Phrase("said.guess", by=move.by, tile=history.label(move.tile), suspect=game.suspect)
        case Reveal():
            return Phrase("said.reveal", round=game.round)
        case Tally() | Count():
            return Phrase("said.points", round=game.round)
        case Leave():
            return Phrase("said.leave", player=move.player, total=game.scores[move.player])
        case End():
            return Phrase("said.end")


def question(game: Game) -> list[Phrase]:
    """Whose turn it is, and what may be typed, a line each."""
    asked = [
        Phrase(
            f"ask.{game.phase}",
            player=game.active,
            count=game.rules.tiles_in_play,
            first=as_typed(game.seated[0]),
        )
    ]
    if game.phase in (Phase.COMPARE, Phase.REVEAL) and (guessers := game.guessers()):
        asked.append(Phrase("ask.may-guess", suspect=game.suspect, by=as_typed(guessers[0])))
    return asked
