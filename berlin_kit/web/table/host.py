"""A table in the browser, from its lobby to its end. Every change is on disk before anyone hears of it."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from berlin_kit.engine import PLAYERS
from berlin_kit.printing import PrintSetup
from berlin_kit.problems import Problem, Refused, error
from berlin_kit.table import (
    Action,
    GameFolder,
    Header,
    Occupant,
    SavedGame,
    Session,
    Table,
    may_in_lobby,
    new_secret,
    next_plan,
    start_game,
)
from berlin_kit.web.replies import is_disk_refusal
from berlin_kit.web.table.presence import Presence

_REVISIONS_A_START = 10**9
_RETRY_S = 2  # for a bot whose move the disk refused


@dataclass(frozen=True)
class TableOptions:
    name: str | None = None  # in a class
    language: str | None = None  # of the screen, until it chooses its own
    setup: PrintSetup = field(default_factory=PrintSetup)  # for the results
    own_paper: bool = False  # else that is the one saved with the game
    is_from_page: bool = False
    last_names: Sequence[str] = ()  # a referee's lobby begins with them
    on_start: Callable[[Header], None] | None = None
    on_results: Callable[[Path | Refused], None] | None = None  # with it, they are written unasked at the end


class Host:
    """Once it is open, it is used from the server's event loop alone."""

    def __init__(
        self, folder: GameFolder, session: Session, saved: SavedGame | None, options: TableOptions
    ) -> None:
        self.folder, self.session, self.options = folder, session, options
        self.table = Table(saved, folder, session.pause) if saved else None
        self.earlier: Table | None = None  # the game before, whose last round can still be voted on
        self._earlier_session = session
        self.presence = Presence()
        self.asking: dict[int, str] = {}  # by seat: the token that a new phone gets if the host lets it in
        self.revision = 0
        self.trouble: Problem | None = None  # why the last change could not be saved
        self.on_over: Callable[[], None] = lambda: None
        self._waiting: set[asyncio.Future[None]] = set()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def header(self) -> Header:
        return self.table.history.header if self.table else self.session.plan.header

    @property
    def out(self) -> Path:
        """Its folder; or in a class, the class's."""
        return self.folder.folder.parent if self.options.name else self.folder.folder

    @property
    def names(self) -> tuple[str, ...]:
        """Of the seats."""
        return (
            self.table.history.game.players
            if self.table
            else tuple(each.name for each in self.session.occupants)
        )

    def open(self, port: int, *, lan: bool) -> None:
        self.session = replace(self.session, port=port, is_on_network=lan, starts=self.session.starts + 1)
        self.revision = self.session.starts * _REVISIONS_A_START
        if self.table:
            self.session.save()
        else:
            self.session.save_as_lobby(self.folder.folder)
        self.let_time_pass()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.tell_everyone()
        self.folder.release()

    def may(self, seat: str | None) -> list[str]:
        """The values of `do` that a seat, or with None the key, may use now."""
        may = self.table.may(seat) if self.table else may_in_lobby(self.session, seat)
        return [*may, "undo"] if seat is None and self.may_go_back else may

    @property
    def may_go_back(self) -> bool:
        """Whether a referee has begun another game, and entered nothing in it yet."""
        history = self.table.history if self.table and self.earlier else None
        return bool(history and not history.dealer and not history.before)

    def go_back(self, action_id: str) -> None:
        """To the game before, as when Play again was pressed by mistake."""
        assert self.earlier
        session = replace(self._earlier_session, starts=self.session.starts).with_actions(action_id)
        with self._changing():
            session.save()
            self.folder.bring_back(self.earlier.saved.path)
            self.earlier.saved.path = self.folder.path
            self.session, self.table, self.earlier = session, self.earlier, None

    def has_done(self, action_id: str) -> bool:
        tables = filter(None, (self.table, self.earlier))
        return action_id in self.session.actions or any(table.has_done(action_id) for table in tables)

    async def change_after(self, revision: int, seconds: float) -> None:
        if self.revision > revision:
            return
        self._waiting.add(change := asyncio.get_running_loop().create_future())
        try:
            await asyncio.wait([change], timeout=seconds)
        finally:
            self._waiting.discard(change)

    def tell_everyone(self) -> None:
        self.revision += 1
        for change in self._waiting:
            if not change.done():
                change.set_result(None)

    def seat_named(self, name: str) -> int | None:
        return next(
            (seat for seat, each in enumerate(self.names) if each.casefold() == name.casefold()), None
        )

    def is_bots(self, seat: int) -> bool:
        return (
            self.names[seat] in self.table.history.bots
            if self.table
            else bool(self.session.occupants[seat].bot)
        )

    def has_left(self, seat: int) -> bool:
        return bool(self.table and self.names[seat] not in self.table.history.game.seated)

    def is_open(self, seat: int) -> bool:
        """Whether someone can join it by its name."""
        is_taken = self.session.occupants[seat].token or self.is_bots(seat) or self.has_left(seat)
        return self.session.kind == "play" and not is_taken

    def why_no_new_name(self) -> Problem | None:
        session = self.session
        if self.table:
            return error("table-has-started")
        if session.is_by_invitation:
            return error("name-not-reserved")
        people = [each for each in session.occupants if each.token or not each.bot]
        is_full = len(session.occupants) >= PLAYERS[-1] or len(people) >= session.most_people
        return error("table-is-full") if is_full else None

    def join(self, name: str) -> str:
        """Returns the seat's token."""
        session, token = self.session, new_secret()
        if (seat := self.seat_named(name)) is not None:
            if not self.is_open(seat):
                raise Refused(error("name-taken", name=self.names[seat]))
            self.keep(session.with_occupant(seat, token=token))
        elif problem := self.why_no_new_name():
            raise Refused(problem)
        else:
            after = max((place for place, each in enumerate(session.occupants, 1) if not each.bot), default=0)
            occupants = (*session.occupants[:after], Occupant(name, token), *session.occupants[after:])
            self.keep(replace(session, occupants=occupants))
        self.presence.heard_from(token)
        return token

    def keep(self, session: Session) -> None:
        with self._changing():
            session.save()
            if [each.name for each in session.occupants] != [each.name for each in self.session.occupants]:
                self.asking.clear()
            self.session = session

    def start(self, session: Session, action_id: str) -> None:
        """With all of that session's occupants."""
        session.plan.header_for(
            [each.name for each in session.occupants], {}
        )  # refuses before anything is saved
        with self._changing():
            # If the server dies between these two, it wakes up in the lobby, with the same seats.
            session.save_as_lobby(self.folder.folder)
            saved = start_game(self.folder, session)
            self.session, self.table = (
                session.with_actions(action_id),
                Table(saved, self.folder, session.pause),
            )
        self.asking.clear()
        if self.earlier and self.folder.kept_as and self.earlier.saved.path == self.folder.path:
            self.earlier.saved.path = self.folder.kept_as
        elif self.earlier and self.earlier.saved.path == self.folder.path:
            self.earlier = None
        with suppress(Refused):  # without the id, a second start is refused all the same
            self.session.save()
        self.let_time_pass()
        if self.options.on_start:
            self.options.on_start(self.header)

    def play_again(self, action_id: str, *, via_lobby: bool) -> None:
        assert self.table
        history, session = self.table.history, self.session
        seats = zip(session.occupants, self.names, strict=True)
        stayed = [
            Occupant(name, each.token, history.bots.get(name))
            for each, name in seats
            if name in history.game.seated
        ]
        self.earlier, self._earlier_session = self.table, session
        session = replace(session, plan=next_plan(session.plan), occupants=tuple(stayed))
        if not via_lobby:
            self.start(session, action_id)
            return
        late = [Occupant(name) for name in session.absent if self.seat_named(name) is None]
        session = replace(session, occupants=(*stayed, *late), absent=()).with_actions(action_id)
        with self._changing():
            session.save_as_lobby(self.folder.folder)
            self.session, self.table = session, None
        self.asking.clear()

    def act(self, seat: str | None, action: Action, action_id: str | None) -> None:
        assert self.table
        before = self.table.history
        with self._changing():
            self.table.act(seat, action, action_id)
        self.let_time_pass()
        after = self.table.history
        if after.game.is_over and (
            after.game is not before.game or after.remarks.notes != before.remarks.notes
        ):
            self.on_over()

    def let_time_pass(self) -> None:
        """Makes the moves that are due, and sets the timer for the next."""
        if self._timer:
            self._timer.cancel()
        if not (table := self.table):
            return
        was_over = table.history.game.is_over
        try:
            with self._noting_trouble():
                if table.open() + table.move_bots():
                    self.trouble = None
            self.tell_everyone()  # if only that the pause is over
            seconds = table.seconds_to_next_change()
        except Refused:
            seconds = _RETRY_S
        if seconds is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds + 0.002, self.let_time_pass)
        if table.history.game.is_over and not was_over:
            self.on_over()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._noting_trouble():
            yield
        self.trouble = None
        self.tell_everyone()

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            if is_disk_refusal(refusal):
                self.trouble = refusal.problems[0]
                self.tell_everyone()
            raise
