"""The Play button: a table with the deck as it stands, on a port of its own."""

from contextlib import ExitStack
from pathlib import Path
from threading import Event, Lock, Thread

from berlin_kit.engine import Players
from berlin_kit.printing import PrintChoices, load_game
from berlin_kit.table import GameFolder, new_session
from berlin_kit.web.table import TableOptions, TableServer

_PATIENCE_S = 30


class HostedTable:
    """One at a time. It ends with the editor, and its game stays saved."""

    def __init__(self, out: Path) -> None:
        self._out, self._lock = out, Lock()
        self._running: tuple[TableServer, Thread] | None = None

    @property
    def url(self) -> str | None:
        return self._running[0].screen_url if self._running else None

    def open(self, project: PrintChoices, *, lan: bool) -> str:
        (kit, rules), setup = load_game(project), project.setup
        with self._lock, ExitStack() as stack:
            self.close()
            folder = stack.enter_context(GameFolder(self._out))
            session = new_session(folder, "play", kit, rules, players=Players(), setup=setup)
            server = TableServer(
                folder, session, None, TableOptions(lan=lan, setup=setup, is_from_editor=True)
            )
            held, is_ready = stack.pop_all(), Event()

            def run() -> None:
                with held:
                    server.run(is_ready.set)

            self._running = server, Thread(target=run, daemon=True)
            self._running[1].start()
            is_ready.wait(_PATIENCE_S)
            return server.screen_url

    def close(self) -> None:
        if running := self._running:
            self._running = None
            running[0].stopping.set()
            running[1].join(_PATIENCE_S)
