"""What a saved game holds, what it refuses, and what becomes of it when another begins."""

import json
import os
import time
from dataclasses import replace
from pathlib import Path

import pytest

from berlin_kit import Compare, End, Guess, Lay, Leave, PrintSetup, Refused, Reveal, Rules, Tally, load_decks
from berlin_kit.decks import DeckChoices, KitReader
from berlin_kit.engine import Count, Outcome, Players
from berlin_kit.files.output_folder import OutputFolder
from berlin_kit.files.state import state_folder
from berlin_kit.table import (
    Amend,
    Deal,
    Fix,
    GameFolder,
    GamePlan,
    GuessAt,
    Header,
    History,
    Insert,
    Named,
    NewGame,
    Note,
    Occupant,
    PassStones,
    Pick,
    Play,
    Rate,
    Ready,
    Redo,
    Rename,
    Seat,
    Session,
    ShowTheme,
    Swap,
    Table,
    TableClass,
    Together,
    Undo,
    games_of,
    new_session,
    read_game,
    resumed_session,
    start_game,
    unfinished_game,
)
from berlin_kit.table.entries import entry_from_json, entry_to_json
from berlin_kit.table.fresh_themes import played_before
from berlin_kit.table.session import forget_old_sessions
from tests.command import save
from tests.table.tables import THEMES, TILES, Clock, dealt, laid, reopened

NIGHT, SAVED = Path("night"), Path("night/game.jsonl")
POINTS = Play(Tally("What floats?", {"Ana": 1, "Ben": 2}))
LAY = Play(Lay("T", tuple("abcdefg")))


def header(kind="table", **more):
    return replace(Header(kind, ("Ana", "Ben"), Rules().for_players(2), "en", 1, TILES, THEMES), **more)


def saved(*entries, folder=NIGHT, kind="table", **more):
    game = GameFolder(folder, may_put_away=True).start(header(kind, **more))
    for entry in entries:
        game.append([entry], game.history.after(entry))
    return game.history


def refusal(work, *args, **more):
    with pytest.raises(Refused) as refused:
        work(*args, **more)
    problem = refused.value.problems[0]
    return (
        problem.message.facts["reason"].key.removeprefix("illegal.")
        if problem.code == "illegal-move"
        else problem.code
    )


@pytest.mark.parametrize(
    "entry",
    [
        *(ShowTheme("T", how) for how in ("drawn", "another", "chosen")),
        Play(Lay("T", ("a", "new")), {"new": "New"}),
        Play(Count("T", {"Ana": Outcome(3, ("Ben",), "a"), "Ben": Outcome(0)})),
        Fix(1, Lay("T", ("a", "new")), {"new": "New"}),
        Insert(2, Guess("Ben", "a")),
        Swap("a", "new", {"new": "New"}),
        Amend(2, {"Ana": -1}, "T"),
        Undo(),
        Undo(keeps_remarks=True),
        Together((Rate(1, "Ana", 2), Note("N", 2, "a"))),
        Seat("Ana", None),
    ],
    ids=repr,
)
def test_an_entry_is_read_as_it_was_written(entry):
    assert entry_from_json(json.loads(json.dumps(entry_to_json(entry)))) == entry


def test_a_header_and_a_session_are_read_as_they_were_written():
    cat = Named("cat", "Cat", ("Gato",), {"en": "Cat", "es": "Gato"}, {"digest": "1F408"})
    first = header(
        "play",
        tiles=(cat, *TILES),
        paper_mm=(100, 200),
        bots={"Ben": "greedy"},
        decks=[{"name": "Ours", "version": "2"}],
        played_before={"Who bites?": 2},
        second_language="es",
        box_language="de",
        title="Ours",
        colour="#ffd700",
        emblem={"digest": "2693"},
    )
    GameFolder(NIGHT).start(first)
    assert read_game(SAVED).history.header == first
    session = Session(
        GamePlan(first, [17, 22], False, ["a.yaml"]),
        (Occupant("Ana", "token"), Occupant("Ben", bot="greedy")),
        ("Cleo",),
        3,
        True,
        9,
        overview_key="key",
        port=8000,
        is_on_network=True,
        starts=2,
    ).with_actions(*map(str, range(501)))
    session.save()
    assert Session.of_game(first.id) == session and session.actions[::499] == ("1", "500")


@pytest.mark.parametrize(
    ("before", "entry", "code"),
    [
        ([], Rate(3, round=1), "nothing-to-rate"),
        ([POINTS], Rate(3, round=2), "nothing-to-rate"),
        ([POINTS], Rate(6), "bad-stars"),
        ([ShowTheme("T", "drawn")], Undo(), "nothing-to-undo"),
        ([POINTS, Undo(), POINTS], Redo(), "nothing-to-redo"),
        ([LAY], ShowTheme("T", "chosen"), "theme-too-late"),
        ([Play(End())], ShowTheme("T", "chosen"), "game-over"),
        ([], Pick("Ana", "a"), "not-now"),
        ([], Swap("a", "z"), "no-moves-yet"),
        ([LAY], Swap("y", "z"), "not-laid"),
        ([LAY], Swap("a", "b"), "tile-twice"),
        ([LAY], Fix(1, Compare("a", "b")), "cannot-fix-with"),
        ([LAY], Fix(2, Compare("a", "b")), "no-such-move"),
        ([LAY], Insert(2, End()), "cannot-fix-with"),
        ([LAY], Insert(3, Compare("a", "b")), "cannot-insert-there"),
        ([LAY, Play(Compare("a", "b"))], Fix(2, Compare("a", "a")), "same-tile"),
        ([LAY, Play(Compare("a", "b"))], Insert(2, Compare("a", "c")), "fix-breaks-later-move"),
    ],
)
def test_what_a_referee_cannot_enter(before, entry, code):
    history = History.new(header())
    for each in before:
        history = history.after(each)
    assert refusal(history.after, entry) == code


def test_a_swap_reaches_every_move_and_a_new_tile_keeps_its_label():
    moves = Compare("a", "b"), Guess("Ben", "b"), Compare("c", "d"), Compare("b", "d")
    saved(LAY, *map(Play, moves), Swap("b", "z", {"z": "Zed"}))
    history = read_game(SAVED).history
    assert history.game.moves[1:] == (
        Compare("a", "z"),
        Guess("Ben", "z"),
        Compare("c", "d"),
        Compare("z", "d"),
    )
    assert history.label("z") == "Zed"


def test_a_vote_keeps_to_a_round_whose_theme_is_amended_twice():
    history = saved(POINTS, Rate(3), Amend(1, {}, "Second"), Amend(1, {}, "Third"))
    assert [history.subject_of(at) for at, _ in history.remarks.votes] == ["Third"]


def test_what_a_dealt_game_refuses_whoever_asks():
    table = dealt(("Ana", "Ben", "Cleo", "Dev"), slots=3)
    table.act(None, Play(Leave("Dev")))
    history, hands = table.history, table.history.hands()
    assert refusal(history.after, Pick("Ana", hands["Ben"][0])) == "not-your-tile"
    assert [refusal(history.after, Seat(name, "greedy")) for name in ("Dev", "Eve")] == [
        "has-left",
        "not-a-player",
    ]
    a, b, *_ = laid(table)
    assert refusal(table.act, "Ben", Compare(a, b)) == "not-your-turn"
    table.act("Ana", Compare(a, b)), table.act(None, Seat("Cleo", "greedy"))
    picks = table.history.dealer.picks
    for entry, code in [
        (Pick("Ana", hands["Ana"][1]), "already-laid"),
        (Deal(table.history.hands()), "not-now"),
        (Swap(a, "z"), "not-now"),
        (Play(Reveal({**picks, "Ana": picks["Ben"], "Ben": picks["Ana"]})), "not-now"),
    ]:
        assert refusal(table.history.after, entry) == code
    assert refusal(table.act, "Ben", GuessAt(hands["Ana"][1], "Ana")) == "not-on-board"
    assert (
        refusal(table.act, "Cleo", GuessAt(a, "Ana"))
        == refusal(table.act, "Cleo", Seat("Ben", "greedy"))
        == "not-now"
    )
    table.act(None, Play(End()))
    assert (
        refusal(table.history.after, Ready("Ben")) == refusal(table.act, "Ben", PassStones()) == "game-over"
    )


def test_a_persons_no_stone_outlasts_a_restart_and_a_renaming_and_a_bots_is_not_saved():
    table = dealt(("Ana", "Ben", "Cleo", "Fritz"), bots=["Fritz"], pause=9)
    a, b, *_ = laid(table)
    table.act("Ana", Compare(a, b)), table.act("Ben", PassStones()), table.act(None, Rename(1, "Bo"))
    table.move_bots()
    assert table.waiting() == ("Cleo",) and "Bo" not in reopened(9).waiting()
    assert SAVED.read_text("utf-8").count('"ready"') == 1


def test_a_bot_waits_no_longer_once_the_tile_is_let_go_or_someone_has_compared():
    table = dealt(("Ana", "Ben", "Fritz", "Cleo"), bots=["Fritz"], pause=2, clock=(clock := Clock()))
    a, b, c, d, *_ = laid(table)
    table.act("Ana", Compare(a, b)), table.note_choosing("Cleo", has_tile=True)
    clock.now = 5
    table.act("Ben", Compare(c, d))
    assert (table.seconds_to_next_change(), table.pause_left()) == (2, 2)
    for has_tile, seconds in (True, 20), (False, 2):
        table.note_choosing("Cleo", has_tile=has_tile)
        assert table.seconds_to_next_change() == seconds


@pytest.mark.parametrize(
    ("entry", "stay"), [(Rate(3), True), (Amend(1, {"Ana": 2}), False), (Rename(0, "Anna"), False)]
)
def test_results_go_when_the_game_that_they_show_changes(entry, stay):
    saved(POINTS, Play(End()))
    with OutputFolder(NIGHT, "print") as folder:
        folder.write("results.html", b"ours")
    Table(read_game(SAVED), GameFolder(NIGHT)).act(None, entry)
    assert (NIGHT / "results.html").exists() == stay


def test_an_earlier_game_and_its_results_get_the_first_number_that_is_free_for_all():
    saved(POINTS), save("night/game-1.jsonl", "theirs"), save("night/results-2.pdf", "theirs")
    with OutputFolder(NIGHT, "print") as folder:
        folder.write("results.html", b"ours")
    assert refusal(GameFolder(NIGHT).start, header()) == "game-unfinished"
    saved(), saved()
    assert sorted(os.listdir(NIGHT))[1:] == [
        "game-1.jsonl",
        "game-3.jsonl",
        "game.jsonl",
        "results-2.pdf",
        "results-3.html",
    ]
    assert GameFolder.to_resume(NIGHT / "game-3.jsonl").results_name == "results-3"


@pytest.mark.parametrize(
    ("earlier", "latest", "scores"),
    [([POINTS], [], 2), ([POINTS, Play(End())], [], 0), ([POINTS], [LAY], 0)],
    ids=["displaced", "over", "latest begun"],
)
def test_only_a_game_that_was_never_begun_gives_way_to_an_unfinished_one(earlier, latest, scores):
    saved(*earlier), saved(*latest)
    (NIGHT / "game-1.jsonl").rename(NIGHT / "game-10.jsonl"), save("night/game-9.jsonl", "")
    assert GameFolder(NIGHT).resume("table").history.game.scores["Ben"] == scores
    assert (NIGHT / "game-10.jsonl").exists() == (not scores)


def test_a_game_of_bots_alone_or_a_damaged_one_is_not_unfinished():
    saved(kind="demo")
    assert unfinished_game(SAVED) is unfinished_game(save("a.jsonl", "")) is None
    assert refusal(GameFolder.to_resume, Path("elsewhere"), lobby_will_do=True) == "no-saved-game"
    Path("empty").mkdir()
    assert refusal(resumed_session, GameFolder(Path("empty")), "play") == "no-saved-game"


def test_a_theme_counts_once_for_each_earlier_game_of_people_under_any_of_its_texts():
    spanish = Named("floats", "¿Qué flota?")
    saved(POINTS, POINTS), saved(Play(Tally(spanish.label, POINTS.move.points)), themes=(spanish,))
    (
        saved(Play(Tally("¿Quién muerde?", POINTS.move.points))),
        saved(POINTS, kind="demo"),
        save("night/game-x.jsonl", "["),
    )
    themes = THEMES[0], Named("bites", "Who bites?", ("¿Quién muerde?",)), Named("new", "New")
    assert played_before(header(themes=themes), NIGHT) == {"What floats?": 2, "Who bites?": 1}


def test_a_decks_games_are_those_that_were_noted_and_those_of_its_name_beside_it():
    deck = save("mine/deck.yaml", "name: Ours\nextends: kids\nthemes: [One]")
    for folder, name, kind in ("far", deck, "play"), ("far", "kids", "play"), ("bots", deck, "demo"):
        wanted = NewGame(kind, load_decks(name), Rules(), people=Players.of(["Ana", "Ben"]))
        start_game(held := GameFolder(Path(folder)), new_session(held, wanted))
    for folder, name in ("mine/berlin-kit-out", "Other"), ("mine/berlin-kit-out", "Ours"), ("far", "Ours"):
        saved(POINTS, folder=Path(folder), decks=[{"name": name, "version": None}])
    os.utime("far/game-1.jsonl", (1e9, 1e9))
    assert games_of(deck, load_decks(deck).own_decks[0]) == [
        Path(each).resolve() for each in ("mine/berlin-kit-out/game.jsonl", "far/game-1.jsonl")
    ]


def test_a_table_borrows_only_the_sheets_that_its_players_need():
    kit = KitReader(
        DeckChoices((str(save("deck.yaml", "tiles: [One]\nthemes: [One]")),), top_up="kids")
    ).kit()
    plan, _ = GamePlan.of("play", kit, Rules(), 1, PrintSetup(second_language="es"))
    assert [len(plan.header_for("ABCDEFGH"[:count], {}).tiles) for count in (3, 4, 8)] == [24, 48, 61]
    assert (plan.header.second_language, plan.header.rules.tiles_in_play) == ("es", None)


@pytest.mark.parametrize(
    ("people", "bots", "fits"),
    [(None, 8, True), (None, 9, False), (1, 0, False), (1, 1, True), (7, 2, False)],
)
def test_people_and_bots_share_two_to_eight_seats(people, bots, fits):
    asked = "play", load_decks("kids"), Rules(), PrintSetup(), Players.of(people, 0), ("greedy",) * bots
    assert NewGame(*asked) if fits else refusal(NewGame, *asked) == "player-count"


def test_only_a_session_that_is_over_400_days_old_is_forgotten():
    for days in 399, 401:
        os.utime(save(state_folder() / f"tables/{days}.json", "{}"), (time.time() - days * 86400,) * 2)
    forget_old_sessions()
    assert os.listdir(state_folder() / "tables") == ["399.json"]


def test_a_class_has_only_its_own_tables_and_gives_way_to_a_later_single_game():
    for age, (name, key) in enumerate({"A": "new", "B": "new", "C": "old"}.items()):
        Session(GamePlan(saved(kind="play", folder=NIGHT / f"table-{name}").header), overview_key=key).save()
        os.utime(NIGHT / f"table-{name}/game.jsonl", (1e9 - age, 1e9 - age))
    assert TableClass.saved_in(NIGHT) == TableClass("new", {name: NIGHT / f"table-{name}" for name in "AB"})
    saved(kind="play")
    assert TableClass.saved_in(NIGHT) is None
