"""Runs one deck's page until it is stopped."""

import os
from collections.abc import Callable
from contextlib import closing
from threading import Thread

from berlin_kit.files.state import page_key
from berlin_kit.texts import Words, spoken
from berlin_kit.web.deck.open_deck import OpenDeck
from berlin_kit.web.deck.routes import deck_app
from berlin_kit.web.guard import guarded
from berlin_kit.web.server import Listener, Server
from berlin_kit.web.table import OpenTables


def serve_deck(deck: OpenDeck, port: int, ready: Callable[[str], None]) -> None:
    """`ready` gets the address once it can be opened."""
    key = page_key("preview" if deck.is_read_only else "edit", os.path.realpath(deck.path))
    server, listener = Server(), Listener(port)
    app = deck_app(deck, key, OpenTables(server), server.stopping)
    Thread(target=deck.follow, args=(server.stopping,), daemon=True).start()

    def begin() -> None:
        server.serve(listener, guarded(app, Words(spoken(deck.choices.cards.language))))
        ready(f"{listener.url}#{key}")

    with closing(deck):
        server.run(begin)
