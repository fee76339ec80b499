import multiprocessing
import os
import tracemalloc
from collections import Counter
from dataclasses import replace

import pytest

from berlin_kit import Bot, Compare, Game, IllegalMove, Refused, Rules, Tally, simulate
from berlin_kit.bots import RandomBot
from berlin_kit.simulation import Estimate, Interrupted, read_sweeps
from berlin_kit.simulation.playing import _measured
from berlin_kit.simulation.verdicts import bluffing, fairness, skill


def run_of(*variants, **how):
    (run,) = simulate(*variants, **{"bots": "random", "games": 50, "seed": 1} | how).runs
    return run


def test_what_one_game_adds_to_each_figure():
    game = Game("ABC", Rules(target_score=9))
    for points in (4, 4, 1), (5, 1, 8):
        game = game.apply(Tally("", dict(zip("ABC", points, strict=True))))
    parts = {figure: x / y for figure, (x, y) in _measured(game, 24, ["x", "x", "y"])}
    assert parts == {
        ("length", None): 10,
        ("seat_wins", 0): 0.5,
        ("seat_wins", 1): 0,
        ("seat_wins", 2): 0.5,
        ("bot_wins", "x"): 0.5,
        ("bot_wins", "y"): 0.5,
        ("shared_wins", None): 1,
        ("margin", None): 0,
        ("first_leader_wins", None): 0.25,
    }


def test_moves_and_guesses_are_counted():
    # On three slots a round is a lay, one comparison, one guess at the only other tile, and a reveal.
    run = run_of(Rules(slots=3, tiles_in_play=2, max_rounds=2), players=2, bots="greedy")
    assert (run.moves, run.lengths, run.comparisons_per_round.mean) == (50 * 2 * 4, {2: 50}, 1)
    assert run.right_guesses.mean == run.shared_wins.mean == 1


def test_minutes_follow_the_stated_pace():
    run = run_of(comparison_seconds=30, round_seconds=120)
    assert run.minutes.mean == pytest.approx(run.rounds.mean * (2 + run.comparisons_per_round.mean / 2))


def test_a_game_that_is_cut_off_is_won_by_nobody():
    run = run_of(players=7, bots="greedy", games=2)
    assert (run.cut_off, run.rounds.mean, run.margin, set(run.seat_wins)) == (2, 200, None, {None})


def test_neither_ids_nor_order_favour_a_seat():
    seen = Counter()

    class First(Bot):
        def compare(self, game, tile):
            seen[self.name, tile] += len(game.moves) <= 4
            return game.comparisons()[0]

    assert fairness(run_of(Rules(max_rounds=1), bots=First, games=700)) in ("fair", "fair-unsure")
    assert len(seen) == 4 * 7
    assert all(70 < count < 130 for count in seen.values())


def test_mixed_bots_sit_in_every_order():
    orders, table = Counter(), {}

    def bot(letter):
        def pick(self, game, hand):
            table[self.name] = letter
            orders["".join(table[name] for name in game.players if name in table)] += self.name == "seat-3"
            return hand[0]

        return type("Twin", (RandomBot,), {"pick": pick})

    run = run_of(Rules(max_rounds=1), bots=[bot(letter) for letter in "abc"], games=300)
    assert list(run.bots) == ["Twin", "Twin-2", "Twin-3"]
    assert len(+orders) == 6
    assert all(30 < count < 70 for count in (+orders).values())


def test_a_row_of_a_sweep_is_the_run_alone():
    _, row = simulate(bots="random", games=50, seed=1, sweep={"slots": [7, 5]}).runs
    assert replace(row, swept={}) == run_of(Rules(slots=5)) != run_of(Rules(slots=5), seed=2)


def test_a_sweep_outranks_settings_which_outrank_the_variant():
    rules = run_of("quick", settings={"target_score": 3, "stones": 2}, sweep={"stones": [0]}).rules
    assert [rules[name] for name in ("slots", "target_score", "stones", "hand_size")] == [5, 3, 0, 6]


def test_values_that_cannot_go_together_are_a_row_and_alone_a_refusal():
    runs = simulate(
        bots="random", games=1, sweep={"start_slot": [1, 3, 6]}, settings={"tiles_in_play": 7}
    ).runs
    assert [run.refused and run.refused.code for run in runs] == ["stuck-round", None, "start-at-end"]
    with pytest.raises(Refused, match="stuck"):
        simulate(Rules(tiles_in_play=5))


def test_sweeps_are_lists_and_ranges():
    assert read_sweeps(["Target-Score=3, 10..21:5", "players=3..4", "max_rounds=none,2", "ties=play_on"]) == {
        "target_score": [3, 10, 15, 20],
        "players": [3, 4],
        "max_rounds": [None, 2],
        "ties": ["play_on"],
    }


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        try:
            run_of(Rules(slots=3, max_rounds=1), players=2, games=games)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(200)  # fills the engine's caches
    # Python's free lists come and go by some 100 kB. Keeping the games would take megabytes.
    assert peak(5000) < peak(200) + 500_000


class Cheat(Bot):
    def compare(self, game, tile):
        return Compare(tile, tile)


class Frail(RandomBot):
    def pick(self, game, hand):
        if multiprocessing.parent_process():
            os._exit(1)
        return super().pick(game, hand)


def test_a_bots_mistake_comes_back_from_the_workers():
    with pytest.raises(IllegalMove, match="itself"):
        run_of(bots=Cheat, jobs=2)
    assert not multiprocessing.active_children()


def test_the_games_of_a_worker_that_dies_are_not_lost():
    assert run_of(bots=Frail, games=150, jobs=2) == run_of(bots=Frail, games=150)


def test_an_interrupted_sweep_has_some_games_of_each():
    def progress(stage, done, total):
        if done == 100:
            raise KeyboardInterrupt

    with pytest.raises(Interrupted) as stopped:
        simulate(bots="random", sweep={"slots": [5, 7]}, progress=progress)
    assert [run.games for run in stopped.value.study.runs] == [50, 50]


@pytest.mark.parametrize(
    ("first", "reach", "verdict"),
    [
        (0.505, 0.02, "fair"),
        (0.521, 0.02, "fair-unsure"),
        (0.51, 0.04, "fair-unsure"),
        (0.525, 0.01, "fair-unsure"),
        (0.515, 0.01, "nearly-fair"),
        (0.6, 0.05, "unfair"),
        (0.6, 0.2, "fair-unsure"),
    ],
)
def test_a_seat_is_called_favoured_only_on_enough_evidence(first, reach, verdict):
    seats = tuple(Estimate(wins, wins - reach, wins + reach) for wins in (first, 1 - first))
    assert fairness(replace(run_of(players=2, games=1), seat_wins=seats)) == verdict


@pytest.mark.parametrize(
    ("bots", "settings", "verdicts"),
    [
        ("bluffer", {}, ("skill-untested", "bluff-untested")),
        ("bluffer,random", {}, ("skill-matters", "bluff-untested")),
        ("bluffer,honest,bluffer,honest", {}, ("skill-matters", "bluff-pays")),
        ("bluffer,greedy,bluffer,greedy", {}, ("skill-matters", "bluff-may-pay")),
        ("bluffer,honest", {"stones": 0}, ("skill-unsure", "bluff-no-stakes")),
    ],
)
def test_the_lab_says_only_what_its_bots_can_tell(bots, settings, verdicts):
    run = run_of(bots=bots, settings=settings, games=20)
    assert (skill(run), bluffing(run)) == verdicts


def test_the_built_in_variants_do_what_their_names_say():
    classic, quick, marathon = (
        run_of(name, bots="bluffer", games=12) for name in ("classic", "quick", "marathon")
    )
    assert 1.6 * quick.minutes.mean < classic.minutes.mean < marathon.minutes.mean / 3
    detective = run_of("detective", bots="bluffer", games=25)
    from_guesses = 3 * detective.right_guesses.mean * detective.rules["guess_reward"]
    assert 2.5 < from_guesses < 4.5  # about what a tile's slot brings
