"""Who gets which seat, what the lobby offers, and what is still known after a restart or in the next game."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from berlin_kit import Refused, load_decks
from berlin_kit.files.state import state_folder
from berlin_kit.table import Session, read_game
from berlin_kit.web.table import presence, tables
from tests.command import save
from tests.waiting import eventually

TRIO = ["Ana", "Ben", "Cleo"]


def page(at, secret=None):
    return at.call("/_/view", secret or at.key)


def door(at, **more):
    return at.call("/_/door", body={"code": at.code, **more})


def refusal(at, name, status=409):
    return at.call("/api/join", body={"code": at.code, "name": name}, status=status)["problems"][0]["code"]


def seats(at, flag):
    return [each["name"] for each in page(at)["seats"] if each[flag]]


def test_the_lobby_offers_more_as_it_fills_until_it_is_full(host):
    at = host()
    assert at.view(at.key)["may"] == ["add_bot"]
    assert at.act(at.key, "add_bot")["may"] == ["add_bot", "remove", "rename"]
    at.act(at.key, "start", 409)
    assert at.act(at.key, "add_bot")["may"] == ["start", "add_bot", "order", "remove", "rename"]
    at.join("otto", "Ana")
    for _ in range(3):
        assert "add_bot" in at.act(at.key, "add_bot", kind="greedy")["may"]
    view = at.act(at.key, "add_bot")
    assert view["players"] == ["otto", "Ana", "Fritz", "Greta", "Lotte", "Emil", "Marlene", "Kurt"]
    assert view["may"] == ["start", "order", "remove", "rename", "hand_over"]
    assert refusal(at, "Eve") == "table-is-full" and at.act(at.key, "add_bot", 409)
    at.act(at.key, "start")
    kinds = read_game(Path("night/game.jsonl")).history.bots
    assert list(kinds.values()) == ["bluffer"] * 2 + ["greedy"] * 3 + ["bluffer"]


def test_an_invited_guest_counts_only_once_they_have_come(host):
    at = host(players=TRIO)
    at.join("Ben")
    assert (door(at)["open"], door(at)["taken"], at.view(at.key)["players"]) == (
        ["Ana", "Cleo"],
        ["Ben"],
        ["Ben"],
    )
    assert "start" not in at.view(at.key)["may"] and seats(at, "isOpen") == ["Ana", "Cleo"]
    assert [refusal(at, name) for name in ("Eve", "BEN")] == ["name-not-reserved", "name-taken"]
    at.join("cleo")
    assert at.act(at.key, "start")["players"] == ["Ben", "Cleo"] and refusal(at, "Ana") == "table-has-started"
    assert door(at)["closed"] and door(at)["asked"] is None


@pytest.mark.parametrize(
    ("do", "facts", "status"),
    [
        ("order", {"players": ["Ana", "Ben"]}, 409),
        ("order", {"players": ["Ana", "Ben", "Fritz", "Fritz"]}, 409),
        ("rename", {"player": "Ana", "name": "fritz"}, 409),
        ("rename", {"player": "Ana", "name": " "}, 400),
        ("rename", {"player": "Eve", "name": "Eva"}, 409),
        ("remove", {"player": "Eve"}, 409),
        ("let_in", {"player": "Ana"}, 409),
        ("add_bot", {"kind": "genius"}, 400),
        ("add_bot", {"id": ""}, 400),
        ("add_bot", {"id": 7}, 400),
        ("add_bot", {"game": "another"}, 409),
    ],
)
def test_a_wrong_change_of_the_seats_leaves_them(host, do, facts, status):
    at = host(bots=1)
    at.join("Ana", "Ben")
    at.act(at.key, do, status, **facts)
    assert at.view(at.key)["players"] == ["Ana", "Ben", "Fritz"]


def test_each_change_of_the_seats_is_saved_and_is_made_once(host):
    at = host()
    tokens = at.join(*TRIO)
    changes = [
        ("rename", {"player": "Ana", "name": "ANA"}, ["ANA", "Ben", "Cleo"]),
        ("order", {"players": ["Cleo", "ANA", "Ben"]}, ["Cleo", "ANA", "Ben"]),
        ("remove", {"player": "Ben"}, ["Cleo", "ANA"]),
        ("add_bot", {}, ["Cleo", "ANA", "Fritz"]),
        ("start", {}, ["Cleo", "ANA", "Fritz"]),
    ]
    for do, facts, players in changes:
        at.act(at.key, do, id=do, **facts)
        at = at.resumed()
        assert at.view(at.key)["players"] == players == at.act(at.key, do, id=do, **facts)["players"]
    assert at.view(tokens["Ana"])["you"]["name"] == "ANA" and at.call("/api/view", tokens["Ben"], status=401)


def test_two_phones_may_give_their_actions_the_same_id(host):
    at = host()
    tokens = at.join(*TRIO)
    at.act(at.key, "start", id="1")
    for name in "Ana", "Ben":
        at.act(tokens[name], "pick", id="1", tile=at.view(tokens[name])["you"]["hand"][0])
    assert at.view(at.key)["waiting"] == ["Cleo"]


def test_a_lobby_says_why_so_many_cannot_start(host):
    at = host(cards=load_decks(save("deck.yaml", f"themes: [One]\ntiles: {[f'T{n}' for n in range(17)]}")))
    at.join("Ana", "Ben")
    assert page(at)["host"]["cannotStart"] is None
    at.join("Cleo"), at.act(at.key, "start", 409)
    assert "22" in page(at)["host"]["cannotStart"] and not Path("night/game.jsonl").exists()


def test_a_seat_is_open_only_when_it_is_handed_over_and_never_after_its_player_has_left(host):
    at = host(bots=1, pause=60)
    tokens = at.join(*TRIO)
    at.act(at.key, "start"), at.act(at.key, "remove", player="Cleo")
    assert (door(at)["open"], door(at)["taken"]) == ([], ["Ana", "Ben"])
    assert (seats(at, "isBot"), seats(at, "hasLeft")) == (["Fritz"], ["Cleo"])
    assert at.view(tokens["Cleo"])["you"] == {"name": "Cleo", "hand": [], "pick": None}
    for name in "Cleo", "Fritz", "Eve":
        at.call("/_/ask", body={"code": at.code, "name": name}, status=409)
    assert refusal(at, "Fritz") == "name-taken"
    for name in "Ben", "Cleo", "Fritz":
        at.act(at.key, "hand_over", player=name)
    assert (door(at)["open"], seats(at, "isBot")) == (["Ben", "Fritz"], [])
    assert at.call("/api/view", tokens["Ben"], status=401) and at.view(at.join("Fritz")["Fritz"])["may"] == [
        "pick"
    ]


@pytest.mark.parametrize(
    "steps", [["start"], ["start", "end", "ask", "again"], ["start", "end", "ask", "lobby"]]
)
def test_a_request_for_a_seat_does_not_outlast_its_lobby_or_its_game(host, steps):
    at = host()
    at.join("Ana", "Ben")
    for step in "ask", *steps:
        if step == "ask":
            ticket = at.call("/_/ask", body={"code": at.code, "name": "Ben"})["ticket"]
        else:
            at.act(at.key, step.replace("lobby", "again"), lobby=step == "lobby")
    assert page(at)["host"]["asking"] == [] and door(at, ticket=ticket)["asked"] is None


def test_a_request_that_is_answered_is_gone(host):
    at = host()
    old = at.join("Ana", "Ben")["Ben"]
    at.call("/_/ask", body={"code": at.code, "name": "Ben"})
    before = page(at)["revision"]
    at.act(at.key, "let_in", player="Ben", allow=False)
    assert page(at)["host"]["asking"] == [] and page(at)["revision"] > before and at.view(old)


def test_the_next_game_has_those_who_stayed_with_their_phones_and_another_deal(host):
    at = host(bots=1, pause=60, target_score=9)
    tokens = at.join(*TRIO)
    at.act(at.key, "start"), at.act(at.key, "remove", player="Ben")
    at.act(at.key, "give_to_bot", player="Cleo"), at.act(at.key, "end", id="end")
    at.act(at.key, "again", id="again")
    at.act(at.key, "end", id="end"), at.act(at.key, "again", id="again")
    first, second = (read_game(Path("night", name)).history.header for name in ("game-1.jsonl", "game.jsonl"))
    assert (second.players, list(second.bots)) == (("Ana", "Cleo", "Fritz"), ["Cleo", "Fritz"])
    assert second.id != first.id and second.seed > 2**32 and second.rules.target_score == 9
    assert not Path("night/game-2.jsonl").exists() and "undo" not in at.view(at.key)["may"]
    at = at.resumed()
    assert at.view(tokens["Ana"])["may"] == ["pick"] and at.call("/api/view", tokens["Ben"], status=401)


def test_the_next_lobby_is_found_again_and_has_a_late_guest_once(host):
    at = host(players=["Ana", "Ben", "Cleo", "Dan"])
    at.join("Ana", "Ben"), at.act(at.key, "start"), at.act(at.key, "rename", player="Ben", name="dan")
    at.act(at.key, "end"), at.act(at.key, "again", lobby=True, id="again")
    at = at.resumed()
    assert at.act(at.key, "again", lobby=True, id="again")["phase"] == "lobby"
    assert page(at)["players"] == ["Ana", "dan", "Cleo"]


def test_a_referee_goes_back_to_the_game_before_only_until_something_is_entered(host):
    at = host("table", ["Ana", "Ben"])
    at.act(at.key, "line", line="points Ana=15, Ben=2"), at.act(at.key, "again")
    assert page(at)["host"]["undo"] == "Another game begins."
    for _ in range(2):
        assert at.act(at.key, "undo", id="once")["winners"] == ["Ana"]
    at.act(at.key, "rate", stars=2)
    assert [path.name for path in Path("night").glob("*.jsonl")] == ["game.jsonl"]
    at = at.resumed()
    assert page(at)["votes"]["stars"] == [2]
    at.act(at.key, "again"), at.act(at.key, "note", text="Kept", round=1), at.act(at.key, "undo", 409)
    assert page(at)["host"]["notes"][0]["text"] == "Kept"


def test_a_referees_table_has_no_code_and_keeps_its_names_for_the_next_lobby(host):
    at = host("table")
    assert refusal(at, "Ana", 401) == "wrong-code" and not at.call("/_/words")["takesCodes"]
    for players, status in (["Ana"], 409), (["Ana", "ana"], 409), (["Ana", ""], 400):
        at.act(at.key, "start", status, players=players)
    at.act(at.key, "start", players=[" Ana ", "Ben"])
    assert (page(at)["host"]["code"], seats(at, "isOpen")) == (None, [])
    at.act(at.key, "end"), at.act(at.key, "again", lobby=True)
    assert page(at)["host"]["lastNames"] == ["Ana", "Ben"]


def test_a_code_may_be_typed_loosely_and_after_ten_wrong_ones_one_is_allowed_every_three_seconds(
    host, monkeypatch
):
    at, clock = host(), SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(tables, "time", clock)

    def tried(*codes):
        return [at.get("/_/door", body={"code": code}).status for code in codes]

    now = 1000
    assert tried(" ".join(at.code.lower()), *"A" * 11, at.code) == [200] + [401] * 10 + [429] * 2
    now += 2.9
    assert tried(at.code) == [429]
    now += 0.1
    assert tried(at.code, "", "A") == [200, 401, 429]


def test_a_phone_is_away_after_forty_silent_seconds_and_a_bot_never(host, monkeypatch):
    now = 0
    monkeypatch.setattr(presence, "time", SimpleNamespace(monotonic=lambda: now))
    at = host(bots=1)
    at.join("Ana")
    now = 30
    at.join("Ben")
    for now, away in (40, []), (41, ["Ana"]), (71, ["Ana", "Ben"]):  # noqa: B007
        assert seats(at, "isAway") == away


def test_a_class_is_shown_table_by_table_and_no_two_share_a_code(host, monkeypatch):
    drawn = iter("B" * 15 + "C" * 10 + "D" * 5)
    monkeypatch.setattr("secrets.choice", lambda letters: next(drawn))
    at = host(count=3)
    assert [each.session.code for each in at.hosts] == ["BBBBB", "CCCCC", "DDDDD"]
    at.join("Ana", "Ben"), at.join("Cleo", "Dan", code="CCCCC"), at.act(at.key, "start")
    at.call("/_/ask", body={"code": "CCCCC", "name": "Dan"})
    shown = at.call("/_/overview", at.hosts[0].session.overview_key)["tables"]
    assert [
        (each["name"], each["phase"], each["players"], each["asking"], "start" in each["may"])
        for each in shown
    ] == [
        ("A", "pick", ["Ana", "Ben"], [], False),
        ("B", "lobby", ["Cleo", "Dan"], ["Dan"], True),
        ("C", "lobby", [], [], False),
    ]
    assert [each.header.seed for each in at.hosts] == [1, 2, 3]
    assert [each["away"] for each in shown] == [[], [], []]
    monkeypatch.setattr(presence, "_AWAY_S", -1)
    assert at.call("/_/overview", at.hosts[0].session.overview_key)["tables"][0]["away"] == ["Ana", "Ben"]


def test_a_bot_that_keeps_a_seat_picks_for_it_and_a_late_tap_is_told_whose_turn_it_was(host):
    at = host(players=TRIO)
    tokens = at.join(*TRIO)
    at.act(at.key, "start"), at.act(at.key, "give_to_bot", player="Cleo")
    assert at.view(tokens["Cleo"])["may"] == ["take_back"]
    for name in "Ana", "Ben":
        at.act(tokens[name], "pick", tile=at.view(tokens[name])["you"]["hand"][0])
    eventually(lambda: at.view(at.key)["phase"] == "compare")
    up, down = page(at)["comparable"][:2]
    at.act(tokens["Ana"], "compare", up=up, down=down)
    assert "Ana" in at.act(tokens["Ben"], "ready", 409, suspect="Cleo")["problems"][0]["message"]
    at.act(tokens["Cleo"], "take_back")
    assert seats(at, "isBot") == []


def test_a_table_holds_its_folder_until_it_stops(host):
    at = host()
    with pytest.raises(Refused) as refused:
        host()
    assert refused.value.problems[0].code == "second-referee"
    at.stop()
    assert Session.of_lobby(Path("night")).key == at.key and host().key != at.key
    assert len(list((state_folder() / "tables").iterdir())) == 2
