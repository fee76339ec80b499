"""What playtests say of each card of the deck."""

from collections.abc import Sequence
from pathlib import Path

from berlin_kit.decks import Deck, Tile
from berlin_kit.progress import no_progress
from berlin_kit.review import Findings, Playtests, appeal, read_playtests, review_of, saved_games_in
from berlin_kit.texts import Words
from berlin_kit.web.deck.watching import Stamps, stamps


class CardFigures:
    """The games are read again only when one of them has changed."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._read: tuple[Stamps, Playtests] = {}, ([], [])

    def of(self, deck: Deck | None, words: Words) -> dict[str, object]:
        paths = saved_games_in([folder for folder in self._folders if folder.exists()])
        if (now := stamps(paths)) != self._read[0]:
            self._read = now, read_playtests(paths, no_progress)
        review = review_of(self._read[1], [deck] if deck else [])
        if not review.rounds:
            return {}
        findings, verdicts = Findings(review, words, None), review.verdicts
        judged = {"liked": verdicts.liked, "disliked": verdicts.disliked, "passed": verdicts.passed}
        themes = {
            theme.id: {
                "text": findings.theme_counts(theme) or words("editor.untried"),
                "verdicts": [words(f"review.badge.{name}") for name, each in judged.items() if theme in each],
                "worth": review.ranking.rating(theme) - review.ranking.passed(theme),
                "played": theme.shown,
                "notes": theme.notes,
            }
            for theme in review.themes
            if theme.is_named
        }
        tiles = {
            tile.id: {
                "text": findings.tile_counts(tile) or words("editor.untried"),
                "verdicts": [words("review.badge.unwanted")] if tile in verdicts.unwanted else [],
                "worth": appeal(tile),
                "played": tile.laid,
                "notes": [],
            }
            for tile in review.tiles
            if isinstance(tile.source, Tile)
        }
        return {"scope": findings.scope, "themes": themes, "tiles": tiles}
