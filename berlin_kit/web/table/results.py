"""The results of a game in the browser, written while the table goes on answering."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

from berlin_kit.problems import Refused, error
from berlin_kit.table import Table, write_results
from berlin_kit.web.print_process import print_in_own_process
from berlin_kit.web.table.host import Host


class BrowserResults:
    def __init__(self, host: Host, stopping: Event) -> None:
        self._host, self._stopping = host, stopping
        if tell := host.options.on_results:
            host.on_over = partial(self._begin, tell)
        self._latest: tuple[object, asyncio.Task[Path]] | None = None

    def _begin(self, tell: Callable[[Path | Refused], None]) -> None:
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
        if not table or not table.history.game.is_over:
            raise Refused(error("game-not-over"))
        shown = table.history.game, table.history.remarks.notes
        if not self._latest or self._latest[0] != shown:
            self._latest = shown, asyncio.create_task(self._written(table))
        return self._latest[1]

    async def _written(self, table: Table) -> Path:
        folder, options = self._host.folder, self._host.options
        history = replace(table.history, before=None, undone=None)
        work = partial(
            write_results,
            history,
            folder.folder,
            folder.results_name,
            history.header.words,
            options.setup,
            own_paper=options.own_paper,
        )
        printed = await asyncio.to_thread(print_in_own_process, work, self._stopping)
        if not table.history.game.is_over:  # the end was taken back meanwhile
            folder.drop_results()
            raise Refused(error("game-not-over"))
        return printed.files[0].path
