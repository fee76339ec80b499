"""All the tables that are open, on the listeners that they need."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from berlin_kit.table import TABLES, TableClass
from berlin_kit.web.server import Listener, Server
from berlin_kit.web.table.addresses import Addresses, checked_public_url
from berlin_kit.web.table.host import Host
from berlin_kit.web.table.tables import Tables


@dataclass(frozen=True)
class Reach:
    """Who can open a table's page."""

    lan: bool = False
    public_url: str | None = None
    port: int = 0  # with 0, the table's own if that is free, or else any


class OpenTables:
    """Tables never share a listener with pages that can read or write files. Change it from the event loop alone."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._tables: list[Tables] = []
        server.on_stop.append(self._stop)

    @property
    def all(self) -> list[tuple[Tables, Host]]:
        return [(tables, host) for tables in self._tables for host in tables.hosts]

    def add(self, hosts: Sequence[Host], reach: Reach) -> Tables:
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
                tables = Tables(Addresses(listener.port, reach.lan, public_url), self._server.stopping)
            for host in hosts:
                tables.add(host)
        except BaseException:
            for host in hosts:
                host.close()
                if tables:
                    tables.results.pop(host, None)
            raise
        if listener:
            self._tables.append(tables)
            self._server.serve(listener, TableRoutes(tables).app())
        return tables

    def in_folder(self, out: Path) -> list[tuple[Tables, Host]]:
        """The single table that is saved there, and those of its classes, even one that plays on alone."""
        own = {each.resolve() for each in (out, *TableClass.new(out, TABLES[-1]).folders.values())}
        return [(tables, host) for tables, host in self.all if host.out.resolve() in own]

    def close_in(self, out: Path) -> None:
        """Their games stay saved."""
        closing = self.in_folder(out)
        may_come_back = any(_can_be_continued(host) for _, host in closing)
        for tables, host in closing:
            tables.remove(host, may_come_back=may_come_back)

    def _stop(self) -> None:
        """The tables stay listed, so that a page that is waiting is not told that it has lost its seat."""
        for _, host in self.all:
            host.close()


def _can_be_continued(host: Host) -> bool:
    """A single game in which nobody has moved gives way to the next for good."""
    history = host.table.history if host.table else None
    return bool(history and not history.game.is_over and (host.options.name or not history.is_untouched))
