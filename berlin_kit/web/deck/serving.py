"""Runs the deck's page until it is stopped."""

import os
from collections.abc import Callable
from dataclasses import replace
from threading import Thread

from berlin_kit.files.state import page_key
from berlin_kit.printing import PrintChoices, fitted_to_paper
from berlin_kit.web.deck.live import LiveProject
from berlin_kit.web.deck.project import check_names
from berlin_kit.web.server import Listener, Server


def serve_preview(project: PrintChoices, port: int, ready: Callable[[str], None]) -> None:
    """`ready` gets the address once it can be opened."""
    from berlin_kit.web.deck.routes import preview_app

    check_names(project)
    key = page_key("preview", [os.path.realpath(name) for name in project.cards.decks])
    live = LiveProject(replace(project, setup=fitted_to_paper(project.setup)))
    server, listener = Server(), Listener(port)
    Thread(target=live.follow, args=(server.stopping,), daemon=True).start()

    def begin() -> None:
        server.serve(listener, preview_app(live, key, server.stopping))
        ready(f"{listener.url}#{key}")

    server.run(begin)
