"""Each kind of interval covers a known value about 95 times in 100."""

from random import Random

import pytest

from berlin_kit import simulate
from berlin_kit.simulation.estimates import Sums


def coverage(game, estimate, truth, games=60, studies=1000):
    chance, covered = Random(1), 0
    for _ in range(studies):
        found = estimate(Sums.of([game(chance) for _ in range(games)]))
        covered += found.low <= truth <= found.high
    return covered / studies


def test_a_mean_even_of_few_games():
    assert 0.93 < coverage(lambda chance: (round(chance.gauss(500, 50)), 1), Sums.mean, 500, games=4) < 0.97


def test_minutes_allow_for_rounds_and_comparisons_going_together():
    def game(chance):
        rounds = chance.randint(3, 7)
        return 12 * rounds + chance.randint(-3, 3), rounds

    assert 0.93 < coverage(game, lambda sums: sums.mean(0.25, 1), 20) < 0.97


def test_a_ratio_whose_rounds_are_alike_within_a_game():
    def game(chance):
        rounds = chance.randint(3, 7)
        return rounds * chance.randint(10, 14), rounds

    assert 0.93 < coverage(game, Sums.ratio, 12) < 0.97


def test_guesses_that_are_alike_within_a_game():
    def game(chance):
        stones, luck = chance.randint(5, 15), chance.choice([0.1, 0.7])
        return sum(chance.random() < luck for _ in range(stones)), stones

    assert 0.93 < coverage(game, Sums.share, 0.4, games=40) < 0.975


def test_wins_that_are_often_split():
    assert 0.93 < coverage(lambda chance: (chance.choice([0, 0, 1, 1, 1, 2]), 2), Sums.share, 5 / 12) < 0.97


def test_a_rare_event_even_when_it_was_never_seen():
    assert coverage(lambda chance: (chance.random() < 0.02, 1), Sums.share, 0.02) > 0.93
    never = Sums.of([(0, 1)] * 100).share()
    assert (never.mean, never.low, never.high) == pytest.approx((0, 0, 0.037), abs=0.0005)


@pytest.mark.slow
def test_real_games_cover_the_exact_length_of_a_round():
    runs = [simulate(bots="random", games=20, seed=seed).runs[0] for seed in range(200)]
    covered = sum(run.comparisons_per_round.low <= 11.789 <= run.comparisons_per_round.high for run in runs)
    assert 182 <= covered <= 198


def test_one_game_has_no_spread_and_none_has_no_figure():
    assert Sums.of([(5, 1)]).mean().to_json() == {"mean": 5, "low": None, "high": None}
    assert Sums().mean() is Sums().ratio() is Sums().share() is None
