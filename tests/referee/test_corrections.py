"""A slip is mended, and nothing else changes."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from berlin_kit import Game, Refused, Rules, Tally, load_decks
from berlin_kit.engine import visible_name
from berlin_kit.table import (
    Amend,
    Header,
    History,
    Named,
    Note,
    Play,
    Rate,
    Redo,
    Rename,
    Reword,
    ShowTheme,
    Undo,
)
from tests import ruler
from tests.command import installed, kit, needs_pdfs, without_pango

LAY = "lay cat, dog, lion, frog, pizza, robot, rocket\n"


def evening(typed, *options, players="Ana,Ben", status=0):
    start = (
        ("--resume", "night")
        if Path("night/game.jsonl").exists()
        else ("kids", "--players", players, "--out", "night")
    )
    return kit("referee", *start, *options, "--no-print", "--json", typed=typed, status=status)


def opinions():
    return {
        each["text"]: (each["played"], each["rating"], each["notes"])
        for each in kit("review", "night", "--json").json["themes"]
    }


def test_an_amended_round_leaves_the_later_ones_and_all_votes_and_notes():
    evening("theme One\npoints Ana=6, Ben=1\nrate 5\ntheme Two\npoints Ana=2, Ben=2\nnote Fun\n")
    before, ran = opinions(), evening("amend 1 Ana=3\n")
    assert ran.json["scores"] == {"Ana": 5, "Ben": 3} and opinions() == before
    assert "Ana has 3 instead of 6" in ran.stderr
    assert evening("undo\n").json["scores"] == {"Ana": 8, "Ben": 3}
    assert evening("redo\namend 2 Ana=0 Ben=-1\n").json["scores"] == {"Ana": 3, "Ben": 0}


def test_the_totals_decide_afresh_but_a_round_on_the_board_is_played_out():
    assert evening("points Ana=9, Ben=0\n", "--target-score", "9").json["winners"] == ["Ana"]
    reopened = evening("amend 1 Ana=8\n").json
    assert (reopened["phase"], reopened["round"], reopened["winners"]) == ("lay", 2, [])
    assert evening(f"{LAY}cat > dog\namend 1 Ben=10\nfix 2 dog > cat\n").json["phase"] == "compare"
    assert evening("points Ana=0, Ben=0\n").json["winners"] == ["Ben"]


def test_a_game_that_was_ended_stays_over_with_the_right_winner():
    result = evening("points Ana=3, Ben=1\nend\namend 1 Ben=4\n").json
    assert (result["phase"], result["winners"]) == ("over", ["Ben"])


def test_nobody_wins_a_game_that_is_ended_before_any_round():
    ran = evening("end\n")
    assert (ran.json["phase"], ran.json["winners"]) == ("over", []) and "nobody has won" in ran.stderr


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("amend 3 Ana=1", "no finished round 3"),
        ("amend 0 Ana=1", "no finished round 0"),
        ("amend 2 Cleo=1", "Cleo did not play round 2"),
        ("amend 1 Ana=x", "amend 2 Ana=3"),
        ("amend Ana=1", "amend 2 Ana=3"),
        ("rename Ana=BEN", "already called"),
        ("rename Ana=Cleo", "already called"),
        ("rename Ana=B\u200ben", "already called"),
        ("rename Ana=\u2060", "40"),
        ("redo", "nothing to put back"),
    ],
)
def test_a_bad_correction_is_refused_in_words_and_changes_nothing(line, said):
    evening("points Ana=1, Ben=1, Cleo=1\nleave Cleo\npoints Ana=1, Ben=1\n", players="Ana,Ben,Cleo")
    before = Path("night/game.jsonl").read_bytes()
    assert said in evening(f"{line}\n", status=1).stderr and Path("night/game.jsonl").read_bytes() == before


def test_the_right_player_is_renamed_after_another_has_left():
    ran = evening("points Ana=1, Ben=2, Cleo=3\nleave Ana\nrename Cleo=Clio\n", players="Ana,Ben,Cleo")
    assert ran.json["scores"] == {"Ana": 1, "Ben": 2, "Clio": 3}


def test_a_renaming_in_the_middle_of_a_round_keeps_the_turn_and_the_stones():
    typed = f"{LAY}cat > dog\nBen, Cleo ? cat\nrename Ana=Anna\nrename Ben=Bo\nlog\n"
    ran = evening(typed, players="Ana,Ben,Cleo")
    assert (ran.json["players"], ran.json["active"]) == (["Anna", "Bo", "Cleo"], "Bo")
    assert "Ben and Cleo think Cat is Ana's" in ran.stderr and "Bo ? Cat" in ran.stderr
    assert "no stone of Anna's colour" in evening("Bo ? dog\n", status=1).stderr
    assert " ? " not in evening("undo\nundo\nundo\nlog\n").stderr.rpartition("Taken back")[2]


def test_correcting_a_move_into_two_stones_is_refused_with_the_lines_that_do_it():
    typed = f"{LAY}cat > dog\nBen ? dog\nfix 3 Ben, Cleo ? cat\n"
    assert "fix 3 Ben ? Cat; insert 4 Cleo ? Cat" in evening(typed, players="Ana,Ben,Cleo", status=1).stderr
    assert "4  Cleo ? Cat" in evening("fix 3 Ben ? Cat\ninsert 4 Cleo ? Cat\nlog\n").stderr


def test_a_tile_that_is_called_amend_is_still_compared():
    assert evening("lay +Amend, dog, lion, frog, pizza, robot, rocket\namend > dog\n").json["board"][4] == [
        "amend"
    ]


def test_redo_lasts_until_something_else_is_entered():
    assert evening("points Ana=1, Ben=0\npoints Ana=2, Ben=0\nundo\nundo\nredo\n").json["scores"]["Ana"] == 1
    assert "nothing to put back" in evening("rate 3\nredo\n", status=1).stderr


def test_a_theme_that_is_nearly_the_decks_is_pointed_out():
    theme = load_decks("kids", language="en").themes[0].shown("en")
    assert f'The deck has "{theme}"' in evening(f"theme {theme[:4]}x{theme[4:]}\n").stderr


def test_every_note_is_in_the_review_and_the_results_and_the_sheet_needs_no_pdfs():
    needs_pdfs()
    notes = [f"Remark{number}" for number in range(5)]
    typed = "points Ana=15, Ben=0\n" + "".join(f"note {each}\n" for each in notes)
    kit("referee", "kids", "--players", "Ana,Ben", "--only", "score-pad", "--out", "night", typed=typed)
    assert not ruler.absent("night/results.pdf", notes)
    assert all(each in kit("review", "night").stdout for each in notes)
    installed(
        "review", "night", "--out", "review", env=without_pango() | {"BERLIN_KIT_BROWSER": "none"}, status=1
    )
    assert "Remark4" in Path("review/review.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("A\u200dna\u200e ", "Ana"),
        ("\u3164\ufe0f", ""),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("مه\u200cسا", "مه\u200cسا"),
    ],
)
def test_a_name_keeps_only_what_shows(typed, name):
    assert visible_name(typed) == name


def new_history():
    header = Header(
        "table", ("Ana", "Ben"), Rules(target_score=12).for_players(2), "en", 1, (), (Named("t", "T"),)
    )
    return History.new(header).after(ShowTheme("T", "drawn"))


def after(*entries):
    history = new_history()
    for entry in entries:
        history = history.after(entry)
    return history


def test_the_pages_undo_leaves_votes_and_notes_and_a_later_undo_does_not_lose_them():
    rounds = [Play(Tally(theme, {"Ana": 1, "Ben": 0})) for theme in "AB"]
    history = after(*rounds, Rate(5), Note("Good"), Undo(keeps_remarks=True), Undo())
    assert not history.game.rounds and [(at.round, at.theme) for at, _ in history.remarks.votes] == [(2, "B")]
    assert len(history.after(Redo()).after(Redo()).game.rounds) == 2 and len(history.remarks.notes) == 1


def test_a_note_is_changed_and_deleted_by_its_id_and_follows_an_amended_theme():
    entries = (
        Play(Tally("A", {"Ana": 1, "Ben": 0})),
        Note("one"),
        Rate(2),
        Note("two"),
        Reword(3, "2"),
        Reword(1, ""),
    )
    history = after(*entries, Amend(1, {}, "B"), Amend(1, {}, "C"))
    assert [(history.subject_of(at), note.text) for at, note in history.remarks.notes] == [("C", "2")]
    with pytest.raises(Refused, match="no longer there"):
        history.after(Reword(1, "again"))


POINTS = st.fixed_dictionaries({"Ana": st.integers(-2, 5), "Ben": st.integers(-2, 5)})


@given(st.lists(POINTS, min_size=1, max_size=6), POINTS, st.data())
def test_an_amended_game_is_the_game_that_was_entered_rightly(rounds, wrong, data):
    def played(all_points):
        game = Game(["Ana", "Ben"], Rules(target_score=99, max_rounds=len(rounds)))
        for points in all_points:
            game = game.apply(Tally("T", points))
        return game

    index = data.draw(st.integers(0, len(rounds) - 1))
    mistaken = played([*rounds[:index], wrong, *rounds[index + 1 :]])
    assert mistaken.amended(index + 1, rounds[index]) == played(rounds)
    assert mistaken.renamed("Ana", "X").renamed("X", "Ana") == mistaken != mistaken.renamed("Ana", "X")


def test_a_seat_that_is_not_there_cannot_be_renamed():
    with pytest.raises(Refused):
        after(Rename(2, "Cleo"))


def test_a_players_votes_on_two_rounds_of_one_theme_both_count():
    round = Play(Tally("T", {"Ana": 1, "Ben": 0}))
    history = after(round, Rate(2, "Ana"), round, Rate(5, "Ana"))
    assert [vote.stars for _, vote in history.remarks.votes] == [2, 5]
