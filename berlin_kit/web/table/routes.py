"""The tables' routes. Those under /api are public; those under /_ are the pages' own."""

import hashlib
import re
import time
from collections.abc import Callable
from contextlib import suppress

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from berlin_kit.engine import LONGEST_NAME
from berlin_kit.printing import Assets
from berlin_kit.problems import Refused, error
from berlin_kit.table import new_secret
from berlin_kit.texts import Words, is_language_code, languages, spoken
from berlin_kit.web.assets import PageFiles
from berlin_kit.web.guard import guarded
from berlin_kit.web.replies import json_route, page_texts
from berlin_kit.web.requests import (
    Rejected,
    bearer,
    body_of,
    is_secret,
    json_object,
    malformed,
    posted_arguments,
)
from berlin_kit.web.server import LOOPBACK
from berlin_kit.web.table.actions import carry_out, checked_name
from berlin_kit.web.table.addresses import invitation_json, network_addresses
from berlin_kit.web.table.host import Host
from berlin_kit.web.table.page_json import OverviewJson
from berlin_kit.web.table.page_view import PageView
from berlin_kit.web.table.pictures import TablePictures
from berlin_kit.web.table.public_view import class_table, public_view
from berlin_kit.web.table.tables import Sender, Tables

LONGEST_REQUEST = 16_000
_WAIT_S = 25


class TableRoutes:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._assets = Assets("_/assets/")
        self._pictures = TablePictures(self._assets)

    def app(self) -> ASGIApp:
        words = Words(self._language_of(next(iter(self._tables.hosts), None)))
        files = PageFiles("table", words, self._assets, root="/_/")
        facts = {"languages": languages(), "longest_name": LONGEST_NAME}
        asked = {
            "/api/view": self._view,
            "/api/tables": self._class_tables,
            "/_/view": self._page_view,
            "/_/overview": self._overview,
            "/_/words": self._page_words,
            "/_/invitations": self._invitations,
            "/_/cards": self._cards,
            "/_/sheet": self._sheet,
            "/_/results": self._results_file,
        }
        posted: dict[str, Callable[..., object]] = {
            "/api/join": self._join,
            "/_/door": self._door,
            "/_/ask": self._ask,
            "/_/choosing": self._choosing,
        }
        routes = [
            files.page("/", "page.html", script="page.js", **facts),
            files.page("/tables", "page.html", script="overview.js", **facts),
            *(json_route(path, answer, self._words) for path, answer in asked.items()),
            *(self._posted(path, answer) for path, answer in posted.items()),
            json_route("/api/act", self._act, self._words, "POST"),
            Route("/_/pictures/{name}", self._picture),
        ]
        app = GZipMiddleware(Starlette(routes=[*routes, *files.routes()]), minimum_size=4000, compresslevel=4)
        return guarded(self._noticing_guests(app), words, ["/tables"], self._tables.addresses.is_ours)

    def _noticing_guests(self, app: ASGIApp) -> ASGIApp:
        own = {LOOPBACK, *(network_addresses() if self._tables.addresses.lan else ())}

        async def notice(scope: Scope, receive: Receive, send: Send) -> None:
            if scope.get("client") and scope["client"][0] not in own:
                self._tables.has_had_guest = True
            await app(scope, receive, send)

        return notice

    def _posted(self, path: str, answer: Callable[..., object]) -> Route:
        async def read(request: Request) -> object:
            return answer(request, **await posted_arguments(request, answer, LONGEST_REQUEST))

        return json_route(path, read, self._words, "POST")

    def _join(self, request: Request, *, code: str, name: str) -> object:
        return {"token": self._tables.with_code(code).join(checked_name(name))}

    def _door(self, request: Request, *, code: str, ticket: str | None = None) -> object:
        return self._reader(request, self._tables.with_code(code)).door(ticket)

    def _ask(self, request: Request, *, code: str, name: str) -> object:
        """For a seat that another phone has. The ticket becomes its token if the host allows it."""
        host = self._tables.with_code(code)
        if (
            (seat := host.seat_named(name)) is None
            or not host.session.occupants[seat].token
            or host.has_left(seat)
        ):
            raise Refused(error("name-not-reserved"))
        host.asking[seat] = new_secret()
        host.tell_everyone()
        return {"ticket": host.asking[seat]}

    def _choosing(self, request: Request, *, hasTile: bool) -> object:
        sender = self._sender(request)
        if sender.seat and sender.host.table:
            sender.host.table.note_choosing(sender.seat, has_tile=hasTile)
            sender.host.let_time_pass()
        return {}

    async def _act(self, request: Request) -> object:
        content = await body_of(request, LONGEST_REQUEST)
        sender, data = self._sender(request), json_object(content)
        if not (id := data.get("id")) or not isinstance(id, str):
            raise malformed("id")
        carry_out(
            sender.host,
            sender.seat,
            data,
            hashlib.sha256(ascii((bearer(request), id)).encode()).hexdigest()[:16],
        )
        return public_view(sender.host, sender.seat)

    async def _view(self, request: Request) -> object:
        sender = await self._after_waiting(request)
        return public_view(sender.host, sender.seat)

    async def _page_view(self, request: Request) -> object:
        sender = await self._after_waiting(request)
        has_key = sender.seat is None or is_secret(request.headers.get("x-key", ""), sender.host.session.key)
        return self._reader(request, sender.host).of(sender.seat, has_key=has_key)

    async def _after_waiting(self, request: Request) -> Sender:
        """The sender, who must still be one after the wait."""
        host = self._sender(request).host
        if (after := request.query_params.get("after")) is not None:
            if not re.fullmatch(r"-?[0-9]{1,30}", after):
                raise malformed("after")
            deadline = time.monotonic() + _WAIT_S
            while (
                host.revision <= int(after)
                and not self._tables.stopping.is_set()
                and time.monotonic() < deadline
            ):
                await host.change_after(int(after), deadline - time.monotonic())
        return self._tables.sender(bearer(request))

    async def _class_tables(self, request: Request) -> object:
        return {"tables": list(map(class_table, self._tables.of_class(bearer(request))))}

    async def _overview(self, request: Request) -> object:
        hosts = self._tables.of_class(bearer(request))
        return OverviewJson(
            look=self._pictures.look(hosts[0]),
            tables=[self._reader(request, host).for_overview() for host in hosts],
            hasHadGuest=self._tables.has_had_guest,
            isFromPage=hosts[0].options.is_from_page,
        )

    async def _page_words(self, request: Request) -> object:
        words = self._words(request)
        return {
            "language": words.language,
            "texts": page_texts(words, "page", "browser-table"),
            "takesCodes": any(host.session.kind == "play" for host in self._tables.hosts),
        }

    async def _invitations(self, request: Request) -> object:
        """One for each table that the key is for. At a refereed table it lets a phone be the screen."""
        try:
            hosts = self._tables.of_class(bearer(request))
        except Rejected:
            hosts = [self._with_key(request)]
        secrets = [host.session.code if host.session.kind == "play" else host.session.key for host in hosts]
        return invitation_json(self._tables.addresses, secrets)

    async def _cards(self, request: Request) -> object:
        return self._reader(request, self._with_key(request)).cards()

    async def _sheet(self, request: Request) -> object:
        return self._reader(request, self._sender(request).host).sheet()

    async def _results_file(self, request: Request) -> object:
        path = await self._tables.results[self._sender(request).host].file()
        return Response(
            path.read_bytes(), media_type="application/pdf" if path.suffix == ".pdf" else "text/html"
        )

    def _picture(self, request: Request) -> Response:
        if not (found := self._pictures.content(request.path_params["name"])):
            raise HTTPException(404)
        return Response(found[0], media_type=found[1], headers={"Cache-Control": "private, max-age=86400"})

    def _sender(self, request: Request) -> Sender:
        sender = self._tables.sender(bearer(request))
        if sender.seat is not None and sender.host.presence.heard_from(bearer(request)):
            sender.host.tell_everyone()
        return sender

    def _with_key(self, request: Request) -> Host:
        if (sender := self._sender(request)).seat is not None:
            raise Rejected(401, error("not-at-table"))
        return sender.host

    def _language_of(self, host: Host | None) -> str:
        return spoken(host.options.language, host.header.words.language) if host else spoken()

    def _words(self, request: Request) -> Words:
        """In the language that the page asks for, and else in its table's."""
        host = next(iter(self._tables.hosts), None)
        with suppress(Rejected):
            host = self._tables.sender(bearer(request)).host
        return Words(spoken(request.query_params.get("lang"), self._language_of(host)))

    def _reader(self, request: Request, host: Host) -> PageView:
        asked, header = request.query_params.get("cards") or host.options.language or "", host.header
        language = asked if is_language_code(asked) and not header.box_language else header.language
        return PageView(host, self._pictures, self._words(request), language, self._tables.has_had_guest)
