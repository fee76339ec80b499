import csv
import json
import shutil
from pathlib import Path

import pytest

from tests import ruler
from tests.command import copy_sample, kit, save
from tests.review.playtests import write_playtests

DECK = """language: en
tiles: [Ant, Bee, Cat, Dog, Eel, Fox, Gnu, Hen, Ibis, Jay, Kiwi, Lark]
themes:
  - {id: big, text: {en: Who is bigger?, es: ¿Quién es más grande?}}
  - {id: loud, text: {en: Who is louder?, es: ¿Quién grita más?}}
  - {id: slow, text: {en: Who is slower?, es: ¿Quién es más lento?}}
"""
TABLE = (
    "--players",
    "Ana,Ben",
    "--no-print",
    "--slots",
    "3",
    "--set",
    "tiles_in_play=4",
    "--set",
    "hand_size=2",
)
LAY, MOVES, REVEAL = "lay ant, bee, cat, dog\n", "ant > bee\n", "reveal Ana=ant, Ben=cat\n"
POINTS = "points Ana=1, Ben=0\n"


def play(out, lines, *more, deck=DECK):
    return kit("referee", save("deck.yaml", deck), *TABLE, "--out", out, "--json", *more, typed=lines).json


def reviewed(*args):
    report = kit("review", *args, "--json").json
    return (
        report,
        {each["text"]: each for each in report["themes"]},
        {each["id"]: each for each in report["tiles"]},
    )


def test_only_finished_rounds_count_as_they_stand_after_corrections():
    first = f"theme big\ntheme Who is louder?\n{LAY}rate 1\nundo\nrate 4\n{MOVES}swap dog=eel\n{REVEAL}rate 5\nnote a > b?\n"
    play("games", f"{first}theme Who is slower?\n{LAY}{POINTS}theme Who is bigger?\n{LAY}rate 2\n")
    report, themes, tiles = reviewed("games", "--deck", "deck.yaml")
    assert (report["games"], report["rounds"]) == (1, 2)
    louder = themes["Who is louder?"]
    assert (louder["id"], louder["played"], louder["rating"], louder["notes"]) == ("loud", 1, 4.5, ["a > b?"])
    assert (themes["Who is bigger?"]["played"], themes["Who is bigger?"]["votes"]) == (0, 1)
    figures = {
        id: (each["laid"], each["picked"], each["held"], each["mean_slot"]) for id, each in tiles.items()
    }
    assert [figures[id] for id in ("ant", "bee", "dog", "eel", "jay")] == [
        (2, 1, None, 2),
        (2, 0, None, 0),
        (1, 0, None, None),
        (1, 0, None, 1),
        (0, 0, None, None),
    ]


def test_copies_bots_and_damaged_files_are_left_out_and_named():
    play("games/a", POINTS)
    shutil.copytree("games/a", "games/shorter", copy_function=shutil.copyfile)
    kit("referee", "--resume", "games/a", typed=POINTS)
    kit("referee", "deck.yaml", *TABLE, "--demo", "--out", "games/bots")
    save("games/deep/down/game.jsonl", "{}\n")
    report = reviewed("games", "games/a/game.jsonl")[0]
    assert (report["games"], report["rounds"]) == (1, 2)
    assert sorted(Path(each["file"]).parent.name for each in report["left_out"]) == [
        "bots",
        "down",
        "shorter",
    ]


def test_a_reworded_theme_starts_afresh_and_any_language_is_one_row():
    play("games/en", "theme Who is bigger?\n" + POINTS + "rate 1\n")
    play("games/es", "theme ¿Quién es más grande?\n" + POINTS, "--lang", "es")
    assert reviewed("games", "--lang", "en")[1]["Who is bigger?"]["played"] == 2
    save("deck.yaml", DECK.replace("Who is bigger?", "Who is huge?").replace("más grande", "enorme"))
    themes = reviewed("games", "--deck", "deck.yaml")[1]
    assert (themes["Who is huge?"]["played"], themes["Who is huge?"]["rating"]) == (0, None)
    assert (themes["Who is bigger?"]["played"], themes["Who is bigger?"]["earlier_wording_of"]) == (2, "big")


def test_games_of_format_1_count_once_and_have_no_pace():
    copy_sample("1", "games/a")
    alone = reviewed("games")[0]
    copy_sample("1", "games/b")
    twice = reviewed("games")[0]
    assert alone["rounds"] == twice["rounds"] > 0 and twice["left_out"]
    assert twice["pace"] == {"comparison_seconds": None, "round_seconds": None}


@pytest.mark.slow
def test_what_was_planted_is_told_and_a_break_is_not_play():
    write_playtests("games", 40, dud="under-bed", skipped="new-pet", avoided="cat")
    lines = [json.loads(line) for line in Path("games/game-1.jsonl").read_text("utf-8").splitlines()]
    for line in lines[12:]:
        line["at"] = line["at"].replace("2026-01-01", "2026-01-02")
    save("games/game-1.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
    report, _, tiles = reviewed("games")
    assert report["pace"] == {"comparison_seconds": 20, "round_seconds": 70}
    assert sum(tile["held"] for tile in tiles.values()) == report["rounds"] * 4 * 6
    said = " ".join(kit("review", "games").stdout.split())
    for part in (
        "drop them: “What is hiding",
        "the rest: “Look, Mum",
        "replacing them: Cat (picked 0",
        "1 long break",
        f"{report['rounds'] - 1} timed rounds",
    ):
        assert part in said
    assert "--players 4 --comparison-seconds 20 --round-seconds 70" in said


def test_one_game_is_too_few_to_tell():
    write_playtests("games", 1)
    said = kit("review", "games").stdout
    assert "too few games to tell" in said and "Clearly" not in said


def test_the_pdf_has_every_note_and_the_spreadsheet_no_formula():
    notes = [f"remark {number}" for number in range(30)]
    play("games", f"{LAY}{MOVES}{REVEAL}note =1+1 <b>\n" + "".join(f"note {note}\n" for note in notes))
    kit("review", "games", "--deck", "deck.yaml", "--out", "report")
    assert not ruler.absent("report/review.pdf", ["=1+1 <b>", *notes, "Ant", "Kiwi"])
    rows = list(csv.DictReader(Path("report/review.csv").read_text("utf-8-sig").splitlines()))
    assert len(rows) == 15 and rows[0]["notes"].startswith("'=1+1 <b> | remark 0")


def test_the_pdf_bears_the_name_of_the_deck_that_it_is_about():
    play("games", f"{LAY}{MOVES}{REVEAL}")
    save("named.yaml", "name: Night <i>Market\nlook: {colour: teal, emblem: anchor}\nthemes: [What glows]\n")
    kit("review", "games", "--deck", "named.yaml", "--out", "report")
    assert ruler.absent("report/review.pdf", ["Night <i>Market", "OpenMoji", "Berlin"]) == ["Berlin"]


def test_no_games_is_refused_with_its_place():
    assert "berlin-kit-out" in kit("review", status=1).stderr


def test_a_new_game_draws_the_themes_that_its_folder_has_played_least():
    drawn = [play("games", POINTS + "end\n")["rounds"][0]["theme"] for _ in range(6)]
    assert len(set(drawn[:3])) == len(set(drawn[3:])) == 3


def test_a_missed_move_is_inserted_and_the_rest_replayed():
    def board(out, lines):
        return play(out, LAY + lines, "--slots", "5")["board"]

    right = board("a", "ant > bee\ncat > dog\nAna ? ant\n")
    assert board("b", "cat > dog\ninsert 2 ant > bee\nAna ? ant\n") == right
    assert board("c", "cat > dog\ninsert 2 ant > bee\nundo\n") == board("d", "cat > dog\n") != right
    for line in "insert 2 cat > ant", "insert 1 ant > bee", "insert 4 ant > bee":
        assert kit("referee", "--resume", "d", "--json", typed=line, status=1).json["board"][3] == ["cat"]


def test_a_theme_that_is_typed_from_its_card_is_that_theme_and_passes_over_none():
    play(
        "games",
        f"theme who is LOUDER\n{POINTS}rate 5 4 3\ntheme quien es mas lento\n{POINTS}rate 1 1\nundo\n",
    )
    themes = reviewed("games")[1]
    assert {text: (each["played"], each["passed"], each["votes"]) for text, each in themes.items()} == {
        "Who is louder?": (1, 0, 3),
        "Who is slower?": (1, 0, 0),
    }


def test_a_game_that_was_played_on_in_two_places_counts_its_start_once_and_both_ends():
    play("all/school", f"theme Who is bigger?\n{POINTS}rate 2\n")
    shutil.copytree("all/school", "all/home", copy_function=shutil.copyfile)
    kit("referee", "--resume", "all/school", "--no-print", typed=f"theme Who is louder?\n{POINTS}rate 3 4\n")
    kit(
        "referee",
        "--resume",
        "all/home",
        "--no-print",
        typed=f"note Fun\ntheme Who is slower?\n{POINTS}rate 1\n",
    )
    report, themes, _ = reviewed("all")
    assert (report["games"], report["rounds"], report["left_out"]) == (1, 3, [])
    assert {text: (each["played"], each["votes"], each["notes"]) for text, each in themes.items()} == {
        "Who is bigger?": (1, 1, ["Fun"]),
        "Who is louder?": (1, 2, []),
        "Who is slower?": (1, 1, []),
    }


def test_tiles_of_two_spreadsheets_that_share_ids_are_told_apart():
    for name, labels in ("a", "Ant Bee Cat Dog Eel Fox"), ("b", "Gnu Hen Ibis Jay Kiwi Lark"):
        save(
            f"{name}.csv",
            "id,label\n" + "".join(f"{n},{label}\n" for n, label in enumerate(labels.split(), 1)),
        )
    kit(
        "referee",
        "b.csv",
        "a.csv",
        *TABLE,
        "--out",
        "games",
        typed=f"lay ant, bee, gnu, hen\n{MOVES}reveal Ana=ant, Ben=hen\n",
    )
    tiles = kit("review", "games", "--deck", "a.csv", "--deck", "b.csv", "--json").json["tiles"]
    assert len(tiles) == 12 and sorted(each["label"] for each in tiles if each["picked"]) == ["Ant", "Hen"]


def test_a_card_that_was_deleted_from_the_deck_is_marked():
    play("games", f"theme Who is slower?\n{LAY}{MOVES}{REVEAL}rate 1\n")
    save("deck.yaml", DECK.replace("Ant, ", "").partition("  - {id: slow")[0])
    _, themes, tiles = reviewed("games", "--deck", "deck.yaml")
    assert [name for name, each in (themes | tiles).items() if each["not_in_deck"]] == [
        "Who is slower?",
        "ant",
    ]
    said = kit("review", "games", "--deck", "deck.yaml").stdout
    assert "Who is slower? [not in the deck]" in said and "Ant [not in the deck]" in said
    assert "[not in" not in kit("review", "games").stdout


def test_a_teacher_is_answered_in_her_own_language_and_not_in_that_of_the_cards():
    play("games", f"theme ¿Quién grita más?\n{LAY}{POINTS}", "--card-lang", "es", "--lang", "de")
    assert kit("review", "games").stdout == kit("review", "games", "--lang", "de").stdout.replace(
        "Who is louder?", "¿Quién grita más?"
    )
