"""A planted dud is found, and equals get a verdict in fewer than 1 run in 10."""

from random import Random

import pytest

from berlin_kit.decks import Text, Tile
from berlin_kit.review import ThemeFigures, TileFigures
from berlin_kit.review.verdicts import Ranking, judge
from tests.review.playtests import votes


def table(random, rounds, vote=lambda random, number: votes(random, 3.6), passing=lambda number: 0.1):
    themes = [ThemeFigures(str(number), Text({"en": str(number)})) for number in range(20)]
    tiles = [TileFigures(str(number), Text({"en": ""}), Tile("", None), frozenset()) for number in range(40)]
    for turn in range(rounds):
        theme = themes[turn % 20]
        if random.random() < passing(turn % 20):
            theme.passed += 1
            continue
        theme.played += 1
        theme.round_votes.append(vote(random, turn % 20))
        for place, tile in enumerate(random.sample(tiles, 7)):
            tile.offered += 1
            tile.expected += 4 / 7
            tile.taken += 1 if place < 4 else 0
    return themes, tiles


@pytest.mark.parametrize("rounds", [5, 25, 100, 400])
@pytest.mark.parametrize(
    "vote",
    [
        lambda random, _: votes(random, 3.6),
        lambda random, _: (random.choice([5] * 9 + [1]),),
        lambda random, _: (random.randint(1, 5),) * 6,
    ],
    ids=["moods", "rare-ones", "all-alike"],
)
@pytest.mark.slow
def test_equal_themes_and_tiles_seldom_get_a_verdict(rounds, vote):
    random = Random(rounds)
    verdicts = [any(vars(judge(*table(random, rounds, vote))).values()) for _ in range(100)]
    assert sum(verdicts) < 10


def test_a_planted_dud_and_a_favourite_are_found_after_a_few_rounds_each():
    random, means = Random(1), {0: 1.5, 1: 4.9}
    found = [
        judge(*table(random, 120, lambda random, number: votes(random, means.get(number, 3.3))))
        for _ in range(50)
    ]
    assert sum([theme.id for theme in each.disliked] == ["0"] for each in found) >= 45
    assert sum([theme.id for theme in each.liked] == ["1"] for each in found) >= 40


def test_a_theme_that_is_always_passed_over_is_found():
    found = judge(*table(Random(1), 120, passing=lambda number: 1 if number == 7 else 0.05))
    assert [theme.id for theme in found.passed] == ["7"]


def test_one_lucky_vote_does_not_outrank_many_good_ones():
    lucky, good, plain = (
        ThemeFigures("", Text({"en": ""}), round_votes=each)
        for each in ([(5,)], [(4, 5, 5)] * 8, [(3, 3)] * 20)
    )
    assert Ranking([lucky, good, plain]).best_first([plain, lucky, good]) == [good, lucky, plain]
