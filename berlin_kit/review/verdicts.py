"""Which themes and tiles stand out by more than chance, and estimates to rank them all by.

Each question has a share of the risk of a false verdict, and each theme or tile an equal part of that share. The
shares add up to 9%, so a deck of equals gets any verdict at all in fewer than 1 run in 10.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, pstdev

from berlin_kit.review.figures import ThemeFigures, TileFigures
from berlin_kit.table import STARS

_RISK_LIKED, _RISK_DISLIKED, _RISK_PASSED, _RISK_UNWANTED = 0.015, 0.025, 0.02, 0.03
_FELT_STARS = 0.5  # a smaller gap is nothing to act on, however sure it is
_LEAST_SPREAD = 0.25  # of rounds' ratings, even where they have all been the same so far
_MOST_EXACT_VOTES = 200
# An estimate begins at the deck's mean, as if that had been seen so many times.
_PRIOR_VOTES, _PRIOR_SHOWINGS, _PRIOR_PICKS = 4, 3, 2


@dataclass(frozen=True)
class Verdicts:
    """Each list has the clearest case first."""

    liked: list[ThemeFigures]
    disliked: list[ThemeFigures]
    passed: list[ThemeFigures]
    unwanted: list[TileFigures]


class Ranking:
    """Estimates that shrink toward the deck's mean, so that one lucky round puts nothing at the top."""

    def __init__(self, themes: Sequence[ThemeFigures]) -> None:
        votes = [vote for theme in themes for vote in theme.votes]
        self.mean_rating = fmean(votes) if votes else fmean(STARS)
        self._passed = sum(theme.passed for theme in themes) / max(1, sum(theme.shown for theme in themes))

    def rating(self, theme: ThemeFigures) -> float:
        return (sum(theme.votes) + _PRIOR_VOTES * self.mean_rating) / (len(theme.votes) + _PRIOR_VOTES)

    def passed(self, theme: ThemeFigures) -> float:
        return (theme.passed + _PRIOR_SHOWINGS * self._passed) / (theme.shown + _PRIOR_SHOWINGS)

    def best_first(self, themes: Sequence[ThemeFigures]) -> list[ThemeFigures]:
        """Those that nobody has rated come last."""
        return sorted(
            themes, key=lambda each: (not each.round_votes, -round(self.rating(each), 6), self.passed(each))
        )


def appeal(tile: TileFigures) -> float:
    """How often people pick it, where 1 is as often as chance."""
    return (tile.taken + _PRIOR_PICKS) / (tile.expected + _PRIOR_PICKS)


def judge(themes: Sequence[ThemeFigures], tiles: Sequence[TileFigures]) -> Verdicts:
    ranking, ratings = Ranking(themes), _Ratings([theme for theme in themes if theme.round_votes])
    ranked = ranking.best_first(ratings.themes)
    shown, offered = [theme for theme in themes if theme.shown], [tile for tile in tiles if tile.offered]
    showings, passes = sum(theme.shown for theme in shown), sum(theme.passed for theme in shown)
    passed = [each for each in shown if _chance_of_passes(each, showings, passes) < _RISK_PASSED / len(shown)]
    unwanted = [each for each in offered if _chance_of_so_few_picks(each) < _RISK_UNWANTED / len(offered)]
    return Verdicts(
        [each for each in ranked if ratings.chance(each, above=True) < _RISK_LIKED / len(ranked)],
        [
            each
            for each in reversed(ranked)
            if ratings.chance(each, above=False) < _RISK_DISLIKED / len(ranked)
        ],
        sorted(passed, key=ranking.passed, reverse=True),
        sorted((tile for tile in unwanted if tile.taken <= tile.expected / 2), key=appeal),
    )


class _Ratings:
    def __init__(self, themes: list[ThemeFigures]) -> None:
        self.themes = themes
        self._votes = [vote for theme in themes for vote in theme.votes]
        self._shares = {stars: count / len(self._votes) for stars, count in Counter(self._votes).items()}
        self._sums: list[dict[int, float]] = [{0: 1.0}]  # the chance of each sum of so many votes
        self._rounds = {theme: [fmean(votes) for votes in theme.round_votes] for theme in themes}

    def chance(self, theme: ThemeFigures, *, above: bool) -> float:
        """Of ratings so far out, if it were like the others. Both ways of counting must agree.

        By round, because those at one table vote alike. By vote, because stars are too coarse for a bell curve.
        """
        own, sign = self._rounds[theme], 1 if above else -1
        others = [each for other, rounds in self._rounds.items() if other is not theme for each in rounds]
        if len(others) < 3 or (gap := sign * (fmean(own) - (mean := fmean(others)))) < _FELT_STARS:
            return 1
        freedom = len(others) - 1
        spread = max(_LEAST_SPREAD, math.sqrt(sum((each - mean) ** 2 for each in others) / freedom))
        by_round = _student_tail(gap / spread / math.sqrt(1 / len(own) + 1 / len(others)), freedom)
        return max(by_round, self._chance_by_vote(theme.votes, sign))

    def _chance_by_vote(self, votes: list[int], sign: int) -> float:
        if len(votes) > _MOST_EXACT_VOTES:
            gap = sign * (fmean(votes) - fmean(self._votes))
            return NormalDist().cdf(-gap * math.sqrt(len(votes)) / pstdev(self._votes))
        while len(self._sums) <= len(votes):
            sums: dict[int, float] = {}
            for total, chance in self._sums[-1].items():
                for stars, share in self._shares.items():
                    sums[total + stars] = sums.get(total + stars, 0) + chance * share
            self._sums.append(sums)
        own = sum(votes)
        return sum(chance for total, chance in self._sums[len(votes)].items() if sign * (total - own) >= 0)


def _student_tail(t: float, freedom: int) -> float:
    """By Wallace's approximation."""
    z = math.sqrt(freedom * math.log1p(t * t / freedom)) * (8 * freedom + 1) / (8 * freedom + 3)
    return NormalDist().cdf(-z)


def _chance_of_passes(theme: ThemeFigures, showings: int, passes: int) -> float:
    """Fisher's exact test: that so many of all the passes would fall on this theme's showings."""
    if theme.passed * showings <= passes * theme.shown:
        return 1
    ways = _log_ways(showings, theme.shown)
    return sum(
        math.exp(_log_ways(passes, count) + _log_ways(showings - passes, theme.shown - count) - ways)
        for count in range(theme.passed, min(passes, theme.shown) + 1)
    )


def _chance_of_so_few_picks(tile: TileFigures) -> float:
    """A binomial with the rounds' mean chance, which errs on the side of no verdict."""
    if tile.taken > tile.expected - 1:
        return 1
    each = min(tile.expected / tile.offered, 1 - 1e-9)
    return sum(
        math.exp(
            _log_ways(tile.offered, count)
            + count * math.log(each)
            + (tile.offered - count) * math.log1p(-each)
        )
        for count in range(tile.taken + 1)
    )


def _log_ways(among: int, chosen: int) -> float:
    return math.lgamma(among + 1) - math.lgamma(chosen + 1) - math.lgamma(among - chosen + 1)
