"""Each option reaches what it is meant for, and those that cannot go together are refused."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from berlin_kit import PrintSetup, load_decks
from berlin_kit.cli.choosing import chosen
from berlin_kit.cli.options import DeckOptions, RuleOptions
from berlin_kit.cli.print_options import PrintOptions
from berlin_kit.decks import DeckChoices
from berlin_kit.engine import Players
from berlin_kit.printing import Paper, PrintChoices, last_choices
from berlin_kit.table import Session, read_game
from berlin_kit.web import server
from berlin_kit.web.table import addresses
from tests.command import kit, save
from tests.waiting import awaited

OUT = Path("berlin-kit-out")
DECK = "language: en\ntiles: [{label: {en: Owl, de: Eule}}]\nthemes: [{text: {en: Old, de: Alt}}]\n"


@pytest.fixture
def served(monkeypatch):
    """Runs a command that opens a table, and stops it as soon as it is open. Even with --lan it is on loopback."""
    listeners = []

    async def opened_and_stopped(running, begin):
        begin()
        for each in running.on_stop:
            each()

    monkeypatch.setattr(server, "_EVERY_INTERFACE", server.LOOPBACK)
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["127.0.0.2"])
    monkeypatch.setattr(server.Server, "serve", lambda _, listener, app: listeners.append(listener))
    monkeypatch.setattr(
        server.Server, "run", lambda running, begin: awaited(opened_and_stopped(running, begin))
    )
    yield lambda *args: kit(*args, "--browser", "--no-open")
    for each in listeners:
        each.socket.close()


def test_every_option_is_taken_and_what_is_not_given_stays_as_it_was():
    decks = DeckOptions(["a"], "b", ["c, d"], ["e"], "f", [Path("g")], "es", "de")
    printing = PrintOptions(
        paper="Letter",
        tile_size=40,
        theme_size="80x40",
        bleed=2,
        low_ink=True,
        templates=Path("h"),
        second_lang="en",
        card_thickness=1,
        sets=3,
        backs="Fold",
        flip="Short",
        back_offset="1,2",
        calibrate=True,
        only=["Tiles.pdf,cover"],
        with_parts=["cover,carton"],
        merge=True,
        changed=True,
    )
    choices = chosen(decks, RuleOptions("quick", ["stones=2", "slots=9"], 20, 5), printing, "Ana,Ben")
    setup = PrintSetup(
        Paper(215.9, 279.4),
        40,
        (80, 40),
        2,
        "fold",
        "short",
        (1, 2),
        True,
        ("tiles", "cover", "carton"),
        merge=True,
        changed=True,
        calibrate=True,
        templates=Path("h"),
        allow_paths=(Path("g"),),
        second_language="en",
        sets=3,
        card_thickness_mm=1,
    )
    cards = DeckChoices(("a",), "b", ("c", "d"), ("e",), "f", "es", (Path("g"),), "de")
    assert choices == PrintChoices(
        cards, "quick", {"stones": 2, "slots": 5, "target_score": 20}, Players(2, ("Ana", "Ben")), setup
    )
    later = chosen(DeckOptions(), RuleOptions(settings=["stones=0"]), PrintOptions(bleed=0), None, choices)
    assert later == replace(choices.with_setup(bleed_mm=0), settings=choices.settings | {"stones": 0})


@pytest.mark.parametrize(
    "line",
    [
        "add deck.yaml",
        "add deck.yaml kids --players 3",
        "merge deck.yaml kids --theirs --ours",
        "referee --print-only --demo",
        "referee --print-only --no-print",
        "referee --browser --demo",
        "referee --browser --calibrate",
        "play --browser --pause nan",
        "play --pause 0",
        "play --tables 2",
        "play --browser --tables 2 --players Ana,Ben",
        *(
            f"play --resume x {more}"
            for more in (
                "kids",
                "--slots 5",
                "--players 2",
                "--bots 1",
                "--seed 0",
                "--second-lang de",
                "--card-lang de",
                "--browser --tables 2",
            )
        ),
        *(f"referee --resume x {more}" for more in ("--players 2", "--demo", "--print-only", "--seed 0")),
    ],
)
def test_options_that_cannot_go_together(line, served):
    save("deck.yaml", DECK), kit(*line.split(), status=2)
    assert os.listdir() == ["deck.yaml"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("add deck.yaml kids --second-lang 12", "unknown-language"),
        ("home deck.yaml --no-open", "home-is-file"),
        ("review .", "no-games"),
        ("referee --no-print", "no-players"),
        ("print deck.yaml --second-lang fr", "no-second-language"),
        ("print deck.yaml --second-lang en", "no-second-language"),
        ("print --themes tiles.yaml", "no-themes"),
        ("play --browser --resume nowhere", "no-saved-game"),
        ("edit deck.yaml --games nowhere", "no-games"),
    ],
)
def test_what_is_refused_before_anything_is_written(line, code, served):
    save("deck.yaml", DECK), save("tiles.yaml", "tiles: [Owl]")
    assert f"[{code}]" in kit(*line.split(), status=1).stderr and len(os.listdir()) == 2


@pytest.mark.parametrize(
    ("more", "tiles"), [([], 32), (["--players", "2"], 17), (["--players", "Ana,Ben,Cleo"], 22)]
)
def test_a_top_up_is_for_the_players_that_are_named(more, tiles):
    kit("add", save("deck.yaml", DECK), "--top-up", "kids", *more)
    assert len(load_decks("deck.yaml").tiles) == tiles


def test_a_dry_run_of_a_merge_writes_nothing_and_each_outcome_is_said():
    save("a/deck.yaml", "themes: [{id: x, text: One}]\n"), kit("new", "b", "--from", "a")
    assert "merged before" in kit("merge", "a", "b").stdout
    (
        save("b/deck.yaml", "themes: [{id: x, text: Two}]\n"),
        save("a/deck.yaml", "themes: [{id: x, text: Three}]\n"),
    )
    before = {path: path.read_bytes() for path in Path().rglob("*.*") if path.is_file()}
    assert kit("merge", "a", "b", "--theirs", "--dry-run", "--json").json["changed"] == ["x"]
    assert "Nothing" in kit("merge", "a", "b", "--ours", "--dry-run").stdout
    assert before == {path: path.read_bytes() for path in Path().rglob("*.*") if path.is_file()}


def test_the_referee_prints_only_the_changes_with_the_last_prints_deck_and_then_plays_it():
    kit("print", save("deck.yaml", DECK), "kids", "--only", "tiles", "--html", "--paper", "letter")
    save("deck.yaml", DECK.replace("Owl", "Yak"))
    kit("referee", "--changed", "--players", "Ana,Ben", "--only", "tiles")
    header = read_game(OUT / "game.jsonl").history.header
    assert (header.tiles[0].label, header.paper_mm, last_choices(OUT)["tiles"].players.count) == (
        "Yak",
        (215.9, 279.4),
        2,
    )
    assert ">Yak<" in (OUT / "tiles-changed.html").read_text("utf-8")


def test_an_unfinished_game_is_noticed_before_the_box_is_printed_over():
    kit("referee", "kids", "--players", "2", "--no-print", typed="points 1=1, 2=0\n")
    assert "game-unfinished" in kit("referee", "kids", "--players", "3", "--html", status=1).stderr
    assert list(OUT.glob("*.html")) == []


def test_results_that_cannot_be_written_fail_the_command_and_lose_no_round():
    kit("referee", "kids", "--players", "Ana,Ben", "--no-print")
    save("mine/results.html", "{{ nothing }}")
    failed = kit(
        "referee",
        "--resume",
        OUT,
        "--html",
        "--templates",
        "mine",
        "--json",
        typed="points A=15, B=0\n",
        status=1,
    )
    assert failed.json["winners"] == ["Ana"] and "template" in failed.stderr
    kit("referee", "--resume", OUT, "--html", typed="note Late\n")
    assert "Late" in (OUT / "results.html").read_text("utf-8")


def test_a_class_gives_an_address_for_each_table_and_the_way_to_go_on(served):
    ran = served(
        "play", "kids", "--tables", "2", "--lan", "--pause", "9", "--bots", "greedy", "--players", "3"
    )
    sessions = [Session.of_lobby(OUT / f"table-{name}") for name in "AB"]
    assert ran.stdout.split() == [
        f"http://127.0.0.1:{sessions[0].port}/tables#{sessions[0].overview_key}",
        *(f"http://127.0.0.2:{each.port}/#{each.code}" for each in sessions),
    ]
    assert [
        (each.pause, each.most_people, each.occupants[0].bot, each.is_on_network) for each in sessions
    ] == [(9, 3, "greedy", True)] * 2
    served("play", "--resume", OUT, "--pause", "1")
    assert Session.of_lobby(OUT / "table-B").pause == 1


def test_a_referees_game_goes_on_in_the_browser_and_says_how_until_it_is_over(served):
    kit("referee", "kids", "--players", "Ana,Ben", "--no-print", typed="points A=1, B=0\n")
    ran = served("referee", "--resume", OUT, "--lan")
    assert len(ran.stdout.split()) == 1 and f"berlin-kit referee --browser --lan --resume {OUT}" in ran.stderr
    kit("referee", "--resume", OUT, "--no-print", typed="end\n")
    assert "--resume" not in served("referee", "--resume", OUT).stderr
