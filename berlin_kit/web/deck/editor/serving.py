"""Runs the editor until it is stopped."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from threading import Thread

from berlin_kit.files import DEFAULT_OUT
from berlin_kit.files.state import page_key
from berlin_kit.printing import PrintChoices, fitted_to_paper
from berlin_kit.problems import Place, Refused, error
from berlin_kit.web.deck.editor.edited_deck import EditedDeck
from berlin_kit.web.deck.editor.figures import CardFigures
from berlin_kit.web.deck.editor.playing import HostedTable
from berlin_kit.web.deck.editor.printing import PrintPanel
from berlin_kit.web.deck.editor.rules_form import Estimator
from berlin_kit.web.deck.editor.target import Target
from berlin_kit.web.deck.project import check_names
from berlin_kit.web.server import Listener, Server
from berlin_kit.web.table import OpenTables


def serve_editor(
    project: PrintChoices, out: Path | None, games: Path | None, port: int, ready: Callable[[str], None]
) -> None:
    """The first of the project's decks is edited. `ready` gets the address once it can be opened."""
    from berlin_kit.web.deck.editor.routes import EditorRoutes

    check_names(project.with_cards(decks=project.cards.decks[1:]))
    if games and not os.path.exists(games):
        raise Refused(error("no-games", Place(str(games))))
    target = Target.named(next(iter(project.cards.decks), None), project.cards.language)
    deck = EditedDeck(replace(project, setup=fitted_to_paper(project.setup)), target)
    if deck.reading.variant:
        raise Refused(error("variant-as-deck", Place(str(deck.reading.path)), name=deck.reading.path))
    out, key, server = out or deck.folder / DEFAULT_OUT, page_key("edit", target.path.resolve()), Server()
    listener = Listener(port)
    table, estimator, figures = (
        HostedTable(OpenTables(server), out),
        Estimator(),
        CardFigures([games, out] if games else [out]),
    )
    routes = EditorRoutes(
        key, deck, PrintPanel(out, server.stopping), figures, estimator, table, server.stopping
    )
    Thread(target=deck.follow, args=(server.stopping,), daemon=True).start()

    def begin() -> None:
        server.serve(listener, routes.app())
        ready(f"{listener.url}#{key}")

    server.on_stop.append(estimator.stop)
    server.run(begin)
