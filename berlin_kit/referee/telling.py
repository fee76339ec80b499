"""Each change said back in words, so that a slip is seen at once; and what may be typed now."""

from berlin_kit.engine import Compare, End, Game, Guess, Lay, Leave, Move, Phase, Reveal, Tally, slot_of
from berlin_kit.referee.entries import Entry, Fix, Play, Swap, Theme, Undo
from berlin_kit.referee.lines import as_typed
from berlin_kit.referee.table import Table
from berlin_kit.texts import AllOf, Phrase


def told(entry: Entry, before: Table, after: Table) -> Phrase:
    match entry:
        case Theme():
            return Phrase("said.theme", theme=entry.text)
        case Play():
            return _move(entry.move, before.game, after)
        case Fix():
            return Phrase(
                "said.fix",
                number=entry.number,
                move=_move(entry.move, before.before_move(entry.number), after),
            )
        case Swap():
            return Phrase("said.swap", old=after.label(entry.old), new=after.label(entry.new))
        case Undo():
            assert before.last, "a table with a way back knows what led to it"
            return Phrase("said.undo", change=told(before.last, after, before))


def _move(move: Move, game: Game, table: Table) -> Phrase:
    """`game` is as it stood before the move."""
    match move:
        case Lay():
            return Phrase("said.lay", tiles=AllOf(map(table.label, move.tiles)), slot=game.rules.start)
        case Compare():
            slot = slot_of(game.board, move.up) or 0
            labels = {"up": table.label(move.up), "down": table.label(move.down)}
            return Phrase("said.compare", player=game.active, up_slot=slot + 1, down_slot=slot - 1, **labels)
        case Guess():
            return Phrase("said.guess", by=move.by, tile=table.label(move.tile), suspect=game.suspect)
        case Reveal():
            return Phrase("said.reveal", round=game.round)
        case Tally():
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
