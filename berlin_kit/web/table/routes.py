"""The table's routes. Those under /api are public; those under /_ are the page's own."""

import hashlib
import re
import time
from collections.abc import Awaitable, Callable
from threading import Event

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from berlin_kit.printing import Assets
from berlin_kit.problems import Refused, error
from berlin_kit.texts import Words, is_language_code, languages, spoken
from berlin_kit.web.assets import PageFiles
from berlin_kit.web.guard import guarded
from berlin_kit.web.replies import json_reply, page_texts, refusal_reply
from berlin_kit.web.requests import Fields, Rejected, bearer, body_of, is_secret, malformed
from berlin_kit.web.table.actions import LONGEST_NAME, Sent, checked_name
from berlin_kit.web.table.addresses import Addresses
from berlin_kit.web.table.host import Host
from berlin_kit.web.table.page_view import PageView
from berlin_kit.web.table.pictures import TilePictures
from berlin_kit.web.table.public_view import public_view
from berlin_kit.web.table.results import BrowserResults

LONGEST_REQUEST = 16_000
_WAIT_S = 25
_WRONG_CODES, _SECONDS_A_CODE = 10, 3


class _WrongCodes:
    """A few are free, and then one every few seconds. It counts everyone's, since a tunnel hides who asks."""

    def __init__(self) -> None:
        self._clear_at = 0.0

    def check(self) -> None:
        if self._clear_at - time.monotonic() > (_WRONG_CODES - 1) * _SECONDS_A_CODE:
            raise Rejected(429, error("too-many-codes"))

    def count(self) -> None:
        self._clear_at = max(self._clear_at, time.monotonic()) + _SECONDS_A_CODE


class TableRoutes:
    def __init__(
        self, host: Host, addresses: Addresses, results: BrowserResults, stopping: Event, language: str
    ) -> None:
        self._host, self._addresses, self._results, self._stopping = host, addresses, results, stopping
        self._language = language
        self._pictures = TilePictures(host.session.salt, host.folder.folder)
        self._wrong_codes = _WrongCodes()

    def app(self, *, is_from_editor: bool) -> ASGIApp:
        words = Words(spoken(self._language))
        files = PageFiles("table", words, Assets("_/assets/"), root="/_/")
        facts = {
            "longest_name": LONGEST_NAME,
            "is_from_editor": is_from_editor,
            "card_language": self._language,
        }
        routes = [
            files.page("/", "page.html", languages=sorted({*languages(), self._language}), **facts),
            self._route("/api/join", self._join, "POST"),
            self._route("/api/view", self._view),
            self._route("/api/act", self._act, "POST"),
            self._route("/_/door", self._door, "POST"),
            self._route("/_/view", self._page_view),
            self._route("/_/words", self._words),
            self._route("/_/invitation", self._invitation),
            self._route("/_/tiles", self._tiles),
            self._route("/_/themes", self._themes),
            self._route("/_/results", self._results_file),
            Route("/_/pictures/{name}", self._picture),
        ]
        app = GZipMiddleware(Starlette(routes=[*routes, *files.routes()]), minimum_size=4000, compresslevel=4)
        return guarded(app, words, is_ours=self._addresses.is_ours)

    def _route(self, path: str, answer: Callable[[Request], Awaitable[object]], method: str = "GET") -> Route:
        async def reply(request: Request) -> Response:
            try:
                value = await answer(request)
            except Refused as refusal:
                return refusal_reply(refusal, self._reader(request).words)
            return value if isinstance(value, Response) else json_reply(value)

        return Route(path, reply, methods=[method])

    async def _join(self, request: Request) -> object:
        fields = await self._with_right_code(request)
        return {"token": self._host.join(checked_name(fields.get("name", str)))}

    async def _door(self, request: Request) -> object:
        """What someone with the code can join as."""
        await self._with_right_code(request)
        problem = self._host.why_no_new_name()
        return {
            "open": self._host.open_seats(),
            "closed": problem and problem.worded(self._reader(request).words),
        }

    async def _with_right_code(self, request: Request) -> Fields:
        content = await body_of(request, LONGEST_REQUEST)
        self._wrong_codes.check()
        fields, code = Fields.parsed(content), self._host.session.code if self._host.kind == "play" else None
        if not is_secret(fields.get("code", str).replace(" ", "").upper(), code):
            self._wrong_codes.count()
            raise Rejected(401, error("wrong-code"))
        return fields

    async def _view(self, request: Request) -> object:
        return public_view(self._host, await self._after_waiting(request))

    async def _page_view(self, request: Request) -> object:
        seat = await self._after_waiting(request)
        has_key = seat is None or is_secret(request.headers.get("x-key", ""), self._host.session.key)
        return self._reader(request).of(seat, has_key=has_key)

    async def _after_waiting(self, request: Request) -> str | None:
        """The sender, who must still be one after the wait."""
        self._sender(request)
        if (after := request.query_params.get("after")) is not None:
            if not re.fullmatch(r"-?[0-9]{1,30}", after):
                raise malformed("after")
            deadline = time.monotonic() + _WAIT_S
            while (
                self._host.revision <= int(after)
                and not self._stopping.is_set()
                and time.monotonic() < deadline
            ):
                await self._host.change_after(int(after), deadline - time.monotonic())
        return self._sender(request, is_new=False)

    async def _act(self, request: Request) -> object:
        content = await body_of(request, LONGEST_REQUEST)
        seat, fields = self._sender(request), Fields.parsed(content)
        if not (id := fields.get("id", str)):
            raise malformed("id")
        mark = hashlib.sha256(ascii((bearer(request), id)).encode()).hexdigest()[:16]
        Sent(self._host, seat, fields, mark).carry_out()
        return public_view(self._host, seat)

    async def _words(self, request: Request) -> object:
        words = self._reader(request).words
        return {"language": words.language, "texts": page_texts(words, "page", "browser-table")}

    async def _invitation(self, request: Request) -> object:
        self._check_key(request)
        return self._reader(request).invitation()

    async def _tiles(self, request: Request) -> object:
        """All the tiles, for a referee to lay. Where the program deals, they are a secret."""
        self._check_key(request)
        if not (table := self._host.table) or table.history.dealer:
            raise Rejected(401, error("not-at-table"))
        tiles = self._reader(request).tiles(table.history, table.history.tiles)
        return [{"id": id, "aliases": table.history.tiles[id].aliases, **tile} for id, tile in tiles.items()]

    async def _themes(self, request: Request) -> object:
        self._check_key(request)
        return self._reader(request).themes()

    async def _results_file(self, request: Request) -> object:
        self._sender(request)
        path = await self._results.file()
        return Response(
            path.read_bytes(), media_type="application/pdf" if path.suffix == ".pdf" else "text/html"
        )

    def _picture(self, request: Request) -> Response:
        if not (found := self._pictures.content(request.path_params["name"])):
            raise HTTPException(404)
        return Response(found[0], media_type=found[1], headers={"Cache-Control": "private, max-age=86400"})

    def _sender(self, request: Request, *, is_new: bool = True) -> str | None:
        """A seat's name, or None for the key."""
        secret, session = bearer(request), self._host.session
        if is_secret(secret, session.key):
            return None
        for sitter in session.sitters:
            if is_secret(secret, sitter.token):
                if is_new:
                    self._host.heard_from(sitter.name)
                return sitter.name
        raise Rejected(401, error("not-at-table"))

    def _check_key(self, request: Request) -> None:
        if self._sender(request) is not None:
            raise Rejected(401, error("not-at-table"))

    def _reader(self, request: Request) -> PageView:
        asked = request.query_params.get("lang", "")
        language = asked if is_language_code(asked) else self._language
        return PageView(self._host, self._addresses, self._pictures, Words(spoken(language)), language)
