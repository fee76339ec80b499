"""Home's routes. Each under /_ needs the key. A deck's own page is under /d/ID/."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from threading import Lock

from anyio import from_thread
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from berlin_kit.decks.importing import Photo
from berlin_kit.decks.importing.importer import DOCUMENT_ENDINGS
from berlin_kit.decks.sending import descends_from
from berlin_kit.files import DEFAULT_OUT
from berlin_kit.files.deck_memory import forget_opened, note_opened
from berlin_kit.files.state import read_state, write_state
from berlin_kit.printing import Assets, PrintChoices
from berlin_kit.problems import Refused, error
from berlin_kit.table import new_secret
from berlin_kit.texts import Words, languages, printable, spoken, tidied
from berlin_kit.web.assets import PageFiles
from berlin_kit.web.home import housekeeping
from berlin_kit.web.home.deck_cards import deck_card
from berlin_kit.web.home.deck_list import DeckList, ListedDeck
from berlin_kit.web.home.page_json import ArrivalJson, HomeJson, ListedDeckJson
from berlin_kit.web.open_decks import DeckPage, OpenDecks
from berlin_kit.web.play import Playable, play_routes
from berlin_kit.web.replies import json_route, page_texts
from berlin_kit.web.requests import (
    posted_arguments,
    require_key,
)
from berlin_kit.web.uploads import received

_LONGEST_REQUEST = 64_000


class HomeRoutes:
    def __init__(self, decks: DeckList, opened: OpenDecks, key: str, language: str | None) -> None:
        self._decks, self._opened, self._key = decks, opened, key
        self._language = language or str(read_state("language"))
        self._assets = Assets("assets/")
        self._uploads = TemporaryDirectory(prefix="berlin-kit-", ignore_cleanup_errors=True)
        self._arrivals: dict[str, Photo] = {}
        self._making = Lock()  # two new decks must not choose the same folder

    def app(self) -> ASGIApp:
        files = PageFiles("home", Words(spoken(self._language)), self._assets)
        answers: list[Callable[..., object]] = [
            *(self._home, self._cards, self._speak, self._new, self._duplicate, self._rename, self._show),
            *(self._binned, self._bin, self._unlist, self._keep, self._merge, self._quit),
        ]
        return Starlette(
            routes=[
                files.page("/", "page.html", languages=languages()),
                *map(self._route, answers),
                json_route("/_/arrive", self._arrive, self._words, "POST"),
                *play_routes(self._opened.tables, self._key, self._words, self._playable),
                Mount("/d/{deck}", self._deck_page),
                *files.routes(),
            ]
        )

    def _route(self, answer: Callable[..., object]) -> Route:
        async def reply(request: Request) -> object:
            require_key(request, self._key)
            arguments = await posted_arguments(request, answer, _LONGEST_REQUEST)
            return await run_in_threadpool(answer, self._words(request), **arguments) or {}

        return json_route(f"/_/{answer.__name__.removeprefix('_')}", reply, self._words, "POST")

    async def _deck_page(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A deck is opened when it is first asked for, so a tab goes on working after a restart."""
        try:
            listed = await run_in_threadpool(self._decks.with_id, scope["path_params"]["deck"])
            page = (await self._page_of(listed)).app
            if scope["path"].endswith("/"):
                note_opened(listed.path)
        except Refused:
            page = RedirectResponse("/")
        await page(scope, receive, send)

    async def _page_of(self, deck: ListedDeck) -> DeckPage:
        return await self._opened.at_home(deck.id, self._choices(deck), self._key, self._decks.paths)

    def _home(self, words: Words) -> HomeJson:
        return HomeJson(
            language=words.language,
            texts=page_texts(words, "page", "home"),
            folder=printable(str(self._decks.folder)),
            decks=list(map(_listed_json, self._decks.all())),
            openTables=sum(
                bool(host.table and not host.table.history.game.is_over)
                for _, host in self._opened.tables.all
            ),
        )

    def _cards(self, words: Words, *, decks: list[str]) -> object:
        return {"cards": [deck_card(self._decks.with_id(id), words.language, self._assets) for id in decks]}

    def _speak(self, words: Words, *, language: str) -> None:
        self._language = spoken(language)
        write_state("language", self._language)

    def _new(self, words: Words, *, name: str) -> object:
        return {"deck": self._decks.new(name.strip() or words("home.new.name")).id}

    def _duplicate(self, words: Words, *, deck: str, name: str) -> object:
        source = self._decks.with_id(deck).path
        made = self._made_from(Photo(source, source.name), name, words)
        housekeeping.rename(made.path, _name(name), words.language)
        return {"deck": made.id}

    def _rename(self, words: Words, *, deck: str, name: str) -> None:
        housekeeping.rename(self._decks.with_id(deck).path, _name(name), words.language)

    def _show(self, words: Words, *, deck: str) -> None:
        housekeeping.show_in_file_manager(self._decks.with_id(deck).path)

    def _binned(self, words: Words, *, deck: str) -> object:
        """What would go into the bin."""
        path = housekeeping.what_goes_with(self._decks.with_id(deck), self._decks)
        return {"name": printable(path.name), "isFolder": path.is_dir()}

    def _bin(self, words: Words, *, deck: str) -> None:
        listed = self._decks.with_id(deck)
        path = housekeeping.what_goes_with(listed, self._decks)
        if path.is_dir():
            from_thread.run_sync(self._opened.tables.close_in, path / DEFAULT_OUT)
        from_thread.run_sync(self._opened.close, deck)
        housekeeping.move_to_bin(path)
        self._unlist(words, deck=deck)

    def _unlist(self, words: Words, *, deck: str) -> None:
        forget_opened((listed := self._decks.with_id(deck)).path)
        self._decks.forget(listed)

    async def _arrive(self, request: Request) -> ArrivalJson:
        """A file that was dropped on the page."""
        require_key(request, self._key)
        name = PurePosixPath(printable(request.query_params.get("name", "")).replace("\\", "/"))
        if (ending := name.suffix.lower()) not in (*DOCUMENT_ENDINGS, ".zip"):
            raise Refused(error("not-for-home", name=name.name))
        path = await received(request, Path(self._uploads.name), name.name, ending)
        self._arrivals[ticket := new_secret()] = Photo(path, name.name)
        return ArrivalJson(ticket=ticket, relatives=await asyncio.to_thread(self._relatives, path))

    def _relatives(self, path: Path) -> list[str]:
        with suppress(Refused):  # making a deck of it will say what is wrong
            return [
                each.id
                for each in self._decks.all()
                if path.suffix == ".zip" and descends_from(path, each.path)
            ]
        return []

    def _keep(self, words: Words, *, ticket: str) -> object:
        """As a deck of its own."""
        arrival = self._arrival(ticket)
        try:
            return {"deck": self._made_from(arrival, Path(arrival.name).stem, words).id}
        except Refused as refusal:
            if arrival.path.suffix == ".zip" or refusal.problems[0].code != "picture-missing":
                raise
            raise Refused(
                error("pictures-left-behind", name=arrival.name, folder=self._decks.folder)
            ) from None

    def _merge(self, words: Words, *, ticket: str, deck: str) -> None:
        opened = from_thread.run(self._page_of, self._decks.with_id(deck))
        opened.deck.offer_copy(self._arrival(ticket).path)

    def _quit(self, words: Words) -> None:
        self._opened.stopping.set()

    def _arrival(self, ticket: str) -> Photo:
        if ticket not in self._arrivals:
            raise Refused(error("deck-gone"))
        return self._arrivals.pop(ticket)

    def _made_from(self, source: Photo, name: str, words: Words) -> ListedDeck:
        with self._making:
            made = self._decks.new(name)
            housekeeping.copy_into(made.path, source, words.language)
        note_opened(made.path)
        return made

    def _choices(self, deck: ListedDeck) -> PrintChoices:
        return PrintChoices().with_cards(decks=(str(deck.path if deck.path.exists() else deck.path.parent),))

    def _playable(self, request: Request) -> Playable:
        deck = self._decks.with_id(request.query_params.get("deck", ""))
        return Playable(deck.path, self._choices(deck), deck.path.parent / DEFAULT_OUT)

    def _words(self, request: Request) -> Words:
        """Without a choice, the browser's language: a program that an icon starts is often not told the system's."""
        asked = request.query_params
        return Words(spoken(asked.get("lang"), self._language, asked.get("device")))


def _name(typed: str) -> str:
    if not (name := tidied(printable(typed))):
        raise Refused(error("deck-unnamed"))
    return name


def _listed_json(deck: ListedDeck) -> ListedDeckJson:
    stamps = [0.0]
    for path in deck.path, deck.path.parent / DEFAULT_OUT / "game.jsonl":
        with suppress(OSError):
            stamps.append(path.stat().st_mtime)
    place = None if deck.is_at_home else printable(str(deck.path.parent))
    return ListedDeckJson(id=deck.id, name=deck.name, place=place, changed=str(stamps))
