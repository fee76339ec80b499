"""The table: whom it waits for, what each may do and see, and what it saves."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from berlin_kit import Compare, End, Game, IllegalMove, Lay, Leave, Refused, Rules, Tally
from berlin_kit.bots.suspicions import Habits, Suspicions
from berlin_kit.engine import Count, Outcome
from berlin_kit.table import (
    GuessAt,
    PassStones,
    PickTile,
    Play,
    Rate,
    Rename,
    RevealNow,
    Seat,
    Undo,
    read_game,
    view,
)
from tests.command import ROOT, copy_sample, kit, save
from tests.table.tables import TILES, Clock, dealt, laid, reopened

SAVED = Path("night/game.jsonl")


def test_picks_come_in_any_order_and_can_be_changed_until_the_last():
    table = dealt()
    hand = view(table, "Cleo")["you"]["hand"]
    table.act("Cleo", PickTile(hand[0]))
    table.act("Cleo", PickTile(hand[2]))
    assert view(table, "Cleo")["you"] == {"name": "Cleo", "hand": hand[:2] + hand[3:], "pick": hand[2]}
    assert table.waiting() == ("Ana", "Ben") and table.may("Cleo") == ["pick"]
    assert hand[2] in laid(table) and table.waiting() == ("Ana",)
    with pytest.raises(Refused):
        table.act("Cleo", PickTile(hand[0]))


def test_a_comparison_waits_for_the_pause_or_for_everyones_stones():
    table = dealt(pause=3, clock=(clock := Clock()))
    a, b, c, d, e, f, _ = laid(table)
    table.act("Ana", Compare(a, b))
    assert (table.waiting(), table.pause_left(), table.may("Ben")) == (
        ("Ben", "Cleo"),
        3,
        ["rate", "guess", "ready"],
    )
    with pytest.raises(Refused, match="Wait a moment"):
        table.act("Ben", Compare(c, d))
    table.act("Cleo", GuessAt(a, "Ana"))
    table.act("Ben", PassStones())
    with pytest.raises(Refused):
        table.act("Ben", GuessAt(a, "Ana"))
    table.act("Ben", Compare(c, d))
    clock.now = 3
    assert (table.waiting(), table.pause_left()) == (("Cleo",), None) and "guess" in table.may("Ana")
    table.act("Cleo", Compare(e, f))
    with pytest.raises(Refused, match="Too late"):
        table.act("Ana", GuessAt(c, "Ben"))


def test_a_bot_takes_the_pause_to_compare():
    table = dealt(("Fritz", "Ana"), bots=["Fritz"], pause=2, clock=(clock := Clock()))
    laid(table)
    assert (table.move_bots(), table.seconds_to_next_change()) == ([], 2)
    clock.now = 2
    assert table.move_bots() and table.history.game.suspect == "Fritz"


def test_the_host_can_keep_anyone_from_stalling_the_game_but_cannot_play():
    table = dealt(max_rounds=2)
    laid(table)
    for action in Compare("a", "b"), Undo(), RevealNow(), Play(Tally("", {"Ana": 9, "Ben": 0, "Cleo": 0})):
        with pytest.raises(Refused):
            table.act(None, action)
    table.act(None, Play(Leave("Ana")))
    table.act(None, Seat("Ben", "greedy"))
    while table.history.game.active:
        table.move_bots()
        if "compare" in table.may("Cleo"):
            table.act("Cleo", table.history.game.comparisons()[0])
    table.move_bots()
    if not table.history.game.rounds:
        table.act(None, RevealNow())
    assert list(view(table, None)["rounds"][0]["owners"]) == ["Ben", "Cleo"]
    table.act(None, Play(End()))
    assert view(reopened(), None) == view(table, None) and table.history.game.winners


def test_nothing_counts_until_it_is_on_disk(monkeypatch):
    table = dealt()
    before, content = view(table, "Ana"), SAVED.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patched, pytest.raises(Refused, match="disk is full"):
        patched.setattr(os, "fsync", full)
        table.act("Ana", PickTile(before["you"]["hand"][0]), "mark")
    assert (view(table, "Ana"), SAVED.read_bytes(), table.has_done("mark")) == (before, content, False)


def test_an_action_counts_once_across_a_restart():
    table = dealt(stones=2)
    a, b, *_ = laid(table)
    table.act("Ana", Compare(a, b))
    table.act("Ben", GuessAt(a, "Ana"), "tap")
    assert table.act("Ben", GuessAt(a, "Ana"), "tap") == [] == reopened().act("Ben", GuessAt(a, "Ana"), "tap")
    assert len(reopened().history.game.stones) == 1


def test_a_seat_has_one_vote_a_round():
    table = dealt()
    with pytest.raises(Refused, match="no round"):
        table.act("Ana", Rate(3))
    laid(table)
    for seat, stars in ("Ana", 2), ("Ana", 5), ("Ben", 1), (None, 4), (None, 4):
        table.act(seat, Rate(stars))
    assert [vote.stars for _, vote in reopened().history.remarks.votes] == [5, 1, 4, 4]


@settings(max_examples=12)
@given(st.randoms(use_true_random=True), st.integers(2, 6))
def test_over_a_whole_game_no_view_or_refusal_tells_a_secret_and_a_resume_gives_the_same_views(chance, seats):
    players = tuple(f"P{seat}" for seat in range(seats))
    table = dealt(players, bots=players[3:], seed=chance.randrange(10**8, 10**9), max_rounds=2)
    seen = set()
    while table.move_bots() or table.waiting():
        history = table.history
        seen |= {tile for slot in history.game.board for tile in slot}
        seen |= {tile for each in history.game.rounds for slot in each.board for tile in slot}
        for seat in (None, *players):
            own = {*history.hands()[seat], history.dealer.picks.get(seat)} if seat else set()
            told = json.dumps(view(table, seat))
            assert {tile.id for tile in TILES if tile.id in told} <= seen | own and str(
                history.header.seed
            ) not in told
        if not table.waiting():
            break
        seat, stranger = chance.choice(table.waiting()), chance.choice([t for t in TILES if t.id not in seen])
        with pytest.raises(Refused) as refusal:
            table.act(seat, Compare(stranger.id, stranger.id))
        assert stranger.label not in str(refusal.value)
        may, game = table.may(seat), history.game
        if "pick" in may:
            table.act(seat, PickTile(chance.choice(history.hands()[seat])))
        elif "guess" in may and chance.random() < 0.3:
            table.act(seat, GuessAt(chance.choice(sum(game.board, ())), game.suspect))
        else:
            table.act(seat, chance.choice(game.comparisons()) if "compare" in may else PassStones())
    assert table.history.game.winners
    assert all(view(reopened(), seat) == view(table, seat) for seat in players)


def test_the_engine_knows_who_made_each_move_although_someone_has_left():
    game = Game(["Ana", "Ben", "Cleo"]).apply(Lay("T", tuple("abcdefg")))
    for move in Compare("a", "b"), Compare("c", "d"), Leave("Ben"), Compare("e", "f"):
        game = game.apply(move)
    assert game.movers == (None, "Ana", "Ben", "Ben", "Cleo")
    (suspicions := Suspicions(game, "Cleo", Habits())).catch_up(game)
    chances = suspicions.of(["Ana"], "g")
    assert max(chances, key=chances.get) == "a"
    (finished,) = game.apply(Tally("T", {"Ana": 0, "Cleo": 0})).rounds
    assert (finished.moves, finished.movers) == (game.moves, game.movers)


def test_a_count_is_summed_by_the_rules():
    game = Game(["Ana", "Ben", "Cleo"], Rules(guess_penalty=2, guess_reward=1, allow_negative=False))
    outcomes = {
        "Ana": Outcome(3, ("Ben", "Cleo")),
        "Ben": Outcome(6, tile="car"),
        "Cleo": Outcome(4, ("Ben",)),
    }
    assert game.apply(Count("T", outcomes)).scores == {"Ana": 0, "Ben": 8, "Cleo": 3}
    for wrong in Outcome(7), Outcome(1, ("Ana",)), Outcome(1, ("Ben", "Ben")), Outcome(1, tile="car"):
        with pytest.raises(IllegalMove):
            game.apply(Count("T", outcomes | {"Ana": wrong}))


def test_play_goes_on_with_the_same_hands_and_never_blocks_a_new_game():
    def hand(ran):
        return ran.stdout.rpartition("hand:")[2]

    first = kit("play", "--players", "Ana,Ben", "--out", "night", typed="1\n")
    assert "Ben's hand" in first.stdout and hand(kit("play", "--resume", "night")) == hand(first)
    assert "play --resume" in kit("referee", "--resume", "night", status=1).stderr
    assert "game-1.jsonl" in kit("referee", "--players", "2", "--no-print", "--out", "night").stderr
    assert hand(kit("play", "--resume", "night/game-1.jsonl")) == hand(first)


@pytest.mark.parametrize("name", ["1/demo.jsonl", "2/game-1.jsonl", "3/game-1.jsonl"])
def test_a_stored_game_is_replayed_from_its_hands_and_not_from_its_seed(name):
    stored = ROOT / "tests/formats" / name
    header, *entries = stored.read_text("utf-8").splitlines()
    changed = save("game.jsonl", "\n".join([json.dumps(json.loads(header) | {"seed": 987}), *entries]))
    wanted, got = read_game(stored).history, read_game(changed).history
    assert got.game == wanted.game and got.game.rounds
    assert got.game.is_over or got.hands() == wanted.hands()


def test_a_deal_that_holds_a_tile_twice_is_damage():
    dealt()
    *lines, last = SAVED.read_text("utf-8").splitlines()
    deal = json.loads(last)
    deal["deal"]["hands"]["Ana"][0] = deal["deal"]["hands"]["Ben"][0]
    with pytest.raises(Refused, match="line 3"):
        read_game(save(SAVED, "\n".join([*lines, json.dumps(deal)])))


def test_a_bot_waits_a_while_for_someone_who_has_a_tile_chosen():
    table = dealt(("Ana", "Fritz", "Ben"), bots=["Fritz"], pause=2, clock=(clock := Clock()))
    a, b, *_ = laid(table)
    table.act("Ana", Compare(a, b))
    table.note_choosing("Ben", has_tile=True)
    clock.now = 19
    table.move_bots()
    assert (table.history.game.active, table.seconds_to_next_change()) == ("Fritz", 1)
    table.act("Ben", GuessAt(a, "Ana"))
    assert table.move_bots() and table.history.game.active == "Ben"


def test_a_renamed_seat_keeps_its_hand_its_pick_and_its_bot():
    table = dealt(("Ana", "Fritz", "Ben"), bots=["Fritz"], max_rounds=1)
    table.move_bots()
    table.act("Ana", PickTile(table.history.hands()["Ana"][2]))
    before = view(table, "Ana")["you"]
    table.act(None, Rename(0, "Anna")), table.act(None, Rename(1, "Ana"))
    table = reopened()
    assert view(table, "Anna")["you"] == before | {"name": "Anna"}
    assert (table.history.bots, table.waiting()) == ({"Ana": "bluffer"}, ("Ben",))
    a, b, *_ = laid(table)
    table.act("Anna", Compare(a, b))
    assert table.move_bots() and table.history.game.suspect == "Ana"


def test_a_game_of_format_1_plays_on_under_its_first_line():
    copy_sample("1", "night")
    before = SAVED.read_bytes()
    typed = "undo\npoints Ana=1, Ben=0\nrename Ben=Bo\namend 1 Bo=7\n"
    result = kit("referee", "--resume", "night", "--no-print", "--json", typed=typed).json
    assert SAVED.read_bytes().startswith(before) and result["rounds"][0]["points"]["Bo"] == 7
    assert kit("referee", "--resume", "night", "--no-print", "--json").json == result


def test_games_of_format_2_still_open_whole():
    copy_sample("2", "night")
    refereed, dealt = read_game(SAVED).history, read_game(Path("night/game-1.jsonl")).history
    assert refereed.game.scores == {"Ana": 5, "Ben": 5}
    assert [(at.round, note.text) for at, note in refereed.remarks.notes] == [(1, "Ben loved it")]
    assert [vote.stars for _, vote in refereed.remarks.votes] == [4] and refereed.passed[0][0] == 1
    assert dealt.header.bots == {"Fritz": "bluffer"} and dealt.game.rounds[0].stones
    assert dealt.hands() == json.loads(
        Path("night/hands.json").read_text("utf-8"),
        object_hook=lambda hands: {name: tuple(hand) for name, hand in hands.items()},
    )


def test_a_game_of_format_3_opens_with_its_corrections():
    history = read_game(ROOT / "tests/formats/3/game.jsonl").history
    assert history.game.scores == {"Anna": 3, "Ben": 1, "Cleo": 0} and len(history.game.stones) == 2
    assert [vote.stars for _, vote in history.remarks.votes] == [5, 4] and history.header.colour == "#008080"


def test_a_torn_line_is_cut_off_even_if_it_is_longer_than_the_next():
    kit("referee", "--players", "Ana,Ben", "--no-print", "--out", "night", typed="points Ana=1, Ben=0\n")
    save(SAVED, SAVED.read_bytes() + b'{"theme": "' + b"x" * 900)
    kit("referee", "--resume", "night", typed="rate 3\n")
    assert b"xxx" not in SAVED.read_bytes() and read_game(SAVED).torn_line is None
