"""Runs the deck's page until it is stopped."""

from collections.abc import Callable
from dataclasses import replace
from threading import Thread

from berlin_kit.printing import fitted_to_paper
from berlin_kit.web.deck.live import LiveProject
from berlin_kit.web.deck.project import Project
from berlin_kit.web.server import Server


def serve_preview(project: Project, port: int, ready: Callable[[str], None]) -> None:
    """`ready` gets the address once it can be opened."""
    from berlin_kit.web.deck.routes import preview_app

    project.check()
    live = LiveProject(replace(project, setup=fitted_to_paper(project.setup)))
    server = Server(port)
    Thread(target=live.follow, args=(server.stopping,), daemon=True).start()
    server.run(preview_app(live, server.stopping), lambda: ready(server.url))
