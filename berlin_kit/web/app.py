"""The one app behind `home`, `edit`, `preview`, `play --browser` and `referee --browser`."""

import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from berlin_kit.files.deck_memory import note_opened
from berlin_kit.files.state import page_key, state_folder
from berlin_kit.resources import CONTENT
from berlin_kit.texts import Phrase, Words, spoken
from berlin_kit.web.open_decks import OpenDecks
from berlin_kit.web.server import LOOPBACK, Listener, Server
from berlin_kit.web.table import OpenTables

if TYPE_CHECKING:
    from starlette.types import ASGIApp

    from berlin_kit.web.deck import OpenDeck

# Gets a page's address once it can be opened, and what to say about it.
Ready = Callable[[str, Phrase], None]


class App:
    """One process and one event loop, which hold the open decks and the open tables."""

    def __init__(self) -> None:
        self.server = Server()
        self.tables = OpenTables(self.server)
        self.decks = OpenDecks(self.server, self.tables)

    def run_home(
        self, folder: Path, language: str | None, port: int, ready: Ready, longest_idle_s: float = math.inf
    ) -> None:
        """If that folder's Home is open already, it only gives its address."""
        from berlin_kit.web.home import DeckList, HomeRoutes, only_home

        folder = Path(os.path.realpath(folder))
        key = page_key("home", str(folder))
        with only_home(folder, port) as listener:
            if isinstance(listener, int):
                ready(f"http://{LOOPBACK}:{listener}/#{key}", Phrase("note.home-is-open"))
                return

            def begin() -> None:
                # A deck may use the working folder's pictures, and Home may have been started anywhere.
                os.chdir(state_folder() if state_folder().is_dir() else CONTENT)
                self._serve(listener, HomeRoutes(DeckList(folder), self.decks, key, language).app(), language)
                ready(f"{listener.url}#{key}", Phrase("note.home-running"))

            self.server.run(begin, longest_idle_s)

    def run_deck(self, deck: "OpenDeck", port: int, ready: Ready) -> None:
        """Its page alone."""
        key = page_key("preview" if deck.is_read_only else "edit", os.path.realpath(deck.path))
        listener = Listener(port)
        if not deck.is_read_only:
            note_opened(deck.path)

        def begin() -> None:
            self._serve(listener, self.decks.add("", deck, key).app, deck.choices.cards.language)
            ready(
                f"{listener.url}#{key}", Phrase("preview.running" if deck.is_read_only else "editor.running")
            )

        self.server.run(begin)

    def _serve(self, listener: Listener, pages: "ASGIApp", language: str | None) -> None:
        """These can read and write files, so their listener is never opened to the network."""
        from berlin_kit.web.guard import guarded

        self.server.serve(listener, guarded(pages, Words(spoken(language))))
