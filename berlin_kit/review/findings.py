"""A designer's questions, answered in plain sentences. Each figure stands beside the count that it rests on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from berlin_kit.review.figures import ThemeFigures, TileFigures
from berlin_kit.review.review import Review
from berlin_kit.texts import Words, first_few

Row = TypeVar("Row")
_MOST_NAMED = 4
# With fewer than this for each theme or tile, to find nothing says nothing.
_ENOUGH_ROUNDS, _ENOUGH_PICKS = 4, 8


@dataclass(frozen=True)
class Answer:
    question: str
    answer: list[str]  # paragraphs


@dataclass(frozen=True)
class Findings:
    review: Review
    words: Words
    language: str | None  # of the themes and the tiles

    @property
    def scope(self) -> str:
        games = self.words("review.games", count=self.review.games)
        return f"{games} · {self.words('review.rounds', count=self.review.rounds)}"

    def all(self) -> list[Answer]:
        tellers = {
            "liked": self._liked,
            "passed": self._passed,
            "unwanted": self._unwanted,
            "untried": self._untried,
            "pace": self._pace,
        }
        return [Answer(self.words(f"review.question.{name}"), list(tell())) for name, tell in tellers.items()]

    def name(self, card: ThemeFigures | TileFigures, *, is_quoted: bool = False) -> str:
        """Marked if the deck no longer has it, so that nobody looks for it there."""
        name = card.text.shown(self.language)
        name = self.words("review.quoted", text=name) if is_quoted else name
        return self.words("review.not-in-deck", name=name) if card in self.review.not_in_decks else name

    def rating(self, theme: ThemeFigures) -> str:
        if theme.rating is None:
            return ""
        return self.words("review.rating", stars=self.words.number(theme.rating), count=len(theme.votes))

    def picks(self, tile: TileFigures) -> str:
        if not tile.offered:
            return self.words("review.picked-only", count=tile.picked) if tile.picked else ""
        return self.words("review.picked", picked=tile.taken, count=tile.offered)

    def slot(self, tile: TileFigures) -> str:
        if tile.mean_slot is None:
            return ""
        return self.words("review.slot", slot=self.words.number(tile.mean_slot), count=tile.revealed)

    def theme_counts(self, theme: ThemeFigures) -> str:
        played = self.words("review.played", count=theme.played) if theme.played else ""
        passed = self.words("review.passed", count=theme.passed) if theme.passed else ""
        return " · ".join(filter(None, [self.rating(theme), played, passed]))

    def tile_counts(self, tile: TileFigures) -> str:
        laid = self.words("review.laid", count=tile.laid) if tile.laid else ""
        return " · ".join(filter(None, [self.picks(tile), self.slot(tile) or laid]))

    def _liked(self) -> Iterator[str]:
        review, words = self.review, self.words
        rated = [theme for theme in review.present_themes if theme.round_votes]
        if not rated:
            yield words("review.no-votes")
            return
        for name, themes in ("liked", review.verdicts.liked), ("disliked", review.verdicts.disliked):
            yield from self._named(
                name, themes, lambda theme: f"{self.name(theme, is_quoted=True)} ({self.rating(theme)})"
            )
        if not review.verdicts.liked and not review.verdicts.disliked:
            is_enough = (
                sum(len(theme.round_votes) for theme in rated) >= _ENOUGH_ROUNDS * len(rated) > _ENOUGH_ROUNDS
            )
            yield words("review.none-stands-out" if is_enough else "review.too-few")
        yield words(
            "review.mean-rating",
            stars=words.number(review.ranking.mean_rating),
            votes=words("review.votes", count=sum(len(theme.votes) for theme in rated)),
            themes=words("count.themes", count=len(rated)),
        )

    def _passed(self) -> Iterator[str]:
        themes, words = self.review.present_themes, self.words
        passes, showings = sum(theme.passed for theme in themes), sum(theme.shown for theme in themes)
        yield from self._named(
            "passed-often",
            self.review.verdicts.passed,
            lambda theme: (
                f"{self.name(theme, is_quoted=True)} ({words('review.of', part=theme.passed, count=theme.shown)})"
            ),
        )
        if passes and not self.review.verdicts.passed:
            is_enough = showings >= _ENOUGH_ROUNDS * len(themes)
            yield words("review.none-stands-out" if is_enough else "review.too-few")
        yield words("review.passes" if passes else "review.no-passes", passes=passes, count=showings)

    def _unwanted(self) -> Iterator[str]:
        tiles, words = [tile for tile in self.review.tiles if tile.offered], self.words
        if not tiles:
            yield words("review.no-picks")
            return
        yield from self._named(
            "unwanted",
            self.review.verdicts.unwanted,
            lambda tile: f"{self.name(tile)} ({self.picks(tile)})",
        )
        picks = sum(tile.taken for tile in tiles)
        if not self.review.verdicts.unwanted:
            yield words("review.none-stands-out" if picks >= _ENOUGH_PICKS * len(tiles) else "review.too-few")
        yield words("review.picks", count=picks, tiles=words("count.tiles", count=len(tiles)))

    def _untried(self) -> Iterator[str]:
        review, words = self.review, self.words
        if themes := review.untried_themes:
            total = len(themes) + sum(
                1 for each in review.present_themes if each.is_named == themes[0].is_named
            )
            yield words("review.untried-themes", count=len(themes), total=total)
        if tiles := review.untried_tiles:
            total = len(tiles) + sum(1 for each in review.tried_tiles if each.is_named == tiles[0].is_named)
            yield words("review.untried-tiles", count=len(tiles), total=total)
        if themes:
            yield words("review.fresh-themes")
        if not themes and not tiles:
            yield words("review.all-tried" if review.rounds else "review.too-few")

    def _pace(self) -> Iterator[str]:
        pace, words = self.review.pace, self.words
        if (whole := pace.whole_round_seconds) is not None:
            key, amount = (
                ("review.round-minutes", whole / 60) if whole >= 90 else ("review.round-seconds", whole)
            )
            yield words(
                key, amount=words.number(amount, 1 if whole >= 90 else 0), count=len(pace.timings.rounds)
            )
        if pace.comparison_seconds is not None and pace.round_seconds is not None:
            comparison, rest = round(pace.comparison_seconds), round(pace.round_seconds)
            yield words(
                "review.pace",
                comparison=comparison,
                comparisons=len(pace.timings.comparisons),
                rest=rest,
                rests=len(pace.timings.rests),
            )
            options = (
                f"--players {self.review.players} --comparison-seconds {comparison} --round-seconds {rest}"
            )
            yield words("review.use-pace")
            yield f"berlin-kit simulate {options}"
        elif whole is None:
            yield words("review.no-times")
        else:
            yield words("review.no-comparisons")
        if pace.timings.breaks:
            yield words("review.breaks", count=pace.timings.breaks)

    def _named(self, key: str, rows: Sequence[Row], describe: Callable[[Row], str]) -> Iterator[str]:
        if rows:
            names = "; ".join(map(str, first_few([describe(row) for row in rows], _MOST_NAMED)))
            yield self.words(f"review.{key}", names=names)
