"""What each `do` of POST /api/act means. An action is read whole, and only then tried."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from berlin_kit.bots import BOTS
from berlin_kit.decks import matches_schema
from berlin_kit.engine import PLAYERS, Compare, Count, End, IllegalMove, Lay, Leave, Move, Tally
from berlin_kit.problems import Refused, error
from berlin_kit.referee import LineReader
from berlin_kit.table import (
    STARS,
    Action,
    GuessAt,
    Note,
    PassStones,
    PickTile,
    Play,
    Rate,
    RevealNow,
    Seat,
    ShowTheme,
    Sitter,
    Table,
    Undo,
    bot_names,
    move_from_json,
)
from berlin_kit.texts import Words, printable, spoken, tidied
from berlin_kit.web.requests import Fields, Rejected, malformed
from berlin_kit.web.table.host import Host

LONGEST_NAME = 40
_USUAL_BOT = "bluffer"


def checked_name(typed: str) -> str:
    name = tidied(printable(typed))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Rejected(400, error("name-length", most=LONGEST_NAME))
    return name


def may(host: Host, seat: str | None) -> list[str]:
    """The values of `do` that a seat, or with None the key, may use now."""
    if not (table := host.table):
        return _may_in_lobby(host) if seat is None else []
    history, allowed = table.history, [each for each in table.may(seat) if each not in ("count", "seat")]
    is_over = bool(history.game.winners)
    if seat is not None:
        is_left_to_bot = seat in history.bots and seat in history.game.seated and not is_over
        return [*allowed, "take_back"] if is_left_to_bot else allowed
    further = {
        "note": bool(history.rated_round),
        "again": is_over and host.folder.is_latest,
        "remove": not is_over and len(history.game.seated) > PLAYERS[0],
        "theme": not is_over and not history.game.moves and not history.dealer,
        "hand_over": not is_over and bool(history.dealer),
        "give_to_bot": not is_over and bool(history.dealer),
        "move": not is_over and not history.dealer,
        "end": not is_over and not history.dealer,
        "undo": history.before is not None,
    }
    return allowed + [name for name, is_allowed in further.items() if is_allowed]


def _may_in_lobby(host: Host) -> list[str]:
    if host.kind != "play":
        return ["start"]
    allowed = {
        "start": len(host.present()) >= PLAYERS[0],
        "add_bot": len(host.session.sitters) < PLAYERS[-1],
        "order": len(host.session.sitters) > 1,
        "remove": bool(host.session.sitters),
        "hand_over": any(each.token for each in host.session.sitters),
    }
    return [name for name, is_allowed in allowed.items() if is_allowed]


@dataclass(frozen=True)
class Sent:
    """One action, by a seat or else by the key. Each method reads its fields before it looks at the table."""

    host: Host
    seat: str | None
    fields: Fields
    mark: str

    def carry_out(self) -> None:
        do = self.fields.get("do", str)
        if do not in _ACTIONS:
            raise malformed("do")
        if not self.host.has_done(self.mark):
            _ACTIONS[do](self)

    def pick(self) -> None:
        self._act(PickTile(self.fields.get("tile", str)))

    def compare(self) -> None:
        self._act(Compare(self.fields.get("up", str), self.fields.get("down", str)))

    def guess(self) -> None:
        self._act(GuessAt(self.fields.get("tile", str), self.fields.get("suspect", str)))

    def ready(self) -> None:
        """With `suspect`, it is refused once someone else has compared, so that a late tap costs no stone."""
        suspect = self.fields.optional("suspect", str)
        if suspect is not None and suspect != self._table().history.game.suspect:
            raise _not_now()
        self._act(PassStones())

    def rate(self) -> None:
        stars = self.fields.get("stars", int)
        if stars not in STARS:
            raise malformed("stars")
        self._act(Rate(stars, round=self.fields.optional("round", int)))

    def take_back(self) -> None:
        self._allow("take_back")
        self.host.act(None, Seat(self.seat or "", None), self.mark)

    def start(self) -> None:
        is_refereed = self.host.kind != "play"
        names = (
            [checked_name(name) for name in self.fields.texts("players")]
            if "players" in self.fields.data
            else []
        )
        if self.seat is not None or self.host.table:
            raise _not_now()
        self.host.start([Sitter(name) for name in names] if is_refereed else self.host.present(), self.mark)

    def again(self) -> None:
        """With `lobby`, the seats can be changed first."""
        via_lobby = bool(self.fields.optional("lobby", bool))
        self._allow("again")
        self.host.play_again(self.mark, via_lobby=via_lobby)

    def add_bot(self) -> None:
        kind = self.fields.optional("kind", str) or _USUAL_BOT
        if kind not in BOTS:
            raise malformed("kind")
        self._allow("add_bot")
        sitters = self.host.session.sitters
        self._seat([*sitters, Sitter(bot_names(1, [each.name for each in sitters])[0], bot=kind)])

    def order(self) -> None:
        names, sitters = self.fields.texts("players"), self.host.session.sitters
        self._allow("order")
        if sorted(names) != sorted(each.name for each in sitters):
            raise _not_now()
        self._seat(sorted(sitters, key=lambda each: names.index(each.name)))

    def remove(self) -> None:
        name = self._player()
        if self.host.table:
            self._act(Play(Leave(name)))
        else:
            self._seat([each for each in self.host.session.sitters if each.name != name])

    def hand_over(self) -> None:
        """The old phone loses the seat, and the next to join under its name has it."""
        name, host = self._player(), self.host
        self._allow("hand_over")
        if host.table:
            host.act(None, Seat(name, None), None)
        host.keep(host.session.with_token(name, None).with_mark(self.mark))

    def give_to_bot(self) -> None:
        name = self._player()
        self._allow("give_to_bot")
        self._act(Seat(name, _USUAL_BOT))

    def reveal(self) -> None:
        self._allow("reveal")
        self._act(RevealNow())

    def end(self) -> None:
        self._allow("end")
        self._act(Play(End()))

    def undo(self) -> None:
        self._allow("undo")
        self._act(Undo())

    def theme(self) -> None:
        """With no `text`, another is drawn."""
        text = tidied(printable(self.fields.optional("text", str) or ""))
        self._allow("theme")
        history = self._table().history
        self._act(
            ShowTheme(history.header.theme_meant(text), "chosen")
            if text
            else ShowTheme(history.next_theme(), "another")
        )

    def note(self) -> None:
        if not (text := tidied(printable(self.fields.get("text", str)))):
            raise malformed("text")
        self._allow("note")
        self._act(Note(text))

    def move(self) -> None:
        """A move at a real table, shaped as in a saved game."""
        data = self.fields.get("move", dict)
        if not matches_schema(data, "game", "move"):
            raise malformed("move")
        self._allow("move")
        self._act(Play(self._with_known_cards(move_from_json(data))))

    def line(self) -> None:
        line = self.fields.get("line", str)
        self._allow("line")
        history = self._table().history
        reader = LineReader(history, Words(spoken(history.header.language)))
        if not reader.is_comment(line) and not isinstance(meant := reader.read(line), str):
            self._act(meant)

    def _with_known_cards(self, move: Move) -> Move:
        history = self._table().history
        tiles = list(move.tiles) if isinstance(move, Lay) else []
        if isinstance(move, Count):
            tiles = [each.tile for each in move.outcomes.values() if each.tile]
        if any(tile not in history.tiles for tile in tiles):
            raise _not_now()
        return replace(move, theme=history.theme or "") if isinstance(move, Lay | Count | Tally) else move

    def _player(self) -> str:
        name, sitters = self.fields.get("player", str), self.host.session.sitters
        if self.seat is not None or name not in [each.name for each in sitters]:
            raise _not_now()
        return name

    def _allow(self, do: str) -> None:
        if do not in may(self.host, self.seat):
            raise _not_now()

    def _table(self) -> Table:
        if not self.host.table:
            raise _not_now()
        return self.host.table

    def _act(self, action: Action) -> None:
        self._table()
        self.host.act(self.seat, action, self.mark)

    def _seat(self, sitters: list[Sitter]) -> None:
        self.host.keep(replace(self.host.session, sitters=tuple(sitters)).with_mark(self.mark))


_ACTIONS: dict[str, Callable[[Sent], None]] = {
    each.__name__: each
    for each in (
        *(Sent.pick, Sent.compare, Sent.guess, Sent.ready, Sent.rate, Sent.take_back),
        *(Sent.start, Sent.again, Sent.add_bot, Sent.order, Sent.remove, Sent.hand_over, Sent.give_to_bot),
        *(Sent.reveal, Sent.end, Sent.undo, Sent.theme, Sent.note, Sent.move, Sent.line),
    )
}


def _not_now() -> Refused:
    return Refused(error("illegal-move", reason=IllegalMove("not-now").phrase()))
