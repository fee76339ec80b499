"""The routes. A name in a request is only ever looked up in a table of ours."""

import asyncio
import json
import re
from collections.abc import AsyncIterator
from threading import Event

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from berlin_kit.artwork import ATTRIBUTION
from berlin_kit.preview.finder import pictures_for
from berlin_kit.preview.guard import guarded
from berlin_kit.preview.live import Live
from berlin_kit.preview.press import file_names, printed
from berlin_kit.preview.project import View, noted
from berlin_kit.preview.scene import report, scene
from berlin_kit.printing import Assets, PageRenderer, PrintSetup
from berlin_kit.problems import Problem
from berlin_kit.resources import TEMPLATES
from berlin_kit.texts import Words, spoken

_FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}  # an asset's name follows its content
_TICK_S = 0.025


def build_app(live: Live, stopping: Event) -> ASGIApp:
    words = Words(spoken(live.project.language))
    routes = _Routes(live, stopping, words)
    table = [
        Route("/", routes.page),
        Route("/page/{name}", routes.page_file),
        Route("/assets/{name}", routes.asset),
        Route("/scene", routes.scene),
        Route("/changes", routes.changes),
        Route("/pictures", routes.pictures),
        Route("/files/{name}", routes.file),
    ]
    return guarded(Starlette(routes=table), words)


class _Routes:
    def __init__(self, live: Live, stopping: Event, words: Words) -> None:
        self._live, self._stopping = live, stopping
        # Without the designer's templates: a mistake in those must not take away the page that reports it.
        renderer = PageRenderer(PrintSetup(), words, live.easel.assets)
        self._page = renderer.render("preview/page.html", attribution=ATTRIBUTION)
        self._page_files = {"page.css": (renderer.render("preview/page.css"), "text/css")} | {
            path.name: (path.read_text("utf-8"), "text/javascript")
            for path in (TEMPLATES / "preview").glob("*.js")
        }

    async def page(self, request: Request) -> Response:
        return HTMLResponse(self._page)

    async def page_file(self, request: Request) -> Response:
        if (found := self._page_files.get(request.path_params["name"])) is None:
            raise HTTPException(404)
        return Response(found[0], media_type=found[1])

    def asset(self, request: Request) -> Response:
        if (content := self._live.easel.asset(name := request.path_params["name"])) is None:
            raise HTTPException(404)
        return Response(content, media_type=Assets.media_type(name), headers=_FOR_EVER)

    def scene(self, request: Request) -> Response:
        view = self._view(request)
        return _json(scene(self._live.project, view, self._live.showing(view)))

    async def changes(self, request: Request) -> Response:
        """Server-sent events: one at once, and one for each new reading of the files."""

        async def revisions() -> AsyncIterator[str]:
            told = 0
            while not self._stopping.is_set():
                if told != self._live.revision:
                    told = self._live.revision
                    yield f"retry: 500\ndata: {told}\n\n"
                await asyncio.sleep(_TICK_S)

        return StreamingResponse(revisions(), media_type="text/event-stream")

    def pictures(self, request: Request) -> Response:
        view, word = self._view(request), request.query_params.get("word", "")
        return _json(pictures_for(word, Words(spoken(view.language)), view.low_ink, self._live.easel.assets))

    def file(self, request: Request) -> Response:
        project, view, name = self._live.project, self._view(request), request.path_params["name"]
        if name not in file_names(project.setup):
            raise HTTPException(404)
        draft = self._live.draft(view.language)
        problems: list[Problem] = []
        with noted(problems):
            return Response(
                printed(name, project, draft, view.low_ink, self._stopping),
                media_type="text/html" if project.setup.html else "application/pdf",
                headers={"Content-Disposition": f'attachment; filename="{name}"'},
            )
        return _json(report(problems, draft.kit.words if draft.kit else Words(spoken(view.language))), 422)

    def _view(self, request: Request) -> View:
        project, asked = self._live.project, request.query_params
        language = asked.get("lang", "")
        return View(
            language if re.fullmatch("[a-z]{2,3}", language) else project.language,
            asked["low-ink"] == "1" if "low-ink" in asked else project.setup.low_ink,
        )


def _json(value: object, status: int = 200) -> Response:
    # As ASCII, which also carries a file name that is not valid Unicode.
    return Response(json.dumps(value), status, media_type="application/json")
