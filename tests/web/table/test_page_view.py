"""What a table's page is told, value by value."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from berlin_kit import PrintSetup, Refused
from berlin_kit.problems import error
from berlin_kit.table import Undo, read_game
from berlin_kit.web.table import Addresses, addresses, results
from tests.waiting import eventually

TRIO = ["Ana", "Ben", "Cleo"]
LAY = "lay cat, dog, lion, frog, pizza"
SMALL = {"slots": 3, "tiles_in_play": 5}


def page(at, secret=None, query=""):
    return at.call(f"/_/view{query}", secret or at.key)


def enter(at, *lines):
    for line in lines:
        at.act(at.key, "line", line=line)
    return page(at)


def test_a_followed_round_is_shown_with_who_found_whom(host):
    at = host("table", TRIO, guess_penalty=2, guess_reward=1, stones=2, **SMALL)
    shown = enter(at, "theme Soft", LAY)
    assert shown["rules"] == SMALL | {
        "target_score": 15,
        "stones": 2,
        "guess_penalty": 2,
        "guess_reward": 1,
        "round_end": "both_ends",
    }
    assert (shown["comparable"], shown["guessers"]) == (["cat", "dog", "frog", "lion", "pizza"], [])
    shown = enter(at, "cat > dog", "Ben ? cat", "Ben ? dog", "Cleo ? cat")
    assert (shown["comparable"], shown["guessers"], shown["suspect"]) == ([], ["Cleo"], "Ana")
    assert enter(at, "Cleo ? lion")["moves"] == [
        {"by": "Ana", "up": "cat", "down": "dog"},
        {"by": "Ben", "tile": "dog"},
        {"by": "Cleo", "tile": "cat"},
        {"by": "Cleo", "tile": "lion"},
    ]
    shown = enter(at, "reveal Ana=cat, Ben=dog, Cleo=lion")
    assert (shown["last"]["number"], shown["last"]["theme"]["text"]) == (1, "Soft")
    assert [tuple(each.values()) for each in shown["last"]["scores"]] == [
        ("Ana", "cat", 2, ["Ben", "Cleo"], -2, -2, "2 − 4 + 0 = −2"),
        ("Ben", "dog", 0, [], 1, 1, "0 − 0 + 1 = 1"),
        ("Cleo", "lion", 1, [], 2, 2, "1 − 0 + 1 = 2"),
    ]
    assert (list(shown["tiles"]), shown["moves"], shown["verdict"]) == (["cat", "dog", "lion"], [], None)
    (played,) = at.view(at.key)["rounds"]
    assert played["owners"] == {"Ana": "cat", "Ben": "dog", "Cleo": "lion"}
    assert played["stones"][1] == {"by": "Ben", "colour": "Ana", "tile": "dog"}
    enter(at, "lay robot, rocket, cat, dog, lion")
    assert [[tile["id"] for tile in each] for each in at.call("/_/sheet", at.key)["tiles"]] == [
        ["cat", "dog", "frog", "lion", "pizza"],
        ["cat", "dog", "lion", "robot", "rocket"],
    ]


def test_the_totals_run_on_for_those_who_stay_and_the_end_has_no_theme(host):
    at = host("table", TRIO)
    enter(at, "points Ana=1, Ben=2, Cleo=3"), at.act(at.key, "remove", player="Ben")
    shown = enter(at, "points Ana=14, Cleo=-1")
    assert (shown["totals"], shown["round"], shown["theme"]) == ([[1, 15], [2], [3, 2]], 2, None)
    assert "Ana" in shown["verdict"] and at.view(at.key)["theme"] is None
    assert [at.view(at.key)["rounds"][0][key] for key in ("owners", "board", "stones")] == [None] * 3
    assert [each["number"] for each in at.call("/_/sheet", at.key)["rounds"]] == [1, 2]


def test_each_reader_sees_their_own_votes_on_this_round_and_only_the_key_sees_the_notes(host):
    at = host(pause=60)
    tokens = at.join("Ana", "Ben")
    at.act(at.key, "start")
    for token in tokens.values():
        at.act(token, "pick", tile=at.view(token)["you"]["hand"][0])
    for secret, stars in (tokens["Ana"], 1), (at.key, 2), (tokens["Ana"], 3), (at.key, 4):
        at.act(secret, "rate", stars=stars)
    at.act(at.key, "note", text=" Too\x1b  hard ")
    assert [page(at, each)["votes"]["stars"] for each in (*tokens.values(), at.key)] == [[3], [], [2, 4]]
    shown = page(at)
    assert shown["host"]["votes"] == [{"id": 2, "round": 1, "stars": 2}, {"id": 4, "round": 1, "stars": 4}]
    assert shown["host"]["notes"] == [
        {"id": 5, "round": 1, "about": shown["theme"]["text"], "text": "Too\ufffd hard"}
    ]
    assert page(at, tokens["Ana"])["host"] is None and shown["you"] is None
    both = at.get("/_/view", {"Authorization": f"Bearer {tokens['Ana']}", "X-Key": at.key}).json
    assert (both["host"]["code"], both["you"]["name"]) == (at.code, "Ana")
    assert both["tiles"].keys() == {*both["you"]["hand"], *both["board"][3]}


def test_the_stars_begin_afresh_with_each_round_and_each_theme_that_is_laid(host):
    at = host("table", TRIO, **SMALL)
    assert enter(at, "theme One", LAY, "rate 5")["votes"]["stars"] == [5]
    at.act(at.key, "undo")
    assert enter(at, "theme Two", LAY)["votes"]["stars"] == []
    votes = enter(at, "rate 3", "points Ana=0, Ben=0, Cleo=0", "theme Two")["votes"]
    assert (votes["round"], votes["theme"], votes["stars"]) == (1, "Two", [3])
    assert enter(at, LAY)["votes"] == votes | {"round": 2, "stars": []}


def test_a_move_gets_the_theme_on_show_and_an_amendment_the_decks_wording(host):
    at = host("table", ["Ana", "Ben"])
    at.act(at.key, "theme", text="what is HIDING under your bed")
    at.act(at.key, "move", move={"tally": {"theme": "Other", "points": {"Ana": 1, "Ben": 2}}})
    assert at.view(at.key)["rounds"][0]["theme"] == "What is hiding under your bed?"
    at.act(at.key, "amend", round=1, theme="Ours"), at.act(at.key, "amend", round=1, points={"Ben": -9999})
    assert at.view(at.key)["rounds"][0]["theme"] == "Ours"
    view = at.act(at.key, "amend", round=1, theme="what is hiding under your bed")
    assert (view["rounds"][0]["theme"], view["scores"]) == (
        "What is hiding under your bed?",
        {"Ana": 1, "Ben": -9999},
    )
    drawn = view["theme"]
    other = at.act(at.key, "theme", text=" ")["theme"]
    at.act(at.key, "theme", text="Chosen")
    assert read_game(Path("night/game.jsonl")).history.passed == ((2, drawn),) and other != drawn


@pytest.mark.parametrize(
    ("do", "facts", "status"),
    [
        ("amend", {"round": 1}, 400),
        ("amend", {"round": 1, "points": {"Ana": 10000}}, 400),
        ("amend", {"round": 1, "points": {"Eve": 1}}, 409),
        ("amend", {"round": 0, "points": {"Ana": 1}}, 409),
        ("amend", {"round": 2, "theme": "Early"}, 409),
        ("note", {"text": " "}, 400),
        ("note", {"text": "Early", "round": 3}, 409),
        ("reword", {"note": 1, "text": "A vote has no text"}, 409),
        ("reword", {"note": 2, "text": ""}, 409),
        ("rate", {"stars": 0}, 400),
        ("rate", {"stars": 6}, 400),
        ("rate", {"stars": 3, "game": "another"}, 409),
        ("redo", {"round": 1}, 409),
        ("move", {"move": {"jump": {}}}, 400),
        ("move", {"move": {"lay": {"theme": "", "tiles": ["cat", "dog", "lion", "frog", "nessie"]}}}, 409),
        (
            "move",
            {
                "move": {
                    "count": {
                        "theme": "",
                        "outcomes": {
                            "Ana": {"slot": 1, "found_by": [], "tile": "nessie"},
                            "Ben": {"slot": 1, "found_by": []},
                        },
                    }
                }
            },
            409,
        ),
    ],
)
def test_a_wrong_entry_is_refused_and_not_saved(host, do, facts, status):
    at = host("table", ["Ana", "Ben"], **SMALL)
    enter(at, "points Ana=1, Ben=2", "rate 4", "theme Next", "undo")
    before = Path("night/game.jsonl").read_bytes()
    at.act(at.key, do, status, **facts)
    assert Path("night/game.jsonl").read_bytes() == before


@pytest.mark.parametrize("do", ["pick", "compare", "guess", "ready", "reveal"])
def test_what_was_meant_for_another_round_is_refused_as_such(host, do):
    at = host()
    ana, _ = at.join("Ana", "Ben").values()
    at.act(at.key, "start")
    refused = at.act(ana, do, 409, round=2, tile="cat", up="cat", down="dog", suspect="Ben")
    assert "meant for round 2" in refused["problems"][0]["message"]


def test_the_game_before_is_on_a_phone_until_the_next_has_a_round(host):
    at = host(slots=3, max_rounds=1, stones=0)
    tokens = at.join("Ana", "Ben")
    at.act(at.key, "start")

    def lay():
        for token in tokens.values():
            view = at.act(token, "pick", tile=at.view(token)["you"]["hand"][0])
        return view["board"][1]

    up, down, *_ = lay()
    at.act(tokens["Ana"], "compare", up=up, down=down), at.act(at.key, "again", lobby=True)
    tokens |= at.join("Cleo")
    assert [bool(page(at, each)["earlier"]) for each in (*tokens.values(), at.key)] == [
        True,
        True,
        False,
        False,
    ]
    at.act(at.key, "start")
    assert page(at, tokens["Ana"])["earlier"]["round"] == 1
    assert lay() and page(at, tokens["Ana"])["earlier"] is None


def test_cards_are_in_the_language_that_a_page_asks_for_with_the_tables_second(host):
    at = host("table", TRIO, **SMALL)
    enter(at, LAY)
    for query, text in ("", "Cat"), ("?cards=de", "Katze"), ("?cards=..", "Cat"), ("?lang=de", "Cat"):
        assert page(at, query=query)["tiles"]["cat"]["text"] == text
    cards = at.call("/_/cards?cards=es", at.key)
    cat = next(each for each in cards["tiles"] if each["id"] == "cat")
    assert (len(cards["tiles"]), cat["text"], sorted(cat["aliases"])) == (
        60,
        "Gato",
        ["Cat", "Gato", "Katze"],
    )
    saved = at.hosts[0].table.saved
    saved.history = replace(saved.history, header=replace(saved.history.header, second_language="es"))
    assert [page(at, query=query)["tiles"]["cat"]["second"] for query in ("", "?cards=es")] == ["Gato", None]
    assert at.get("/" + cat["picture"]).headers["Content-Type"] == "image/svg+xml"


def test_a_pictures_address_tells_nothing_at_another_table(host):
    urls = []
    for _ in range(2):
        at = host("table", TRIO)
        urls.append(at.call("/_/cards", at.key)["tiles"][0]["picture"])
        at.stop()
    assert urls[0] != urls[1]


def test_results_come_only_at_the_end_and_again_when_their_file_has_gone(host):
    at = host("table", ["Ana", "Ben"])
    at.hosts[0].options = replace(at.hosts[0].options, setup=PrintSetup(html=True))
    assert at.call("/_/results", at.key, status=409)["problems"][0]["code"] == "game-not-over"
    enter(at, "points Ana=15, Ben=0"), at.call("/_/results", "wrong", status=401)
    for _ in range(2):
        reply = at.get("/_/results", {"Authorization": f"Bearer {at.key}"})
        assert (
            reply.body == Path("night/results.html").read_bytes() and "html" in reply.headers["Content-Type"]
        )
        Path("night/results.html").unlink()


def test_the_end_is_announced_whenever_its_results_would_differ(host):
    at, heard = host("table", ["Ana", "Ben"]), []
    at.hosts[0].on_over = lambda: heard.append(line)
    for line in "points Ana=1, Ben=0", "points Ana=15, Ben=0", "rate 3", "note Fun", "amend 1 Ben=2":
        enter(at, line)
    assert heard == ["points Ana=15, Ben=0", "note Fun", "amend 1 Ben=2"]


def test_a_view_that_is_behind_is_answered_at_once(host):
    at = host()
    revision = at.view(at.key)["revision"]
    assert at.call(f"/api/view?after={revision - 1}", at.key)["revision"] == revision
    at.call("/api/view?after=soon", at.key, status=400)


@pytest.mark.parametrize(("kind", "secret"), [("play", "code"), ("table", "key")])
def test_an_invitation_holds_the_key_only_at_a_referees_table(host, kind, secret):
    at = host(kind)
    assert at.call("/_/invitations", at.key)[0]["addresses"] == []
    at.tables.addresses = Addresses(8000, public_url="http://table.test/")
    (address,) = at.call("/_/invitations", at.key)[0]["addresses"]
    assert address["qr"] == addresses._qr_code(f"http://table.test/#{getattr(at, secret)}")


def test_a_table_answers_to_the_computers_other_names_only_when_it_is_on_the_network(monkeypatch):
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["192.168.0.7"])
    monkeypatch.setattr("socket.gethostname", lambda: "Laptop.local")
    names = "192.168.0.7", "laptop", "laptop.local", "192.168.0.70", "laptop.test", ""
    assert [name for name in names if Addresses(1, lan=True).is_ours(name)] == list(names[:3])
    assert not any(map(Addresses(1).is_ours, names)) and Addresses(1).for_guests() == []
    assert Addresses(1, True, "http://table.test/").for_guests() == [
        "http://table.test/",
        "http://192.168.0.7:1/",
    ]


def test_only_a_phone_holds_a_bot_back_while_it_chooses(host):
    at = host(bots=1, pause=5)
    tokens = at.join("Ana", "Ben")
    at.act(at.key, "order", players=["Ana", "Fritz", "Ben"]), at.act(at.key, "start")
    for token in tokens.values():
        up, down, *_ = [*at.act(token, "pick", tile=at.view(token)["you"]["hand"][0])["board"][3], "", ""]
    table = at.hosts[0].table
    table._clock = lambda: 0
    at.act(tokens["Ana"], "compare", up=up, down=down)
    for secret, has_tile, seconds in (at.key, True, 5), (tokens["Ben"], True, 20), (tokens["Ben"], False, 5):
        at.call("/_/choosing", secret, {"hasTile": has_tile})
        assert table.seconds_to_next_change() == seconds


@pytest.mark.parametrize("is_taken_back", [False, True])
def test_results_are_tried_again_after_a_failure_and_dropped_if_the_end_was_taken_back_meanwhile(
    host, monkeypatch, is_taken_back
):
    def failing_once(work, stopping):
        monkeypatch.setattr(results, "print_in_own_process", lambda work, stopping: work())
        if not is_taken_back:
            raise Refused(error("printing-stopped"))
        at.hosts[0].table.act(None, Undo())
        return work()

    at = host("table", ["Ana", "Ben"])
    at.hosts[0].options = replace(at.hosts[0].options, setup=PrintSetup(html=True))
    enter(at, "points Ana=15, Ben=0"), monkeypatch.setattr(results, "print_in_own_process", failing_once)
    at.call("/_/results", at.key, status=409)
    assert not Path("night/results.html").exists()
    assert at.get("/_/results", {"Authorization": f"Bearer {at.key}"}).status == (
        409 if is_taken_back else 200
    )


def test_a_bot_whose_move_the_disk_refused_tries_again_by_itself(host, monkeypatch):
    def refusing_once(descriptor):
        monkeypatch.setattr(os, "fsync", fsync)
        raise OSError(28, "No space left on device")

    at, fsync = host(bots=2, pause=60), os.fsync
    at.act(at.key, "start")
    (table,) = at.hosts
    table.table._pause, table.table._moved_at = 0, 0
    (
        monkeypatch.setattr("berlin_kit.web.table.host._RETRY_S", 0),
        monkeypatch.setattr(os, "fsync", refusing_once),
    )
    at.portal.call(table.let_time_pass)
    assert eventually(lambda: page(at)["winners"]) and page(at)["trouble"] is None
