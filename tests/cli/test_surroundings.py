"""However the command is started, it does its work or says why not."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from berlin_kit.artwork import cache
from tests.command import COMMAND, hear_ctrl_c, installed, kit, needs_posix, save


@needs_posix("shell")
@pytest.mark.parametrize("closed", [">&-", "2>&-", "<&- >&- 2>&-"])
@pytest.mark.parametrize("line", ["print kids --only board", "referee --demo --json --only board"])
def test_a_closed_stream_stops_nothing(line, closed):
    done = subprocess.run(["sh", "-c", f'"$0" {line} --html {closed}', *COMMAND], capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False)
    assert Path("berlin-kit-out/board.html").exists()


def test_a_reader_that_has_seen_enough_ends_the_command_quietly():
    with subprocess.Popen(
        [*COMMAND, "list", "pictures"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 1)


def test_the_referee_takes_the_null_device_for_the_end_of_input():
    with open(os.devnull) as nothing:
        done = subprocess.run(
            [*COMMAND, "referee", "--players", "2", "--no-print"], stdin=nothing, capture_output=True
        )
    assert done.returncode == 0 and b"--resume" in done.stderr


def test_a_user_with_no_home_folder_can_print_photos(monkeypatch):
    def no_home(*_, **__):
        raise RuntimeError("Could not determine home directory.")

    monkeypatch.delenv(cache.SETTING)
    monkeypatch.setattr("platformdirs.user_cache_path", no_home)
    Image.effect_noise((900, 900), 40).save("a.png")
    kit("print", save("deck.yaml", "tiles: [{image: a.png}]"), "--html", "--only", "tiles")
    assert sorted(os.listdir()) == ["a.png", "berlin-kit-out", "deck.yaml"]


def test_the_tests_have_a_cache_of_their_own(tmp_path):
    assert cache.folder().is_relative_to(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have only Unicode file names")
@pytest.mark.parametrize(
    "line",
    [
        "validate {deck} --json",
        "print {deck} --only tiles --out {out}",
        "print {deck} --only tiles --html --out {out}",
        "export png {deck} --themes {deck} --dpi 72 --out {out}",
        "export tts {deck} --players 2 --out {out}",
        "referee {deck} kids --demo --no-print --json --out {out}",
        "new {out} --from {folder}",
        "new {folder} --from {folder} --sheet",
        "simulate --variant {variant} --games 25 --out {out}",
    ],
)
def test_a_file_name_that_is_not_utf_8(line):
    folder = Path(os.fsdecode(b"caf\xe9"))
    Image.new("RGB", (600, 600)).save(save(folder / os.fsdecode(b"ni\xf1o.jpg"), ""), "JPEG")
    names = {
        "folder": folder,
        "deck": save(folder / os.fsdecode(b"d\xe9ck.yaml"), "tiles: [Cat]\nthemes: [One]\n"),
        "variant": save(os.fsdecode(b"r\xe1pido.yaml"), "rules: {target_score: 3}\n"),
        "out": os.fsdecode(b"sal\xedda"),
    }
    installed(*line.format(**names).split())
    if line.startswith("new"):
        installed("validate", line.format(**names).split()[1])


@needs_posix("signals")
def test_ctrl_c_is_quiet_from_the_first_import():
    """The interrupt comes as the first library is loaded."""
    save("hooks/typer.py", "import os, signal\nos.kill(os.getpid(), signal.SIGINT)\n")
    ran = installed("validate", env={"PYTHONPATH": "hooks"}, status=130, preexec_fn=hear_ctrl_c)
    assert ran.stderr == ""
    early = "import sys; before = set(sys.modules); import berlin_kit.cli; print(*set(sys.modules) - before)"
    loaded = subprocess.run([sys.executable, "-c", early], capture_output=True, text=True).stdout
    assert sorted(loaded.split()) == ["berlin_kit", "berlin_kit.cli"]


def test_validate_starts_without_the_heavy_libraries():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "berlin_kit",
        "validate",
        "berlin",
        "--lang",
        "de",
        "--json",
    ]
    imports = subprocess.run(command, capture_output=True, text=True, errors="replace", check=True).stderr
    heavy = "pydantic", "weasyprint", "jinja2", "| jsonschema", "starlette", "| emoji"
    assert (
        "berlin_kit.decks" in imports and [name for name in heavy if name in " ".join(imports.split())] == []
    )


def test_the_command_alone_says_where_to_start():
    assert "empieza aquí:\n  berlin-kit home" in installed(status=2, env={"LANG": "es_MX.UTF-8"}).stdout
