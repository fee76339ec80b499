"""The routes of a deck's page. Each that tells of the deck needs the key, or else has a secret as its name."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from pathlib import Path
from threading import Event

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.routing import Route
from starlette.types import ASGIApp

from berlin_kit.files.deck_memory import recall, remember
from berlin_kit.texts import Words, is_language_code, languages, spoken
from berlin_kit.web.assets import PageFiles
from berlin_kit.web.deck import adding, changes, faces, look_panel, rules_form
from berlin_kit.web.deck.asking import Asked, checked_language
from berlin_kit.web.deck.borrowing import Lenders
from berlin_kit.web.deck.choices import in_language
from berlin_kit.web.deck.downloads import Downloads
from berlin_kit.web.deck.hints import Hints
from berlin_kit.web.deck.open_deck import OpenDeck
from berlin_kit.web.deck.page_json import ChangedJson, DeckSceneJson, FinderJson
from berlin_kit.web.deck.picture_search import pictures_for
from berlin_kit.web.deck.print_panel import PrintPanel
from berlin_kit.web.deck.scene import scene
from berlin_kit.web.deck.send_panel import SendPanel
from berlin_kit.web.play import Playable, play_routes
from berlin_kit.web.replies import json_route, page_texts
from berlin_kit.web.requests import (
    malformed,
    posted_arguments,
    require_key,
)
from berlin_kit.web.table import OpenTables
from berlin_kit.web.uploads import received

Answer = Callable[..., object]  # it takes an `Asked`, and the request's fields as keywords
_LONGEST_REQUEST = 2_000_000
_WAIT_S = 20
_TICK_S = 0.02


def deck_app(
    deck: OpenDeck,
    key: str,
    tables: OpenTables,
    stopping: Event,
    *,
    home_url: str | None = None,
    own_decks: Callable[[], Iterable[Path]] = tuple,
) -> ASGIApp:
    """It works under any prefix, and still needs `guarded` around it. `own_decks` are those that may lend cards."""
    page, downloads = _DeckRoutes(deck, key, stopping), Downloads(stopping)
    files = PageFiles("deck", Words(spoken(deck.choices.cards.language)), deck.drawer.assets, root="/_/")
    routes = [
        files.page("/", "page.html", languages=languages(), home=home_url or ""),
        json_route("/_/words", page.page_words, page.words),
        page.keyed("/_/revision", page.next_revision, "GET"),
        page.question(_scene),
        page.question(faces.faces),
        page.question(_pictures),
        *files.routes(),
    ]
    if deck.is_read_only:
        routes.append(page.question(downloads.file))
    else:
        lenders = Lenders(own_decks)
        printing, sending = PrintPanel(downloads, lenders, stopping), SendPanel(downloads)
        questions: list[Answer] = [
            *(Hints().hints, faces.photo, adding.pasted, look_panel.look_form, look_panel.own_photos),
            *(rules_form.rules_form, rules_form.preset_lengths, rules_form.Estimator().estimate),
            *(printing.print_form, printing.plan, printing.print, _languages),
            *(sending.copy_to_send, sending.send, sending.differences, faces.deleted),
        ]
        edits: list[Answer] = [
            *(changes.text, changes.credit, changes.crop, changes.picture, changes.suggested_pictures),
            *(changes.tag, changes.move, changes.about, changes.copy, changes.undo, changes.redo),
            *(changes.delete, changes.restore, adding.paste, adding.files, adding.beside),
            *(rules_form.rules, rules_form.preset, rules_form.players, look_panel.templates),
            *(lenders.top_up, lenders.swap, sending.merge),
        ]
        routes += [
            *map(page.question, questions),
            *map(page.change, edits),
            page.keyed("/_/upload", page.upload),
            Route("/_/offered/{name}", downloads.offered),
            *play_routes(tables, key, page.words, lambda _: _playable(deck)),
        ]
    return Starlette(routes=routes)


class _DeckRoutes:
    def __init__(self, deck: OpenDeck, key: str, stopping: Event) -> None:
        self._deck, self._key, self._stopping = deck, key, stopping

    def words(self, request: Request) -> Words:
        language = spoken(request.query_params.get("lang"), self._deck.choices.cards.language)
        return Words(language, on_command_line=self._deck.is_read_only)

    async def page_words(self, request: Request) -> object:
        """In the language that is asked for, or that the deck was left in, or else in the device's."""
        deck, query = self._deck, request.query_params
        left_in = None if deck.is_read_only else recall(deck.path, "page-language")
        wishes = query.get("lang"), deck.choices.cards.language, left_in, query.get("device")
        words = Words(spoken(*(each for each in wishes if each in languages())))
        sections = ("editor.page", "preview.page") if deck.is_read_only else ("preview.page", "editor.page")
        tags = {f"tag.{tag}": text for tag, text in page_texts(words, "tag").items()}
        return {"language": words.language, "texts": page_texts(words, "page", *sections) | tags}

    def keyed(self, path: str, answer: Callable[[Request], Awaitable[object]], method: str = "POST") -> Route:
        async def checked(request: Request) -> object:
            require_key(request, self._key)
            return await answer(request)

        return json_route(path, checked, self.words, method)

    def question(self, answer: Answer) -> Route:
        return self.keyed(f"/_/{answer.__name__.removeprefix('_')}", partial(self._answered, answer, answer))

    def change(self, edit: Answer) -> Route:
        def changed(asked: Asked, **fields: object) -> ChangedJson:
            with asked.deck.lock:
                result = edit(asked, **fields)
                return ChangedJson(notes=asked.said(asked.notes), scene=scene(asked), result=result)

        return self.keyed(f"/_/change/{edit.__name__}", partial(self._answered, edit, changed))

    async def _answered(self, declared: Answer, answer: Answer, request: Request) -> object:
        fields = await posted_arguments(request, declared, _LONGEST_REQUEST)
        query = request.query_params
        language = query["cards"] if is_language_code(query.get("cards", "")) else None
        low_ink = query["low-ink"] == "1" if "low-ink" in query else None
        asked = Asked(self._deck, self.words(request), language, low_ink, query.get("group"))
        return await run_in_threadpool(answer, asked, **fields)

    async def next_revision(self, request: Request) -> int:
        """Waits until it is no longer the one that the page knows."""
        deck, known, deadline = self._deck, request.query_params.get("known"), time.monotonic() + _WAIT_S
        while str(deck.revision) == known and time.monotonic() < deadline:
            deck.note_page()
            if self._stopping.is_set() or deck.closed.is_set() or await request.is_disconnected():
                break
            await asyncio.sleep(_TICK_S)
        return deck.revision

    async def upload(self, request: Request) -> None:
        """One file of a `drop`. Those of one folder share their `item`."""
        deck, query = self._deck, request.query_params
        name, item = query.get("name", ""), query.get("item", "0")
        if not re.fullmatch("[0-9]{1,9}", item):
            raise malformed("item")
        drop = deck.uploads.drop(query.get("drop", ""))
        path = await run_in_threadpool(drop.keep, await received(request, drop.folder, name), int(item), name)
        await run_in_threadpool(drop.prepare, path, deck.folder, deck.picture_sizes)


def _playable(deck: OpenDeck) -> Playable:
    """What is left out of the box is left out at the table too."""
    choices = deck.choices.with_cards(without=deck.chosen.cards.without)
    return Playable(deck.path, choices.with_setup(templates=deck.chosen.setup.templates), deck.out)


def _scene(asked: Asked) -> DeckSceneJson:
    if not asked.deck.note_page():
        asked.deck.refresh()
    return scene(asked)


def _pictures(asked: Asked, *, word: str, language: str = "") -> FinderJson:
    return pictures_for(word, asked.words, asked.setup.low_ink, asked.deck.drawer.assets, language)


def _languages(asked: Asked, *, cards: str | None = None, page: str | None = None) -> None:
    """Remembers them for the deck."""
    deck, own = asked.deck, asked.deck.last_good
    if cards:
        deck.choose(in_language(deck.chosen, checked_language(cards), own.language if own else None))
    if page:
        remember(deck.path, "page-language", checked_language(page))
