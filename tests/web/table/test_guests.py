"""Guests come and go, and an action counts once, in the round and the game that it was meant for."""

import json
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from berlin_kit import PrintSetup, load_decks
from berlin_kit.files.state import state_folder
from berlin_kit.web.table import addresses, presence
from tests.command import kit, save


def ratings(folder="night"):
    return {
        each["text"]: (each["rating"], each["notes"])
        for each in kit("review", folder, "--json").json["themes"]
    }


def page(at, secret, query=""):
    return at.call(f"/_/view{query}", secret)


def test_a_late_move_is_refused_and_a_late_vote_or_note_goes_to_its_round(host):
    at = host("table", ["Ana", "Ben"])
    for number, theme in enumerate(["One", "Two"], 1):
        at.act(at.key, "theme", text=theme, round=number)
        at.act(at.key, "line", line="points Ana=1, Ben=2", round=number)
    tally = {"tally": {"theme": "", "points": {"Ana": 1, "Ben": 1}}}
    for late in (
        {"do": "move", "move": tally},
        {"do": "line", "line": "points Ana=1, Ben=1"},
        {"do": "undo"},
        {"do": "theme"},
    ):
        assert "meant for round 2" in at.act(at.key, status=409, round=2, **late)["problems"][0]["message"]
    at.act(at.key, "rate", stars=5, round=1), at.act(at.key, "note", text="Slow", round=1)
    at.act(at.key, "rate", 409, stars=5, round=4), at.act(at.key, "rate", 409, stars=5, round=0)
    assert ratings() == {"One": (5, ["Slow"]), "Two": (None, [])}


def test_a_note_on_a_tile_reaches_the_review_on_that_tile(host):
    at = host("table", ["Ana", "Ben"])
    at.act(at.key, "line", line="points Ana=1, Ben=2")
    (
        at.act(at.key, "note", text="Looks like a dog", tile="cat"),
        at.act(at.key, "note", 409, text="?", tile="unicorn?"),
    )
    review = kit("review", "night", "--json").json
    assert [(each["id"], each["notes"]) for each in review["tiles"]] == [("cat", ["Looks like a dog"])]
    assert review["themes"][0]["notes"] == [] and "Looks like a dog" in kit("review", "night").stdout


def test_undo_is_worded_in_the_pages_language_and_a_count_needs_laid_tiles(host):
    at = host("table", ["Ana", "Ben"])
    at.act(at.key, "theme")
    spanish = page(at, at.key, "?lang=es&cards=es")
    assert (
        spanish["theme"]["text"] in spanish["host"]["undo"]
        and at.view(at.key)["theme"] not in spanish["host"]["undo"]
    )
    at.act(at.key, "line", line="lay cat, dog, lion, frog, pizza, robot, rocket")
    for tile, status in ("penguin", 409), ("cat", 200):
        outcomes = {"Ana": {"slot": 4, "found_by": ["Ben"], "tile": tile}, "Ben": {"slot": 1, "found_by": []}}
        at.act(at.key, "move", status, move={"count": {"theme": "", "outcomes": outcomes}})
    at.act(at.key, "amend", round=1, points={"Ana": 5})
    score = at.call("/_/sheet", at.key)["rounds"][0]["scores"][0]
    assert (score["points"], score["counted"], score["sum"]) == (5, 3, "4 − 1 = 3 → 5")


def test_a_vote_for_the_game_before_still_counts_there_and_a_second_again_starts_nothing(host):
    at = host(players=["Ana"], bots=1, slots=3, max_rounds=1)
    (ana,) = at.join("Ana").values()
    view = at.act(ana, "pick", tile=at.act(at.key, "start") and at.view(ana)["you"]["hand"][0])
    at.act(ana, "compare", up=view["board"][1][0], down=view["board"][1][1])
    over = page(at, ana)
    at.act(at.key, "again", game=over["game"]), at.act(at.key, "end", 409, game=over["game"])
    assert page(at, ana)["earlier"] == over["votes"] | {"verdict": over["verdict"]}
    at.act(ana, "rate", stars=4, game=over["game"], round=1)
    assert ratings("night/game-1.jsonl") == {over["votes"]["theme"]: (4, [])} and page(at, ana)["earlier"][
        "stars"
    ] == [4]


def test_a_late_guest_and_a_seat_that_a_bot_kept_are_open_in_the_next_lobby(host):
    at = host(players=["Ana", "Ben", "Cleo", "Dan"])
    seats = at.join("Ana", "Ben", "Cleo")
    at.act(at.key, "start"), at.act(at.key, "rename", player="Ana", name="Anna")
    at.act(at.key, "give_to_bot", player="Ben"), at.act(at.key, "give_to_bot", player="Cleo")
    at.act(at.key, "end"), at.act(at.key, "again", lobby=True)
    assert at.view(seats["Ben"])["may"] == ["take_back"] and at.view(seats["Ana"])["you"]["name"] == "Anna"
    at.act(seats["Ben"], "take_back"), at.act(at.key, "hand_over", player="Cleo")
    seats |= at.join("Cleo", "Dan")
    assert at.act(at.key, "start")["waiting"] == ["Anna", "Ben", "Cleo", "Dan"]


def test_a_phone_that_has_lost_its_token_gets_the_seat_only_if_the_host_allows_it(host):
    at = host()
    old = at.join("Ana", "Ben")["Ana"]
    hand = at.act(at.key, "start") and at.view(old)["you"]["hand"]
    for allow, answer in (False, None), (True, "allowed"):
        ticket = at.call("/_/ask", body={"code": at.code, "name": "ana"})["ticket"]
        door = {"code": at.code, "ticket": ticket}
        assert (at.call("/_/door", body=door)["asked"], page(at, at.key)["host"]["asking"]) == (
            "waiting",
            ["Ana"],
        )
        at.call("/api/view", ticket, status=401), at.act(old, "let_in", 409, player="Ana")
        at.act(at.key, "let_in", player="Ana", allow=allow)
        assert at.call("/_/door", body=door)["asked"] == answer
    assert at.view(ticket)["you"]["hand"] == hand and at.call("/api/view", old, status=401)


def test_a_removed_player_cannot_vote(host):
    at = host()
    seats = at.join("Ana", "Ben", "Cleo")
    at.act(at.key, "start")
    for token in seats.values():
        at.act(token, "pick", tile=at.view(token)["you"]["hand"][0])
    at.act(at.key, "remove", player="Cleo")
    assert at.act(seats["Cleo"], "rate", 409, stars=1) and at.act(seats["Ben"], "rate", stars=1)


def test_the_screen_hears_at_once_that_a_phone_is_back(host, monkeypatch):
    at = host()
    (ana,) = at.join("Ana").values()
    later = presence.time.monotonic() + 41
    monkeypatch.setattr(presence, "time", SimpleNamespace(monotonic=lambda: later))
    before = page(at, at.key)
    at.view(ana)
    after = page(at, at.key)
    assert (
        before["seats"][0]["isAway"]
        and not after["seats"][0]["isAway"]
        and after["revision"] > before["revision"]
    )


def test_resuming_keeps_the_pause_and_outlives_a_damaged_session(host):
    at = host(pause=7)
    (ana, _) = at.join("Ana", "Ben").values()
    at.act(at.key, "start"), at.stop()
    (file,) = (state_folder() / "tables").glob("*.json")
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"starts": None}))
    at = at.resumed()
    assert page(at, ana)["pause"] == 7
    at.stop(), file.write_text(json.dumps(json.loads(file.read_bytes()) | {"occupants": [3]}))
    at = at.resumed()
    assert len(at.view(at.join("Ana")["Ana"])["you"]["hand"]) == 6


def test_a_lobby_that_never_started_does_not_hide_a_later_game(host):
    (at := host("table")).stop()
    kit(
        "referee",
        "kids",
        "--players",
        "Ana,Ben",
        "--no-print",
        "--out",
        "night",
        typed="points Ana=15, Ben=0\n",
    )
    at = at.resumed()
    assert at.view(at.key)["winners"] == ["Ana"]


def test_cards_whose_language_was_chosen_keep_it_whatever_a_phone_chooses(host, kids):
    at = host(cards=load_decks("kids", language="en", card_language="es"))
    (ana, _) = at.join("Ana", "Ben").values()
    theme = at.act(at.key, "start")["theme"]
    assert page(at, ana, "?lang=de&cards=de")["theme"]["text"] == theme
    assert theme in [each.shown("es") for each in kids.themes]
    assert at.call("/_/words", ana)["language"] == "en"


def test_a_decks_name_colour_and_emblem_reach_the_phones_after_the_deck_has_gone(host):
    deck = save(
        "deck.yaml", "name: Joe's <70th>\nextends: kids\nlook: {colour: gold, emblem: anchor}\nthemes: [One]"
    )
    at = host(cards=load_decks(deck))
    (ana, _) = at.join("Ana", "Ben").values()
    at.act(at.key, "start"), deck.unlink()
    look = page(at := at.resumed(), ana)["look"]
    assert (look["title"], look["colours"]["--colour"]) == ("Joe's <70th>", "#ffd700")
    assert b"<svg" in at.get(f"/{look['emblem']}").body


def test_no_secret_of_one_table_of_a_class_works_at_another_and_all_come_back(host):
    at = host(count=3, players=2)
    overview = at.hosts[0].session.overview_key
    a, b, c = at.call("/api/tables", overview)["tables"]
    seats = {name: at.join("Ana", "Ben", code=table["code"]) for name, table in {"a": a, "b": b}.items()}
    at.call("/api/join", body={"code": a["code"], "name": "Eve"}, status=409)
    at.act(a["key"], "start"), at.act(b["key"], "start")
    hands = [at.view(each["Ana"])["you"]["hand"] for each in seats.values()]
    at.act(seats["a"]["Ana"], "pick", tile=hands[0][0])
    assert hands[0] != hands[1] and at.view(b["key"])["waiting"] == ["Ana", "Ben"]
    for secret in a["key"], seats["a"]["Ana"], a["code"], "":
        at.call("/api/tables", secret, status=401), at.call("/_/overview", secret, status=401)
    at.call("/api/view", overview, status=401)
    assert (
        at.get("/_/view", {"Authorization": f"Bearer {seats['b']['Ana']}", "X-Key": a["key"]}).json["host"]
        is None
    )
    at.stop(), host(count=3).stop()  # as by the up arrow and Enter
    again = at.resumed()
    assert [(each["name"], each["phase"]) for each in again.call("/api/tables", overview)["tables"]] == [
        ("A", "pick"),
        ("B", "pick"),
        ("C", "lobby"),
    ]
    assert again.view(seats["b"]["Ana"])["you"]["hand"] == hands[1] and c["name"] == "C"


def test_a_class_goes_on_without_a_table_whose_game_is_damaged(host):
    at = host(count=2, bots=2, pause=60)
    for each in at.hosts:
        at.act(each.session.key, "start")
    at.stop()
    with Path("night/table-A/game.jsonl").open("a") as file:
        file.write("nonsense\n")
    assert [each.options.name for each in at.resumed().hosts] == ["B"] and at.problems[
        0
    ].code == "game-damaged"


@pytest.mark.parametrize(
    "other",
    [
        ("Ethernet 2", "Cisco AnyConnect Adapter", "192.168.7.2", 24),
        ("Work", "Adapter", "192.168.7.2", 32),
        ("en5", "en5", "192.168.7.2", 24),
    ],
    ids=["named", "point to point", "cable"],
)
def test_the_wifis_address_comes_first(monkeypatch, other):
    def adapter(name, description, ip, prefix):
        return SimpleNamespace(
            nice_name=description, ips=[SimpleNamespace(ip=ip, network_prefix=prefix, nice_name=name)]
        )

    monkeypatch.setattr(
        "ifaddr.get_adapters", lambda: [adapter(*other), adapter("WLAN", "Intel AX201", "10.0.0.5", 24)]
    )
    assert addresses.network_addresses() == ["10.0.0.5", "192.168.7.2"]


def test_a_theme_that_turns_out_to_have_been_played_is_not_played_again(host):
    at = host("table", ["Ana", "Ben"])
    on_show = at.act(at.key, "line", line="points Ana=1, Ben=2")["theme"]
    view = at.act(at.key, "amend", round=1, theme=on_show)
    assert (
        view["rounds"][0]["theme"] == on_show != view["theme"] and at.act(at.key, "undo")["theme"] == on_show
    )


def test_remove_is_not_offered_once_two_remain(host):
    at = host("table", ["Ana", "Ben", "Cleo"])
    assert "remove" not in at.act(at.key, "remove", player="Cleo")["may"]


def test_a_request_for_a_seat_does_not_outlast_a_change_of_the_seats(host):
    at = host()
    at.join("Ana", "Ben"), at.call("/_/ask", body={"code": at.code, "name": "Ana"})
    at.act(at.key, "order", players=["Ben", "Ana"])
    assert page(at, at.key)["host"]["asking"] == [] and at.act(at.key, "let_in", 409, player="Ben")


def test_a_game_that_has_only_a_note_is_kept_when_the_next_begins(host):
    at = host("table", ["Ana", "Ben"])
    at.act(at.key, "note", text="We never began", round=1), at.stop()
    host("table", ["Ana", "Ben"])
    assert [notes for _, notes in ratings().values()] == [["We never began"]]


def test_the_results_are_written_again_for_a_later_note(host):
    at = host("table", ["Ana", "Ben"])
    (table,) = at.hosts
    table.options = replace(table.options, setup=PrintSetup(html=True))
    at.act(at.key, "line", line="points Ana=15, Ben=0")
    for text in "First", "Second":
        at.act(at.key, "note", text=text)
        assert text.encode() in at.get("/_/results", {"Authorization": f"Bearer {at.key}"}).body
