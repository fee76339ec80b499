"""A game as everyone at the table sees it, and the rules by which a move changes it."""

import copy
from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum

from berlin_kit.engine.board import Board, compared, comparisons, laid, open_slots, slot_of
from berlin_kit.engine.errors import IllegalMove
from berlin_kit.engine.moves import Compare, Count, End, Guess, Lay, Leave, Move, Reveal, Tally
from berlin_kit.engine.players import PLAYERS, Players
from berlin_kit.engine.renaming import Renaming
from berlin_kit.engine.rules import ResolvedRules, RoundEnd, Rules
from berlin_kit.engine.scoring import Round, Score, Standing, Stone, score_of, scored


class Phase(StrEnum):
    LAY = "lay"
    COMPARE = "compare"
    REVEAL = "reveal"
    OVER = "over"


# Looking a member up on its enum is slow enough to show in a simulation.
_LAY = Phase.LAY
_COMPARE = Phase.COMPARE
_REVEAL = Phase.REVEAL
_OVER = Phase.OVER


class Game:
    """An immutable position. It knows no hand and no pick, so it cannot leak one."""

    __slots__ = ("_active", "_board", "_movers", "_moves", "_phase", "_standing", "_stones", "_suspect")
    _standing: Standing
    _phase: Phase
    _board: Board
    _active: str | None
    _suspect: str | None
    _stones: tuple[Stone, ...]
    _moves: tuple[Move, ...]
    _movers: tuple[str | None, ...]

    def __init__(self, players: Iterable[str], rules: Rules | None = None) -> None:
        names = Players.of(tuple(players)).names
        resolved = (rules or Rules()).for_players(len(names))
        self._between_rounds(Standing(resolved, names, names, (0,) * len(names), names[0]))

    @property
    def rules(self) -> ResolvedRules:
        """The rules, with the defaults that depend on the players filled in."""
        return self._standing.rules

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who began the game, in seat order."""
        return self._standing.players

    @property
    def seated(self) -> tuple[str, ...]:
        """The players who have not left."""
        return self._standing.seated

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def board(self) -> Board:
        """The tile ids beside each slot, from slot 0."""
        return self._board

    @property
    def active(self) -> str | None:
        """Who compares next; None outside the compare phase."""
        return self._active

    @property
    def suspect(self) -> str | None:
        """Who just compared: the one player whose tile may be guessed now."""
        return self._suspect

    @property
    def stones(self) -> tuple[Stone, ...]:
        """The stones placed in this round."""
        return self._stones

    @property
    def moves(self) -> tuple[Move, ...]:
        """This round's moves, the lay first."""
        return self._moves

    @property
    def movers(self) -> tuple[str | None, ...]:
        """Who made each of this round's moves. The lay is nobody's."""
        return self._movers

    @property
    def theme(self) -> str | None:
        return self._moves[0].theme if self._moves and isinstance(self._moves[0], Lay) else None

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The finished rounds."""
        return self._standing.rounds

    @property
    def round(self) -> int:
        """The round being played, from 1, or the last one once the game is over."""
        return max(1, len(self.rounds)) if self._phase is _OVER else len(self.rounds) + 1

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self.players, self._standing.totals, strict=True))

    @property
    def winners(self) -> tuple[str, ...]:
        """Empty until the game is over, and if it was ended before any round was finished."""
        return self._standing.winners

    @property
    def is_over(self) -> bool:
        return self._phase is _OVER

    @property
    def opening(self) -> "Game":
        """As it stood before this round's lay."""
        left = {move.player for move in self._moves if isinstance(move, Leave)}
        seated = tuple(name for name in self.players if name in self.seated or name in left)
        return _new(Game)._between_rounds(self._standing._replace(seated=seated))

    def comparisons(self) -> tuple[Compare, ...]:
        """Every legal comparison, by slot and then by id."""
        return comparisons(self._board) if self._phase is _COMPARE else ()

    def stones_held(self, player: str, colour: str) -> int:
        """How many stones in the colour of the player `colour` are still in `player`'s hand."""
        held = 0 if player == colour else self._standing.rules.stones
        for stone in self._stones:
            if stone.colour == colour and stone.by == player:
                held -= 1
        return held

    def guessers(self) -> tuple[str, ...]:
        """Who may place a stone now."""
        suspect = self._suspect
        return tuple(name for name in self.seated if self.stones_held(name, suspect)) if suspect else ()

    def apply(self, move: Move) -> "Game":
        """The game after the move. Raises `IllegalMove`, which names the rule, if it is not allowed."""
        if self._phase is _OVER:
            raise IllegalMove("game-over")
        # The commonest first. A `match` is slower at this.
        if isinstance(move, Compare):
            return self._compare(move)
        if isinstance(move, Guess):
            return self._guess(move)
        if isinstance(move, Lay):
            return self._lay(move)
        if isinstance(move, Reveal):
            return self._reveal(move)
        if isinstance(move, Tally):
            return self._tally(move)
        if isinstance(move, Count):
            return self._count(move)
        if isinstance(move, Leave):
            return self._leave(move)
        if isinstance(move, End):
            return _new(Game)._between_rounds(self._standing._replace(is_ended=True).judged())
        raise TypeError(f"not a move: {move!r}")

    def amended(self, number: int, points: Mapping[str, int], theme: str | None = None) -> "Game":
        """With other points, or another theme, for a finished round. The totals then decide afresh."""
        rounds = list(self.rounds)
        if not 1 <= number <= len(rounds):
            raise IllegalMove("no-such-round" if rounds else "no-round-yet", round=number, count=len(rounds))
        played = rounds[number - 1]
        for player in points:
            self._check_player(player)
            if player not in played.points:
                raise IllegalMove("not-in-round", player=player, round=number)
        scores = tuple(each._replace(points=points.get(each.player, each.points)) for each in played.scores)
        rounds[number - 1] = played._replace(scores=scores, theme=theme or played.theme)
        standing = self._standing.with_rounds(tuple(rounds))
        if not self._moves:
            return _new(Game)._between_rounds(standing.judged())
        game = copy.copy(self)
        game._standing = standing
        return game

    def renamed(self, old: str, new: str) -> "Game":
        """In its earlier rounds too."""
        self._check_player(old)
        if new.casefold() in (name.casefold() for name in self.players if name != old):
            raise IllegalMove("name-taken", name=new)
        game, renaming = copy.copy(self), Renaming(old, new)
        game._standing = renaming.standing(self._standing)
        Players.of(game.players)
        game._active, game._suspect = renaming.movers((self._active, self._suspect))
        game._stones = renaming.stones(self._stones)
        game._moves = tuple(map(renaming.move, self._moves))
        game._movers = renaming.movers(self._movers)
        return game

    def _lay(self, move: Lay) -> "Game":
        rules = self.rules
        if self._phase is not _LAY:
            raise IllegalMove("already-laid")
        if len(set(move.tiles)) < len(move.tiles):
            raise IllegalMove("tile-twice", tile=_repeated(move.tiles))
        if len(move.tiles) != rules.tiles_in_play:
            raise IllegalMove("tile-count", count=len(move.tiles), needed=rules.tiles_in_play)
        game = self._followed_by(move, None)
        game._phase, game._active = _COMPARE, self._standing.opener
        game._board = laid(rules.slots, rules.start, move.tiles)
        return game

    def _compare(self, move: Compare) -> "Game":
        player, standing, up, down = self._active, self._standing, move.up, move.down
        if player is None:
            raise IllegalMove("lay-first" if self._phase is _LAY else "comparing-over")
        board = self._board
        slot = slot_of(board, up)
        if not slot or slot == len(board) - 1 or up == down or down not in board[slot]:
            raise self._why_not(move)
        game = self._followed_by(move, player)
        game._board = board = compared(board, slot, up, down)
        game._suspect = player
        round_end = standing.rules.round_end
        if round_end is RoundEnd.BOTH_ENDS:
            ended = bool(board[0] and board[-1])
        elif round_end is RoundEnd.EITHER_END:
            ended = bool(board[0] or board[-1])
        else:
            ended = not comparisons(board)
        if ended:
            game._phase, game._active = _REVEAL, None
        else:
            seated = standing.seated
            game._active = seated[(seated.index(player) + 1) % len(seated)]
        return game

    def _why_not(self, move: Compare) -> IllegalMove:
        up_slot, down_slot = self._slot(move.up), self._slot(move.down)
        legal = open_slots(self._board)
        if move.up == move.down:
            return IllegalMove("same-tile", tile=move.up, open_slots=legal)
        for tile, slot in (move.up, up_slot), (move.down, down_slot):
            if slot in (0, len(self._board) - 1):
                return IllegalMove("end-slot", tile=tile, slot=slot, open_slots=legal)
        return IllegalMove(
            "different-slots",
            up=move.up,
            down=move.down,
            up_slot=up_slot,
            down_slot=down_slot,
            open_slots=legal,
        )

    def _guess(self, move: Guess) -> "Game":
        suspect = self._suspect
        if not self.rules.stones:
            raise IllegalMove("no-stones")
        self._check_seated(move.by)
        if suspect is None:
            raise IllegalMove("lay-first" if self._phase is _LAY else "nobody-to-guess")
        if move.by == suspect:
            raise IllegalMove("own-guess", player=suspect)
        self._slot(move.tile)
        if not self.stones_held(move.by, suspect):
            raise IllegalMove("stone-spent", player=move.by, suspect=suspect)
        game = self._followed_by(move, move.by)
        game._stones = (*self._stones, Stone(move.by, suspect, move.tile))
        return game

    def _reveal(self, move: Reveal) -> "Game":
        if self._phase is _LAY:
            raise IllegalMove("lay-first")
        if self._phase is _COMPARE:
            raise IllegalMove("still-comparing", player=self._active, open_slots=open_slots(self._board))
        self._check_everyone(move.owners)
        owners = {player: move.owners[player] for player in self._standing.seated}
        for tile in owners.values():
            self._slot(tile)
        if len(set(owners.values())) < len(owners):
            raise IllegalMove("two-owners", tile=_repeated(tuple(owners.values())))
        scores = scored(self.rules, self._board, self._stones, owners)
        return self._finish(self.theme or "", scores, self._board, self._stones)

    def _tally(self, move: Tally) -> "Game":
        self._check_everyone(move.points)
        for player, points in move.points.items():
            if type(points) is not int:
                raise IllegalMove("not-points", player=player, value=points)
        return self._finish(move.theme, tuple(Score(name, move.points[name]) for name in self.seated))

    def _count(self, move: Count) -> "Game":
        self._check_everyone(move.outcomes)
        rules, outcomes = self.rules, move.outcomes
        tiles = tuple(each.tile for each in outcomes.values() if each.tile)
        if len(set(tiles)) < len(tiles):
            raise IllegalMove("two-owners", tile=_repeated(tiles))
        for player, outcome in outcomes.items():
            if outcome.slot not in range(rules.slots):
                raise IllegalMove("no-such-slot", slot=outcome.slot, top=rules.slots - 1)
            for finder in outcome.found_by:
                self._check_seated(finder)
                if finder == player or outcome.found_by.count(finder) > rules.stones:
                    raise IllegalMove("stone-spent", player=finder, suspect=player)
        finders = [finder for each in outcomes.values() for finder in each.found_by]
        scores = []
        for name in self.seated:
            own = outcomes[name]
            scores.append(score_of(rules, name, own.tile, own.slot, len(own.found_by), finders.count(name)))
        return self._finish(move.theme, tuple(scores))

    def _leave(self, move: Leave) -> "Game":
        self._check_seated(move.player)
        if len(self.seated) == PLAYERS[0]:
            raise IllegalMove("two-must-remain")
        standing = self._standing._replace(seated=tuple(name for name in self.seated if name != move.player))
        if self._phase is _LAY:
            opener = standing.after(move.player) if standing.opener == move.player else standing.opener
            return _new(Game)._between_rounds(standing._replace(opener=opener))
        game = self._followed_by(move, move.player)
        game._standing = standing
        if self._active == move.player:
            game._active = standing.after(move.player)
        if self._suspect == move.player:
            game._suspect = None
        return game

    def _slot(self, tile: str) -> int:
        slot = slot_of(self._board, tile)
        if slot is None:
            raise IllegalMove("not-laid", tile=tile, tiles=sorted(sum(self._board, ())))
        return slot

    def _check_player(self, player: str) -> None:
        if player not in self.players:
            raise IllegalMove("not-a-player", player=player, players=self.seated)

    def _check_seated(self, player: str) -> None:
        if player not in self.seated:
            self._check_player(player)
            raise IllegalMove("has-left", player=player, players=self.seated)

    def _check_everyone(self, named: Collection[str]) -> None:
        if tuple(named) == self._standing.seated:
            return
        for player in named:
            self._check_seated(player)
        if len(named) < len(self.seated):
            raise IllegalMove("player-missing", players=[name for name in self.seated if name not in named])

    def _finish(
        self, theme: str, scores: tuple[Score, ...], board: Board = (), stones: tuple[Stone, ...] = ()
    ) -> "Game":
        finished = Round(theme, scores, board, stones, self._moves, self._movers)
        return _new(Game)._between_rounds(self._standing.with_round(finished))

    def _between_rounds(self, standing: Standing) -> "Game":
        self._standing = standing
        self._phase = _OVER if standing.winners or standing.is_ended else _LAY
        self._board = ((),) * standing.rules.slots
        self._active = self._suspect = None
        self._stones = self._moves = self._movers = ()
        return self

    def _followed_by(self, move: Move, mover: str | None) -> "Game":
        """A copy with the move on record, for the caller to finish before anyone sees it."""
        game = _new(Game)
        game._standing = self._standing
        game._phase = self._phase
        game._board = self._board
        game._active = self._active
        game._suspect = self._suspect
        game._stones = self._stones
        game._moves = (*self._moves, move)
        game._movers = (*self._movers, mover)
        return game

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self._standing, self._moves) == (other._standing, other._moves)

    def __hash__(self) -> int:
        return hash((self._standing, self._moves))

    def __repr__(self) -> str:
        return f"<Game round {self.round}, {self._phase}, {self.scores}>"


_new = object.__new__


def _repeated(tiles: tuple[str, ...]) -> str:
    return next(tile for index, tile in enumerate(tiles) if tile in tiles[:index])
