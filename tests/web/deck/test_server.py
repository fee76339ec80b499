"""The command and its server, without a browser."""

import os
import re
import socket
from pathlib import Path

import pytest

from tests.command import kit, needs_posix, save
from tests.waiting import eventually

DECK = "tiles: [{label: {en: Car, de: Auto}, emoji: car}]\nthemes: [Heavy]\n"


def test_it_answers_only_its_own_page_and_serves_only_what_the_cards_use(preview):
    save("notes.txt", "private words")
    server = preview(save("deck.yaml", DECK))
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#\w{32}", server.url)
    face = server.call("/_/faces", body={"cards": {"tiles/car": None}})["tiles/car"]
    picture = "/" + re.search(r'src="(.*?)"', face["face"]["html"])[1]
    assert server.get(picture).body.startswith(b"<svg")
    assert "sandbox" in server.get(picture).headers["Content-Security-Policy"]
    assert "script-src 'self';" in server.get("/").headers["Content-Security-Policy"]

    for path in "/", picture, "/_/revision":
        for host in "example.test", f"localhost.example.test:{server.port}", "":
            assert server.get(path, {"Host": host}).status == 403
    assert server.get("/", {"Host": f"localhost:{server.port}"}).status == 200
    assert server.get("/_/revision", {"Sec-Fetch-Site": "cross-site"}).status == 403

    whole = str(Path("notes.txt").resolve())
    for folder in "/", "/_/assets/", "/_/page/", "/_/offered/":
        for name in "notes.txt", "deck.yaml", "../notes.txt", "..%2Fkit.css", whole, "%00":
            assert server.get(folder + name).status == 404


def test_a_file_is_the_one_that_print_writes_with_the_same_options_and_the_pages_switches(preview):
    save("deck.yaml", DECK)
    save("weasyprint.py", "raise SystemExit('a file beside the deck was run')")
    options = ["deck.yaml", "--backs", "duplex", "--bleed", "2", "--players", "Ana,Ben", "--merge"]
    options += ["--only", "tiles,score-pad"]
    server = preview(*options)
    offered = [file["name"] for file in server.call("/_/scene", body={})["files"]]
    assert offered == ["kit.pdf", "tiles.pdf", "score-pad.pdf"]
    assert server.get("/_/file", body={"name": "rules.pdf"}).status == 400
    downloaded = server.get("/_/file?cards=de&low-ink=1", body={"name": "kit.pdf"}).body
    assert sorted(os.listdir()) == ["deck.yaml", "weasyprint.py"]
    kit("print", *options, "--lang", "de", "--low-ink", "--out", "out")
    assert downloaded == Path("out/kit.pdf").read_bytes()

    save("deck.yaml", "tiles: [")
    eventually(lambda: server.call("/_/scene", body={})["report"]["broken"])
    assert server.get("/_/file", body={"name": "tiles.pdf"}).status == 409


def test_ctrl_c_stops_a_pdf_that_is_being_made_and_leaves_nothing(preview, tmp_path):
    started, temporary = tmp_path / "started", tmp_path / "temporary"
    save(tmp_path / "slow" / "weasyprint.py", f"import time; open({str(started)!r}, 'w'); time.sleep(100)")
    temporary.mkdir()
    server = preview(
        save("deck.yaml", DECK), env={"PYTHONPATH": str(tmp_path / "slow"), "TMPDIR": str(temporary)}
    )
    with server.send("/_/file", body={"name": "tiles.pdf"}):
        eventually(started.exists)
        assert os.listdir(temporary)
        status, said = server.interrupt()
    assert status == 130 and "Traceback" not in said
    assert os.listdir(temporary) == []


@needs_posix("signals")
def test_ctrl_c_ends_the_process_that_waits_for_a_print(serve, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    server = serve("edit", save("deck.yaml", DECK), env={"TMPDIR": str(temporary)})
    server.call("/_/print_form", server.key, body={})
    status, said = server.interrupt()
    assert (status, os.listdir(temporary)) == (130, []) and "Traceback" not in said


@needs_posix("shell")
def test_it_opens_a_browser_at_its_address(preview):
    save("browser", '#!/bin/sh\necho "$1" > part && mv part opened\n').chmod(0o755)
    server = preview(save("deck.yaml", DECK), env={"BROWSER": str(Path("browser").resolve())}, opening=True)
    eventually(Path("opened").exists)
    assert Path("opened").read_text("utf-8").strip() == server.url


def test_a_port_in_use_is_refused_with_its_cure():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = kit("preview", "--no-open", "--port", port, status=1)
    assert f"Port {port} is in use" in refused.stderr and "Leave out --port" in refused.stderr
    assert refused.stdout == ""


@pytest.mark.parametrize(
    ("args", "code"),
    [
        ("dekc.yaml", "not-found"),
        ("--variant nothing", "not-found"),
        ("--templates nothing", "no-templates"),
        ("--slots 99", "out-of-range"),
        ("--players 1", "player-count"),
        ("--tile-size 400", "does-not-fit"),
        ("--changed", "changed-in-preview"),
    ],
)
def test_what_no_save_could_cure_is_refused_before_the_server_starts(args, code):
    # With its port taken, a command that is wrongly accepted ends too.
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = kit("preview", *args.split(), "--no-open", "--port", taken.getsockname()[1], status=1)
    assert f"error[{code}]" in refused.stderr


def test_a_missing_spreadsheet_and_a_variant_are_not_edited():
    assert "not-found" in kit("edit", "words.xlsx", status=1).stderr
    assert "variant-as-deck" in kit("edit", save("v.yaml", "rules: {slots: 5}"), status=1).stderr
