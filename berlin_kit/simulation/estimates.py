"""Means, ratios and shares with their 95% intervals. Games are the independent unit, never rounds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul

Z = 1.959963984540054
_T_BY_FREEDOM = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706}


@dataclass(frozen=True)
class Estimate:
    """`low` and `high` are None for a mean of one game, which says nothing of its spread."""

    mean: float
    low: float | None = None
    high: float | None = None

    @property
    def reach(self) -> float:
        """How far the interval goes from the mean, on its longer side."""
        if self.low is None or self.high is None:
            return math.inf
        return max(self.mean - self.low, self.high - self.mean)

    def above(self, other: "Estimate") -> bool:
        """Whether this is the greater, with intervals that don't overlap."""
        return self.low is not None and other.high is not None and self.low > other.high

    def over(self, divisor: float) -> "Estimate":
        if self.low is None or self.high is None:
            return Estimate(self.mean / divisor)
        return Estimate(self.mean / divisor, self.low / divisor, self.high / divisor)

    def to_json(self) -> dict[str, float | None]:
        return {name: None if value is None else round(value, 6) for name, value in vars(self).items()}


@dataclass(frozen=True)
class Sums:
    """Of a pair (x, y) from each game. Being whole numbers, they add up the same in any order."""

    games: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    @staticmethod
    def of(pairs: Sequence[tuple[int, int]]) -> "Sums":
        xs, ys = [x for x, _ in pairs], [y for _, y in pairs]
        products = (sum(map(mul, a, b)) for a, b in ((xs, xs), (xs, ys), (ys, ys)))
        return Sums(len(pairs), sum(xs), sum(ys), *products)

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(*(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True)))

    def mean(self, per_x: float = 1, per_y: float = 0) -> Estimate | None:
        """A game's mean of `per_x * x + per_y * y`, with Student's interval."""
        if not (n := self.games):
            return None
        spread = (
            per_x**2 * (n * self.xx - self.x**2)
            + 2 * per_x * per_y * (n * self.xy - self.x * self.y)
            + per_y**2 * (n * self.yy - self.y**2)
        )
        return self._around((per_x * self.x + per_y * self.y) / n, max(spread, 0) / n**3)

    def ratio(self) -> Estimate | None:
        """All x over all y, with the delta method's interval."""
        return self._around(self.x / self.y, self._ratio_variance()) if self.y else None

    def share(self) -> Estimate | None:
        """All x as a part of all y, with Wilson's interval, which stays honest near 0 and 1."""
        if not self.y:
            return None
        p, variance = self.x / self.y, self._ratio_variance()
        # As many coin tosses as would vary this much: a split win varies less than a toss, and the
        # guesses of one game may be worth more than one toss. With no variance seen, a game is a toss.
        tosses = p * (1 - p) / variance if variance else self.games
        z = Z if math.isclose(tosses, self.games) else _student(self.games - 1)
        centre = (p + z * z / (2 * tosses)) / (1 + z * z / tosses)
        half = z * math.sqrt(p * (1 - p) / tosses + (z / (2 * tosses)) ** 2) / (1 + z * z / tosses)
        return Estimate(p, max(0.0, min(p, centre - half)), min(1.0, max(p, centre + half)))

    def _ratio_variance(self) -> float:
        return (self.xx * self.y**2 - 2 * self.xy * self.x * self.y + self.yy * self.x**2) / self.y**4

    def _around(self, mean: float, variance: float) -> Estimate:
        if self.games < 2:
            return Estimate(mean)
        half = _student(self.games - 1) * math.sqrt(variance * self.games / (self.games - 1))
        return Estimate(mean, max(0.0, mean - half), mean + half)  # nothing measured here can be negative


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t. Past the table, Cornish and Fisher's series is right to 0.001."""
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return _T_BY_FREEDOM.get(freedom) or sum(term / freedom**power for power, term in enumerate(terms))
