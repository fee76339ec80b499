"""The preview's routes. None of them writes anything."""

import asyncio
from collections.abc import AsyncIterator, Callable
from threading import Event
from typing import Protocol

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from berlin_kit.printing import PrintChoices
from berlin_kit.problems import Problem, error
from berlin_kit.texts import Words, is_language_code, spoken
from berlin_kit.web.assets import PageFiles
from berlin_kit.web.deck.downloads import file_names, printed
from berlin_kit.web.deck.drawing import CardDrawer
from berlin_kit.web.deck.live import LiveProject
from berlin_kit.web.deck.picture_search import pictures_for
from berlin_kit.web.deck.project import Switches
from berlin_kit.web.deck.scene import report, scene
from berlin_kit.web.guard import guarded
from berlin_kit.web.replies import collecting, json_reply, refusal_reply
from berlin_kit.web.requests import Rejected, bearer, is_secret

_TICK_S = 0.025


class Live(Protocol):
    """A deck that is being followed, by the preview or by the editor."""

    project: PrintChoices
    drawer: CardDrawer
    revision: int


def needing_key(key: str, answer: Callable[[Request], Response]) -> Callable[[Request], Response]:
    """Anyone on this computer can reach the port, but only its user has the key."""

    def reply(request: Request) -> Response:
        if is_secret(bearer(request), key):
            return answer(request)
        return refusal_reply(Rejected(401, error("no-key")), Words(spoken(request.query_params.get("page"))))

    return reply


def preview_app(live: LiveProject, key: str, stopping: Event) -> ASGIApp:
    def shown(request: Request) -> Response:
        switches = switches_of(request, live.project)
        return json_reply(scene(live.project, switches, live.showing(switches)))

    def file(request: Request) -> Response:
        project, switches, name = (
            live.project,
            switches_of(request, live.project),
            request.path_params["name"],
        )
        if name not in file_names(project.setup):
            raise HTTPException(404)
        draft = live.draft(switches.language)
        problems: list[Problem] = []
        with collecting(problems):
            return Response(
                printed(name, project, draft, switches.low_ink, stopping),
                media_type="text/html" if project.setup.html else "application/pdf",
                headers={"Content-Disposition": f'attachment; filename="{name}"'},
            )
        words = Words(spoken(draft.kit.language if draft.kit else switches.language), on_command_line=True)
        return json_reply(report(problems, words), 422)

    words = Words(spoken(live.project.cards.language))
    files = PageFiles("deck", words, live.drawer.assets)
    routes = [
        files.page("/", "page.html"),
        Route("/scene", needing_key(key, shown)),
        Route("/files/{name}", needing_key(key, file)),
    ]
    return guarded(Starlette(routes=[*routes, *files.routes(), *common_routes(live, key, stopping)]), words)


def common_routes(live: Live, key: str, stopping: Event) -> list[Route]:
    async def changes(request: Request) -> Response:
        """Server-sent events: one at once, and one for each new reading of the files."""

        async def revisions() -> AsyncIterator[str]:
            told = 0
            while not stopping.is_set():
                if told != live.revision:
                    told = live.revision
                    yield f"retry: 500\ndata: {told}\n\n"
                await asyncio.sleep(_TICK_S)

        return StreamingResponse(revisions(), media_type="text/event-stream")

    def pictures(request: Request) -> Response:
        switches, word = switches_of(request, live.project), request.query_params.get("word", "")
        words = Words(spoken(switches.page_language, switches.language))
        return json_reply(pictures_for(word, words, switches.low_ink, live.drawer.assets))

    return [Route("/changes", changes), Route("/pictures", needing_key(key, pictures))]


def switches_of(request: Request, project: PrintChoices) -> Switches:
    asked = request.query_params
    language, page_language = asked.get("lang", ""), asked.get("page")
    return Switches(
        language if is_language_code(language) else project.cards.language,
        asked["low-ink"] == "1" if "low-ink" in asked else project.setup.low_ink,
        page_language and spoken(page_language),
    )
