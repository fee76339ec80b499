from collections import Counter
from random import Random

import pytest

from berlin_kit import Compare, Game, Guess, Lay, Reveal, Rules, simulate
from berlin_kit.bots import BOTS, Bluffer, Greedy, Honest, RandomBot, play_round
from berlin_kit.bots.suspicions import Habits, Suspicions
from berlin_kit.engine import Dealer, Phase
from berlin_kit.resources import CONTENT

FOUR = ["Ana", "Ben", "Cleo", "Dan"]


def after(*moves, players=FOUR, rules=None):
    """A round with the tiles a to g. "ab" moves a up and b down."""
    game = Game(players, rules).apply(Lay("", tuple("abcdefg")))
    for move in moves:
        game = game.apply(Compare(*move) if isinstance(move, str) else move)
    return game


def pushes(kind, game, name="Ana", tile="a"):
    return sum(kind(name, Random(seed)).compare(game, tile).up == tile for seed in range(300)) / 300


def suspected(game, player, habits=None):
    suspicions = Suspicions(game, "Ben", habits or Habits())
    suspicions.catch_up(game)
    return suspicions.of([player], "g")


def test_random_makes_each_comparison_equally_often_and_never_guesses():
    game, bot = after("ab"), RandomBot("Ben", Random(1))
    made = Counter(bot.compare(game, "c") for _ in range(10_000))
    assert made.keys() == set(game.comparisons())
    assert all(420 < count < 580 for count in made.values())
    assert bot.guess(game, "c") is None


def test_greedy_pushes_its_tile_and_guesses_the_one_just_pushed():
    assert pushes(Greedy, after()) == 1
    assert Greedy("Ben", Random(1)).guess(after("ab"), "c") == "a"
    assert Greedy("Ben", Random(1)).guess(after("ab"), "a") is None


def test_the_bluffer_feints_more_the_more_is_at_stake():
    none, usual, harsh = (pushes(Bluffer, after(rules=Rules(guess_penalty=cost))) for cost in (0, 1, 5))
    assert none == pushes(Honest, after()) == 1
    assert harsh < 0.05 < usual < 0.5


def test_the_bluffer_pushes_once_the_stones_of_its_colour_are_spent():
    stones = [Guess(name, "b") for name in FOUR[1:]]
    assert pushes(Bluffer, after("bc", *stones, "de", "bd", "ce")) == 1


def test_the_bluffer_does_not_feint_at_players_who_never_guess():
    game = after()
    while game.active:
        game = game.apply(game.comparisons()[0])
    game = game.apply(Reveal(dict(zip(FOUR, "abcd", strict=True)))).apply(Lay("", tuple("abcdefg")))
    assert pushes(Bluffer, game, "Ben") == 1


def test_the_bluffer_keeps_its_stone_while_the_suspect_will_move_again():
    assert Bluffer("Ben", Random(1)).guess(after("ab"), "g") is None


def test_an_earlier_push_counts_and_a_tile_pulled_down_is_cleared():
    chances = suspected(after("ab", "cd", "ef", players=FOUR[:2]), "Ana")
    assert (
        min(chances["a"], chances["e"]) > chances["c"] > max(chances["b"], chances["f"]) > chances["g"] == 0
    )


def test_a_tile_that_a_player_put_a_stone_on_is_not_theirs():
    before, since = (suspected(after("ab", "cd", *stone), "Ana") for stone in ([], [Guess("Ana", "a")]))
    assert since["a"] < before["a"] / 10


def test_a_push_by_a_known_feinter_is_not_believed():
    habits = Habits()
    for _ in range(5):
        habits.note("Ana", pushed=False)
    stranger, feinter = suspected(after("ab"), "Ana"), suspected(after("ab"), "Ana", habits)
    assert stranger["a"] > stranger["c"]
    assert feinter["a"] < feinter["c"]


def test_habits_are_learned_from_the_reveal():
    game, habits = after(players=FOUR[:2]), Habits()
    suspicions = Suspicions(game, "Ben", habits)
    while game.active:
        game = game.apply(Greedy(game.active, Random(1)).compare(game, "a" if game.active == "Ana" else "b"))
    suspicions.catch_up(game)
    suspicions.learn(game.apply(Reveal({"Ana": "a", "Ben": "b"})).rounds[0], habits)
    assert habits.pushes("Ana") > 0.7


@pytest.mark.parametrize(
    "rules",
    [
        Rules(slots=3, tiles_in_play=4, stones=3),
        Rules(slots=15, round_end="settled", tiles_in_play=6),
        Rules(start_slot=1, round_end="either_end", stones=0),
        Rules(slots=9, tiles_in_play=30, guess_reward=10),
    ],
)
def test_every_bot_plays_legally_under_odd_rules_and_with_real_hands(rules):
    game = Game(FOUR, rules)
    dealer = Dealer(game, [f"t{number}" for number in range(60)], Random(1))
    bots = {name: kind(name, Random(name)) for name, kind in zip(FOUR, BOTS.values(), strict=True)}
    while len(game.rounds) < 3 and game.phase is not Phase.OVER:
        *_, (_, game) = play_round(game, dealer, bots, "")
    assert all(len(each.scores) == 4 for each in game.rounds)


@pytest.mark.parametrize(
    ("bots", "games"),
    [
        ("bluffer,greedy", 200),
        ("bluffer,random", 25),
        ("bluffer,greedy,bluffer,greedy", 25),
        ("bluffer,random,bluffer,random", 25),
        ("bluffer,honest,bluffer,honest", 25),
        ("greedy,bluffer,random,random", 300),
    ],
)
def test_the_bluffer_beats_the_others(bots, games):
    wins = dict(simulate(bots=bots, games=games, seed=1).runs[0].bot_wins)
    bluffer = wins.pop("bluffer")
    assert all(bluffer.above(other) for other in wins.values())


@pytest.mark.parametrize("variant", sorted(path.stem for path in (CONTENT / "variants").glob("*.yaml")))
def test_any_table_of_bluffers_finishes_a_built_in_variant(variant):
    for run in simulate(variant, sweep={"players": range(2, 9)}, games=2, seed=1).runs:
        assert max(run.lengths) < 30
