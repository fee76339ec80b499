"""The editor's routes. Each under /_ needs the key, except a printed file's, whose name is a secret itself."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from threading import Event

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from berlin_kit.decks import Tile
from berlin_kit.decks.picture_search import search_pictures
from berlin_kit.printing import PAPERS, PARTS, PrintChoices
from berlin_kit.problems import Problem, Refused, error
from berlin_kit.texts import Words, languages, spoken
from berlin_kit.web.assets import PageFiles
from berlin_kit.web.deck.editor import uploads
from berlin_kit.web.deck.editor.changes import PageEdit
from berlin_kit.web.deck.editor.choices import from_page
from berlin_kit.web.deck.editor.edited_deck import EditedDeck
from berlin_kit.web.deck.editor.figures import CardFigures
from berlin_kit.web.deck.editor.playing import HostedTable
from berlin_kit.web.deck.editor.printing import PrintPanel
from berlin_kit.web.deck.editor.rules_form import Estimator, form_fields
from berlin_kit.web.deck.editor.scene import advice_for, editor_scene, photo_json
from berlin_kit.web.deck.picture_search import picture_json
from berlin_kit.web.deck.project import Switches
from berlin_kit.web.deck.routes import common_routes, needing_key, switches_of
from berlin_kit.web.guard import guarded
from berlin_kit.web.replies import collecting, json_reply, refusal_reply
from berlin_kit.web.requests import Fields, Rejected, bearer, body_of, is_secret

_LONGEST_REQUEST = 2_000_000
_SUGGESTIONS = 3


@dataclass(frozen=True)
class _Asked:
    fields: Fields
    switches: Switches
    words: Words


@dataclass(frozen=True)
class EditorRoutes:
    key: str
    deck: EditedDeck
    panel: PrintPanel
    figures: CardFigures
    estimator: Estimator
    table: HostedTable
    stopping: Event

    def app(self) -> ASGIApp:
        asked_for = self.deck.project.cards.language
        words = Words(spoken(asked_for))
        files = PageFiles("deck", words, self.deck.drawer.assets)
        answers = self._change, self._advice, self._figures, self._photo, self._suggestions, self._forms
        routes = [
            files.page("/", "editor.html", languages=languages(), is_language_fixed=asked_for in languages()),
            Route("/scene", needing_key(self.key, self._scene)),
            *map(self._route, (*answers, self._estimate, self._plan, self._print, self._play)),
            Route("/_/upload", self._with_key(self._upload), methods=["POST"]),
            Route("/_/printed/{name}", self._printed),
        ]
        return guarded(
            Starlette(routes=[*routes, *files.routes(), *common_routes(self.deck, self.key, self.stopping)]),
            words,
        )

    def _route(self, answer: Callable[[_Asked], object]) -> Route:
        async def reply(request: Request, switches: Switches, words: Words) -> object:
            fields = Fields.parsed(await body_of(request, _LONGEST_REQUEST))
            return await run_in_threadpool(answer, _Asked(fields, switches, words))

        return Route(f"/_/{answer.__name__.removeprefix('_')}", self._with_key(reply), methods=["POST"])

    def _with_key(
        self, answer: Callable[[Request, Switches, Words], Awaitable[object]]
    ) -> Callable[[Request], Awaitable[Response]]:
        async def reply(request: Request) -> Response:
            switches = self._switches(request)
            words = Words(spoken(switches.page_language))
            faults: list[Problem] = []
            with collecting(faults):
                try:
                    if not is_secret(bearer(request), self.key):
                        raise Rejected(401, error("no-key"))
                    return json_reply(await answer(request, switches, words))
                except Refused as refusal:
                    return refusal_reply(refusal, words)
            return refusal_reply(Rejected(500, *faults), words)

        return reply

    def _switches(self, request: Request) -> Switches:
        switches = switches_of(request, self.deck.project)
        return replace(
            switches, page_language=spoken(switches.page_language, self.deck.project.cards.language)
        )

    def _scene(self, request: Request) -> Response:
        return json_reply(editor_scene(self.deck, self._switches(request)))

    def _change(self, asked: _Asked) -> object:
        with self.deck.lock:
            (change := PageEdit(self.deck, asked.fields, asked.words.language)).carry_out()
            scene = editor_scene(self.deck, asked.switches)
        return {"notes": list(map(asked.words.say, change.notes)), "scene": scene}

    async def _upload(self, request: Request, switches: Switches, words: Words) -> object:
        return {"notes": list(map(words.say, await uploads.receive(request, self.deck, words.language)))}

    def _advice(self, asked: _Asked) -> object:
        return advice_for(self.deck, asked.switches)

    def _figures(self, asked: _Asked) -> object:
        return self.figures.of(self.deck.last_good, asked.words)

    def _photo(self, asked: _Asked) -> object:
        id, deck = asked.fields.get("id", str), self.deck
        tiles: tuple[Tile, ...] = deck.last_good.tiles if deck.last_good else ()
        tile = next((each for each in tiles if each.id == id), None)
        if not (photo := tile and photo_json(tile, deck.project.setup, deck.drawer.assets)):
            raise Refused(error("entry-gone"))
        return photo

    def _suggestions(self, asked: _Asked) -> object:
        language, assets = spoken(asked.fields.get("language", str)), self.deck.drawer.assets
        found = search_pictures(asked.fields.get("word", str)[:80], language)[:_SUGGESTIONS]
        return [picture_json(each, asked.switches.low_ink, assets) for each in found]

    def _forms(self, asked: _Asked) -> object:
        deck = self.deck.last_good
        return {
            "rules": form_fields(),
            "choices": self.deck.project.to_json(),
            "parts": PARTS,
            "papers": PAPERS,
            "isExpansion": bool(deck and deck.bases),
            "table": self.table.url,
        }

    def _estimate(self, asked: _Asked) -> object:
        options = self.deck.last_good.rules if self.deck.last_good else {}
        return self.estimator.estimate(options, asked.fields.get("players", int), asked.words)

    def _plan(self, asked: _Asked) -> object:
        return self.panel.plan(self._chosen(asked), asked.words)

    def _print(self, asked: _Asked) -> object:
        return self.panel.print(self._chosen(asked), asked.words)

    def _play(self, asked: _Asked) -> object:
        return self.table.open(self._chosen(asked), lan=asked.fields.get("lan", bool))

    def _chosen(self, asked: _Asked) -> PrintChoices:
        return from_page(asked.fields.get("choices", dict), self.deck.project)

    def _printed(self, request: Request) -> Response:
        if not (file := self.panel.offered.get(request.path_params["name"])) or not file.path.is_file():
            raise HTTPException(404)
        if file.name.endswith(".html"):
            return Response(file.path.read_bytes(), media_type="text/html")
        headers = {"Content-Disposition": f'attachment; filename="{file.name}"'}
        return Response(file.path.read_bytes(), media_type="application/pdf", headers=headers)
