"""A table in the browser, from its lobby to its end. Every change is on disk before anyone hears of it."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from berlin_kit.engine import PLAYERS
from berlin_kit.problems import Problem, Refused, error
from berlin_kit.table import (
    Action,
    GameFolder,
    GameKind,
    Header,
    SavedGame,
    Session,
    Sitter,
    Table,
    new_secret,
    next_plan,
)
from berlin_kit.web.replies import is_disk_refusal

_REVISIONS_A_START = 10**9
_RETRY_S = 2  # for a bot whose move the disk refused
_AWAY_S = 40  # a page that is open asks more often than this


class Host:
    """It is used from the server's event loop alone."""

    def __init__(self, folder: GameFolder, session: Session, saved: SavedGame | None, pause: float) -> None:
        self.folder, self.pause = folder, pause
        self.session = replace(session, starts=session.starts + 1)
        if saved:
            self.session.save()
        else:
            self.session.save_as_lobby(folder.folder)
        self.table = Table(saved, folder, pause) if saved else None
        self.revision = self.session.starts * _REVISIONS_A_START
        self.trouble: Problem | None = None  # why the last change could not be saved
        self.on_start: Callable[[Header], None] = lambda header: None
        self.on_end: Callable[[], None] = lambda: None
        self._waiting: set[asyncio.Future[None]] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._heard_at: dict[str, float] = {}
        self._opened_at = time.monotonic()

    @property
    def kind(self) -> GameKind:
        return self.session.plan.header.kind

    @property
    def header(self) -> Header:
        return self.table.history.header if self.table else self.session.plan.header

    def open(self) -> None:
        """Once the event loop runs."""
        self._let_time_pass()

    def has_done(self, mark: str) -> bool:
        return mark in self.session.marks or bool(self.table and self.table.has_done(mark))

    def heard_from(self, seat: str) -> None:
        self._heard_at[seat] = time.monotonic()

    def is_away(self, seat: str) -> bool:
        return time.monotonic() - self._heard_at.get(seat, self._opened_at) > _AWAY_S

    async def change_after(self, revision: int, seconds: float) -> None:
        if self.revision > revision:
            return
        loop = asyncio.get_running_loop()
        self._waiting.add(change := loop.create_future())
        try:
            await asyncio.wait([change], timeout=seconds)
        finally:
            self._waiting.discard(change)

    def wake_all(self) -> None:
        for change in self._waiting:
            if not change.done():
                change.set_result(None)

    def open_seats(self) -> list[str]:
        """Those that someone can join by name."""
        history = self.table and self.table.history
        return [
            each.name
            for each in self.session.sitters
            if not each.token
            and (
                each.name in history.game.seated and each.name not in history.bots
                if history
                else not each.bot
            )
        ]

    def why_no_new_name(self) -> Problem | None:
        session = self.session
        if self.table:
            return error("table-has-started")
        if session.is_by_invitation:
            return error("name-not-reserved")
        people = [each for each in session.sitters if not each.bot]
        is_full = len(session.sitters) >= PLAYERS[-1] or len(people) >= session.most_people
        return error("table-is-full") if is_full else None

    def join(self, name: str) -> str:
        """Returns the seat's token."""
        session, token = self.session, new_secret()
        if sitter := session.sitter(name):
            if sitter.name not in self.open_seats():
                raise Refused(error("name-taken", name=sitter.name))
            self.keep(session.with_token(sitter.name, token))
        elif problem := self.why_no_new_name():
            raise Refused(problem)
        else:
            after = max((place for place, each in enumerate(session.sitters, 1) if not each.bot), default=0)
            sitters = (*session.sitters[:after], Sitter(name, token), *session.sitters[after:])
            self.keep(replace(session, sitters=sitters))
        self.heard_from(sitter.name if sitter else name)
        return token

    def keep(self, session: Session) -> None:
        with self._changing():
            session.save()
            self.session = session

    def present(self) -> list[Sitter]:
        """Those who would be dealt in if the game began now."""
        return [each for each in self.session.sitters if each.token or each.bot]

    def start(self, sitters: Sequence[Sitter], mark: str) -> None:
        self._begin(replace(self.session, sitters=tuple(sitters)), mark)

    def play_again(self, mark: str, *, via_lobby: bool) -> None:
        assert self.table
        history, session = self.table.history, self.session
        sitters = (replace(each, bot=history.bots.get(each.name)) for each in session.sitters)
        stayed = tuple(each for each in sitters if each.name in history.game.seated)
        session = replace(session, plan=next_plan(session.plan), sitters=stayed)
        with self._noting_trouble():
            session.save_as_lobby(self.folder.folder)
        if via_lobby:
            self.keep(session.with_mark(mark))
            self.table = None
        else:
            self._begin(session, mark)

    def act(self, seat: str | None, action: Action, mark: str | None) -> None:
        assert self.table
        was_over = bool(self.table.history.game.winners)
        with self._changing():
            self.table.act(seat, action, mark)
        self._let_time_pass(was_over=was_over)

    def _begin(self, session: Session, mark: str) -> None:
        plan, sitters = session.plan, session.sitters
        header = plan.header_for(
            [each.name for each in sitters], {each.name: each.bot for each in sitters if each.bot}
        )
        with self._changing():
            # If the server dies between these two, it wakes up in the lobby, with the same seats.
            session.save()
            saved = self.folder.start(
                self.folder.with_fresh_themes(header) if plan.draws_fresh_themes else header
            )
            self.session, self.table = session.with_mark(mark), Table(saved, self.folder, self.pause)
        with suppress(Refused):  # without the mark, a second start is refused all the same
            self.session.save()
        self._let_time_pass()
        self.on_start(header)

    def _let_time_pass(self, *, was_over: bool = False) -> None:
        """Makes the moves that are due, and sets the timer for the next."""
        if self._timer:
            self._timer.cancel()
        if not (table := self.table):
            return
        try:
            with self._noting_trouble():
                if table.open() + table.move_bots():
                    self.trouble = None
            self._tell_everyone()  # if only that the pause is over
            seconds = table.seconds_to_next_change()
        except Refused:
            seconds = _RETRY_S
        if seconds is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds + 0.002, self._let_time_pass)
        if table.history.game.winners and not was_over:
            self.on_end()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._noting_trouble():
            yield
        self.trouble = None
        self._tell_everyone()

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            if is_disk_refusal(refusal):
                self.trouble = refusal.problems[0]
                self._tell_everyone()
            raise

    def _tell_everyone(self) -> None:
        self.revision += 1
        self.wake_all()
