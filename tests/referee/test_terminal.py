"""What the table sees: the board, the real prompt, and games on screen."""

import io
import json
import os
import re
from pathlib import Path

import pytest
from rich.cells import cell_len

from berlin_kit import Guess, load_decks
from berlin_kit.decks import built_in
from berlin_kit.referee import Display
from berlin_kit.referee.narration import question
from berlin_kit.table.entries import Play
from berlin_kit.texts import Words, languages
from tests.command import COMMAND, WINDOWS, hear_ctrl_c, installed, kit
from tests.referee.tables import LAY, ROUND, TRIO, resumed, table_after

if not WINDOWS:
    import pexpect


def drawn(show, language="en"):
    display = Display(out := io.TextIOWrapper(io.BytesIO(), "utf-8"), Words(language))
    display.console.size = 80, 24
    show(display)
    out.seek(0)
    return out.read()


def test_the_board():
    assert drawn(lambda display: display.table(table_after(ROUND.removesuffix("pizza > lipstick\n")))) == (
        """
Round 1, playing to 15  What floats?
   ╻
 ( 6 )
 │ 5 │ [Lipstick ●●] [Pizza]
 │ 4 │ [Guitar]
 │ 3 │ [Key]
 │ 2 │ [Elephant] [Rose]
 │ 1 │
 / 0 \\ [Car]
 ● Ana      0  ▲ ■   ▸▲ Ben      0  ■      ■ Cleo     0  ▲
"""
    )


@pytest.mark.parametrize("language", languages())
def test_eight_players_with_every_stone_out_fit_80_by_24(language):
    players = ("Maximiliane", "小明小明", *(f"Player {n}" for n in range(6)))
    labels = [f"{n} long label 猫猫 here" for n in range(10)]
    table = table_after("lay " + ", ".join(labels), players, labels)
    while table.game.active:
        table = table.after(Play(move := table.game.comparisons()[-1]))
        for name in table.game.guessers():
            table = table.after(Play(Guess(name, move.up)))
        lines = drawn(lambda display, table=table: display.table(table), language).splitlines()
        lines += ["what was said", *map(Words(language).say, question(table.game)), "> "]
        assert len(lines) <= 24 and max(map(cell_len, lines)) < 80
    seats = [line for line in lines if re.match(r"[ ▸]\S \S+", line) and "   0  " in line + "  "]
    assert len(seats) > 1 and len({cell_len(line[: line.index("   0")]) for line in seats}) == 1


@pytest.mark.parametrize("language", languages())
def test_help_fits_the_screen(language):
    assert len(drawn(Display.help, language).splitlines()) <= 21


def test_the_scores_add_up_however_long_the_game_and_say_who_left():
    table = table_after("points a=-1, b=0, c=0\n" * 30 + "leave b\npoints a=0, c=1")
    head, ana, ben, _, *themes = drawn(lambda display: display.scores(table)).replace("−", "-").splitlines()
    *points, total = map(int, ana.split()[2:])
    assert sum(points) == total == -30 and head.split()[1].startswith("1-") and ben.endswith("has left")
    assert [line.split()[0] for line in themes] == [str(number) for number in range(1, 32)]


def test_a_terminal_without_unicode_gets_plain_symbols():
    ran = installed("referee", *TRIO, typed=ROUND + "reveal a=l, b=p, c=c", env={"PYTHONIOENCODING": "ascii"})
    assert "[Lipstick oo]" in ran.stdout and "4 - 2 = 2" in ran.stdout


def terminal(*args, **env):
    if WINDOWS:
        pytest.skip("Windows has no pseudo-terminal for pexpect")
    env = os.environ | {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"} | env
    child = pexpect.spawn(
        COMMAND[0],
        list(args),
        env=env,
        preexec_fn=hear_ctrl_c,
        encoding="utf-8",
        timeout=60,
        dimensions=(24, 80),
    )
    child.logfile_read = io.StringIO()
    return child


def test_at_the_prompt_it_asks_completes_forgives_and_remembers():
    with terminal("referee", "--no-print", "--out", "night", NO_COLOR="1") as child:
        for shown, typed in [
            ("Who is playing", "Ana\r"),
            ("Two to eight.*Who is playing", "Ana, Ben, Cleo\r"),
            ("Name the 7 tiles", LAY.replace("\n", "\r")),
            ("Ana's turn", "lipstik > car\r"),
            ('mean "Lipstick".*Ana\'s turn', "li\t"),
            ("ipstick >", "car\r"),
            ("Ben's turn", "undo\r"),
            ("Taken back.*Ana's turn", ""),
            ("> ", "\x1b[A"),
            ("undo", "\x1b[A"),
            ("car", "\r"),
            ("Ben's turn", "\x03"),
        ]:
            child.expect(shown.replace("> ", ">"))
            child.send(typed)
        child.expect(["--resume night"])
        child.expect(pexpect.EOF)
    assert child.exitstatus == 130 and not re.search(r"\x1b\[[\d;]*38;", child.logfile_read.getvalue())
    assert resumed().json["board"][4] == ["lipstick"]


@pytest.mark.parametrize("players", [2, 8])
@pytest.mark.parametrize("variant", built_in("variants"))
def test_the_demo_finishes_at_any_table(players, variant):
    game = kit(
        "referee", "--demo", "--no-print", "--json", "--players", players, "--variant", variant, "--seed", 1
    ).json
    assert game["winners"] and {game["scores"][name] for name in game["winners"]} == {
        max(game["scores"].values())
    }


def test_a_game_of_bots_without_end_is_cut_off_and_not_won():
    game = kit(
        "referee", "--demo", "--no-print", "--json", "--players", 2, "--slots", 3, "--target-score", 999
    ).json
    assert (len(game["rounds"]), game["winners"], game["cut_off"]) == (200, [], True)
    assert "not-resumable" in kit("referee", "--resume", "berlin-kit-out", status=1).stderr


def test_a_seed_repeats_a_game_in_any_process():
    games = [
        installed("referee", "--demo", "--no-print", "--seed", seed, env={"PYTHONHASHSEED": hashes}).stdout
        for seed, hashes in ("11", "12", "21")
    ]
    assert games[0] == games[1] != games[2]


def test_a_person_plays_a_whole_game_and_sees_only_their_own_hand():
    labels = {tile.shown("en") for tile in load_decks().tiles}
    with terminal(
        "play", "--seed", "3", "--variant", "quick", "--set", "max_rounds=2", "--out", "night", NO_COLOR="1"
    ) as child:
        hands, guessed = [], False
        while (asked := child.expect(["pick the tile", "Human's turn", "which tile is", pexpect.EOF])) < 3:
            shown = re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", child.before)
            slots = [
                re.findall(r"\[([\w' -]+?)(?: \(yours\))?(?: [^\w\s\]]+)*\]", line)
                for line in shown.splitlines()
                if "│" in line
            ]
            if asked == 0:
                hands.append(re.findall(r"\d  (\w.*\w)", shown.rpartition("hand:")[2]))
                child.send("2\r")
            elif asked == 1:
                child.send("{} > {}\r".format(*next(tiles for tiles in slots[::-1] if len(tiles) > 1)))
            else:
                child.send("\r" if guessed else hands[-1][1] + "\r")
                guessed = True
            child.expect("\x1b\\[\\?2004l")  # the prompt has closed
    assert child.exitstatus == 0 and [len(hand) for hand in hands] == [6, 6] and hands[0][1] not in hands[1]
    entries = [
        json.loads(line).get("move", {})
        for line in Path("night/game.jsonl").read_text("utf-8").splitlines()[1:]
    ]
    ids = {tile.id: tile.shown("en") for tile in load_decks().tiles}
    laid = {ids[tile] for move in entries for tile in move.get("lay", {}).get("tiles", ())}
    assert [ids[move["reveal"]["owners"]["Human"]] for move in entries if "reveal" in move] == [
        hand[1] for hand in hands
    ]
    tiles_on_screen = set(
        re.findall(
            r"(?:\[|\d  )([A-Z][\w' -]*\w)",
            re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", child.logfile_read.getvalue()),
        )
    )
    assert laid <= tiles_on_screen & labels <= laid | {*hands[0], *hands[1]}


def test_at_a_shared_screen_a_hand_is_shown_apart_and_wiped():
    with terminal("play", "--players", "Ana,Ben", "--seed", "1") as child:
        child.expect("Only Ana may look")
        child.send("\r")
        child.expect_exact("\x1b[?1049h")
        child.expect("Ana's hand.*pick the tile")
        child.send("1\r")
        child.expect_exact("\x1b[?1049l")
        child.expect("Only Ben may look")
        assert "hand:" not in child.before


def test_play_can_be_piped():
    ran = kit("play", "--players", "Ana", "--bots", "greedy,random", "--seed", 1, "--json", typed="1\nquit\n")
    assert (ran.json["players"], ran.json["active"]) == (["Ana", "Fritz", "Greta"], "Ana")
    assert "berlin-kit play --resume" in ran.stderr and "--bots" in kit("play", "--bots", 0, status=1).stderr
    assert "line 1" in kit("play", "--seed", 1, typed="zzz\n", status=1).stderr
