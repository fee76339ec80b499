"""The one app behind `home`, `edit`, `preview`, `play --browser` and `referee --browser`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from berlin_kit.web.server import Listener, Server
from berlin_kit.web.table import Addresses, Host, Tables, checked_public_url

if TYPE_CHECKING:
    from pathlib import Path


@dataclass(frozen=True)
class Reach:
    """Who can open a table's page."""

    lan: bool = False
    public_url: str | None = None
    port: int = 0  # with 0, the table's own if that is free, or else any


class App:
    """Tables never share a listener with pages that can read or write files. Use it from the event loop alone."""

    def __init__(self) -> None:
        self.server = Server()
        self.stopping = self.server.stopping
        self._tables: list[Tables] = []
        self.server.on_stop.append(self._wake_pages)

    @property
    def open_tables(self) -> list[tuple[Tables, Host]]:
        return [(tables, host) for tables in self._tables for host in tables.hosts]

    def run(self, begin: Callable[[], None]) -> None:
        try:
            self.server.run(begin)
        finally:
            for tables, host in self.open_tables:
                tables.remove(host)

    def add_tables(self, hosts: Sequence[Host], reach: Reach) -> Tables:
        """They share a port."""
        from berlin_kit.web.table.routes import TableRoutes

        public_url = None if reach.public_url is None else checked_public_url(reach.public_url)
        port = reach.port or max(host.session.port for host in hosts)
        alike = (
            each
            for each in self._tables
            if (each.addresses.lan, each.addresses.public_url) == (reach.lan, public_url)
        )
        tables, listener = next((each for each in alike if port in (0, each.addresses.port)), None), None
        try:
            if not tables:
                listener = (
                    Listener(port, lan=reach.lan) if reach.port else Listener.preferring(port, lan=reach.lan)
                )
                tables = Tables(Addresses(listener.port, reach.lan, public_url), self.stopping)
            for host in hosts:
                tables.add(host)
        except BaseException:
            for host in hosts:
                tables.remove(host) if tables and host in tables.hosts else host.close()
            raise
        if listener:
            self._tables.append(tables)
            self.server.serve(listener, TableRoutes(tables).app())
        return tables

    def close_tables_in(self, folder: "Path") -> None:
        """Their games stay saved."""
        for tables, host in self.open_tables:
            own = host.folder.folder.parent if host.options.name else host.folder.folder
            if own.resolve() == folder.resolve():
                tables.remove(host)

    def _wake_pages(self) -> None:
        for _, host in self.open_tables:
            host.tell_everyone()
