import json
import re
import sys
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from berlin_kit import load_decks
from tests.command import copy_sample, kit, needs_pdfs, save
from tests.waiting import eventually

PLAY = "play", "--browser", "--pause", "0", "--out", "night"


def secret_deck():
    """Ids and labels that occur nowhere else, each with a picture of its own."""
    for number in range(40):
        Image.new("RGB", (600, 600), (6 * number, 0, 0)).save(save(f"{number}.jpg", b""))
    tiles = "".join(f"  - {{id: zq{n:02}x, label: Zq{n:02}x, image: {n}.jpg}}\n" for n in range(40))
    return save("deck.yaml", f"tiles:\n{tiles}themes: [What floats, What sinks]\n")


def laid(server, *names):
    seats = server.join(*names)
    server.act(server.key, "start")
    for token in seats.values():
        view = server.act(token, "pick", tile=server.view(token)["you"]["hand"][0])
    return seats, view["board"][3]


def any_action(view, random):
    """Often one that is not allowed, and with any tile at all."""
    tiles = [f"zq{random.randrange(40):02}x" for _ in range(2)]
    if random.random() < 0.75:
        pairs = [slot for slot in view["board"][1:-1] if len(slot) > 1]
        tiles = (
            random.sample(random.choice(pairs), 2)
            if pairs
            else [random.choice(view["you"]["hand"] or tiles)] * 2
        )
    do = random.choice([each for each in view["may"] if each != "rate"] * 4 + ["pick", "compare", "guess"])
    return {"do": do, "tile": tiles[0], "up": tiles[0], "down": tiles[1], "suspect": view["suspect"] or ""}


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_over_a_whole_game_no_reply_names_or_shows_a_tile_that_its_reader_may_not_see(host, seed):
    server = host(cards=load_decks(secret_deck()), bots=seed - 1, max_rounds=2)
    seats, random, public = server.join("Ana", "Ben"), Random(seed), set()
    server.act(server.key, "start")
    pictures = {}
    for turn in range(2000):
        token = random.choice(list(seats.values()))
        action = {"id": str(turn), **any_action(server.view(token), random)}
        answer = server.get("/api/act", {"Authorization": f"Bearer {token}"}, action)
        assert answer.status in (200, 409)
        for secret in server.key, *seats.values():
            view, page = server.view(secret), server.call("/_/view", secret)
            public |= {
                tile
                for board in [view["board"], *(each["board"] for each in view["rounds"])]
                for slot in board
                for tile in slot
            }
            own = {*view["you"]["hand"], view["you"]["pick"]} if view["you"] else set()
            sheet = server.call("/_/sheet", secret)
            said = json.dumps([view, page, sheet, answer.json if secret == token else ""]).lower()
            assert set(re.findall(r"zq\d+x", said)) <= public | own and "seed" not in said
            assert list(page["tiles"]) == sorted(page["tiles"])
            assert not any(other in said for other in (server.key, *seats.values()))
            pictures |= {id: tile["picture"] for id, tile in page["tiles"].items()}
        if view["phase"] == "over":
            break
    assert view["phase"] == "over" and len(set(pictures.values())) == len(pictures) > 15
    assert all(server.get(f"/{url}").body.startswith(b"\xff\xd8") for url in pictures.values())
    for path in Path("night/thumbnails").iterdir():
        assert (
            server.get(f"/_/pictures/{path.stem}").status
            == server.get(f"/_/assets/{path.name}").status
            == 404
        )
    assert server.call("/_/cards", server.key)["tiles"] == []
    for path in "/_/invitations", "/_/cards":
        server.call(path, token, status=401)


def test_refusals_come_in_their_order_and_wrong_codes_are_slowed(host):
    server = host(players=["Ana", "Ben"])
    (token,) = server.join("ana").values()
    assert server.get("/api/act", {"Host": "example.test"}, b"x" * 20_000).status == 403
    server.call("/api/act", "wrong", b"x" * 20_000, 413)
    server.call("/api/act", "wröng", b"{", 401)
    for body in (
        b"{",
        b"[" * 9000,
        {"do": "ready"},
        {"id": "1", "do": "rate", "stars": True},
        {"id": "1", "do": "x"},
    ):
        server.call("/api/act", token, body, 400)
    for do in "start", "add_bot", "end", "again", "undo", "reveal":
        server.act(token, do, 409)
    for name, status in ("", 400), ("x" * 41, 400), ("\u2060", 400), ("A\u200bNA", 409), ("Eve", 409):
        server.call("/api/join", body={"code": server.code, "name": name}, status=status)
    statuses = [server.get("/api/join", body={"code": "AAAAA", "name": "Ben"}).status for _ in range(14)]
    assert statuses[:10] == [401] * 10 and 429 in statuses
    assert server.view(token)["you"]["name"] == "Ana"


def test_a_count_is_the_most_who_may_join_and_bots_sit_last(host):
    server = host(players=2, bots=1)
    server.join("\x1b[2J<i>", "李")
    server.call("/api/join", body={"code": server.code, "name": "Eve"}, status=409)
    assert server.act(server.key, "start")["players"] == ["\ufffd[2J<i>", "李", "Fritz"]


def test_a_lobby_outlives_a_power_cut_and_its_secrets_are_not_in_the_saved_game(serve):
    server = serve(*PLAY)
    seats, before = server.join("Ana"), server.act(server.key, "add_bot", id="once")
    server.kill()
    again = serve(*PLAY, "--resume", "night")
    assert (again.url, again.invitation) == (server.url, server.invitation)
    now = again.act(again.key, "add_bot", id="once")
    assert now["players"] == ["Ana", "Fritz"] and now["revision"] > before["revision"]
    again.act(again.key, "start")
    assert len(again.view(seats["Ana"])["you"]["hand"]) == 6
    saved = Path("night/game.jsonl").read_text("utf-8")
    assert not any(secret in saved for secret in (again.key, again.code, seats["Ana"]))
    status, said = again.interrupt()
    assert status == 130 and "--resume night" in said


def test_a_game_begun_in_the_terminal_goes_on_with_phones(serve):
    kit("play", "--players", "Ana,Ben", "--out", "night", typed="quit\n")
    server = serve(*PLAY, "--resume", "night")
    server.call("/api/join", body={"code": server.code, "name": "Eve"}, status=409)
    assert len(server.view(server.join("Ben")["Ben"])["you"]["hand"]) == 6


def test_the_host_can_reveal_without_waiting_and_a_bot_finishes_for_someone_who_has_gone(host):
    server = host(max_rounds=2, slots=3)
    seats = server.join("Ana", "Ben")
    server.act(server.key, "start")
    for token in seats.values():
        view = server.act(token, "pick", tile=server.view(token)["you"]["hand"][0])
    assert server.act(seats["Ana"], "compare", up=view["board"][1][0], down=view["board"][1][1])[
        "waiting"
    ] == ["Ben"]
    assert server.act(server.key, "reveal")["round"] == 2
    for name in seats:
        view = server.act(server.key, "give_to_bot", player=name)
    assert view["phase"] == "over"


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_a_full_disk_refuses_the_move_and_the_screen_says_so(serve):
    import resource

    server = serve(*PLAY)
    seats, (up, down, *_) = laid(server, "Ana", "Ben")
    saved, unlimited = Path("night/game.jsonl").read_bytes(), resource.RLIM_INFINITY
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (len(saved) + 9, unlimited))
    assert (
        server.act(seats["Ana"], "compare", 507, id="1", up=up, down=down)["problems"][0]["code"]
        == "disk-full"
    )
    screen = server.call("/_/view", server.key)
    assert "full" in screen["trouble"] and len(screen["board"][3]) == 7
    assert Path("night/game.jsonl").read_bytes() == saved
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert server.act(seats["Ana"], "compare", id="1", up=up, down=down)["board"][4] == [up]
    assert server.call("/_/view", server.key)["trouble"] is None


def test_a_public_url_is_the_invitation_and_its_host_is_accepted(serve):
    server = serve(*PLAY, "--public-url", "https://table.test/ours")
    assert server.invitation == f"https://table.test/ours/#{server.code}"
    assert [server.get("/", {"Host": host}).status for host in ("table.test", "other.test")] == [200, 403]
    assert "--public-url" in kit(*PLAY, "--public-url", "table.test", status=1).stderr
    assert "--browser" in kit("play", "--lan", status=2).stderr
    laid(server, "Ana", "Ben")
    assert "play --browser --public-url https://table.test/ours --resume" in server.interrupt()[1]


def test_the_referee_prints_first_and_writes_the_results_at_the_end(serve):
    needs_pdfs()
    server = serve("referee", "--browser", "--players", "Ana,Ben", "--only", "score-pad", "--out", "night")
    for line in "# a comment", "quit", "scores", "points Ana=15, Ben=2":
        view = server.act(server.key, "line", line=line)
    assert view["winners"] == ["Ana"] and Path("night/score-pad.pdf").is_file()
    eventually(Path("night/results.pdf").exists)
    assert server.act(server.key, "undo")["phase"] == "lay" and not Path("night/results.pdf").exists()


def test_a_late_no_stone_is_not_charged_to_the_next_comparison(host):
    server = host()
    seats, tiles = laid(server, "Ana", "Ben", "Cleo")
    server.act(seats["Ana"], "compare", up=tiles[0], down=tiles[1])
    server.act(seats["Ben"], "compare", up=tiles[2], down=tiles[3])
    server.act(seats["Cleo"], "ready", 409, suspect="Ana")
    assert "guess" in server.view(seats["Cleo"])["may"]


def test_a_tables_secrets_lie_in_no_shared_folder_and_those_of_format_1_are_moved_out(serve):
    copy_sample("2-table", "night")
    kept = json.loads(Path("night/.berlin-kit-table.json").read_bytes())
    table = serve("play", "--browser", "--resume", "night")
    assert (table.key, table.view(kept["sitters"][0]["token"])["you"]["name"]) == (kept["key"], "Ana")
    everything = b"".join(
        path.read_bytes() for path in Path().rglob("*") if path.is_file() and path.suffix != ".lock"
    )
    assert [
        each
        for each in (table.key, kept["sitters"][0]["token"], f'"{table.code}"')
        if each.encode() in everything
    ] == []


def test_a_table_that_is_started_without_resume_hides_no_game(serve):
    first = serve("play", "kids", "--browser", "--out", "night")
    ana, _ = first.join("Ana", "Ben").values()
    first.act(first.key, "start"), first.act(ana, "pick", tile=(tile := first.view(ana)["you"]["hand"][0]))
    first.kill(), serve("play", "kids", "--browser", "--out", "night").kill()
    kit("play", "kids", "--out", "night", typed="quit\n")
    assert serve("play", "--browser", "--resume", "night").view(ana)["you"]["pick"] == tile
