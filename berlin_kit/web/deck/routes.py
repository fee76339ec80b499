"""The preview's routes. None of them writes anything."""

import asyncio
import re
from collections.abc import AsyncIterator
from threading import Event

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from berlin_kit.problems import Problem
from berlin_kit.texts import Words, spoken
from berlin_kit.web.assets import PageFiles
from berlin_kit.web.deck.downloads import file_names, printed
from berlin_kit.web.deck.live import LiveProject
from berlin_kit.web.deck.picture_search import pictures_for
from berlin_kit.web.deck.project import Switches
from berlin_kit.web.deck.scene import report, scene
from berlin_kit.web.guard import guarded
from berlin_kit.web.replies import collecting, json_reply

_TICK_S = 0.025


def preview_app(live: LiveProject, stopping: Event) -> ASGIApp:
    words = Words(spoken(live.project.language))
    files = PageFiles("deck", words, live.drawer.assets)
    page = files.page("/", "page.html")
    return guarded(Starlette(routes=[page, *files.routes(), *ReadingRoutes(live, stopping).all()]), words)


class ReadingRoutes:
    def __init__(self, live: LiveProject, stopping: Event) -> None:
        self._live, self._stopping = live, stopping

    def all(self) -> list[Route]:
        return [
            Route("/scene", self._scene),
            Route("/changes", self._changes),
            Route("/pictures", self._pictures),
            Route("/files/{name}", self._file),
        ]

    def switches(self, request: Request) -> Switches:
        project, asked = self._live.project, request.query_params
        language = asked.get("lang", "")
        return Switches(
            language if re.fullmatch("[a-z]{2,3}", language) else project.language,
            asked["low-ink"] == "1" if "low-ink" in asked else project.setup.low_ink,
        )

    def _scene(self, request: Request) -> Response:
        switches = self.switches(request)
        return json_reply(scene(self._live.project, switches, self._live.showing(switches)))

    async def _changes(self, request: Request) -> Response:
        """Server-sent events: one at once, and one for each new reading of the files."""

        async def revisions() -> AsyncIterator[str]:
            told = 0
            while not self._stopping.is_set():
                if told != self._live.revision:
                    told = self._live.revision
                    yield f"retry: 500\ndata: {told}\n\n"
                await asyncio.sleep(_TICK_S)

        return StreamingResponse(revisions(), media_type="text/event-stream")

    def _pictures(self, request: Request) -> Response:
        switches, word = self.switches(request), request.query_params.get("word", "")
        words = Words(spoken(switches.language))
        return json_reply(pictures_for(word, words, switches.low_ink, self._live.drawer.assets))

    def _file(self, request: Request) -> Response:
        project, switches, name = self._live.project, self.switches(request), request.path_params["name"]
        if name not in file_names(project.setup):
            raise HTTPException(404)
        draft = self._live.draft(switches.language)
        problems: list[Problem] = []
        with collecting(problems):
            return Response(
                printed(name, project, draft, switches.low_ink, self._stopping),
                media_type="text/html" if project.setup.html else "application/pdf",
                headers={"Content-Disposition": f'attachment; filename="{name}"'},
            )
        words = Words(spoken(draft.kit.language if draft.kit else switches.language), on_command_line=True)
        return json_reply(report(problems, words), 422)
