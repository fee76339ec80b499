"""Which decks Home lists, what it says of each, and what it does to them."""

import os
import shutil
from pathlib import Path

import pytest

from berlin_kit import load_decks
from berlin_kit.files.deck_memory import forget_opened, note_opened, opened_lately, recall, remember
from berlin_kit.web.home import DeckList, housekeeping
from tests.command import kit, save
from tests.web.deck.editing import photo

DECK = "language: en\ntiles: [Ant, Bee]\nthemes: [One]\n"


@pytest.fixture
def binned(monkeypatch):
    names = []

    def into_bin(path):
        names.append(path.relative_to(Path.cwd().resolve()).as_posix())
        shutil.rmtree(path) if path.is_dir() else path.unlink()

    monkeypatch.setattr("send2trash.send2trash", into_bin)
    return names


def test_those_opened_lately_come_first_and_then_the_latest_changed(start_home):
    for age, name in enumerate(
        ["decks/b/deck.yaml", "decks/a.yaml", "decks/c.yaml", "decks/d.yaml", "far/e.yaml"]
    ):
        os.utime(save(name, DECK), (1e9 - age, 1e9 - age))
    for name in "far/e.yaml", "decks/gone.yaml", "decks/d.yaml":
        note_opened(Path(name))
    home = start_home()
    listed = home.ask("home")["decks"]
    assert [each["name"] for each in listed] == ["d", "e", "b", "a", "c"]
    assert [each["place"] for each in listed] == [None, str(Path("far").resolve()), None, None, None]
    home.ask("unlist", deck=home.ids["e"]), home.get(f"/d/{home.ids['c']}/")
    assert list(home.ids) == ["c", "d", "b", "a"] and Path("far/e.yaml").exists()
    home.ask("cards", 409, decks=[listed[1]["id"]])
    assert start_home().card("a")["id"] == listed[3]["id"]


def test_fifty_decks_are_remembered_each_once_and_each_has_its_own_memory():
    for number in *range(52), 10:
        note_opened(Path(f"{number}.yaml"))
    forget_opened(Path("50.yaml"))
    assert [int(path.stem) for path in opened_lately()] == [10, 51, *range(49, 10, -1), *range(9, 1, -1)]
    remember(Path("a/deck.yaml"), "play", 1)
    asked = ("a/../a/deck.yaml", "play"), ("b/deck.yaml", "play"), ("a/deck.yaml", "print")
    assert [recall(Path(name), topic) for name, topic in asked] == [1, None, None]


@pytest.mark.parametrize(
    ("name", "text", "facts"),
    [
        (
            "a.yaml",
            DECK,
            {
                "title": "a",
                "tiles": 2,
                "themes": 1,
                "errors": 0,
                "words": ["Ant", "Bee"],
                "pictures": [],
                "canRename": True,
                "isDeck": True,
                "playedAt": None,
                "unfinished": None,
            },
        ),
        (
            "a.yaml",
            "name: {en: Ours, de: Unseres}\nlook: {colour: gold}\nthemes: [A, B, C, D, E]",
            {"title": "Unseres", "colour": "#ffd700", "words": ["A", "B", "C", "D"]},
        ),
        ("a.yaml", "tiles: [Ant, {lable: Bee}]", {"errors": 1, "canRename": False}),
        ("a.yaml", "tiles: [", {"title": "a", "tiles": 0, "errors": 1, "words": []}),
        ("a.yaml", "rules: {slots: 5}", {"isDeck": False}),
        ("a.csv", "label\nAnt\n", {"tiles": 1, "canRename": False}),
    ],
)
def test_a_decks_card(start_home, name, text, facts):
    save(f"decks/{name}", text)
    card = start_home().card("a", "?lang=de")
    assert {key: card[key] for key in facts} == facts


def test_a_card_shows_four_pictures_with_the_decks_own_photos_first(start_home):
    photo("decks/a.jpg", 1, (600, 600))
    save(
        "decks/a.yaml", "extends: kids\ntiles: [{label: Sloop, emoji: sailboat}, {label: Gran, image: a.jpg}]"
    )
    home = start_home()
    types = [home.get(f"/{url}").headers["Content-Type"] for url in home.card("a")["pictures"]]
    assert types == ["image/jpeg"] + ["image/svg+xml"] * 3


@pytest.mark.parametrize(
    ("files", "gone"),
    [
        (["decks/a/a.yaml", "decks/b/b.yaml"], "decks/a"),
        (["decks/a/a.yaml", "decks/a/b.yaml"], "decks/a/a.yaml"),
        (["decks/a.yaml"], "decks/a.yaml"),
        (["far/a.yaml"], "far/a.yaml"),
    ],
)
def test_a_folder_is_binned_only_if_it_is_that_decks_alone(start_home, binned, files, gone):
    for name in files:
        note_opened(save(name, DECK))
    home = start_home()
    assert home.ask("binned", deck=home.ids["a"]) == {"name": Path(gone).name, "isFolder": gone == "decks/a"}
    assert binned == [] and home.ask("bin", deck=home.ids["a"]) == {}
    assert binned == [gone] and [path.stem for path in opened_lately()] == ["b"] * (len(files) - 1)


def test_a_binned_deck_has_no_open_table_and_no_page(start_home, binned):
    save("decks/a/deck.yaml", "extends: kids\nthemes: [One]")
    home = start_home()
    deck = home.ids["a"]
    choices = home.ask(f"play?deck={deck}")["choices"] | {"way": "here"}
    home.ask(f"play/new?deck={deck}", choices=choices)
    assert (home.ask("home")["openTables"], home.get(f"/d/{deck}/").status) == (1, 200)
    home.ask("bin", deck=deck)
    assert (home.ask("home")["openTables"], home.get(f"/d/{deck}/").status) == (0, 307)


def test_a_deck_that_no_bin_takes_stays(start_home, monkeypatch):
    def refuse(path):
        raise OSError("no bin")

    monkeypatch.setattr("send2trash.send2trash", refuse)
    note_opened(save("far/a.yaml", DECK))
    home = start_home()
    assert home.ask("bin", 409, deck=home.ids["a"])["problems"][0]["code"] == "no-bin" and "a" in home.ids


def test_a_deck_is_renamed_in_the_language_that_was_shown_and_a_copy_is_another_deck(start_home):
    deck = save("decks/a/deck.yaml", f"name: {{en: Ours, de: Unseres}}\n{DECK}")
    home = start_home()
    (
        home.ask("rename", 409, deck=home.ids["a"], name=" "),
        home.ask("rename?lang=de", deck=home.ids["a"], name=" Meins "),
    )
    assert deck.read_text("utf-8") == f"name: {{en: Ours, de: Meins}}\n{DECK}"
    made = home.ask("duplicate", deck=home.ids["a"], name="a")["deck"]
    assert next(iter(home.ids.items())) == ("a 2", made) and home.card("a")["title"] == "Ours"
    assert home.card("a 2")["title"] == "a" and len(load_decks("decks/a 2").tiles) == 2


def test_a_new_deck_has_a_page_before_it_has_a_folder_and_each_needs_the_key(start_home):
    home = start_home()
    deck = home.ask("new", name="x" * 70)["deck"]
    for key, status in ("", 401), (home.key, 200):
        home.call(f"/d/{deck}/_/change/paste", key, {"section": "themes", "text": "One"}, status)
        assert Path("decks").exists() == (status == 200)
    assert home.ids == {"x" * 60: deck} and home.get("/d/unknown/").headers["Location"] == "/"
    assert DeckList(Path("decks")).new("berlin-kit-out").path.parent.name == "berlin-kit-out 1"


def test_a_chosen_language_outlasts_a_restart_and_counts_for_more_than_the_devices(start_home):
    home = start_home()
    assert home.ask("home?device=es")["language"] == "es"
    home.ask("speak", language="de")
    assert home.ask("home?device=es")["language"] == start_home().ask("home?device=es")["language"] == "de"


def test_a_dropped_copy_is_offered_to_its_own_deck_and_its_ticket_is_good_once(start_home):
    save("decks/a/deck.yaml", DECK), save("decks/b/deck.yaml", "themes: [Two]")
    (
        kit("export", "deck", "decks/a", "--out", "post"),
        kit("new", "friend", "--from", *Path("post").glob("*.zip")),
    )
    kit("add", "friend", save("more.txt", "Who floats?"), "--as", "themes")
    kit("export", "deck", "friend", "--out", "back")
    home, (sent,) = start_home(), Path("back").glob("*.zip")
    arrival = home.call("/_/arrive?name=Back.ZIP", home.key, sent.read_bytes())
    deck = home.ids["a"]
    assert arrival["relatives"] == [deck]
    home.ask("merge", ticket=arrival["ticket"], deck=deck), home.ask("keep", 409, ticket=arrival["ticket"])
    changes = home.call(f"/d/{deck}/_/differences", home.key, {})["changes"]
    assert [each["key"] for each in changes] == ["themes/who-floats"]


def test_a_deck_that_is_dropped_without_its_photos_is_told_how_to_bring_them(start_home):
    home = start_home()
    arrival = home.call("/_/arrive?name=deck.yaml", home.key, b"tiles: [Owl, {label: Joe, image: joe.jpg}]")
    (problem,) = home.ask("keep", 409, ticket=arrival["ticket"])["problems"]
    assert problem["code"] == "pictures-left-behind" and home.ids == {}


def test_a_deck_with_no_cards_has_nothing_to_mend(start_home):
    save("decks/a/deck.yaml", "name: Ours\ntiles: []\n")
    card = start_home().card("a")
    assert (card["errors"], card["isEmpty"]) == (0, True)


def test_a_computer_without_a_file_manager_is_told_where_the_deck_is(start_home, monkeypatch):
    def missing(*_, **__):
        raise FileNotFoundError

    save("decks/a.yaml", DECK), monkeypatch.setattr(housekeeping.subprocess, "Popen", missing)
    home = start_home()
    (problem,) = home.ask("show", 409, deck=home.ids["a"])["problems"]
    assert problem["code"] == "no-file-manager" and "a.yaml" in str(problem)
