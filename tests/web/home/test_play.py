"""What Play offers, remembers and starts."""

import os
from pathlib import Path

import pytest

from berlin_kit.table import read_game
from tests.command import kit, save

OUT = Path("decks/a/berlin-kit-out")
USUAL = {"way": "phones", "names": "", "you": "", "tables": 1, "cards": "en", "second": "", "pause": 3.0}


@pytest.fixture
def home(start_home):
    tiles = "".join(
        f"  - {{label: {{en: T{n}, de: K{n}}}, tags: [{'spare' if n > 39 else 'main'}]}}\n" for n in range(42)
    )
    save("decks/a/deck.yaml", f"name: Ours\nlanguage: en\nthemes: [One, Two]\ntiles:\n{tiles}")
    return start_home()


def offer(home, deck="a"):
    return home.ask(f"play?deck={home.ids[deck]}")


def play(home, status=200, deck="a", **choices):
    reply = home.ask(f"play/new?deck={home.ids[deck]}", status, choices=USUAL | choices)
    return status == 200 and home.table(reply["url"])


def go_on(home, game):
    return home.table(home.ask(f"play/continue?deck={home.ids['a']}", id=game["id"])["url"])


def print_box(*options, deck="decks/a"):
    kit("print", deck, "--only", "tiles", "--html", "--out", OUT, *options)


def header():
    return read_game(OUT / "game.jsonl").history.header


def on_network(home):
    return [tables.addresses.lan for tables, _ in home.app.tables.all]


def test_a_deck_that_was_never_played_or_printed(home):
    assert offer(home) == {
        "title": "Ours",
        "choices": USUAL,
        "languages": ["de", "en"],
        "mostPlayers": 6,
        "mostTables": 12,
        "isPrinted": False,
        "open": None,
        "unfinished": [],
    }


@pytest.mark.parametrize(("tiles", "most"), [(16, 0), (17, 2), (21, 2), (22, 3), (50, 8)])
def test_the_most_players_are_those_that_it_has_tiles_for(home, tiles, most):
    save("decks/b.yaml", f"themes: [One]\ntiles: {[f'T{number}' for number in range(tiles)]}")
    assert offer(home, "b")["mostPlayers"] == most


def test_the_choices_are_the_last_games_except_for_what_a_later_print_has_changed(home):
    print_box("--players", '"Mum and Dad",Ben', "--lang", "de", "--second-lang", "en")
    printed = USUAL | {"way": "box", "names": '"Mum and Dad", Ben', "cards": "de", "second": "en"}
    assert (offer(home)["choices"], offer(home)["isPrinted"]) == (printed, True)
    chosen = USUAL | {"way": "here", "you": "Eve", "names": "Ana, Ben", "pause": 9.5}
    play(home, **chosen)
    assert offer(home)["choices"] == chosen
    print_box("--players", "Cleo,Dan", "--lang", "de", "--second-lang", "en")
    assert offer(home)["choices"] == chosen | {"names": "Cleo, Dan"}
    print_box(deck="kids")
    assert not offer(home)["isPrinted"]


def test_the_box_is_played_with_the_cards_and_the_rules_that_it_was_printed_with(home):
    print_box("--without", "spare", "--slots", "5", "--lang", "de")
    play(home, way="box", names="Ana and Ben")
    assert (header().kind, header().players, header().language) == ("table", ("Ana", "Ben"), "de")
    assert (len(header().tiles), header().rules.slots, on_network(home)) == (40, 5, [False])
    play(home, way="here", second="de")
    assert (len(header().tiles), header().rules.slots, header().language, header().second_language) == (
        42,
        7,
        "en",
        "de",
    )


def test_the_box_is_scored_by_its_printed_rules_until_the_new_ones_are_printed(home):
    def printed(*options):
        kit("print", "decks/a/deck.yaml", "--html", "--out", OUT, *options)

    printed("--only", "tiles,rules")
    save("decks/a/deck.yaml", "rules: {slots: 9}\n" + Path("decks/a/deck.yaml").read_text("utf-8"))
    printed("--changed"), play(home, way="box", names="Ana, Ben")
    assert header().rules.slots == 7
    printed("--only", "rules"), play(home, way="box", names="Ana, Ben")
    assert header().rules.slots == 9


def test_against_bots_the_game_has_begun_and_the_address_holds_the_seat(home):
    table = play(home, way="here", you=" Greta ", cards="de", second="de", tables=5, pause=7.0)
    view = table.call("/_/view", table.seat)
    assert (view["players"], view["you"]["name"], view["pause"]) == (
        ["Greta", "Fritz", "Otto", "Lotte"],
        "Greta",
        7,
    )
    assert (view["language"], header().second_language, on_network(home)) == ("de", None, [False])


@pytest.mark.parametrize(
    "wrong", [{"tables": 0}, {"tables": 13}, {"pause": -1.0}, {"pause": 3601.0}, {"way": "post"}]
)
def test_wrong_choices_close_no_table_and_are_not_remembered(home, wrong):
    table = play(home, pause=0.0)
    play(home, 400, **wrong)
    assert offer(home)["open"] == table.url and offer(home)["choices"] == USUAL | {"pause": 0}
    assert on_network(home) == [True] and home.ask("home")["openTables"] == 0


def test_an_open_lobby_is_offered_only_to_its_own_deck(home):
    save("decks/a/b.yaml", "extends: kids\nthemes: [Three]")
    play(home)
    assert offer(home, "b")["open"] is None


def test_a_table_that_gave_way_tells_its_pages_to_wait_and_knows_them_again_when_it_is_continued(home):
    first = play(home, way="box", names="Ana, Ben")
    first.act(first.key, "line", line="points A=1, B=0")
    second = play(home, way="here", you="Eve")
    assert first.call("/api/view", first.key, status=409)["problems"][0]["code"] == "table-closed"
    assert [each["isBegun"] for each in offer(home)["unfinished"]] == [True, False]
    go_on(home, offer(home)["unfinished"][0])
    assert first.view(first.key)["scores"] == {"Ana": 1, "Ben": 0}
    second.call("/api/view", second.seat, status=401)


def test_games_with_people_are_offered_first_and_those_never_played_or_over_not_at_all(home):
    for names in "Ana, Ben", "Cleo, Dan":
        table = play(home, way="box", names=names)
        table.act(table.key, "line", line="points A=1, B=0" if "Ana" in names else "points C=15, D=0")
    assert home.ask("home")["openTables"] == 0
    play(home, way="here", you="Never"), play(home, way="here", you="Eve")
    for age, name in enumerate(["game", "game-3", "game-2", "game-1"]):
        os.utime(OUT / f"{name}.jsonl", (1e9 - age, 1e9 - age))
    games = offer(home)["unfinished"]
    assert [(each["kind"], each["round"], each["players"][0], each["at"]) for each in games] == [
        ("table", 2, "Ana", 1e9 - 3),
        ("bots", 1, "Eve", 1e9),
    ]
    assert (home.card("a")["unfinished"], home.card("a")["playedAt"], offer(home)["open"]) == (
        games[0],
        1e9,
        None,
    )
    table = go_on(home, games[0])
    assert table.view(table.key)["scores"] == {"Ana": 1, "Ben": 0} and len(on_network(home)) == 1
    assert go_on(home, games[0]).url == table.url
    home.ask(f"play/continue?deck={home.ids['a']}", 409, id="gone")


@pytest.mark.parametrize(("players", "lan"), [("Ana,Ben", True), ("Ana", False)])
def test_a_game_from_the_terminal_goes_on_the_network_only_for_several_people(home, players, lan):
    kit("play", "decks/a", "--players", players, "--bots", "1", "--out", "elsewhere", typed="1\nquit\n")
    go_on(home, *offer(home)["unfinished"])
    assert on_network(home) == [lan]


def test_a_class_is_one_game_and_comes_back_whole(home, start_home):
    overview = play(home, tables=3)
    for each in overview.call("/api/tables", overview.key)["tables"][:2]:
        overview.join("Ana", "Ben", code=each["code"]), overview.act(each["key"], "start")
    home = start_home()
    (game,) = offer(home)["unfinished"]
    again = go_on(home, game)
    assert (game["kind"], game["tables"], again.key, on_network(home)) == (
        "play",
        3,
        overview.key,
        [True] * 3,
    )
    assert [each["phase"] for each in again.call("/api/tables", again.key)["tables"]] == [
        "pick",
        "pick",
        "lobby",
    ]
    play(home, way="here")
    assert on_network(home) == [False]


def started_class(home):
    overview = play(home, tables=3)
    tables = overview.call("/api/tables", overview.key)["tables"]
    for each in tables[:2]:
        overview.join("Ana", "Ben", code=each["code"]), overview.act(each["key"], "start")
    return overview, overview.join("Cleo", code=tables[2]["code"])["Cleo"]


def test_a_class_comes_back_whole_after_a_single_game_was_begun_by_mistake(home):
    overview, waiting = started_class(home)
    play(home, way="here")
    overview.call("/api/tables", overview.key, status=409)
    game = offer(home)["unfinished"][0]
    assert game["tables"] == 3 and go_on(home, game).key == overview.key
    assert len(overview.call("/api/tables", overview.key)["tables"]) == 3
    assert overview.view(waiting)["players"] == ["Cleo"]


def test_a_class_is_found_after_its_deck_was_renamed_and_its_folder_moved(home, start_home):
    overview, _ = started_class(home)
    home.ask("rename", deck=home.ids["a"], name="Theirs")
    home = start_home()
    Path("decks/school").mkdir(), os.rename("decks/a", "decks/school/a")
    (game,) = offer(home)["unfinished"]
    assert go_on(home, game).key == overview.key
    save("decks/school/a/other.yaml", Path("decks/school/a/deck.yaml").read_text("utf-8"))
    assert offer(home, "other")["unfinished"] == []


def test_invitations_hold_until_their_tables_have_played(home, start_home):
    def codes(overview):
        return [each["code"] for each in overview.call("/api/tables", overview.key)["tables"]]

    printed = codes(play(home, tables=3))
    overview, waiting = started_class(home := start_home())
    assert codes(overview) == printed
    again = play(home, tables=3)
    assert [new == old for new, old in zip(codes(again), printed, strict=True)] == [False, False, True]
    again.call("/api/view", waiting, status=401)


def test_a_new_class_closes_a_table_of_an_earlier_one_that_plays_on_alone(home):
    overview = play(home, tables=2)
    table = overview.call("/api/tables", overview.key)["tables"][0]
    token = overview.join("Ana", "Ben", code=table["code"])["Ana"]
    (
        overview.act(table["key"], "start"),
        overview.act(token, "pick", tile=overview.view(token)["you"]["hand"][0]),
    )
    later, _ = started_class(home)
    play(home, way="here")
    go_on(home, next(each for each in offer(home)["unfinished"] if each["tables"] == 1 and each["isBegun"]))
    assert play(home, tables=2).key != later.key
