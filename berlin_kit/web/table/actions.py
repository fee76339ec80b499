"""What each `do` of POST /api/act means. An action is read whole, and only then tried."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from berlin_kit import engine
from berlin_kit.bots import BOTS
from berlin_kit.decks import matches_schema
from berlin_kit.engine import Compare, Count, End, IllegalMove, Lay, Leave, Move, Tally
from berlin_kit.problems import Refused
from berlin_kit.referee import LineReader
from berlin_kit.table import (
    STARS,
    USUAL_BOT,
    Action,
    Amend,
    GuessAt,
    Note,
    Occupant,
    PassStones,
    PickTile,
    Play,
    Rate,
    Redo,
    Rename,
    RevealNow,
    Reword,
    Seat,
    ShowTheme,
    Table,
    Undo,
    bot_names,
    move_from_json,
)
from berlin_kit.texts import printable, tidied
from berlin_kit.web.requests import Rejected, arguments_for, malformed
from berlin_kit.web.table.host import Host

Stars = Annotated[int, Field(ge=STARS[0], le=STARS[-1])]
Points = Annotated[int, Field(ge=-9999, le=9999)]
# These are refused if the table has gone on to another round. The others name their round, or need none.
_OF_ONE_ROUND = ("pick", "compare", "guess", "ready", "reveal", "theme", "move", "line", "undo", "redo")


def checked_name(typed: str) -> str:
    try:
        return engine.checked_name(typed)
    except Refused as refusal:
        raise Rejected(400, *refusal.problems) from None


def carry_out(host: Host, seat: str | None, data: Mapping[str, Any], action_id: str) -> None:
    """By a seat, or else by the key. One that has been carried out before changes nothing."""
    do = data.get("do")
    if not isinstance(do, str) or do not in _ACTIONS:
        raise malformed("do")
    arguments, meant_for = (
        arguments_for(_ACTIONS[do], data),
        arguments_for(ActionRequest.check_meant_for, data),
    )
    if not host.has_done(action_id):
        request = ActionRequest(host, seat, action_id)
        request.check_meant_for(do, **meant_for)
        _ACTIONS[do](request, **arguments)


@dataclass(frozen=True)
class ActionRequest:
    """The keyword parameters of each method are the fields of its action."""

    host: Host
    seat: str | None
    id: str

    def check_meant_for(self, do: str, *, game: str | None = None, round: int | None = None) -> None:
        if game not in (None, self.host.header.id) and do != "rate":
            raise IllegalMove("other-game").refusal()
        now = self.host.table.history.game.round if self.host.table else 1
        if do in _OF_ONE_ROUND and round not in (None, now):
            raise IllegalMove("other-round", round=round, now=now).refusal()

    def pick(self, *, tile: str) -> None:
        self._act(PickTile(tile))

    def compare(self, *, up: str, down: str) -> None:
        self._act(Compare(up, down))

    def guess(self, *, tile: str, suspect: str) -> None:
        self._act(GuessAt(tile, suspect))

    def ready(self, *, suspect: str | None = None) -> None:
        """With `suspect`, it is refused once someone else has compared, so that a late tap costs no stone."""
        now = self._table().history.game.suspect
        if suspect not in (None, now):
            raise (IllegalMove("too-late-to-guess", suspect=now) if now else IllegalMove("not-now")).refusal()
        self._act(PassStones())

    def rate(self, *, stars: Stars, round: int | None = None, game: str | None = None) -> None:
        earlier = self.host.earlier
        if game in (None, self.host.header.id):
            self._act(Rate(stars, round=round))
        elif earlier and earlier.history.header.id == game:
            earlier.act(self.seat, Rate(stars, round=round), self.id)
            self.host.tell_everyone()
        else:
            raise IllegalMove("other-game").refusal()

    def take_back(self) -> None:
        self._allow("take_back")
        if self.host.table:
            self._act(Seat(self.seat or "", None))
        else:
            self._change_occupant(self.host.names.index(self.seat), bot=None)

    def start(self, *, players: list[str] | None = None) -> None:
        names, session = [checked_name(name) for name in players or ()], self.host.session
        if self.seat is not None or self.host.table:
            raise IllegalMove("not-now").refusal()
        if session.kind == "play":
            absent = tuple(each.name for each in session.occupants if each not in session.present)
            self.host.start(replace(session, occupants=session.present, absent=absent), self.id)
        else:
            self.host.start(replace(session, occupants=tuple(map(Occupant, names))), self.id)

    def again(self, *, lobby: bool | None = None) -> None:
        """With `lobby`, the seats can be changed first."""
        self._allow("again")
        self.host.play_again(self.id, via_lobby=bool(lobby))

    def add_bot(self, *, kind: str | None = None) -> None:
        if kind and kind not in BOTS:
            raise malformed("kind")
        self._allow("add_bot")
        self._seat(
            [*self.host.session.occupants, Occupant(bot_names(1, self.host.names)[0], bot=kind or USUAL_BOT)]
        )

    def order(self, *, players: list[str]) -> None:
        self._allow("order")
        if sorted(players) != sorted(self.host.names):
            raise IllegalMove("not-now").refusal()
        self._seat(sorted(self.host.session.occupants, key=lambda each: players.index(each.name)))

    def remove(self, *, player: str) -> None:
        self._seat_of(player)
        if self.host.table:
            self._act(Play(Leave(player)))
        else:
            self._seat([each for each in self.host.session.occupants if each.name != player])

    def rename(self, *, player: str, name: str) -> None:
        name, seat = checked_name(name), self._seat_of(player)
        if self.host.table:
            self._act(Rename(seat, name))
        elif self.host.seat_named(name) in (None, seat):
            self._change_occupant(seat, name=name)
        else:
            raise IllegalMove("name-taken", name=name).refusal()

    def hand_over(self, *, player: str) -> None:
        """The old phone loses the seat, and the next to join under its name has it."""
        seat = self._seat_of(player)
        self._allow("hand_over")
        self._give_to_phone(seat, None)

    def let_in(self, *, player: str, allow: bool = True) -> None:
        """The answer to a phone that has asked for a seat."""
        seat = self._seat_of(player)
        if seat not in self.host.asking:
            raise IllegalMove("not-now").refusal()
        if allow:
            self._give_to_phone(seat, self.host.asking[seat])
        del self.host.asking[seat]
        self.host.tell_everyone()

    def give_to_bot(self, *, player: str) -> None:
        self._act_as_host(Seat(player, USUAL_BOT))

    def reveal(self) -> None:
        self._act_as_host(RevealNow())

    def end(self) -> None:
        self._act_as_host(Play(End()))

    def undo(self) -> None:
        if self.seat is None and self.host.may_go_back:
            self.host.go_back(self.id)
        else:
            self._act_as_host(Undo(keeps_remarks=True))

    def redo(self) -> None:
        self._act_as_host(Redo())

    def amend(self, *, round: int, points: dict[str, Points] | None = None, theme: str | None = None) -> None:
        meant = self._table().history.header.theme_meant(_text(theme))
        if not points and not meant:
            raise malformed("points")
        self._act_as_host(Amend(round, points or {}, meant or None))

    def theme(self, *, text: str | None = None) -> None:
        """With no `text`, another is drawn."""
        history = self._table().history
        chosen = history.header.theme_meant(_text(text))
        self._act_as_host(
            ShowTheme(chosen, "chosen") if chosen else ShowTheme(history.next_theme(), "another")
        )

    def note(self, *, text: str, round: int | None = None, tile: str | None = None) -> None:
        if not _text(text):
            raise malformed("text")
        self._check_known([tile])
        self._act_as_host(Note(_text(text), round, tile))

    def reword(self, *, note: int, text: str) -> None:
        """With an empty text, the note is deleted."""
        self._act_as_host(Reword(note, _text(text)))

    def move(self, *, move: dict[str, Any]) -> None:
        """A move at a real table, shaped as in a saved game."""
        if not matches_schema(move, "game", "move"):
            raise malformed("move")
        self._allow("move")
        self._act(Play(self._with_known_cards(move_from_json(move))))

    def line(self, *, line: str) -> None:
        self._allow("line")
        history = self._table().history
        reader = LineReader(history, history.header.words)
        if not reader.is_comment(line) and not isinstance(meant := reader.read(line), str):
            self._act(meant)

    def _with_known_cards(self, move: Move) -> Move:
        if isinstance(move, Lay):
            self._check_known(move.tiles)
        if isinstance(move, Count):
            self._check_known([each.tile for each in move.outcomes.values()])
        theme = self._table().history.theme or ""
        return replace(move, theme=theme) if isinstance(move, Lay | Count | Tally) else move

    def _check_known(self, tiles: Sequence[str | None]) -> None:
        if any(tile is not None and tile not in self._table().history.tiles for tile in tiles):
            raise IllegalMove("not-now").refusal()

    def _give_to_phone(self, seat: int, token: str | None) -> None:
        table = self.host.table
        if table and self.host.is_bots(seat) and not table.history.game.is_over:
            self.host.act(None, Seat(self.host.names[seat], None), None)
        self._change_occupant(seat, token=token, bot=None)

    def _seat_of(self, player: str) -> int:
        if self.seat is not None:
            raise IllegalMove("not-now").refusal()
        if player not in self.host.names:
            raise IllegalMove("not-a-player", player=player, players=self.host.names).refusal()
        return self.host.names.index(player)

    def _allow(self, do: str) -> None:
        if do not in self.host.may(self.seat):
            raise IllegalMove("not-now").refusal()

    def _table(self) -> Table:
        if not self.host.table:
            raise IllegalMove("not-now").refusal()
        return self.host.table

    def _act(self, action: Action) -> None:
        self._table()
        self.host.act(self.seat, action, self.id)

    def _act_as_host(self, action: Action) -> None:
        if self.seat is not None:
            raise IllegalMove("not-now").refusal()
        self._act(action)

    def _change_occupant(self, seat: int, **changes: str | None) -> None:
        self.host.keep(self.host.session.with_occupant(seat, **changes).with_actions(self.id))

    def _seat(self, occupants: list[Occupant]) -> None:
        self.host.keep(replace(self.host.session, occupants=tuple(occupants)).with_actions(self.id))


_ACTIONS: dict[str, Callable[..., None]] = {
    name: getattr(ActionRequest, name)
    for name in (
        *("pick", "compare", "guess", "ready", "rate", "take_back"),
        *("start", "again", "add_bot", "order", "remove", "rename", "hand_over", "let_in", "give_to_bot"),
        *("reveal", "end", "undo", "redo", "amend", "theme", "note", "reword", "move", "line"),
    )
}


def _text(typed: str | None) -> str:
    return tidied(printable(typed or ""))
