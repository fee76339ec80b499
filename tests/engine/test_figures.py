"""Counts that pin the whole of move generation, as perft does in chess."""

from functools import cache

import pytest

from berlin_kit import InvalidRules, Rules
from berlin_kit.engine.rules import fewest_tiles
from tests.engine.boards import laid


def sequences(game, depth):
    moves = game.comparisons()
    return len(moves) if depth == 1 else sum(sequences(game.apply(move), depth - 1) for move in moves)


def test_sequences_of_comparisons_from_the_opening():
    assert [sequences(laid(), depth) for depth in (1, 2, 3, 4)] == [42, 840, 8400, 107520]


def round_lengths(game):
    """The shortest, mean and longest round. Only how many tiles each slot has matters, so few positions do."""
    examples = {}

    def shape(position):
        examples.setdefault(counts := tuple(map(len, position.board)), position)
        return counts

    @cache
    def lengths(counts):
        position = examples[counts]
        after = [lengths(shape(position.apply(move))) for move in position.comparisons()]
        if not after:
            return 0, 0, 0
        shortest, means, longest = zip(*after, strict=True)
        return 1 + min(shortest), 1 + sum(means) / len(means), 1 + max(longest)

    return lengths(shape(game))


def test_a_default_round_has_ten_to_fourteen_comparisons():
    assert round_lengths(laid()) == (10, pytest.approx(11.789, abs=0.0005), 14)


@pytest.mark.parametrize(("slots", "tiles", "mean"), [(7, 8, 12.786), (5, 7, 5.212), (9, 9, 25.046)])
def test_the_mean_length_of_a_round(slots, tiles, mean):
    assert round_lengths(laid(slots=slots, tiles_in_play=tiles))[1] == pytest.approx(mean, abs=0.0005)


def test_the_fewest_tiles_that_reach_both_ends():
    assert [fewest_tiles(slots, slots // 2, "both_ends") for slots in (3, 5, 7, 9, 11)] == [2, 4, 6, 8, 10]
    assert [fewest_tiles(7, start, "both_ends") for start in range(1, 6)] == [16, 8, 6, 8, 16]


@pytest.mark.parametrize(
    ("options", "players", "tiles"),
    [
        ({}, 3, 7),
        ({}, 6, 8),
        ({}, 8, 10),
        ({"start_slot": 1}, 3, 16),
        ({"slots": 3}, 2, 4),
        ({"start_slot": 1, "round_end": "either_end"}, 3, 7),
    ],
)
def test_tiles_in_play_follows_the_board_and_the_players(options, players, tiles):
    assert Rules(**options).for_players(players).tiles_in_play == tiles


def test_rules_that_get_stuck_name_the_tiles_that_would_work():
    with pytest.raises(InvalidRules, match="8 or more") as refusal:
        Rules(slots=9, tiles_in_play=7).for_players(3)
    assert (refusal.value.code, refusal.value.facts["needed"]) == ("stuck-round", 8)


def test_where_no_number_of_tiles_would_work_the_nearest_start_is_named():
    with pytest.raises(InvalidRules) as refusal:
        Rules(slots=15, start_slot=1).for_players(3)
    nearest = refusal.value.facts["nearest"]
    assert Rules(slots=15, start_slot=nearest).for_players(3).tiles_in_play <= 30
    with pytest.raises(InvalidRules):
        Rules(slots=15, start_slot=nearest - 1).for_players(3)
