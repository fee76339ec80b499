"""The results of a game in the browser, written while the table goes on answering."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

from berlin_kit.printing import PrintSetup
from berlin_kit.problems import Refused, error
from berlin_kit.table import Table, write_results
from berlin_kit.texts import Words, spoken
from berlin_kit.web.printing_apart import print_apart
from berlin_kit.web.table.host import Host


class BrowserResults:
    def __init__(self, host: Host, setup: PrintSetup, stopping: Event, *, own_paper: bool) -> None:
        self._host, self._setup, self._stopping, self._own_paper = host, setup, stopping, own_paper
        self._latest: tuple[object, asyncio.Task[Path]] | None = None

    def begin(self, tell: Callable[[Path | Refused], None]) -> None:
        """`tell` hears how it went."""

        def done(task: asyncio.Task[Path]) -> None:
            with suppress(asyncio.CancelledError):
                failure = task.exception()
                tell(failure if isinstance(failure, Refused) else task.result())

        self._task().add_done_callback(done)

    async def file(self) -> Path:
        """A PDF, or a page where this computer can make none."""
        try:
            path = await asyncio.shield(self._task())
        except Refused:
            self._latest = None  # so that asking again tries again
            raise
        if not path.is_file():
            self._latest = None
            return await self._task()
        return path

    def _task(self) -> asyncio.Task[Path]:
        table = self._host.table
        if not table or not table.history.game.winners:
            raise Refused(error("game-not-over"))
        if not self._latest or self._latest[0] is not table.history.game:
            self._latest = table.history.game, asyncio.create_task(self._written(table))
        return self._latest[1]

    async def _written(self, table: Table) -> Path:
        folder, history = self._host.folder, replace(table.history, before=None)
        words = Words(spoken(history.header.language))
        work = partial(
            write_results,
            history,
            folder.folder,
            folder.results_name,
            words,
            self._setup,
            own_paper=self._own_paper,
        )
        printed = await asyncio.to_thread(print_apart, work, self._stopping)
        if not table.history.game.winners:  # the end was taken back meanwhile
            folder.drop_results()
            raise Refused(error("game-not-over"))
        return printed.files[0].path
