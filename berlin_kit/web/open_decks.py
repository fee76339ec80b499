"""The decks whose pages are open."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

from berlin_kit.printing import PrintChoices
from berlin_kit.web.server import Server
from berlin_kit.web.table import OpenTables

if TYPE_CHECKING:
    from starlette.types import ASGIApp

    from berlin_kit.web.deck import OpenDeck

_MOST_OPEN = 12  # one that is closed is opened again when its page asks, and has lost only its Undo


@dataclass(frozen=True)
class DeckPage:
    deck: "OpenDeck"
    app: "ASGIApp"


class OpenDecks:
    """Use it from the event loop alone."""

    def __init__(self, server: Server, tables: OpenTables) -> None:
        self.tables, self.stopping = tables, server.stopping
        self._pages: dict[str, DeckPage] = {}  # by id, the one that was asked for last at the end
        self._opening = asyncio.Lock()
        server.on_stop.append(self._close_all)

    def add(self, id: str, deck: "OpenDeck", key: str, **of_home: Any) -> DeckPage:
        from berlin_kit.web.deck import deck_app

        self._pages[id] = DeckPage(deck, deck_app(deck, key, self.tables, self.stopping, **of_home))
        Thread(target=deck.follow, args=(self.stopping,), daemon=True).start()
        for each in list(self._pages)[:-_MOST_OPEN]:
            self.close(each)
        return self._pages[id]

    async def at_home(
        self, id: str, choices: PrintChoices, key: str, own_decks: Callable[[], list[Path]]
    ) -> DeckPage:
        """It is opened if it is not open yet."""
        if id not in self._pages:
            async with self._opening:
                if id not in self._pages:
                    self.add(
                        id,
                        await asyncio.to_thread(_opened, choices),
                        key,
                        home_url="../../",
                        own_decks=own_decks,
                    )
        self._pages[id] = self._pages.pop(id)
        return self._pages[id]

    def close(self, id: str) -> None:
        if page := self._pages.pop(id, None):
            page.deck.close()

    def _close_all(self) -> None:
        for id in list(self._pages):
            self.close(id)


def _opened(choices: PrintChoices) -> "OpenDeck":
    from berlin_kit.web.deck import OpenDeck

    return OpenDeck.named(choices)
