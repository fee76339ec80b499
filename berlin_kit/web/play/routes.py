"""Play's three routes. Each needs the key of the page that they belong to."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from starlette.requests import Request
from starlette.routing import Route

from berlin_kit.decks import read
from berlin_kit.printing import load_game
from berlin_kit.problems import Refused, error
from berlin_kit.table import TABLES, games_of, new_secret
from berlin_kit.texts import Words
from berlin_kit.web.play.choosing import (
    game_for,
    last_print,
    most_players,
    remember_choices,
    remembered_choices,
)
from berlin_kit.web.play.games import Playable, UnfinishedGame, unfinished_games
from berlin_kit.web.play.page_json import PlayChoicesJson, PlayJson
from berlin_kit.web.replies import json_route
from berlin_kit.web.requests import (
    malformed,
    posted_arguments,
    require_key,
)
from berlin_kit.web.table import Host, OpenTables, Reach, TableOptions, Tables, new_tables, resumed_tables

_LONGEST_REQUEST = 16_000
_MOST_OFFERED = 3
_LONGEST_PAUSE_S = 3600


def play_routes(
    tables: OpenTables,
    key: str,
    words_for: Callable[[Request], Words],
    playable_for: Callable[[Request], Playable],
) -> list[Route]:
    play = _Play(tables)

    def route(path: str, answer: Callable[..., Awaitable[object]]) -> Route:
        async def reply(request: Request) -> object:
            require_key(request, key)
            arguments = await posted_arguments(request, answer, _LONGEST_REQUEST)
            async with play.one_at_a_time:
                return await answer(playable_for(request), words_for(request), **arguments)

        return json_route(path, reply, words_for, "POST")

    return [
        route("/_/play", play.offer),
        route("/_/play/new", play.start),
        route("/_/play/continue", play.go_on),
    ]


@dataclass(frozen=True)
class _Play:
    tables: OpenTables
    one_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def offer(self, deck: Playable, words: Words) -> PlayJson:
        kit, rules = await asyncio.to_thread(load_game, replace(deck.choices, with_bases=True))
        games = await asyncio.to_thread(_unfinished, deck)
        texts = [each.text for each in kit.tiles if each.text] or [each.text for each in kit.themes]
        own = [
            each
            for each in self.tables.in_folder(deck.out)
            if str(deck.file.resolve()) in each[1].session.plan.deck_files
        ]
        return PlayJson(
            title=kit.title,
            choices=remembered_choices(deck, kit),
            languages=sorted({kit.language, *(language for text in texts for language in text.by_language)}),
            mostPlayers=most_players(kit, rules),
            mostTables=TABLES[-1],
            isPrinted=last_print(deck) is not None,
            open=_address(*own[0]) if own and not any(self._open_table(game) for game in games) else None,
            unfinished=[game.to_json() for game in games],
        )

    async def start(self, deck: Playable, words: Words, *, choices: PlayChoicesJson) -> object:
        count = choices["tables"] if choices["way"] == "phones" else 1
        if count not in (1, *TABLES) or not 0 <= choices["pause"] <= _LONGEST_PAUSE_S:
            raise malformed("choices")
        wanted = await asyncio.to_thread(game_for, deck, choices, words)
        options = TableOptions(
            setup=wanted.setup, is_from_page=True, last_names=[choices["you"]] if choices["you"] else ()
        )
        self.tables.close_in(deck.out)
        hosts = await asyncio.to_thread(
            new_tables, wanted, deck.out, options, count=count, pause=choices["pause"]
        )
        tables, first = self.tables.add(hosts, Reach(lan=choices["way"] == "phones")), hosts[0]
        if choices["way"] == "here":
            first.join(wanted.people.names[0])
            first.start(replace(first.session, is_by_invitation=False), new_secret())
        remember_choices(deck, choices)
        return {"url": _address(tables, first)}

    async def go_on(self, deck: Playable, words: Words, *, id: str) -> object:
        games = await asyncio.to_thread(_unfinished, deck)
        if not (game := next((each for each in games if each.to_json()["id"] == id), None)):
            raise Refused(error("game-gone"))
        if found := self._open_table(game):
            return {"url": _address(*found)}
        self.tables.close_in(game.out)
        options = TableOptions(setup=deck.choices.setup, is_from_page=True)
        history = game.history
        hosts, _ = await asyncio.to_thread(
            resumed_tables, game.place, history.header.kind, options, is_class=game.tables > 1
        )
        has_guests = history.dealer and len(history.game.seated) - len(history.bots) > 1
        lan = hosts[0].session.is_on_network or bool(has_guests)
        return {"url": _address(self.tables.add(hosts, Reach(lan)), hosts[0])}

    def _open_table(self, game: UnfinishedGame) -> tuple[Tables, Host] | None:
        return next(
            (each for each in self.tables.in_folder(game.out) if each[1].header.id == game.history.header.id),
            None,
        )


def _unfinished(deck: Playable) -> list[UnfinishedGame]:
    found = read(deck.file, allow_paths=deck.choices.cards.allow_paths).partial_deck
    games = unfinished_games(games_of(deck.file, found))
    return sorted(games, key=lambda game: game.is_try_out)[:_MOST_OFFERED]


def _address(tables: Tables, host: Host) -> str:
    """Someone who plays alone on this computer gets their seat with it."""
    tokens = [each.token for each in host.session.occupants if each.token]
    is_alone = len(tokens) == 1 and not tables.addresses.lan and not host.options.name
    return tables.screen_url(host) + (f".{tokens[0]}" if is_alone else "")
