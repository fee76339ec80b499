"""What comes after the scene, so that a change need not wait for it: advice, and what playtests say of each card."""

from contextlib import suppress
from dataclasses import replace
from threading import Lock, Thread

from berlin_kit.decks import Deck, Tile, find, read
from berlin_kit.decks.advice import advise
from berlin_kit.printing import PrintJob, prepare_for_print
from berlin_kit.problems import Refused
from berlin_kit.progress import no_progress
from berlin_kit.review import Findings, appeal, review_of, saved_games_in
from berlin_kit.review.saved_games import PlaytestReader
from berlin_kit.table import games_of
from berlin_kit.web.deck.asking import Asked
from berlin_kit.web.deck.deletions import deleted_photos
from berlin_kit.web.deck.page_json import FiguresJson, HintsJson
from berlin_kit.web.deck.report import remarks_by_card
from berlin_kit.web.deck.suggesting import likely_pictures


class Hints:
    def __init__(self) -> None:
        self._games = PlaytestReader()
        self._reading, self._preparing = Lock(), Lock()

    def hints(self, asked: Asked) -> HintsJson:
        deck, own = asked.deck, asked.deck.reading.partial_deck
        if not own:
            return HintsJson(advice={}, unused=[], canSuggest=False, figures={}, scope="")
        Thread(target=self._prepare_photos, args=(asked,), daemon=True).start()
        names = filter(None, (*deck.choices.cards.decks[1:], deck.choices.cards.themes))
        others = filter(None, (read(path).deck for name in names for path in find(name, "decks")))
        found = [
            each
            for each in advise([*others, own], asked.language)
            if each.place and each.place.file == own.about.file
        ]
        remarks = remarks_by_card(found, asked.words, can_mend=True)
        places = {key: each.place.entry for key, each in asked.draft.cards.items() if each.place}
        scope, figures = self._figures(asked, own)
        unused = [str(each.message.facts["name"]) for each in found if each.code == "unused-picture"]
        deleted = deleted_photos(deck.path)
        return HintsJson(
            advice={key: remarks[place] for key, place in places.items() if place in remarks},
            unused=[name for name in unused if str((deck.folder / name).resolve()) not in deleted],
            canSuggest=any(likely_pictures(own, asked.language)),
            figures=figures,
            scope=scope,
        )

    def _prepare_photos(self, asked: Asked) -> None:
        """While the user types, so that neither scrolling nor printing waits for them."""
        deck, revision, draft = asked.deck, asked.deck.revision, asked.draft

        def unless_outdated(*_: object) -> None:
            if deck.revision != revision or deck.closed.is_set():
                raise InterruptedError

        with self._preparing, suppress(Refused, InterruptedError):
            unless_outdated()
            if kit := draft.kit:  # a tile that is still to get its label will then have another crop
                labelled = replace(kit, tiles=tuple(each for each in kit.tiles if each.label))
                prepare_for_print(PrintJob(labelled, draft.choices.setup), unless_outdated)

    def _figures(self, asked: Asked, own: Deck) -> tuple[str, dict[str, FiguresJson]]:
        deck = asked.deck
        places = [deck.games, deck.out, *games_of(deck.path, own)]
        paths = saved_games_in([each for each in places if each and each.exists()])
        with self._reading:
            playtests = self._games.read(paths, no_progress)
        if not playtests[0] or not (review := review_of(playtests, [own])).rounds:
            return "", {}
        words = asked.words
        findings, verdicts = Findings(review, words, None), review.verdicts
        judged = {"liked": verdicts.liked, "disliked": verdicts.disliked, "passed": verdicts.passed}
        themes = {
            f"themes/{theme.id}": FiguresJson(
                text=findings.theme_counts(theme),
                verdicts=[words(f"review.badge.{name}") for name, each in judged.items() if theme in each],
                worth=review.ranking.rating(theme) - review.ranking.passed(theme),
                played=theme.shown,
                notes=theme.notes,
            )
            for theme in review.themes
            if theme.is_named
        }
        tiles = {
            f"tiles/{tile.id}": FiguresJson(
                text=findings.tile_counts(tile),
                verdicts=[words("review.badge.unwanted")] if tile in verdicts.unwanted else [],
                worth=appeal(tile),
                played=tile.laid,
                notes=tile.notes,
            )
            for tile in review.tiles
            if isinstance(tile.source, Tile)
        }
        return findings.scope, themes | tiles
