"""Runs a table in the browser until it is stopped."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from berlin_kit.printing import PrintSetup
from berlin_kit.problems import Refused
from berlin_kit.table import GameFolder, SavedGame, Session
from berlin_kit.web.server import Server
from berlin_kit.web.table.addresses import Addresses, checked_public_url
from berlin_kit.web.table.host import Host
from berlin_kit.web.table.results import BrowserResults


@dataclass(frozen=True)
class TableOptions:
    port: int = 0  # with 0, the session's own if that is free, or else any
    lan: bool = False
    public_url: str | None = None
    pause: float = 3
    language: str | None = None  # of the pages, until one chooses its own
    setup: PrintSetup = field(default_factory=PrintSetup)  # for the results
    own_paper: bool = False  # else that is the one saved with the game
    is_from_editor: bool = False


class TableServer:
    """It has its port, and so its addresses, from the start."""

    def __init__(
        self, folder: GameFolder, session: Session, saved: SavedGame | None, options: TableOptions
    ) -> None:
        public_url = None if options.public_url is None else checked_public_url(options.public_url)
        self._options = options
        self._server = _listening(options, session.port)
        self.addresses = Addresses(self._server.port, options.lan, public_url)
        self.stopping = self._server.stopping
        try:
            self.host = Host(folder, replace(session, port=self._server.port), saved, options.pause)
        except Refused:
            self._server.close()
            raise
        self._results = BrowserResults(self.host, options.setup, self.stopping, own_paper=options.own_paper)

    @property
    def screen_url(self) -> str:
        return f"{self.addresses.own}#{self.host.session.key}"

    @property
    def invitation_url(self) -> str:
        return f"{[*self.addresses.for_guests(), self.addresses.own][0]}#{self.host.session.code}"

    def write_results_at_end(self, tell: Callable[[Path | Refused], None]) -> None:
        self.host.on_end = lambda: self._results.begin(tell)

    def run(self, ready: Callable[[], None]) -> None:
        from berlin_kit.web.table.routes import TableRoutes

        def opened() -> None:
            self.host.open()
            ready()

        language = self._options.language or self.host.header.language
        routes = TableRoutes(self.host, self.addresses, self._results, self.stopping, language)
        self._server.run(routes.app(is_from_editor=self._options.is_from_editor), opened, self.host.wake_all)


def _listening(options: TableOptions, earlier_port: int) -> Server:
    try:
        return Server(options.port or earlier_port, lan=options.lan)
    except Refused:
        if options.port or not earlier_port:
            raise
        return Server(0, lan=options.lan)
