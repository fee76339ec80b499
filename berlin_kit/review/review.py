"""The one call that reviews saved games, and its result."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import multimode
from typing import TypeVar

from berlin_kit.decks import Deck
from berlin_kit.progress import Progress, no_progress
from berlin_kit.review.figures import ThemeFigures, ThemeTally, TileFigures, TileTally
from berlin_kit.review.pace import MeasuredPace
from berlin_kit.review.saved_games import LeftOut, Playtests, read_playtests
from berlin_kit.review.verdicts import Ranking, Verdicts, appeal, judge
from berlin_kit.texts import Words

Value = TypeVar("Value")


@dataclass(frozen=True)
class Review:
    games: int
    rounds: int
    left_out: list[LeftOut]
    themes: list[ThemeFigures]  # those of the named decks, and any other that was shown; the best first
    tiles: list[TileFigures]  # likewise; the least wanted first
    untried_themes: list[ThemeFigures]  # of the named decks, or else of the games' own
    untried_tiles: list[TileFigures]
    pace: MeasuredPace
    players: int | None  # the usual number
    knows_hands: bool
    language: str | None  # the usual one
    box_language: str | None  # likewise

    @cached_property
    def present_themes(self) -> list[ThemeFigures]:
        """Those that were tried, in a wording that still stands."""
        return [theme for theme in self.themes if theme.is_tried and not theme.earlier_wording_of]

    @cached_property
    def tried_tiles(self) -> list[TileFigures]:
        return [tile for tile in self.tiles if tile.is_tried]

    @cached_property
    def not_in_decks(self) -> set[ThemeFigures | TileFigures]:
        """Those that were tried, and that the named decks lack. Decks with no themes say nothing of themes."""
        kinds: list[Sequence[ThemeFigures | TileFigures]] = [
            [each for each in self.themes if not each.earlier_wording_of],
            self.tiles,
        ]
        named = (rows for rows in kinds if any(each.is_named for each in rows))
        return {each for rows in named for each in rows if not each.is_named}

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.present_themes)

    @cached_property
    def verdicts(self) -> Verdicts:
        return judge(self.present_themes, self.tiles)

    def to_json(self, words: Words, language: str | None) -> dict[str, object]:
        return {
            "games": self.games,
            "rounds": self.rounds,
            "left_out": [
                {"file": str(each.path), "reason": words.say(each.reason)} for each in self.left_out
            ],
            "themes": [self.theme_json(theme, language) for theme in self.themes],
            "tiles": [self.tile_json(tile, language) for tile in self.tiles],
            "pace": {
                "comparison_seconds": self.pace.comparison_seconds,
                "round_seconds": self.pace.round_seconds,
            },
        }

    def theme_json(self, theme: ThemeFigures, language: str | None) -> dict[str, object]:
        return {
            "id": theme.id,
            "text": theme.text.shown(language),
            "played": theme.played,
            "passed": theme.passed,
            "votes": len(theme.votes),
            "rating": theme.rating,
            "notes": theme.notes,
            "earlier_wording_of": theme.earlier_wording_of and theme.earlier_wording_of.id,
            "not_in_deck": theme in self.not_in_decks,
        }

    def tile_json(self, tile: TileFigures, language: str | None) -> dict[str, object]:
        return {
            "id": tile.id,
            "label": tile.text.shown(language),
            "laid": tile.laid,
            "picked": tile.picked,
            "held": tile.held if self.knows_hands else None,
            "mean_slot": tile.mean_slot,
            "notes": tile.notes,
            "not_in_deck": tile in self.not_in_decks,
        }


def review_games(
    paths: Sequence[Path], decks: Sequence[Deck] = (), progress: Progress = no_progress
) -> Review:
    return review_of(read_playtests(paths, progress), decks)


def review_of(playtests: Playtests, decks: Sequence[Deck]) -> Review:
    games, left_out = playtests
    theme_tally, tile_tally = ThemeTally(decks), TileTally(decks)
    theme_tally.count(games)
    tile_tally.count(games)
    themes, tiles = theme_tally.rows, tile_tally.rows
    shown = Ranking([each for each in themes if not each.earlier_wording_of]).best_first(
        [each for each in themes if each.is_tried]
    )
    tried = sorted(
        (each for each in tiles if each.is_tried), key=lambda each: (not each.offered, appeal(each))
    )
    untried_themes = [each for each in themes if not each.is_tried and not each.earlier_wording_of]
    untried_tiles = [each for each in tiles if not each.is_tried]
    own_themes = [each for each in untried_themes if each.is_named]
    own_tiles = [each for each in untried_tiles if each.is_named]
    rounds = [played for game in games for played in game.rounds]
    return Review(
        games=sum(not game.is_continuation for game in games),
        rounds=len(rounds),
        left_out=left_out,
        themes=shown + own_themes,
        tiles=tried + own_tiles,
        untried_themes=own_themes if decks else untried_themes,
        untried_tiles=own_tiles if decks else untried_tiles,
        pace=MeasuredPace.of(game.timings for game in games),
        players=_usual(game.players for game in games),
        knows_hands=any(played.held is not None for played in rounds),
        language=_usual(game.language for game in games),
        box_language=_usual(game.box_language for game in games),
    )


def _usual(values: Iterable[Value]) -> Value | None:
    return next(iter(multimode(values)), None)
