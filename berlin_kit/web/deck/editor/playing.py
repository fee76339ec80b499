"""The Play button: a table with the deck as it stands."""

from pathlib import Path

from anyio.from_thread import run_sync

from berlin_kit.printing import PrintChoices, load_game
from berlin_kit.table import NewGame
from berlin_kit.web.table import OpenTables, Reach, TableOptions, new_tables


class HostedTable:
    def __init__(self, app: OpenTables, out: Path) -> None:
        self._app, self._out = app, out
        self.url: str | None = None

    def open(self, project: PrintChoices, *, lan: bool) -> str:
        wanted = NewGame("play", *load_game(project), project.setup)
        run_sync(self._app.close_in, self._out)
        hosts = new_tables(wanted, self._out, TableOptions(setup=project.setup, is_from_page=True))
        self.url = run_sync(self._app.add, hosts, Reach(lan)).screen_url(hosts[0])
        return self.url
