"""A review's figures and sentences, from games and counts that are small enough to work out."""

import csv
import json
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from berlin_kit import Compare, Lay, Leave, Reveal, Rules, Tally, load_decks
from berlin_kit.decks import Text, Tile
from berlin_kit.engine import Count, Outcome
from berlin_kit.review import (
    Findings,
    ThemeFigures,
    TileFigures,
    appeal,
    for_terminal,
    review_games,
    review_of,
    saved_games_in,
)
from berlin_kit.review.pace import MeasuredPace, Timings
from berlin_kit.review.sheet import to_csv
from berlin_kit.review.verdicts import Ranking, judge
from berlin_kit.table import Deal, Header, Named, Note, Pick, Play, Rate, Redo, Seat, ShowTheme, Undo
from berlin_kit.table.entries import entry_to_json
from berlin_kit.texts import Words
from tests.command import save

TILES = tuple(Named(each, each.upper()) for each in "abcdefghij")
RULES = Rules(slots=3, tiles_in_play=4, hand_size=2)
LAY, COMPARE = Play(Lay("One", tuple("abcd"))), Play(Compare("a", "b"))
REVEAL, POINTS = Play(Reveal({"Ana": "a", "Ben": "c"})), Play(Tally("One", {"Ana": 0, "Ben": 0}))


def game(*entries, name="game", kind="table", players=("Ana", "Ben"), **more):
    """A number is so many seconds of waiting."""
    header = Header(
        kind,
        players,
        RULES.for_players(len(players)),
        "en",
        1,
        TILES,
        (Named("one", "One"), Named("two", "Two")),
    )
    lines, now = [replace(header, **more).to_json()], 10**9
    for entry in ShowTheme("One", "drawn"), *entries:
        if isinstance(entry, int):
            now += entry
        else:
            lines.append(entry_to_json(entry) | {"at": datetime.fromtimestamp(now, UTC).isoformat()})
    return save(f"{name}.jsonl", "".join(json.dumps(each) + "\n" for each in lines))


def theme(name="", votes=(), played=0, passed=0):
    return ThemeFigures(name, Text({"en": name}), played=played, passed=passed, round_votes=list(votes))


def tile(name="", taken=0, offered=0):
    return TileFigures(
        name,
        Text({"en": name}),
        Tile(name, None),
        frozenset(),
        laid=1,
        taken=taken,
        offered=offered,
        expected=offered / 2,
    )


def answers(**figures):
    review = replace(review_of(([], []), []), rounds=1, players=3, **figures)
    return dict(
        zip(
            ("liked", "passed", "unwanted", "untried", "pace"),
            (each.answer for each in Findings(review, Words(), "en").all()),
            strict=True,
        )
    )


@pytest.mark.parametrize(
    ("entries", "timings"),
    [
        ([600, LAY, 180, COMPARE, 600, REVEAL], Timings([180], [1200], [1380], 0)),
        ([601, LAY, 10, COMPARE, 5, REVEAL], Timings([10], [], [], 1)),
        ([30, LAY, 181, COMPARE, 5, REVEAL], Timings([], [35], [], 1)),
        ([30, LAY, -1, COMPARE, 601, REVEAL], Timings([], [], [], 2)),
        ([1200, POINTS, 1201, POINTS, 7, POINTS, 9, LAY, 9, COMPARE], Timings([], [], [1200, 7], 1)),
        (
            [30, LAY, 4, Play(Compare("c", "d")), 3, Undo(), 3, COMPARE, 2, Rate(3), 3, REVEAL],
            Timings([10], [35], [45], 0),
        ),
        ([30, LAY, 4, COMPARE, 3, Undo(), 3, Redo(), 5, REVEAL], Timings([4], [41], [45], 0)),
    ],
)
def test_the_times_of_a_game(entries, timings):
    assert review_games([game(*entries)]).pace.timings == timings


def test_a_bots_picks_hands_and_times_say_nothing_of_people_nor_does_the_hand_of_a_leaver_say_what_they_avoid():
    deal = Deal({"Ana": ["a", "e"], "Ben": ["c", "f"], "Cleo": ["d", "g"]})
    picks = Seat("Ana", "greedy"), Pick("Ana", "a"), Pick("Ben", "c"), Pick("Cleo", "d")
    path = game(
        deal,
        *picks,
        9,
        LAY,
        3,
        COMPARE,
        Play(Leave("Cleo")),
        4,
        REVEAL,
        kind="play",
        players=("Ana", "Ben", "Cleo"),
    )
    review = review_games([path])
    assert {
        each.id: (each.laid, each.picked, each.held, each.offered, each.expected, each.mean_slot)
        for each in review.tiles
    } == {
        "f": (0, 0, 1, 1, 0.5, None),
        "c": (1, 1, 1, 1, 0.5, 1),
        "a": (1, 0, 0, 0, 0, 2),
        "b": (1, 0, 0, 0, 0, 0),
        "d": (1, 0, 1, 0, 0, 1),
        "g": (0, 0, 1, 0, 0, None),
    }
    assert [each.id for each in review.tiles[:2]] == ["f", "c"] and [
        each.id for each in review.untried_tiles
    ] == list("ehij")
    assert review.pace.timings == Timings([], [13], [16], 0)


def test_on_a_real_table_each_laid_tile_had_the_same_chance_and_a_counted_one_is_only_picked():
    count = Play(Count("Two", {"Ana": Outcome(1, tile="a"), "Ben": Outcome(0)}))
    review = review_games([game(LAY, COMPARE, REVEAL, count)])
    findings = Findings(review, Words(), "en")
    assert {each.id: (each.expected, findings.tile_counts(each)) for each in review.tiles[1:3]} == {
        "d": (0.5, "picked 0 of 1 · slot 1.0 in 1 round"),
        "a": (0.5, "picked 1 of 1 · slot 1.5 in 2 rounds"),
    }
    rows = list(csv.reader(to_csv(review, "en").decode().splitlines()))
    assert rows[0][0] == "\ufeffkind" and ",".join(rows[5]) == "tile,a,A,,,,,2,2,,1.5,,,False"


def test_a_theme_that_is_passed_over_counts_only_if_its_round_left_a_trace():
    another = ShowTheme("Two", "another")
    paths = [game(another, name="a"), game(another, Note("N", 1), name="b"), game(another, POINTS, name="c")]
    assert review_games(paths[:1]).themes == []
    assert {each.id: (each.played, each.passed, each.notes) for each in review_games(paths).themes} == {
        "one": (1, 2, []),
        "two": (0, 0, ["N"]),
    }


def test_what_two_copies_of_a_game_share_is_passed_over_noted_and_timed_once():
    shared = (
        ShowTheme("Two", "another"),
        10,
        POINTS,
        Note("N"),
        Note("T", tile="a"),
        ShowTheme("Two", "drawn"),
    )
    review = review_games(
        [game(*shared, 20, POINTS, name="a", id="1"), game(*shared, 30, POINTS, name="b", id="1")]
    )
    (one,) = review.themes
    assert (one.played, one.passed, one.notes, review.tiles[0].notes, review.games) == (3, 1, ["N"], ["T"], 1)
    assert review.pace.timings.rounds[:2] == [10, 20]


def test_the_usual_table_and_language_are_the_commonest():
    trio = {"players": ("A", "B", "C"), "language": "de"}
    review = review_games([game(name="a"), game(name="b", **trio), game(name="c", **trio)])
    assert (review.players, review.language) == (3, "de")


@pytest.mark.parametrize(
    ("id", "label", "deck", "rows"),
    [("x", "Old", "Other", 1), ("x", "New", "Ours", 1), ("x", "New", "Other", 2), ("x-2", "Old", "Other", 1)],
)
def test_cards_of_two_games_are_one_by_their_text_or_by_their_id_within_a_deck(id, label, deck, rows):
    def played(name, id, label, deck):
        card, decks = Named(id, label), [{"name": deck, "version": None}]
        count = Count(label, {"Ana": Outcome(1, tile=id), "Ben": Outcome(0)})
        return game(Play(count), name=name, tiles=(card,), themes=(card,), decks=decks)

    review = review_games([played("a", "x", "Old", "Ours"), played("b", id, label, deck)])
    assert (len(review.themes), len(review.tiles)) == (rows, rows)


def test_a_numbered_row_of_another_sheet_is_no_earlier_wording_and_only_a_named_deck_has_untried_cards():
    (deck,) = load_decks(save("ours.yaml", "tiles: [Z]\nthemes: [{id: '1', text: Ours}]")).own_decks
    for name, earlier in ("ours", "1"), ("other", None):
        path = game(
            POINTS, themes=(Named("1", "One"), Named("2", "Two")), decks=[{"name": name, "version": None}]
        )
        review = review_games([path], [deck])
        assert review.theme_json(review.themes[0], "en")["earlier_wording_of"] == earlier
        assert [each.id for each in (*review.untried_themes, *review.untried_tiles)] == ["1", "z"]
        assert len(review.present_themes) == (not earlier)


def test_hidden_files_are_no_games():
    for name in "b/GAME.JSONL", "a/game.jsonl", "a/._game.jsonl", "a/game.json":
        save(name, "")
    assert saved_games_in([Path(), Path("a")]) == [Path("a/game.jsonl"), Path("b/GAME.JSONL")]


def test_estimates_begin_at_the_decks_mean():
    good, bad, passed, plain = (
        theme(votes=[(5, 5)], played=1),
        theme(votes=[(2,)] * 4, played=4),
        theme(passed=2),
        theme(played=1),
    )
    ranking = Ranking([good, bad, passed, plain])
    assert (ranking.mean_rating, ranking.rating(good), ranking.rating(bad)) == (3, 22 / 6, 2.5)
    assert (ranking.passed(passed), appeal(tile(taken=1, offered=8))) == (0.55, 0.5)
    assert ranking.best_first([passed, plain, bad, good]) == [good, bad, plain, passed]


@pytest.mark.parametrize(
    ("taken", "offered", "others", "is_unwanted"),
    [
        (0, 5, 0, False),
        (0, 6, 0, True),
        (0, 6, 1, False),
        (0, 7, 2, True),
        (1, 8, 0, False),
        (1, 9, 0, True),
        (25, 100, 0, True),
        (26, 100, 0, False),
    ],
)
def test_a_tile_is_avoided_if_chance_cannot_explain_it_and_it_has_half_its_share(
    taken, offered, others, is_unwanted
):
    tiles = [tile("", taken, offered), *(tile("", 1, 2) for _ in range(others)), tile()]
    assert judge([], tiles).unwanted == tiles[:is_unwanted]


@pytest.mark.parametrize(
    ("passed", "others_played", "is_told"), [(1, 98, False), (1, 100, True), (2, 12, False), (2, 13, True)]
)
def test_a_theme_is_passed_over_if_chance_cannot_explain_it(passed, others_played, is_told):
    themes = [theme(passed=passed), theme(played=others_played), theme()]
    assert judge(themes, []).passed == themes[:is_told]


@pytest.mark.parametrize(
    ("own", "others", "verdict"),
    [
        ([(1,)] * 2, [(4,), (5,)] * 20, "disliked"),
        ([(1,)], [(4,), (5,)] * 20, None),
        ([(1,) * 8], [(5,) * 8] * 2, None),
        ([(1,) * 8], [(5,) * 8] * 3, "disliked"),
        ([(4, 5)] * 60, [(4, 4), (3, 5)] * 200, "liked"),
        ([(4, 4, 4, 5)] * 60, [(4, 4)] * 400, None),
        ([(2, 3)] * 101, [(3, 4)] * 400, "disliked"),
    ],
)
def test_a_rating_stands_out_by_rounds_and_by_votes_and_by_half_a_star(own, others, verdict):
    judged = judge([first := theme(votes=own), theme(votes=others)], [])
    assert [name for name, themes in vars(judged).items() if first in themes] == (
        [verdict] if verdict else []
    )


def test_the_clearest_case_comes_first():
    themes = [
        theme("bad", [(2, 2)] * 6, passed=20),
        theme("worst", [(1, 1)] * 6, passed=30),
        theme("plain", [(4, 4)] * 90, played=200),
    ]
    judged = judge(themes, [tile("bad", 2, 40), tile("worst", 0, 40)])
    assert [[each.id for each in found] for found in (judged.disliked, judged.passed, judged.unwanted)] == [
        ["worst", "bad"]
    ] * 3


@pytest.mark.parametrize(
    ("count", "said"), [(3, "There are too few games to tell."), (4, "None stands out by more than chance.")]
)
def test_to_find_nothing_says_something_only_after_enough_rounds(count, said):
    themes = [theme(votes=[(3, 4)] * each, played=each - 1, passed=1) for each in (count, 4)]
    told = answers(themes=themes, tiles=[tile("", 4 + count, 16), tile("", 8, 16)])
    assert told["liked"] == [said, f"The mean is 3.5 out of 5 stars ({2 * count + 8} votes, 2 themes)."]
    assert told["passed"] == [said, f"The table passed over 2 of the {count + 4} shown."]
    assert told["unwanted"] == [said, f"So far there are {12 + count} picks, among 2 tiles."]


def test_what_was_never_tried_is_counted_among_its_own_deck():
    own, other = replace(theme(played=1), is_named=True), theme(played=1)
    told = answers(
        themes=[own, other],
        untried_themes=[replace(own, played=0)],
        tiles=[tile(), tile()],
        untried_tiles=[tile()],
    )
    assert told["untried"][:2] == ["Themes never tried: 1 of 2.", "Tiles never seen in play: 1 of 3."]
    assert answers(themes=[own])["untried"] == ["Every theme and every tile has come up."]
    assert answers(themes=[own])["passed"] == ["None of the 1 shown."]


@pytest.mark.parametrize(
    ("timings", "said"),
    [
        (Timings(), "No round has been timed."),
        (Timings(rounds=[89]), "About 89 seconds, from 1 timed round. Comparisons are timed only"),
        (Timings(rounds=[80, 100]), "About 1.5 minutes, from 2 timed rounds."),
        (Timings([4, 5, 9], [31]), "A comparison takes 6 s (3 timed), and the rest of a round 31 (1 timed)."),
    ],
)
def test_the_pace_in_words(timings, said):
    assert " ".join(answers(pace=MeasuredPace(timings))["pace"]).startswith(said)


@pytest.mark.parametrize(
    ("count", "shown"),
    [(13, list(map(str, range(13)))), (14, [*"012345", "… and 2 more", *map(str, range(8, 14))])],
)
def test_the_terminal_shows_both_ends_of_a_long_list(count, shown):
    review = replace(
        review_of(([], []), []), themes=[theme(str(number), played=1) for number in range(count)]
    )
    lines = [line.strip() for line, _ in for_terminal(Findings(review, Words(), "en"))]
    assert [
        line for line in lines[lines.index("Themes, the best rated first") + 1 :] if line != "played once"
    ] == shown


def test_a_game_that_cannot_be_read_is_named_under_a_heading():
    review = review_games([game(LAY, COMPARE, REVEAL), save("torn.jsonl", "{")])
    *_, heading, (line, _) = for_terminal(Findings(review, Words(), "en"))
    assert heading == (Words()("review.left-out.title"), True) and line.startswith("  torn.jsonl: ")
