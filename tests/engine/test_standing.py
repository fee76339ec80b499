"""What outlasts a round: totals, turns and names, through leaving, amending and renaming; and the dealer's stock."""

from random import Random

import pytest

from berlin_kit import Compare, End, Game, Guess, IllegalMove, Lay, Leave, Refused, Reveal, Rules, Tally
from berlin_kit.engine import Count, Dealer, Outcome, Players, checked_name, draw_theme
from tests.engine.boards import SEVEN, TRIO, laid


def played(*steps, players=TRIO, **options):
    """A tuple is a round's points, and a name leaves."""
    game = Game(players, Rules(**options))
    for step in steps:
        if isinstance(step, tuple):
            step = Tally("T", dict(zip(game.seated, step, strict=True)))
        game = game.apply(Leave(step) if isinstance(step, str) else step)
    return game


@pytest.mark.parametrize(
    ("steps", "options", "winners"),
    [
        ([(14, 0, 0)], {}, ()),
        ([(14, 0, 0), (1, 16, 0)], {}, ("Ben",)),
        ([(15, 15, 0)], {"ties": "play_on"}, ()),
        ([(15, 15, 0), (0, 0, 0)], {"ties": "play_on"}, ()),
        ([(15, 15, 0), (-2, -1, 0)], {"ties": "play_on"}, ("Ben",)),
        ([(15, 15, 0)], {"ties": "play_on", "max_rounds": 1}, ("Ana", "Ben")),
        ([(15, 15, 0), End()], {"ties": "play_on"}, ("Ana", "Ben")),
        ([(9, 1, 2), "Ana", (0, 0)], {"max_rounds": 2}, ("Cleo",)),
        ([(-3, -1, -2)], {"max_rounds": 1}, ("Ben",)),
    ],
)
def test_the_end_and_its_winners(steps, options, winners):
    game = played(*steps, **options)
    assert (game.winners, game.is_over) == (winners, bool(winners))


def test_the_total_of_someone_who_has_left_ends_no_game():
    game = played((1, 2, 3), "Ana").amended(1, {"Ana": 20})
    assert not game.is_over and game.apply(Tally("T", {"Ben": 13, "Cleo": 0})).winners == ("Ben",)
    with pytest.raises(IllegalMove) as illegal:
        played("Ana", (1, 2)).amended(1, {"Ana": 1})
    assert illegal.value.code == "not-in-round"


def test_an_amendment_keeps_the_turn_and_ends_a_play_off_that_never_was():
    game = played((15, 15, 0), ties="play_on").amended(1, {"Ana": 3, "Ben": 4})
    assert not game.is_over and game.apply(Lay("T", SEVEN)).active == "Ben"


@pytest.mark.parametrize(("leaver", "opener"), [("Ben", "Cleo"), ("Ana", "Ben"), ("Cleo", "Ben")])
def test_leaving_between_rounds_passes_on_only_ones_own_turn(leaver, opener):
    assert played((0, 0, 0), leaver, Lay("T", SEVEN)).active == opener


def test_a_round_is_replayed_with_those_who_began_it():
    game = played("Dev", Lay("T", SEVEN), "Ben", players=(*TRIO, "Dev"))
    assert (game.opening.seated, game.opening.moves, game.active) == (TRIO, (), "Ana")


@pytest.mark.parametrize("name", [*TRIO, "Dev"])
def test_a_renamed_game_is_the_game_that_was_played_under_that_name(name):
    def game_of(ana, ben, cleo, dev):
        first = Lay("T", tuple("abcdef")), Compare("a", "b"), Guess(ben, "a"), Guess(dev, "b"), Leave(dev)
        reveal = Reveal({ana: "a", ben: "b", cleo: "c"})
        second = Lay("T", tuple("abcdef")), Compare("c", "d"), Guess(cleo, "c")
        return played(*first, reveal, *second, players=(ana, ben, cleo, dev), slots=3)

    def facts(game):
        return game, game.stones, game.movers, game.suspect, game.active, game.apply(End()).winners

    names = [*TRIO, "Dev"]
    before, wanted = game_of(*names), game_of(*("New" if each == name else each for each in names))
    assert facts(before.renamed(name, "New")) == facts(wanted)
    assert before.apply(End()).renamed(name, "New") == wanted.apply(End())
    assert name.upper() in before.renamed(name, name.upper()).players


def test_only_those_who_stay_and_have_a_stone_may_guess():
    game = laid((*TRIO, "Dev"), stones=2)
    for move in (
        Compare("car", "key"),
        Leave("Dev"),
        Guess("Ben", "car"),
        Guess("Cleo", "car"),
        Guess("Ben", "key"),
    ):
        game = game.apply(move)
    assert game.guessers() == ("Cleo",) and game.apply(Compare("rose", "cat")).guessers() == ("Ana", "Cleo")


@pytest.mark.parametrize(
    ("outcomes", "code"),
    [
        ({"Ana": Outcome(1)}, "player-missing"),
        ({"Ana": Outcome(1), "Ben": Outcome(1), "Cleo": Outcome(1)}, "has-left"),
        ({"Ana": Outcome(1, ("Cleo",)), "Ben": Outcome(1)}, "has-left"),
        ({"Ana": Outcome(1, ("Eve",)), "Ben": Outcome(1)}, "not-a-player"),
        ({"Ana": Outcome(-1), "Ben": Outcome(1)}, "no-such-slot"),
    ],
)
def test_a_count_names_just_those_who_are_seated(outcomes, code):
    with pytest.raises(IllegalMove) as illegal:
        played("Cleo", Count("T", outcomes))
    assert illegal.value.code == code


@pytest.mark.parametrize(("count", "sets", "each"), [(9, 2, 5), (16, 2, 8), (17, 3, 6)])
def test_too_many_players_are_shared_out_among_tables(count, sets, each):
    with pytest.raises(Refused) as refused:
        Players.of(count)
    assert (refused.value.facts["sets"], refused.value.facts["each"]) == (sets, each)
    assert checked_name("x" * 40) == "x" * 40


@pytest.mark.parametrize("leaves_at", ["pick", "board"])
def test_no_tile_is_lost_or_doubled_when_someone_leaves(leaves_at):
    tiles = set(map(str, range(10)))
    dealer, seen = Dealer(Game(TRIO, Rules(hand_size=2)), sorted(tiles), Random(1)), set()
    for number in range(12):
        for name in TRIO if number == 0 else TRIO[:2]:
            dealer.pick(name, dealer.hand(name)[0])
        if (number, leaves_at) == (0, "pick"):
            dealer.leave("Cleo")
        lay = dealer.lay("T").tiles
        if (number, leaves_at) == (0, "board"):
            dealer.leave("Cleo")
        out = [*lay, *dealer.hand("Ana"), *dealer.hand("Ben")]
        assert len(set(out)) == 9 and list(dealer.reveal().owners) == ["Ana", "Ben"]
        seen |= set(out if number else ())
    assert seen == tiles


def test_a_recorded_hand_comes_out_of_the_stock_and_a_copy_goes_on_by_itself():
    dealer = Dealer(Game(TRIO[:2], Rules(hand_size=1, slots=3)), "abcd", Random(1))
    spare = sorted(set("abcd") - {*dealer.hand("Ana"), *dealer.hand("Ben")})
    for wrong in {"Ana": spare, "Ben": []}, {"Ana": ["z"], "Ben": spare[:1]}:
        with pytest.raises(IllegalMove):
            dealer.copy().deal_as_recorded(wrong)
    dealer.deal_as_recorded({"Ana": spare[:1], "Ben": spare[1:]})
    dealer.copy().pick("Ana", spare[0])
    dealer.pick("Ana", spare[0]), dealer.pick("Ben", spare[1])
    assert dealer.lay("T").tiles == tuple("abcd")


@pytest.mark.parametrize(
    ("were_played", "shown", "earlier", "drawn"),
    [
        ("ab", "cccab", {"c": 9}, "c"),
        ("", "aac", {"b": 9}, "b"),
        ("", "", {"a": 2, "b": 1, "c": 2}, "b"),
        ("aab", "c", {}, "b"),
    ],
)
def test_the_least_worn_theme_is_drawn(were_played, shown, earlier, drawn):
    assert {draw_theme("abc", were_played, shown, Random(seed), earlier) for seed in range(20)} == {drawn}


def test_a_second_pick_costs_no_tile():
    dealer = Dealer(Game(TRIO, Rules(hand_size=2)), "abcdefghijklmno", Random(1))
    first, second = dealer.hand("Ana")
    dealer.pick("Ana", first)
    with pytest.raises(IllegalMove, match="already"):
        dealer.pick("Ana", second)
    assert (dealer.hand("Ana"), dealer.picked("Ana")) == ((second,), first)
