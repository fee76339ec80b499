"""A game after some entries: the engine's `Game`, and all that the table knows beside it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from berlin_kit.engine import (
    Compare,
    Dealer,
    Game,
    IllegalMove,
    Lay,
    Leave,
    Move,
    Phase,
    Renaming,
    Reveal,
    draw_theme,
)
from berlin_kit.problems import Refused, error
from berlin_kit.table.corrections import RoundSoFar
from berlin_kit.table.entries import (
    Amend,
    Deal,
    Fix,
    GameEntry,
    Insert,
    Note,
    Pick,
    Play,
    Rate,
    Ready,
    Redo,
    RemarkEntry,
    Rename,
    Reword,
    Seat,
    ShowTheme,
    Swap,
    Together,
    Undo,
    is_remark,
)
from berlin_kit.table.header import Header, Named
from berlin_kit.table.remarks import Remark, Remarks

STARS = range(1, 6)


@dataclass(frozen=True, eq=False, repr=False)
class History:
    """Immutable, like the game, so a refused entry changes nothing."""

    header: Header
    game: Game
    tiles: Mapping[str, Named]
    theme: str | None = None
    shown: tuple[str, ...] = ()  # every theme so far, those passed over too
    passed: tuple[tuple[int, str], ...] = ()  # each theme for which another was asked, with its round
    remarks: Remarks = field(default_factory=Remarks)
    amended_themes: Mapping[int, str] = field(
        default_factory=dict
    )  # by round: the one that it was played under
    # Only in a game at a real table:
    last: GameEntry | None = None  # what `undo` would take back
    before: "History | None" = None
    undone: "tuple[History, Undo] | None" = None  # what `redo` would bring back, and what took it
    # Only in a game that the program deals:
    dealer: Dealer | None = None
    is_dealt: bool = False  # this round's hands are on record
    ready: frozenset[str] = frozenset()
    bots: Mapping[str, str] = field(default_factory=dict)

    @staticmethod
    def new(header: Header) -> "History":
        game, tiles = Game(header.players, header.rules), {tile.id: tile for tile in header.tiles}
        dealer = Dealer(game, tiles, Random(f"{header.seed}/dealer")) if header.has_dealer else None
        return History(header, game, tiles, dealer=dealer, bots=header.bots)

    def label(self, tile: str, language: str | None = None) -> str:
        """With its text in another language, where that is all that tells it from another tile."""
        if not (named := self.tiles.get(tile)):
            return tile
        text = named.shown(language)
        return self.header.distinct_labels.get(tile, text) if text == named.label else text

    @property
    def round_so_far(self) -> RoundSoFar:
        return RoundSoFar(self.game, self.label)

    @property
    def rated_round(self) -> int:
        """The round that a vote or a note is for: the one on the board, or else the last. 0 if there is none."""
        return len(self.game.rounds) + 1 if self.game.moves else len(self.game.rounds)

    @property
    def deciding(self) -> tuple[str, ...]:
        """At a dealt table: who could place a stone now, and has not said that they will not."""
        return tuple(name for name in self.game.guessers() if name not in self.ready) if self.dealer else ()

    @property
    def is_untouched(self) -> bool:
        """Whether no person has made a move or a pick."""
        picks = self.dealer.picks if self.dealer else {}
        return self.game == Game(self.header.players, self.header.rules) and picks.keys() <= self.bots.keys()

    def theme_of(self, round: int) -> str:
        game = self.game
        return game.rounds[round - 1].theme if round <= len(game.rounds) else game.theme or self.theme or ""

    def theme_of_remark(self, remark: Remark) -> str:
        """A round whose theme was amended takes its votes and notes along."""
        is_amended = self.amended_themes.get(remark.round) == remark.theme
        return self.theme_of(remark.round) if is_amended else remark.theme

    def subject_of(self, remark: Remark, language: str | None = None) -> str:
        """The text of the tile or the theme that it is about."""
        if isinstance(remark.entry, Note) and remark.entry.tile:
            return self.label(remark.entry.tile, language)
        return self.header.theme_named(self.theme_of_remark(remark)).shown(language)

    def taken_back_by(self, undo: Undo) -> "History | None":
        """The history whose last entry would be taken back."""
        history: History | None = self
        while undo.keeps_remarks and history and is_remark(history.last):
            history = history.before
        return history if history and history.before else None

    def put_back_by_redo(self) -> "History | None":
        """The history whose last entry would be put back."""
        return self.undone[0].taken_back_by(self.undone[1]) if self.undone else None

    def next_theme(self) -> str:
        """The same for the same seed and history, in any process."""
        header, played = self.header, [each.theme for each in self.game.rounds]
        random = Random(f"{header.seed}/{len(self.shown)}")
        return draw_theme(header.theme_texts, played, self.shown, random, header.played_before)

    def after(self, entry: GameEntry) -> "History":
        """Raises `Refused`, with the rule that the entry breaks."""
        if isinstance(entry, Undo):
            if not (latest := self.taken_back_by(entry)) or not latest.before:
                raise Refused(error("nothing-to-undo"))
            return latest.before._replaced(
                {"remarks": self.remarks.without(latest.last), "undone": (self, entry)}
            )
        if isinstance(entry, Redo):
            if not self.undone:
                raise Refused(error("nothing-to-redo"))
            return self.undone[0]
        history = self
        for each in entry.entries if isinstance(entry, Together) else (entry,):
            history = history._with(each, entry)
        if self.dealer or (isinstance(entry, ShowTheme) and entry.how == "drawn"):
            return history
        return history._replaced({"last": entry, "before": self, "undone": None})

    def _replaced(self, changes: dict[str, Any]) -> "History":
        """As `replace` would give it, in half the time."""
        return History(**vars(self) | changes)

    def _with(self, entry: GameEntry, source: GameEntry) -> "History":
        history = self
        if isinstance(entry, Play | Fix | Swap) and entry.new_tiles:
            new_tiles = {id: Named(id, label) for id, label in entry.new_tiles.items()}
            history = replace(self, tiles={**self.tiles, **new_tiles})
        try:
            return history._replaced(history._changes(entry, source))
        except IllegalMove as illegal:
            raise illegal.refusal(history.label) from None

    def _changes(self, entry: GameEntry, source: GameEntry) -> dict[str, Any]:
        match entry:
            case Play():
                changes = self._with_game(self.game.apply(entry.move))
                return changes | self._dealer_after(entry.move) if self.dealer else changes
            case ShowTheme():
                return self._theme_shown(entry)
            case Rate() | Note() | Reword():
                return {"remarks": self._remarked(entry, source)}
            case Amend():
                first = {entry.round: self.theme_of(entry.round)} if entry.theme and entry.round > 0 else {}
                game = self.game.amended(entry.round, entry.points, entry.theme)
                return {"game": game, "amended_themes": {**first, **self.amended_themes}}
            case Rename():
                return self._renamed(entry)
            case Fix() | Insert() | Swap() if not self.dealer:
                return self._with_game(self.round_so_far.corrected(entry))
            case Deal() | Pick() | Ready() | Seat() if self.dealer:
                return self._at_dealt_table(entry, self.dealer)
        raise IllegalMove("not-now")

    def _with_game(self, game: Game) -> dict[str, Any]:
        is_next_round = len(game.rounds) != len(self.game.rounds)
        return {"game": game, "theme": None, "is_dealt": False} if is_next_round else {"game": game}

    def _renamed(self, entry: Rename) -> dict[str, Any]:
        if entry.seat not in range(len(self.game.players)):
            raise IllegalMove("not-now")
        renaming = Renaming(self.game.players[entry.seat], entry.name)
        game, dealer = self.game.renamed(renaming.old, renaming.new), self.dealer and self.dealer.copy()
        if dealer:
            dealer.rename(renaming.old, renaming.new)
        bots = {renaming.name(name): kind for name, kind in self.bots.items()}
        return {"game": game, "dealer": dealer, "bots": bots, "ready": frozenset(renaming.names(self.ready))}

    def _theme_shown(self, entry: ShowTheme) -> dict[str, Any]:
        if self.game.phase is not Phase.LAY:
            raise IllegalMove("game-over" if self.game.is_over else "theme-too-late")
        # Formats 1 and 2 do not say whether it was drawn, but it is then the one that the seed gives.
        is_another = entry.how == "another" or (entry.how == "theme" and entry.text == self.next_theme())
        passed = self.passed
        if is_another and self.theme is not None and self.theme != entry.text:
            passed = (*passed, (self.game.round, self.theme))
        return {"theme": entry.text, "shown": (*self.shown, entry.text), "passed": passed}

    def _remarked(self, entry: RemarkEntry, source: GameEntry) -> Remarks:
        game, seat = self.game, None
        if isinstance(entry, Reword):
            known = self.remarks.notes if entry.text else [*self.remarks.notes, *self.remarks.votes]
            round = next((at.round for at, _ in known if at.id == entry.note), 0)
            if not round:
                raise Refused(error("no-such-note"))
        else:
            round = self.rated_round if entry.round is None else entry.round
            has_begun = round == len(game.rounds) + 1 and self.theme
            if not 1 <= round <= self.rated_round and not has_begun:
                raise Refused(error("nothing-to-rate"))
        if isinstance(entry, Rate):
            if entry.stars not in STARS:
                raise Refused(error("bad-stars", low=STARS[0], high=STARS[-1]))
            seat = game.players.index(entry.by) if entry.by else None
        return self.remarks.with_one(
            Remark(self.remarks.next_id, entry, round, self.theme_of(round), seat, source)
        )

    def _at_dealt_table(self, entry: Deal | Pick | Ready | Seat, dealer: Dealer) -> dict[str, Any]:
        game = self.game
        if isinstance(entry, Deal):
            if game.phase is not Phase.LAY:
                raise IllegalMove("not-now")
            (dealer := dealer.copy()).deal_as_recorded(entry.hands)
            return {"is_dealt": True, "dealer": dealer}
        player = entry.player if isinstance(entry, Seat) else entry.by
        if game.is_over:
            raise IllegalMove("game-over")
        if player not in game.seated:
            raise IllegalMove(
                "has-left" if player in game.players else "not-a-player", player=player, players=game.seated
            )
        if isinstance(entry, Seat):
            others = {name: kind for name, kind in self.bots.items() if name != player}
            return {"bots": others | {player: entry.bot} if entry.bot else others}
        if isinstance(entry, Ready):
            return {"ready": self.ready | {player}}
        if game.phase is not Phase.LAY:
            raise IllegalMove("already-laid")
        dealer = dealer.copy()
        dealer.take_back(player)
        if entry.tile not in dealer.hand(player):
            raise IllegalMove("not-your-tile")  # it names no tile, so that nobody can ask for another's label
        dealer.pick(player, entry.tile)
        return {"dealer": dealer}

    def _dealer_after(self, move: Move) -> dict[str, Any]:
        assert self.dealer
        if isinstance(move, Compare):
            return {"ready": frozenset()}
        if not isinstance(move, Lay | Reveal | Leave):
            return {}
        dealer = self.dealer.copy()
        if isinstance(move, Leave):
            dealer.leave(move.player)
        elif isinstance(move, Lay):
            dealer.lay_as_recorded(move)
        elif move != dealer.reveal():
            raise IllegalMove("not-now")
        return {"dealer": dealer}

    def hands(self) -> dict[str, tuple[str, ...]]:
        assert self.dealer
        return {name: self.dealer.hand(name) for name in self.game.seated}
