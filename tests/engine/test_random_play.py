"""One harness: whatever the rules, random play through the dealer keeps every invariant."""

from functools import reduce
from itertools import product
from random import Random

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from berlin_kit import Compare, Game, Guess, IllegalMove, InvalidRules, Leave, Rules
from berlin_kit.engine import Dealer, draw_theme, tiles_needed


@st.composite
def games(draw):
    slots = draw(st.integers(3, 11))
    options = {
        "slots": slots,
        "start_slot": draw(st.none() | st.integers(1, slots - 2)),
        "tiles_in_play": draw(st.none() | st.integers(2, 14)),
        "hand_size": draw(st.integers(1, 3)),
        "stones": draw(st.integers(0, 3)),
        "guess_penalty": draw(st.integers(0, 4)),
        "guess_reward": draw(st.integers(0, 4)),
        "allow_negative": draw(st.booleans()),
        "round_end": draw(st.sampled_from(["both_ends", "either_end", "settled"])),
        "ties": draw(st.sampled_from(["shared", "play_on"])),
        "max_rounds": draw(st.integers(1, 4)),
    }
    try:
        return Game("ABCDEFGH"[: draw(st.integers(2, 8))], Rules(**options))
    except InvalidRules:
        reject()


def accepts(game, move):
    try:
        game.apply(move)
    except IllegalMove:
        return False
    return True


@given(games(), st.integers(0, 2**32))
def test_any_game_that_is_allowed_runs_to_a_winner(start, seed):
    random, rules, game, moves = Random(seed), start.rules, start, []
    dealer = Dealer(game, map(str, range(tiles_needed(rules, len(game.players)))), random)

    def play(move):
        nonlocal game
        game = game.apply(move)
        moves.append(move)

    while game.phase != "over":
        assert all(len(dealer.hand(name)) == rules.hand_size for name in game.seated)
        for name in game.seated:
            dealer.pick(name, random.choice(dealer.hand(name)))
        play(lay := dealer.lay("Theme"))
        held = [tile for name in game.seated for tile in dealer.hand(name)]
        assert len({*held, *lay.tiles}) == len(held) + rules.tiles_in_play
        while game.phase == "compare":
            legal = game.comparisons()
            assert legal, "the round is stuck"
            if random.random() < 0.1:
                assert set(legal) == {
                    move for pair in product(lay.tiles, repeat=2) if accepts(game, move := Compare(*pair))
                }
            play(random.choice(legal))
            assert sum(slot * len(tiles) for slot, tiles in enumerate(game.board)) == rules.start * len(
                lay.tiles
            )
            assert set(game.guessers()) == {
                name for name in game.players if accepts(game, Guess(name, lay.tiles[0]))
            }
            if game.guessers() and random.random() < 0.6:
                play(Guess(random.choice(game.guessers()), random.choice(lay.tiles)))
            if len(game.seated) > 2 and random.random() < 0.02:
                play(Leave(name := random.choice(game.seated)))
                dealer.leave(name)
        ends = bool(game.board[0]), bool(game.board[-1])
        settled = all(len(tiles) < 2 for tiles in game.board[1:-1])
        assert {"both_ends": all(ends), "either_end": any(ends), "settled": settled}[rules.round_end]
        play(dealer.reveal())
        assert rules.allow_negative or min(game.rounds[-1].points.values()) >= 0

    assert game.scores == {
        name: sum(each.points.get(name, 0) for each in game.rounds) for name in game.players
    }
    best = max(game.scores[name] for name in game.seated)
    assert game.winners == tuple(name for name in game.seated if game.scores[name] == best)
    assert reduce(Game.apply, moves, start) == game


def test_the_dealer_needs_every_hand_and_one_rounds_decoys():
    with pytest.raises(InvalidRules, match="22 tiles and you have 21: 1 is missing"):
        Dealer(Game("ABC"), map(str, range(21)), Random(1))


def test_the_order_of_a_lay_does_not_tell_the_picks():
    places = set()
    for seed in range(60):
        dealer = Dealer(Game("AB"), map(str, range(40)), Random(seed))
        for name in "AB":
            dealer.pick(name, dealer.hand(name)[0])
        places.add(dealer.lay("Theme").tiles.index(dealer.picked("A")))
    assert places == set(range(7))


def test_no_theme_comes_again_until_all_have_been_played():
    played = []
    for seed in range(15):
        played.append(draw_theme("abcde", played, played, Random(seed)))
    assert [sorted(played[start : start + 5]) for start in (0, 5, 10)] == [list("abcde")] * 3
