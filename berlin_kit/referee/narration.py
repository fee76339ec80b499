"""Each change said back in words, so that a slip is seen at once; and what may be typed now."""

from dataclasses import dataclass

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
from berlin_kit.problems import near
from berlin_kit.referee.lines import as_typed
from berlin_kit.table import (
    Amend,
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
    Redo,
    Rename,
    Reword,
    Seat,
    ShowTheme,
    Swap,
    Together,
    Undo,
)
from berlin_kit.texts import AllOf, Phrase


@dataclass(frozen=True)
class Narration:
    """Of a change that led from one history to another."""

    before: History
    after: History
    language: str | None = None  # of tiles and themes, if it is not the table's

    @staticmethod
    def of_last(history: History, language: str | None = None) -> Phrase:
        assert history.last and history.before, "a table with a way back knows what led to it"
        return Narration(history.before, history, language).of(history.last)

    def of(self, entry: GameEntry) -> Phrase:
        before, after = self.before, self.after
        match entry:
            case ShowTheme():
                return self._theme_shown(entry)
            case Play():
                return self._move(entry.move, before.game)
            case Fix():
                game = before.round_so_far.before_move(entry.number)
                return Phrase("said.fix", number=entry.number, move=self._move(entry.move, game))
            case Insert():
                game = before.round_so_far.before_insert(entry.number)
                return Phrase("said.insert", number=entry.number, move=self._move(entry.move, game))
            case Swap():
                return Phrase("said.swap", old=self._label(entry.old), new=self._label(entry.new))
            case Amend():
                return self._amended(entry)
            case Rename():
                return Phrase("said.rename", old=before.game.players[entry.seat], new=entry.name)
            case Rate():
                return Phrase("said.rate", count=entry.stars, theme=self._theme_of(entry.round))
            case Together(entries=(Rate(), *_)):
                stars = [each.stars for each in entry.entries if isinstance(each, Rate)]
                return Phrase("said.votes", count=len(stars), stars=AllOf(stars), theme=self._theme_of(None))
            case Together():
                guesses = [
                    each.move
                    for each in entry.entries
                    if isinstance(each, Play) and isinstance(each.move, Guess)
                ]
                by, tile = AllOf(each.by for each in guesses), self._label(guesses[0].tile)
                return Phrase("said.guesses", by=by, tile=tile, suspect=before.game.suspect)
            case Note():
                about = self._label(entry.tile) if entry.tile else self._theme_of(entry.round)
                return Phrase("said.note", text=entry.text, theme=about)
            case Reword():
                return Phrase("said.reword" if entry.text else "said.note-deleted", text=entry.text)
            case Seat():
                return Phrase("said.seat-to-bot" if entry.bot else "said.seat-to-person", player=entry.player)
            case Undo():
                return Phrase(
                    "said.undo", change=self.of_last(before.taken_back_by(entry) or before, self.language)
                )
            case Redo():
                return Phrase(
                    "said.redo", change=self.of_last(before.put_back_by_redo() or after, self.language)
                )
            case Deal() | Pick() | Ready():
                raise TypeError(f"{entry} is not said aloud")

    def _label(self, tile: str) -> str:
        return self.after.label(tile, self.language)

    def _theme(self, text: str) -> str:
        return self.after.header.theme_named(text).shown(self.language)

    def _theme_of(self, round: int | None) -> str:
        return self._theme(self.after.theme_of(round or self.after.rated_round))

    def _theme_shown(self, entry: ShowTheme) -> Phrase:
        """A slip in copying a printed theme would make it a new one."""
        themes = self.after.header.theme_texts
        if entry.text not in themes and (alike := near(entry.text, themes, 1)):
            return Phrase("said.own-theme", theme=entry.text, alike=self._theme(alike[0]))
        return Phrase("said.theme", theme=self._theme(entry.text))

    def _amended(self, entry: Amend) -> Phrase:
        if entry.theme:
            return Phrase("said.amend-theme", round=entry.round, theme=self._theme(entry.theme))
        old = self.before.game.rounds[entry.round - 1].points
        changes = [
            Phrase("said.amend-one", player=name, new=new, old=old[name])
            for name, new in entry.points.items()
        ]
        return Phrase("said.amend", round=entry.round, changes=changes)

    def _move(self, move: Move, game: Game) -> Phrase:
        """`game` is as it stood before the move."""
        match move:
            case Lay():
                return Phrase("said.lay", tiles=AllOf(map(self._label, move.tiles)), slot=game.rules.start)
            case Compare():
                slot = slot_of(game.board, move.up) or 0
                labels = {"up": self._label(move.up), "down": self._label(move.down)}
                return Phrase(
                    "said.compare", player=game.active, up_slot=slot + 1, down_slot=slot - 1, **labels
                )
            case Guess():
                return Phrase("said.guess", by=move.by, tile=self._label(move.tile), suspect=game.suspect)
            case Reveal():
                return Phrase("said.reveal", round=game.round)
            case Tally() | Count():
                return Phrase("said.points", round=game.round)
            case Leave():
                return Phrase("said.leave", player=move.player, total=game.scores[move.player])
            case End():
                return Phrase("said.end")


def verdict(game: Game) -> Phrase:
    """Of a game that is over."""
    if not game.winners:
        return Phrase("table.nobody-wins")
    names = AllOf(game.winners)
    return Phrase("table.wins", names=names, count=len(names), points=game.scores[game.winners[0]])


def question(game: Game) -> list[Phrase]:
    """Whose turn it is, and what may be typed, a line each."""
    first, count = as_typed(game.seated[0]), game.rules.tiles_in_play
    asked = [Phrase(f"ask.{game.phase}", player=game.active, count=count, first=first)]
    if game.phase in (Phase.COMPARE, Phase.REVEAL) and (guessers := game.guessers()):
        asked.append(Phrase("ask.may-guess", suspect=game.suspect, by=as_typed(guessers[0])))
    return asked
