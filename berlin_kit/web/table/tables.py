"""The tables behind one port. A request's key, code or token says which of them it is for."""

import time
from dataclasses import dataclass, replace
from threading import Event

from berlin_kit.problems import error
from berlin_kit.table import Session, new_code
from berlin_kit.web.requests import Rejected, is_secret
from berlin_kit.web.table.addresses import Addresses
from berlin_kit.web.table.host import Host
from berlin_kit.web.table.results import BrowserResults

_WRONG_CODES, _SECONDS_A_CODE = 10, 3


@dataclass(frozen=True)
class Sender:
    host: Host
    seat: str | None  # None has the key


class Tables:
    def __init__(self, addresses: Addresses, stopping: Event) -> None:
        self.addresses, self.stopping = addresses, stopping
        self.results: dict[Host, BrowserResults] = {}
        self.has_had_guest = False  # whether any other device has got through
        self._codes_clear_at = 0.0
        self._closed: dict[str, Session] = {}  # by code: their pages wait until the game is continued

    @property
    def hosts(self) -> list[Host]:
        return list(self.results)

    def add(self, host: Host) -> None:
        while any(each.session.code == host.session.code for each in self.hosts):
            host.session = replace(host.session, code=new_code())
        results = BrowserResults(host, self.stopping)
        host.open(self.addresses.port, lan=self.addresses.lan)
        self.results[host] = results
        self._closed.pop(host.session.code, None)

    def remove(self, host: Host, *, may_come_back: bool) -> None:
        del self.results[host]
        if may_come_back:
            self._closed[host.session.code] = host.session
        host.close()

    def screen_url(self, host: Host) -> str:
        """In a class, that of its overview."""
        own, session = self.addresses.own, host.session
        return f"{own}tables#{session.overview_key}" if host.options.name else f"{own}#{session.key}"

    def invitation_url(self, host: Host) -> str:
        return f"{[*self.addresses.for_guests(), self.addresses.own][0]}#{host.session.code}"

    def sender(self, secret: str) -> Sender:
        for host in self.results:
            if is_secret(secret, host.session.key):
                return Sender(host, None)
            for seat, occupant in enumerate(host.session.occupants):
                if is_secret(secret, occupant.token):
                    return Sender(host, host.names[seat])
        raise self._rejection(secret)

    def of_class(self, key: str) -> list[Host]:
        if hosts := [
            each for each in self.hosts if each.options.name and is_secret(key, each.session.overview_key)
        ]:
            return hosts
        raise self._rejection(key)

    def _rejection(self, secret: str) -> Rejected:
        for session in self._closed.values():
            known = session.key, session.overview_key, *(each.token for each in session.occupants)
            if any(is_secret(secret, each) for each in known):
                return Rejected(409, error("table-closed"))
        return Rejected(401, error("not-at-table"))

    def with_code(self, typed: str) -> Host:
        """A few wrong codes are free, and then one every few seconds. All count together: a tunnel hides who asks."""
        now, code = time.monotonic(), typed.replace(" ", "").upper()
        if self._codes_clear_at - now > (_WRONG_CODES * max(1, len(self.results)) - 1) * _SECONDS_A_CODE:
            raise Rejected(429, error("too-many-codes"))
        for host in self.results:
            if host.session.kind == "play" and is_secret(code, host.session.code):
                return host
        self._codes_clear_at = max(self._codes_clear_at, now) + _SECONDS_A_CODE
        raise Rejected(401, error("wrong-code"))
