import pickle

import pytest

from berlin_kit import Compare, End, Game, Guess, IllegalMove, InvalidRules, Lay, Leave, Reveal, Rules, Tally
from berlin_kit.engine import Score, arithmetic
from tests.engine.boards import SEVEN, TRIO, at_reveal, compared, laid, points

BOARD = """
    6  piano
    4  car (Ben:Ana Cleo:Ana Ana:Ben)
    3  key rose sock
    1  cat (Ana:Cleo Ben:Cleo)
    0  anchor
"""
OWNERS = {"Ana": "car", "Ben": "key", "Cleo": "cat"}


def tallied(*rounds, **options):
    game = Game(TRIO, Rules(**options))
    for each in rounds:
        game = game.apply(
            Leave(each)
            if isinstance(each, str)
            else Tally("Theme", dict(zip(game.seated, each, strict=True)))
        )
    return game


def test_each_stone_of_the_owners_colour_costs_a_point_and_others_nothing():
    assert points(BOARD, **OWNERS) == {"Ana": 2, "Ben": 3, "Cleo": -1}


def test_rewards_are_added_after_the_floor():
    rules = Rules(guess_penalty=3, guess_reward=2, allow_negative=False)
    assert points(BOARD, rules, **OWNERS) == {"Ana": 2, "Ben": 7, "Cleo": 2}


@pytest.mark.parametrize(
    ("score", "options", "shown"),
    [
        (Score("Ana", 2, "car", 4, 2), {}, "4 − 2 = 2"),
        (Score("Ana", -1, "car", 1, 2), {}, "1 − 2 = −1"),
        (
            Score("Ana", 2, "car", 1, 2, 1),
            {"allow_negative": False, "guess_reward": 2},
            "(1 − 2 → 0) + 2 = 2",
        ),
        (Score("Ana", 4, "car", 4), {"stones": 0}, "4"),
        (Score("Ana", 5), {}, "5"),
    ],
)
def test_the_arithmetic_is_shown(score, options, shown):
    assert arithmetic(score, Rules(**options)) == shown


def test_a_comparison_moves_one_tile_up_and_one_down_and_passes_the_turn():
    game = compared(laid(), "car>key")
    assert (game.board[4], game.board[2], game.active, game.suspect) == (("car",), ("key",), "Ben", "Ana")


def test_a_stone_travels_with_its_tile():
    game = compared(laid(slots=5, tiles_in_play=7), "car>key").apply(Guess("Ben", "car"))
    game = at_reveal(compared(game, "rose>piano", "car>rose"))
    assert "car" in game.board[4] and game.apply(Reveal(OWNERS)).scores["Ana"] == 4 - 1


def test_the_last_comparison_can_be_guessed_on_and_several_stones_placed():
    game = at_reveal(laid(stones=2))
    by = game.guessers()[0]
    game = game.apply(Guess(by, "car")).apply(Guess(by, "key"))
    assert len(game.stones) == 2 and by not in game.guessers()


MID_ROUND = compared(laid(), "car>key").apply(Guess("Ben", "car"))
AT_THE_TOP = compared(laid(slots=5, tiles_in_play=7), "car>key", "rose>piano", "car>rose")


@pytest.mark.parametrize(
    ("game", "move", "code"),
    [
        (Game(TRIO), Compare("car", "key"), "lay-first"),
        (Game(TRIO), Lay("T", SEVEN[:6]), "tile-count"),
        (Game(TRIO), Lay("T", (*SEVEN[:6], "car")), "tile-twice"),
        (laid(), Lay("T", SEVEN), "already-laid"),
        (laid(), Guess("Ben", "car"), "nobody-to-guess"),
        (laid(), Compare("car", "car"), "same-tile"),
        (laid(), Compare("car", "whale"), "not-laid"),
        (MID_ROUND, Compare("car", "key"), "different-slots"),
        (AT_THE_TOP, Compare("car", "cat"), "end-slot"),
        (MID_ROUND, Guess("Ana", "car"), "own-guess"),
        (MID_ROUND, Guess("Ben", "key"), "stone-spent"),
        (MID_ROUND, Guess("Zoe", "key"), "not-a-player"),
        (MID_ROUND.apply(Leave("Cleo")), Guess("Cleo", "key"), "has-left"),
        (MID_ROUND.apply(Leave("Ana")), Guess("Cleo", "key"), "nobody-to-guess"),
        (MID_ROUND.apply(Leave("Ana")), Leave("Ben"), "two-must-remain"),
        (compared(laid(stones=0), "car>key"), Guess("Ben", "car"), "no-stones"),
        (MID_ROUND, Reveal(OWNERS), "still-comparing"),
        (at_reveal(laid()), Compare("car", "key"), "comparing-over"),
        (at_reveal(laid()), Reveal({"Ana": "car", "Ben": "key"}), "player-missing"),
        (at_reveal(laid()), Reveal(OWNERS | {"Ben": "car"}), "two-owners"),
        (laid(), Tally("T", {"Ana": 1, "Ben": 2, "Cleo": 1.5}), "not-points"),
        (tallied((15, 0, 0)), End(), "game-over"),
    ],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(game, move, code):
    before = pickle.dumps(game)
    with pytest.raises(IllegalMove) as refusal:
        game.apply(move)
    assert refusal.value.code == code and "{" not in str(refusal.value)
    assert pickle.dumps(game) == before


def test_a_refusal_says_what_is_legal():
    with pytest.raises(IllegalMove) as refusal:
        compared(laid(), "car>key", "rose>piano", "key>car")
    assert str(refusal.value) == (
        "key is in slot 2 and car in slot 4. Compare two tiles in the same slot: "
        "key, piano (2), anchor, cat, sock (3) or car, rose (4)."
    )


def test_a_game_cannot_be_changed_from_outside():
    game = tallied((1, 2, 3))
    game.scores["Ana"] = game.rounds[0].points["Ana"] = 99
    with pytest.raises(AttributeError):
        game.phase = "over"
    assert game.scores["Ana"] == game.rounds[0].points["Ana"] == 1


@pytest.mark.parametrize(
    ("rounds", "options", "winners"),
    [
        ([(14, 0, 0)], {}, ()),
        ([(15, 17, 0)], {}, ("Ben",)),
        ([(15, 15, 0)], {}, ("Ana", "Ben")),
        ([(15, 15, 0)], {"ties": "play_on"}, ()),
        ([(15, 15, 0), (-5, -4, 0)], {"ties": "play_on"}, ("Ben",)),
        ([(1, 1, 0), (0, 0, 0)], {"ties": "play_on", "max_rounds": 2}, ("Ana", "Ben")),
        ([(1, 2, 14), "Cleo", (14, 0)], {}, ("Ana",)),
    ],
)
def test_who_wins(rounds, options, winners):
    game = tallied(*rounds, **options)
    assert game.winners == winners and (game.phase == "over") == bool(winners)


def test_ending_drops_the_round_and_a_leaver_cannot_win():
    game = tallied((1, 2, 9), "Cleo").apply(Lay("T", SEVEN)).apply(End())
    assert (game.winners, game.scores["Cleo"], game.round, any(game.board)) == (("Ben",), 9, 1, False)


def test_the_first_turn_moves_on_one_seat_each_round_past_whoever_has_left():
    def opener(*rounds):
        return tallied(*rounds).apply(Lay("T", SEVEN)).active

    assert [opener(*[(0, 0, 0)] * played) for played in range(4)] == ["Ana", "Ben", "Cleo", "Ana"]
    assert [opener((0, 0, 0), "Ben", *[(0, 0)] * played) for played in range(3)] == ["Cleo", "Ana", "Cleo"]


def test_when_the_player_on_turn_leaves_the_next_is_on_turn():
    assert MID_ROUND.apply(Leave("Ben")).active == "Cleo"


@pytest.mark.parametrize(
    "options",
    [
        {"slots": 2},
        {"slots": "7"},
        {"stones": True},
        {"start_slot": 6},
        {"ties": "coin"},
        {"allow_negative": 0},
        {"target_score": None},
    ],
)
def test_an_option_out_of_range_is_refused_by_name(options):
    with pytest.raises(InvalidRules) as refusal:
        Rules(**options)
    assert refusal.value.facts["option"] in options and "{" not in str(refusal.value)


@pytest.mark.parametrize("players", [["Ana"], list("ABCDEFGHI"), ["Ana", "ANA"], ["Ana", " "]])
def test_a_table_that_cannot_be_is_refused(players):
    with pytest.raises(InvalidRules):
        Game(players)
